//! Handles each request by calling a service and sending a view of the result.

mod admin;
mod analysis;
mod board;
mod club;
mod coach;
mod course;
mod export;
mod game;
mod lists;
mod lobby;
mod moderation;
mod posting;
mod privacy;
mod records;
mod review;
mod send;
mod settings;
mod suggest;
mod tournament;
mod tutorial_offer;

use super::Bot;
use super::client::Responder;
use super::input::{CoachRequest, Request, TournamentRequest};
use crate::lists::Whose;
use crate::moderation::LogFilter;
use crate::play::{Proposal, Result, Services};
use crate::records::Period;
use crate::settings::SettingsChange;
use crate::view::{self, Control, Message, help, menu};
use admin::AdminHandler;
use board::Boards;
use coach::CoachHandler;
use game::GameHandler;
use lobby::LobbyHandler;
use send::Answers;
use tournament::TournamentHandler;

pub(super) use suggest::suggest;

/// The handlers of one interaction. Each holds only what its feature needs.
pub(super) struct Handlers<'a> {
    play: &'a Services,
    responder: &'a Responder,
    answers: Answers<'a>,
    game: GameHandler<'a>,
    lobby: LobbyHandler<'a>,
    coach: CoachHandler<'a>,
    admin: AdminHandler<'a>,
    tournament: TournamentHandler<'a>,
}

impl<'a> Handlers<'a> {
    #[rustfmt::skip]
    pub(super) fn new(bot: &'a Bot, responder: &'a Responder) -> Self {
        let Bot { play, rest, delivery, access_cache, throttle, .. } = bot;
        let answers = Answers { responder, drawing: &delivery.drawing };
        let boards = Boards { play, rest, delivery, access_cache, throttle, responder, answers };
        let game = GameHandler { play, delivery, responder, answers, boards };
        Self {
            play, responder, answers, game,
            lobby: LobbyHandler { play, caller: &responder.caller, answers, game },
            coach: CoachHandler { play, delivery, responder, answers, game },
            admin: AdminHandler { play, rest, delivery, access_cache, responder, answers },
            tournament: TournamentHandler { play, throttle, responder, answers },
        }
    }

    pub(super) async fn handle(&self, request: Request) -> Result<()> {
        let language = self.responder.caller.language;
        let (play, caller) = (self.play, &self.responder.caller);
        let message = match request {
            Request::Start(proposal) => return self.game.start(proposal).await,
            Request::Act(game, action) => {
                return self.game.act_by_command(game, action).await;
            }
            Request::Click(control) => return self.handle_click(control).await,
            Request::Admin(request) => return self.admin.handle(request).await,
            Request::Moderate(request) => self.admin.moderate(request).await?,
            Request::Tournament(request) => return self.tournament.handle(request).await,
            Request::Coach(request) => return self.coach.handle_or_ask(request).await,
            Request::Analyse(subject) => return self.coach.open_analysis(subject).await,
            Request::History(player) => {
                let (user, name) =
                    player.map_or((caller.user, caller.name.clone()), |it| (it.user, it.name));
                lists::history(&play.lists, caller, user, Some(&name), 0).await?
            }
            Request::Games(Whose::Server) => lists::games_to_watch(&play.lists, caller, 0).await?,
            Request::Games(Whose::Mine) => {
                let open = play.game.open_game_details(caller).await?;
                view::games::games(language, &open, caller.user)
            }
            Request::Leaderboard(ranking, period) => {
                records::leaderboard(&play.records, self.responder, ranking, period, 0).await?
            }
            Request::Stats(player) => records::stats(&play.records, caller, player).await?,
            Request::Settings(change) => self.change_settings(change).await?,
            Request::Rules(rules) => {
                help::rules(language, play.settings.rules_for(caller, rules).await?)
            }
            Request::Lobby => self.lobby.lobby().await?,
            Request::Privacy => view::privacy::privacy(language),
        };
        self.answers.send(message).await
    }

    async fn change_settings(&self, change: SettingsChange) -> Result<Message> {
        let caller = &self.responder.caller;
        let now = self
            .play
            .settings
            .change_player(caller.user, change)
            .await?;
        let language = now.language.unwrap_or(caller.locales.client);
        Ok(view::settings::settings(language, now, !change.is_empty()))
    }

    async fn handle_click(&self, control: Control) -> Result<()> {
        let language = self.responder.caller.language;
        let (play, caller) = (self.play, &self.responder.caller);
        let message = match control {
            Control::Act {
                surface,
                game,
                seen,
                action,
            } => {
                return self.game.act_by_button(surface, game, seen, action).await;
            }
            Control::Play { side, level } => {
                let proposal = Proposal::solo(level, side, None);
                return self.game.start(proposal).await;
            }
            Control::Lobby(control) => return Box::pin(self.lobby.handle(control)).await,
            Control::Coach(control) => {
                return self.coach.handle(CoachRequest::Control(control)).await;
            }
            Control::Analysis(control) => return self.coach.analysis_control(control).await,
            Control::StartFrom(game) => return self.game.start_from(game).await,
            Control::Assist(round, then) => return self.coach.assist(round, *then).await,
            Control::Tournament(id, control) => {
                let request = TournamentRequest::Click(id, control);
                return self.tournament.handle(request).await;
            }
            Control::ExportData => return privacy::export_data(&play.privacy, self.answers).await,
            Control::More { game, seen } => self.game.menu(game, seen).await?,
            Control::AskToEnd { game, seen, way } => {
                self.game.ask_to_end(caller, game, seen, way).await?
            }
            Control::Rules(rules) | Control::OtherRules(rules) => help::rules(language, rules),
            Control::Leaderboard {
                ranking,
                period,
                page,
                ..
            } => {
                records::leaderboard(&play.records, self.responder, Some(ranking), period, page)
                    .await?
            }
            Control::History { player, page } => {
                lists::history(&play.lists, caller, player, None, page).await?
            }
            Control::ServerGames(page) => lists::games_to_watch(&play.lists, caller, page).await?,
            Control::LastMonth => {
                records::leaderboard(&play.records, self.responder, None, Period::LastMonth, 0)
                    .await?
            }
            Control::ShareStats(player) => {
                records::shared_stats(&play.records, self.responder, player).await?
            }
            Control::OpenSetting(open) => {
                view::settings::values(language, play.settings.of_player(caller.user).await?, open)
            }
            Control::Set(setting) => self.change_settings(setting.into()).await?,
            Control::AskToDeleteData => view::privacy::confirm_deletion(language),
            Control::DeleteData => privacy::delete_data(&play.privacy, caller).await?,
            Control::ResetLeaderboard => self.admin.reset_leaderboard(caller).await?,
            Control::ChampionRole(choice) => self.admin.choose_role(choice).await?,
            Control::OpenLog => self.admin.log_page(LogFilter::All, 0).await?,
            Control::LogPage(filter, page) => self.admin.log_page(filter, page).await?,
            Control::Dismiss => menu::dismissed(language),
        };
        self.answers.send(message).await
    }
}

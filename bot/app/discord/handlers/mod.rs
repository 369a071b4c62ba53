//! Handles each request by calling a service and sending a view of the result.

mod admin;
mod analysis;
mod board;
mod club;
mod coach;
mod game;
mod lists;
mod posting;
mod privacy;
mod records;
mod send;
mod settings;
mod suggest;
mod tournament;

use super::Bot;
use super::client::Responder;
use super::input::{CoachRequest, Request, TournamentRequest};
use crate::lists::Whose;
use crate::play::{Proposal, Result};
use crate::records::Period;
use crate::view::{self, Control, help, menu};

impl Bot {
    pub(super) async fn handle(&self, responder: &Responder, request: Request) -> Result<()> {
        let language = responder.caller.language;
        let (play, caller) = (&self.play, &responder.caller);
        let message = match request {
            Request::Start(proposal) => return self.start(responder, proposal).await,
            Request::Act(game, action) => {
                return self.act_by_command(responder, game, action).await;
            }
            Request::Click(control) => return self.handle_click(responder, control).await,
            Request::Admin(request) => return self.administer(responder, request).await,
            Request::Tournament(request) => return self.tournament(responder, request).await,
            Request::Coach(request) => return self.coach_or_ask(responder, request).await,
            Request::Analyse(subject) => return self.open_analysis(responder, subject).await,
            Request::History(player) => {
                let (user, name) =
                    player.map_or((caller.user, caller.name.clone()), |it| (it.user, it.name));
                self.history(caller, user, Some(&name), 0).await?
            }
            Request::Games(Whose::Server) => self.games_to_watch(caller, 0).await?,
            Request::Games(Whose::Mine) => {
                let open = play.game.open_game_details(caller).await?;
                view::games::games(language, &open, caller.user)
            }
            Request::Leaderboard(ranking, period) => {
                self.leaderboard(responder, ranking, period, 0).await?
            }
            Request::Stats(player) => self.stats(caller, player).await?,
            Request::Settings(change) => {
                let now = play.settings.change_player(caller.user, change).await?;
                let language = now.language.unwrap_or(caller.locales.client);
                view::settings::settings(language, now, !change.is_empty())
            }
            Request::Rules(rule_set) => help::rules(
                language,
                play.settings.rule_set_for(caller, rule_set).await?,
            ),
            Request::Help => help::help(language, play.settings.rule_set_for(caller, None).await?),
            Request::Privacy => view::privacy::privacy(language),
        };
        self.send(responder, message).await
    }

    async fn handle_click(&self, responder: &Responder, control: Control) -> Result<()> {
        let (caller, language) = (&responder.caller, responder.caller.language);
        let message = match control {
            Control::Act {
                surface,
                game,
                seen,
                action,
            } => {
                return self
                    .act_by_button(responder, surface, game, seen, action)
                    .await;
            }
            Control::Play { side, level } => {
                let proposal = Proposal::solo(level, side, None);
                return self.start(responder, proposal).await;
            }
            Control::Coach(control) => {
                return self.coach(responder, CoachRequest::Control(control)).await;
            }
            Control::Analysis(control) => return self.analysis_control(responder, control).await,
            Control::StartFrom(game) => return self.start_from(responder, game).await,
            Control::Assist(round, then) => return self.assist(responder, round, *then).await,
            Control::Tournament(id, control) => {
                let request = TournamentRequest::Click(id, control);
                return self.tournament(responder, request).await;
            }
            Control::ExportData => return self.export_data(responder).await,
            Control::More { game, seen } => self.menu(responder, game, seen).await?,
            Control::AskToEnd { game, seen, way } => {
                self.ask_to_end(caller, game, seen, way).await?
            }
            Control::Rules(rule_set) | Control::OtherRules(rule_set) => {
                help::rules(language, rule_set)
            }
            Control::Leaderboard {
                ranking,
                period,
                page,
                ..
            } => {
                self.leaderboard(responder, Some(ranking), period, page)
                    .await?
            }
            Control::History { player, page } => self.history(caller, player, None, page).await?,
            Control::ServerGames(page) => self.games_to_watch(caller, page).await?,
            Control::LastMonth => {
                self.leaderboard(responder, None, Period::LastMonth, 0)
                    .await?
            }
            Control::ShareStats(player) => self.shared_stats(responder, player).await?,
            Control::AskToDeleteData => view::privacy::confirm_deletion(language),
            Control::DeleteData => self.delete_data(caller).await?,
            Control::ResetLeaderboard => self.reset_leaderboard(caller).await?,
            Control::ChampionRole(choice) => self.choose_role(responder, choice).await?,
            Control::Dismiss => menu::dismissed(language),
        };
        self.send(responder, message).await
    }
}

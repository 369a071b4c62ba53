//! What each request leads to. Those that act on a game are in `table`, and the coach's in `coach`.

use super::Bot;
use super::coach::CoachRequest;
use super::request::{AdminRequest, Request};
use super::responder::Responder;
use super::send::Answer;
use crate::game::Mode;
use crate::play::{Proposal, Result};
use crate::view::{Control, admin, games, help, leaderboard, menu, privacy, settings, stats};

impl Bot {
    pub(super) async fn answer(&self, responder: &Responder, request: Request) -> Result<()> {
        let (host, caller) = (&self.host, &responder.caller);
        let answer = match request {
            Request::Start(proposal) => return self.start(responder, proposal).await,
            Request::Act(game, action) => {
                return self.act_by_command(responder, game, action).await;
            }
            Request::Click(control) => return self.answer_click(responder, control).await,
            Request::Admin(request) => return self.answer_admin(responder, request).await,
            Request::Coach(request) => return self.coach(responder, request).await,
            Request::Games => {
                Answer::Private(games::games(&host.open_tables(caller).await?, caller.user))
            }
            Request::Leaderboard(board, period) => {
                let page = host.leaderboard(caller, board, period, 0).await?;
                Answer::Public(leaderboard::leaderboard(&page, caller.user, &caller.name))
            }
            Request::Stats(player) => {
                let (user, name) = player.map_or((caller.user, caller.name.clone()), |player| {
                    (player.user, player.name)
                });
                let found = host.stats(caller, user).await?;
                Answer::Private(stats::with_share_button(
                    stats::stats(&found, Some(&name)),
                    &found,
                ))
            }
            Request::Settings(change) => Answer::Private(settings::settings(
                host.change_settings(caller.user, change).await?,
                !change.is_empty(),
            )),
            Request::Rules(rule_set) => {
                Answer::Private(help::rules(host.rule_set_for(caller, rule_set).await?))
            }
            Request::Help => Answer::Private(help::help(host.rule_set_for(caller, None).await?)),
            Request::Privacy => Answer::Private(privacy::privacy()),
        };
        self.send(responder, answer).await
    }

    async fn answer_click(&self, responder: &Responder, control: Control) -> Result<()> {
        let (host, caller) = (&self.host, &responder.caller);
        let answer = match control {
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
                let proposal = Proposal {
                    mode: Mode::Solo(level),
                    invited: None,
                    side,
                    rule_set: None,
                    rounds: 1,
                };
                return self.start(responder, proposal).await;
            }
            Control::Coach(control) => {
                return self.coach(responder, CoachRequest::Control(control)).await;
            }
            Control::More { game, seen } => return self.open_menu(responder, game, seen).await,
            Control::AskToEnd { game, seen, way } => {
                Answer::Update(self.ask_to_end(caller, game, seen, way).await?)
            }
            Control::Rules(rule_set) => Answer::Private(help::rules(rule_set)),
            Control::OtherRules(rule_set) => Answer::Update(help::rules(rule_set)),
            Control::Leaderboard {
                owner,
                board,
                period,
                page,
            } => {
                let page = host.leaderboard(caller, Some(board), period, page).await?;
                let message = leaderboard::leaderboard(&page, caller.user, &caller.name);
                // Anybody else gets a copy of their own, and does not turn the page under its owner.
                if owner == caller.user {
                    Answer::Update(message)
                } else {
                    Answer::Private(message)
                }
            }
            Control::ShareStats(player) => {
                Answer::Public(stats::stats(&host.stats(caller, player).await?, None))
            }
            Control::ExportData => {
                let (file, _until_sent) = host.export(caller.user).await?;
                let answer = Answer::Private(privacy::export(file));
                return self.send(responder, answer).await;
            }
            Control::AskToDeleteData => Answer::Update(privacy::confirm_deletion()),
            Control::DeleteData => {
                host.forget(caller.user).await?;
                Answer::Update(privacy::deleted())
            }
            Control::ResetLeaderboard => {
                host.admin(caller)?.reset_leaderboard().await?;
                Answer::Update(admin::was_reset())
            }
            Control::Dismiss => Answer::Update(menu::dismissed()),
        };
        self.send(responder, answer).await
    }

    async fn answer_admin(&self, responder: &Responder, request: AdminRequest) -> Result<()> {
        let manager = self.host.admin(&responder.caller)?;
        let message = match request {
            AdminRequest::Settings(new) => {
                admin::rule_set(manager.rule_set(new).await?, new.is_some())
            }
            AdminRequest::End(game) => manager.end(game).await.map(|()| admin::ended(game))?,
            AdminRequest::Void(game) => manager.void(game).await.map(|()| admin::voided(game))?,
            AdminRequest::Reset => admin::confirm_reset(),
            AdminRequest::Check => responder.abilities.report(),
        };
        self.send(responder, Answer::Private(message)).await?;
        if let AdminRequest::End(game) | AdminRequest::Void(game) = request {
            self.catch_up(game).await;
        }
        Ok(())
    }
}

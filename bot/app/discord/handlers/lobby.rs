//! The lobby's screens, and the games that start from them.

use super::game::GameHandler;
use super::send::Answers;
use crate::game::{Action, Caller, ChallengeChoice, Pace, Refusal, SoloChoice};
use crate::play::{QuickGame, Result, Services};
use crate::view::lobby::{self, LobbyControl};
use crate::view::{Message, quick};

pub(super) struct LobbyHandler<'a> {
    pub play: &'a Services,
    pub caller: &'a Caller,
    pub answers: Answers<'a>,
    pub game: GameHandler<'a>,
}

impl LobbyHandler<'_> {
    pub(super) async fn handle(&self, control: LobbyControl) -> Result<()> {
        let (play, caller, language) = (self.play, self.caller, self.caller.language);
        let message = match control {
            LobbyControl::Show => self.lobby().await?,
            LobbyControl::Commands => lobby::commands(language),
            LobbyControl::MoreCommands => lobby::more_commands(language),
            LobbyControl::Play => {
                return self
                    .start_instead(play.lobby.usual_game(caller).await?)
                    .await;
            }
            LobbyControl::StartSolo(choice) => return self.start_instead(choice).await,
            LobbyControl::ChooseSolo(Some(choice)) => lobby::choose_solo(language, choice),
            LobbyControl::ChooseSolo(None) => {
                lobby::choose_solo(language, play.lobby.usual_game(caller).await?)
            }
            LobbyControl::ChooseChallenge(choice) => self.choose_challenge(choice).await?,
            LobbyControl::QuickGame => return self.quick_game().await,
            LobbyControl::StartAlerts => {
                play.quick.start_alerts(caller).await?;
                quick::alerts_started(language, caller.place.scope)
            }
            LobbyControl::StopAlerts(server) => {
                play.quick.stop_alerts(caller.user, server).await?;
                quick::alerts_stopped(language)
            }
            // `Request::from_click` turns these into the commands that they stand for.
            LobbyControl::Shortcut(_)
            | LobbyControl::Resume(_)
            | LobbyControl::ChallengeAnyone(_)
            | LobbyControl::ChallengeMember(_) => {
                return Err(Refusal::UnknownButton.into());
            }
        };
        self.answers.send(message).await
    }

    pub(super) async fn lobby(&self) -> Result<Message> {
        let open = self.play.game.open_game_details(self.caller).await?;
        let wants_alerts = self.play.quick.wants_alerts(self.caller).await?;
        Ok(lobby::lobby(self.caller, &open, wants_alerts))
    }

    /// A player who taps `Play` again before their first move does not want both games.
    async fn start_instead(&self, choice: SoloChoice) -> Result<()> {
        if let Some(id) = self.play.lobby.unplayed_game(self.caller).await? {
            self.play
                .game
                .act(self.caller, id, &Action::Abandon, None)
                .await?;
            self.game.delivery.spawn_sync(id);
        }
        self.game.start(choice.into()).await
    }

    async fn choose_challenge(&self, choice: Option<ChallengeChoice>) -> Result<Message> {
        let caller = self.caller;
        if caller.place.is_alone_with_bot() {
            return Err(Refusal::NobodyHere.into());
        }
        let choice = match choice {
            Some(choice) => choice,
            None => ChallengeChoice {
                rules: self.play.lobby.usual_game(caller).await?.rules,
                pace: Pace::default(),
            },
        };
        Ok(lobby::choose_challenge(
            caller.language,
            choice,
            caller.place.bot_present,
        ))
    }

    async fn quick_game(&self) -> Result<()> {
        let GameHandler {
            play,
            delivery,
            responder,
            boards,
            ..
        } = self.game;
        loop {
            let finding = responder.wait_privately(play.quick.find_or_create(self.caller));
            let (id, action) = match finding.await? {
                QuickGame::Created(id) => return boards.show_new(id).await,
                QuickGame::Own(id) => (id, Action::Look),
                QuickGame::ToJoin(id) => (id, Action::AcceptChallenge),
            };
            let answering = delivery.begin_answer(id);
            let acted = play.game.act(self.caller, id, &action, None).await?;
            match acted.outcome {
                Ok(_) if acted.changed || action == Action::Look => {
                    return boards
                        .show_in_new_message(answering, acted.details, &action)
                        .await;
                }
                // Another tap was quicker, so the search begins again.
                Ok(_)
                | Err(
                    Refusal::AlreadyAccepted
                    | Refusal::OwnChallenge
                    | Refusal::NotYourGame
                    | Refusal::GameOver(_),
                ) => {}

                Err(refusal) => return Err(refusal.into()),
            }
        }
    }
}

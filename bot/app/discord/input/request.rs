//! An interaction, decoded into what it asks for.

use foxgeese_engine::RuleSet;

use super::interaction::Interaction;
use super::options::{Decoded, Options};
use super::tournament::TournamentRequest;
use crate::basics::{GameId, UserId};
use crate::discord::client::{Audience, Expected};
use crate::discord::custom_id;
use crate::game::Refusal::{self, BadOption};
use crate::game::{Action, Extent, LAST_HOUR, Mode, ServerChange, SettingsChange, Whose};
use crate::play::{Person, Proposal};
use crate::records::{Period, Ranking};
use crate::training::{NamedRound, Subject};
use crate::view::coach::{AnalysisControl, CoachControl};
use crate::view::{Control, Surface};

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Start(Proposal),
    Act(Option<GameId>, Action),
    Games(Whose),
    History(Option<Person>),
    Leaderboard(Option<Ranking>, Period),
    Stats(Option<Person>),
    Settings(SettingsChange),
    Rules(Option<RuleSet>),
    Help,
    Privacy,
    Admin(AdminRequest),
    Coach(CoachRequest),
    Analyse(Subject),
    Tournament(TournamentRequest),
    Click(Control),
}

#[derive(Clone, Debug, PartialEq)]
pub enum AdminRequest {
    Settings(ServerChange),
    End(GameId),
    Void(GameId),
    Reset,
    Check,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CoachRequest {
    Review(Option<NamedRound>),
    Replay(Option<NamedRound>),
    /// A button, or a command that means the same.
    Control(CoachControl),
}

const PRIVATE: Expected = Expected::Reply(Audience::Private);
const PUBLIC: Expected = Expected::Reply(Audience::Public);

impl Request {
    pub fn from_command(interaction: &Interaction) -> Decoded<Self> {
        let options = Options::of(interaction)?;
        if interaction.data.name.as_deref() == Some("foxgeese-admin") {
            return AdminRequest::read(&options).map(Self::Admin);
        }
        let act = |action: Action| Ok(Self::Act(options.game()?, action));
        let start = |mode: Mode, invited: Option<Person>| {
            Ok(Self::Start(Proposal {
                mode,
                invited,
                side: options.choice("side")?.unwrap_or_default(),
                rule_set: options.choice("rules")?,
                rounds: options.rounds()?,
                position: options.position(),
                private: mode.level().is_some() && options.flag("private") == Some(true),
            }))
        };
        let coach = |control| Ok(Self::Coach(CoachRequest::Control(control)));
        match options.subcommand {
            "play" => {
                let level = options.choice("level")?.ok_or(BadOption("level"))?;
                start(Mode::Solo(level), None)
            }
            "challenge" => {
                let opponent = options.person("opponent").ok_or(BadOption("opponent"))?;
                start(options.versus()?, Some(opponent))
            }
            "open" => start(options.versus()?, None),
            "hotseat" => start(Mode::Hotseat, None),
            "move" => {
                let typed = options.typed_move().ok_or(BadOption("move"))?;
                act(Action::Type(typed.to_owned()))
            }
            "resume" => act(Action::Look),
            "undo" => act(Action::Undo),
            "draw" => act(Action::OfferDraw),
            "resign" => act(Action::Resign(Extent::Round)),
            "hint" => act(Action::Hint),
            "review" => Ok(Self::Coach(CoachRequest::Review(options.round()?))),
            "replay" => Ok(Self::Coach(CoachRequest::Replay(options.round()?))),
            "analyse" => options.subject().map(Self::Analyse),
            "tutorial" => coach(CoachControl::Tutorial),
            "puzzle" => coach(CoachControl::DailyPuzzle),
            "games" => Ok(Self::Games(options.choice("whose")?.unwrap_or_default())),
            "history" => Ok(Self::History(options.person("player"))),
            "leaderboard" => Ok(Self::Leaderboard(
                options.choice("board")?,
                options.choice("period")?.unwrap_or_default(),
            )),
            "stats" => Ok(Self::Stats(options.person("player"))),
            "settings" => Ok(Self::Settings(SettingsChange {
                colour: options.choice("colour")?,
                rule_set: options.choice("rules")?,
                one_tap: options.flag("one-tap"),
                text_board: options.flag("text-board"),
                notify: options.choice("notify")?,
                challenges: options.flag("challenges"),
                language: options.choice("language")?,
                clear: options.cleared()?,
            })),
            "rules" => Ok(Self::Rules(options.choice("rules")?)),
            "tournament" => TournamentRequest::read(&options.within_group()?).map(Self::Tournament),
            "help" => Ok(Self::Help),
            "privacy" => Ok(Self::Privacy),
            _ => Err(Refusal::UnknownCommand),
        }
    }

    pub fn from_click(interaction: &Interaction) -> Decoded<Self> {
        let data = &interaction.data;
        let chosen = data.values.iter().flatten().next();
        let id = chosen.or(data.custom_id.as_ref());
        id.and_then(|id| custom_id::decode(id))
            .map(Self::Click)
            .ok_or(Refusal::UnknownButton)
    }

    pub fn acts_on_game(&self) -> bool {
        matches!(self, Self::Click(Control::Act { .. }))
    }

    /// Who sees the answer, unless it turns out to be about a private game.
    pub fn expected(&self, caller: UserId) -> Expected {
        use Request::*;
        match self {
            Act(_, Action::Hint) | Games(_) | History(_) | Stats(_) | Rules(_) | Help => PRIVATE,
            Settings(_) | Privacy | Admin(_) => PRIVATE,
            Start(Proposal { private: true, .. }) => PRIVATE,
            Start(_) | Act(..) | Leaderboard(..) => PUBLIC,
            Coach(CoachRequest::Review(_)) | Analyse(_) => PRIVATE,
            Coach(CoachRequest::Replay(_)) => PUBLIC,
            Coach(CoachRequest::Control(control)) => expected_of_coach(*control),
            Tournament(request) => request.expected(),
            Click(control) => expected_of_click(control, caller),
        }
    }
}

fn expected_of_click(control: &Control, caller: UserId) -> Expected {
    use Control::*;
    match control {
        Act {
            surface: Surface::Choice,
            ..
        } => Expected::Update,
        Act { action, .. } if *action == Action::Hint => PRIVATE,
        More { .. } | Rules(_) | LastMonth | ExportData => PRIVATE,
        // Anybody else gets a copy of their own, and does not turn the page under its owner.
        Leaderboard { owner, .. } if *owner != caller => PRIVATE,
        Play { .. } | ShareStats(_) => PUBLIC,
        Act { .. } | AskToEnd { .. } | Leaderboard { .. } | OtherRules(_) => Expected::Update,
        AskToDeleteData | DeleteData | ResetLeaderboard | Dismiss => Expected::Update,
        History { .. } | ServerGames(_) | ChampionRole(_) => Expected::Update,
        Tournament(id, control) => TournamentRequest::Click(*id, *control).expected(),
        Coach(control) => expected_of_coach(*control),
        Analysis(AnalysisControl::Open(..) | AnalysisControl::PlayOn(..)) => PRIVATE,
        StartFrom(game) if game.private => PRIVATE,
        StartFrom(_) => PUBLIC,
        Analysis(AnalysisControl::Step(..)) | Assist(..) => Expected::Update,
    }
}

fn expected_of_coach(control: CoachControl) -> Expected {
    use CoachControl::*;
    match control {
        Review(_) | Retry(..) | Tutorial | DailyPuzzle | PracticePuzzle => PRIVATE,
        Replay(_) | FirstGame(_) | SharePuzzle(_) => PUBLIC,
        ReviewPage(..) | Lesson(..) | Puzzle(..) => Expected::Update,
        AskToGiveUp(_) | GiveUp(_) | ConfirmGivingUp(_) => Expected::Update,
    }
}

impl AdminRequest {
    fn read(options: &Options<'_>) -> Decoded<Self> {
        let game = || options.game()?.ok_or(BadOption("game"));
        match options.subcommand {
            "settings" => Ok(Self::Settings(ServerChange {
                rule_set: options.choice("rules")?,
                channel: options.text_channel("channel")?,
                threads: options.flag("threads"),
                puzzle_hour: options.number("puzzle-hour", 0..=LAST_HOUR)?,
                champion_role: options.id("champion-role")?,
                organisers: options.choice("organisers")?,
                language: options.choice("language")?,
                clear: options.cleared()?,
            })),
            "end" => game().map(Self::End),
            "void" => game().map(Self::Void),
            "reset" => Ok(Self::Reset),
            "check" => Ok(Self::Check),
            _ => Err(Refusal::UnknownCommand),
        }
    }
}

//! An interaction, decoded into what it asks for.

use super::interaction::Interaction;
use super::moderation::ModerationRequest;
use super::options::{Decoded, Options};
use super::tournament::TournamentRequest;
use crate::basics::{GameId, RulesChoice, UserId, Zone};
use crate::coach::{AnalysisSource, NamedRound};
use crate::discord::client::{Audience, Expected};
use crate::discord::custom_id;
use crate::export::ExportKind;
use crate::game::{Action, Extent, Mode, Refusal, TournamentRefusal};
use crate::lists::Whose;
use crate::play::{Person, Proposal};
use crate::records::{Period, Ranking};
use crate::settings::{LAST_HOUR, ServerChange, SettingsChange};
use crate::view::coach::course::CourseControl;
use crate::view::coach::{AnalysisControl, CoachControl, TrainerControl};
use crate::view::command_names::{ADMIN_COMMAND, AdminCommand, Opt, PlayerCommand as Command};
use crate::view::lobby::{LobbyControl, Shortcut};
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
    Rules(Option<RulesChoice>),
    Lobby,
    Privacy,
    Admin(AdminRequest),
    Moderate(ModerationRequest),
    Coach(CoachRequest),
    Analyse(AnalysisSource),
    Tournament(TournamentRequest),
    Click(Control),
}

#[derive(Clone, Debug, PartialEq)]
pub enum AdminRequest {
    Settings(ServerChange),
    Reset,
    Check,
    /// The text is that of the `tournament` option.
    Export(ExportKind, Option<String>),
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
        if interaction.data.name.as_deref() == Some(ADMIN_COMMAND) {
            return Self::from_admin_command(&options);
        }
        let act = |action: Action| Ok(Self::Act(options.game()?, action));
        let start = |mode: Mode, invited: Option<Person>| {
            Ok(Self::Start(Proposal {
                mode,
                invited,
                side: options.choice(Opt::Side)?.unwrap_or_default(),
                rules: options.choice(Opt::Rules)?,
                rounds: options.rounds()?,
                position: options.position(),
                private: mode.level().is_some() && options.flag(Opt::Private) == Some(true),
            }))
        };
        let coach = |control| Ok(Self::Coach(CoachRequest::Control(control)));
        match options.subcommand()? {
            Command::Play => {
                let level = options.choice(Opt::Level)?.ok_or(Opt::Level.bad())?;
                start(Mode::Solo(level), None)
            }
            Command::Challenge => {
                let opponent = options.person(Opt::Opponent).ok_or(Opt::Opponent.bad())?;
                start(options.versus()?, Some(opponent))
            }
            Command::Open => start(options.versus()?, None),
            Command::Hotseat => start(Mode::Hotseat, None),
            Command::Move => {
                let typed = options.typed_move().ok_or(Opt::Move.bad())?;
                act(Action::Type(typed.to_owned()))
            }
            Command::Resume => act(Action::Look),
            Command::Undo => act(Action::Undo),
            Command::Draw => act(Action::OfferDraw),
            Command::Resign => act(Action::Resign(Extent::Round)),
            Command::Hint => act(Action::Hint),
            Command::Review => Ok(Self::Coach(CoachRequest::Review(options.round()?))),
            Command::Replay => Ok(Self::Coach(CoachRequest::Replay(options.round()?))),
            Command::Analyse => options.subject().map(Self::Analyse),
            Command::Tutorial => coach(CoachControl::Tutorial),
            Command::Puzzle => coach(CoachControl::DailyPuzzle),
            Command::Games => Ok(Self::Games(options.choice(Opt::Whose)?.unwrap_or_default())),
            Command::History => Ok(Self::History(options.person(Opt::Player))),
            Command::Leaderboard => Ok(Self::Leaderboard(
                options.choice(Opt::Board)?,
                options.choice(Opt::Period)?.unwrap_or_default(),
            )),
            Command::Stats => Ok(Self::Stats(options.person(Opt::Player))),
            Command::Settings => Ok(Self::Settings(SettingsChange {
                colour: options.choice(Opt::Colour)?,
                rules: options.choice(Opt::Rules)?,
                one_tap: options.flag(Opt::OneTap),
                danger: options.flag(Opt::Danger),
                text_board: options.flag(Opt::TextBoard),
                notify: options.choice(Opt::Notify)?,
                challenges: options.flag(Opt::Challenges),
                language: options.choice(Opt::Language)?,
                clear: options.cleared()?,
            })),
            Command::Rules => Ok(Self::Rules(options.choice(Opt::Rules)?)),
            Command::Tournament => {
                TournamentRequest::read(&options.within_group()?).map(Self::Tournament)
            }
            Command::Help => Ok(Self::Lobby),
            Command::Privacy => Ok(Self::Privacy),
        }
    }

    fn from_admin_command(options: &Options<'_>) -> Decoded<Self> {
        let game = || options.game()?.ok_or(Opt::Game.bad());
        Ok(match options.subcommand()? {
            AdminCommand::Settings => Self::Admin(AdminRequest::Settings(ServerChange {
                rules: options.choice(Opt::Rules)?,
                channel: options.text_channel(Opt::Channel)?,
                threads: options.flag(Opt::Threads),
                puzzle_hour: options.number(Opt::PuzzleHour, 0..=LAST_HOUR)?,
                champion_role: options.id(Opt::ChampionRole)?,
                organisers: options.choice(Opt::Organisers)?,
                timezone: (options.text(Opt::Timezone).map(Zone::read).transpose())
                    .map_err(TournamentRefusal::BadZone)?,
                announce_role: options.id(Opt::AnnounceRole)?,
                language: options.choice(Opt::Language)?,
                clear: options.cleared()?,
            })),
            AdminCommand::Reset => Self::Admin(AdminRequest::Reset),
            AdminCommand::Check => Self::Admin(AdminRequest::Check),
            AdminCommand::Export => Self::Admin(AdminRequest::Export(
                options.choice(Opt::What)?.ok_or(Opt::What.bad())?,
                options.raw_text(Opt::Tournament).map(str::to_owned),
            )),
            AdminCommand::End => Self::Moderate(ModerationRequest::End(game()?)),
            AdminCommand::Void => Self::Moderate(ModerationRequest::Void(game()?)),
            AdminCommand::Bar => Self::Moderate(ModerationRequest::read_bar(options)?),
            AdminCommand::Unbar => Self::Moderate(ModerationRequest::read_unbar(options)),
        })
    }

    pub fn from_click(interaction: &Interaction) -> Decoded<Self> {
        let data = &interaction.data;
        let chosen = data.values.iter().flatten().next();
        // A menu of members has a control of its own. In any other menu, each entry is one.
        let mut ids = data.custom_id.iter().chain(chosen);
        let control = ids.find_map(|id| custom_id::decode(id));
        Ok(match control.ok_or(Refusal::UnknownButton)? {
            Control::Lobby(LobbyControl::ChallengeMember(choice)) => {
                let member = chosen.and_then(|id| interaction.person(id));
                let member = member.ok_or(Refusal::UnknownButton)?;
                Self::Start(Proposal::challenge(choice, Some(member)))
            }
            Control::Lobby(LobbyControl::ChallengeAnyone(choice)) => {
                Self::Start(Proposal::challenge(choice, None))
            }
            Control::Lobby(LobbyControl::Resume(game)) => Self::Act(Some(game), Action::Look),
            Control::Lobby(LobbyControl::Shortcut(to)) => to.into(),
            control => Self::Click(control),
        })
    }

    pub fn acts_on_game(&self) -> bool {
        matches!(self, Self::Click(Control::Act { .. }))
    }

    /// Returns how the request is answered, and who sees that. A private game can still make it ephemeral.
    pub fn expected(&self, caller: UserId) -> Expected {
        use Request::*;
        match self {
            Act(_, Action::Hint) | Games(_) | History(_) | Stats(_) | Rules(_) | Lobby => PRIVATE,
            Settings(_) | Privacy | Admin(_) | Moderate(_) => PRIVATE,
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

impl From<Shortcut> for Request {
    fn from(shortcut: Shortcut) -> Self {
        match shortcut {
            Shortcut::Rules => Self::Rules(None),
            Shortcut::Games => Self::Games(Whose::Mine),
            Shortcut::Watch => Self::Games(Whose::Server),
            Shortcut::Tournaments => Self::Tournament(TournamentRequest::List),
            Shortcut::Leaderboard => Self::Leaderboard(None, Period::default()),
            Shortcut::Stats => Self::Stats(None),
            Shortcut::History => Self::History(None),
            Shortcut::Analyse => Self::Analyse(AnalysisSource::Start(None)),
            Shortcut::Hotseat => Self::Start(Proposal::new(Mode::Hotseat)),
            Shortcut::Settings => Self::Settings(SettingsChange::default()),
            Shortcut::Privacy => Self::Privacy,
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
        More { .. } | Rules(_) | LastMonth | ExportData | OpenLog => PRIVATE,
        // Anybody but the owner gets an ephemeral copy, so that the owner's page does not change.
        Leaderboard { owner, .. } if *owner != caller => PRIVATE,
        Play { .. } | ShareStats(_) => PUBLIC,
        Act { .. } | AskToEnd { .. } | Leaderboard { .. } | OtherRules(_) => Expected::Update,
        AskToDeleteData | DeleteData | ResetLeaderboard | Dismiss => Expected::Update,
        History { .. } | ServerGames(_) | ChampionRole(_) => Expected::Update,
        OpenSetting(_) | Set(_) | LogPage(..) => Expected::Update,
        Tournament(id, control) => TournamentRequest::Click(*id, *control).expected(),
        Lobby(control) => expected_of_lobby(*control),
        Coach(control) => expected_of_coach(*control),
        Analysis(AnalysisControl::Open(..) | AnalysisControl::PlayOn(..)) => PRIVATE,
        StartFrom(game) if game.private => PRIVATE,
        StartFrom(_) => PUBLIC,
        Analysis(AnalysisControl::Step(..)) | Assist(..) => Expected::Update,
    }
}

fn expected_of_lobby(control: LobbyControl) -> Expected {
    use LobbyControl::*;
    match control {
        Show | Commands | MoreCommands | ChooseSolo(_) | ChooseChallenge(_) => Expected::Update,
        Play | StartSolo(_) | QuickGame | Resume(_) => PUBLIC,
        ChallengeMember(_) | ChallengeAnyone(_) => PUBLIC,
        StartAlerts | StopAlerts(_) | Shortcut(_) => PRIVATE,
    }
}

fn expected_of_coach(control: CoachControl) -> Expected {
    use CoachControl::*;
    match control {
        Trainer(TrainerControl::Next(_)) => Expected::Update,
        Trainer(TrainerControl::Puzzles | TrainerControl::Open(_)) => PRIVATE,
        Review(_) | PlayOn(..) | Tutorial | DailyPuzzle => PRIVATE,
        Replay(_) | FirstGame(_) | SharePuzzle(_) => PUBLIC,
        Course(CourseControl::Open(_)) => PRIVATE,
        ReviewPage(..) | Basic(..) | Course(_) | Puzzle(..) => Expected::Update,
        AskToGiveUp(_) | GiveUp(_) | ConfirmGivingUp(_) => Expected::Update,
    }
}

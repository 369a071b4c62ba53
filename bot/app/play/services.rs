//! A service for each feature, with only what it needs. Its methods are in the feature's module.

use std::sync::Arc;

use foxgeese_engine::coach::{Advice, Review};
use quick_cache::sync::Cache;

use super::coach::analysis::AdviceKey;
use super::export::ServerExports;
use super::privacy::export::Exports;
use super::settings::languages::Languages;
use super::{ChannelAccess, Dependencies};
use crate::basics::{Clock, GameId, Timestamp};
use crate::game::{ComputerTask, RoundId, Seat};
use crate::store::Store;
use crate::work::{Claims, ThreadPools};

const REVIEWS_KEPT: usize = 128;
const SEARCHES_KEPT: usize = 8192;
const ADVICE_KEPT: usize = 1024;

/// Each method that changes something is one transaction.
pub struct Services {
    pub game: GameService,
    pub coach: CoachService,
    pub privacy: PrivacyService,
    pub admin: AdminService,
    pub tournament: TournamentService,
    pub records: RecordsService,
    pub club: ClubService,
    pub lists: ListsService,
    pub lobby: LobbyService,
    pub quick: QuickService,
    pub posting: PostingService,
    pub schedule: ScheduleService,
    pub system: SystemService,
    pub settings: Arc<SettingsService>,
    pub visibility: Arc<Visibility>,
    pub clock: Clock,
}

pub struct GameService {
    pub(super) store: Arc<Store>,
    pub(super) dependencies: Dependencies,
    pub(super) pools: Arc<ThreadPools>,
    pub(super) settings: Arc<SettingsService>,
    /// The computer's tasks in progress, by game and move version.
    pub(super) thinking: Claims<(GameId, u32, ComputerTask)>,
}

pub struct CoachService {
    pub(super) store: Arc<Store>,
    pub(super) dependencies: Dependencies,
    pub(super) pools: Arc<ThreadPools>,
    pub(super) settings: Arc<SettingsService>,
    pub(super) visibility: Arc<Visibility>,
    /// The latest reviews, so that stepping through one costs no search. A finished round never changes.
    pub(super) reviews: Cache<RoundId, Arc<Review>>,
    /// The latest advice on analysis boards, so that going back or along the line costs little search.
    pub(super) advice: Cache<AdviceKey, Advice>,
    /// The games lately searched for a seat's blunders. To search one again only costs time.
    pub(super) searched: Cache<(GameId, Seat), ()>,
}

pub struct PrivacyService {
    pub(super) store: Arc<Store>,
    pub(super) dependencies: Dependencies,
    pub(super) settings: Arc<SettingsService>,
    pub(super) exports: Exports,
}

pub struct AdminService {
    pub(super) store: Arc<Store>,
    pub(super) clock: Clock,
    pub(super) settings: Arc<SettingsService>,
    pub(super) visibility: Arc<Visibility>,
    pub(super) exports: ServerExports,
}

pub struct TournamentService {
    pub(super) store: Arc<Store>,
    pub(super) clock: Clock,
    pub(super) visibility: Arc<Visibility>,
}

pub struct RecordsService {
    pub(super) store: Arc<Store>,
    pub(super) clock: Clock,
    pub(super) visibility: Arc<Visibility>,
}

pub struct ClubService {
    pub(super) store: Arc<Store>,
    pub(super) clock: Clock,
    pub(super) settings: Arc<SettingsService>,
}

pub struct ListsService {
    pub(super) store: Arc<Store>,
    pub(super) visibility: Arc<Visibility>,
}

pub struct LobbyService {
    pub(super) store: Arc<Store>,
}

pub struct QuickService {
    pub(super) store: Arc<Store>,
    pub(super) clock: Clock,
    pub(super) visibility: Arc<Visibility>,
}

pub struct PostingService {
    pub(super) store: Arc<Store>,
    pub(super) clock: Clock,
}

pub struct ScheduleService {
    pub(super) store: Arc<Store>,
    pub(super) clock: Clock,
}

pub struct SystemService {
    pub(super) store: Arc<Store>,
}

pub struct SettingsService {
    pub(super) store: Arc<Store>,
    pub(super) languages: Languages,
}

pub struct Visibility {
    pub(super) store: Arc<Store>,
    pub(super) channel_access: Box<dyn ChannelAccess>,
}

impl Services {
    #[rustfmt::skip]
    pub fn new(store: Store, dependencies: Dependencies, pools: Arc<ThreadPools>, channel_access: Box<dyn ChannelAccess>) -> Self {
        let store = Arc::new(store);
        let (store, clock) = (|| Arc::clone(&store), || dependencies.clock());
        let settings = Arc::new(SettingsService { store: store(), languages: Languages::default() });
        let visibility = Arc::new(Visibility { store: store(), channel_access });
        let (settings, visibility) = (|| Arc::clone(&settings), || Arc::clone(&visibility));
        Self {
            game: GameService {
                store: store(), dependencies: dependencies.clone(), pools: Arc::clone(&pools),
                settings: settings(), thinking: Claims::default(),
            },
            coach: CoachService {
                store: store(), dependencies: dependencies.clone(), pools,
                settings: settings(), visibility: visibility(),
                reviews: Cache::new(REVIEWS_KEPT), advice: Cache::new(ADVICE_KEPT), searched: Cache::new(SEARCHES_KEPT),
            },
            privacy: PrivacyService {
                store: store(), dependencies: dependencies.clone(),
                settings: settings(), exports: Exports::default(),
            },
            admin: AdminService {
                store: store(), clock: clock(), settings: settings(), visibility: visibility(),
                exports: ServerExports::default(),
            },
            tournament: TournamentService { store: store(), clock: clock(), visibility: visibility() },
            records: RecordsService { store: store(), clock: clock(), visibility: visibility() },
            club: ClubService { store: store(), clock: clock(), settings: settings() },
            lists: ListsService { store: store(), visibility: visibility() },
            lobby: LobbyService { store: store() },
            quick: QuickService { store: store(), clock: clock(), visibility: visibility() },
            posting: PostingService { store: store(), clock: clock() },
            schedule: ScheduleService { store: store(), clock: clock() },
            system: SystemService { store: store() },
            settings: settings(),
            visibility: visibility(),
            clock: clock(),
        }
    }

    pub fn now(&self) -> Timestamp {
        self.clock.now()
    }
}

//! Why something cannot be done in a tournament.

use crate::game::TournamentRefusal;
use crate::language::{Language, t};
use crate::tournament::{Format, MAX_CURRENT, MAX_NAME_CHARS};

pub fn refusal(language: Language, refusal: TournamentRefusal) -> String {
    use TournamentRefusal::*;
    let add_zone = || {
        t!(
            language,
            start_time_add_zone,
            city = t!(language, start_time_city)
        )
    };
    match refusal {
        BadZone(cause) => t!(language, refusal_timezone, cause),
        AnnounceEveryone => t!(language, refusal_announce_everyone),
        NeedsBot => t!(language, refusal_tournament_needs_bot),
        NeedsPermissions => t!(language, refusal_tournament_needs_permissions),
        NotOrganiser => t!(language, refusal_not_organiser),
        TooMany => t!(language, refusal_too_many_tournaments, limit = MAX_CURRENT),
        BadName => t!(language, refusal_tournament_name, limit = MAX_NAME_CHARS),
        LeagueTooLarge => t!(
            language,
            refusal_league_size,
            limit = Format::League.most_entrants()
        ),
        MinutesNeedArena => t!(language, refusal_minutes_need_arena),
        ArenaIsRapid => t!(language, refusal_arena_is_rapid),
        Start(cause) => t!(language, refusal_start_time, cause, add_zone = add_zone()),
        RepeatNeedsStart => t!(language, refusal_repeat_needs_start),
        RepeatNeedsZone => t!(language, refusal_repeat_needs_zone, add_zone = add_zone()),
        Unknown => t!(language, refusal_no_such_tournament),
        NoneCurrent => t!(language, refusal_no_current_tournament),
        Over => t!(language, refusal_tournament_over),
        Started => t!(language, refusal_tournament_started),
        Full => t!(language, refusal_tournament_full),
        Removed => t!(language, refusal_removed),
        AlreadyJoined => t!(language, refusal_already_joined),
        RejoinedBefore => t!(language, refusal_rejoined_before),
        NothingRemains => t!(language, refusal_nothing_remains),
        NotJoined => t!(language, refusal_not_joined),
        NothingToPause => t!(language, refusal_nothing_to_pause),
        NotYours => t!(language, refusal_not_your_tournament),
        NoSuchEntrant => t!(language, refusal_no_such_entrant),
        TooFew => t!(language, refusal_too_few_entrants),
        AlreadyReady => t!(language, refusal_already_ready),
        ReadyOrLeave => t!(language, refusal_ready_or_leave),
        MoveFirst => t!(language, refusal_move_first),
        MatchOver => t!(language, refusal_match_over),
        NoUndo => t!(language, refusal_no_undo_in_tournament),
        NoAdvice => t!(language, refusal_no_advice_in_tournament),
    }
}

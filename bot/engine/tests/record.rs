//! Records are read back as they were written, however they are pasted.

use foxgeese_engine::{
    History, Illegal, MAX_RECORD_CHARS, Point, Position, PositionError, Record, RecordError,
    RuleSet, Side,
};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::RngSeed;

const START: &str = ".../.../......./...F.../GGGGGGG/GGG/GGG g 0";

fn starts(rule_set: RuleSet) -> impl Strategy<Value = Position> {
    let usual = select(&Side::ALL).prop_map(move |first| Position::start(rule_set, first));
    let pieces = subsequence(
        Vec::from_iter(Point::all()),
        2..=usize::from(rule_set.rules().geese) + 1,
    );
    let any = (pieces.prop_shuffle(), select(&Side::ALL), 0..=60_u16);
    let any = any.prop_map(move |(points, turn, count)| {
        let geese = points[1..].iter().copied().collect();
        Position::new(rule_set, points[0], geese, turn, count).unwrap()
    });
    prop_oneof![usual, any]
}

/// Random rounds, between players whose names try to break out of their tags.
fn records() -> impl Strategy<Value = Record> {
    let start = select(&RuleSet::ALL).prop_flat_map(starts);
    let picks = prop::collection::vec(any::<Index>(), 0..150);
    let name = || r#"([\]\[{}"“”'\\ /`\n]|Rules|fifteen|c3-c4|\PC){0,12}"#;
    (start, picks, name(), name()).prop_map(|(start, picks, fox, geese)| {
        let mut history = History::new(start);
        for pick in picks {
            let legal = history.legal_moves();
            if !legal.is_empty() {
                history.play(*pick.get(&legal)).unwrap();
            }
        }
        let record = Record::new(history).with_tag("Fox", &fox);
        record
            .with_tag("Geese", &geese)
            .with_tag("Result", "1/2-1/2")
    })
}

/// What phones, editors and chats do to text.
const PASTINGS: [fn(&str) -> String; 9] = [
    |text| text.replace('\n', " "),
    |text| text.replace('\n', ""),
    |text| text.replace('\n', "\r\n"),
    |text| text.to_uppercase(),
    |text| text.to_lowercase(),
    |text| text.replace('-', " – ").replace("...", "…"),
    |text| text.replace(" \"", " “").replace("\"]", "”]"),
    |text| text.replace(' ', "\u{a0} "),
    |text| format!("\u{feff}```{text}```"),
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_record_is_read_back(record in records(), otherwise in select(&RuleSet::ALL)) {
        let text = record.to_string();
        prop_assert_eq!(Record::read(&text, otherwise), Ok(record.clone()));
        for pasted in PASTINGS.map(|paste| paste(&text)) {
            let read = Record::read(&pasted, otherwise);
            let read = read.as_ref().map(|read| (read.rule_set(), read.history()));
            prop_assert_eq!(read, Ok((record.rule_set(), record.history())), "{}", pasted);
        }
    }

    #[test]
    fn a_position_and_bare_points_are_enough(record in records(), gap in select(&["", " ", ", "])) {
        let history = record.history();
        let points = history.moves().iter().map(|played| played.to_string().replace(['-', 'x'], gap));
        let text = format!("{} {}", history.start(), Vec::from_iter(points).join(gap));
        let read = Record::read(&text, record.rule_set());
        prop_assert_eq!(read.as_ref().map(Record::history), Ok(history), "{}", text);
    }

    #[test]
    fn any_text_is_refused_or_can_be_written_again(text in r#"([\]\[{}"\\ /.…xGFé-]|[a-h][0-9]|\[Position |```|\PC){0,40}"#) {
        if let Ok(record) = Record::read(&text, RuleSet::Fifteen) {
            prop_assert_eq!(Record::read(&record.to_string(), RuleSet::Classic), Ok(record));
        }
    }
}

fn read(text: &str) -> Result<History, RecordError> {
    Record::read(text, RuleSet::Classic).map(|record| record.history().clone())
}

#[test]
fn a_list_of_moves_is_read_as_people_write_it() {
    let clean = read("c3-c4 d4xb4 e3-e4").unwrap();
    assert_eq!(clean.moves().len(), 3);
    for text in [
        "1.c3-c4 2.d4xb4 3.e3-e4",
        "1. c3-c4 d4xb4 2. e3-e4 *",
        "1) C3—C4!  2) D4×B4?  3) E3−E4 1-0",
        "1. c3-c4 1… d4-b4 {why [not]?} 2. e3→e4",
        "c3 to c4, d4 takes b4, then e3 to e4.",
        "Move 1: c3-c4 Move 2: d4xb4 Move 3: e3-e4",
        "- c 3 - c 4 - d 4 x b 4 - e 3 - e 4",
        "[\"c3-c4\", \"d4xb4\", \"e3-e4\"]",
        "```pgn c3-c4 d4xb4 e3-e4```",
        "ｃ３ーｃ４　d4хb4 е3-е4",
        "[rules Classic] c3-c4/d4xb4/e3-e4",
        &format!("{START} 1. c3-c4 d4xb4 e3-e4"),
        &format!("{} 1. c3-c4 d4xb4 e3-e4", START.trim_end_matches('0')),
    ] {
        assert_eq!(read(text).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn a_position_is_read_as_people_write_it() {
    for text in [
        START,
        "…/…/……./…f…/ggggggg/ggg/ggg G 0.",
        "`.../.../......./...F.../GGGGGGG/GGG/GGGg0`",
        "“... / ... / ....... / . . . F . . . / GGGGGGG / GGG / GGG g”",
        ".../.../......./...F.../GGGGGGG/GGG/GGG geese",
    ] {
        let start = History::new(Position::start(RuleSet::Classic, Side::Geese));
        assert_eq!(read(text), Ok(start), "{text}");
    }
}

#[test]
fn the_first_move_shows_who_won_the_dice() {
    for (text, first) in [("d4-d5", Side::Fox), ("c3-c4", Side::Geese)] {
        let record = Record::read(text, RuleSet::Fifteen).unwrap();
        assert_eq!(
            record.history().start(),
            Position::start(RuleSet::Fifteen, first)
        );
        assert!(!record.to_string().contains("Position"));
    }
    assert!(Record::read("d4-d5", RuleSet::Thirteen).is_err());
}

#[test]
fn a_bad_move_is_named_with_its_number_and_its_cause() {
    let at = |point: &str| point.parse().unwrap();
    let off_board = Illegal::NotAPoint { file: 'a', rank: 1 };
    for (text, number, written, cause) in [
        ("c3-c4 d4-d5 c4-c3 d5-d6", 3, "c4-c3", Illegal::Backward),
        ("D4 D5", 1, "d4-d5", Illegal::ThatIsTheFox { at: at("d4") }),
        (
            "c3-c4 d4xb4xb2",
            2,
            "d4xb4xb2",
            Illegal::NotAPoint { file: 'b', rank: 2 },
        ),
        ("c3-c4 d4xb4xd4", 2, "d4xb4xd4", Illegal::OneJumpATurn),
        (
            "c3-c4 d4xb4 c4-c5",
            3,
            "c4-c5",
            Illegal::NoGoose { at: at("c4") },
        ),
        ("c1-a1", 1, "c1-a1", off_board),
        (
            &START.replace('0', "60 a3-a4"),
            1,
            "a3-a4",
            Illegal::GameOver,
        ),
    ] {
        let (rule_set, written) = (RuleSet::Classic, written.to_owned());
        let error = RecordError::Illegal {
            rule_set,
            number,
            written,
            cause,
        };
        assert_eq!(read(text), Err(error), "{text}");
    }
}

#[test]
fn other_faults_are_named_too() {
    let not_a_move = |number, written: &str| RecordError::NotAMove {
        number,
        written: written.to_owned(),
    };
    let too_many = |rule_set| RecordError::TooManyGeese {
        rule_set,
        found: 15,
    };
    let fifteen = Position::start(RuleSet::Fifteen, Side::Fox);
    for (text, error) in [
        ("🦊 1.", RecordError::Empty),
        ("[Fox \"Ann\"]", RecordError::Empty),
        ("hello", not_a_move(1, "hello")),
        ("c3-c4 d4", not_a_move(2, "d4")),
        ("1. c3 2. c4", not_a_move(1, "c3")),
        ("[Fox \"Ann] c3-c4", RecordError::OpenTag("Fox".into())),
        (
            "[Fox \"\"] c3-c4 [FOX \"\"]",
            RecordError::RepeatedTag("FOX".into()),
        ),
        ("[Rules \"chess\"]", RecordError::UnknownRules),
        ("[Position \"\"]", PositionError::Fields.into()),
        (&START[4..], PositionError::Ranks(6).into()),
        (&START.replace(" g", ""), PositionError::Turn.into()),
        (&START.replace('0', "61"), PositionError::Count(60).into()),
        (&fifteen.to_string(), too_many(RuleSet::Classic)),
        (
            &format!("[Rules thirteen] {fifteen}"),
            too_many(RuleSet::Thirteen),
        ),
    ] {
        assert_eq!(read(text), Err(error), "{text}");
    }
}

#[test]
fn the_limit_counts_characters() {
    let padded = |length: usize| format!("c3-c4{}", "🦊".repeat(length - 5));
    assert!(read(&padded(MAX_RECORD_CHARS)).is_ok());
    let too_long = read(&padded(MAX_RECORD_CHARS + 1));
    assert_eq!(too_long, Err(RecordError::TooLong));
}

#[test]
fn a_long_round_drops_move_numbers_to_stay_readable() {
    let mut history = History::new(Position::start(RuleSet::Fifteen, Side::Geese));
    for ply in 0..800 {
        let mut legal = history.legal_moves();
        let turn = ply * ply % legal.len();
        legal.rotate_left(turn);
        let wants_capture = history.position().quiet_plies() > 150;
        legal.sort_by_key(|open| open.captures().len() != usize::from(wants_capture));
        let goes_on = |&open: &_| {
            let mut next = history.clone();
            next.play(open).is_ok() && next.outcome().is_none()
        };
        let chosen = legal.into_iter().find(goes_on).unwrap();
        history.play(chosen).unwrap();
    }
    let record = Record::new(history);
    let read = Record::read(&record.to_string(), RuleSet::Classic);
    assert_eq!(read, Ok(record));
}

#[test]
fn variations_and_comments_are_skipped() {
    let clean = read("c3-c4 d4-d5").unwrap();
    for text in [
        "1. c3-c4 2. d4-d5 (3. e3-e4)",
        "1. c3-c4 (1. e3-e4 (1. a3-a4 {a :) face}) 2. d4xf4) 2. d4-d5",
        "1. c3-c4 2. d4-d5（3. e3-e4）｛e3-e4｝",
        "1. c3-c4 $1 2. d4-d5$14 +/= {or (e3-e4}",
        "1. c3-c4 ; not e3-e4 :(\n2. d4-d5",
        "1. c3-c4 ; not e3-e4\r2. d4-d5 ; the fox eyes c4",
        "c3-c4; d4-d5;",
        "(c3-c4 d4-d5)",
        &format!("({START}) c3-c4 d4-d5"),
    ] {
        assert_eq!(read(text).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn a_position_is_never_left_out_or_cut_short() {
    let fox_first = START.replace("g 0", "f");
    let clean = read(&format!("{fox_first} 0 d4-d5")).unwrap();
    for text in [
        format!("[Position \"{fox_first} 0 d4-d5\"]"),
        format!("[FEN \"{fox_first}\"] d4-d5"),
        format!("{fox_first} 1... d4-d5"),
    ] {
        assert_eq!(read(&text).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn punctuation_that_is_not_understood_is_named() {
    for (text, message) in [
        ("c3-c4 d4-d5 (e3-e4", "( is never closed"),
        ("c3-c4 d4-d5 {e3-e4", "{ is never closed"),
        ("c3-c4 d4-d5 e3-e4)", ") is not understood"),
        ("c3-c4 {a {b} d4-d5}", "} is not understood"),
        ("c3-c4 d4-d5 [3. e3-e4]", "[ is not understood"),
        ("c3-c4 d4-d5 [or e3-e4]", "[ is not understood"),
        ("c3-c4 d4-d5 <e3-e4>", "< is not understood"),
        ("c3-c4 d4-d5 ~~e3-e4~~", "~ is not understood"),
        ("c3-c4 d4-d5 // e3-e4", "/ is not understood"),
        ("c3-c4 d4-d5 # e3-e4", "# is not understood"),
        ("c3-c4 d4-d5 $ e3-e4", "$ is not understood"),
        ("(c3,c4), (d4,d5)", "( is not understood"),
        (&format!("{START} (c3-c4)"), "( is not understood"),
        (&START.replace('0', "(c3-c4)"), "( is not understood"),
        // Discord takes the line breaks out of what is pasted.
        ("1. c3-c4 ; good 2. d4-d5", "a comment after ; has no end"),
    ] {
        let refusal = read(text).map_err(|error| error.to_string());
        assert_eq!(refusal.err().as_deref(), Some(message), "{text}");
    }
}

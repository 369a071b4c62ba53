//! Typed moves in other languages.

use foxgeese_engine::{Direction, History, Meaning, Position, RuleSet, Side, Vocabulary};

const UP: Meaning = Meaning::Direction(Direction::Up);

fn read(words: &Vocabulary, text: &str) -> Option<String> {
    let game = History::new(Position::start(RuleSet::Classic, Side::Geese));
    let read = game.read_move_with(words, text, None);
    read.ok().map(|read| read.to_string())
}

#[test]
fn words_and_phrases_are_read_in_any_script() {
    let words = Vocabulary::default()
        .with(UP, ["vers l'avant", "вверх", "上", "ऊपर"])
        .with(Meaning::From, ["с"])
        .with(Meaning::Filler, ["на", "a", "から", "へ", " "]);
    for text in [
        "c3 Vers l’avant",
        "c3 a c4",
        "С3 ВВЕРХ",
        "на с4 с с3",
        "c3から上へ",
        "ｃ３からｃ４へ",
        "c३ ऊपर",
        "c3 ↑",
    ] {
        assert_eq!(read(&words, text).as_deref(), Some("c3-c4"), "{text}");
    }
    for text in ["c3 up", "c3 vers", "c3か上", "c3 вверху"] {
        assert_eq!(read(&words, text), None, "{text}");
    }
}

#[test]
fn a_word_added_later_has_its_later_meaning() {
    let words = Vocabulary::english().clone().with(Meaning::Undo, ["up"]);
    assert_eq!(read(&words, "c3 up"), None);
    assert!(words.asks_to_undo("c3 up"));
    assert_eq!(read(&words, "c3 north").as_deref(), Some("c3-c4"));
}

#[test]
fn accents_do_not_count_and_other_letters_can_stand_for_a_file() {
    let words = Vocabulary::default()
        .with(
            UP,
            ["vorwärts", "w górę", "yukarı", "ileri", "вперёд", "łącz"],
        )
        .with_letters(2, ['ц'])
        .with_letters(200, ['я']);
    for text in [
        "c3 vorwarts",
        "c3 w gore",
        "c3 YUKARI",
        "c3 İLERİ",
        "c3 вперед",
        "c3 lacz",
        "ц3-Ц4",
    ] {
        assert_eq!(read(&words, text).as_deref(), Some("c3-c4"), "{text}");
    }
    assert_eq!(read(&words, "я3 ileri"), None);
    assert_eq!(read(Vocabulary::english(), "ц3-ц4"), None);
}

#[test]
fn a_direction_may_stand_before_or_after_a_gooses_two_points_if_it_agrees() {
    let read = |text| read(Vocabulary::english(), text);
    for text in ["forward c3 to c4", "up from c3 to c4", "c3 to c4 forward"] {
        assert_eq!(read(text).as_deref(), Some("c3-c4"), "{text}");
    }
    for text in ["left c3 to c4", "c3 to c4 down", "up to c3"] {
        assert_eq!(read(text), None, "{text}");
    }
}

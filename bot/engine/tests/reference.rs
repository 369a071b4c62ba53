//! The rules against the reference data in `data/`.

use foxgeese_engine::{History, Illegal, Outcome, Position, Vocabulary, perft};

fn rows(table: &str) -> Vec<(Position, Vec<&str>)> {
    let parse = |line| {
        let fields: Vec<&str> = str::split(line, '\t').collect();
        let position = Position::parse(fields[0].parse().unwrap(), fields[1]).unwrap();
        (position, fields[2..].to_vec())
    };
    let rows: Vec<_> = table.lines().skip(1).map(parse).collect();
    assert!(rows.len() > 30);
    rows
}

#[test]
fn perft_counts_match() {
    for (position, fields) in rows(include_str!("data/perft.tsv")) {
        for (depth, count) in (1..).zip(fields[0].split(' ')) {
            let counted = perft(&position, depth).to_string();
            assert_eq!(counted, count, "{position:?} at depth {depth}");
        }
    }
}

#[test]
fn games_end_as_recorded() {
    for (start, fields) in rows(include_str!("data/endings.tsv")) {
        let mut game = History::new(start);
        for text in fields[0].split(' ') {
            let played = game.play(text.parse().unwrap());
            assert_eq!(played, Ok(()), "{text} in {:?}", game.position());
        }
        let state = match game.outcome() {
            None => "in play",
            Some(Outcome::FoxTrapped) => "geese win: fox trapped",
            Some(Outcome::TooFewGeese) => "fox wins: too few geese",
            Some(Outcome::GeeseCannotMove) => "fox wins: geese cannot move",
            Some(Outcome::MoveLimit) => "draw: move limit",
            Some(Outcome::Repetition) => "draw: repetition",
        };
        assert_eq!(state, fields[1], "{start:?} {}", fields[0]);
        assert_eq!(game.legal_moves().is_empty(), game.outcome().is_some());
    }
}

fn cause(game: &History, text: &str, refusal: Illegal) -> &'static str {
    match refusal {
        Illegal::Ambiguous { from, .. } if from.len() > 1 => {
            "more than one goose can go there (names them)"
        }
        Illegal::NotAMove { .. } if Vocabulary::english().asks_to_undo(text) => {
            "not a move (points to Undo)"
        }
        Illegal::NotAMove { example } if game.legal_moves().contains(&example) => {
            "not a move (gives a legal example)"
        }
        Illegal::Backward => "geese do not move backward",
        Illegal::NoDiagonals => "no diagonals in these rules",
        Illegal::GooseTooFar => "a goose moves one point",
        Illegal::Occupied { .. } => "the point is occupied",
        Illegal::ThatIsTheFox { .. } => "that is the fox, and the geese are to move",
        Illegal::NoGoose { .. } => "no goose stands there",
        Illegal::NotAPoint { .. } => "not a point of the board",
        Illegal::OneJumpATurn => "one jump a turn in these rules",
        Illegal::NoLine { .. } => "no line joins these points",
        Illegal::MustCapture { .. } => "a capture is compulsory",
        Illegal::MustContinue { .. } => "the chain must go on",
        Illegal::NothingToJump { .. } => "no goose to jump",
        Illegal::ThatIsAGoose { .. } => "that is a goose, and the fox is to move",
        other => panic!("unexpected refusal: {other}"),
    }
}

#[test]
fn typed_moves_mean_what_is_recorded() {
    for (position, fields) in rows(include_str!("data/typed-moves.tsv")) {
        let game = History::new(position);
        let meaning = match game.read_move(fields[0], None) {
            Ok(read) => read.to_string(),
            Err(refusal) => format!("refused: {}", cause(&game, fields[0], refusal)),
        };
        assert_eq!(meaning, fields[1], "{:?} in {position:?}", fields[0]);
    }
}

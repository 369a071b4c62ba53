use super::*;

#[test]
fn a_scene_holds_each_sides_last_move() {
    let history = round(RuleSet::Classic, "c3-c4 d4xb4 e3-e4");
    assert_eq!(
        Scene::after(RuleSet::Classic, &history, 0),
        start(RuleSet::Classic)
    );
    let marks = |plies| {
        let scene = Scene::after(RuleSet::Classic, &history, plies);
        (scene.fox_move, scene.goose_move, scene.status)
    };
    assert_eq!(marks(1), (None, played("c3-c4"), Status::ToMove(Side::Fox)));
    assert_eq!(
        marks(2),
        (
            played("d4xb4"),
            played("c3-c4"),
            Status::ToMove(Side::Geese)
        )
    );
    assert_eq!(
        marks(3),
        (played("d4xb4"), played("e3-e4"), Status::ToMove(Side::Fox))
    );
    assert_eq!(marks(usize::MAX), marks(3));
}

#[test]
fn a_scene_counts_from_the_rounds_own_start() {
    let start = ".../.../......./...F.../..GGG../GGG/GGG g 0";
    let history = History::new(Position::parse(RuleSet::Fifteen, start).unwrap());
    assert_eq!(
        Scene::after(RuleSet::Fifteen, &history, 0).geese_at_start,
        9
    );
}

#[test]
fn a_scene_knows_how_the_round_ended() {
    let repeated = round(RuleSet::Fifteen, &"a4-a5 d4-d5 a5-a4 d5-d4 ".repeat(2));
    assert_eq!(
        Scene::after(RuleSet::Fifteen, &repeated, 7).status,
        Status::ToMove(Side::Fox)
    );
    assert_eq!(
        Scene::after(RuleSet::Fifteen, &repeated, 8).status,
        Status::Drawn
    );

    let trapped = Position::parse(
        RuleSet::Fifteen,
        "GFG/.G./...G.../......./......./.../... f 0",
    );
    assert_eq!(
        Scene::new(RuleSet::Fifteen, &trapped.unwrap()).status,
        Status::Won(Side::Geese)
    );
}

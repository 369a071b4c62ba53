//! No `custom_id` panics, and those that we write read back the same.

use foxgeese::discord::custom_id::{decode, encode};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::*;

/// One of each released form. Buttons stay in channels, so none may ever change.
const FORMS: &[&str] = &[
    "fg1:board:7:0:1:accept",
    "fg1:board:7:0:1:decline",
    "fg1:board:7:0:1:cancel",
    "fg1:board:7:2:31:look",
    "fg1:board:7:2:31:pick:c3",
    "fg1:board:7:2:31:pick:rest",
    "fg1:board:7:2:31:hop:d4:ne",
    "fg1:board:7:2:31:stop",
    "fg1:board:7:2:31:restart",
    "fg1:board:7:2:31:undo",
    "fg1:board:7:2:31:accept:draw",
    "fg1:board:7:2:31:decline:undo",
    "fg1:board:7:2:31:accept:rematch",
    "fg1:board:7:2:31:again",
    "fg1:board:7:2:31:next-level",
    "fg1:board:7:2:31:previous-level",
    "fg1:lobby:show",
    "fg1:lobby:commands",
    "fg1:lobby:more-commands",
    "fg1:lobby:open:stats",
    "fg1:lobby:resume:7",
    "fg1:lobby:play",
    "fg1:lobby:solo",
    "fg1:lobby:solo:fox:easy:sprint",
    "fg1:lobby:play:random:hard:thirteen",
    "fg1:lobby:challenge",
    "fg1:lobby:challenge:sprint:rapid",
    "fg1:lobby:member:classic:relaxed",
    "fg1:lobby:anyone:sprint:live",
    "fg1:lobby:quick",
    "fg1:lobby:alerts",
    "fg1:lobby:no-alerts:99",
    "fg1:board:7:2:31:undo-loss:2",
    "fg1:menu:7:2:31:draw",
    "fg1:choice:7:2:31:move:c3-c4",
    "fg1:menu:7:2:31:resign:round",
    "fg1:menu:7:2:31:resign:match",
    "fg1:menu:7:2:31:abandon",
    "fg1:menu:7:2:31:one-tap:on",
    "fg1:menu:7:2:31:one-tap:off",
    "fg1:rules:thirteen",
    "fg1:more:7:2:31",
    "fg1:ask-resign:7:2:31",
    "fg1:ask-draw:7:2:31",
    "fg1:ask-abandon:7:2:31",
    "fg1:menu:7:2:31:withdraw:draw",
    "fg1:board:7:2:31:withdraw:rematch",
    "fg1:play:geese:easy",
    "fg1:rules:classic",
    "fg1:rules:sprint",
    "fg1:other-rules:fifteen",
    "fg1:leaderboard:18446744073709551615:computer:month:4294967295",
    "fg1:history:99:3",
    "fg1:server-games:2",
    "fg1:share-stats:99",
    "fg1:setting:colour:unset",
    "fg1:set:language:pt-BR",
    "fg1:set:one-tap:off",
    "fg1:last-month",
    "fg1:export",
    "fg1:ask-delete",
    "fg1:delete",
    "fg1:reset",
    "fg1:role:new",
    "fg1:role:99",
    "fg1:dismiss",
    "fg1:board:7:2:31:hint",
    "fg1:menu:7:2:31:move:c5xc3xe3",
    "fg1:coach:review:7:0",
    "fg1:coach:review:7:0:summary",
    "fg1:coach:review:7:0:first",
    "fg1:coach:review:7:0:12",
    "fg1:coach:review:7:0:last",
    "fg1:coach:retry:7:0:12",
    "fg1:coach:replay:7:0",
    "fg1:coach:tutorial",
    "fg1:coach:lesson:step:hop:d4:n",
    "fg1:coach:lesson:jump:look",
    "fg1:coach:lesson:wall:pick:c2",
    "fg1:coach:lesson:trap:look",
    "fg1:coach:course",
    "fg1:coach:course:wall",
    "fg1:coach:learn:double-attack",
    "fg1:coach:course:wall:0::look",
    "fg1:coach:course:wall:1::pick:c4",
    "fg1:coach:course:backing-up:2:c3-b3,b5-a5:hint",
    "fg1:coach:course:closing-the-net:2:c5-b5,a3-a4,b5-a5,a4-a3:hop:b4:w",
    "fg1:coach:daily",
    "fg1:coach:practice",
    "fg1:coach:practice:wall",
    "fg1:coach:puzzles",
    "fg1:coach:next-puzzle",
    "fg1:coach:next-puzzle:double-attack",
    "fg1:coach:puzzle:daily:20829:0:hop:d4:w",
    "fg1:coach:puzzle:practice:0:2:pick:c3",
    "fg1:coach:ask-give-up:daily:20829",
    "fg1:coach:give-up:practice:0",
    "fg1:coach:confirm-give-up:daily:20829",
    "fg1:coach:first-game:fox",
    "fg1:coach:share-puzzle:20829",
    "fg1:coach:review:7:0:mistake-12",
    "fg1:coach:review:7:0:loss-0",
    "fg1:coach:review:7:0:show:mistake-1",
    "fg1:coach:review:7:0:show:loss-0",
    "fg1:coach:review:7:0:try:0",
    "fg1:coach:review:7:0:try:0:pick:c3",
    "fg1:coach:review:7:0:try:1:chain:d4xd2",
    "fg1:coach:review:7:0:try:0:c3-c4",
    "fg1:coach:retry:7:0:0:c3-c4",
    "fg1:analysis:open:7:0:12",
    "fg1:analysis:1:0:look",
    "fg1:analysis:1:0:pick:c3",
    "fg1:analysis:1:0:hop:c3:n",
    "fg1:analysis:1:0:stop",
    "fg1:analysis:1:0:restart",
    "fg1:analysis:1:0:best:c5xc3xe3",
    "fg1:analysis:1:0:go:12",
    "fg1:analysis:1:0:record",
    "fg1:analysis:1:0:more:medium",
    "fg1:analysis:1:0:play-on:fox:hard",
    "fg1:assist:7:0:analysis:1:0:look",
    "fg1:assist:7:0:from:hotseat:classic:1:geese::d4:17e1c1c:f:0",
    "fg1:assist:7:0:from:easy:classic:1:fox:private:d4:17e1c1c:g:0",
    "fg1:assist:7:0:from:beginner:fifteen:2:fox::d4:17e1c1c:g:12",
    "fg1:assist:99999999:9:from:relaxed:seventeen:10:random:9999999999999999999:d4:1c0000007e1c1c:g:59",
    "fg1:log",
    "fg1:log:all:0",
    "fg1:log:bars:3",
    "fg1:leaderboard:99:puzzles:all:0",
    "fg1:tournament:7:join",
    "fg1:tournament:7:pause",
    "fg1:tournament:7:come-back",
    "fg1:tournament:7:ask-leave",
    "fg1:tournament:7:leave",
    "fg1:tournament:7:start",
    "fg1:tournament:7:start-this",
    "fg1:tournament:7:cancel",
    "fg1:tournament:7:cancel-all",
    "fg1:tournament:7:remove:18446744073709551615",
    "fg1:tournament:7:choose:leave",
    "fg1:tournament:7:choose:start-this",
    "fg1:tournament:7:choose:cancel",
    "fg1:tournament:7:choose:remove:18446744073709551615",
    "fg1:tournament:7:show",
    "fg1:tournament:7:page:12",
];

const ODD_PARTS: &[&str] = &[
    "",
    "0",
    "1",
    "2",
    "-1",
    "255",
    "4294967295",
    "18446744073709551615",
    "99999999999999999999",
    "a1",
    "é",
    "w",
];

#[test]
fn every_form_reads_back_the_same() {
    for form in FORMS {
        assert!(form.len() <= 100, "Discord would refuse {form}");
        assert_eq!(
            decode(form).map(|control| encode(&control)).as_deref(),
            Some(*form)
        );
    }
}

fn with_part(form: &str, index: usize, part: &str) -> String {
    let mut parts: Vec<&str> = form.split(':').collect();
    let index = index % parts.len();
    parts[index] = part;
    parts.join(":")
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_decodes_is_stable(form in prop::sample::select(FORMS), index in 0..9_usize, part in ".{0,12}|[0-9]{1,22}|[a-h][0-8]") {
        for text in [with_part(form, index, &part), part.clone(), format!("{form}:{part}")] {
            if let Some(control) = decode(&text) {
                prop_assert_eq!(decode(&encode(&control)), Some(control));
            }
        }
    }
}

#[tokio::test]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
async fn no_forged_id_makes_the_bot_fail() {
    let world = World::staged().await;
    let lost = Game::alone(&world.ann, "play side:fox level:easy").await;
    lost.tap("d4-d5").await;
    let board = lost.command(&world.ann, "resign").await.message().clone();
    Game::between(&world.ann, &world.ben, "")
        .await
        .tap("a3-a4")
        .await;
    let create = "/foxgeese tournament create name:Cup format:swiss";
    world.ann.command(create).await;
    let mut odd = ODD_PARTS.iter().cycle();
    // Deleting would leave the later forms no game to reach.
    for form in FORMS.iter().filter(|form| !form.ends_with(":delete")) {
        for game in ["1", "2"] {
            let form = form.replacen(":7:", &format!(":{game}:"), 1);
            for index in 2..form.split(':').count() {
                world.stage.advance(Duration::from_secs(1));
                let id = with_part(&form, index, odd.next().unwrap());
                let reply = world.ann.click_id(&board, &id).await;
                assert!(!m!(refusal_apology).is_in(&reply.text()), "{id}");
            }
        }
    }
}

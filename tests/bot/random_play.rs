//! Several players do random things. After each, the books must balance.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::*;

const STEPS: usize = 250;

/// One thing that somebody might do, sensible or not.
async fn act_at_random(world: &World, luck: &mut ChaCha8Rng) {
    let players = [&world.ann, &world.ben, &world.cleo];
    let (player, other) = (
        *players.choose(luck).unwrap(),
        players.choose(luck).unwrap().mention(),
    );
    let game = luck.random_range(1..=world.count(Rows::Games).await.max(1));
    let (rules, rounds) = (
        ["classic", "thirteen", "fifteen", "seventeen"]
            .choose(luck)
            .unwrap(),
        luck.random_range(1..=3),
    );
    let line = match luck.random_range(0..100) {
        0..6 => format!(
            "/foxgeese challenge opponent:{other} rules:{rules} rounds:{rounds} rated:{}",
            luck.random_bool(0.8)
        ),
        6..8 => format!("/foxgeese open pace:live rules:{rules}"),
        8..10 => format!("/foxgeese play side:random level:easy rules:{rules} rounds:{rounds}"),
        10..11 => format!("/foxgeese hotseat rules:{rules} rounds:{rounds}"),
        11..23 => format!(
            "/foxgeese {}",
            ["undo", "draw", "resign", "resume"].choose(luck).unwrap()
        ),
        23..26 => format!(
            "/foxgeese-admin {} game:{game}",
            ["end", "void", "void"].choose(luck).unwrap()
        ),
        26..29 => {
            return world
                .stage
                .advance(minutes(*[4, 11, 60, 3000].choose(luck).unwrap()));
        }
        29..30 => {
            return drop(
                player
                    .click_id(
                        player.command("/foxgeese privacy").await.message(),
                        "fg1:delete",
                    )
                    .await,
            );
        }
        30..55 => return play_a_few_moves(world, luck).await,
        _ => return click_anything(player, luck).await,
    };
    let reply = answered(player, player.force_command(&line).await, luck).await;
    if reply
        .omits(m!(refusal_apology))
        .message()
        .button(label!(button_confirm))
        .is_some()
    {
        player
            .click(reply.message(), label!(button_confirm))
            .await
            .omits(m!(refusal_apology));
    }
}

/// Picks a game, if the reply asks which one is meant.
async fn answered(player: &Actor, reply: Reply, luck: &mut ChaCha8Rng) -> Reply {
    let question = (m!(which_game_move).or(m!(which_game_undo)))
        .or(m!(which_game_draw))
        .or(m!(which_game_resign));
    let labels = reply.message().labels();
    match labels.choose(luck).filter(|_| reply.holds(question)) {
        Some(label) => player.click(reply.message(), label).await,
        None => reply,
    }
}

async fn play_a_few_moves(world: &World, luck: &mut ChaCha8Rng) {
    for player in [&world.ann, &world.ben, &world.cleo].repeat(2) {
        if let Some(choice) = player
            .autocomplete("/foxgeese move move:")
            .await
            .choose(luck)
        {
            let line = format!("/foxgeese move move:{}", choice.text());
            let reply = answered(player, player.command(&line).await, luck).await;
            reply.omits(m!(refusal_apology));
        }
    }
}

async fn click_anything(player: &Actor, luck: &mut ChaCha8Rng) {
    let mut messages = player.messages();
    messages.retain(|message| !message.labels().is_empty());
    let Some(message) = messages[messages.len().saturating_sub(4)..].choose(luck) else {
        return;
    };
    let ids: Vec<&str> = message
        .buttons()
        .filter(|it| !it.disabled && it.url.is_empty())
        .map(|it| it.custom_id.as_str())
        .collect();
    let eager = ids.iter().find(|id| id.ends_with(":accept"));
    if let Some(id) = eager.or(ids.choose(luck)) {
        player
            .click_id(message, id)
            .await
            .omits(m!(refusal_apology));
    }
}

#[tokio::test]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
async fn scoreboards_always_equal_a_recount() {
    let (mut counted, mut rated) = (0, 0);
    // A new button changes what each seed does, so it takes as many as it needs.
    for seed in 1..=6 {
        let world = World::staged().await;
        Game::won_by(&world.ann, &world.ben, "").await;
        let mut luck = ChaCha8Rng::seed_from_u64(seed);
        for _ in 0..STEPS {
            act_at_random(&world, &mut luck).await;
            world.stage.advance(Duration::from_secs(1));
            world.recount().await;
        }
        counted += world.recount().await;
        rated += world.count(Rows::LongRatedRounds).await;
        if counted > 15 && rated > 3 {
            return;
        }
    }
    panic!("too little happened to prove anything: {counted} results, {rated} rated rounds");
}

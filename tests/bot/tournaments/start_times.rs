//! The server's `timezone`, and what `starts` makes of it. The clock shows Monday 11 January 2027, 12:00 UTC.

use super::*;

const CREATE: &str = "/foxgeese tournament create name:Cup format:swiss";

async fn suggested(player: &Actor, line: &str) -> Vec<(String, String)> {
    let choices = player.autocomplete(line).await;
    Vec::from_iter(choices.iter().map(|it| (it.name.clone(), it.text())))
}

#[tokio::test]
async fn a_time_without_a_zone_is_read_only_while_the_server_has_one() {
    let world = staged().await;
    let line = format!("{CREATE} starts:friday 7pm");
    let no_zone = m!(start_time_fault, cause = "no_zone");
    world
        .ann
        .command(&line)
        .await
        .says_privately(no_zone.clone());

    let saved = set(&world, "timezone:Berlin puzzle-hour:23").await;
    saved.says(m!(server_timezone, zone = "Europe/Berlin"));
    saved.says(m!(
        server_puzzle_hour_local,
        time = "23:00",
        local = "00:00"
    ));
    world
        .ann
        .command(&line)
        .await
        .has(&shown("2027-01-15 18:00"));
    let elsewhere = world.ann.at("elsewhere").command(&line).await;
    elsewhere.says_privately(no_zone.clone());

    set(&world, "clear:timezone")
        .await
        .says(m!(server_no_timezone));
    world.ann.command(&line).await.says_privately(no_zone);
}

#[tokio::test]
async fn a_timezone_that_is_not_understood_changes_nothing() {
    let world = staged().await;
    for (typed, cause) in [("Atlantis", "unknown"), ("EST", "ambiguous")] {
        let refused = set(&world, &format!("threads:true timezone:{typed}")).await;
        refused.says_privately(m!(refusal_timezone, cause = cause));
    }
    set(&world, "")
        .await
        .says(m!(server_no_timezone))
        .says(m!(server_threads, on = false));
}

#[tokio::test]
async fn a_suggestion_shows_the_reading_and_works_as_its_value_or_its_label() {
    let world = staged().await;
    let zones = suggested(&world.ann, "/foxgeese-admin settings timezone:münch").await;
    let (label, value) = only(zones);
    assert!(label.contains("13:00"), "{label}");
    for typed in [label, value] {
        let saved = set(&world, &format!("timezone:{typed}")).await;
        saved.says(m!(server_timezone, zone = "Europe/Berlin"));
    }

    let (label, value) = only(suggested(&world.ann, &format!("{CREATE} starts:fri 7pm")).await);
    let date = m!(calendar_date, day = 15, year = 2027);
    assert!(date.then(", 19:00 Europe/Berlin").ends(&label), "{label}");
    for typed in [label, value] {
        let card = world.ann.command(&format!("{CREATE} starts:{typed}")).await;
        card.has(&shown("2027-01-15 18:00"));
    }

    let (label, _) = only(suggested(&world.ann, &format!("{CREATE} starts:fridays noon")).await);
    assert!(label.contains('🔁'), "{label}");
    let card = world.ann.command(&format!("{CREATE} starts:{label}")).await;
    card.says(m!(series_repeats, repeat = "weekly", time = "12:00"));

    let both = suggested(&world.ann, &format!("{CREATE} starts:19 horas")).await;
    assert_eq!(
        Vec::from_iter(both.iter().map(|it| &it.1)),
        ["at 19 horas", "in 19 horas"]
    );
    let halves = suggested(&world.ann, &format!("{CREATE} starts:7:30")).await;
    assert_eq!(
        Vec::from_iter(halves.iter().map(|it| &it.1)),
        ["7:30 pm", "7:30 am"]
    );
    let (label, _) = only(suggested(&world.ann, &format!("{CREATE} starts:3/4 19:00")).await);
    assert!(
        m!(start_time_fault, cause = "ambiguous_date").ends(&label),
        "{label}"
    );
    assert_eq!(
        suggested(&world.ann, &format!("{CREATE} starts:"))
            .await
            .len(),
        5
    );
}

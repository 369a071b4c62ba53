//! Many servers with one `puzzle-hour`, while games go on at the steady pace and deadline warnings fall due.

use std::collections::HashSet;
use std::time::{Duration, Instant, SystemTime};

use foxgeese::basics::Timestamp;
use foxgeese_sandbox::{Id, Request, Route, Server};
use tokio::time::{sleep, sleep_until};

use crate::hall::Hall;
use crate::players::Pair;
use crate::times::most_in_a_second;
use crate::traffic::{GAMES, at_steady_pace, seat_everyone};

const SERVERS: usize = 2000;
/// When each warning falls due, after the hour.
const WARNINGS: [Duration; 3] = [
    Duration::from_secs(5),
    Duration::from_secs(20),
    Duration::from_secs(35),
];
const CLICKING_SECONDS: usize = 50;
const GIVE_UP_AFTER: Duration = Duration::from_mins(10);

pub async fn one_hour_for_all() {
    let homes: Vec<String> = (0..SERVERS).map(|number| format!("home{number}")).collect();
    let servers = homes
        .iter()
        .map(|home| Server::new(format!("Club of {home}")).channel(home));
    let mut hall = Hall::beside(servers, 2 * (GAMES + WARNINGS.len())).await;
    hall.log = Some("warn,foxgeese::discord::delivery::drawing=debug");
    hall.start_bot().await;
    hall.sandbox.limit_globally(50, Duration::from_secs(1));
    // These are games 1 to 3, in which nobody moves.
    for number in 0..WARNINGS.len() {
        Pair::seated(&hall, GAMES + number).await;
    }
    let pairs = seat_everyone(&hall).await;
    let hour = plan_the_hour(&hall, &homes).await;
    sleep_until(hour.into()).await;

    let channels: HashSet<Id> = homes
        .iter()
        .map(|home| hall.sandbox.place_id(home))
        .collect();
    let is_post = |request: &&Request| {
        (request.route, request.status) == (Route::PostMessage, Some(200))
            && request
                .channel
                .is_some_and(|channel| channels.contains(&channel))
    };
    let is_done = |requests: &[Request]| requests.iter().filter(is_post).count() >= SERVERS;
    let (_, requests, warned) = tokio::join!(
        at_steady_pace(&hall, pairs, CLICKING_SECONDS),
        paced_requests(&hall, hour, is_done),
        warnings_heard(&hall),
    );

    let posts: Vec<Instant> = requests.iter().filter(is_post).map(|it| it.at).collect();
    println!(
        "  {SERVERS} servers had their post {:.1?} after the hour",
        posts[SERVERS - 1] - hour
    );
    let moments: Vec<Instant> = requests.iter().map(|it| it.at).collect();
    let limited = requests.iter().filter(|it| it.status == Some(429)).count();
    println!(
        "  most requests in one second: {}; answered with 429: {limited}",
        most_in_a_second(&moments)
    );
    for (after, heard) in WARNINGS.into_iter().zip(warned) {
        let due = hour + after;
        let posted =
            |range: std::ops::Range<Instant>| posts.iter().filter(|at| range.contains(*at)).count();
        println!(
            "  a warning due with {} posts owed came after {:.2?}, behind {} of them",
            SERVERS - posted(hour..due),
            heard - due,
            posted(due..heard)
        );
    }
    println!(
        "  times that the picture was drawn: {}",
        hall.read_log().matches("drew the daily puzzle").count()
    );
    assert!(
        homes
            .iter()
            .all(|home| hall.sandbox.messages(home).len() == 1)
    );
    hall.assert_no_violations();
}

/// The binary's clock cannot be moved, so the hour is one that has passed, with its work put off until shortly.
async fn plan_the_hour(hall: &Hall, homes: &[String]) -> Instant {
    let lead = Duration::from_secs(5);
    let (hour, at) = (
        Instant::now() + lead,
        Timestamp::from(SystemTime::now() + lead),
    );
    let mut sql = String::from("BEGIN IMMEDIATE;");
    for home in homes {
        let (server, channel) = (
            hall.sandbox.server_id(&format!("Club of {home}")),
            hall.sandbox.place_id(home),
        );
        sql += &format!(
            "INSERT INTO servers (id, channel, puzzle_hour) VALUES ({server}, {channel}, 0);
             INSERT INTO server_work VALUES ({server}, 'daily_post', {}, 0);",
            at.0
        );
    }
    for (game, after) in (1..).zip(WARNINGS) {
        sql += &format!(
            "UPDATE games SET warning_at = {} WHERE id = {game};",
            (at + after).0
        );
    }
    let statements = sqlx::raw_sql(sqlx::AssertSqlSafe(sql + "COMMIT"));
    statements.execute(&mut hall.sql().await).await.unwrap();
    hour
}

/// Those that Discord's global limit counts. The sandbox keeps only the latest, so they are gathered as they come.
async fn paced_requests(
    hall: &Hall,
    hour: Instant,
    is_done: impl Fn(&[Request]) -> bool,
) -> Vec<Request> {
    use Route::{Callback, DeleteResponse, EditResponse, FollowUp, GetResponse};
    let mut gathered: Vec<Request> = Vec::new();
    while !is_done(&gathered) {
        assert!(hour.elapsed() < GIVE_UP_AFTER, "the posts are not coming");
        sleep(Duration::from_secs(2)).await;
        let seen_until = gathered.last().map_or(hour, |last| last.at);
        gathered.extend(hall.sandbox.requests().into_iter().filter(|it| {
            it.at > seen_until
                && ![
                    Callback,
                    DeleteResponse,
                    EditResponse,
                    FollowUp,
                    GetResponse,
                ]
                .contains(&it.route)
        }));
    }
    gathered
}

/// When each player to move was pinged.
async fn warnings_heard(hall: &Hall) -> Vec<Instant> {
    let geese = (0..WARNINGS.len()).map(|number| hall.player(2 * (GAMES + number)));
    let before: Vec<_> = geese.map(|player| (player.pings(), player)).collect();
    let mut heard = Vec::new();
    for (pings, player) in before {
        let began = Instant::now();
        while player.pings() == pings {
            assert!(began.elapsed() < GIVE_UP_AFTER, "a warning is not coming");
            sleep(Duration::from_millis(10)).await;
        }
        heard.push(Instant::now());
    }
    heard
}

use foxgeese_sandbox::Sandbox;
use serde_json::json;

use crate::bot::{Bot, Socket, answer, client, config};

#[tokio::test]
async fn a_wrong_token_is_refused_everywhere() {
    let sandbox = Sandbox::start(config()).await.unwrap();
    let request = client().get(sandbox.api_base() + "/api/v10/users/@me");
    assert_eq!(
        answer(request.header("Authorization", "Bot wrong"))
            .await
            .status,
        401
    );
    let mut socket = Socket::open(&sandbox).await;
    assert_eq!(
        socket
            .ask(2, json!({ "token": "wrong", "intents": 0 }))
            .await["close"],
        4004
    );
}

#[tokio::test]
async fn a_resumed_session_hears_what_it_missed() {
    let mut bot = Bot::start().await;
    let resume = json!({ "token": bot.sandbox.token(), "session_id": bot.ready["d"]["session_id"], "seq": 1 });
    bot.sandbox.drop_gateway();
    assert_eq!(bot.socket.next().await["close"], 4000);
    drop(bot.sandbox.user("Ann", "general").command("/quiz help"));

    let mut socket = Socket::open(&bot.sandbox).await;
    assert_eq!(
        socket.ask(6, resume.clone()).await["t"],
        "INTERACTION_CREATE"
    );
    assert_eq!(socket.next().await["t"], "RESUMED");
    assert_eq!(socket.ask(1, json!(3)).await["op"], 11);

    bot.sandbox.drop_gateway_without_resume();
    assert_eq!(
        Socket::open(&bot.sandbox).await.ask(6, resume).await,
        json!({ "op": 9, "d": false })
    );
}

#[tokio::test]
async fn a_killed_bot_is_not_blamed_and_not_taken_for_its_successor() {
    let Bot {
        sandbox, socket, ..
    } = Bot::start().await;
    let reply = sandbox.user("Ann", "general").command("/quiz help");
    drop(socket);
    tokio::select! {
        biased;
        () = sandbox.wait_for_bot() => panic!("no bot is there"),
        reply = reply => assert!(reply.is_failed()),
    }
    assert_eq!(sandbox.violations(), []);

    let mut socket = Socket::open(&sandbox).await;
    socket
        .ask(2, json!({ "token": sandbox.token(), "intents": 0 }))
        .await;
    tokio::select! {
        () = sandbox.wait_for_bot() => {}
        frame = socket.next() => panic!("unexpected {frame}"),
    }
}

#[tokio::test]
async fn a_server_is_heard_by_its_own_shard() {
    let Bot { sandbox, .. } = Bot::start_in(config().shards(3)).await;
    let mut sockets = Vec::new();
    for shard in 0..3 {
        let mut socket = Socket::open(&sandbox).await;
        socket
            .ask(
                2,
                json!({ "token": sandbox.token(), "intents": 0, "shard": [shard, 3] }),
            )
            .await;
        sockets.push(socket);
    }
    drop(sandbox.user("Ann", "general").command("/quiz help"));
    let own = (sandbox.server_id("Club").get() >> 22) as usize % 3;
    for (shard, socket) in sockets.iter_mut().enumerate() {
        let event = if shard == own {
            socket.next().await
        } else {
            socket.ask(1, json!(1)).await
        };
        assert_eq!(event["t"] == "INTERACTION_CREATE", shard == own);
    }
}

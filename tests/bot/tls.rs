//! The real binary over `https` and `wss`.

use std::fs;

use foxgeese_sandbox::Certificate::{self, Expired, Misnamed, Untrusted, Valid};

use crate::support::*;

const BAD: [(Certificate, &str); 3] = [
    (Untrusted, "the certificate is from an untrusted authority"),
    (Expired, "the certificate has expired"),
    (Misnamed, "the certificate is for another name"),
];

#[tokio::test]
async fn a_whole_game_is_played_and_resumed_and_the_fullest_log_has_no_token() {
    let world = World::without_bot(club().tls()).await;
    assert!(world.api_base().starts_with("https://"));
    let bot = world.spawn(world.command().env("RUST_LOG", "trace"));
    world.wait_for_bot().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    let (most, last) = split_last(FOX_WINS);
    game.tap_all(most).await;
    world.ask_to_reconnect();
    world.wait_until(|| world.resumes() == 1).await;
    game.type_all(last).await;
    assert_eq!(game.turn(), None);

    // serenity warns of a frame that it cannot read, and quotes it.
    world.send_frame(r#"{"op":99,"d":{"token":"interaction-token"}}"#);
    world.ann.command("/foxgeese help").await;
    let log = bot.log();
    assert!(log.contains("handled an interaction"), "{log}");
    for absent in [world.token(), "interaction-token", "model refused", "WARN"] {
        assert!(!log.contains(absent), "{absent} is in:\n{log}");
    }
}

#[tokio::test]
async fn a_bad_certificate_for_rest_stops_the_start_and_is_named() {
    for (certificate, cause) in BAD {
        let world = World::without_bot(club().tls_with(certificate, Valid)).await;
        let mut bot = world.spawn(&mut world.command());
        assert_eq!(bot.exit().await.code(), Some(1));
        assert!(bot.log().contains(cause), "{}", bot.log());
        assert!(world.requests().is_empty());
    }
}

#[tokio::test]
async fn a_bad_certificate_for_the_gateway_gets_no_login_and_is_named() {
    for (certificate, cause) in BAD {
        let world = World::without_bot(club().tls_with(Valid, certificate)).await;
        let bot = world.spawn(&mut world.command());
        bot.logs(cause).await;
        assert_eq!(world.logins(), 0);
    }
}

#[tokio::test]
async fn the_authority_may_be_named_in_the_env_file_on_a_system_that_has_none() {
    let world = World::without_bot(club().tls()).await;
    let folder = world.folder();
    let pem = world.authority().unwrap().replace('\n', "\r\n");
    fs::write(folder.join("Ann's $CA #1.pem"), pem).unwrap();
    fs::write(folder.join(".env"), r#"SSL_CERT_FILE="Ann's \$CA #1.pem""#).unwrap();
    let mut command = world.command();
    command.env_remove("SSL_CERT_FILE");
    let _bot = world.spawn(command.env("SSL_CERT_DIR", "nowhere"));
    world.wait_for_bot().await;
}

#[tokio::test]
async fn the_systems_authorities_are_trusted_whatever_the_file_is() {
    let other = World::without_bot(club().tls()).await;
    for file in [None, Some("".into()), Some(other.authority_file())] {
        let world = World::without_bot(club().tls()).await;
        let system = world.folder().join("system");
        fs::create_dir(&system).unwrap();
        fs::write(system.join("0123abcd.0"), world.authority().unwrap()).unwrap();
        let mut command = world.command();
        command.env("SSL_CERT_DIR", system);
        command.env_remove("SSL_CERT_FILE");
        let _bot = world.spawn(command.envs(file.map(|file| ("SSL_CERT_FILE", file))));
        world.wait_for_bot().await;
    }
}

#[tokio::test]
async fn a_file_that_is_missing_or_holds_no_certificate_stops_the_start() {
    let world = World::without_bot(club().tls()).await;
    fs::write(world.folder().join("notes.txt"), "not a certificate").unwrap();
    for (file, cause) in [
        (
            "missing.pem",
            "cannot read the file that SSL_CERT_FILE names",
        ),
        ("notes.txt", "SSL_CERT_FILE names, holds no certificate"),
    ] {
        let mut bot = world.spawn(world.command().env("SSL_CERT_FILE", file));
        assert_eq!(bot.exit().await.code(), Some(1));
        assert!(bot.log().contains(cause), "{}", bot.log());
    }
}

#[tokio::test]
async fn doctor_takes_the_authority_from_the_env_file() {
    let world = World::without_bot(club().tls()).await;
    fs::write(world.folder().join(".env"), "SSL_CERT_FILE=authority.pem").unwrap();
    let mut command = world.command();
    let mut doctor = world.spawn(command.env_remove("SSL_CERT_FILE").arg("doctor"));
    doctor.exit().await;
    assert!(doctor.log().contains("ok    token"), "{}", doctor.log());
}

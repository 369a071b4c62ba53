//! `foxgeese health`: asks the running bot for `/healthz`, for a container that has no curl.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use anyhow::{Context, ensure};
use reqwest::redirect::Policy;
use reqwest::{Client, StatusCode};

use super::say;

const TIMEOUT: Duration = Duration::from_secs(5);

pub async fn run(listening_on: Option<SocketAddr>) -> anyhow::Result<()> {
    let mut address = listening_on.context(
        "FOXGEESE_HTTP_ADDR is not set, so the bot serves no /healthz; set it, as in 127.0.0.1:9090, and restart the bot",
    )?;
    if address.ip().is_unspecified() {
        address.set_ip(match address {
            SocketAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
            SocketAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
        });
    }
    let client = Client::builder()
        .no_proxy()
        .redirect(Policy::none())
        .tls_built_in_root_certs(false)
        .timeout(TIMEOUT)
        .build()?;
    let silent = || format!("no bot answers at {address} (FOXGEESE_HTTP_ADDR)");
    let answer = client.get(format!("http://{address}/healthz")).send().await;
    let answer = answer.with_context(silent)?;
    let status = answer.status();
    let text = answer.text().await.with_context(silent)?;
    let text = Vec::from_iter(text.lines()).join(", ");
    ensure!(
        status == StatusCode::OK,
        "/healthz answers {status}: {text:.500}"
    );
    say(text);
    Ok(())
}

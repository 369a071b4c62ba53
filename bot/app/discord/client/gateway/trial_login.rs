//! One login that shows whether the gateway can be used, and disturbs no running bot.

use std::time::Duration;

use anyhow::{bail, ensure};
use serenity::http::Route;
use tokio::time::timeout;

use super::client::{Shard, ShardClient};
use super::end::End;
use super::logins::GatewayInfo;
use super::report::Report;
use crate::discord::client::config::Token;
use crate::discord::client::rest::Rest;

const TIME_LIMIT: Duration = Duration::from_secs(20);
/// Discord may give a click to any session whose shard holds its server. So the trial asks for this
/// many times the shards, and takes the last, which has hardly any servers and no DMs.
const SHARD_MULTIPLE: u32 = 256;

pub async fn run(rest: &Rest, token: &Token) -> anyhow::Result<()> {
    let info: GatewayInfo = rest.get(Route::GatewayBot).await?;
    ensure!(
        info.allows_login(),
        "the day's logins are all but spent; look for a restart loop, and try again in {} minutes",
        info.reset_in().as_secs().div_ceil(60)
    );
    let total = info.shards.max(1).saturating_mul(SHARD_MULTIPLE);
    let id = total - 1;
    let mut client = ShardClient::start(token, info.url, Shard { id, total }).await?;
    let answered = timeout(TIME_LIMIT, until_connected(&mut client)).await;
    if let Err(end) = answered.unwrap_or_else(|_| Err(End::unanswered("the login"))) {
        client.abandon().await;
        match end {
            End::Lost(cause) => {
                bail!("{cause}; see that no firewall or proxy blocks WebSockets, and try again")
            }
            end => bail!(end),
        }
    }
    client.log_out().await;
    Ok(())
}

async fn until_connected(client: &mut ShardClient) -> Result<(), End> {
    loop {
        match client.next_report().await {
            Report::Connected => return Ok(()),
            Report::Ended(end) => return Err(end),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use foxgeese_sandbox::{Config, Sandbox};
    use prometheus_client::registry::Registry;

    use super::*;
    use crate::discord::DiscordConfig;
    use crate::discord::client::Gateway;
    use crate::discord::metrics::Metrics;
    use crate::play::Dependencies;

    async fn stand_in() -> (Sandbox, Rest, Token) {
        let sandbox = Sandbox::start(Config::new("Bot")).await.unwrap();
        let config = DiscordConfig::for_stand_in(&sandbox.api_base(), sandbox.token()).unwrap();
        let metrics = Metrics::new(&mut Registry::default());
        let rest = Rest::new(&config, Dependencies::real().clock(), metrics).unwrap();
        (sandbox, rest, config.token)
    }

    #[tokio::test]
    async fn it_leaves_the_running_bots_session_alone_and_ends_its_own() {
        let (sandbox, rest, token) = stand_in().await;
        let bot = Gateway::new(token.clone());
        let trial = async {
            sandbox.wait_until(|| sandbox.logins() == 1).await;
            run(&rest, &token).await.unwrap();
        };
        tokio::select! {
            error = bot.serve(&rest, &|_| {}) => panic!("{error}"),
            () = trial => {}
        }
        assert_eq!((sandbox.logins(), sandbox.sessions()), (2, vec![[0, 1]]));
        assert!(bot.shards.are_connected() && !bot.shards.take_disconnected());
    }

    #[tokio::test]
    async fn it_names_a_refusal_and_spends_none_of_the_last_logins() {
        let (sandbox, rest, token) = stand_in().await;
        sandbox.set_logins(994);
        let refused = run(&rest, &Token::new("wrong")).await.unwrap_err();
        assert!(refused.to_string().contains("copy a new one"), "{refused}");
        let spent = run(&rest, &token).await.unwrap_err();
        assert!(spent.to_string().contains("in 240 minutes"), "{spent}");
        assert_eq!(sandbox.logins(), 995);
    }
}

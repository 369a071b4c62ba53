//! A month's top three: counted from the ledger until the month is closed, and stored from then on.

use crate::basics::{Month, Scope, UserId};
use crate::records::{Placed, RatedRound, TopThree};
use crate::store::db::columns::Text;
use crate::store::moderation::bars::not_barred;
use crate::store::{Reader, Result, Statement, Writer, args};

impl Reader {
    pub async fn is_closed(&mut self, server: Scope, month: Month) -> Result<bool> {
        sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM seasons WHERE server = ? AND month = ?)")
            .bind(server)
            .bind(month.0)
            .fetch_one(self.conn())
            .await
    }

    /// A barred member is out of the race, and is anonymous in a month that closed before their bar.
    pub async fn top_three(&mut self, scope: Scope, month: Month) -> Result<Vec<Placed>> {
        let rows: Vec<(Option<UserId>, u32, u32)> = match self.is_closed(scope, month).await? {
            true => {
                sqlx::query_as(concat!(
                    "SELECT iif(",
                    not_barred!(),
                    ", player, NULL), wins, losses FROM season_places WHERE server = ?1 AND month = ?2 ORDER BY place"
                ))
                    .bind(scope)
                    .bind(month.0)
                    .fetch_all(self.conn())
                    .await?
            }
            false => (self.count_top_three(scope, month).await?.into_claims().into_iter())
                .map(|(claim, player)| (Some(player), claim.wins(), claim.losses()))
                .collect(),
        };
        let mut places = Vec::new();
        for (place, (user, wins, losses)) in (1..).zip(rows) {
            let player = match user {
                Some(user) => self.name(user, scope).await?.map(|name| (user, name)),
                None => None,
            };
            places.push(Placed {
                place,
                player,
                wins,
                losses,
            });
        }
        Ok(places)
    }

    /// Computes the top three, reading the rounds only of players with enough wins to place.
    async fn count_top_three(&mut self, scope: Scope, month: Month) -> Result<TopThree> {
        let winners: Vec<(UserId, u32)> = sqlx::query_as(concat!(
            "SELECT player, wins FROM standings
             WHERE scope = ?1 AND month = ?2 AND wins + losses + draws > 0 AND wins > 0 AND",
            not_barred!(),
            "ORDER BY wins DESC"
        ))
        .bind(scope)
        .bind(month.0)
        .fetch_all(self.conn())
        .await?;
        let (mut top, reset_after) = (TopThree::default(), self.reset_after(scope).await?);
        for (player, wins) in winners {
            if !top.is_open_to(wins) {
                break;
            }
            let rows = sqlx::query_as_with(
                "SELECT id, coalesce(-former_opponent, opponent, 0), score FROM entries
                 WHERE player = ? AND scope = ? AND id > ? AND opposition = 'people' AND ranked AND at >= ? AND at < ?
                 ORDER BY id",
                args! {
                    player, scope, reset_after, month.start(), month.next().start(),
                },
            )
            .fetch_all(self.conn())
            .await?;
            let round = |(order, opponent, Text(score))| RatedRound {
                order,
                opponent,
                score,
            };
            top.consider(player, &Vec::from_iter(rows.into_iter().map(round)));
        }
        Ok(top)
    }

    /// The latest champion, unless they are barred or have deleted their data.
    pub async fn champion(&mut self, server: Scope) -> Result<Option<UserId>> {
        sqlx::query_scalar(concat!(
            "SELECT iif(",
            not_barred!(),
            ", player, NULL) FROM season_places WHERE server = ?1 AND place = 1 ORDER BY month DESC LIMIT 1"
        ))
            .bind(server)
            .fetch_optional(self.conn())
            .await
            .map(Option::flatten)
    }

    /// The months in which the player was champion, the latest first.
    pub async fn months_won(&mut self, user: UserId, server: Scope) -> Result<Vec<Month>> {
        let months = sqlx::query_scalar(
            "SELECT month FROM season_places WHERE player = ? AND server = ? AND place = 1 ORDER BY month DESC",
        )
        .bind(user)
        .bind(server)
        .fetch_all(self.conn())
        .await?;
        Ok(months.into_iter().map(Month).collect())
    }
}

impl Writer {
    /// Stores the top three, which no later void or reset changes. Returns whether there is a champion.
    pub async fn close_month(&mut self, server: Scope, month: Month) -> Result<bool> {
        let claims = self.count_top_three(server, month).await?.into_claims();
        sqlx::query("INSERT INTO seasons VALUES (?, ?)")
            .bind(server)
            .bind(month.0)
            .run(self)
            .await?;
        for (place, (claim, player)) in (1u32..).zip(&claims) {
            sqlx::query_with(
                "INSERT INTO season_places VALUES (?, ?, ?, ?, ?, ?)",
                args![server, month.0, place, player, claim.wins(), claim.losses()],
            )
            .run(self)
            .await?;
        }
        Ok(!claims.is_empty())
    }
}

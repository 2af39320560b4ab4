//! Takes a member who is banned or erased out of the games that they play in or vote in.

use menagerie_rules::Departure;

use crate::base::ids::{MemberId, ServerId};
use crate::features::crowd::commands::voting::withdraw_votes;
use crate::handler::{Fault, NextStep, Transaction};
use crate::store::Owner;
use crate::table::{Table, Unrated};

/// The reason why a member is taken out of their games.
#[derive(Clone, Copy)]
pub enum Removal {
    /// They are banned from this server's games.
    Ban(ServerId),
    /// Their data is being erased, so they resign on every server.
    Erasure,
}

/// Takes a member out of one batch of their tables. After the last batch, it withdraws their votes.
pub async fn leave_games(tx: &mut Transaction, member: MemberId, why: Removal, cursor: i64) -> NextStep {
    let (tables, next) = tx.next_tables(Owner::Member(member), cursor).await?;
    for mut table in tables {
        match why {
            Removal::Ban(server) if table.place.real_server() != Some(server) => {}
            Removal::Ban(_) => remove_banned(tx, &mut table, member).await?,
            Removal::Erasure => {
                let events = table.depart(member, Departure::Resign, tx.now)?;
                tx.apply(&mut table, events).await?;
            }
        }
    }

    if next.is_none() {
        let only_in = match why {
            Removal::Ban(server) => Some(server),
            Removal::Erasure => None,
        };
        withdraw_votes(tx, member, only_in).await?;
    }
    Ok(next)
}

/// Removes a banned member from a table. A running game goes on if two other members are left, or else is voided.
async fn remove_banned(tx: &mut Transaction, table: &mut Table, member: MemberId) -> Result<(), Fault> {
    if table.stage.is_running() {
        if table.members().filter(|&other| other != member).count() < 2 {
            return tx.void(table).await;
        }
        table.make_unrated(Unrated::Ban);
    }
    let events = table.depart(member, Departure::Removed, tx.now)?;
    tx.apply(table, events).await
}

//! The SQL for members' places on the matched computer's ladder.

use menagerie_ai::Ladder;
use sqlx::{query, query_scalar};

use crate::base::ids::{MemberId, ServerId};
use crate::base::kind::Kind;
use crate::store::{Db, Result};

/// Returns a member's place on the ladder, or `None` if no game has moved them yet.
pub async fn ladder(db: &mut Db, server: ServerId, member: MemberId, kind: Kind) -> Result<Option<Ladder>> {
    let find = query_scalar("SELECT bits FROM ladders WHERE (server, member, kind) = (?, ?, ?)");
    let bits = find.bind(server).bind(member).bind(kind.to_string()).fetch_optional(db.conn().await?).await?;
    Ok(bits.map(Ladder::from_bits))
}

pub async fn set_ladder(db: &mut Db, server: ServerId, member: MemberId, kind: Kind, ladder: Ladder) -> Result<()> {
    let write = query("REPLACE INTO ladders VALUES (?, ?, ?, ?)").bind(server).bind(member).bind(kind.to_string());
    db.execute(write.bind(ladder.to_bits())).await.map(drop)
}

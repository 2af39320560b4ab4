//! The role that passes from one tournament's winners to the next.

use super::{Arg, Cx, Outcome, refusal};
use crate::ids::RoleId;
use crate::request::{NamedRole, UnfitRole};
use crate::words::{key, say};

impl Cx {
    /// The role that the caller named, if they did, with a notice of what the bot needs to hand it out.
    /// One that is unfit to be the champion's is refused.
    #[allow(dead_code)]
    pub(super) fn champion_role(&self, option: Arg<NamedRole>) -> Outcome<Option<(RoleId, String)>> {
        let Some(NamedRole { id, objection, grant_link }) = self.get(option) else { return Ok(None) };
        let role = format!("<@&{id}>");
        let key = match objection {
            None => return Ok(Some((id, say!(self.language(), "champion-notice", role, link = grant_link)))),
            Some(UnfitRole::Automatic) => key!("champion-automatic"),
            Some(UnfitRole::HasPermissions) => key!("champion-has-permissions"),
            Some(UnfitRole::OutOfReach) => key!("champion-out-of-reach"),
        };
        Err(refusal!(self, key, role))
    }
}

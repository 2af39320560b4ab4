//! Giving a member a role, and taking it.

use serde_json::Value;

use super::{Error, Outcome, Route, Target};
use crate::{BOT_ID, Permission, state::State};

const UNKNOWN_SERVER: Error = Error::new(404, 10004, "Unknown Guild");
const UNKNOWN_MEMBER: Error = Error::new(404, 10007, "Unknown Member");
const UNKNOWN_ROLE: Error = Error::new(404, 10011, "Unknown Role");

impl State {
    pub(super) fn role_route(&mut self, target: &Target) -> Outcome {
        let guild = self.guilds.get_mut(&target.id).filter(|guild| guild.has_bot()).ok_or(UNKNOWN_SERVER)?;
        let role = target.message.and_then(|id| guild.roles.get(&id)).ok_or(UNKNOWN_ROLE)?;
        let mut own = guild.people[&BOT_ID].roles.iter().map(|id| &guild.roles[id]);
        if !own.any(|own| own.position > role.position && own.permissions & Permission::ManageRoles.bit() != 0) {
            return Err(Error::NO_PERMISSION);
        }
        let person = target.member.and_then(|id| guild.people.get_mut(&id)).ok_or(UNKNOWN_MEMBER)?;
        person.roles.retain(|&held| held != role.id);
        person.roles.extend((target.route == Route::GiveRole).then_some(role.id));
        Ok(Value::Null)
    }
}

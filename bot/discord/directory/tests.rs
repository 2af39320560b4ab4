use serde_json::{Value, json};
use serenity::all::Permissions;

use super::{Giver, ServerDirectory};
use crate::base::directory::{Directory, UnfitRole};
use crate::base::ids::{ChannelId, MemberId, RoleId};

const VIEW: &str = "1024";
const EVERYONE: i64 = 1;
const OWNER: i64 = 2;
const ANN: i64 = 3;
const BOT: i64 = 4;
const STAFF: i64 = 20;
const MUTED: i64 = 21;
const ADMINS: i64 = 22;

fn read<T: serde::de::DeserializeOwned>(value: &Value) -> T {
    serde_json::from_str(&value.to_string()).unwrap()
}

fn role(id: i64, position: i32, permissions: &str) -> Value {
    json!({"id": id.to_string(), "position": position, "permissions": permissions})
}

fn overwrite(subject: i64, sees: bool) -> Value {
    let (allow, deny) = if sees { (VIEW, "0") } else { ("0", VIEW) };
    json!({"id": subject.to_string(), "allow": allow, "deny": deny})
}

/// Builds a server in which channel 10 has `fields`, 11 is open to all, and 12 and 13 are a public and a private thread
/// of 10.
fn server(mut fields: Value) -> ServerDirectory {
    fields["id"] = "10".into();
    ServerDirectory::new(
        &read(&json!({
            "id": "1", "owner_id": OWNER.to_string(),
            "roles": [role(EVERYONE, 0, VIEW), role(STAFF, 5, "0"), role(MUTED, 1, "0"), role(ADMINS, 3, "8")],
            "channels": [fields, {"id": "11"}],
            "threads": [{"id": "12", "type": 11, "parent_id": "10"}, {"id": "13", "type": 12, "parent_id": "10"}],
        })),
        MemberId(BOT),
    )
}

fn gated(overwrites: &[(i64, bool)]) -> ServerDirectory {
    let overwrites: Vec<Value> = overwrites.iter().map(|&(subject, sees)| overwrite(subject, sees)).collect();
    server(json!({"permission_overwrites": overwrites}))
}

fn sees(directory: &ServerDirectory, channel: i64, member: i64, roles: &[i64]) -> bool {
    directory.shows(ChannelId(channel), MemberId(member), &roles.iter().copied().map(RoleId).collect::<Vec<_>>())
}

#[test]
fn a_members_overwrite_outweighs_their_roles_and_those_outweigh_everyones() {
    for (overwrites, roles, expected) in [
        (&[][..], &[][..], true),
        (&[(EVERYONE, false)], &[STAFF], false),
        (&[(EVERYONE, false), (STAFF, true)], &[STAFF], true),
        (&[(EVERYONE, false), (STAFF, true)], &[MUTED], false),
        (&[(EVERYONE, true), (MUTED, false)], &[MUTED], false),
        (&[(MUTED, false), (STAFF, true)], &[MUTED, STAFF], true),
        (&[(STAFF, true), (ANN, false)], &[STAFF], false),
        (&[(MUTED, false), (ANN, true)], &[MUTED], true),
        (&[(ANN, false)], &[ADMINS], true),
        (&[(EVERYONE, false), (99, true)], &[99], false),
        (&[(99, false)], &[99], false),
    ] {
        let directory = gated(overwrites);
        assert_eq!([10, 12].map(|it| sees(&directory, it, ANN, roles)), [expected; 2], "{overwrites:?} {roles:?}");
        assert!(sees(&directory, 10, OWNER, &[]));
    }
}

#[test]
fn what_is_not_sure_is_not_seen() {
    assert!(!sees(&gated(&[]), 13, ANN, &[]) && !sees(&gated(&[]), 14, ANN, &[]));
    for fields in [
        json!({"nsfw": true}),
        json!({"type": 2}),
        json!({"permission_overwrites": 7}),
        json!({"permission_overwrites": [{"id": "1", "allow": "0"}]}),
    ] {
        let directory = server(fields);
        assert!(!sees(&directory, 10, ANN, &[]) && sees(&directory, 11, ANN, &[]));
    }
    let mut directory = gated(&[]);
    directory.remove_channel(ChannelId(10));
    assert!(!sees(&directory, 12, ANN, &[]));
    directory.set_role(&read(&role(EVERYONE, 0, "?")));
    assert!(!sees(&directory, 11, ANN, &[]));
}

#[test]
fn a_channel_is_as_open_as_another_if_it_is_open_to_all_or_gated_alike() {
    let directory = gated(&[(MUTED, false)]);
    let as_open = |channel, other| directory.is_as_open(ChannelId(channel), ChannelId(other));
    assert!(as_open(11, 10) && as_open(12, 10) && as_open(10, 13));
    assert!(!as_open(10, 11) && !as_open(13, 10));
}

#[test]
fn a_role_must_give_nothing_and_be_the_admins_to_give() {
    let directory = gated(&[(STAFF, true)]);
    let objection = |role: Value, member, roles: &[RoleId], permissions| {
        directory
            .objection(&read(&role), &Giver { member: MemberId(member), roles, channel: ChannelId(10), permissions })
    };
    let by_admin = |role| objection(role, ANN, &[RoleId(ADMINS)], Permissions::ADMINISTRATOR);
    assert_eq!(by_admin(role(30, 2, "0")), None);
    assert_eq!(by_admin(role(30, 3, "0")), None);
    assert_eq!(by_admin(role(30, 4, "0")), Some(UnfitRole::OutOfReach));
    assert_eq!(by_admin(role(EVERYONE, 0, "0")), Some(UnfitRole::Automatic));
    assert_eq!(by_admin(json!({"id": "30", "permissions": "0", "managed": true})), Some(UnfitRole::Automatic));
    for permissions in [1, 1 << 60, 1_u128 << 70] {
        assert_eq!(by_admin(role(30, 2, &permissions.to_string())), Some(UnfitRole::HasPermissions));
    }
    assert_eq!(by_admin(role(STAFF, 1, "0")), Some(UnfitRole::HasPermissions));
    let without_manage_roles = objection(role(30, 2, "0"), ANN, &[RoleId(STAFF)], Permissions::MANAGE_GUILD);
    assert_eq!(without_manage_roles, Some(UnfitRole::OutOfReach));
    assert_eq!(objection(role(30, 9, "0"), OWNER, &[RoleId(MUTED)], Permissions::all()), None);
}

#[test]
fn a_right_from_one_channel_is_not_one_on_the_server() {
    let lent = (Permissions::MANAGE_MESSAGES | Permissions::MANAGE_ROLES).bits().to_string();
    let directory = server(json!({"permission_overwrites": [{"id": STAFF.to_string(), "allow": lent, "deny": "0"}]}));
    let ann = MemberId(ANN);
    let staff = [RoleId(STAFF)];
    assert!(directory.moderates_only_in(ChannelId(12), ann, &staff));
    assert!(!directory.moderates_only_in(ChannelId(11), ann, &staff));
    assert!(!directory.moderates_only_in(ChannelId(10), ann, &[RoleId(STAFF), RoleId(ADMINS)]));
    let giver = Giver { member: ann, roles: &staff, channel: ChannelId(10), permissions: Permissions::MANAGE_ROLES };
    assert_eq!(directory.objection(&read(&role(30, 2, "0")), &giver), Some(UnfitRole::OutOfReach));
}

#[test]
fn an_update_that_omits_the_overwrites_keeps_them() {
    let mut directory = gated(&[(EVERYONE, false), (STAFF, true)]);
    directory.set_channel(&read(&json!({"id": "10"})));
    assert!(!sees(&directory, 10, ANN, &[]) && sees(&directory, 10, ANN, &[STAFF]));
}

#[test]
fn nothing_is_concluded_from_a_channel_that_is_hidden_from_the_bot() {
    let hidden = json!({"id": "11", "flags": 1 << 17, "permission_overwrites": [overwrite(EVERYONE, false)]});
    let mut directory = gated(&[(EVERYONE, false)]);
    directory.set_channel(&read(&hidden));
    let ann = MemberId(ANN);
    let staff = [RoleId(STAFF)];

    assert!(directory.moderates_only_in(ChannelId(11), ann, &staff));
    assert!(directory.moderates_only_in(ChannelId(99), ann, &staff), "an unknown thread may be in a hidden channel");
    assert!(!directory.moderates_only_in(ChannelId(11), ann, &[RoleId(ADMINS)]));
    assert!(!directory.is_as_open(ChannelId(10), ChannelId(11)));
    assert!(!sees(&directory, 11, ANN, &[ADMINS]));
}

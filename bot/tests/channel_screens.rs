//! The screens about hidden and deleted channels fit a phone. `tests/discord/` has what they do.

use super::*;
use crate::app::PlaceEvent;
use crate::base::directory::UnfitRole;
use crate::base::ids::{ChannelId, RoleId};
use crate::base::request::{Input, NamedRole, Role, Value};
use crate::base::words::Language;
use crate::discord::gallery;
use crate::ui::measure;

#[tokio::test]
async fn the_screens_fit_in_every_language() {
    for language in Language::all() {
        let world = World::new().await;
        let admin = Person { language, role: Role::Admin, ..world.member("Ann") };
        admin.run("/settings allow:77").await;
        world.app().await.report(PlaceEvent::ChannelGone(ChannelId(77))).await.unwrap();

        let objection = Some(UnfitRole::Unchecked { channels: 3 });
        let role = NamedRole { id: RoleId(5), objection, grant_link: "https://discord.com/oauth2/authorize".into() };
        let choose = Input::Command { path: "settings".into(), options: vec![("champion".into(), Value::Role(role))] };
        let screens = [
            ("question", admin.send(admin.request(choose)).await),
            ("settings", admin.run("/settings").await),
            ("refusal", admin.run("/beast open").await),
        ];

        gallery::check(
            &format!("places-{}", language.code()),
            screens.iter().map(|(name, seen)| (*name, seen.screen())),
        );
        for (name, seen) in &screens {
            assert!(measure::height(seen.screen()) <= measure::SCREEN, "{name} is too high:\n{seen}");
        }
    }
}

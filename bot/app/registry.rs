//! Every command and button, in one list.

use std::sync::LazyLock;

use crate::base::kind::{Kind, with_game};
use crate::features::lobby::{self, challenge, terms};
use crate::features::play::{self, bring, endings, offers};
use crate::features::{crowd, help, learn, matchmaking, members, moderation, ratings, settings, tournament, watch};
use crate::handler::spec::Handler::{self, Reads};
use crate::handler::spec::{Family, run, tap};
use crate::handler::{Command, GameCommands};
use crate::ui::actions::HELP;

static REGISTRY: LazyLock<Family> = LazyLock::new(|| {
    let games = Kind::ALL.iter().flat_map(|&kind| with_game!(kind, G => game_commands::<G>()));
    let families = [
        // Games first, then the server around them.
        matchmaking::commands::family().in_servers(),
        watch::commands::family().in_servers(),
        lobby::commands::family(),
        challenge::family(),
        terms::family(),
        crowd::commands::family().in_servers(),
        learn::commands::family(),
        play::commands::family(),
        ratings::commands::family().in_servers(),
        members::commands::family(),
        tournament::commands::family().in_servers(),
        offers::family().in_servers(),
        endings::family(),
        bring::family().in_servers(),
        moderation::commands::family().in_servers(),
        settings::commands::family().in_servers(),
        help::commands::family(),
        // The only family that needs the list itself.
        Family {
            commands: vec![Command::new("help", Reads(run!(|cx| help::commands::show(cx, all(), None, 0))))],
            buttons: vec![tap!(HELP, Reads, |cx, tap| help::commands::show(cx, all(), tap.argument, tap.number).await)],
        },
    ];
    families.into_iter().fold(Family { commands: games.collect(), buttons: Vec::new() }, |mut all, family| {
        all.commands.extend(family.commands);
        all.buttons.extend(family.buttons);
        all
    })
});

fn game_commands<G: GameCommands>() -> Vec<Command> {
    [
        G::commands(),
        play::commands::commands::<G>(),
        offers::commands::<G>(),
        endings::commands::<G>(),
        help::commands::commands::<G>(),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// Every slash command, in the order of `/help`.
pub fn all() -> &'static [Command] {
    &REGISTRY.commands
}

pub fn command(path: &str) -> Option<&'static Command> {
    all().iter().find(|command| command.path == path)
}

pub fn button(action: &str) -> Option<Handler> {
    REGISTRY.buttons.iter().find(|&&(name, _)| name == action).map(|&(_, handler)| handler)
}

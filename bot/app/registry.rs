//! Every command and button, in one list.

use std::sync::LazyLock;

use crate::base::kind::{Kind, with_game};
use crate::features::access::blocking;
use crate::features::lobby::{self, challenge, terms};
use crate::features::play::{self, bring, endings, offers};
use crate::features::{
    crowd, help, home, learn, matchmaking, members, moderation, queued_moves, ratings, settings, tournament, watch,
};
use crate::handler::spec::Handler::{self, ReadsFirst};
use crate::handler::spec::{Routes, run, tap};
use crate::handler::{Command, GameCommands};
use crate::ui::actions::HELP;

static REGISTRY: LazyLock<Routes> = LazyLock::new(|| {
    let games = Kind::ALL.iter().flat_map(|&kind| with_game!(kind, G => game_commands::<G>()));
    let features = [
        // The features for playing come first, and then those for running a server.
        matchmaking::commands::routes().in_servers(),
        watch::commands::routes().in_servers(),
        lobby::commands::routes(),
        challenge::routes(),
        terms::routes(),
        crowd::commands::routes().in_servers(),
        learn::commands::routes(),
        play::commands::routes(),
        queued_moves::commands::routes(),
        ratings::commands::routes().in_servers(),
        members::commands::routes(),
        blocking::routes(),
        tournament::commands::routes().in_servers(),
        offers::routes().in_servers(),
        endings::routes(),
        bring::routes().in_servers(),
        moderation::commands::routes().in_servers(),
        moderation::bans::routes().in_servers(),
        settings::commands::routes().in_servers(),
        home::commands::routes(),
        help::commands::routes(),
        // `/help` is declared here because it needs the list of commands itself.
        Routes {
            commands: vec![Command::new("help", ReadsFirst(run!(|cx| help::commands::show(cx, all(), None, 0))))],
            buttons: vec![
                tap!(HELP, ReadsFirst, |cx, tap| help::commands::show(cx, all(), tap.argument, tap.number).await)
            ],
        },
    ];
    features.into_iter().fold(Routes { commands: games.collect(), buttons: Vec::new() }, |mut all, family| {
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

/// Returns every slash command, in the order of `/help`.
pub fn all() -> &'static [Command] {
    &REGISTRY.commands
}

pub fn command(path: &str) -> Option<&'static Command> {
    all().iter().find(|command| command.path == path)
}

pub fn button(action: &str) -> Option<Handler> {
    REGISTRY.buttons.iter().find(|&&(name, _)| name == action).map(|&(_, handler)| handler)
}

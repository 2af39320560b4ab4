//! Every command and button, in one list.

use std::sync::LazyLock;

use super::spec::Handler::{self, Reads};
use super::spec::{Family, run, tap};
use super::{
    Command, GameCommands, bring, challenge, crowd, endings, help, learn, lobby, member, moderation, offers, play,
    quick, settings, standings, terms, tournament, watch,
};
use crate::actions::HELP;
use crate::games::{Kind, with_game};

static REGISTRY: LazyLock<Family> = LazyLock::new(|| {
    let games = Kind::ALL.iter().flat_map(|&kind| with_game!(kind, G => game_commands::<G>()));
    let families = [
        // Games first, then the server around them.
        quick::family().in_servers(),
        watch::family().in_servers(),
        lobby::family(),
        challenge::family(),
        terms::family(),
        crowd::family().in_servers(),
        learn::family(),
        play::family(),
        standings::family().in_servers(),
        member::family(),
        tournament::family().in_servers(),
        offers::family().in_servers(),
        endings::family(),
        bring::family().in_servers(),
        moderation::family().in_servers(),
        settings::family().in_servers(),
        help::family(),
        // The only family that needs the list itself.
        Family {
            commands: vec![Command::new("help", Reads(run!(|cx| help::show(cx, all(), None, 0))))],
            buttons: vec![tap!(HELP, Reads, |cx, tap| help::show(cx, all(), tap.argument, tap.number).await)],
        },
    ];
    families.into_iter().fold(Family { commands: games.collect(), buttons: Vec::new() }, |mut all, family| {
        all.commands.extend(family.commands);
        all.buttons.extend(family.buttons);
        all
    })
});

fn game_commands<G: GameCommands>() -> Vec<Command> {
    [G::commands(), play::commands::<G>(), offers::commands::<G>(), endings::commands::<G>(), help::commands::<G>()]
        .into_iter()
        .flatten()
        .collect()
}

/// Every slash command, in the order of `/help`.
pub fn all() -> &'static [Command] {
    &REGISTRY.commands
}

pub(super) fn command(path: &str) -> Option<&'static Command> {
    all().iter().find(|command| command.path == path)
}

pub(super) fn button(action: &str) -> Option<Handler> {
    REGISTRY.buttons.iter().find(|&&(name, _)| name == action).map(|&(_, handler)| handler)
}

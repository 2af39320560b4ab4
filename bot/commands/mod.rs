//! What each command and button does, a file for each family.

mod beast;
mod bring;
mod challenge;
mod context;
mod hare;
mod help;
mod learn;
mod lobby;
mod member;
mod moderation;
mod offers;
mod play;
mod seating;
mod settings;
mod spec;
mod standings;
mod tournament;

use std::sync::LazyLock;

pub use context::Cx;
pub use learn::keep_puzzles_ready;
pub use spec::{Command, Opt, Takes};
use spec::{Family, Handler};

use crate::app::Fault;
use crate::games::{Kind, with_game};
use crate::reply::{Reply, Screen, Suggestion};
use crate::request::{Input, Role};
use crate::view::{GameView, Tap, note};
use crate::words::{key, say};

/// The most suggestions that Discord shows.
const MOST_SUGGESTIONS: usize = 25;

/// What the commands need to know of a game.
trait GameCommands: GameView {
    /// The game's own commands. Those that every game has are added to them.
    fn commands() -> Vec<Command>;

    /// The options that choose its rules.
    fn rule_options() -> Vec<Opt>;

    /// `rules`, changed by the [`GameCommands::rule_options`] that the caller gave.
    fn chosen_rules(cx: &Cx, rules: Self::Rules) -> Self::Rules;
}

/// Why a request was not carried out. Whatever it had changed is undone.
pub enum Rejection {
    /// The caller is shown this in private.
    Refused(Box<Screen>),
    /// It has been handled before.
    Repeat,
    Fault(Fault),
}

impl<T: Into<Fault>> From<T> for Rejection {
    fn from(fault: T) -> Self {
        Self::Fault(fault.into())
    }
}

impl Rejection {
    fn saying(text: String) -> Self {
        Self::Refused(Box::new(note(text)))
    }

    /// A refusal with one more line.
    fn adding(mut self, line: impl FnOnce() -> String) -> Self {
        if let Self::Refused(screen) = &mut self {
            screen.text = format!("{}\n{}", screen.text, line());
        }
        self
    }
}

type Outcome<T = Reply> = Result<T, Rejection>;

/// A refusal in the caller's language: `refusal!(cx, "not-your-turn", who)`.
macro_rules! refusal {
    ($cx:expr, $($message:tt)+) => {
        $crate::commands::Rejection::saying($crate::words::say!($cx.language(), $($message)+))
    };
}
use refusal;

static REGISTRY: LazyLock<Family> = LazyLock::new(|| {
    let games = Kind::ALL.iter().flat_map(|&kind| with_game!(kind, G => game_commands::<G>()));
    let families = [
        // Games first, then the server around them.
        lobby::family(),
        challenge::family(),
        learn::family(),
        play::family(),
        standings::family(),
        member::family(),
        tournament::family(),
        offers::family(),
        bring::family(),
        moderation::family(),
        settings::family(),
        help::family(),
    ];
    families.into_iter().fold(Family { commands: games.collect(), buttons: Vec::new() }, |mut all, family| {
        all.commands.extend(family.commands);
        all.buttons.extend(family.buttons);
        all
    })
});

fn game_commands<G: GameCommands>() -> Vec<Command> {
    [G::commands(), play::commands::<G>(), offers::commands::<G>(), help::commands::<G>()]
        .into_iter()
        .flatten()
        .collect()
}

/// Every slash command, in the order of `/help`.
pub fn all() -> &'static [Command] {
    &REGISTRY.commands
}

fn command(cx: &Cx) -> Option<&'static Command> {
    let Input::Command { path, .. } = &cx.request.input else { return None };
    all().iter().find(|command| command.path == *path)
}

/// Carries a request out, and commits before it returns the reply.
pub async fn answer(mut cx: Cx) -> Reply {
    let outcome = match carry_out(&mut cx).await {
        Ok(reply) => cx.work.commit().await.map(|()| reply),
        Err(Rejection::Refused(screen)) => cx.roll_back().await.map(|()| Reply::Private(*screen)),
        Err(Rejection::Repeat) => Ok(Reply::Repeat),
        Err(Rejection::Fault(fault)) => Err(fault),
    };
    outcome.unwrap_or_else(|fault| {
        tracing::error!("{fault}");
        Reply::Private(note(say!(
            cx.language(),
            if matches!(fault, Fault::Storage(_)) { key!("fault-storage") } else { key!("fault-bug") }
        )))
    })
}

async fn carry_out(cx: &mut Cx) -> Outcome {
    match route(cx)? {
        Handler::Writes(run) => {
            cx.write().await?;
            run(cx).await
        }
        Handler::Reads(run) => {
            cx.refresh_if_outdated().await;
            run(cx).await
        }
    }
}

fn route(cx: &mut Cx) -> Outcome<Handler> {
    if let Input::Tap { id, choice, .. } = &cx.request.input {
        cx.tap = Tap::parse(id, choice.as_deref()).unwrap_or_default();
        let found = REGISTRY.buttons.iter().find(|(action, _)| action.0 == cx.tap.action);
        return found.map(|&(_, handler)| handler).ok_or_else(|| cx.unknown_button());
    }
    let command = command(cx).ok_or_else(|| refusal!(cx, "unknown-command"))?;
    cx.require(command.role)?;
    cx.check_options(command)?;
    Ok(command.handler)
}

/// Ways to complete an option. A refusal only means that there is nothing to suggest.
pub async fn suggest(mut cx: Cx, focused: &str) -> Vec<Suggestion> {
    let option = command(&cx).and_then(|command| command.options.iter().find(|option| option.name == focused));
    let Some(run) = option.and_then(|option| option.suggest) else { return Vec::new() };
    match run(&mut cx).await {
        Ok(suggestions) => suggestions.into_iter().take(MOST_SUGGESTIONS).collect(),
        Err(Rejection::Fault(fault)) => {
            tracing::error!("{fault}");
            Vec::new()
        }
        Err(Rejection::Refused(_) | Rejection::Repeat) => Vec::new(),
    }
}

impl Cx {
    fn require(&self, role: Role) -> Outcome<()> {
        match role {
            _ if self.request.role >= role => Ok(()),
            Role::Admin => Err(refusal!(self, "needs-admin")),
            Role::Moderator | Role::Member => Err(refusal!(self, "needs-moderator")),
        }
    }
}

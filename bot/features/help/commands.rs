//! The handlers of `/help` and of each game's `rules` command.

use super::view::{self, Usage};
use crate::base::ids::TableId;
use crate::base::kind::{Kind, with_game};
use crate::features::lobby::seating::default_rules;
use crate::handler::spec::Handler::ReadsFirst;
use crate::handler::spec::{Routes, run, tap};
use crate::handler::{Command, Cx, GameCommands, Outcome};
use crate::table::Table;
use crate::ui::actions::{CommandList, HELP_GAME, RULES};
use crate::ui::buttons::Tap;

pub fn routes() -> Routes {
    Routes {
        commands: Vec::new(),
        buttons: vec![
            tap!(RULES, ReadsFirst, |cx, tap| tapped_rules(cx, tap).await),
            tap!(HELP_GAME, ReadsFirst, |cx, tap| about(cx, tap.argument)),
        ],
    }
}

pub fn commands<G: GameCommands>() -> Vec<Command> {
    vec![Command::of::<G>("rules", ReadsFirst(run!(own_rules::<G>)))]
}

impl Command {
    /// Returns the command with its options, such as `/hare move steps [runner]`.
    pub fn usage(&self) -> String {
        let options = self
            .options
            .iter()
            .map(|option| if option.required { format!(" {}", option.name) } else { format!(" [{}]", option.name) });
        format!("/{}{}", self.path, options.collect::<String>())
    }
}

/// Shows a page of the commands in `all` that belong to `list`. Without a list, it shows the first help screen.
pub async fn show(cx: &mut Cx, all: &[Command], list: Option<CommandList>, page: usize) -> Outcome {
    let language = cx.language();
    let Some(list) = list else { return about(cx, Kind::ALL[0]) };
    let works_here = |it: &&Command| it.role <= cx.request.role && !(it.needs_server && cx.place().is_direct());
    let listed = all.iter().filter(works_here).filter(|command| command.names().0.parse().ok() == list.0);
    let usages: Vec<Usage> =
        listed.map(|command| Usage { line: format!("/{}", command.path), about: command.about(language) }).collect();
    Ok(cx.private(view::commands(&usages, list, page, language)))
}

fn about(cx: &Cx, kind: Kind) -> Outcome {
    Ok(cx.private(with_game!(kind, G => view::help::<G>(cx.place(), cx.language()))))
}

async fn own_rules<G: GameCommands>(cx: &mut Cx) -> Outcome {
    let table = match cx.seated_table(G::KIND).await? {
        None => cx.tables_here(G::KIND).await?.into_iter().next(),
        seated => seated,
    };
    rules::<G>(cx, table, 0).await
}

async fn tapped_rules(cx: &mut Cx, tap: Tap<Option<TableId>, Kind>) -> Outcome {
    let table = match tap.subject {
        Some(id) => Some(cx.tapped_table(id).await?),
        None => None,
    };
    let kind = table.as_ref().map_or(tap.argument, |table| table.terms.kind);
    with_game!(kind, G => rules::<G>(cx, table, tap.number).await)
}

async fn rules<G: GameCommands>(cx: &mut Cx, table: Option<Table>, page: usize) -> Outcome {
    let (rules, players) = match &table {
        Some(table) => (table.rules::<G>()?, (!table.stage.is_lobby()).then_some(table.participants.len())),
        None => (default_rules::<G>(&cx.server().await?), None),
    };
    let screen = view::rules::<G>(rules, players, table.as_ref().map(|table| table.id), page, cx.language());
    Ok(match table {
        Some(table) => cx.sub_panel(&table, screen),
        None => cx.private(screen),
    })
}

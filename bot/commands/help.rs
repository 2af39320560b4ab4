//! `/help`, and each game's rules.

use super::seating::default_rules;
use super::spec::Handler::Reads;
use super::spec::{Family, run};
use super::{Command, Cx, GameCommands, Outcome, all};
use crate::games::{Kind, with_game};
use crate::table::{Stage, Table};
use crate::view::help::{self, Usage};

pub(super) fn family() -> Family {
    Family {
        commands: vec![Command::new("help", Reads(run!(show_help)))],
        buttons: vec![(help::HELP, Reads(run!(show_help))), (help::RULES, Reads(run!(tapped_rules)))],
    }
}

pub(super) fn commands<G: GameCommands>() -> Vec<Command> {
    vec![Command::of::<G>("rules", Reads(run!(own_rules::<G>)))]
}

impl Command {
    /// Such as `/hare move steps [runner]`.
    pub fn usage(&self) -> String {
        let options = self
            .options
            .iter()
            .map(|option| if option.required { format!(" {}", option.name) } else { format!(" [{}]", option.name) });
        format!("/{}{}", self.path, options.collect::<String>())
    }
}

async fn show_help(cx: &mut Cx) -> Outcome {
    let (language, page) = (cx.language(), cx.tap.argument.parse::<Kind>().ok());
    if cx.tap.argument.is_empty() {
        return Ok(cx.private(help::help(language)));
    }
    let listed =
        all().iter().filter(|command| command.names().0.parse().ok() == page && command.role <= cx.request.role);
    let usages: Vec<Usage> =
        listed.map(|command| Usage { line: format!("/{}", command.path), about: command.about(language) }).collect();
    Ok(cx.private(help::commands(&usages, &cx.tap.argument, cx.tap.number, language)))
}

async fn own_rules<G: GameCommands>(cx: &mut Cx) -> Outcome {
    let caller = cx.caller();
    let table = cx.tables_here(G::KIND).await?.into_iter().min_by_key(|table| !table.seats(caller));
    rules::<G>(cx, table).await
}

async fn tapped_rules(cx: &mut Cx) -> Outcome {
    let table = if cx.tap.subject == 0 { None } else { Some(cx.tapped_table().await?) };
    let kind = table.as_ref().map_or_else(|| cx.argument(), |table| Ok(table.terms.kind))?;
    with_game!(kind, G => rules::<G>(cx, table).await)
}

async fn rules<G: GameCommands>(cx: &mut Cx, table: Option<Table>) -> Outcome {
    let (rules, players, id) = match table {
        Some(table) => (table.rules::<G>()?, (table.stage != Stage::Lobby).then_some(table.sitters.len()), table.id.0),
        None => (default_rules::<G>(&cx.server().await?), None, 0),
    };
    Ok(cx.private(help::rules::<G>(rules, players, id, cx.tap.number, cx.language())))
}

//! A lobby's panel, on which its host changes the rules, the pace and the rating.

use super::commands::require_host;
use super::view::terms;
use crate::base::kind::with_game;
use crate::handler::spec::{Routes, table_tap};
use crate::handler::{Cx, GameCommands, Outcome, refusal};
use crate::table::Events;
use crate::table::{First, Pace, PublicTable, RulesJson, Table, Terms};
use crate::ui::actions::{SET_FIRST, SET_PACE, SET_RATED, SET_RULE, TERMS};

pub fn routes() -> Routes {
    Routes {
        commands: Vec::new(),
        buttons: vec![
            table_tap!(TERMS, ReadsFirst, show),
            table_tap!(SET_RULE, Writes, |cx, table, tap| {
                let rules = with_game!(table.terms.kind, G => chosen_rules::<G>(cx, &table, &tap.argument))?;
                change(cx, table, |terms| terms.rules = rules).await
            }),
            table_tap!(SET_FIRST, Writes, |cx, table, tap| {
                if [table.terms.first, tap.argument].contains(&First::Lot) {
                    return Err(cx.unknown_button());
                }
                change(cx, table, |terms| terms.first = tap.argument).await
            }),
            table_tap!(SET_PACE, Writes, |cx, table, tap| choose_pace(cx, table, tap.argument).await),
            table_tap!(SET_RATED, Writes, |cx, table, tap| change(cx, table, |terms| terms.rated = tap.argument).await),
        ],
    }
}

fn require_open(cx: &Cx, table: &PublicTable) -> Outcome<()> {
    if table.stage.is_lobby() { Ok(()) } else { Err(refusal!(cx, "terms-settled")) }
}

/// Returns the table's rules after the choice called `name`. A choice that is no longer offered has already been made,
/// so it changes nothing.
fn chosen_rules<G: GameCommands>(cx: &Cx, table: &PublicTable, name: &str) -> Outcome<RulesJson> {
    let choice = G::rule_choices(table.rules::<G>()?, cx.language()).into_iter().find(|choice| choice.name == name);
    Ok(choice.map_or_else(|| table.terms.rules.clone(), |choice| RulesJson::of::<G>(choice.leads_to)))
}

async fn show(cx: &mut Cx, table: Table) -> Outcome {
    require_open(cx, &table)?;
    let panel = with_game!(table.terms.kind, G => terms::panel::<G>(&table, cx.caller(), cx.language()))?;
    Ok(cx.panel(&table, panel))
}

async fn choose_pace(cx: &mut Cx, mut table: Table, pace: Pace) -> Outcome {
    table.pace_is_chosen = true;
    change(cx, table, |terms| terms.pace = pace).await
}

async fn change(cx: &mut Cx, mut table: Table, edit: impl FnOnce(&mut Terms)) -> Outcome {
    require_open(cx, &table)?;
    require_host(cx, &table, None)?;
    let mut terms = table.terms.clone();
    edit(&mut terms);
    if terms.pace != table.terms.pace && !table.policy.clocks || terms.rated && !table.policy.ratings {
        return Err(refusal!(cx, "direct-terms"));
    }
    let events = if terms == table.terms { Events::NONE } else { table.change_terms(terms, cx.tx.now) };
    cx.tx.apply(&mut table, events).await?;
    show(cx, table).await
}

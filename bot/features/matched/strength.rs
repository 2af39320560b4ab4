//! The matched computer: the strength that it starts a game with, and the steps that its result moves.

use menagerie_ai::Strength;

use super::queries;
use crate::handler::{Fault, Transaction};
use crate::table::{Sitter, Table};

/// Sets each matched computer, for the whole game, to the mean of the members at the table.
pub async fn match_computers(tx: &mut Transaction, table: &mut Table) -> Result<(), Fault> {
    let Some(server) = table.place.server.filter(|_| table.has_matched()) else { return Ok(()) };
    let mut strengths = Vec::new();
    for member in table.members() {
        strengths
            .push(queries::ladder(&mut tx.db, server, member, table.terms.kind).await?.unwrap_or_default().strength());
    }
    let mean = Strength::mean(strengths);
    table.sitters.iter_mut().filter(|sitter| sitter.is_matched()).for_each(|sitter| sitter.strength = mean);
    Ok(())
}

/// Moves each member who took part in a game that has just ended, by how they placed against the best matched computer.
pub async fn move_steps(tx: &mut Transaction, table: &mut Table) -> Result<(), Fault> {
    let computer = table.sitters.iter().filter(|sitter| sitter.is_matched()).filter_map(Sitter::place).min();
    let counts = !table.assisted && !table.stage.is_void();
    let Some((computer, server)) = computer.zip(table.place.server).filter(|_| counts) else { return Ok(()) };
    for joined in 0..table.sitters.len() {
        let (sitter, kind) = (&table.sitters[joined], table.terms.kind);
        let Some((member, place)) = sitter.id().zip(sitter.place()).filter(|_| table.took_part(sitter)) else {
            continue;
        };
        let ladder =
            queries::ladder(&mut tx.db, server, member, kind).await?.unwrap_or_default().after(computer.cmp(&place));
        queries::set_ladder(&mut tx.db, server, member, kind, ladder).await?;
        table.sitters[joined].strength = Some(ladder.strength());
    }
    Ok(())
}

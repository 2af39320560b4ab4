//! Sets the matched computer's strength when a game begins, and moves members on the ladder when it ends.

use menagerie_ai::Strength;

use super::queries;
use crate::handler::{Fault, Transaction};
use crate::table::{Participant, Table};

/// Sets each matched computer, for the whole game, to the mean strength of the members at the table.
pub async fn match_computers(tx: &mut Transaction, table: &mut Table) -> Result<(), Fault> {
    let Some(server) = table.place.server.filter(|_| table.has_matched()) else { return Ok(()) };
    let mut strengths = Vec::new();
    for member in table.members() {
        strengths
            .push(queries::ladder(&mut tx.db, server, member, table.terms.kind).await?.unwrap_or_default().strength());
    }
    let mean = Strength::mean(strengths);
    table
        .participants
        .iter_mut()
        .filter(|participant| participant.is_matched())
        .for_each(|participant| participant.strength = mean);
    Ok(())
}

/// Moves each member of a game that has just ended up or down the ladder, by how they placed against the best matched
/// computer.
pub async fn move_steps(tx: &mut Transaction, table: &mut Table) -> Result<(), Fault> {
    let computer =
        table.participants.iter().filter(|participant| participant.is_matched()).filter_map(Participant::place).min();
    let counts = !table.assisted && !table.stage.is_void();
    let Some((computer, server)) = computer.zip(table.place.server).filter(|_| counts) else { return Ok(()) };
    for joined in 0..table.participants.len() {
        let (participant, kind) = (&table.participants[joined], table.terms.kind);
        let Some((member, place)) = participant.id().zip(participant.place()).filter(|_| table.took_part(participant))
        else {
            continue;
        };
        let ladder =
            queries::ladder(&mut tx.db, server, member, kind).await?.unwrap_or_default().after(computer.cmp(&place));
        queries::set_ladder(&mut tx.db, server, member, kind, ladder).await?;
        table.participants[joined].strength = Some(ladder.strength());
    }
    Ok(())
}

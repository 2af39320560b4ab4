//! The cache of tables of turns. Each is built a few rows at a time, and then kept until the program ends.

use std::sync::{Mutex, OnceLock};

use menagerie_rules::MOST_PLAYERS;
use menagerie_rules::hare::Preset;

use super::model::Model;
use super::table::TurnTable;
use crate::budget::Meter;

struct Slot {
    done: OnceLock<TurnTable>,
    begun: Mutex<Option<TurnTable>>,
}

static TABLES: [[Slot; MOST_PLAYERS + 1]; Preset::ALL.len()] =
    [const { [const { Slot { done: OnceLock::new(), begun: Mutex::new(None) } }; _] }; _];

/// The table for a race, if it is built or can be finished within the budget. The next call continues an unfinished
/// table.
pub(super) fn table(preset: Preset, players: usize, meter: &Meter) -> Option<&'static TurnTable> {
    let slot = &TABLES[preset as usize][players];
    if let Some(table) = slot.done.get() {
        return Some(table);
    }
    // Under a time budget, it is better to do without the table than to wait for another thread.
    let mut begun = if meter.is_timed() { slot.begun.try_lock().ok()? } else { slot.begun.lock().ok()? };
    while slot.done.get().is_none() && meter.may_build() {
        let table = begun.get_or_insert_with(|| TurnTable::new(Model::tuned(preset, players), preset, players));
        if !(0..8).all(|_| table.grow()) {
            return begun.take().map(|table| slot.done.get_or_init(|| table));
        }
    }
    slot.done.get()
}

//! The cache of face-up endgame tables, which all threads share. The least recently used table is dropped first.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use super::table::EndgameTable;

/// The size of the cache, which holds every table of the default options.
const MOST_BYTES: usize = 10 << 20;

/// The tables by [`super::material::Lineup::pattern`], the most recently used first.
static TABLES: Mutex<VecDeque<(u32, Arc<EndgameTable>)>> = Mutex::new(VecDeque::new());

pub(super) fn get(pattern: u32) -> Option<Arc<EndgameTable>> {
    let mut tables = TABLES.lock().unwrap_or_else(PoisonError::into_inner);
    let index = tables.iter().position(|&(its, _)| its == pattern)?;
    let (_, table) = tables.remove(index)?;
    tables.push_front((pattern, Arc::clone(&table)));
    Some(table)
}

/// Caches a table. Two threads may solve the same table at once, so that neither ever waits for the other.
pub(super) fn put(pattern: u32, table: EndgameTable) -> Arc<EndgameTable> {
    let (mut tables, table) = (TABLES.lock().unwrap_or_else(PoisonError::into_inner), Arc::new(table));
    tables.retain(|&(its, _)| its != pattern);
    tables.push_front((pattern, Arc::clone(&table)));
    let mut bytes = 0;
    tables.retain(|(_, table)| {
        bytes += table.bytes();
        bytes <= MOST_BYTES
    });
    table
}

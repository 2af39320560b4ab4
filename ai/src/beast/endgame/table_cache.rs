//! The face-up tables that all threads share. Those unused for longest make room for new ones.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use super::table::Table;

/// Enough for every table of the default options.
const MOST_BYTES: usize = 10 << 20;

/// By [`super::cast::Cast::pattern`], the latest used first.
static TABLES: Mutex<VecDeque<(u32, Arc<Table>)>> = Mutex::new(VecDeque::new());

pub(super) fn get(pattern: u32) -> Option<Arc<Table>> {
    let mut tables = TABLES.lock().unwrap_or_else(PoisonError::into_inner);
    let index = tables.iter().position(|&(its, _)| its == pattern)?;
    let (_, table) = tables.remove(index)?;
    tables.push_front((pattern, Arc::clone(&table)));
    Some(table)
}

/// Two threads may both solve a table, so that neither ever waits for the other.
pub(super) fn put(pattern: u32, table: Table) -> Arc<Table> {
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

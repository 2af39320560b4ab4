//! What the writer remembers, so that a move in a live game reads nothing from SQLite.
//!
//! Only the holder of the write lock touches it. A turn stages what it learns, and the cache takes that in when the
//! turn finishes; so a turn that is undone leaves no trace, and a commit that fails empties it.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use hashlink::LruCache;

use crate::base::delivery::{BoardId, Delivery};
use crate::base::ids::{MemberId, RequestId, ServerId, TableId};
use crate::table::{Participant, Table};

/// About 10,000 games of 40 moves.
const MOST_TABLE_BYTES: usize = 18 << 20;
const MOST_DELIVERIES: usize = 14_000;
const MOST_CALLERS: usize = 28_000;
const MOST_REQUESTS: usize = 4_096;

/// Something that was changed behind the cache's back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outdated {
    /// Their name or their preferences.
    Member(MemberId),
    /// Its language, or all of it.
    Server(ServerId),
}

/// What one turn has read and written, as the database will have it.
#[derive(Default)]
pub(super) struct Staged {
    pub tables: HashMap<TableId, Arc<Table>>,
    pub deliveries: HashMap<BoardId, Delivery>,
    /// With `None`, what is known of them no longer holds.
    pub callers: Vec<((ServerId, MemberId), Option<u64>)>,
    pub request: Option<RequestId>,
    pub outdated: Vec<Outdated>,
}

pub(super) struct Cache {
    /// Open tables only.
    tables: LruCache<TableId, Arc<Table>>,
    table_bytes: usize,
    deliveries: LruCache<BoardId, Delivery>,
    /// A hash of the name and the server's language with which each last called, and which are therefore stored.
    callers: HashMap<(ServerId, MemberId), u64>,
    /// Every handled request above `request_floor`.
    requests: BTreeSet<RequestId>,
    pub request_floor: Option<RequestId>,
}

impl Default for Cache {
    fn default() -> Self {
        Self {
            tables: LruCache::new_unbounded(),
            table_bytes: 0,
            deliveries: LruCache::new(MOST_DELIVERIES),
            callers: HashMap::new(),
            requests: BTreeSet::new(),
            request_floor: None,
        }
    }
}

fn weight(table: &Table) -> usize {
    let participants: usize =
        table.participants.iter().map(|participant| size_of::<Participant>() + participant.name.len()).sum();
    size_of::<Table>() + table.terms.rules.0.len() + participants + table.moves.weight()
}

impl Cache {
    pub fn table(&self, id: TableId) -> Option<&Arc<Table>> {
        self.tables.peek(&id)
    }

    pub fn delivery(&self, id: BoardId) -> Option<Delivery> {
        self.deliveries.peek(&id).copied()
    }

    pub fn caller(&self, who: (ServerId, MemberId)) -> Option<u64> {
        self.callers.get(&who).copied()
    }

    /// Whether a request has been handled, if that is known.
    pub fn has_handled(&self, id: RequestId) -> Option<bool> {
        (id > self.request_floor?).then(|| self.requests.contains(&id))
    }

    pub fn take_in(&mut self, staged: Staged) {
        staged.tables.into_values().for_each(|table| self.put(table));
        self.deliveries.extend(staged.deliveries);
        if self.callers.len() >= MOST_CALLERS {
            self.callers.clear();
        }
        for (who, hash) in staged.callers {
            match hash {
                Some(hash) => self.callers.insert(who, hash),
                None => self.callers.remove(&who),
            };
        }
        self.requests.extend(staged.request.filter(|&id| self.request_floor.is_some_and(|floor| id > floor)));
        if self.requests.len() > MOST_REQUESTS {
            self.request_floor = self.requests.pop_first();
        }
        staged.outdated.into_iter().for_each(|outdated| self.forget(outdated));
    }

    fn put(&mut self, table: Arc<Table>) {
        self.remove(table.id);
        if table.stage.is_open() {
            self.table_bytes += weight(&table);
            self.tables.insert(table.id, table);
        }
        while self.table_bytes > MOST_TABLE_BYTES
            && let Some((_, oldest)) = self.tables.remove_lru()
        {
            self.table_bytes -= weight(&oldest);
        }
    }

    fn remove(&mut self, id: TableId) {
        self.table_bytes -= self.tables.remove(&id).map_or(0, |table| weight(&table));
    }

    fn forget(&mut self, outdated: Outdated) {
        let is_outdated = |table: &&Arc<Table>| match outdated {
            Outdated::Member(member) => table.participant(member).is_some(),
            Outdated::Server(server) => table.place.server == Some(server),
        };
        let ids: Vec<TableId> =
            self.tables.iter().map(|(_, table)| table).filter(is_outdated).map(|it| it.id).collect();
        ids.into_iter().for_each(|id| self.remove(id));
        self.callers
            .retain(|&(server, member), _| ![Outdated::Server(server), Outdated::Member(member)].contains(&outdated));
    }
}

//! The writer's cache, which lets a move in a live game run without reading from SQLite.
//!
//! Only the holder of the write lock uses the cache. A turn, which is one hold of that lock, stages what it reads and
//! writes, and the cache is updated when the turn finishes. A turn that is undone therefore leaves no trace. A failed
//! commit empties the cache.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use hashlink::LruCache;

use crate::base::delivery::{BoardId, Delivery};
use crate::base::ids::{MemberId, RequestId, ServerId, TableId};
use crate::table::{Participant, Table};

/// The memory for cached tables, which holds about 10,000 games of 40 moves.
const MOST_TABLE_BYTES: usize = 18 << 20;
const MOST_DELIVERIES: usize = 14_000;
const MOST_CALLERS: usize = 28_000;
const MOST_REQUESTS: usize = 4_096;

/// Data that was changed directly in SQL, so that the cache must drop its copies.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outdated {
    /// A member's name or preferences have changed.
    Member(MemberId),
    /// A server's language has changed, or any other part of its data.
    Server(ServerId),
}

/// What one turn has read and written, as the database will have it.
#[derive(Default)]
pub(super) struct Staged {
    pub tables: HashMap<TableId, Arc<Table>>,
    pub deliveries: HashMap<BoardId, Delivery>,
    /// Updates to the cached hashes of callers. `None` removes a caller's hash.
    pub callers: Vec<((ServerId, MemberId), Option<u64>)>,
    pub request: Option<RequestId>,
    pub outdated: Vec<Outdated>,
}

pub(super) struct Cache {
    /// The cached tables, all of which are open.
    tables: LruCache<TableId, Arc<Table>>,
    table_bytes: usize,
    deliveries: LruCache<BoardId, Delivery>,
    /// For each caller, a hash of the name, roles and server language in their last request. If the hash is unchanged,
    /// nothing needs storing.
    callers: HashMap<(ServerId, MemberId), u64>,
    /// The id of every handled request that is above `request_floor`.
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

fn size_in_bytes(table: &Table) -> usize {
    let participants: usize =
        table.participants.iter().map(|participant| size_of::<Participant>() + participant.name.len()).sum();
    size_of::<Table>() + table.terms.rules.0.len() + participants + table.moves.heap_bytes()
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

    /// Returns whether a request has been handled, or `None` if the cache does not know.
    pub fn has_handled(&self, id: RequestId) -> Option<bool> {
        (id > self.request_floor?).then(|| self.requests.contains(&id))
    }

    pub fn apply_staged(&mut self, staged: Staged) {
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
            self.table_bytes += size_in_bytes(&table);
            self.tables.insert(table.id, table);
        }
        while self.table_bytes > MOST_TABLE_BYTES
            && let Some((_, oldest)) = self.tables.remove_lru()
        {
            self.table_bytes -= size_in_bytes(&oldest);
        }
    }

    fn remove(&mut self, id: TableId) {
        self.table_bytes -= self.tables.remove(&id).map_or(0, |table| size_in_bytes(&table));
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

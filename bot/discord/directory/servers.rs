//! The servers that the bot is in, and the directory of each.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::server::ServerDirectory;
use crate::base::ids::ServerId;
use crate::base::sync::lock;

/// The directory of each server, or `None` for a server that the gateway has listed but not yet described.
///
/// Directories are copied on write, so a request sees its directory as it was when the request arrived.
#[derive(Default)]
pub struct Directories(Mutex<HashMap<ServerId, Option<Arc<ServerDirectory>>>>);

impl Directories {
    pub fn of(&self, server: ServerId) -> Option<Arc<ServerDirectory>> {
        lock(&self.0).get(&server)?.clone()
    }

    /// Returns whether the gateway has said that the bot is in `server`.
    pub fn lists(&self, server: ServerId) -> bool {
        lock(&self.0).contains_key(&server)
    }

    /// Stores a shard's sorted list of servers, and forgets the other servers that belong to that shard.
    pub fn set_listed(&self, listed: &[ServerId], is_on_shard: impl Fn(&ServerId) -> bool) {
        let mut servers = lock(&self.0);
        servers.retain(|server, _| !is_on_shard(server) || listed.binary_search(server).is_ok());
        for &server in listed {
            servers.entry(server).or_default();
        }
    }

    pub fn replace(&self, directory: ServerDirectory) {
        lock(&self.0).insert(directory.id, Some(Arc::new(directory)));
    }

    /// Changes the directory of `server`, if there is one.
    pub fn change(&self, server: ServerId, change: impl FnOnce(&mut ServerDirectory)) {
        if let Some(Some(directory)) = lock(&self.0).get_mut(&server) {
            change(Arc::make_mut(directory));
        }
    }

    pub fn forget(&self, server: ServerId) {
        lock(&self.0).remove(&server);
    }
}

//! The directories of all servers.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::server::ServerDirectory;
use crate::base::ids::ServerId;
use crate::base::sync::lock;

/// A request keeps the directory as it was when the request came, so an event copies one that is in use.
#[derive(Default)]
pub struct Directories(Mutex<HashMap<ServerId, Arc<ServerDirectory>>>);

impl Directories {
    pub fn of(&self, server: ServerId) -> Option<Arc<ServerDirectory>> {
        lock(&self.0).get(&server).cloned()
    }

    pub fn replace(&self, directory: ServerDirectory) {
        lock(&self.0).insert(directory.id, Arc::new(directory));
    }

    /// Changes the directory of a server that is known.
    pub fn change(&self, server: ServerId, change: impl FnOnce(&mut ServerDirectory)) {
        if let Some(directory) = lock(&self.0).get_mut(&server) {
            change(Arc::make_mut(directory));
        }
    }

    pub fn forget(&self, server: ServerId) {
        lock(&self.0).remove(&server);
    }
}

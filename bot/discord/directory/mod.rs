//! A cache of each server's roles and channels from the gateway, and the permission checks that use it.

mod roles;
mod server;
mod servers;
#[cfg(test)]
mod tests;
mod visibility;

pub use self::roles::Giver;
pub use self::server::ServerDirectory;
pub use self::servers::Directories;

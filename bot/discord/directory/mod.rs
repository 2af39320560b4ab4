//! Each server's roles and channels, as the gateway tells them, and what follows from them.

mod roles;
mod server;
mod servers;
mod sight;
#[cfg(test)]
mod tests;

pub use self::roles::Giver;
pub use self::server::ServerDirectory;
pub use self::servers::Directories;

//! Each server's roles and channels, as the gateway tells them, and what follows from them.

mod roles;
mod server;
mod servers;
#[cfg(test)]
mod tests;
mod visibility;

pub use self::roles::Giver;
pub use self::server::ServerDirectory;
pub use self::servers::Directories;

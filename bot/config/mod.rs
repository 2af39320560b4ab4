//! Settings: from flags, else the environment, else a `.env` in the working folder.

mod checked;
mod env_file;
mod flags;
mod given;
mod sources;
#[cfg(test)]
mod tests;
mod token;
mod values;

pub use checked::Settings;
pub use env_file::save_token;
pub use flags::Flags;
pub use sources::{DEFAULT_LOG, Sources};
pub use token::Token;

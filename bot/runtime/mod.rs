//! The services that run beside requests: the play clock, the thinking threads and the supervisor of background tasks.

pub mod options;
pub mod play_clock;
pub mod supervisor;
pub mod thinking_pool;

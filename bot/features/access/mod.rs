//! Who may play where and with whom: the checks, and the blocks and sanctions behind them.

pub mod blocking;
pub mod checks;
pub mod queries;
pub mod view;

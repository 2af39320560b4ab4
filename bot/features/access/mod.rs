//! Access control: the checks on who may play where and with whom, and the blocks and sanctions behind them.

pub mod blocking;
pub mod checks;
pub mod queries;
pub mod view;

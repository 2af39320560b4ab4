//! The computer players through their public interface. Budgets are in nodes, so no result depends on the clock.

mod arena;
mod calibration;
mod dead_ends;
mod duel;
mod endgame;
mod fair_play;
mod matched;
mod puzzle;
mod race;
mod review;
mod solver;
mod support;

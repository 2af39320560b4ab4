//! The computer players through their public interface. Budgets are in nodes, so no result depends on the clock.

mod adjudication;
mod arena;
mod duel;
mod duel_explanations;
mod endgame;
mod endgame_check;
mod explanations;
mod fair_play;
mod matched;
mod puzzle;
mod puzzle_check;
mod race;
mod race_explanations;
mod review;
mod solver;
mod sparring;
mod support;

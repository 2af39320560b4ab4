//! Counts the duel records of four entries, and compares the count with that of an independent program.
//!
//! `cargo run --release -p menagerie-rules --example count_duels` walks 11 million positions.

#[path = "../tests/rules/counting.rs"]
mod counting;

use menagerie_rules::beast::{Duel, Options};
use menagerie_rules::{Game, SetupError};

fn main() -> Result<(), SetupError> {
    let count = counting::records(&Duel::new(Options::default(), 2)?, 4);
    println!("{count} records of four entries");
    assert_eq!(count, 1_910_651_904);
    Ok(())
}

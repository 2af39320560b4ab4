//! Counts move trees, for the tests and for the example `count_duels`.

use menagerie_rules::Game;

/// The number of distinct records that go on from `game` for this many entries.
pub fn records<G: Game>(game: &G, entries: u32) -> u64 {
    let count = |&mv| {
        let chances = game.chances(mv);
        if entries == 1 {
            return chances.len().max(1) as u64;
        }
        let after = |luck| {
            let mut game = game.clone();
            game.advance(mv, luck).unwrap();
            records(&game, entries - 1)
        };
        if chances.is_empty() { after(None) } else { chances.iter().map(|&(luck, _)| after(Some(luck))).sum() }
    };
    game.legal().iter().map(count).sum()
}

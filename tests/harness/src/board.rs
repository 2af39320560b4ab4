//! Reading a board as a member would, with no help from the database.

use menagerie_standin::{Button, Message};

const LADDER: [&str; 8] = ["🐘", "🦁", "🐯", "🐆", "🐺", "🐶", "🐱", "🐭"];

/// The styles of Blue's and Red's buttons.
const PRIMARY: u64 = 1;
const DANGER: u64 = 4;

/// What a table's message shows.
pub trait Board {
    /// The table that its controls are for.
    fn table(&self) -> Option<i64>;

    /// How many entries the game had when it was drawn.
    fn number(&self) -> Option<usize>;

    /// The member whose turn it is.
    fn mover(&self) -> Option<u64>;

    /// Whether it shows a result.
    fn is_final(&self) -> bool;

    /// `hare` or `beast`.
    fn kind(&self) -> &'static str;

    /// The moves that it offers, in a record's notation. A duel's are right under the usual rules.
    fn moves(&self) -> Vec<String>;

    /// The id that a button for this move has.
    fn id_for(&self, mv: &str) -> String;
}

impl Board for Message {
    fn table(&self) -> Option<i64> {
        // The ping for a queued move that was not played has a button too, but is no board.
        let first = self.buttons().next().filter(|button| !button.custom_id.starts_with("queue-show:"))?;
        first.custom_id.split(':').nth(1)?.parse().ok().filter(|&id| id != 0)
    }

    fn number(&self) -> Option<usize> {
        self.buttons().next()?.custom_id.split(':').nth(2)?.parse().ok()
    }

    fn mover(&self) -> Option<u64> {
        status(self)?.split_once("<@")?.1.split_once('>')?.0.parse().ok()
    }

    fn is_final(&self) -> bool {
        self.buttons().any(|button| button.custom_id.starts_with("record:")) && !self.private
    }

    fn kind(&self) -> &'static str {
        let has_grid = self.buttons().take(16).filter(|button| button.label.is_empty()).count() == 16;
        if has_grid || ["Beast chess", "兽棋", "獸棋"].iter().any(|name| self.content.contains(name)) {
            "beast"
        } else {
            "hare"
        }
    }

    fn moves(&self) -> Vec<String> {
        let listed = self.menus().flat_map(|menu| &menu.options).map(|option| option.value.as_str());
        let direct = listed.chain(self.buttons().filter_map(argument)).filter(|mv| !mv.starts_with('@'));
        direct.map(str::to_owned).chain(steps(self)).collect()
    }

    fn id_for(&self, mv: &str) -> String {
        let (table, number) = self.table().zip(self.number()).unwrap_or_else(|| panic!("no board:\n{self}"));
        format!("play:{table}:{number}:{mv}")
    }
}

fn status(board: &Message) -> Option<&str> {
    board.content.lines().find(|line| line.starts_with("**Your turn,**"))
}

/// What one of the game's own buttons stands for.
pub(crate) fn argument(button: &Button) -> Option<&str> {
    button.custom_id.strip_prefix("play:")?.splitn(3, ':').nth(2)
}

/// The steps and captures of a duel's mover, from the faces of its 16 buttons.
fn steps(board: &Message) -> Vec<String> {
    let Some(status) = status(board).filter(|_| board.kind() == "beast") else { return Vec::new() };
    let own = if status.contains('🔴') || status.contains(":red_side") { DANGER } else { PRIMARY };
    let grid: Vec<&Button> = board.buttons().take(16).collect();
    // With an animal selected, its steps are buttons of their own, whose faces hide what stands there.
    if grid.iter().any(|button| ["⚪", "⚔️", "💥"].contains(&button.emoji.as_str())) {
        return Vec::new();
    }
    let rank = |square: usize| LADDER.iter().position(|&animal| animal == grid[square].emoji);
    let name = |square: usize| format!("{}{}", ['a', 'b', 'c', 'd'][square % 4], square / 4 + 1);
    let touches = |from: usize, to: usize| (from % 4).abs_diff(to % 4) + (from / 4).abs_diff(to / 4) == 1;
    let can_enter = |from: usize, to: usize| match rank(from).zip(rank(to)) {
        None => grid[to].emoji != "🌿",
        Some(_) if grid[to].style == own => false,
        Some((0, 7)) => false,
        Some((7, 0)) => true,
        Some((hunter, prey)) => hunter <= prey,
    };
    (0..grid.len())
        .filter(|&from| grid[from].style == own)
        .flat_map(|from| (0..grid.len()).map(move |to| (from, to)))
        .filter(|&(from, to)| touches(from, to) && can_enter(from, to))
        .map(|(from, to)| format!("{}-{}", name(from), name(to)))
        .collect()
}

//! Every tile, with its name and its stock emoji.

use std::sync::LazyLock;

use menagerie_rules::beast::{Order, Rank, Side};
use menagerie_rules::hare::{self, Runner};
use menagerie_rules::{MOST_PLAYERS, Seat};
use strum::{IntoStaticStr, VariantArray};

/// One square of a board, or one piece on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BoardTile {
    /// A free square of the track.
    Ground { ground: Ground, mark: GroundMark },
    /// The digit over a column of the track.
    TrackColumn(u8),
    /// A seat's colour and shape, with a letter where players have two runners.
    Runner { seat: Seat, runner: Option<Runner>, mark: Mark },
    /// A face-down animal.
    Covered,
    /// An empty square of the duel. `left` marks where the last move came from.
    Empty { left: bool },
    /// The square on which two animals have just been traded.
    Traded,
    /// A face-up animal. `moved` marks the one that has just been turned up or moved.
    Animal { side: Side, rank: Rank, species: Species, moved: bool },
    /// A side's colour and shape alone.
    Side(Side),
    /// The letter over a column of the duel, from 0.
    Column(u8),
    /// The number beside a row of the duel, from 0.
    Row(u8),
    /// The blank between the letters and the numbers.
    Corner,
}

/// What is printed on a square of the track.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Ground {
    Start,
    Finish,
    Hare,
    Carrot,
    Lettuce,
    Tortoise,
    Flag,
    Two,
    Three,
    Four,
}

/// Why a free square of the track stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum GroundMark {
    None,
    /// The last move began on this square.
    Left,
    /// The mover can go to this square.
    Reachable,
}

/// Why a runner stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Mark {
    None,
    /// The runner has moved since the mover's last turn.
    Moved,
    /// The runner belongs to the player whose turn it is.
    ToMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Species {
    Elephant,
    Lion,
    Tiger,
    Leopard,
    Wolf,
    Dog,
    Cat,
    Rat,
}

/// Each seat's colour in a word, and as stock emoji: a circle for runner a, and a square for b.
const SEATS: [(&str, [&str; 2]); MOST_PLAYERS] = [
    ("red", ["🔴", "🟥"]),
    ("blue", ["🔵", "🟦"]),
    ("yellow", ["🟡", "🟨"]),
    ("green", ["🟢", "🟩"]),
    ("purple", ["🟣", "🟪"]),
    ("white", ["⚪", "⬜"]),
];

/// The mark that begins the label of a menu entry whose square pays carrots, or is the finish.
pub const PAYS_MARK: &str = "⭐";

const KEYCAPS: [&str; 10] = ["0️⃣", "1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣"];

/// Every tile, sorted so that a tile's index can be found by binary search.
static ALL: LazyLock<Vec<BoardTile>> = LazyLock::new(|| {
    let mut all = vec![BoardTile::Covered, BoardTile::Traded, BoardTile::Corner];
    for marked in [false, true] {
        all.push(BoardTile::Empty { left: marked });
        for (side, order) in
            Side::BOTH.into_iter().flat_map(|side| [(side, Order::TigerFirst), (side, Order::LeopardFirst)])
        {
            let animal = |rank| BoardTile::Animal { side, rank, species: Species::of(rank, order), moved: marked };
            all.extend(Rank::all().map(animal));
        }
    }
    for &mark in GroundMark::VARIANTS {
        all.extend(Ground::VARIANTS.iter().map(|&ground| BoardTile::Ground { ground, mark }));
    }
    all.extend((0..10).map(BoardTile::TrackColumn));
    for seat in Seat::all(MOST_PLAYERS) {
        for runner in [None, Some(Runner::A), Some(Runner::B)] {
            all.extend(Mark::VARIANTS.iter().map(|&mark| BoardTile::Runner { seat, runner, mark }));
        }
    }
    all.extend(Side::BOTH.map(BoardTile::Side));
    all.extend((0..4).flat_map(|line| [BoardTile::Column(line), BoardTile::Row(line)]));
    all.sort_unstable();
    all.dedup();
    all
});

impl BoardTile {
    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// Returns the tile's index in [`Self::all`], or `None` for a tile that no board has, such as a seventh seat.
    pub fn index(self) -> Option<usize> {
        match self {
            // A track has 65 of these, so they skip the search. They sort before every other tile.
            Self::Ground { ground, mark } => Some(ground as usize * GroundMark::VARIANTS.len() + mark as usize),
            _ => ALL.binary_search(&self).ok(),
        }
    }

    /// Returns the one stock emoji that stands for the tile on a button or in a menu, in either look.
    ///
    /// Controls never carry the bot's own emoji: they are too fine at that size, and Discord is known to refuse some
    /// messages over them.
    pub fn icon(self) -> &'static str {
        let nth = |icons: [&'static str; 4], line: u8| icons[usize::from(line) % icons.len()];
        match self {
            Self::Ground { ground, .. } => ground.icon(),
            Self::TrackColumn(column) => KEYCAPS[usize::from(column) % KEYCAPS.len()],
            Self::Runner { seat, runner, .. } => {
                SEATS[seat.index() % MOST_PLAYERS].1[usize::from(runner == Some(Runner::B))]
            }
            Self::Covered => "🌿",
            Self::Empty { left: false } | Self::Corner => "▫️",
            Self::Empty { left: true } => "🔸",
            Self::Traded => "💥",
            Self::Animal { species, .. } => species.icon(),
            Self::Side(Side::Red) => "🔴",
            Self::Side(Side::Blue) => "🟦",
            Self::Column(line) => nth(["🇦", "🇧", "🇨", "🇩"], line),
            Self::Row(line) => nth(["1️⃣", "2️⃣", "3️⃣", "4️⃣"], line),
        }
    }

    /// Returns the stock emoji that stand for the tile in text. An animal has two: its side's icon and its own.
    pub fn stock(self) -> impl Iterator<Item = &'static str> {
        let side = if let Self::Animal { side, .. } = self { Some(Self::Side(side).icon()) } else { None };
        side.into_iter().chain([self.icon()])
    }

    /// Returns the name of the tile's emoji, which a screen reader says. It is short because one track holds 75 names.
    pub(super) fn name(self) -> String {
        let colour = |side| if side == Side::Red { "red" } else { "blue" };
        let when = |marked: bool, word| if marked { word } else { "" };
        match self {
            Self::Ground { ground, mark } => {
                let mark =
                    [when(mark == GroundMark::Left, "_left"), when(mark == GroundMark::Reachable, "_go")].concat();
                format!("{}{mark}", <&str>::from(ground))
            }
            Self::TrackColumn(column) => format!("col{column}"),
            Self::Runner { seat, runner, mark } => {
                let letter = runner.map(|runner| format!("_{runner}")).unwrap_or_default();
                let mark = [when(mark == Mark::Moved, "_moved"), when(mark == Mark::ToMove, "_next")].concat();
                format!("{}{letter}{mark}", SEATS[seat.index() % MOST_PLAYERS].0)
            }
            Self::Covered => "hidden".into(),
            Self::Empty { left } => format!("empty{}", when(left, "_left")),
            Self::Traded => "traded".into(),
            Self::Animal { side, rank, species, moved } => {
                format!("{}_{}_{}{}", colour(side), species.name(), rank.number(), when(moved, "_moved"))
            }
            Self::Side(side) => format!("{}_side", colour(side)),
            Self::Column(line) => format!("column_{}", char::from(b'a' + line % 4)),
            Self::Row(line) => format!("row_{}", line % 4 + 1),
            Self::Corner => "board".into(),
        }
    }
}

impl From<hare::Tile> for Ground {
    fn from(tile: hare::Tile) -> Self {
        match tile {
            hare::Tile::Start => Self::Start,
            hare::Tile::Finish => Self::Finish,
            hare::Tile::Hare => Self::Hare,
            hare::Tile::Carrot => Self::Carrot,
            hare::Tile::Lettuce => Self::Lettuce,
            hare::Tile::Tortoise => Self::Tortoise,
            hare::Tile::Flag => Self::Flag,
            hare::Tile::Number(2) => Self::Two,
            hare::Tile::Number(3) => Self::Three,
            hare::Tile::Number(_) => Self::Four,
        }
    }
}

impl Ground {
    pub fn icon(self) -> &'static str {
        ["🚦", "🏁", "🐇", "🥕", "🥬", "🐢", "🚩", "2️⃣", "3️⃣", "4️⃣"][self as usize]
    }
}

impl Species {
    /// Returns the species that has `rank` under `order`.
    pub fn of(rank: Rank, order: Order) -> Self {
        match (order, rank.number()) {
            (Order::LeopardFirst, 3) => Self::Leopard,
            (Order::LeopardFirst, 4) => Self::Tiger,
            (_, number) => Self::VARIANTS[usize::from(number) - 1],
        }
    }

    /// Returns the species' English name in lower case, as used in message keys.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn icon(self) -> &'static str {
        ["🐘", "🦁", "🐯", "🐆", "🐺", "🐶", "🐱", "🐭"][self as usize]
    }
}

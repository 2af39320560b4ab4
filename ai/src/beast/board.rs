//! The search's bitboard form of a duel. It is small enough to copy at each move, and does not check legality.

use std::array::from_fn;

use arrayvec::ArrayVec;
use menagerie_rules::Game;
use menagerie_rules::beast::{Animal, CHASE_LIMIT, Cell, Chase, Clash, Duel, Move, Options, QUIET_LIMIT, Rank, Square};

use crate::brain::mix;

/// Iterates over the indices of the set bits, from the lowest.
pub(super) fn bits(set: impl Into<u16>) -> impl Iterator<Item = usize> + Clone {
    let mut set = set.into();
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// The squares one step from any of `squares`.
#[inline]
pub(super) const fn spread(squares: u16, diagonal: bool) -> u16 {
    let across = squares << 1 & 0xeeee | squares >> 1 & 0x7777;
    let rows = if diagonal { squares | across } else { squares };
    across | rows << 4 | rows >> 4
}

/// The number of ranks in a set. It uses a table because baseline x86-64 has no popcount instruction.
#[inline]
pub(super) fn count(ranks: u8) -> usize {
    const COUNTS: [u8; 256] = {
        let (mut counts, mut ranks) = ([0; 256], 0);
        while ranks < 256 {
            counts[ranks] = ranks.count_ones() as u8;
            ranks += 1;
        }
        counts
    };
    COUNTS[usize::from(ranks)].into()
}

/// The mask that mirrors the board, by exclusive-or with each square, so that `square` lies in the top left quarter.
#[inline]
pub(super) const fn mirror(square: usize) -> usize {
    (square >> 1 & 1) * 3 + (square >> 3 & 1) * 12
}

/// The board's symmetries. `SYMMETRY[own][other]` is where `other` lands when the board is mirrored or transposed to
/// bring `own` to a1, b1 or b2.
pub(super) static SYMMETRY: [[u8; 16]; 16] = {
    let (mut turned, mut pair) = ([[0; 16]; 16], 0);
    while pair < 256 {
        let (own, other) = (pair / 16, pair % 16);
        let (mirrored, is_a2) = (other ^ mirror(own), own ^ mirror(own) == 4);
        turned[own][other] = (if is_a2 { mirrored % 4 * 4 + mirrored / 4 } else { mirrored }) as u8;
        pair += 1;
    }
    turned
};

/// How one animal relates to another.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Relation {
    Predator,
    Prey,
    Twin,
    BiggerFriend,
    /// The other animal is a smaller friend, or an enemy that can neither eat this animal nor be eaten by it.
    Bystander,
}

impl Relation {
    pub const COUNT: usize = 5;
}

/// A duel's options as lookup tables. Ranks count from 0, and a set of ranks has a bit for each.
#[derive(Clone, Copy)]
pub(super) struct RuleTables {
    pub prey: [u8; 8],
    pub predators: [u8; 8],
    /// The relations, indexed by an animal and then by the other animal.
    pub relations: [[Relation; 16]; 16],
    pub diagonal: bool,
    pub bigger_wins_chase: bool,
}

impl RuleTables {
    pub fn new(options: Options) -> Self {
        let (mut prey, mut predators) = ([0; 8], [0; 8]);
        for (i, attacker) in Rank::all().enumerate() {
            for (j, _) in Rank::all().enumerate().filter(|&(_, it)| options.clash(attacker, it) == Some(Clash::Eat)) {
                prey[i] |= 1 << j;
                predators[j] |= 1 << i;
            }
        }
        let relation = |animal: usize, other: usize| match animal / 8 == other / 8 {
            true if other < animal => Relation::BiggerFriend,
            false if animal == other ^ 8 => Relation::Twin,
            false if prey[animal % 8] >> (other % 8) & 1 != 0 => Relation::Prey,
            false if prey[other % 8] >> (animal % 8) & 1 != 0 => Relation::Predator,
            _ => Relation::Bystander,
        };
        let relations = from_fn(|animal| from_fn(|other| relation(animal, other)));
        Self {
            prey,
            predators,
            relations,
            diagonal: options.diagonal,
            bigger_wins_chase: options.chase == Chase::Bigger,
        }
    }

    /// Whether one animal could eat the other or trade with it.
    pub fn may_attack(&self, attacker: usize, defender: usize) -> bool {
        matches!(self.relations[attacker][defender], Relation::Prey | Relation::Twin)
    }

    /// Whether the attacker's rank eats the defender's rank. The animals' sides are ignored.
    #[inline]
    pub fn eats(&self, attacker: usize, defender: usize) -> bool {
        self.prey[attacker % 8] >> (defender % 8) & 1 != 0
    }
}

/// A move from one square to another, or a flip if the two are the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Ply(u8);

pub(super) type Plies = ArrayVec<Ply, 58>;

impl Ply {
    pub fn new(from: usize, to: usize) -> Self {
        Self((from << 4 | to) as u8)
    }

    pub fn from(self) -> usize {
        usize::from(self.0 >> 4)
    }

    pub fn to(self) -> usize {
        usize::from(self.0 & 15)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn is_flip(self) -> bool {
        self.from() == self.to()
    }

    pub fn of(mv: Move) -> Self {
        match mv {
            Move::Flip(square) => Self::new(square.index(), square.index()),
            Move::Step(from, to) => Self::new(from.index(), to.index()),
        }
    }

    pub fn to_move(self) -> Option<Move> {
        let (from, to) = (Square::new(self.from())?, Square::new(self.to())?);
        Some(if self.is_flip() { Move::Flip(from) } else { Move::Step(from, to) })
    }
}

/// A position. Animals are numbered as by [`Animal::index`], and the sides are 0 for Red and 1 for Blue.
#[derive(Clone, Copy, Default)]
pub(super) struct Board {
    /// Each animal's square, in four bits. An animal that is not face up has 0.
    pub places: u64,
    /// The animal on each square that holds a face-up one.
    animals: [u8; 16],
    /// The squares of each side's face-up animals.
    pub up: [u16; 2],
    /// The face-down squares.
    pub down: u16,
    /// The face-up animals.
    pub shown: u16,
    /// The face-down animals.
    pub hidden: u16,
    /// The number of turns since the last flip, capture or trade.
    pub quiet: u8,
    mover: u8,
    /// Whether nothing has been flipped yet, so that the next flip decides who plays which side.
    colourless: bool,
}

impl Board {
    pub fn new(duel: &Duel) -> Self {
        let side = duel.to_move().and_then(|seat| duel.side(seat));
        let mut board = Self {
            hidden: duel.hidden().fold(0, |set, animal| set | 1 << animal.index()),
            quiet: duel.quiet_turns(),
            mover: side.map_or(0, |side| side as u8),
            colourless: side.is_none(),
            ..Self::default()
        };
        for square in Square::all() {
            match duel.cell(square) {
                Cell::Empty => {}
                Cell::Down => board.down |= 1 << square.index(),
                Cell::Up(animal) => board.put(animal.index(), square.index()),
            }
        }
        board
    }

    #[inline]
    pub fn mover(&self) -> usize {
        usize::from(self.mover & 1)
    }

    #[inline]
    pub fn animal(&self, square: usize) -> usize {
        usize::from(self.animals[square % 16] % 16)
    }

    #[inline]
    pub fn square(&self, animal: usize) -> usize {
        (self.places >> (4 * animal) & 15) as usize
    }

    #[inline]
    pub fn alive(&self) -> u16 {
        self.shown | self.hidden
    }

    #[inline]
    pub fn empty(&self) -> u16 {
        !(self.up[0] | self.up[1] | self.down)
    }

    #[inline]
    pub fn is_attack(&self, ply: Ply) -> bool {
        (self.up[0] | self.up[1]) >> ply.to() & 1 != 0
    }

    pub fn key(&self) -> u64 {
        let rest = u64::from(self.shown) << 33 | u64::from(self.hidden) << 17 | u64::from(self.down) << 1;
        mix(self.places ^ mix(rest | u64::from(self.mover)))
    }

    pub fn is_chase(&self) -> bool {
        self.down == 0 && self.up[0].is_power_of_two() && self.up[1].is_power_of_two()
    }

    pub fn quiet_limit(&self) -> u8 {
        if self.is_chase() { CHASE_LIMIT } else { QUIET_LIMIT }
    }

    /// The mover's result (1, 0 or -1), if a side has no animals left.
    #[inline]
    pub fn wiped_out(&self) -> Option<i32> {
        let alive = self.alive().to_le_bytes().map(|ranks| i32::from(ranks != 0));
        (alive != [1, 1]).then(|| alive[self.mover()] - alive[1 - self.mover()])
    }

    /// The mover's result (1, 0 or -1) if the duel ended now, by repetition or by the quiet limit.
    pub fn stalled(&self, rules: &RuleTables) -> i32 {
        if !(rules.bigger_wins_chase && self.is_chase()) {
            return 0;
        }
        let [own, enemy] = [self.mover(), 1 - self.mover()].map(|side| self.animal(self.up[side].ilog2() as usize));
        i32::from(rules.eats(own, enemy)) - i32::from(rules.eats(enemy, own))
    }

    #[inline]
    pub fn attacks(&self, rules: &RuleTables, plies: &mut Plies) {
        let enemies = self.up[1 - self.mover()];
        for from in bits(self.up[self.mover()] & spread(enemies, rules.diagonal)) {
            let rank = self.animal(from) % 8;
            let targets = rules.prey[rank] | 1 << rank;
            for to in bits(spread(1 << from, rules.diagonal) & enemies) {
                if targets >> (self.animal(to) % 8) & 1 != 0 {
                    plies.push(Ply::new(from, to));
                }
            }
        }
    }

    /// Lists every attack, and then every step to an empty square.
    #[inline]
    pub fn steps(&self, rules: &RuleTables) -> Plies {
        let mut plies = Plies::new();
        self.attacks(rules, &mut plies);
        for from in bits(self.up[self.mover()]) {
            for to in bits(spread(1 << from, rules.diagonal) & self.empty()) {
                plies.push(Ply::new(from, to));
            }
        }
        plies
    }

    pub fn flips(&self) -> impl Iterator<Item = Ply> + use<> {
        bits(self.down).map(|square| Ply::new(square, square))
    }

    #[inline]
    pub fn step(mut self, ply: Ply) -> Self {
        let (animal, attack) = (self.animal(ply.from()), self.is_attack(ply));
        let trade = attack && self.animal(ply.to()) == animal ^ 8;
        self.lift(ply.from());
        if attack {
            self.lift(ply.to());
        }
        if !trade {
            self.put(animal, ply.to());
        }
        self.quiet = if attack { 0 } else { self.quiet + 1 };
        self.hand_over()
    }

    #[inline]
    pub fn flip(mut self, square: usize, animal: usize) -> Self {
        self.down &= !(1 << square);
        self.hidden &= !(1 << animal);
        self.put(animal, square);
        if std::mem::take(&mut self.colourless) {
            self.mover = animal as u8 / 8;
        }
        self.quiet = 0;
        self.hand_over()
    }

    #[inline]
    pub fn pass(mut self) -> Self {
        // While an animal is face down, a pass represents a flip, so it resets the quiet counter.
        self.quiet = if self.down == 0 { self.quiet + 1 } else { 0 };
        self.hand_over()
    }

    #[inline]
    fn hand_over(mut self) -> Self {
        self.mover ^= 1;
        self
    }

    #[inline]
    fn put(&mut self, animal: usize, square: usize) {
        self.places |= (square as u64) << (4 * animal);
        self.animals[square % 16] = animal as u8;
        self.up[animal / 8 % 2] |= 1 << square;
        self.shown |= 1 << animal;
    }

    #[inline]
    fn lift(&mut self, square: usize) {
        let animal = self.animal(square);
        self.places &= !(15 << (4 * animal));
        self.up[animal / 8] &= !(1 << square);
        self.shown &= !(1 << animal);
    }
}

/// The face-down animals that a player has been shown.
#[derive(Clone, Copy, Default)]
pub(super) struct Scouted {
    /// For each scouted square, the bit of the animal on it. Other squares have 0.
    on: [u16; 16],
    animals: u16,
}

impl Scouted {
    /// Keeps the secrets that are still true of `board`.
    pub fn new(board: &Board, secrets: &[(Square, Animal)]) -> Self {
        let mut scouted = Self::default();
        for (square, animal) in secrets.iter().map(|(square, animal)| (square.index(), 1 << animal.index())) {
            if board.down >> square & 1 != 0 && scouted.on[square] == 0 && board.hidden & !scouted.animals & animal != 0
            {
                scouted.on[square] = animal;
                scouted.animals |= animal;
            }
        }
        scouted
    }

    /// The animals, out of the set `hidden`, that a flip of `square` could show.
    #[inline]
    pub fn could_be(&self, hidden: u16, square: usize) -> u16 {
        if self.on[square] != 0 { self.on[square] } else { hidden & !self.animals }
    }
}

//! The race's network. It adds what the table of turns leaves out: how the players affect one another.
//!
//! A small network looks at the race from each seat, and corrects that seat's log-odds of winning.

use menagerie_rules::hare::{Duty, Race, Square, cost};
use menagerie_rules::{Game, MOST_PLAYERS, Seat};

use crate::network::{Features, Network, ONE, dot, feature_groups, read, units};

// In a size that begins with `2 *`, that factor tells the leading runner from the rear one. A lone runner is the rear
// one.
feature_groups! { FEATURES = 0;
    /// The number of players, and whether the preset is free of luck.
    SETTING: 5 * 2,
    /// The number of players who move before this one.
    WAIT: MOST_PLAYERS,
    DUTY: 4,
    /// The carrots in hand, in fives.
    CARROTS: 48,
    /// The carrots beyond the price of finishing with one move for each runner, in tens.
    SURPLUS: 24,
    /// The lettuces in hand, and the rear runner's square in eights.
    LETTUCES: 6 * 9,
    /// The table's turns to the finish, in halves.
    TURNS: 64,
    /// The table's lead over the best rival, in quarters of a turn.
    LEAD: 41,
    SQUARE: 2 * 65,
    RANK: 2 * 12,
    /// A runner on a number square, by the rank that the square pays minus the runner's rank.
    PAYS: 2 * 7,
    /// Whether the tortoise behind is taken, by how far back it is.
    TORTOISE: 2 * 2 * 4,
    /// The square of each rival runner.
    RIVAL: 65,
    /// How far each rival runner is ahead of or behind each of the player's runners.
    GAP: 2 * 25,
    /// The best rival's carrots in tens, lettuces, and duty.
    RIVAL_CARROTS: 20,
    RIVAL_LETTUCES: 6,
    RIVAL_DUTY: 4,
}

/// The rows of weights: one for each feature, and one for the output.
const ROWS: usize = FEATURES + 1;

/// The networks for the standard rules and for the classic rules. Each has one for two players and one for more.
static NETWORKS: [[Network<ROWS>; 2]; 2] = [
    [read(include_bytes!("../../networks/standard-2.bin")), read(include_bytes!("../../networks/standard-more.bin"))],
    [read(include_bytes!("../../networks/classic-2.bin")), read(include_bytes!("../../networks/classic-more.bin"))],
];

/// The features of a `seat` that is playing. `arrivals` has the round in which each seat can expect to be home.
#[inline]
pub(super) fn describe(race: &Race, arrivals: &[f32; MOST_PLAYERS], seat: Seat) -> Features {
    let mut features = Features::new();
    let mut has = |feature: usize| features.push(feature as u16);
    let number = |square: &Square| usize::from(square.number());
    let duty = |seat| match race.player(seat).duty() {
        None => 0,
        Some(Duty::Miss) => 1,
        Some(Duty::Eat(_)) => 2,
        Some(Duty::Leave(_)) => 3,
    };
    let (player, players, arrival) = (race.player(seat), race.players(), arrivals[seat.index()]);
    let [a, b] = [0, 1].map(|runner| player.squares().get(runner).copied().unwrap_or(Square::FINISH));
    let (runners, carrots) = ([a.max(b), a.min(b)], player.carrots() as usize);
    let to_finish: u32 = runners.iter().map(|square| cost(Square::FINISH.number() - square.number())).sum();

    has(SETTING + 2 * (players - 2) + usize::from(race.rules().is_strategic()));
    has(WAIT + (seat.index() + players - race.to_move().unwrap_or(seat).index()) % players);
    has(DUTY + duty(seat));
    has(CARROTS + (carrots / 5).min(47));
    has(SURPLUS + ((carrots + 120).saturating_sub(to_finish as usize) / 10).min(23));
    has(LETTUCES + 9 * usize::from(player.lettuces().min(5)) + number(&runners[1]) / 8);
    has(TURNS + ((2.0 * (arrival - f32::from(race.round()))) as usize).min(63));
    for (which, square) in runners.iter().enumerate() {
        has(SQUARE + 65 * which + number(square));
        if *square == Square::FINISH {
            continue;
        }
        let rank = race.rank(*square);
        has(RANK + 12 * which + usize::from(rank - 1).min(11));
        if let Some(off) =
            [3, 2, 4, 1, 5, 0, 6].into_iter().find(|off| square.tile().pays((rank + off).saturating_sub(3)))
        {
            has(PAYS + 7 * which + usize::from(off));
        }
        if let Some(tortoise) = square.tortoise_behind() {
            let is_taken = usize::from(race.holder(tortoise).is_some());
            has(TORTOISE + (2 * which + is_taken) * 4 + ((number(square) - number(&tortoise) - 1) / 2).min(3));
        }
    }

    let rivals = Seat::all(players).filter(|&rival| rival != seat);
    for square in rivals.clone().flat_map(|rival| race.player(rival).squares()) {
        has(RIVAL + number(square));
        for (which, own) in runners.iter().enumerate().filter(|(_, own)| **own != Square::FINISH) {
            has(GAP + 25 * which + (number(square) + 12).saturating_sub(number(own)).min(24));
        }
    }
    if let Some(best) = rivals.min_by(|a, b| arrivals[a.index()].total_cmp(&arrivals[b.index()])) {
        has(LEAD + ((4.0 * (arrivals[best.index()] - arrival) + 20.5) as usize).min(40));
        has(RIVAL_CARROTS + (race.player(best).carrots() as usize / 10).min(19));
        has(RIVAL_LETTUCES + usize::from(race.player(best).lettuces().min(5)));
        has(RIVAL_DUTY + duty(best));
    }
    features
}

/// What to add to the log-odds of a `seat` that is playing.
pub(super) fn correction(race: &Race, arrivals: &[f32; MOST_PLAYERS], seat: Seat) -> f32 {
    let rows = &NETWORKS[usize::from(race.rules().is_classic())][usize::from(race.players() > 2)].0;
    dot(&units(rows, &describe(race, arrivals, seat)), &rows[FEATURES]) as f32 / (ONE * ONE)
}

//! The race's network. It adds what the table of turns leaves out: how the players affect one another.
//!
//! A small network looks at the race from each seat, and corrects that seat's log-odds of winning.

use menagerie_rules::hare::{Duty, Race, Square, cost};
use menagerie_rules::{Game, MOST_PLAYERS, Seat};

use crate::network::{Features, Network, ONE, dot, feature_groups, read, units};

// Each comment says what a group of features describes. Where a size begins with `2 *`, the leading runner and the rear
// runner have separate features. A player's only runner counts as the rear one.
feature_groups! { FEATURES = 0;
    /// The number of players, and whether the preset is free of luck.
    SETTING: 5 * 2,
    /// The number of players who move before this one.
    WAIT: MOST_PLAYERS,
    DUTY: 4,
    /// The carrots in hand, in steps of five.
    CARROTS: 48,
    /// The carrots beyond the price of finishing with one move for each runner, in steps of ten.
    SURPLUS: 24,
    /// The lettuces in hand, and the rear runner's square in steps of eight.
    LETTUCES: 6 * 9,
    /// The table's turns to the finish, in half turns.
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
    /// The leading rival's carrots, in steps of ten. The next two groups are that rival's lettuces and duty.
    RIVAL_CARROTS: 20,
    RIVAL_LETTUCES: 6,
    RIVAL_DUTY: 4,
}

/// The rows of weights: one for each feature, and one for the output.
const ROWS: usize = FEATURES + 1;

/// The networks for two players. Each serves a preset with luck and its strategic form.
static STANDARD_2: Network<ROWS> = read(include_bytes!("../../networks/standard-2.bin"));
static CLASSIC_2: Network<ROWS> = read(include_bytes!("../../networks/classic-2.bin"));

/// The networks for three to six players. Only `classic-strategic` plays differently enough to need its own.
static STANDARD_MORE: Network<ROWS> = read(include_bytes!("../../networks/standard-more.bin"));
static CLASSIC_MORE: Network<ROWS> = read(include_bytes!("../../networks/classic-more.bin"));
static CLASSIC_STRATEGIC_MORE: Network<ROWS> = read(include_bytes!("../../networks/classic-strategic-more.bin"));

fn network_for(race: &Race) -> &'static Network<ROWS> {
    let preset = race.rules();
    match (race.players(), preset.is_classic(), preset.is_strategic()) {
        (2, false, _) => &STANDARD_2,
        (2, true, _) => &CLASSIC_2,
        (_, false, _) => &STANDARD_MORE,
        (_, true, false) => &CLASSIC_MORE,
        (_, true, true) => &CLASSIC_STRATEGIC_MORE,
    }
}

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

/// The network's correction to the log-odds that `seat` wins. The seat must still be playing.
pub(super) fn correction(race: &Race, arrivals: &[f32; MOST_PLAYERS], seat: Seat) -> f32 {
    let rows = &network_for(race).0;
    dot(&units(rows, &describe(race, arrivals, seat)), &rows[FEATURES]) as f32 / (ONE * ONE)
}

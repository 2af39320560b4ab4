//! Everything that the computer says about a move in a race is checked by playing the moves.

use menagerie_ai::Coach;
use menagerie_ai::hare::{Flaw, Merit, Threat};
use menagerie_rules::hare::{Carrots, Event, Luck, Move, Position, Preset, Race, Refusal, Square, Tile};
use menagerie_rules::{Game, Seat};

use crate::explanations::{Case, Checked, cases};
use crate::support::after;

fn events(race: &Race, mv: Move) -> Vec<Event> {
    race.clone().play(mv, race.draw_luck(mv, |_| 0)).unwrap()
}

/// The position as `mv` leaves it, with the same player to move and no luck or later turn played.
fn landing(race: &Race, mv: Move) -> Position {
    let mut position = race.position();
    let player = &mut position.players[race.to_move().unwrap().index()];
    match events(race, mv)[0] {
        Event::Ran { runner, to, cost, .. } => {
            player.runners[runner as usize] = to.number();
            player.carrots -= cost;
        }
        Event::WentBack { runner, to, gain, .. } => {
            player.runners[runner as usize] = to.number();
            player.carrots += gain;
        }
        Event::Took { .. } => player.carrots += 10,
        _ => player.carrots -= 10,
    }
    position
}

fn rank(position: &Position, square: u8) -> u8 {
    1 + position.players.iter().flat_map(|player| &player.runners).filter(|&&other| other > square).count() as u8
}

/// What the runners of `seat` would collect.
fn income(position: &Position, seat: Seat) -> Carrots {
    let paid = |&&square: &&u8| Square::new(square).unwrap().tile().pays(rank(position, square));
    let runners = position.players[seat.index()].runners.iter();
    runners.filter(paid).map(|&square| 10 * Carrots::from(rank(position, square))).sum()
}

/// What the rules say to bringing the mover's rear runner home, with this many carrots.
fn try_finishing(preset: Preset, mut position: Position, carrots: Carrots) -> Result<(), Refusal> {
    let seat = position.to_move.unwrap();
    position.players[seat.index()].carrots = carrots;
    position.players[seat.index()].lettuces = 0;
    let Ok(race) = Race::from_position(preset, &position) else { return Err(Refusal::Over) };
    let (runner, square) = race.player(seat).runners().min_by_key(|&(_, square)| square).unwrap();
    race.check(Move::Forward(runner, Square::FINISH.number() - square.number()))
}

/// Whether the rules keep the mover from finishing with this many carrots, although they pay for the way.
fn is_too_many(preset: Preset, position: Position, carrots: Carrots) -> bool {
    // A player who has no move at all cannot finish either.
    matches!(try_finishing(preset, position, carrots), Err(Refusal::TooManyCarrots { .. } | Refusal::Over))
}

fn wins(race: &Race, mv: Move) -> bool {
    race.chances(mv).is_empty()
        && after(race, mv, None).outcome().is_some_and(|outcome| outcome.places[race.to_move().unwrap().index()] == 1)
}

fn lets_win(race: &Race, mv: Move, rival: Seat) -> bool {
    race.chances(mv).is_empty() && {
        let next = after(race, mv, None);
        next.to_move() == Some(rival) && next.legal().into_iter().any(|reply| wins(&next, reply))
    }
}

fn price(race: &Race, mv: Move) -> Option<(u8, Carrots)> {
    let Event::Ran { from, to, cost, .. } = events(race, mv)[0] else { return None };
    Some((to.number() - from.number(), cost))
}

fn is_true_merit(race: &Race, mv: Move, merit: Merit) -> bool {
    let (seat, landing, to) = (race.to_move().unwrap(), landing(race, mv), race.destination(mv));
    let (before, now) = (race.player(seat).carrots(), landing.players[seat.index()].carrots);
    let landed_rank = to.map(|to| rank(&landing, to.number()));
    let paid = price(race, mv).map(|(_, cost)| cost);
    let luck = race.draw_luck(mv, |_| 0);
    match merit {
        Merit::Wins => wins(race, mv),
        Merit::BringsHome { runner } => to == Some(Square::FINISH) && mv.runner() == Some(runner),
        Merit::SetsUpFinish => try_finishing(race.rules(), landing.clone(), now + income(&landing, seat)).is_ok(),
        Merit::EatsLettuce { gain, left } => {
            to.map(Square::tile) == Some(Tile::Lettuce)
                && landed_rank == Some((gain / 10) as u8)
                && left + 1 == race.player(seat).lettuces()
        }
        Merit::Collects { rank, gain } => landed_rank == Some(rank) && income(&landing, seat) >= gain,
        Merit::KeepsCollecting { runner, gain } => mv.runner() != Some(runner) && income(&landing, seat) == gain,
        Merit::Rolls { cost, left } => matches!(luck, Some(Luck::Roll(_))) && (paid, now) == (Some(cost), left),
        Merit::DrawsCard { cost, left, rank } => {
            matches!(luck, Some(Luck::Card(_))) && (paid, now, landed_rank) == (Some(cost), left, Some(rank))
        }
        Merit::GoesBack { gain } => matches!(mv, Move::Back(_)) && now == before + gain,
        Merit::TakesCarrots { held } => mv == Move::Take && held == before,
        Merit::ShedsCarrots { held } => held == before && is_too_many(race.rules(), race.position(), held),
        Merit::KeepsPace { steps, cost, left } => price(race, mv) == Some((steps, cost)) && now == left,
    }
}

fn is_true_threat(race: &Race, mv: Move, threat: Threat) -> bool {
    match threat {
        Threat::Finish { rival } => {
            let is_threatened = race.legal().into_iter().any(|other| lets_win(race, other, rival));
            !race.rules().is_classic() && is_threatened && !lets_win(race, mv, rival)
        }
        Threat::Income { rival, loss } => {
            let (before, now) = (race.position(), landing(race, mv));
            before.players[rival.index()].runners.iter().any(|&square| {
                let pays = |position| Square::new(square).unwrap().tile().pays(rank(position, square));
                pays(&before) && !pays(&now) && loss == 10 * Carrots::from(rank(&before, square))
            })
        }
    }
}

/// Each of a line's moves, with its player and its events.
fn story(race: &Race, line: &[(Move, Option<Luck>)]) -> Vec<(Seat, Vec<Event>)> {
    let mut race = *race;
    line.iter().map(|&(mv, luck)| (race.to_move().unwrap(), race.play(mv, luck).unwrap())).collect()
}

/// What `collector` collects in a line before their next choice.
fn collected(race: &Race, line: &[(Move, Option<Luck>)], collector: Seat) -> Carrots {
    let moves =
        story(race, line).into_iter().enumerate().take_while(|(nth, (seat, _))| *nth == 0 || *seat != collector);
    let gain = |event| match event {
        Event::Collected { seat, gain, .. } if seat == collector => gain,
        _ => 0,
    };
    moves.flat_map(|(_, (_, events))| events).map(gain).sum()
}

fn is_true_flaw(Case { game, played, better }: &Case<Race>, flaw: Flaw) -> bool {
    let (seat, mv, better_move) = (game.to_move().unwrap(), played[0].0, better[0].0);
    let player = landing(game, mv).players[seat.index()].clone();
    let misses_turn = |mv| events(game, mv).contains(&Event::MustMiss { seat });
    match flaw {
        Flaw::MissesWin => wins(game, better_move),
        Flaw::AllowsWin { rival } => lets_win(game, mv, rival) && !lets_win(game, better_move, rival),
        Flaw::PassesLettuce { lettuces } => {
            let rear = *player.runners.iter().min().unwrap();
            lettuces == player.lettuces && Square::all().all(|it| it.number() < rear || it.tile() != Tile::Lettuce)
        }
        Flaw::TooManyCarrots { left } => left == player.carrots && is_too_many(game.rules(), landing(game, mv), left),
        Flaw::MissesTurn => misses_turn(mv) && !misses_turn(better_move),
        Flaw::RunsDry { left, turns } => {
            let own = story(game, played).into_iter().filter(|(mover, _)| *mover == seat).skip(1);
            let earning =
                own.take_while(|(_, events)| matches!(events[0], Event::Took { .. } | Event::WentBack { .. }));
            left == player.carrots && earning.count() == usize::from(turns)
        }
        Flaw::Retreats { steps, gain } => matches!(events(game, mv)[0],
            Event::WentBack { from, to, gain: earned, .. } if (from.number() - to.number(), earned) == (steps, gain)),
        Flaw::MissesIncome { gain } => [played, better].map(|line| collected(game, line, seat)) == [0, gain],
        Flaw::FeedsRival { rival, gain } => {
            [played, better].map(|line| collected(game, &line[..1], rival)) == [gain, 0]
        }
        Flaw::Overspends { cost, left } => price(game, mv).is_some_and(|it| it.1 == cost) && left == player.carrots,
        Flaw::TooSlow { steps, held } => {
            let length = |mv| price(game, mv).map_or(0, |(steps, _)| steps);
            held == game.player(seat).carrots() && steps == length(mv) && steps < length(better_move)
        }
    }
}

#[test]
fn every_reason_and_flaw_is_true_in_two_hundred_races() {
    let mut checked = Checked::default();
    for seed in 0..200 {
        let (preset, players) = (Preset::ALL[seed % 4], [2, 2, 3, 4, 6][seed / 4 % 5]);
        for case in cases(Race::new(preset, players).unwrap(), seed as u64) {
            let Case { game, played, better } = &case;
            for mv in [played[0].0, better[0].0] {
                let reason = game.reason(&(), mv);
                checked.check(reason.merit, |merit| is_true_merit(game, mv, merit), (mv, game));
                checked.check(reason.threat, |threat| is_true_threat(game, mv, threat), (mv, game));
            }
            checked.check(game.flaw(&(), played, better), |flaw| is_true_flaw(&case, flaw), (played, better, game));
        }
    }
    checked.assert_includes(
        "Wins BringsHome SetsUpFinish EatsLettuce Collects KeepsCollecting Rolls DrawsCard GoesBack TakesCarrots
         ShedsCarrots KeepsPace Income
         MissesWin AllowsWin PassesLettuce TooManyCarrots MissesTurn RunsDry Retreats MissesIncome FeedsRival
         Overspends TooSlow",
    );
}

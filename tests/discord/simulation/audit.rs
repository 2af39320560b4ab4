//! Works everything out again from the records, and compares it with what the bot keeps and shows.

use std::collections::HashMap;

use menagerie_harness::{Board, World};
use menagerie_rules::beast::Duel;
use menagerie_rules::hare::Race;
use menagerie_rules::{Game, Record};
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use super::busy_channel::BusyChannel;

/// The seat to move, and each seat's place.
type State = (Option<u8>, Vec<Option<u8>>);

fn replay<G: Game>(record: &Record) -> State {
    let game: G = record.replay().unwrap_or_else(|error| panic!("{error}: {record:?}"));
    let place = |seat: usize| Some(game.outcome()?.places[seat]);
    (game.to_move().map(|seat| seat.0), (0..game.players()).map(place).collect())
}

/// Returns how many games were begun, and how many finished.
pub(super) async fn games(world: &World, busy_channels: &[BusyChannel], shown: &HashMap<i64, usize>) -> (usize, usize) {
    let mut database = world.database().await;
    assert_eq!(database.rows::<(String,)>("PRAGMA integrity_check").await, [("ok".to_owned(),)]);
    let behind = "SELECT id FROM boards JOIN games USING (id) WHERE shown_version < version AND tournament IS NULL";
    assert_eq!(database.rows::<(i64,)>(behind).await, [], "boards are behind");

    let sql = "SELECT id, channel, open, to_move, board_message, undone FROM games JOIN boards USING (id)
        WHERE stage IN ('running', 'over') AND tournament IS NULL";
    let games = database.rows::<(i64, i64, bool, Option<u8>, Option<i64>, u32)>(sql).await;
    let help = world.ann.run("/help").await;
    for &(id, channel, open, to_move, message, undone) in &games {
        let busy_channel =
            busy_channels.iter().find(|busy_channel| busy_channel.channel.id() == channel as u64).unwrap();
        let mut anywhere = help.clone();
        (anywhere.channel, anywhere.private) = (busy_channel.channel.id(), false);
        let reply = busy_channel.members[id as usize % 6].tap_raw(&anywhere, &format!("record:{id}:0:")).await;
        let file = &reply.files.first().unwrap_or_else(|| panic!("no record of game {id}:\n{reply}")).bytes;
        let record = Record::from_json(str::from_utf8(file).unwrap()).unwrap();

        let places = database.rows(&format!("SELECT place FROM seats WHERE game = {id} ORDER BY seat")).await;
        let stored: State = (to_move, places.into_iter().map(|(place,)| place).collect());
        let replayed = if record.game == "hare" { replay::<Race>(&record) } else { replay::<Duel>(&record) };
        assert_eq!((stored, open), (replayed, to_move.is_some()), "game {id}");
        // The number on a board's buttons goes on growing when moves are taken back.
        let revision = record.moves.len() + undone as usize;
        assert!(shown.get(&id).is_none_or(|&shown| shown <= revision), "game {id} lost a move");
        if !open {
            world.verify(file);
        } else if let Some(board) = busy_channel.channel.message(message.unwrap_or_default() as u64) {
            assert_eq!(board.number(), Some(revision), "game {id} is shown as\n{board}");
        }
    }
    (games.len(), games.iter().filter(|game| !game.2).count())
}

/// Returns how many games were rated.
pub async fn ratings(world: &World) -> usize {
    let mut database = world.database().await;
    let left_out = "SELECT id FROM games g WHERE stage = 'over' AND rated AND NOT void
        AND NOT EXISTS (SELECT 1 FROM seats WHERE game = g.id AND member IS NULL)
        AND (SELECT count(DISTINCT seat) FROM moves WHERE game = g.id) >= 2
        AND EXISTS (SELECT 1 FROM seats s WHERE game = g.id AND place > 1
                    AND seat IN (SELECT seat FROM moves WHERE game = g.id))
        AND id NOT IN (SELECT game FROM rated_games)";
    assert_eq!(database.rows::<(i64,)>(left_out).await, [], "games were never rated");

    let sql = "SELECT g.game, g.server, g.kind, g.weight, s.member, s.place FROM rated_games g
        JOIN results r USING (game) JOIN seats s USING (game, joined) WHERE r.season = 0 ORDER BY g.sequence, s.joined";
    let results: Vec<(i64, i64, String, f64, i64, u8)> = database.rows(sql).await;
    let games: Vec<_> = results.chunk_by(|one, other| one.0 == other.0).collect();
    let mut ratings: HashMap<_, (WengLinRating, i64)> = HashMap::new();
    for game in &games {
        let keys: Vec<_> =
            game.iter().map(|(_, server, kind, _, member, _)| (*server, kind.clone(), *member)).collect();
        let before: Vec<_> = keys.iter().map(|key| [ratings.entry(key.clone()).or_default().0]).collect();
        let teams = before.iter().zip(*game).map(|(team, result)| (&team[..], MultiTeamOutcome::new(result.5.into())));
        let after = weng_lin_multi_team(&teams.collect::<Vec<_>>(), &WengLinConfig::new());
        for (key, after) in keys.iter().zip(after) {
            let ((rating, count), weight) = (ratings.get_mut(key).unwrap(), game[0].3);
            rating.rating += weight * (after[0].rating - rating.rating);
            rating.uncertainty += weight * (after[0].uncertainty - rating.uncertainty);
            *count += 1;
        }
    }

    let sql = "SELECT server, kind, member, skill, uncertainty, games FROM ratings WHERE season = 0";
    let stored: Vec<(i64, String, i64, f64, f64, i64)> = database.rows(sql).await;
    assert_eq!(stored.len(), ratings.len());
    for (server, kind, member, skill, uncertainty, games) in stored {
        let (rating, count) = ratings[&(server, kind, member)];
        let gap = (rating.rating - skill).abs() + (rating.uncertainty - uncertainty).abs();
        assert!(gap < 1e-6 && count == games, "member {member} has {skill} from {games} games, not {rating:?}");
    }
    games.len()
}

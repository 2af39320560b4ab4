//! The games that the pictures show. The race and the duel are the same in every run. The puzzles are the day's own.

use std::collections::HashMap;

use menagerie_ai::Puzzles;
use menagerie_harness::{By, DAY, HOUR, MINUTE, Table, World};
use menagerie_rules::beast::Duel;
use menagerie_rules::hare::Race;
use menagerie_standin::{Member, Message, Permission};

const NAMES: [&str; 6] = ["Maya", "Leo", "Priya", "Sam", "Noor", "Jonas"];

/// Any seed gives a game. With this one, both games are still open and close after the moves below.
const SEED: u64 = 6;
const RACE_MOVES: usize = 28;
const DUEL_MOVES: usize = 15;

/// The messages of one picture.
pub struct Scene {
    pub name: &'static str,
    pub messages: Vec<Message>,
    /// The Unix time at which they are seen.
    pub now: u64,
    /// How Discord shows each mention, by its markup.
    pub mentions: HashMap<String, String>,
}

pub async fn play(world: &mut World) -> [Scene; 3] {
    let members = NAMES.map(|name| world.channel.member(name));
    let names = members.iter().zip(NAMES).map(|(member, name)| (member.to_string(), format!("@{name}")));
    let mentions: HashMap<_, _> = names.chain([(world.channel.to_string(), "#games".to_owned())]).collect();
    let scene = |name, messages, now| Scene { name, messages, now, mentions: mentions.clone() };

    let morning = world.now().next_multiple_of(DAY) + 8 * HOUR;
    world.restart_after(morning - world.now()).await;
    let (race, duel) = begin_games(world, &members).await;
    let race = scene("race", vec![race.play_until(world, By::Commands, RACE_MOVES).await], world.now());
    let duel = scene("duel", vec![duel.play_until(world, By::Commands, DUEL_MOVES).await], world.now());
    let daily = scene("daily", game_room(world, &members).await, world.now());
    [race, duel, daily]
}

/// Begins a race and a duel from a fixed seed, and turns the drawn look on.
async fn begin_games(world: &mut World, members: &[Member]) -> (Table, Table) {
    let (racers, duellists) = members.split_at(4);
    racers[0].run("/hare start pace:slow").await;
    for racer in &racers[1..] {
        racer.run("/hare join").await;
    }
    duellists[0].run(&format!("/beast duel opponent:{} first:challenger pace:slow", duellists[1])).await;

    world.bot.kill();
    world.database().await.run(&format!("UPDATE games SET seed = x'{SEED:064x}'")).await;
    world.start_drawn().await;

    let race = Table::of(&racers[0].run("/hare begin").await, racers);
    let duel = Table::of(&duellists[1].run("/beast accept").await, duellists);
    (race, duel)
}

/// The panel and the newest daily post of a game room whose members have solved puzzles for three days.
async fn game_room(world: &mut World, members: &[Member; 6]) -> Vec<Message> {
    let room = world.channel.server().channel("game-room");
    let admin = room.member("Admin").with_permission(Permission::ManageServer);
    admin.run(&format!("/settings home:{room}")).await;
    let [maya, leo, priya, sam, noor, jonas] = members.each_ref().map(|member| member.at(&room));

    // Each day's solvers of the race and of the duel, with the number of the move that each gets wrong at first.
    let days = [
        (vec![(&maya, None)], vec![]),
        (vec![(&maya, None), (&priya, None), (&leo, Some(0))], vec![(&noor, None), (&jonas, Some(0))]),
        (vec![(&priya, None), (&sam, Some(1))], vec![(&jonas, None), (&noor, None)]),
    ];
    for (racers, duellists) in days {
        world.skip(DAY).await;
        let post = room.messages().pop().expect("the day has a post");
        solve::<Race>(&post, world.now() / DAY, &racers).await;
        solve::<Duel>(&post, world.now() / DAY, &duellists).await;
    }
    leo.at(&world.channel).run("/beast open").await;
    world.skip(MINUTE).await;
    room.messages().into_iter().filter(|message| !message.rows.is_empty()).collect()
}

/// Has each solver open the day's puzzle from `post` and finish it.
async fn solve<G: Puzzles>(post: &Message, day: u64, solvers: &[(&Member, Option<u8>)]) {
    let puzzle = G::puzzle(day);
    let opener = post.buttons().find(|button| button.custom_id.ends_with(G::NAME));
    let opener = opener.unwrap_or_else(|| panic!("this is no daily post:\n{post}"));

    for &(solver, slip) in solvers {
        let screen = solver.tap_raw(post, &opener.custom_id).await;
        let mut game = puzzle.start.clone();
        let mut turns_left = puzzle.turns;
        for number in 0.. {
            let mv = match puzzle.defence(&game, turns_left) {
                Some(defence) => defence,
                None if game.to_move().is_none() => break,
                None => {
                    let legal = game.legal();
                    let (right, wrong): (Vec<G::Move>, Vec<G::Move>) =
                        legal.iter().partition(|&&mv| puzzle.keeps_goal(&game, turns_left, mv));
                    let miss = wrong.first().filter(|_| slip == Some(puzzle.turns - turns_left));
                    for mv in miss.into_iter().chain([&right[0]]) {
                        solver.tap_raw(&screen, &format!("{}-puzzle:{day}:{number}:{mv}", G::NAME)).await;
                    }
                    turns_left -= 1;
                    right[0]
                }
            };
            game.advance(mv, None).expect("the move is legal");
        }
    }
}

//! A table's one public message, at every stage.

use menagerie_rules::Seat;

use super::frame::{deadline, footer, heading};
use super::{GameView, Scene, lobby, note, result, rows, screen, text, title};
use crate::actions::{HINT, MORE, OFFER, PLAY, SECRETS};
use crate::delivery::{BoardId, Delivery, Ping};
use crate::ids::MemberId;
use crate::reply::{Board, Row, Screen, Style};
use crate::table::{Damaged, First, Offer, Sitter, Stage, Story, Tabletop, Timer};
use crate::time::Now;
use crate::words::{Language, key, say};

/// How many events a board tells among members, who saw the earlier ones happen.
const EVENTS_TOLD: usize = 6;

pub fn board<G: GameView>(table: &Tabletop, delivery: Delivery, now: Now) -> Result<Board, Damaged> {
    let language = table.language;
    let mut screen = if delivery.wants_thread {
        note(say!(language, "thread-signpost", game = title(G::KIND, language), players = players(table)))
    } else {
        picture::<G>(table, delivery.ping, language, now, G::Focus::default())?
    };
    let ping = delivery.ping.filter(|_| !delivery.wants_thread);
    if delivery.ping_version == delivery.version {
        screen.pings = pinged(table, ping);
    }
    Ok(Board {
        id: BoardId::Table(table.id),
        version: delivery.version,
        place: table.place,
        screen,
        ping_version: delivery.ping_version,
        ping: ping_line(table, ping, now),
        thread: delivery.wants_thread.then(|| thread_name(table)),
        shown: delivery.shown,
    })
}

/// The board's text and controls, with these in `focus`. Its last `ping` decides whom it mentions.
pub fn picture<G: GameView>(
    table: &Tabletop,
    ping: Option<Ping>,
    language: Language,
    now: Now,
    focus: G::Focus,
) -> Result<Screen, Damaged> {
    match table.stage {
        Stage::Lobby { .. } | Stage::Hands { .. } | Stage::Cancelled { .. } => lobby::lobby::<G>(table, language, now),
        Stage::Running { .. } | Stage::Over { .. } => game::<G>(table, ping, language, now, focus),
    }
}

fn players(table: &Tabletop) -> String {
    text::list(table.in_turn_order().into_iter().map(|sitter| text::name(sitter, table.language)), table.language)
}

fn thread_name(table: &Tabletop) -> String {
    let players = text::list(table.sitters.iter().map(|sitter| text::label(sitter, table.language)), table.language);
    text::shortened(format!("{} · {players}", title(table.terms.kind, table.language)), 90)
}

/// The members whom the table's last ping is for.
fn pinged(table: &Tabletop, ping: Option<Ping>) -> Vec<MemberId> {
    match ping {
        None => Vec::new(),
        Some(Ping::Gather) => table.members().collect(),
        Some(Ping::Invitation) => table.awaited().filter_map(Sitter::id).collect(),
        Some(Ping::Turn | Ping::Nearby | Ping::Reminder) => {
            table.awaited().filter(|sitter| sitter.wants_notifications).filter_map(Sitter::id).collect()
        }
    }
}

fn ping_line(table: &Tabletop, ping: Option<Ping>, now: Now) -> Option<Screen> {
    let (language, pings) = (table.language, pinged(table, ping));
    let key = match ping.filter(|_| !pings.is_empty())? {
        Ping::Nearby => return None,
        Ping::Invitation => key!("call-invitation"),
        Ping::Gather => key!("call-gather"),
        Ping::Turn => key!("call-turn"),
        Ping::Reminder => key!("call-reminder"),
    };
    let who = text::list(pings.iter().copied().map(text::mention), language);
    let deadline = deadline(table, now).unwrap_or_default();
    Some(Screen { pings, ..note(say!(language, key, who, game = title(table.terms.kind, language), deadline)) })
}

fn game<G: GameView>(
    table: &Tabletop,
    ping: Option<Ping>,
    language: Language,
    now: Now,
    focus: G::Focus,
) -> Result<Screen, Damaged> {
    let story = table.story::<G>(table.moves.len())?;
    let scene = Scene::at(table, &story.game, language);
    let (status, legend, controls) = match story.game.to_move() {
        Some(seat) => {
            (status(table, ping, &scene, seat, now), text::small(&G::legend(&scene)), controls(table, &scene, focus))
        }
        None => (result::verdict(table, &scene), String::new(), result::buttons(table, language)),
    };
    let (top, footer) = (text::lines([heading::<G>(language), G::picture(&scene)]), footer::<G>(table, language)?);
    let news = news(table, &story, &scene);
    let most = if table.has_computer() { news.len() } else { news.len().min(EVENTS_TOLD) };
    let text = text::fitted(most, |told| {
        let latest = news[news.len() - told..].iter().map(|line| format!("> {line}"));
        [top.as_str(), &text::lines(latest), &status, &legend, &footer]
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join("\n")
    });
    Ok(screen(text, controls))
}

/// What has happened since the mover last chose, that choice included.
fn news<G: GameView>(table: &Tabletop, story: &Story<G>, scene: &Scene<'_, G>) -> Vec<String> {
    let since = match story.game.to_move() {
        Some(seat) => table.last_move_by(seat).unwrap_or(0),
        None => table.moves.len().saturating_sub(2),
    };
    let events = story.events.iter().filter(|&&(number, _)| number >= since).map(|(_, event)| G::tell(scene, event));
    opening(table, scene.language).filter(|_| table.moves.is_empty()).into_iter().chain(events).collect()
}

/// How the first mover was settled.
fn opening(table: &Tabletop, language: Language) -> Option<String> {
    let opening = table.stage.opening()?;
    let name = |joined: usize| table.sitters.get(joined).map(|sitter| text::name(sitter, language));
    let (one, other, first) = (name(0)?, name(1)?, text::name(table.in_turn_order().first()?, language));
    Some(match opening.by {
        First::Dice => {
            let rolls = text::list(opening.dice.iter().map(|[one, other]| format!("{one}–{other}")), language);
            say!(language, "opening-dice", one, other, rolls, first)
        }
        First::RockPaperScissors => {
            let [one_hand, other_hand] = opening.hands.last()?.map(|hand| lobby::hand_name(hand, language));
            say!(language, "opening-hands", one, one_hand, other, other_hand, first)
        }
        First::Lot => say!(language, "opening-lot", first),
        First::Loser => say!(language, "opening-loser", first),
        First::Winner => say!(language, "opening-winner", first),
        First::Challenger | First::Opponent => say!(language, "opening-agreed", first),
    })
}

fn status<G: GameView>(table: &Tabletop, ping: Option<Ping>, scene: &Scene<'_, G>, seat: Seat, now: Now) -> String {
    let language = scene.language;
    let who = format!(
        "{} {}",
        scene.game.badge(seat),
        table.mover().map_or_else(String::new, |mover| text::address(mover, language))
    );
    let turn = match deadline(table, now) {
        _ if table.stage.is_paused() => {
            let end = table.stage.timer().and_then(Timer::pause_ends).map(|at| text::relative_time(now.wall_at(at)));
            let end = end.map(|deadline| say!(language, "turn-pause-ends", deadline));
            text::lines([say!(language, "turn-paused", who)].into_iter().chain(end))
        }
        _ if table.thinker().is_some() => say!(language, "turn-thinking", who),
        Some(deadline) => say!(language, "turn-timed", who, deadline),
        None => say!(language, "turn", who),
    };
    let waiting = table.members().filter(|&member| table.mover().is_none_or(|mover| mover.id() != Some(member)));
    let waiting = text::list(waiting.map(text::mention), language);
    let gathered = ping == Some(Ping::Gather) && !waiting.is_empty();
    let offers = offers(table).map(|offer| {
        let by = table
            .sitters
            .iter()
            .filter(|sitter| sitter.offer == Some(offer))
            .map(|sitter| text::name(sitter, language));
        say!(language, key!("offer-{offer}"), who = text::shortened(text::list(by, language), 100))
    });
    text::lines([turn].into_iter().chain(gathered.then(|| say!(language, "turn-others", who = waiting))).chain(offers))
}

fn offers(table: &Tabletop) -> impl Iterator<Item = Offer> + '_ {
    [Offer::Draw, Offer::Pause, Offer::Resume]
        .into_iter()
        .filter(|&offer| table.sitters.iter().any(|sitter| sitter.offer == Some(offer)))
}

fn controls<G: GameView>(table: &Tabletop, scene: &Scene<'_, G>, focus: G::Focus) -> Vec<Row> {
    let language = scene.language;
    let mut common = vec![SECRETS.at(table).button(say!(language, key!("{}-secrets-button", G::NAME))).emoji("👁️")];
    if table.allows_hints() {
        common.push(HINT.at(table).button(say!(language, "button-hint")).emoji("💡"));
    }
    let answerable =
        offers(table).filter(|&offer| offer != Offer::Resume).chain(table.stage.is_paused().then_some(Offer::Resume));
    let agree =
        |offer| OFFER.at(table).button_for(offer, say!(language, key!("button-agree-{offer}"))).style(Style::Success);
    common.extend(answerable.take(2).map(agree));
    common.push(MORE.at(table).button(say!(language, "button-more")));
    let mut controls = G::controls(scene, &PLAY.at(table), focus);
    controls.extend(rows(common));
    controls
}

//! The board of a game under way. Whose turn it is comes first, since a push shows the first line.

use menagerie_rules::Seat;

use super::frame::{deadline, footer};
use super::measure::Size;
use super::{GameView, Scene, lobby, rows, screen, text};
use crate::actions::{HINT, HISTORY, MORE, OFFER, PLAY, SECRETS};
use crate::delivery::Ping;
use crate::reply::{Button, Row, Screen, Style};
use crate::table::{Damaged, First, Offer, Story, Tabletop, Timer};
use crate::time::Now;
use crate::words::{Language, key, say};

/// The width of a name in a sentence.
const NAME: u32 = 110;

pub(super) fn board<G: GameView>(
    table: &Tabletop,
    mover: Seat,
    ping: Option<Ping>,
    language: Language,
    now: Now,
    focus: G::Focus,
) -> Result<Screen, Damaged> {
    let Story { game, events } = table.story::<G>(table.moves.len())?;
    let since = table.last_move_by(mover).unwrap_or(0);
    let recent = events.into_iter().filter(|&(number, _)| number >= since).map(|(_, event)| event);
    let scene = Scene::at(table, &game, language).after(recent);
    let (status, log) = (status(table, ping, &scene, mover, now), text::small(&G::log(&scene)));
    // A computer that starts would leave nobody the time to read an opening board.
    let mut members = table.sitters.iter().filter(|sitter| sitter.id().is_some());
    let is_opening = members.all(|sitter| sitter.seat.and_then(|seat| table.last_move_by(seat)).is_none());
    let footer = if is_opening { footer::<G>(table, language)? } else { String::new() };
    let controls = controls(table, &scene, focus);
    Ok(scene.sized(G::HEIGHT, |scene| {
        let opening = opening(table, scene);
        let legend = (is_opening && scene.size != Size::Bare).then(|| G::legend(scene));
        let notes = text::small(&text::lines(opening.into_iter().chain(legend)));
        screen(text::lines([status.clone(), G::picture(scene), log.clone(), notes, footer.clone()]), controls.clone())
    }))
}

/// How the first mover was settled.
fn opening<G: GameView>(table: &Tabletop, scene: &Scene<'_, G>) -> Option<String> {
    let (opening, language) = (table.stage.opening().filter(|_| table.moves.is_empty())?, scene.language);
    let name = |joined: usize| Some(scene.short_name(table.sitters.get(joined)?.seat?, NAME));
    let (one, other, first) = (name(0)?, name(1)?, scene.short_name(Seat(0), NAME));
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
    let (language, mover) = (scene.language, table.mover().and_then(|mover| mover.id()));
    let who = mover.map_or_else(|| scene.who(seat), |id| format!("{} {}", scene.game.badge(seat), text::mention(id)));
    let (turn, clock) = if table.stage.is_paused() {
        let end = table.stage.timer().and_then(Timer::pause_ends).map(|at| text::relative_time(now.wall_at(at)));
        (key!("turn-paused"), end.map(|deadline| say!(language, "turn-pause-ends", deadline)))
    } else {
        let turn = if table.thinker().is_some() { key!("turn-thinking") } else { key!("turn") };
        (turn, deadline(table, now).map(|deadline| say!(language, "turn-deadline", deadline)))
    };
    let caption: Vec<String> = [say!(language, key!("{}-name", G::NAME))].into_iter().chain(clock).collect();
    let mut others = table.members().filter(|&member| Some(member) != mover).map(text::mention).peekable();
    let gathered = (ping == Some(Ping::Gather) && others.peek().is_some())
        .then(|| text::small(&say!(language, "turn-others", who = text::list(others, language))));
    let offers = offers(table).map(|offer| {
        let seats: Vec<Seat> =
            table.sitters.iter().filter(|it| it.offer == Some(offer)).filter_map(|it| it.seat).collect();
        let who = match seats[..] {
            [seat] => scene.short_who(seat, NAME),
            _ => seats.iter().map(|&seat| scene.game.badge(seat).to_string()).collect(),
        };
        format!("-# **{}**", say!(language, key!("offer-{offer}"), who))
    });
    text::lines(
        [say!(language, turn, who), text::small(&caption.join(" · "))].into_iter().chain(gathered).chain(offers),
    )
}

fn offers(table: &Tabletop) -> impl Iterator<Item = Offer> + '_ {
    [Offer::Draw, Offer::Pause, Offer::Resume]
        .into_iter()
        .filter(|&offer| table.sitters.iter().any(|sitter| sitter.offer == Some(offer)))
}

/// The offers that the board has a button to agree to.
pub(super) fn answerable(table: &Tabletop) -> impl Iterator<Item = Offer> + '_ {
    offers(table).filter(|&offer| offer != Offer::Resume).chain(table.stage.is_paused().then_some(Offer::Resume))
}

/// The buttons that make way for an answer to an offer, and are then under More.
pub(super) fn aids(table: &Tabletop, language: Language) -> impl Iterator<Item = Button> {
    let hint = table.allows_hints().then(|| HINT.at(table).button(say!(language, "button-hint")));
    hint.into_iter().chain([HISTORY.at(table).button(say!(language, "button-history"))])
}

fn controls<G: GameView>(table: &Tabletop, scene: &Scene<'_, G>, focus: G::Focus) -> Vec<Row> {
    let language = scene.language;
    let mut common = vec![SECRETS.at(table).button(say!(language, key!("{}-secrets-button", G::NAME)))];
    let agree =
        |offer| OFFER.at(table).button_for(offer, say!(language, key!("button-agree-{offer}"))).style(Style::Success);
    common.extend(answerable(table).take(2).map(agree));
    if answerable(table).next().is_none() {
        common.extend(aids(table, language));
    }
    common.push(MORE.at(table).button(say!(language, "button-more")));
    let mut controls = G::controls(scene, &PLAY.at(table), focus);
    controls.extend(rows(common));
    controls
}

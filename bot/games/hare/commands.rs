//! `/hare`: typed moves in a race.

use menagerie_rules::Game;
use menagerie_rules::hare::{Move, Preset, Race, Refusal, Runner};

use super::view::{self, Focus};
use crate::base::kind::Kind;
use crate::base::reply::Suggestion;
use crate::base::request::Value;
use crate::base::words::say;
use crate::features::play::commands::{make_move, own_turn, secrets};
use crate::features::{lobby, queued_moves};
use crate::handler::options::displayed;
use crate::handler::spec::Handler::{Moves, ReadsFirst};
use crate::handler::spec::run;
use crate::handler::{Arg, Command, Cx, GameCommands, Intent, Opt, Outcome, Rejection, refusal};
use crate::ui::actions::PLAY_SHOWN;
use crate::ui::buttons::Control;
use crate::ui::{GameView, Scene, text};

const STEPS: Arg<i64> = Arg::integer("steps");
const RUNNER: Arg<Runner> = Arg::choice("runner", || displayed(&Runner::BOTH));
const PRESET: Arg<Preset> = Arg::choice("rules", || displayed(Preset::ALL));

impl GameCommands for Race {
    fn commands() -> Vec<Command> {
        let steps = STEPS.required().suggesting(run!(suggest_steps));
        let mut commands = lobby::commands::commands::<Self>();
        commands.extend([
            Command::of::<Self>("move", Moves(run!(forward))).with([steps, RUNNER.optional()]),
            Command::of::<Self>("back", Moves(run!(|cx| move_runner(cx, Move::Back)))).with([RUNNER.optional()]),
            Command::of::<Self>("take", Moves(run!(|cx| stay(cx, Move::Take)))),
            Command::of::<Self>("pay", Moves(run!(|cx| stay(cx, Move::Pay)))),
            Command::of::<Self>("options", ReadsFirst(run!(options))),
        ]);
        commands
    }

    fn rule_options() -> Vec<Opt> {
        vec![PRESET.optional()]
    }

    fn chosen_rules(cx: &Cx, preset: Preset) -> Preset {
        cx.get(PRESET).unwrap_or(preset)
    }

    fn without_secrets(preset: Preset) -> Preset {
        if preset.is_strategic() { Preset::Strategic } else { Preset::Standard }
    }

    fn intent(scene: &Scene<'_, Self>, Control(control): &Control) -> Option<Intent<Self>> {
        let Some(focus) = control.strip_prefix('@') else {
            return control.to_lowercase().parse().ok().map(Intent::Play);
        };
        Some(Intent::Open(Self::hand(scene, scene.game.to_move()?), focus.parse().map_or(Focus::Menus, Focus::RestOf)))
    }
}

async fn options(cx: &mut Cx) -> Outcome {
    let table = cx.playing_table(Kind::Hare).await?;
    secrets::<Race>(cx, table).await
}

async fn stay(cx: &mut Cx, mv: Move) -> Outcome {
    let (table, race) = own_turn::<Race>(cx).await?;
    make_move(cx, table, race, mv).await
}

async fn forward(cx: &mut Cx) -> Outcome {
    // Clamping is safe: the rules refuse 0 and 255 steps, with reasons that also suit any number beyond them.
    let steps = cx.required(STEPS)?.clamp(0, u8::MAX.into()) as u8;
    move_runner(cx, move |runner| Move::Forward(runner, steps)).await
}

/// Moves the runner that the caller named. If they named none, moves the only runner that can, or asks which.
async fn move_runner(cx: &mut Cx, with: impl Fn(Runner) -> Move) -> Outcome {
    let (table, race) = own_turn::<Race>(cx).await?;
    let scene = Scene::at(&table, &race, cx.language());
    let (a, b) = (with(Runner::A), with(Runner::B));
    let player = race.player(race.to_move().ok_or_else(|| refusal!(cx, "game-over"))?);
    let is_out_of_turn = cx.seat_to_move(&table).is_err();
    let is_out =
        |refusal: Refusal| matches!(refusal, Refusal::OneRunner | Refusal::Home(_) | Refusal::MustLeaveLettuce(_));
    let mv = match (cx.get(RUNNER), race.check(a), race.check(b)) {
        (Some(runner), ..) => with(runner),
        _ if player.square(Runner::A) == player.square(Runner::B) => a,
        (_, Ok(()), Err(_)) => a,
        (_, Err(_), Ok(())) => b,
        (_, Err(_), Err(refusal)) if is_out(refusal) => a,
        (_, Err(refusal), Err(_)) if is_out(refusal) => b,
        (_, Ok(()), Ok(())) if is_out_of_turn => return queued_moves::commands::offer(cx, &table, &race, &[a, b]),
        (_, Ok(()), Ok(())) => return Ok(cx.panel(&table, view::which_runner(&scene, [a, b], &PLAY_SHOWN.at(&table)))),
        (_, Err(of_a), Err(of_b)) => {
            let (a, b) = (Race::refusal(&scene, a, &of_a), Race::refusal(&scene, b, &of_b));
            let reason = if a == b { a } else { say!(cx.language(), "hare-neither-runner", a, b) };
            if is_out_of_turn {
                return queued_moves::commands::refuse(cx, &table, reason);
            }
            return Err(Rejection::saying(reason));
        }
    };
    make_move(cx, table, race, mv).await
}

async fn suggest_steps(cx: &mut Cx) -> Outcome<Vec<Suggestion>> {
    let (table, race) = own_turn::<Race>(cx).await?;
    let scene = Scene::at(&table, &race, cx.language());
    let (typed, named) = (cx.typed(STEPS), cx.get(RUNNER));
    let suggestion = |steps: u8| {
        let runners = Runner::BOTH.into_iter().filter(|&runner| named.is_none_or(|named| named == runner));
        let moves: Vec<Move> =
            runners.map(|runner| Move::Forward(runner, steps)).filter(|&mv| race.check(mv).is_ok()).collect();
        let label = text::shortened(view::suggestion(&scene, &moves)?, 100);
        Some(Suggestion { label, value: Value::Integer(steps.into()) })
    };
    Ok((1..=64).filter(|steps: &u8| steps.to_string().starts_with(typed)).filter_map(suggestion).collect())
}

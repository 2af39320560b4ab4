//! The final board of a crowd game, which says who won, and who voted most and best.

use std::cmp::Reverse;

use super::score;
use crate::base::reply::Screen;
use crate::base::words::{Language, key, say};
use crate::features::crowd::actions::AGAIN;
use crate::features::crowd::model::{CrowdScore, Stopped, Voter};
use crate::features::play::view::result;
use crate::table::{Damaged, PublicTable};
use crate::ui::{GameView, Scene, measure, text};

/// The number of voters named in each list of credits.
const CREDITED: usize = 3;
const NAME_WIDTH: u32 = 140;

pub fn final_board<G: GameView>(
    table: &PublicTable,
    stopped: Option<Stopped>,
    voters: &[Voter],
    scores: &[CrowdScore],
    language: Language,
) -> Result<Screen, Damaged> {
    let game = say!(language, key!("{}-name", G::NAME));
    let caption = text::small(&say!(language, "crowd-caption", game, voters = voters.len()));
    let score = text::small(&score::of_table(table, scores, language).unwrap_or_default());
    let top = |scene: &Scene<'_, G>| {
        let headline = match stopped {
            Some(Stopped::Ended) => say!(language, "crowd-ended"),
            Some(Stopped::Idle) => say!(language, "crowd-idle"),
            None => result::headline(table, scene),
        };
        text::lines([headline, caption, score, credits(voters, language)])
    };
    result::final_board(table, language, top, Some(AGAIN.at(table).button(say!(language, "button-crowd-again"))))
}

fn credits(voters: &[Voter], language: Language) -> String {
    if voters.is_empty() {
        return String::new();
    }
    let top = |count: fn(&Voter) -> i64| {
        let mut ranked: Vec<&Voter> = voters.iter().filter(|voter| count(voter) > 0).collect();
        // In a tie, the member who cast fewer votes comes first.
        ranked.sort_by_key(|voter| (Reverse(count(voter)), voter.votes));
        let credit = |voter: &Voter| {
            let name = measure::clipped(&text::member_name(&voter.name, language), NAME_WIDTH);
            say!(language, "crowd-credit", name, count = count(voter))
        };
        match text::list(ranked.into_iter().take(CREDITED).map(credit), language) {
            names if names.is_empty() => say!(language, "crowd-nobody"),
            names => names,
        }
    };
    text::lines([
        say!(language, "crowd-most", names = top(|voter| voter.votes)),
        say!(language, "crowd-best", names = top(|voter| voter.best_votes)),
        text::small(&say!(language, "crowd-best-means")),
    ])
}

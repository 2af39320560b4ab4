//! A server's running score against each level.

use crate::base::kind::Kind;
use crate::base::words::{Language, key, say};
use crate::features::crowd::model::CrowdScore;
use crate::features::ratings::model::Tally;
use crate::table::{Difficulty, PublicTable};
use crate::ui::text;

fn score_line(level: Difficulty, Tally { wins, draws, losses }: Tally, language: Language) -> String {
    let (level, tally) = (say!(language, key!("level-{level}")), say!(language, "tally", wins, draws, losses));
    say!(language, "crowd-score", level, tally)
}

fn find(scores: &[CrowdScore], kind: Kind, level: Difficulty) -> Option<Tally> {
    scores.iter().find(|score| (score.kind, score.level) == (kind, level)).map(|score| score.tally)
}

/// Describes the server's score against this table's computer level, if it has one yet.
pub(super) fn of_table(table: &PublicTable, scores: &[CrowdScore], language: Language) -> Option<String> {
    let level = table.opposing_level()?;
    Some(score_line(level, find(scores, table.terms.kind, level)?, language))
}

/// Lists the crowds' scores in one kind of game, for its leaderboard. The text is empty until a crowd has finished a
/// game.
pub fn scoreboard(kind: Kind, scores: &[CrowdScore], language: Language) -> String {
    let of_level = |level| Some(score_line(level, find(scores, kind, level)?, language));
    text::small(&text::lines(Difficulty::ALL.into_iter().filter_map(of_level)))
}

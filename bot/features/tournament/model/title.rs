//! Who wins a tournament, and who keeps the title when games are voided.

use super::{Format, Pairing, Schedule, Score};

impl Schedule {
    /// Returns the entrants who could hold the title, the best first. They have scored, have moved in a game that
    /// counts, and are neither knocked out nor `removed`.
    fn contenders(&self, removed: &[usize]) -> impl Iterator<Item = Score> {
        let has_void_final = self.is_final_void();
        self.standings().into_iter().filter(move |&Score { entrant, points, in_final, .. }| {
            let has_scored = points.0 > 0 || in_final.is_some();
            let is_left = !self.is_out(entrant) && !removed.contains(&entrant);
            has_scored && is_left && self.has_played(entrant) && !has_void_final
        })
    }

    fn is_final_void(&self) -> bool {
        let of_knockout =
            self.pairings().first().filter(|_| self.format == Format::Knockout && self.round() == self.planned);
        of_knockout.or(self.final_heat()).is_some_and(|pairing: &Pairing| pairing.void)
    }

    pub(super) fn champion(&self, removed: &[usize]) -> Option<usize> {
        self.contenders(removed).next().map(|score| score.entrant)
    }

    /// Whether a champion keeps the title after a game is voided. They do unless somebody has more points. Tie-breaks
    /// are ignored, because the game may have been voided through the loser's fault.
    pub(super) fn upholds(&self, champion: usize, removed: &[usize]) -> bool {
        let contenders: Vec<Score> = self.contenders(removed).collect();
        contenders.iter().any(|score| score.entrant == champion && score.points == contenders[0].points)
    }
}

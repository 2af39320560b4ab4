//! What orders entrants with equal points. All numbers here are quarters of a point.
//!
//! A Swiss's unplayed rounds follow article 16 of FIDE's Play-Off and Tie-Break Regulations (Handbook C.07), in the
//! version of 1 March 2026. To sit a round out, or to have entered after it, is that article's requested bye.

use super::{Format, Pairing, Points, Schedule, Scoring};

impl Schedule {
    /// Returns each entrant's tie-break, given everybody's `points`.
    pub(super) fn tie_breaks(&self, points: &[u32]) -> Vec<u32> {
        let entrants = 0..self.entrants();
        match self.format {
            Format::Knockout => vec![0; self.entrants()],
            Format::RoundRobin => entrants.map(|entrant| self.sonneborn_berger(entrant, points)).collect(),
            Format::Swiss | Format::Heats if self.scoring == Scoring::Original => {
                entrants.map(|entrant| self.rivals_points(entrant, points).iter().sum()).collect()
            }
            Format::Heats => entrants.map(|entrant| self.rivals_average(entrant, points)).collect(),
            Format::Swiss => {
                let adjusted: Vec<u32> = entrants.clone().map(|it| self.adjusted(it, points[it])).collect();
                entrants.map(|entrant| self.buchholz(entrant, points[entrant], &adjusted)).collect()
            }
        }
    }

    /// Adds up each opponent's points, times what the entrant scored against them. A forfeit counts like any game.
    fn sonneborn_berger(&self, entrant: usize, points: &[u32]) -> u32 {
        let theirs = |pairing: &Pairing| pairing.rivals_of(entrant).map(|rival| points[rival]).sum::<u32>();
        self.pairings_of(entrant).map(|pairing| theirs(pairing) * self.earned(pairing, entrant) / Points::WIN).sum()
    }

    fn rivals_points(&self, entrant: usize, points: &[u32]) -> Vec<u32> {
        let counted = self.pairings_of(entrant).filter(|pairing| pairing.is_decided() && !pairing.decider);
        counted.flat_map(|pairing| pairing.rivals_of(entrant)).map(|rival| points[rival]).collect()
    }

    /// Returns the average points of an entrant's rivals, rounded down to whole points. A sum would favour those who
    /// raced in large heats.
    fn rivals_average(&self, entrant: usize, points: &[u32]) -> u32 {
        let theirs = self.rivals_points(entrant, points);
        theirs.iter().sum::<u32>() / (theirs.len() as u32).max(1) / Points::WIN * Points::WIN
    }

    /// Returns the points that an entrant adds to their opponents' tie-breaks (16.3). A round that they sat out counts
    /// as a draw if they have not played since (16.2.5), so that nobody suffers for having met somebody who then left.
    fn adjusted(&self, entrant: usize, points: u32) -> u32 {
        let is_forfeited = |pairing: &Pairing| pairing.place_of(entrant) == Some(2) && !pairing.was_played();
        let absent = self.history(entrant).rev().take_while(|pairing| pairing.is_none_or(is_forfeited));
        points + Points::DRAW * absent.filter(Option::is_none).count() as u32
    }

    /// The sum of the opponents' adjusted points. For an unplayed round a dummy stands in, with the entrant's `own`
    /// points (16.4): at most the absent opponent's after a forfeit, and otherwise at most a draw for each round.
    fn buchholz(&self, entrant: usize, own: u32, adjusted: &[u32]) -> u32 {
        let all_draws = Points::DRAW * self.round() as u32;
        let worth = |pairing: Option<&Pairing>| match pairing
            .and_then(|pairing| Some((pairing, pairing.rivals_of(entrant).next()?)))
        {
            Some((pairing, _)) if !pairing.is_decided() => 0,
            Some((pairing, rival)) if pairing.was_played() => adjusted[rival],
            Some((_, rival)) => own.min(adjusted[rival]),
            None => own.min(all_draws),
        };
        self.history(entrant).map(worth).sum()
    }
}

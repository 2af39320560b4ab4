//! Whether a game is rated, and for whom. No other code decides this.

use super::rating::WHOLE_GAME;
use super::{Participant, PublicTable, Unrated};

impl PublicTable {
    /// Returns whether the game's result will change ratings or, once it is over, whether it did.
    pub fn is_rated(&self) -> bool {
        self.is_meant_to_be_rated() && !self.has_computer() && self.why_unrated().is_none()
    }

    /// Returns the players whom this finished game rates, by their index in the order of joining.
    pub fn rated_participants(&self) -> Vec<usize> {
        if self.is_meant_to_be_rated() { self.players_to_rate().unwrap_or_default() } else { Vec::new() }
    }

    /// Returns why this finished game changed no rating, if its players could have expected it to.
    pub fn why_unrated(&self) -> Option<Unrated> {
        if !self.stage.is_over() || self.stage.is_void() || self.is_against_computers() {
            return None;
        }
        let was_rated = self.participants.iter().any(|participant| participant.points().is_some());
        if self.terms.rated && !was_rated { self.players_to_rate().err() } else { self.unrated_by }
    }

    /// Makes a game under way unrated, and notes the reason for its final board.
    pub fn make_unrated(&mut self, why: Unrated) {
        if self.is_rated() {
            self.terms.rated = false;
            self.unrated_by = Some(why);
        }
    }

    /// Returns how many moves a player has chosen. The moves of a computer that took over their seat do not count.
    pub fn moves_by(&self, participant: &Participant) -> usize {
        self.moves.iter().filter(|played| played.seat.is_some() && played.seat == participant.seat).count()
    }

    /// Returns whether a player has a seat, and did not leave it before their first move.
    pub fn took_part(&self, participant: &Participant) -> bool {
        participant.seat.is_some_and(|seat| self.last_move_by(seat).is_some() || self.departure(seat).is_none())
    }

    fn is_meant_to_be_rated(&self) -> bool {
        self.terms.rated && !self.stage.is_void()
    }

    fn players_to_rate(&self) -> Result<Vec<usize>, Unrated> {
        if self.has_computer() {
            return Err(Unrated::Computer);
        }
        let player = |joined: usize| &self.participants[joined];
        let mut players: Vec<usize> = (0..self.participants.len()).collect();

        players.retain(|&joined| self.moves_by(player(joined)) > 0);
        if players.len() < 2 {
            return Err(Unrated::NoMoves);
        }

        let is_draw = players.iter().all(|&joined| player(joined).place() == player(players[0]).place());
        if is_draw && players.iter().any(|&joined| self.moves_by(player(joined)) < WHOLE_GAME) {
            return Err(Unrated::EarlyDraw);
        }

        // An erased player has no rating and no earlier games, so beating them would always count in full.
        players.retain(|&joined| player(joined).id().is_some());
        if players.len() < 2 {
            return Err(Unrated::Erased);
        }
        Ok(players)
    }
}

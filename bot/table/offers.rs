//! What the players offer and ask of each other.

use menagerie_ai::Verdict;
use menagerie_rules::Seat;

use super::{Event, Events};
use super::{Offer, Offers, Participant, PublicTable, Table};
use crate::base::delivery::Audience;
use crate::base::ids::MemberId;

/// Whether every player who has a say has agreed to an offer.
pub enum Consent {
    Complete,
    Lacking(Events),
}

impl PublicTable {
    /// Returns the players who are currently making this offer.
    pub fn offering(&self, offer: Offer) -> impl Iterator<Item = &Participant> + '_ {
        self.participants.iter().filter(move |participant| participant.offer == Some(offer))
    }

    pub fn is_offered(&self, offer: Offer) -> bool {
        self.offering(offer).next().is_some()
    }

    /// Returns the seat that asks to take its move back.
    pub fn taking_back(&self) -> Option<Seat> {
        self.offering(Offer::Undo).find_map(|participant| participant.seat)
    }

    /// Returns whether every computer at the table would agree a draw.
    pub fn computers_would_draw(&self) -> bool {
        self.participants.iter().all(|participant| participant.level().is_none() || participant.would_draw)
    }

    /// Returns the members whose consent an offer still needs.
    fn yet_to_agree(&self, offer: Offer) -> Audience {
        self.audience(|participant| match self.taking_back().filter(|_| offer == Offer::Undo) {
            _ if !participant.is_seated || participant.offer == Some(offer) => false,
            Some(asker) => participant.offer != Some(Offer::AllowUndo) && self.has_say_in_take_back(participant, asker),
            None => true,
        })
    }

    /// Updates a computer's offer from its verdict on the position after its move. A computer never repeats an offer
    /// that was declined.
    pub fn offer_by_verdict(&mut self, seat: Seat, verdict: Verdict) {
        let Some(computer) =
            self.participants.iter_mut().find(|participant| participant.seat == Some(seat) && participant.is_seated)
        else {
            return;
        };
        let offer = match verdict {
            Verdict::ProvedDraw => Some(Offer::Draw),
            Verdict::ProvedLoss => Some(Offer::Resign),
            Verdict::PlayOn | Verdict::NoWin => None,
        };
        computer.offer = offer.filter(|&offer| !computer.asked.contains(offer));
        computer.would_draw = verdict != Verdict::PlayOn;
    }

    /// Removes the offers that a new entry ends. A player who moves instead of accepting has declined.
    pub(super) fn lapse_offers(&mut self, chooser: Option<Seat>) {
        for participant in &mut self.participants {
            let stands = |&offer: &Offer| match offer {
                Offer::Resume => true,
                Offer::Draw | Offer::Pause => participant.seat == chooser,
                Offer::Undo | Offer::AllowUndo | Offer::Resign => false,
            };
            participant.offer = participant.offer.filter(stands).filter(|_| participant.is_seated);
            participant.would_draw = false;
            if participant.id().is_some() {
                participant.asked = Offers::default();
            }
        }
    }
}

impl Table {
    /// Records that `member` wants `offer`, or agrees to it. If no consent is lacking now, the offer is
    /// forgotten, and the caller must carry it out.
    ///
    /// Each kind of offer is reported once between two moves, however often it is made.
    pub fn offer(&mut self, member: MemberId, offer: Offer) -> Consent {
        let is_new = !self.is_offered(offer);
        let Some(participant) = self.participant_mut(member) else { return Consent::Lacking(Events::NONE) };
        participant.offer = Some(if offer == Offer::Undo && !is_new { Offer::AllowUndo } else { offer });
        let is_news = is_new && participant.asked.insert(offer);
        self.forget_spent_consent();

        let lacking = self.yet_to_agree(offer);
        if lacking.is_empty() {
            self.withdraw(|_| true);
            self.participants.iter_mut().filter(|it| it.id().is_some()).for_each(|it| it.asked = Offers::default());
            return Consent::Complete;
        }
        Consent::Lacking(is_news.then_some(Event::Offered(lacking)).into())
    }

    /// Declines the other players' offers or, if there are none, withdraws `member`'s own. Returns `None` if there was
    /// no offer.
    pub fn decline(&mut self, member: MemberId) -> Option<Events> {
        let own = self.participant(member).and_then(|participant| participant.offer);
        let is_open =
            |participant: &Participant| !matches!(participant.offer, None | Some(Offer::Resume | Offer::AllowUndo));
        let is_theirs = |participant: &Participant| is_open(participant) && participant.offer != own;
        let askers = self.audience(is_theirs);
        let declines = self.participants.iter().any(is_theirs);
        for participant in self.participants.iter_mut().filter(|participant| is_theirs(participant)) {
            if let Some(offer) = participant.offer.take() {
                participant.asked.insert(offer);
            }
        }

        let was_any = declines || self.withdraw(is_open);
        self.forget_spent_consent();
        was_any.then(|| (!askers.is_empty()).then_some(Event::Declined(askers)).into())
    }

    fn forget_spent_consent(&mut self) {
        if !self.is_offered(Offer::Undo) {
            self.withdraw(|participant| participant.offer == Some(Offer::AllowUndo));
        }
    }

    /// Withdraws the offers of the players for whom `whose` is true. Returns whether any offer was withdrawn.
    pub(super) fn withdraw(&mut self, whose: impl Fn(&Participant) -> bool) -> bool {
        self.participants
            .iter_mut()
            .filter(|participant| whose(participant))
            .filter_map(|participant| participant.offer.take())
            .count()
            > 0
    }
}

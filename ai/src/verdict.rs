//! What the computer makes of its own prospects.

/// How a game stands for one seat, as far as drawing or resigning goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    #[default]
    PlayOn,
    /// It sees no way to win.
    NoWin,
    /// With best play on both sides nobody wins.
    ProvedDraw,
    /// With best play on both sides it loses.
    ProvedLoss,
}

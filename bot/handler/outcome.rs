//! The result of a handler.

use super::Fault;
use crate::base::reply::{Reply, Screen};
use crate::ui::note;

/// Why a request was not carried out. Whatever it had changed is undone.
pub enum Rejection {
    /// The request was refused, and the caller is shown this screen in private.
    Refused(Box<Screen>),
    /// The tapped button is not one that this version understands.
    UnknownButton,
    /// The request has been handled before.
    Repeat,
    Fault(Fault),
}

impl<T: Into<Fault>> From<T> for Rejection {
    fn from(fault: T) -> Self {
        Self::Fault(fault.into())
    }
}

impl Rejection {
    pub fn saying(text: String) -> Self {
        Self::Refused(Box::new(note(text)))
    }

    /// Appends a line to a refusal's text. Any other rejection is returned unchanged.
    pub fn adding(mut self, line: impl FnOnce() -> String) -> Self {
        if let Self::Refused(screen) = &mut self {
            screen.text = format!("{}\n{}", screen.text, line());
        }
        self
    }
}

pub type Outcome<T = Reply> = Result<T, Rejection>;

/// Makes a refusal in the caller's language: `refusal!(cx, "not-your-turn", who)`.
macro_rules! refusal {
    ($cx:expr, $($message:tt)+) => {
        $crate::handler::Rejection::saying($crate::base::words::say!($cx.language(), $($message)+))
    };
}
pub(crate) use refusal;

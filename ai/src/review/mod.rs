//! Reviews of finished games. Every search is budgeted by positions, so a game always gets the same review.

mod assessment;
mod reviewer;
mod turning_point;
mod value;

pub use assessment::{Assessment, Mistake, assess};
pub use reviewer::{Review, Reviewer, review};
pub use turning_point::{Cause, TurningPoint};

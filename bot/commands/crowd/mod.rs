//! The channel against the computer.

use super::spec::Family;

pub(super) fn family() -> Family {
    Family { commands: Vec::new(), buttons: Vec::new() }
}

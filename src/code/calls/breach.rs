//! A place where a recorded run breaks a law.

use crate::practice::Habit;

#[derive(Clone, Debug)]
pub(in crate::code) struct Breach {
    /// The first is the diagnosis. There may be none.
    pub habits: Vec<Habit>,
    /// It happens within this call, at this event.
    pub call: usize,
    pub event: usize,
    pub line: u32,
    pub sentence: String,
}

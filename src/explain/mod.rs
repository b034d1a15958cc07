//! A trace in words: what runs, what happened, and why.

mod listing;
mod narration;
mod outcome;
mod sentence;

pub(crate) use listing::{Line, LineState, listing, live_test};
pub(crate) use narration::narrate;
pub(crate) use outcome::{best_line_text, pruned_names};
pub(crate) use sentence::{Sentence, Tone};

#[cfg(test)]
mod tests;

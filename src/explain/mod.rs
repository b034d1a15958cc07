//! A trace in words: what runs, what happened, and why.

mod conventions;
mod listing;
mod narration;
mod outcome;
mod sentence;
mod table;
mod what_if;
mod why;

pub(crate) use conventions::{CONVENTIONS, Convention, PRESETS, Preset, caution, rule_changes};
pub(crate) use listing::{Line, LineState, listing};
pub(crate) use narration::{cutoff_question, narrate};
pub(crate) use outcome::best_line_text;
pub(crate) use sentence::{Sentence, Tone};
pub(crate) use table::row;
pub(crate) use what_if::{Outcome, WhatIf};
pub(crate) use why::{other_moves, why_pruned};

#[cfg(test)]
mod tests;

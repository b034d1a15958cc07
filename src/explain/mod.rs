//! A trace in words: what runs, what happened, and why.

mod conventions;
mod listing;
mod milestones;
mod narration;
mod outcome;
mod sentence;
mod table;
mod what_if;
mod why;
mod window;

pub(crate) use conventions::{CONVENTIONS, Convention, PRESETS, caution, rule_changes};
pub(crate) use listing::{Line, LineState, listing, listing_form};
pub(crate) use milestones::{Milestone, milestones, open_question};
pub(crate) use narration::{class_question, narrate};
pub(crate) use outcome::best_line_text;
pub(crate) use sentence::{Sentence, Tone, chip, mention, pruned_chip};
pub(crate) use table::row;
pub(crate) use what_if::{Outcome, WhatIf};
pub(crate) use why::{other_moves, why_pruned};
pub(crate) use window::{WindowView, window_view};

#[cfg(test)]
mod tests;

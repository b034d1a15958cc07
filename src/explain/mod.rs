//! The words that searches share: sentences, listings, and why a node was pruned.

pub(crate) mod bounded;
pub(crate) mod deepening;
mod listing;
mod milestones;
pub(crate) mod mtdf;
mod narrator;
mod opponents;
mod outcome;
mod presets;
mod python;
mod sentence;
pub(crate) mod transposition;
mod what_if;
mod why;
mod window;

pub(crate) use bounded::{SumView, sum_view};
pub(crate) use deepening::{pass_result, reordering_saves};
pub(crate) use listing::{Line, LineState, listing, listing_form};
pub(crate) use milestones::{Milestone, Milestones, milestones, open_question};
pub(crate) use mtdf::test_text;
pub(crate) use narrator::{Narrator, both_bounds};
pub(crate) use opponents::{assumption_costs, opponent_title};
pub(crate) use outcome::{best_line_text, is_only_bound, pruned_chips};
pub(crate) use presets::{PRESETS, caution, rule_changes};
pub(crate) use python::{has_python, python_file, python_listing};
pub(crate) use sentence::{Sentence, Tone, chip, in_seat_colour, mention, plain_chip, pruned_chip, toned};
pub(crate) use transposition::{entry_in_words, same_positions, table_rows, table_saves};
pub(crate) use what_if::{
    Condition, MOST_NUMBERS, Mentions, NoBranch, Outcome, Pieces, Pruned, Stretch, WhatIf, WhatIfError, between,
    pruned_when,
};
pub(crate) use why::{other_moves, why_pruned};
pub(crate) use window::{WindowView, window_view};

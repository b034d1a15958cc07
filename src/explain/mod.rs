//! A trace in words: what runs, what happened, and why.

mod bounded;
mod conventions;
mod deepening;
mod listing;
mod maxn;
mod mcts;
mod milestones;
mod mtdf;
mod narration;
mod opponents;
mod outcome;
mod python;
mod sentence;
mod table;
mod transposition;
mod what_if;
mod why;
mod window;

pub(crate) use bounded::{SumView, sum_view};
pub(crate) use conventions::{CONVENTIONS, Convention, PRESETS, Setting, caution, rule_changes};
pub(crate) use deepening::{pass_result, reordering_saves};
pub(crate) use listing::{Line, LineState, listing, listing_form};
pub(crate) use maxn::{lit_payoffs, ties_remark};
pub(crate) use mcts::{Selection, counts_in_words, counts_legend, selection, unused_rollouts};
pub(crate) use milestones::{Milestone, Milestones, milestones, open_question, standing};
pub(crate) use mtdf::test_text;
pub(crate) use narration::{class_question, narrate};
pub(crate) use opponents::{assumption_costs, opponent_title};
pub(crate) use outcome::{best_line_text, is_only_bound, line_title, value_in_words, value_text};
pub(crate) use python::{has_python, python_file, python_listing};
pub(crate) use sentence::{Sentence, Tone, chip, in_seat_colour, mention, pruned_chip};
pub(crate) use table::row;
pub(crate) use transposition::{table_rows, table_saves};
pub(crate) use what_if::{Outcome, WhatIf, between, pruning_condition};
pub(crate) use why::{other_moves, why_pruned};
pub(crate) use window::{WindowView, window_view};

#[cfg(test)]
mod tests;

//! Holds a program's own calls to the laws of the search, with no knowledge of its game.
//!
//! A call that no law explains is never a fault, since right programs discount, add rewards and keep tables. A law
//! accuses only when a known slip accounts for what it sees.

mod bounds;
mod breach;
mod choice;
mod numbers;
mod recording;
mod rules;
mod search;
mod state;
mod turns;
mod values;

pub(super) use breach::Breach;
pub(super) use choice::line_that_chose;
pub(super) use numbers::{is_same, shown};
pub(super) use recording::{Call, calls_in};
pub(super) use rules::Rule;
pub(super) use search::{Node, Search};

use super::outline::Outline;

/// Gives each recursion that ran and returned scores.
pub(super) fn searches_in<'a>(calls: &'a [Call<'a>], outline: &'a Outline) -> Vec<Search<'a>> {
    outline.recursions().into_iter().filter_map(|functions| Search::new(calls, outline, functions)).collect()
}

/// The first breach is of the law whose slip would best explain the others.
pub(super) fn breaches(search: &Search) -> Vec<Breach> {
    let laws = [state::breaches, turns::breaches, values::breaches, bounds::breaches, choice::breaches];
    laws.iter().flat_map(|law| law(search)).collect()
}

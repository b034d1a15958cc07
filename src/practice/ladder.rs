//! Small exercises that each make one point. They are uneven where that helps them fit a phone.

use super::{Habit, Requirement};
use crate::notation::read_json_tree;
use crate::search::{Algorithm, Rules, Trace, search};
use crate::tree::{ScoreRange, SeededRandom, Tree};

const TWO_PLIES: &str = "[[0,0],[0,0],[0,0]]";
const THREE_PLIES: &str = "[[[0,0],[0,0]],[[0,0],[0,0]]]";
const FOUR_PLIES: &str = "[[0,0],[[[0,0],[0,0]],[0,0]]]";
const SCORES: ScoreRange = ScoreRange::new(0, 12);
const MOST_TRIES: u64 = 1_500;

pub(crate) struct Level {
    pub title: &'static str,
    algorithm: Algorithm,
    /// The tree, but for its scores.
    frame: &'static str,
    suits: fn(&Trace) -> bool,
}

const fn pruning(title: &'static str, frame: &'static str, suits: fn(&Trace) -> bool) -> Level {
    Level { title, algorithm: Algorithm::AlphaBeta, frame, suits }
}

/// Progress is stored by place, so a new level goes at the end.
pub(crate) const LEVELS: [Level; 5] = [
    Level { title: "Minimax", algorithm: Algorithm::Minimax, frame: THREE_PLIES, suits: has_no_ties },
    pruning("One cutoff", TWO_PLIES, |trace| trace.cutoff_steps().len() == 1 && has_no_ties(trace)),
    pruning("Both cutoffs", THREE_PLIES, |trace| Requirement::BothCutoffs.is_met_by(trace) && has_no_ties(trace)),
    pruning("Deep cutoffs", FOUR_PLIES, |trace| Requirement::DeepCutoff.is_met_by(trace) && has_no_ties(trace)),
    pruning("Ties", THREE_PLIES, |trace| Requirement::TieRuleMatters.is_met_by(trace)),
];

fn has_no_ties(trace: &Trace) -> bool {
    Requirement::NoTies.is_met_by(trace)
}

impl Level {
    /// Whether this search makes the level's point.
    pub fn is_shown_by(&self, trace: &Trace) -> bool {
        trace.rules().algorithm == self.algorithm && (self.suits)(trace)
    }

    /// Under the given rules if they allow it, and otherwise under ours.
    pub fn exercise(&self, seed: u64, rules: Rules) -> Option<Trace> {
        let under = |rules| find(self.frame, seed, &Rules { algorithm: self.algorithm, ..rules }, &self.suits);
        under(rules).or_else(|| under(Rules::default()))
    }
}

/// An exercise on which a student with this habit goes wrong, and is told so.
pub(crate) fn tree_showing(habit: Habit, seed: u64, rules: Rules) -> Option<Trace> {
    let frame = if habit == Habit::NoDeepCutoffs { FOUR_PLIES } else { THREE_PLIES };
    let shows = |trace: &Trace| habit.shows_on(trace, true);
    find(frame, seed, &rules, &shows).or_else(|| find(frame, seed, &Rules::default(), &shows))
}

fn find(frame: &str, seed: u64, rules: &Rules, suits: &dyn Fn(&Trace) -> bool) -> Option<Trace> {
    let (frame, mut random): (Tree, _) = (read_json_tree(frame).ok()?, SeededRandom::new(seed, 0));
    (0..MOST_TRIES).filter_map(|_| search(&frame.rescored(&mut || random.score(SCORES)), rules).ok()).find(suits)
}

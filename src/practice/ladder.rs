//! Small exercises that each make one point. They are uneven where that helps them fit a phone.

use super::{Ask, Generator, Habit, Requirement, Requirements, Setting, TreeType};
use crate::notation::read_json_tree;
use crate::search::{Algorithm, Rules, Trace, search};
use crate::tree::{ScoreRange, SeededRandom, Shape, Tree};

const TWO_PLIES: &str = "[[0,0],[0,0],[0,0]]";
const THREE_PLIES: &str = "[[[0,0],[0,0]],[[0,0],[0,0]]]";
const FOUR_PLIES: &str = "[[0,0],[[[0,0],[0,0]],[0,0]]]";
const SCORES: ScoreRange = ScoreRange::new(0, 12);
const MOST_TRIES: u64 = 1_500;

pub(crate) struct Level {
    pub title: &'static str,
    algorithm: Algorithm,
    pub ask: Ask,
    frame: Frame,
    suits: fn(&Trace) -> bool,
}

/// The tree, but for its scores.
enum Frame {
    Written(&'static str),
    Uniform(Shape, TreeType, ScoreRange),
}

const fn uniform(title: &'static str, algorithm: Algorithm, ask: Ask, tree_type: TreeType, range: ScoreRange) -> Level {
    Level {
        title,
        algorithm,
        ask,
        frame: Frame::Uniform(Shape { branching: 2, depth: 3 }, tree_type, range),
        suits: |_| true,
    }
}

const fn pruning(title: &'static str, frame: &'static str, suits: fn(&Trace) -> bool) -> Level {
    Level { title, algorithm: Algorithm::AlphaBeta, ask: Ask::Search, frame: Frame::Written(frame), suits }
}

/// Progress is stored by place, so a new level goes at the end.
pub(crate) const LEVELS: [Level; 8] = [
    Level {
        title: "Minimax",
        algorithm: Algorithm::Minimax,
        ask: Ask::Search,
        frame: Frame::Written(THREE_PLIES),
        suits: has_no_ties,
    },
    pruning("One cutoff", TWO_PLIES, |trace| trace.cutoff_steps().len() == 1 && has_no_ties(trace)),
    pruning("Both cutoffs", THREE_PLIES, |trace| Requirement::BothCutoffs.is_met_by(trace) && has_no_ties(trace)),
    pruning("Deep cutoffs", FOUR_PLIES, |trace| Requirement::DeepCutoff.is_met_by(trace) && has_no_ties(trace)),
    pruning("Ties", THREE_PLIES, |trace| Requirement::TieRuleMatters.is_met_by(trace)),
    uniform("Chance", Algorithm::Minimax, Ask::Search, TreeType::Chance, SCORES),
    uniform("Payoffs", Algorithm::Maxn, Ask::Search, TreeType::Payoffs, ScoreRange::new(0, 9)),
    uniform("Monte Carlo", Algorithm::Mcts, Ask::NextIteration, TreeType::Plain, ScoreRange::new(-1, 1)),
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
        let under = |rules| {
            let rules = Rules { algorithm: self.algorithm, ..rules };
            match self.frame {
                Frame::Written(frame) => find(frame, seed, &rules, &self.suits),
                Frame::Uniform(shape, tree_type, range) => {
                    let setting = Setting { shape, range, requirements: Requirements::NONE };
                    let rules = Rules { algorithm: Algorithm::Minimax, ..rules };
                    Generator::uniform(self.ask.into(), setting, tree_type, rules)
                        .with_suited_rules()
                        .ok()?
                        .exercise_where(seed, &self.suits)
                }
            }
        };
        under(rules).or_else(|| under(Rules::default()))
    }
}

/// An exercise on which a student with this habit goes wrong, and is told so.
pub(crate) fn tree_showing(habit: Habit, seed: u64, rules: Rules) -> Option<Trace> {
    let frame = if matches!(habit, Habit::NoDeepCutoffs | Habit::NoAlphaCutoffs) { FOUR_PLIES } else { THREE_PLIES };
    let shows = |trace: &Trace| habit.shows_on(trace, true);
    find(frame, seed, &rules, &shows).or_else(|| find(frame, seed, &Rules::default(), &shows))
}

fn find(frame: &str, seed: u64, rules: &Rules, suits: &dyn Fn(&Trace) -> bool) -> Option<Trace> {
    let (frame, mut random): (Tree, _) = (read_json_tree(frame).ok()?, SeededRandom::new(seed, 0));
    (0..MOST_TRIES).filter_map(|_| search(&frame.rescored(&mut || random.score(SCORES)), rules).ok()).find(suits)
}

/// Gives a small search, with the marks of a student who has this habit.
pub(crate) fn example_of(habit: Habit, rules: Rules) -> Option<(Trace, super::Marks)> {
    let trace = tree_showing(habit, 1, rules)?;
    let marks = super::mark(&trace, &habit.answer(&trace, true)?);
    Some((trace, marks))
}

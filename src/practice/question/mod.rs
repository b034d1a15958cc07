//! The kinds of question that can be asked about a search. Practice, lessons, `grade` and the exports all use them.

mod blanks;
mod judging;
mod sheet;
mod value_set;
mod words;
mod writing;

use serde::{Deserialize, Serialize};

pub(crate) use blanks::Field;
pub(crate) use judging::Verdict;
pub(super) use value_set::ValueSet;
pub(crate) use words::{check_practicable, rules_in_words, task_in_words};

use super::answer::Numbers;
use super::{Answer, Entry};
use crate::choice::choices;
use crate::explain::WhatIf;
use crate::replay::Frame;
use crate::score::Score;
use crate::search::{
    Algorithm, Family, Iteration, Label, MoveOrder, Order, Rules, STEPS_AN_ITERATION, Trace, true_values,
};
use crate::tree::{Counts, Kind, NodeId, ROOT, Tree};
use crate::wording::excerpt;

/// A range takes a search for each score that the tree holds.
const MOST_NODES_FOR_RANGE: u32 = 100;

choices! {
    #[derive(Default, Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub(crate) enum Ask {
        #[default]
        Search = "search",
        Value = "value",
        BestMove = "best-move",
        LeafOrder = "leaf-order",
        Reorder = "reorder",
        Range = "range",
        ChooseScores = "choose-scores",
        NextIteration = "next-iteration",
    }
}

/// What is asked about a tree.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Asking {
    pub ask: Ask,
    /// For a range, the name of the node at the top of the branch. Without it, one is chosen.
    pub branch: Option<String>,
}

pub(crate) struct Question<'a> {
    pub ask: Ask,
    pub trace: &'a Trace,
    /// Only for a range.
    unknown: Option<Unknown>,
}

struct Unknown {
    leaf: NodeId,
    branch: NodeId,
    what_if: WhatIf,
}

impl From<Ask> for Asking {
    fn from(ask: Ask) -> Self {
        Self { ask, branch: None }
    }
}

impl Ask {
    /// The most nodes that a person could answer it on. A value and a move need only the top of the tree in view.
    pub fn most_nodes(self) -> u32 {
        if matches!(self, Self::Value | Self::BestMove) { 20_000 } else { 400 }
    }

    /// The nearest rules under which it can be asked.
    pub fn suited_rules(self, rules: Rules, tree: &Tree) -> Rules {
        let alpha_beta = Rules { algorithm: Algorithm::AlphaBeta, ..rules.basic() };
        let in_order = Rules { order: Order::Given, drawn: Default::default(), ..alpha_beta };
        match self {
            Self::NextIteration if rules.family() == Family::Visits => rules,
            Self::NextIteration => Rules {
                iterations: tree.children(ROOT).count() as u32 * 2 + 2,
                ..in_order.with_algorithm(Algorithm::Mcts)
            },
            _ if tree.has_payoffs() => in_order.with_algorithm(Algorithm::Maxn),
            Self::Reorder => Rules { prune: Default::default(), ..in_order },
            Self::Range | Self::ChooseScores => in_order,
            _ if rules == rules.basic() => rules,
            _ => alpha_beta,
        }
    }
}

impl<'a> Question<'a> {
    /// Gives the reason if this cannot be asked about this search.
    pub fn new(asking: &Asking, trace: &'a Trace) -> Result<Self, String> {
        let (ask, rules, tree) = (asking.ask, *trace.rules(), trace.tree());
        let is_plain_pruning = rules.prunes() && rules == rules.basic() && !rules.order.needs_values();
        let needs = |what: &str| Err(format!("“{}” needs {what}.", ask.title()));
        match ask {
            Ask::NextIteration if rules.family() != Family::Visits => return needs("Monte Carlo tree search"),
            Ask::NextIteration if tree.has_boards() => return needs("a tree that is written out, and not a game"),
            Ask::NextIteration => {}
            Ask::Search if rules.algorithm == Algorithm::Maxn => {}
            Ask::Search => check_practicable(&Rules { bounds: None, opponent: Default::default(), ..rules })?,
            _ if rules.family() == Family::Visits => {
                return needs("another search than Monte Carlo, which only estimates");
            }
            Ask::BestMove if matches!(tree.kind(ROOT), Kind::Chance | Kind::Leaf) => {
                return needs("a root at which a player moves");
            }
            Ask::Value | Ask::BestMove | Ask::LeafOrder => {}
            _ if !is_plain_pruning => return needs("plain alpha-beta, in a fixed order"),
            Ask::Reorder if rules.order != Order::Given => {
                return needs("the children to be searched from left to right");
            }
            Ask::Reorder if trace.again(|rules| rules.order = Order::Fewest).is_none() => {
                return needs("a tree with no chance node, and the rule that a tie prunes");
            }
            Ask::Range if tree.node_count() > MOST_NODES_FOR_RANGE => return needs("a tree of at most 100 nodes"),
            Ask::Reorder | Ask::Range | Ask::ChooseScores => {}
        }
        let unknown = (ask == Ask::Range).then(|| Unknown::of(trace, asking.branch.as_deref())).transpose()?;
        Ok(Self { ask, trace, unknown })
    }

    pub fn tree(&self) -> &'a Tree {
        self.trace.tree()
    }

    /// Whether branches are marked as pruned.
    pub fn takes_cuts(&self) -> bool {
        self.ask == Ask::Search && self.trace.rules().prunes()
    }

    /// For a range: the branch that is asked about, and the others that could be.
    pub fn branches(&self) -> Option<(NodeId, Vec<NodeId>)> {
        let Unknown { branch, what_if, .. } = self.unknown.as_ref()?;
        Some((*branch, self.tree().nodes().filter(|&node| what_if.decides(node)).collect()))
    }

    /// One right answer.
    pub fn key(&self) -> Answer {
        let (mut key, trace, tree) = (Answer::default(), self.trace, self.tree());
        match self.ask {
            Ask::Search | Ask::Value => {
                for node in tree.nodes().take(if self.ask == Ask::Value { 1 } else { usize::MAX }) {
                    let value =
                        trace.returned(node).filter(|_| node == ROOT || !tree.is_leaf(node)).map(Label::Exactly);
                    let is_cut = !trace.visited(node) && tree.parent(node).is_some_and(|parent| trace.visited(parent));
                    if tree.has_payoffs() {
                        key.parts.numbers.extend(value.map(|_| (node, Numbers(trace.payoffs(node)))));
                    } else if is_cut || value.is_some() {
                        key.entries.insert(node, Entry { is_cut, value, window: None });
                    }
                }
            }
            Ask::BestMove => key.parts.picks = self.best_moves().into_iter().take(1).collect(),
            Ask::LeafOrder => key.parts.picks = self.scored(),
            Ask::Reorder => {
                let order = MoveOrder::new(tree, Order::Fewest).expect("the question was checked");
                let changed = tree.nodes().filter(|&node| !order.children(node).eq(tree.children(node)));
                key.parts.order = changed.map(|node| (node, order.children(node).collect())).collect();
            }
            Ask::Range => key.parts.range = self.right_range().typeset(self.letter()),
            Ask::ChooseScores => {
                let score = |leaf| Some((leaf, Numbers(vec![tree.value(leaf)?])));
                key.parts.numbers = tree.leaves().filter(|&leaf| trace.visited(leaf)).filter_map(score).collect();
            }
            Ask::NextIteration => {
                key.parts.picks = self.path_to(self.last_iteration().tip);
                key.parts.numbers =
                    key.parts.picks.iter().map(|&node| (node, Frame::end(trace).counts(node).into())).collect();
            }
        }
        key
    }

    /// Whether a student has to think. A generated tree must pass this.
    pub(super) fn is_telling(&self) -> bool {
        match self.ask {
            Ask::Search | Ask::LeafOrder | Ask::ChooseScores if self.trace.rules().prunes() => {
                !self.trace.cutoff_steps().is_empty()
            }
            Ask::BestMove => self.best_moves().len() == 1,
            Ask::Reorder => self.fewest_leaves() < self.trace.leaves_read(),
            Ask::NextIteration => self.last_iteration().selected != ROOT,
            _ => true,
        }
    }

    /// What each of the root's children is worth to whoever moves there. Payoffs are the mover's own.
    fn move_values(&self) -> Vec<(NodeId, Score)> {
        let (tree, seat) = (self.tree(), self.tree().seat(ROOT).map(usize::from));
        let values =
            if tree.has_payoffs() { Vec::new() } else { true_values(tree).expect("the search has valued this tree") };
        let value =
            |child: NodeId| values.get(child as usize).copied().or_else(|| Some(self.trace.payoffs(child)[seat?]));
        tree.children(ROOT).filter_map(|child| Some((child, value(child)?))).collect()
    }

    fn best_moves(&self) -> Vec<NodeId> {
        let (moves, tree) = (self.move_values(), self.tree());
        let worth = |value: Score| if tree.has_payoffs() { value } else { tree.mover(ROOT).view(value) };
        let best = moves.iter().map(|&(_, value)| worth(value)).max();
        moves.into_iter().filter(|&(_, value)| Some(worth(value)) == best).map(|(child, _)| child).collect()
    }

    /// In order, over all passes.
    fn scored(&self) -> Vec<NodeId> {
        self.trace.scoring_steps().iter().map(|&step| self.trace.step(step).node).collect()
    }

    fn fewest_leaves(&self) -> u32 {
        self.trace.again(|rules| rules.order = Order::Fewest).expect("the question was checked").leaves_read()
    }

    fn letter(&self) -> char {
        self.unknown.as_ref().map_or('x', |unknown| unknown.what_if.letter)
    }

    fn right_range(&self) -> ValueSet {
        self.unknown
            .as_ref()
            .map_or_else(ValueSet::default, |unknown| ValueSet::pruning(&unknown.what_if, unknown.branch))
    }

    /// The one that is asked about.
    fn last_iteration(&self) -> Iteration {
        Frame::end(self.trace).iteration().expect("Monte Carlo makes at least one iteration")
    }

    fn before_last_iteration(&self) -> Frame<'a> {
        Frame::new(self.trace, self.trace.last_step() - STEPS_AN_ITERATION)
    }

    /// From the root.
    pub(super) fn path_to(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = std::iter::once(node).chain(self.tree().ancestors(node)).collect();
        path.reverse();
        path
    }
}

impl From<Counts> for Numbers {
    fn from(counts: Counts) -> Self {
        Self(vec![counts.total, Score::of_points(counts.visits.into())])
    }
}

impl Unknown {
    /// The tree's own unknown, or else the leaf before the first cutoff, or else the first leaf that decides a branch.
    fn of(trace: &Trace, branch: Option<&str>) -> Result<Self, String> {
        let tree = trace.tree();
        let named = |name: &str| {
            tree.nodes()
                .find(|&node| tree.name(node) == name)
                .ok_or_else(|| format!("The tree has no branch named “{}”.", excerpt(name)))
        };
        let branch = branch.map(named).transpose()?;
        let own = tree.leaves().find(|&leaf| tree.extras(leaf).unknown.is_some());
        let before_cutoff = trace
            .cutoff_steps()
            .first()
            .and_then(|&step| trace.leaves_in_order().take(trace.leaves_read_until(step) as usize).last());
        let leaves = own.into_iter().chain(before_cutoff.into_iter().chain(tree.leaves()).filter(|_| own.is_none()));
        for leaf in leaves {
            let what_if = WhatIf::new(trace, leaf)?;
            if let Some(branch) = branch
                .filter(|&branch| own.is_some() || what_if.decides(branch))
                .or(what_if.telling_branch().filter(|_| branch.is_none()))
            {
                return Ok(Self { leaf, branch, what_if });
            }
        }
        Err(format!("“{}” needs a leaf whose score decides whether a branch is pruned.", Ask::Range.title()))
    }
}

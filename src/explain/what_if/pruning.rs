//! When a branch is pruned, in terms of several unknowns.
//!
//! Alpha-beta skips a node just when β ≤ α, where α is the greatest true value among the earlier children of its MAX
//! ancestors, and β the least among those of its MIN ancestors (Baudet, 1978). Both are written out, and simplified.

use super::WhatIfError;
use super::condition::{ALWAYS, Condition, NEVER, Term};
use crate::score::Score;
use crate::search::{Algorithm, Fail, MoveOrder, Prune, Trace};
use crate::tree::{NodeId, Player, Tree};
use crate::wording::{excerpt, listed};

/// Links and flags write this for no branch at all.
const NOTHING: &str = "none";

/// It says that all of these branches are pruned. With none, it says that nothing is.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pruned(pub Vec<NodeId>);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("The tree has no branch named “{}”.", excerpt(.0))]
pub(crate) struct NoBranch(pub String);

impl Pruned {
    /// Reads names with commas between them.
    pub fn read(tree: &Tree, text: &str) -> Result<Self, NoBranch> {
        let named =
            |name: &str| tree.nodes().find(|&node| tree.name(node) == name.trim()).ok_or(NoBranch(name.trim().into()));
        match named(text) {
            Ok(node) => Ok(Self(vec![node])),
            Err(_) if text.trim().eq_ignore_ascii_case(NOTHING) => Ok(Self(Vec::new())),
            Err(_) => text.split(',').map(named).collect::<Result<_, _>>().map(Self),
        }
    }

    pub fn keyword(&self, tree: &Tree) -> String {
        let names: Vec<String> = self.0.iter().map(|&node| tree.name(node)).collect();
        if names.is_empty() { NOTHING.into() } else { names.join(",") }
    }

    pub fn toggled(&self, branch: NodeId) -> Self {
        let mut branches: Vec<NodeId> = self.0.iter().copied().filter(|&other| other != branch).collect();
        if branches.len() == self.0.len() {
            branches.insert(branches.partition_point(|&other| other < branch), branch);
        }
        Self(branches)
    }

    /// Gives "G is pruned", "G and H are both pruned" or "nothing is pruned".
    pub fn in_words(&self, tree: &Tree) -> String {
        let names = listed(self.0.iter().map(|&node| tree.title(node)), self.0.len(), usize::MAX);
        match self.0.len() {
            0 => "nothing is pruned".into(),
            1 => format!("{names} is pruned"),
            2 => format!("{names} are both pruned"),
            _ => format!("{names} are all pruned"),
        }
    }

    /// It holds for finite values of the unknowns.
    pub fn condition(&self, trace: &Trace) -> Result<Condition, WhatIfError> {
        let parts: Result<Vec<Condition>, _> = if self.0.is_empty() {
            trace.tree().nodes().map(|node| Ok(pruned_when(trace, node)?.negated())).collect()
        } else {
            self.0.iter().map(|&branch| pruned_when(trace, branch)).collect()
        };
        Ok(Condition::joined(ALWAYS, parts?.into_iter()).shortened())
    }

    pub fn sentence(&self, tree: &Tree, condition: &Condition) -> String {
        let claim = if self.0.is_empty() { "Nothing is pruned".into() } else { self.in_words(tree) };
        match (condition.is_always(), condition.readable(), &self.0[..]) {
            (Some(true), ..) => format!("{claim} for all values."),
            (Some(false), _, []) => "Something is pruned for all values.".into(),
            (Some(false), _, [branch]) => format!("{} is not pruned for any values.", tree.title(*branch)),
            (Some(false), ..) => format!("There are no values for which {claim}."),
            (None, Some(text), _) => format!("{claim} exactly when {text}."),
            (None, None, _) => format!(
                "The condition under which {} is too long to read. Try values in its place.",
                self.in_words(tree)
            ),
        }
    }
}

/// It is not shortened, and so is quick to find.
pub(crate) fn pruned_when(trace: &Trace, branch: NodeId) -> Result<Condition, WhatIfError> {
    let (tree, rules) = (trace.tree(), trace.rules());
    let is_plain = matches!(rules.algorithm, Algorithm::AlphaBeta | Algorithm::Negamax)
        && !(rules.order.needs_values() || rules.deepens() || rules.has_table() || rules.bounds.is_some())
        && (rules.prune, rules.fail) != (Prune::Strict, Fail::Hard);
    let order = MoveOrder::new(tree, rules.order).ok().filter(|_| is_plain && tree.first_chance_node().is_none());
    let order = order.ok_or(WhatIfError::NotPlain)?;
    let window = rules.starting_window();
    let [alpha, beta] = [Player::Max, Player::Min].map(|player| {
        let path = std::iter::once(branch)
            .chain(tree.ancestors(branch))
            .filter_map(|child| Some((tree.parent(child)?, child)));
        let own = path.filter(|&(parent, _)| tree.kind(parent) == player.into());
        let earlier =
            own.flat_map(|(parent, child)| order.children(parent).take_while(move |&sibling| sibling != child));
        Term::best(
            player,
            earlier.map(|node| Term::of_node(tree, node)).chain([Term::Score(window.bound_of(player).score)]),
        )
    });
    let pairs =
        beta.parts(Player::Min).iter().flat_map(|low| alpha.parts(Player::Max).iter().map(move |high| (low, high)));
    Ok(Condition::joined(NEVER, pairs.map(|(low, high)| below(low, high, rules.prune))))
}

impl Term {
    fn of_node(tree: &Tree, node: NodeId) -> Self {
        match (tree.kind(node).player(), tree.extras(node).unknown) {
            (Some(player), _) => Self::best(player, tree.children(node).map(|child| Self::of_node(tree, child))),
            (None, Some(letter)) => Self::Letter(letter),
            (None, None) => Self::Score(tree.value(node).unwrap_or(Score::ZERO)),
        }
    }

    /// Leaves out each term that can never be the player's choice.
    fn best(player: Player, terms: impl Iterator<Item = Self>) -> Self {
        let (mut kept, mut score): (Vec<Self>, _) = (Vec::new(), player.worst());
        for term in terms.flat_map(|term| term.parts(player).to_vec()) {
            match term {
                Self::Score(own) => score = player.better(score, own),
                _ if kept.contains(&term) => {}
                _ => kept.push(term),
            }
        }
        kept.retain(|term| player.prefers(term.end(player), score));
        if kept.iter().all(|term| player.prefers(score, term.end(player.opponent()))) {
            kept.push(Self::Score(score));
        }
        if kept.len() == 1 { kept.remove(0) } else { Self::Best(player, kept) }
    }

    /// The best that it can be for this player.
    fn end(&self, player: Player) -> Score {
        match self {
            Self::Score(score) => *score,
            Self::Letter(_) => player.opponent().worst(),
            Self::Best(chooser, terms) => {
                terms.iter().fold(chooser.worst(), |best, term| chooser.better(best, term.end(player)))
            }
        }
    }

    /// The terms that this player chooses among.
    fn parts(&self, player: Player) -> &[Self] {
        match self {
            Self::Best(chooser, terms) if *chooser == player => terms,
            _ => std::slice::from_ref(self),
        }
    }
}

/// Against a plain score or one of its own parts, a term is taken apart. Any others are left whole, which is shorter.
fn below(low: &Term, high: &Term, prune: Prune) -> Condition {
    let holds = |low: Score, high: Score| prune.cuts(low.into(), high.into());
    let decided = |is_true| if is_true { ALWAYS } else { NEVER };
    match (low, high) {
        (Term::Score(low), Term::Score(high)) => decided(holds(*low, *high)),
        (Term::Letter(_), Term::Score(score)) if !score.is_finite() => decided(*score > Score::ZERO),
        (Term::Score(score), Term::Letter(_)) if !score.is_finite() => decided(*score < Score::ZERO),
        (Term::Best(player, terms), _) if matches!(high, Term::Score(_)) || terms.contains(high) => {
            Condition::joined(player.pick(ALWAYS, NEVER), terms.iter().map(|term| below(term, high, prune)))
        }
        (_, Term::Best(player, terms)) if matches!(low, Term::Score(_)) || terms.contains(low) => {
            Condition::joined(player.pick(NEVER, ALWAYS), terms.iter().map(|term| below(low, term, prune)))
        }
        _ if low == high => decided(prune == Prune::Equal),
        _ if !holds(low.end(Player::Min), high.end(Player::Max)) => NEVER,
        _ if prune == Prune::Equal => Condition::AtMost(low.clone(), high.clone()),
        _ => Condition::Below(low.clone(), high.clone()),
    }
}

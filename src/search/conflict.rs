//! Rules that make no sense together, or on a tree. Each is refused by name, with the nearest that works.

use serde::{Deserialize, Serialize};

use super::{Algorithm, MOST_ITERATIONS, Order, Prune, Reward, RuleKey, Rules, SearchError, Table};
use crate::choice::Choice;
use crate::score::Score;
use crate::tree::{Kind, Opponent, ROOT, Tree};
use crate::wording::{excerpt, listed};

/// Why these rules cannot be used, and one change that mends that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{reason} The nearest that works is {}={}.", key.name(), if keyword.is_empty() { "none" } else { keyword })]
pub struct Conflict {
    pub(crate) reason: String,
    pub(crate) key: RuleKey,
    pub(crate) keyword: String,
}

impl Conflict {
    pub(super) fn new(reason: impl Into<String>, key: RuleKey, keyword: &str) -> Self {
        Self { reason: reason.into(), key, keyword: keyword.into() }
    }

    pub(crate) fn mend(&self, rules: Rules) -> Rules {
        rules.with(self.key, &self.keyword)
    }
}

impl Rules {
    /// The tree as the search sees it, if these rules can search it.
    pub(super) fn prepare(&self, whole: &Tree) -> Result<Tree, SearchError> {
        if let Some(conflict) = self.payoff_conflict(whole).or_else(|| self.own_conflict()) {
            return Err(conflict.into());
        }
        let tree = self.apply_to(whole)?;
        if let Some(node) = tree.first_chance_node().filter(|_| !self.algorithm.about().takes_chance) {
            return Err(SearchError::ChanceNode { algorithm: self.algorithm, name: tree.name(node) });
        }
        self.tree_conflict(&tree).map_or(Ok(tree), |conflict| Err(conflict.into()))
    }

    /// The default rules, with max-n for a tree of payoffs.
    pub(crate) fn default_for(tree: &Tree) -> Self {
        Self { algorithm: if tree.has_payoffs() { Algorithm::Maxn } else { Algorithm::default() }, ..Self::default() }
    }

    fn payoff_conflict(&self, tree: &Tree) -> Option<Conflict> {
        let title = self.algorithm.title();
        match (self.algorithm.takes_payoffs(), tree.has_payoffs()) {
            (true, false) => {
                let reason = format!("{title} needs payoffs, and this tree has one score a leaf.");
                Some(Conflict::new(reason, RuleKey::Algorithm, "minimax"))
            }
            (false, true) => {
                let why = if self.prunes() {
                    "a cutoff relies on one player's gain being the other's loss, and payoffs need not be opposed"
                } else {
                    "it needs one score a leaf"
                };
                Some(Conflict::new(
                    format!("{title} cannot search a tree of payoffs: {why}."),
                    RuleKey::Algorithm,
                    "maxn",
                ))
            }
            _ => None,
        }
    }

    fn own_conflict(&self) -> Option<Conflict> {
        if let Some(&key) = self.foreign_keys().first() {
            let owners: Vec<Algorithm> = Algorithm::ALL.iter().copied().filter(|other| other.has_rule(key)).collect();
            let names = listed(owners.iter().map(|owner| owner.title().into()), owners.len(), 7);
            let reason = format!(
                "{} cannot use {}={}, which is a rule of {names}.",
                self.algorithm.title(),
                key.name(),
                self.keyword(key)
            );
            return Some(match owners[..] {
                [owner] if owner != Algorithm::Maxn && self.algorithm != Algorithm::Maxn => {
                    Conflict::new(reason, RuleKey::Algorithm, owner.keyword())
                }
                _ => Conflict::new(reason, key, &Self::default().keyword(key)),
            });
        }
        let is_fewest = self.order == Order::Fewest;
        let (reason, key, keyword) = if self.algorithm.takes_payoffs()
            && !matches!(self.order, Order::Given | Order::Reversed)
        {
            ("Max-n reads every leaf, so it has no use for an order by value.", RuleKey::Order, "given")
        } else if is_fewest && self.prune == Prune::Strict {
            ("order=fewest counts on a tie to prune, which prune=strict does not allow.", RuleKey::Prune, "equal")
        } else if is_fewest && self.window.or(self.bounds).is_some() {
            (
                "order=fewest is the fewest for a full window, not for a starting window or bounds.",
                RuleKey::Order,
                "best",
            )
        } else if self.opponent == Opponent::Random && !self.algorithm.about().takes_chance {
            ("A random opponent makes chance nodes, which this search cannot take.", RuleKey::Algorithm, "alpha-beta")
        } else if self.window.is_some_and(|window| window.within(self.score_range()).is_none()) {
            ("The starting window lies outside the bounds on the scores.", RuleKey::Window, "")
        } else if !(1..=MOST_ITERATIONS).contains(&self.iterations) {
            ("Monte Carlo runs from 1 to 200,000 iterations.", RuleKey::Iterations, "100")
        } else if self.explore.is_some_and(|weight| !weight.is_finite() || weight < Score::ZERO) {
            ("The weight of exploration must be finite, and not below 0.", RuleKey::Explore, "sqrt2")
        } else {
            return None;
        };
        Some(Conflict::new(reason, key, keyword))
    }

    fn tree_conflict(&self, tree: &Tree) -> Option<Conflict> {
        let name = |node| excerpt(&tree.full_title(node));
        if self.algorithm.samples() && tree.has_boards() && self.loops.is_some_and(|score| score != Score::ZERO) {
            return Some(Conflict::new("Monte Carlo counts a game's endless play as a draw.", RuleKey::Loops, "0"));
        }
        // In a game, a loop is a draw unless the rule says otherwise.
        if let Some(leaf) = tree.loop_ends().next().filter(|_| self.loops.is_none() && !tree.has_boards()) {
            let reason = format!(
                "{} is its own descendant, which makes a cycle. If that is meant, a loop needs a score.",
                name(tree.repeated(leaf).unwrap_or(leaf))
            );
            return Some(Conflict::new(reason, RuleKey::Loops, "0"));
        }
        if let Some(node) = tree.first_chance_node().filter(|_| self.order == Order::Fewest) {
            return Some(Conflict::new(
                format!("order=fewest cannot order {}, which is a chance node.", name(node)),
                RuleKey::Order,
                "best",
            ));
        }
        if self.table == Table::Symmetry && !tree.has_boards() {
            return Some(Conflict::new(
                "table=symmetry needs a game, since only a board has reflections.",
                RuleKey::Table,
                "on",
            ));
        }
        let needs_static_scores = self.deepens() && !tree.has_boards();
        if let Some(node) =
            needs_static_scores.then(|| tree.nodes().skip(1).find(|&node| tree.value(node).is_none())).flatten()
        {
            return Some(Conflict::without_static_score(tree, node));
        }
        let scored = || tree.nodes().filter(|&node| tree.is_leaf(node) || (self.deepens() && node != ROOT));
        let scores = || scored().filter_map(|node| Some((node, tree.value(node)?)));
        if let Some((node, score)) = self.bounds.and_then(|bounds| scores().find(|&(_, score)| !bounds.contains(score)))
        {
            return Some(self.outside_bounds(&name(node), score));
        }
        if !self.algorithm.has_rule(RuleKey::Reward) {
            return None;
        }
        if self.reward == Reward::Score {
            let (node, score) = scores().find(|(node, score)| tree.kind(*node) == Kind::Leaf && !score.is_finite())?;
            return Some(Conflict::new(
                format!("{} scores {}, and that has no mean.", name(node), score.typeset()),
                RuleKey::Reward,
                "wins",
            ));
        }
        let mut stated = tree.all_extras().filter_map(|(node, extras)| Some((node, extras.counts?)));
        let (node, counts) = stated.find(|(_, counts)| counts.total < Score::ZERO || counts.mean() > 1.0)?;
        let reason = format!(
            "{} has a total of {} in {} visits, which cannot be a count of wins.",
            name(node),
            counts.total.typeset(),
            counts.visits
        );
        Some(Conflict::new(reason, RuleKey::Reward, "score"))
    }

    pub(super) fn outside_bounds(&self, name: &str, score: Score) -> Conflict {
        let range = self.score_range();
        let reason = format!("{name} scores {}, which is outside the bounds of {}.", score.typeset(), range.in_words());
        Conflict::new(reason, RuleKey::Bounds, "")
    }
}

impl Conflict {
    pub(super) fn without_static_score(tree: &Tree, node: crate::tree::NodeId) -> Self {
        let (name, pass) = (excerpt(&tree.full_title(node)), tree.depth(node));
        let reason = format!(
            "Pass {pass} of iterative deepening stops at {name}, which has no static score. Give each inner node one."
        );
        Self::new(reason, RuleKey::Deepen, "off")
    }
}

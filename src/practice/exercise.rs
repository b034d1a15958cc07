//! Random trees that are worth setting. The same seed and requirements give the same tree for ever,
//! so nothing here may change the order or the number of the rolls.

use std::fmt;
use std::str::FromStr;

use super::{AskError, Habit};
use crate::choice::{Choice, choices};
use crate::score::Score;
use crate::search::{Algorithm, CutoffKind, Prune, Rules, SearchError, Trace, search, true_values};
use crate::tree::{NodeId, ROOT, ScoreRange, SeededRandom, Shape, Tree, TreeError};
use crate::value_error::ValueError;
use crate::wording::grouped;

/// Why no tree was made.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum GenerateError {
    #[error(transparent)]
    Tree(#[from] TreeError),
    #[error(transparent)]
    Search(#[from] SearchError),
    #[error(transparent)]
    Ask(#[from] AskError),
    #[error("None of {} trees of shape {} with scores {} meets {}{under}. {advice}", grouped(*tries), setting.shape, setting.range, setting.requirements)]
    NotFound { tries: u32, setting: Setting, under: String, advice: String },
    #[error("No tree meets both no-ties and tie-rule-matters: each is the other's opposite.")]
    Opposites,
    #[error("{0} needs a depth of at least {1} plies, and this shape has {2}.")]
    TooShallow(&'static str, u32, u32),
    #[error("{0} needs a branching factor of at least 2, or there is nothing to prune.")]
    TooNarrow(&'static str),
    #[error("no-ties needs a range with more than one score.")]
    OneScore,
    #[error("Requirements apply to trees of up to 100,000 nodes, which is the limit.")]
    TooLarge,
    #[error("The requirements are about pruning, so a tree with payoffs cannot meet them.")]
    Payoffs,
    #[error("This shape and range gave only {0} of like difficulty. Ask for fewer, or use a larger shape.")]
    TooFewVariants(String),
    #[error("No position near this one has a tree of a size that suits the question.")]
    NoPosition,
    #[error("A worksheet has from 1 to {0} variants.")]
    VariantCount(u32),
}

const MOST_NODES: u32 = 100_000;
/// Tries times nodes. It keeps a refusal well within a second.
const EFFORT: u32 = 1_000_000;
const MOST_TRIES: u32 = 4_000;
/// Ties are rare in a wide range, so they are made by drawing all scores from this many.
const PALETTE: u32 = 9;

choices! {
    pub(crate) enum Requirement {
        DeepCutoff = "deep-cutoff",
        NoTies = "no-ties",
        TieRuleMatters = "tie-rule-matters",
        BothCutoffs = "both-cutoffs",
    }
}

/// A set, so the order in which they are named changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Requirements(u8);

/// All that an exercise is made from, but the seed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Setting {
    pub shape: Shape,
    pub range: ScoreRange,
    pub requirements: Requirements,
}

impl Requirement {
    pub fn title(self) -> &'static str {
        match self {
            Self::DeepCutoff => "A deep cutoff",
            Self::NoTies => "No ties",
            Self::TieRuleMatters => "The tie rule matters",
            Self::BothCutoffs => "Both kinds of cutoff",
        }
    }

    fn fewest_plies(self) -> u32 {
        match self {
            Self::NoTies => 0,
            Self::TieRuleMatters => 2,
            Self::BothCutoffs => 3,
            Self::DeepCutoff => 4,
        }
    }

    pub(super) fn is_met_by(self, trace: &Trace) -> bool {
        match self {
            Self::DeepCutoff => {
                trace.cutoffs().any(|cutoff| cutoff.deep) && Habit::NoDeepCutoffs.shows_on(trace, false)
            }
            Self::NoTies => !trace.tie_rule_matters() && second_best_move(trace).is_none(),
            Self::TieRuleMatters => trace.tie_rule_matters(),
            Self::BothCutoffs => [CutoffKind::Alpha, CutoffKind::Beta]
                .iter()
                .all(|&kind| trace.cutoffs().any(|cutoff| cutoff.kind == kind)),
        }
    }
}

impl Requirements {
    pub const NONE: Self = Self(0);

    pub fn has(self, requirement: Requirement) -> bool {
        self.0 >> requirement as u8 & 1 == 1
    }

    pub const fn toggled(self, requirement: Requirement) -> Self {
        Self(self.0 ^ 1 << requirement as u8)
    }

    fn iter(self) -> impl Iterator<Item = Requirement> {
        Requirement::ALL.iter().copied().filter(move |&requirement| self.has(requirement))
    }
}

type Finder = fn(&Setting, u64, &Rules) -> Result<Tree, GenerateError>;

crate::late::late! {
    fn loaded_finder() -> Finder = Setting::tree_that_meets_requirements;
    pub(crate) fn provide_requirements();
}

impl Setting {
    /// The rules to set this exercise under. Requirements are about cutoffs, so they need a search that prunes.
    pub fn suited_rules(&self, rules: Rules) -> Rules {
        let needs_pruning = self.requirements.iter().any(|requirement| requirement != Requirement::NoTies);
        let algorithm = if needs_pruning && !rules.prunes() { Algorithm::AlphaBeta } else { rules.algorithm };
        // A random tree has no static scores.
        Rules { algorithm, depth: rules.depth.filter(|&depth| depth >= self.shape.depth), ..rules }
    }

    /// The requirements hold for alpha-beta under these rules. With none, this is the seed's plain random tree.
    pub fn tree(&self, seed: u64, rules: &Rules) -> Result<Tree, GenerateError> {
        if self.requirements == Requirements::NONE {
            return self.shape.random(seed, self.range).map_err(Into::into);
        }
        loaded_finder().expect("the extras have arrived")(self, seed, rules)
    }

    fn tree_that_meets_requirements(&self, seed: u64, rules: &Rules) -> Result<Tree, GenerateError> {
        let nodes = self.check()?;
        let rules = Rules { algorithm: Algorithm::AlphaBeta, ..*rules };
        let (mut random, mut scores) = (SeededRandom::new(seed, 0), Vec::new());
        let tries = (EFFORT / nodes).min(MOST_TRIES);
        for _ in 0..tries {
            if scores.is_empty() {
                scores = self.roll_scores(&mut random);
            }
            let mut row = scores.iter().copied();
            let tree = self.shape.filled(&mut || row.next().unwrap_or(Score::ZERO))?;
            let trace = search(&tree, &rules)?;
            // A large tree is almost never free of ties by luck, so they are mended one by one.
            match self.requirements.has(Requirement::NoTies).then(|| tied_leaf(&trace)).flatten() {
                Some(leaf) if random.roll(nodes) > 0 => {
                    scores[tree.leaves_between(ROOT, leaf) as usize] = random.score(self.range)
                }
                None if self.requirements.iter().all(|requirement| requirement.is_met_by(&trace)) => return Ok(tree),
                _ => scores.clear(),
            }
        }
        let unusual: Vec<String> = rules.changed().into_iter().map(|(key, value)| format!("{key}={value}")).collect();
        let (under, or_rules) = if unusual.is_empty() {
            (String::new(), "")
        } else {
            (format!(" under {}", unusual.join(", ")), ", other rules")
        };
        let range = if self.requirements.has(Requirement::NoTies) { "a wider range" } else { "another range" };
        let advice = format!("Try {range}, another shape{or_rules} or fewer requirements.");
        Err(GenerateError::NotFound { tries, setting: *self, under, advice })
    }

    /// Refuses what no tree can meet, and gives the count of nodes.
    fn check(&self) -> Result<u32, GenerateError> {
        let (Shape { branching, depth }, wanted) = (self.shape, self.requirements);
        let nodes = self.shape.node_count()?;
        if wanted.has(Requirement::NoTies) && wanted.has(Requirement::TieRuleMatters) {
            return Err(GenerateError::Opposites);
        }
        for requirement in wanted.iter() {
            let (name, plies) = (requirement.keyword(), requirement.fewest_plies());
            if depth < plies {
                return Err(GenerateError::TooShallow(name, plies, depth));
            }
            if branching == 1 && plies > 0 {
                return Err(GenerateError::TooNarrow(name));
            }
        }
        if wanted.has(Requirement::NoTies) && self.range.size() == 1 && self.shape.leaf_count() > 1 {
            return Err(GenerateError::OneScore);
        }
        if nodes > MOST_NODES { Err(GenerateError::TooLarge) } else { Ok(nodes) }
    }

    fn roll_scores(&self, random: &mut SeededRandom) -> Vec<Score> {
        let leaves = 0..self.shape.leaf_count();
        if self.requirements.has(Requirement::TieRuleMatters) && self.range.size() > PALETTE {
            let palette: Vec<Score> = (0..PALETTE).map(|_| random.score(self.range)).collect();
            leaves.map(|_| palette[random.roll(PALETTE) as usize]).collect()
        } else {
            leaves.map(|_| random.score(self.range)).collect()
        }
    }
}

/// The last move that is truly as good as the best one, if there are two.
fn second_best_move(trace: &Trace) -> Option<NodeId> {
    let values = true_values(trace.tree()).ok()?;
    trace.tree().children(ROOT).filter(|&child| values[child as usize] == trace.value()).skip(1).last()
}

/// The leaf whose score makes the first tie that matters.
fn tied_leaf(trace: &Trace) -> Option<NodeId> {
    let (tree, values) = (trace.tree(), true_values(trace.tree()).ok()?);
    let [equal, strict] = [Prune::Equal, Prune::Strict].map(|prune| search(tree, &Rules { prune, ..*trace.rules() }));
    let (equal, strict) = (equal.ok()?, strict.ok()?);
    let tie = equal.cutoffs().find(|cutoff| cutoff.pruned.iter().any(|&child| strict.visited(child)));
    let line: Vec<NodeId> = match tie {
        Some(tie) => std::iter::successors(Some(tie.at), |&node| equal.best_child(node, tie.step)).collect(),
        None => {
            let on =
                |&node: &NodeId| tree.children(node).find(|&child| values[child as usize] == values[node as usize]);
            std::iter::successors(second_best_move(trace), on).collect()
        }
    };
    line.last().copied()
}

impl FromStr for Requirements {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        let mut names = text.split(',').filter(|name| !name.trim().is_empty());
        names.try_fold(Self::NONE, |set, name| Ok(Self(set.0 | 1 << Requirement::from_keyword(name)? as u8)))
    }
}

impl fmt::Display for Requirements {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(Requirement::keyword).collect::<Vec<_>>().join(","))
    }
}

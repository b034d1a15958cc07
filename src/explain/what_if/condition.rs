//! When a branch is pruned, in terms of several unknowns.
//!
//! Alpha-beta skips a node just when β ≤ α, where α is the greatest true value among the earlier children of its MAX
//! ancestors, and β the least among those of its MIN ancestors (Baudet, 1978). Both are written out, and simplified.

use crate::explain::WhatIfError;
use crate::score::Score;
use crate::search::{Algorithm, Fail, MoveOrder, Prune, Trace};
use crate::tree::{NodeId, Player, Tree};

#[derive(Clone, PartialEq)]
pub(super) enum Term {
    Score(Score),
    Letter(char),
    /// The player's choice among two or more. A score among them comes last.
    Best(Player, Vec<Term>),
}

#[derive(Clone, PartialEq)]
pub(super) enum Condition {
    /// The first is at or below the second, or below it under strict ties.
    Below(Term, Term),
    /// With no parts, it always holds.
    All(Vec<Condition>),
    /// With no parts, it never holds.
    Any(Vec<Condition>),
}

const ALWAYS: Condition = Condition::All(Vec::new());
const NEVER: Condition = Condition::Any(Vec::new());

/// A sentence about every finite value of the unknowns, or the reason that there is none.
pub(crate) fn pruning_condition(trace: &Trace, branch: NodeId) -> Result<String, WhatIfError> {
    let (name, condition) = (trace.tree().title(branch), of(trace, branch)?);
    Ok(match condition {
        _ if condition == ALWAYS => format!("{name} is pruned for all values."),
        _ if condition == NEVER => format!("{name} is not pruned for any values."),
        _ => format!("{name} is pruned exactly when {}.", condition.typeset(trace.rules().prune)),
    })
}

pub(super) fn of(trace: &Trace, branch: NodeId) -> Result<Condition, WhatIfError> {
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
            earlier.map(|node| Term::value(tree, node)).chain([Term::Score(window.bound_of(player).score)]),
        )
    });
    let pairs =
        beta.parts(Player::Min).iter().flat_map(|low| alpha.parts(Player::Max).iter().map(move |high| (low, high)));
    Ok(Condition::joined(NEVER, pairs.map(|(low, high)| below(low, high, rules.prune))))
}

impl Term {
    fn value(tree: &Tree, node: NodeId) -> Self {
        match (tree.kind(node).player(), tree.extras(node).unknown) {
            (Some(player), _) => Self::best(player, tree.children(node).map(|child| Self::value(tree, child))),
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

    fn typeset(&self) -> String {
        match self {
            Self::Score(score) => score.typeset(),
            Self::Letter(letter) => letter.to_string(),
            Self::Best(player, terms) => format!(
                "{}({})",
                player.pick("max", "min"),
                terms.iter().map(Self::typeset).collect::<Vec<_>>().join(", ")
            ),
        }
    }
}

/// Against a plain score, a term is taken apart. Two terms with letters are left whole, which is shorter.
fn below(low: &Term, high: &Term, prune: Prune) -> Condition {
    let holds = |low: Score, high: Score| prune.cuts(low.into(), high.into());
    let decided = |is_true| if is_true { ALWAYS } else { NEVER };
    match (low, high) {
        (Term::Score(low), Term::Score(high)) => decided(holds(*low, *high)),
        (Term::Letter(_), Term::Score(score)) if !score.is_finite() => decided(*score > Score::ZERO),
        (Term::Score(score), Term::Letter(_)) if !score.is_finite() => decided(*score < Score::ZERO),
        (Term::Best(player, terms), Term::Score(_)) => {
            Condition::joined(player.pick(ALWAYS, NEVER), terms.iter().map(|term| below(term, high, prune)))
        }
        (Term::Score(_), Term::Best(player, terms)) => {
            Condition::joined(player.pick(NEVER, ALWAYS), terms.iter().map(|term| below(low, term, prune)))
        }
        _ if low == high => decided(prune == Prune::Equal),
        _ if !holds(low.end(Player::Min), high.end(Player::Max)) => NEVER,
        _ => Condition::Below(low.clone(), high.clone()),
    }
}

impl Condition {
    /// `empty` is [`ALWAYS`] to need all of the parts, and [`NEVER`] to need any.
    fn joined(empty: Self, parts: impl Iterator<Item = Self>) -> Self {
        let (needs_all, mut kept) = (empty == ALWAYS, Vec::new());
        for part in parts {
            let inner = match part {
                Self::All(inner) if needs_all => inner,
                Self::Any(inner) if !needs_all => inner,
                _ if part == ALWAYS || part == NEVER => return part,
                _ => vec![part],
            };
            for one in inner {
                if !kept.contains(&one) {
                    kept.push(one);
                }
            }
        }
        match kept.len() {
            1 => kept.remove(0),
            _ if needs_all => Self::All(kept),
            _ => Self::Any(kept),
        }
    }

    fn typeset(&self, prune: Prune) -> String {
        let (below, above) = prune.signs();
        let inner = |part: &Self| {
            if matches!(part, Self::Below(..)) { part.typeset(prune) } else { format!("({})", part.typeset(prune)) }
        };
        match self {
            Self::Below(score @ Term::Score(_), term) => format!("{} {above} {}", term.typeset(), score.typeset()),
            Self::Below(low, high) => format!("{} {below} {}", low.typeset(), high.typeset()),
            Self::All(parts) => parts.iter().map(inner).collect::<Vec<_>>().join(" and "),
            Self::Any(parts) => parts.iter().map(inner).collect::<Vec<_>>().join(" or "),
        }
    }

    #[cfg(test)]
    pub(super) fn holds(&self, values: &[(char, Score)], prune: Prune) -> bool {
        fn value(term: &Term, values: &[(char, Score)]) -> Score {
            match term {
                Term::Score(score) => *score,
                Term::Letter(letter) => values.iter().find(|value| value.0 == *letter).unwrap().1,
                Term::Best(player, terms) => {
                    terms.iter().fold(player.worst(), |best, term| player.better(best, value(term, values)))
                }
            }
        }
        match self {
            Self::Below(low, high) => prune.cuts(value(low, values).into(), value(high, values).into()),
            Self::All(parts) => parts.iter().all(|part| part.holds(values, prune)),
            Self::Any(parts) => parts.iter().any(|part| part.holds(values, prune)),
        }
    }
}

//! A question as fields to fill in, for paper and for course systems, which cannot take an answer on the tree.

use super::{Ask, Question};
use crate::replay::Frame;
use crate::score::Score;
use crate::search::Label;
use crate::tree::{NodeId, ROOT, seat_title};

/// What to write for a node that the search never reaches.
const PRUNED: &str = "pruned";

pub(crate) struct Blanks {
    /// How to write in them. It may be empty.
    pub advice: &'static str,
    /// Each has a label. There are none where many answers are right and only a search can tell.
    pub fields: Vec<(String, Field)>,
}

pub(crate) enum Field {
    Number(Score),
    /// Each option, and whether it is right.
    Choice(Vec<(String, bool)>),
    /// Each way to type the right answer.
    Text(Vec<String>),
}

impl Field {
    /// A number that is not whole may be rounded to two decimal places.
    pub fn tolerance(number: Score) -> &'static str {
        if number.times_whole(1).is_some() { "0" } else { "0.0051" }
    }

    /// The least and the greatest answer that is within the tolerance.
    pub fn accepted_range(number: Score) -> [String; 2] {
        let tolerance: Score = Self::tolerance(number).parse().expect("a tolerance is a number");
        [-tolerance, tolerance].map(|offset| number.checked_add(offset).unwrap_or(number).in_decimal())
    }

    /// Each right answer, for a system that only compares texts.
    pub fn accepted_texts(&self) -> Vec<String> {
        match self {
            Self::Number(number) => spellings(*number),
            Self::Choice(options) => options.iter().filter(|option| option.1).map(|option| option.0.clone()).collect(),
            Self::Text(texts) => texts.clone(),
        }
    }
}

/// Exact, and to two decimal places.
fn spellings(score: Score) -> Vec<String> {
    // A half may be rounded either way.
    let ways = [1e-9, -1e-9].into_iter().filter(|_| score.is_finite() && score.times_whole(1).is_none());
    let rounded = ways.map(|nudge| format!("{:.2}", score.approximate() + nudge));
    let with_unpadded =
        rounded.flat_map(|digits| [digits.trim_end_matches('0').trim_end_matches('.').to_owned(), digits]);
    unique([score.to_string(), score.typeset()].into_iter().chain(with_unpadded))
}

fn unique(texts: impl Iterator<Item = String>) -> Vec<String> {
    texts.collect::<indexmap::IndexSet<_>>().into_iter().collect()
}

fn number(score: Score) -> Field {
    if score.is_finite() { Field::Number(score) } else { Field::Text(spellings(score)) }
}

impl Question<'_> {
    pub fn blanks(&self) -> Blanks {
        let (tree, key) = (self.tree(), self.key());
        let inner = tree.nodes().filter(|&node| node == ROOT || (!tree.is_leaf(node) && self.ask == Ask::Search));
        // In a game, one move can be made on many paths.
        let label = |node| format!("Value of {}", tree.full_title(node));
        let rounding = "Give a number that is not whole to two decimal places.";
        let (advice, fields) = match self.ask {
            Ask::Search | Ask::Value if tree.has_payoffs() => {
                let payoff = |node| {
                    (0..).zip(self.trace.payoffs(node)).map(move |(seat, payoff)| {
                        (format!("{}, for {}", tree.title(node), seat_title(seat)), number(payoff))
                    })
                };
                (rounding, inner.flat_map(payoff).collect())
            }
            Ask::Search if self.takes_cuts() => {
                let pruned: Vec<NodeId> = tree.leaves().filter(|&leaf| !self.trace.visited(leaf)).collect();
                let values = inner.map(|node| (label(node), self.value_field(node)));
                let advice = "Write a bound as >=5 or <=5, and write pruned for a node that is never reached. List leaves from the left with spaces between, or write none.";
                (advice, values.chain([("Leaves that are never read".into(), self.list_field(&pruned))]).collect())
            }
            Ask::Search | Ask::Value => {
                let field = |node| {
                    if self.trace.known(node).is_exact() {
                        number(self.trace.returned(node).unwrap_or(Score::ZERO))
                    } else {
                        self.value_field(node)
                    }
                };
                (rounding, inner.map(|node| (label(node), field(node))).collect())
            }
            Ask::BestMove => {
                let best = self.best_moves();
                let label = |child| {
                    tree.move_label(child)
                        .filter(|_| !tree.has_boards())
                        .map_or(tree.title(child), |label| format!("{} ({label})", tree.title(child)))
                };
                (
                    "",
                    vec![(
                        "Best move".into(),
                        Field::Choice(tree.children(ROOT).map(|child| (label(child), best.contains(&child))).collect()),
                    )],
                )
            }
            Ask::LeafOrder => {
                ("List the names with spaces between.", vec![("In order".into(), self.list_field(&key.parts.picks))])
            }
            Ask::Range => {
                let (right, scores) = (
                    self.right_range(),
                    tree.leaves().filter(|leaf| !self.fields(&key).contains(leaf)).filter_map(|leaf| tree.value(leaf)),
                );
                let options = right
                    .with_distractors(scores)
                    .into_iter()
                    .map(|set| (set.typeset(self.letter()), set.equals(&right)));
                ("", vec![("Pruned for".into(), Field::Choice(options.collect()))])
            }
            Ask::NextIteration => {
                let (path, counts) = (&key.parts.picks, |node| Frame::end(self.trace).counts(node).typeset());
                // A field for each node on the path would give its length away.
                let ends = [
                    ("the root", path.first()),
                    ("the path's second node", path.get(1)),
                    ("the path's last node", path.last()),
                ];
                let field = |(name, node): (&str, Option<&NodeId>)| {
                    let typeset = counts(*node?);
                    Some((
                        format!("New counts of {name}"),
                        Field::Text(unique([typeset.replace('−', "-"), typeset].into_iter())),
                    ))
                };
                let fields = [("Path, from the root".into(), self.list_field(path))]
                    .into_iter()
                    .chain(ends.into_iter().filter_map(field));
                ("List the names with spaces between, and write counts as 3/5.", fields.collect())
            }
            Ask::Reorder | Ask::ChooseScores => ("", Vec::new()),
        };
        Blanks { advice, fields }
    }

    fn list_field(&self, nodes: &[NodeId]) -> Field {
        let lists = [" ", ", ", ",", ""].into_iter().map(|joiner| self.names(nodes, joiner));
        Field::Text(if nodes.is_empty() { vec!["none".into()] } else { unique(lists) })
    }

    /// The number that the node returns, or the bound that is proved.
    fn value_field(&self, node: NodeId) -> Field {
        let Some(returned) = self.trace.returned(node) else { return Field::Text(vec![PRUNED.into()]) };
        let (signs, end): (&[&str], _) = match self.trace.known(node).label(returned) {
            Some(Label::AtLeast(low)) => (&[">=", ">= ", "≥", "≥ "], low),
            Some(Label::AtMost(high)) => (&["<=", "<= ", "≤", "≤ "], high),
            _ => (&[], returned),
        };
        let bounds =
            signs.iter().flat_map(|sign| spellings(end).into_iter().map(move |number| format!("{sign}{number}")));
        Field::Text(spellings(returned).into_iter().chain(bounds).collect())
    }
}

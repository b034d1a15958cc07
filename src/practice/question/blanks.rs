//! A question as fields to fill in, for paper and for course systems, which cannot take an answer on the tree.

use super::{Ask, Question};
use crate::practice::answer::{is_one_of, read_claim, right_claims};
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
    /// How many characters a list of all the leaves takes. A box of this width says nothing about the answer.
    pub room: usize,
}

pub(crate) enum Field {
    /// Any other number is a text, since a course system's numbers take no fractions.
    Whole(Score),
    /// Each option, and whether it is right.
    Choice(Vec<(String, bool)>),
    /// Each way to type the right answer.
    Text(Vec<String>),
}

impl Field {
    /// Each right answer, for a system that only compares texts.
    pub fn accepted_texts(&self) -> Vec<String> {
        match self {
            Self::Whole(number) => accepted(&[Label::Exactly(*number)]),
            Self::Choice(options) => options.iter().filter(|option| option.1).map(|option| option.0.clone()).collect(),
            Self::Text(texts) => texts.clone(),
        }
    }

    fn of_claims(right: &[Label]) -> Self {
        match right {
            [Label::Exactly(number)] if number.is_finite() && number.times_whole(1).is_some() => Self::Whole(*number),
            _ => Self::Text(accepted(right)),
        }
    }
}

/// The usual ways to type these claims. Marking itself has the last word on each, so the two cannot disagree.
fn accepted(right: &[Label]) -> Vec<String> {
    let mut texts = Vec::new();
    for &claim in right {
        let numbers = spellings(claim.score());
        let signs: &[&str] = match claim {
            Label::Exactly(_) => &[""],
            Label::AtLeast(_) => &[">=", ">= ", "≥", "≥ "],
            Label::AtMost(_) => &["<=", "<= ", "≤", "≤ "],
        };
        texts.extend(signs.iter().flat_map(|sign| numbers.iter().map(move |number| format!("{sign}{number}"))));
        if let Label::Exactly(_) = claim {
            texts.extend(numbers.iter().flat_map(|number| looser_spellings(number)));
        }
    }
    texts.retain(|text| read_claim(text).is_ok_and(|claim| is_one_of(claim, right)));
    unique(texts.into_iter())
}

fn spellings(score: Score) -> Vec<String> {
    let mut texts = vec![score.to_string()];
    if score.is_finite() {
        let decimals = score.right_decimals();
        let unpadded = decimals.iter().map(|decimal| decimal.trim_end_matches('0').trim_end_matches('.').to_owned());
        texts.extend(unpadded.chain(decimals.iter().cloned()));
        texts.push(score.as_fraction());
    } else {
        let signs: &[&str] = if score > Score::ZERO { &["", "+"] } else { &["-"] };
        texts.extend(signs.iter().flat_map(|sign| ["inf", "infinity", "∞"].map(|word| format!("{sign}{word}"))));
    }
    let with_minus_sign: Vec<String> = texts.iter().map(|text| text.replace('-', "−")).collect();
    unique(texts.into_iter().chain(with_minus_sign))
}

/// With a plus sign, with zeros at the end, with a decimal comma, or with no 0 before the point.
fn looser_spellings(number: &str) -> [String; 5] {
    let padded = if number.contains('.') { format!("{number}0") } else { format!("{number}.0") };
    let without_zero = number.strip_prefix("0.").map_or(number.into(), |places| format!(".{places}"));
    [format!("+{number}"), format!("{padded}0"), padded, number.replace('.', ","), without_zero]
}

fn unique(texts: impl Iterator<Item = String>) -> Vec<String> {
    texts.collect::<indexmap::IndexSet<_>>().into_iter().collect()
}

impl Question<'_> {
    pub fn blanks(&self) -> Blanks {
        let (tree, key) = (self.tree(), self.key());
        let inner = tree.nodes().filter(|&node| node == ROOT || (!tree.is_leaf(node) && self.ask == Ask::Search));
        // In a game, one move can be made on many paths.
        let label = |node| format!("Value of {}", tree.full_title(node));
        let rounding =
            "Give a number that is not whole as a fraction in its lowest terms, or to two or more decimal places.";
        let (advice, fields) = match self.ask {
            Ask::Search | Ask::Value if tree.has_payoffs() => {
                let payoff = |node| {
                    (0..).zip(self.trace.payoffs(node)).map(move |(seat, payoff)| {
                        (
                            format!("{}, for {}", tree.title(node), seat_title(seat)),
                            Field::of_claims(&[Label::Exactly(payoff)]),
                        )
                    })
                };
                (rounding, inner.flat_map(payoff).collect())
            }
            Ask::Search if self.takes_cuts() => {
                let pruned: Vec<NodeId> = tree.leaves().filter(|&leaf| !self.trace.visited(leaf)).collect();
                let values = inner.map(|node| (label(node), self.value_field(node)));
                let advice = "Write a bound as >=5 or <=5, a fraction in its lowest terms or to two or more decimal places, and pruned for a node that is never reached. List leaves from the left with spaces between, or write none.";
                (advice, values.chain([("Leaves that are never read".into(), self.list_field(&pruned))]).collect())
            }
            Ask::Search => (rounding, inner.map(|node| (label(node), self.value_field(node))).collect()),
            Ask::Value => (rounding, vec![(label(ROOT), Field::of_claims(&self.right_values()))]),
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
        Blanks { advice, fields, room: tree.leaves().map(|leaf| tree.title(leaf).chars().count() + 2).sum() }
    }

    fn list_field(&self, nodes: &[NodeId]) -> Field {
        let lists = [" ", ", ", ",", ""].into_iter().map(|joiner| self.names(nodes, joiner));
        Field::Text(if nodes.is_empty() { vec!["none".into()] } else { unique(lists) })
    }

    /// The number that the node returns, or the bound that is proved.
    fn value_field(&self, node: NodeId) -> Field {
        let Some(returned) = self.trace.returned(node) else { return Field::Text(vec![PRUNED.into()]) };
        Field::of_claims(&right_claims(returned, self.trace.known(node)))
    }
}

//! How an answer is written on the tree: by typing at a node, by choosing one, or by moving one.

use super::{Ask, Question, ValueSet};
use crate::notation::read_scores;
use crate::practice::answer::Numbers;
use crate::practice::exam_sheet::ExamSheet;
use crate::practice::{Answer, Entry, read_claim};
use crate::score::Score;
use crate::tree::{Counts, NodeId, ROOT, typeset_payoffs};
use crate::wording::{excerpt, listed, plain_character};

/// No search scores more than this in a tree that can be asked about.
const MOST_PICKS: usize = 2_000;

impl Question<'_> {
    /// Under plain minimax, the cuts and windows are kept but not shown or marked.
    pub(super) fn exam_sheet(&self, answer: &Answer) -> ExamSheet<'_> {
        let mut shown = answer.clone();
        for entry in shown.entries.values_mut().filter(|_| !self.takes_cuts()) {
            *entry = Entry { value: entry.value, ..Entry::default() };
        }
        ExamSheet::new(self.tree(), &shown)
    }

    /// The nodes at which something is to be typed, in the order in which Tab visits them.
    pub fn fields(&self, answer: &Answer) -> Vec<NodeId> {
        let tree = self.tree();
        match self.ask {
            Ask::Search => {
                let sheet = self.exam_sheet(answer);
                let mut open: Vec<NodeId> = tree.nodes().filter(|&node| sheet.needs_value(node)).collect();
                // A search from the left finishes them in this order.
                open.sort_unstable_by_key(|&node| (tree.end(node), !node));
                open
            }
            Ask::Value => vec![ROOT],
            Ask::Range => self.unknown.iter().map(|unknown| unknown.leaf).collect(),
            Ask::ChooseScores => tree.leaves().filter(|&leaf| self.trace.visited(leaf)).collect(),
            Ask::NextIteration => answer.parts.picks.iter().rev().copied().collect(),
            Ask::BestMove | Ask::LeafOrder | Ask::Reorder => Vec::new(),
        }
    }

    pub fn field_label(&self, node: NodeId) -> String {
        let name = self.tree().title(node);
        match self.ask {
            Ask::Range => format!("Range of {}", self.letter()),
            Ask::ChooseScores => format!("Score of {name}"),
            Ask::NextIteration => format!("New counts of {name}"),
            _ if self.tree().has_payoffs() => format!("Payoffs of {name}"),
            _ => format!("Value of {name}"),
        }
    }

    /// The label of the node's field in the question's card, where it has one.
    pub fn card_label(&self, node: NodeId) -> String {
        if self.ask == Ask::NextIteration {
            format!("{} afterwards", self.tree().title(node))
        } else {
            "Your answer".into()
        }
    }

    pub fn window_label(&self, node: NodeId) -> String {
        format!("Window at {}, if you like", self.tree().title(node))
    }

    /// Empty if nothing has been typed there.
    pub fn field_text(&self, answer: &Answer, node: NodeId) -> String {
        match (self.ask, answer.numbers(node)) {
            (Ask::Range, _) => answer.parts.range.clone(),
            (Ask::NextIteration, Some([total, visits])) => {
                Counts { total: *total, visits: visits.points() as u32 }.typeset()
            }
            (_, Some([score])) => score.typeset(),
            (_, Some(payoffs)) => typeset_payoffs(payoffs),
            (_, None) => {
                answer.entries.get(&node).and_then(|entry| entry.value).map_or(String::new(), |value| value.typeset())
            }
        }
    }

    /// An empty text rubs out what was there. A refused one changes nothing.
    pub fn write(&self, answer: &mut Answer, node: NodeId, text: &str) -> Result<(), String> {
        let text = Some(text.trim()).filter(|text| !text.is_empty());
        let read: fn(&Self, &str) -> Result<Vec<Score>, String> = match self.ask {
            Ask::Range => {
                text.map(|text| ValueSet::read(text, self.letter())).transpose()?;
                answer.parts.range = text.unwrap_or_default().into();
                return Ok(());
            }
            Ask::ChooseScores => {
                |_, text| Ok(vec![text.parse().map_err(|error: crate::score::ScoreError| error.to_string())?])
            }
            Ask::NextIteration => |_, text| read_counts(text),
            _ if self.tree().has_payoffs() => Self::read_payoffs,
            _ => {
                let value = text.map(read_claim).transpose()?;
                answer.change_entry(node, |entry| entry.value = value);
                return Ok(());
            }
        };
        match text.map(|text| read(self, text)).transpose()? {
            Some(numbers) => answer.parts.numbers.insert(node, Numbers(numbers)),
            None => answer.parts.numbers.remove(&node),
        };
        Ok(())
    }

    fn read_payoffs(&self, text: &str) -> Result<Vec<Score>, String> {
        let (inside, players) = (text.trim_matches(['(', ')', '[', ']']), self.tree().players());
        let by_commas = inside.split(',').map(str::parse).collect::<Result<Vec<Score>, _>>().ok();
        let fits = |payoffs: &Vec<Score>| payoffs.len() == players;
        by_commas.filter(fits).or_else(|| read_scores(inside).ok().filter(fits)).ok_or_else(|| {
            format!(
                "“{}” is not a node's payoffs. Expected {players} numbers, with commas between them.",
                excerpt(text)
            )
        })
    }

    /// A choice of a node that has no field.
    pub fn pick(&self, answer: &mut Answer, node: NodeId) {
        let (tree, picks) = (self.tree(), &mut answer.parts.picks);
        match self.ask {
            Ask::Search if self.takes_cuts() && node != ROOT => answer.change_entry(node, |entry| entry.is_cut ^= true),
            Ask::BestMove => *picks = tree.child_toward(ROOT, node).map_or(picks.clone(), |child| vec![child]),
            Ask::LeafOrder if self.can_be_scored(node) && picks.len() < MOST_PICKS => picks.push(node),
            Ask::NextIteration => *picks = self.path_to(node),
            _ => {}
        }
    }

    /// Deepening scores inner nodes too.
    pub(super) fn can_be_scored(&self, node: NodeId) -> bool {
        self.tree().is_leaf(node) || (self.trace.rules().deepens() && node != ROOT)
    }

    /// From left to right, as the student has put them.
    pub fn children(&self, answer: &Answer, node: NodeId) -> Vec<NodeId> {
        answer.parts.order.get(&node).cloned().unwrap_or_else(|| self.trace.drawn_children(node))
    }

    /// Puts a node, with its subtree, at this place among its siblings.
    pub fn move_to(&self, answer: &mut Answer, node: NodeId, place: usize) {
        let Some(parent) = self.tree().parent(node).filter(|_| self.ask == Ask::Reorder) else { return };
        let mut children = self.children(answer, parent);
        children.retain(|&child| child != node);
        children.insert(place.min(children.len()), node);
        if children.is_sorted() {
            answer.parts.order.remove(&parent)
        } else {
            answer.parts.order.insert(parent, children)
        };
    }

    fn unfilled(&self, answer: &Answer) -> Vec<NodeId> {
        let mut blanks = self.fields(answer);
        blanks.retain(|&node| self.field_text(answer, node).is_empty());
        blanks.sort_unstable();
        blanks
    }

    /// Says what is still to be done before the answer can be checked.
    pub fn missing(&self, answer: &Answer) -> Option<String> {
        let blanks = self.unfilled(answer);
        let names = listed(blanks.iter().map(|&node| self.tree().title(node)), blanks.len(), 6);
        Some(match self.ask {
            Ask::BestMove if answer.parts.picks.is_empty() => "Choose a move first.".into(),
            Ask::LeafOrder if answer.parts.picks.is_empty() => "Choose the leaves first.".into(),
            Ask::NextIteration if answer.parts.picks.is_empty() => "Choose the last node of the path first.".into(),
            Ask::Reorder if answer.parts.order.is_empty() && self.is_telling() => "Move a node first.".into(),
            _ if blanks.is_empty() => return None,
            Ask::Range => format!("Give the range of {} first.", self.letter()),
            Ask::Search => format!("Still blank: {names}. Every inner node that you have not pruned needs a value."),
            _ => format!("Still blank: {names}."),
        })
    }

    /// What is marked of an answer that was made on the page: all that shows, with a note of what was left blank.
    pub fn finished(&self, written: &Answer) -> Answer {
        let (mut answer, fields) = (self.exam_sheet(written).answer().clone(), self.fields(written));
        answer.parts.numbers.retain(|node, _| fields.contains(node));
        answer.parts.blank = self.unfilled(&answer);
        answer
    }

    /// Whether a stored answer is one that this question could have been given.
    pub fn fits(&self, answer: &Answer) -> bool {
        let (tree, parts) = (self.tree(), &answer.parts);
        let is_order_of = |(&node, children): (&NodeId, &Vec<NodeId>)| {
            children.len() == tree.children(node).count() && tree.children(node).all(|child| children.contains(&child))
        };
        let mut nodes = parts.picks.iter().chain(parts.order.keys()).chain(parts.numbers.keys());
        nodes.all(|&node| node < tree.node_count()) && parts.order.iter().all(is_order_of)
    }
}

/// `7/9`, `3.5/9` or `(1/3)/9`
fn read_counts(text: &str) -> Result<Vec<Score>, String> {
    let plain: String = text.chars().filter_map(plain_character).collect();
    let counts = plain.rsplit_once('/').and_then(|(total, visits)| {
        Some(vec![
            total.trim().trim_matches(['(', ')']).parse().ok()?,
            Score::of_points(visits.trim().parse::<u32>().ok()?.into()),
        ])
    });
    counts.ok_or_else(|| {
        format!("“{}” is not a node's counts. Expected its total and then its visits, such as 3/5.", excerpt(text))
    })
}

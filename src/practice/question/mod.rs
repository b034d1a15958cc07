//! Questions about a search. Practice, lessons, `grade` and the exports all use them. Each kind of question is a file in
//! `kinds/` that implements [`QuestionKind`].

mod answer_file;
mod blanks;
mod drawing;
mod kinds;
mod node_values;
mod root_moves;
mod rules_in_words;
mod sheet;
mod suiting;
mod verdict;

use crate::sorting::Sorting;
use serde::{Deserialize, Serialize};

pub(crate) use answer_file::AnswerFileError;
use blanks::Blanks;
pub(crate) use blanks::Field;
pub(crate) use drawing::Drawing;
pub(crate) use kinds::Ask;
pub(crate) use rules_in_words::{check_practicable, rules_in_words, task_in_words};
pub(crate) use verdict::Verdict;

use super::exam_sheet::ExamSheet;
use super::{Answer, Entry, WriteError};
use crate::explain::{NoBranch, Pruned, WhatIfError};
use crate::matrix::Matrix;
use crate::replay::NodeState;
use crate::scene::{Blank, Look, Subject};
use crate::search::{Algorithm, Label, RuleKey, Rules, Trace};
use crate::tree::{NodeId, Tree, typeset_numbers};
use crate::wording::listed;

/// The most nodes that a person could answer on, if the whole tree must be in view.
pub(crate) const MOST_NODES_SHOWN: u32 = 400;
/// The most if only the top of the tree need be.
const MOST_NODES_BELOW_ROOT: u32 = 20_000;

/// What can be said of a kind of question before there is a tree.
pub(crate) struct About {
    pub title: &'static str,
    pub most_nodes: u32,
    /// The nearest rules under which it can be asked.
    pub suited_rules: fn(Rules, &Tree) -> Rules,
    /// The controls in its card. They also decide what a click and a key do on the tree.
    pub controls: &'static [Control],
    /// Whether the student does the whole search, so that a guide can take them through it.
    pub is_whole_search: bool,
    /// Whether the picture begins at the root, and not at the first leaves.
    pub is_about_root: bool,
    /// Whether seeing the tree's own scores would give the answer away.
    pub hides_scores: bool,
    /// Whether posing it takes many searches.
    pub is_slow: bool,
    /// Whether the finished search is the picture of its answer.
    pub is_shown_by_search: bool,
    /// Whether solving the game backward explains its answer, and no search does.
    pub is_shown_backward: bool,
    /// For a kind that a random tree does not suit, this is a link to something that does.
    pub example: Option<&'static str>,
    /// The keys of its answer as JSON.
    json: &'static [JsonKey],
    pose: for<'a> fn(&Asking, &'a Trace) -> Posed<'a>,
}

type Posed<'a> = Result<Box<dyn QuestionKind + 'a>, AskError>;

impl About {
    /// A kind states where it differs from this.
    const fn usual(title: &'static str, pose: for<'a> fn(&Asking, &'a Trace) -> Posed<'a>) -> Self {
        Self {
            title,
            most_nodes: MOST_NODES_SHOWN,
            suited_rules: suiting::without_options,
            controls: &[],
            is_whole_search: false,
            is_about_root: false,
            hides_scores: false,
            is_slow: false,
            is_shown_by_search: false,
            is_shown_backward: false,
            example: None,
            json: &[],
            pose,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Control {
    /// A field for the chosen node's window, and a button that prunes it.
    CutsAndWindows,
    /// A copy of each field that is on the tree.
    Fields,
    /// A menu of the branches that could be asked about.
    Branches,
    /// A button for each of the root's moves.
    Moves,
    /// The nodes that have been chosen so far, of which the last can be taken back.
    Picks { title: &'static str, joiner: &'static str },
    /// Buttons that move the chosen node among its siblings.
    Movers,
    /// Buttons that fill each field with one of the question's few words.
    Words,
    /// Fields in which the student lists each node's children.
    Growing,
}

/// This has what is asked about, and all the branches that could be.
pub(crate) enum Branches {
    OneOf(NodeId, Vec<NodeId>),
    Several(Pruned, Vec<NodeId>),
}

/// The keys that a touch screen shows for a question's fields.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Keypad {
    /// The device's own keyboard is used.
    None,
    /// Digits and signs, and whatever else the tree's scores need.
    Scores,
    Full,
}

/// A key of an answer as JSON, and the part of the answer that it holds.
type JsonKey = (&'static str, Holds);

#[derive(Clone, Copy, PartialEq)]
enum Holds {
    Cuts,
    Values,
    Windows,
    Blanks,
    Move,
    Picks,
    Path,
    Order,
    Text,
    LeafScores,
    Counts,
    /// This is what is typed for the root.
    RootNumber,
    /// This lists what is typed for each of the root's children.
    MoveNumbers,
}

/// One kind of question, as it is posed on one search.
pub(crate) trait QuestionKind {
    fn trace(&self) -> &Trace;

    fn task(&self) -> String;

    /// How to answer on the screen, and what the keys add to that.
    fn how(&self) -> [&'static str; 2];

    /// One right answer.
    fn key(&self) -> Answer;

    /// A right answer, with its reason.
    fn key_in_words(&self) -> String;

    fn judge(&self, answer: &Answer) -> Verdict;

    /// The fields for paper and course systems.
    fn blanks(&self) -> Blanks;

    /// The node as the question and the answer leave it.
    fn look(&self, spot: Spot) -> Look;

    /// The task where the picture cannot be written on.
    fn task_with_fields(&self) -> String {
        self.task()
    }

    /// The labels of the lines to write on, on paper.
    fn paper_lines(&self) -> Vec<String> {
        self.blanks().fields.into_iter().map(|(label, _)| label).collect()
    }

    /// Whether a student has to think. A generated tree must pass this.
    fn is_telling(&self) -> bool {
        true
    }

    /// Students who get different trees get trees that are alike in this.
    fn difficulty(&self) -> Difficulty {
        let trace = self.trace();
        Difficulty { scores_read: trace.scores_read(), cutoffs: trace.cutoff_steps().len() as u32, length: 0 }
    }

    /// Whether branches are marked as pruned.
    fn takes_cuts(&self) -> bool {
        false
    }

    fn needs_windows(&self) -> bool {
        false
    }

    fn branches(&self) -> Option<Branches> {
        None
    }

    /// The picture shows this table in place of the tree.
    fn matrix(&self) -> Option<&Matrix> {
        None
    }

    /// The nodes at which something is to be typed, in the order in which Tab visits them.
    fn fields(&self, _answer: &Answer) -> Vec<NodeId> {
        Vec::new()
    }

    fn field_label(&self, node: NodeId) -> String {
        node_values::label(self.trace(), node)
    }

    /// The label of the node's field in the question's card, where it has one.
    fn card_label(&self, _node: NodeId) -> String {
        "Your answer".into()
    }

    /// It is empty if nothing has been typed there.
    fn field_text(&self, answer: &Answer, node: NodeId) -> String {
        match answer.numbers(node) {
            Some(numbers) => typeset_numbers(numbers),
            None => answer.entries.get(&node).and_then(|entry| entry.value).map_or(String::new(), Label::typeset),
        }
    }

    /// `None` rubs out what was there. A refused text changes nothing.
    fn write_field(&self, answer: &mut Answer, node: NodeId, text: Option<&str>) -> Result<(), WriteError> {
        node_values::write(self.trace(), answer, node, text)
    }

    fn keypad(&self) -> Keypad {
        if node_values::are_payoffs(self.trace()) { Keypad::Full } else { Keypad::Scores }
    }

    /// The student has chosen a node that has no field.
    fn pick(&self, _answer: &mut Answer, _node: NodeId) {}

    /// Says what is still to be done before the answer can be checked. `blank` lists the empty fields, if there are any.
    fn still_to_do(&self, _answer: &Answer, blank: Option<String>) -> Option<String> {
        blank.map(|names| format!("Still blank: {names}."))
    }

    /// Whether the tree as it was given counts as an answer.
    fn can_stand_untouched(&self) -> bool {
        false
    }

    /// These are all that a field may hold, where there are only a few.
    fn words(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// A node has this name in an answer as JSON, in place of its own.
    fn json_name(&self, _node: NodeId) -> Option<String> {
        None
    }

    /// The student's own tree, if the picture shows that in place of the question's, with the nodes that are wrong.
    fn drawn(&self, _answer: &Answer) -> Option<(Tree, Vec<NodeId>)> {
        None
    }

    /// Says whether the course's conventions make a difference to the answer.
    fn depends_on_rules(&self) -> bool {
        true
    }

    /// The key that its answer as JSON must have, if that is not the first.
    fn needed_json_key(&self) -> Option<&'static str> {
        None
    }
}

/// A node, with what the student has done there.
pub(crate) struct Spot<'a> {
    node: NodeId,
    answer: &'a Answer,
    exam: &'a ExamSheet<'a>,
    /// The text of its field, if it has one and that is not empty.
    typed: Option<String>,
    is_unanswered: bool,
    is_picked: bool,
}

impl Spot<'_> {
    /// The node with its own score, if it is a leaf, and nothing worked out.
    fn plain(&self, tree: &Tree) -> Look {
        Blank(tree).look(self.node)
    }

    fn with_typed_value(self, tree: &Tree) -> Look {
        let plain = self.plain(tree);
        match self.answer.numbers(self.node) {
            Some(payoffs) if self.typed.is_some() => {
                Look { state: NodeState::Done, ..Look::of_payoffs(payoffs.to_vec(), None) }
            }
            _ => Look { label: self.typed.or(plain.label.clone()), is_unanswered: self.is_unanswered, ..plain },
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Difficulty {
    pub scores_read: u32,
    pub cutoffs: u32,
    /// The length of a path that is asked for.
    pub length: u32,
}

/// What is asked about a tree.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Asking {
    pub ask: Ask,
    /// For a question about branches, these are the names of their top nodes. Without it, one is chosen.
    pub branch: Option<String>,
}

impl From<Ask> for Asking {
    fn from(ask: Ask) -> Self {
        Self { ask, branch: None }
    }
}

/// Why a question cannot be asked about a search.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum AskError {
    #[error("“{}” needs {}.", .0, .1)]
    /// It holds the kind's title, since a kind itself would bring all its code to wherever an error is shown.
    Needs(&'static str, &'static str),
    #[error("Practice covers minimax and alpha-beta, not {}.", .0.title())]
    OtherSearch(Algorithm),
    #[error("Practice covers minimax and alpha-beta, without {}={}.", .0.name(), .1)]
    OtherRule(RuleKey, String),
    #[error(transparent)]
    NoBranch(#[from] NoBranch),
    #[error(transparent)]
    WhatIf(#[from] WhatIfError),
}

/// A question of any kind. It has its kind's methods, and those that are the same for all kinds.
pub(crate) struct Question<'a> {
    pub ask: Ask,
    pub trace: &'a Trace,
    kind: Box<dyn QuestionKind + 'a>,
}

impl<'a> std::ops::Deref for Question<'a> {
    type Target = dyn QuestionKind + 'a;

    fn deref(&self) -> &Self::Target {
        &*self.kind
    }
}

impl<'a> Question<'a> {
    pub fn new(asking: &Asking, trace: &'a Trace) -> Result<Self, AskError> {
        Ok(Self { ask: asking.ask, trace, kind: (asking.ask.about().pose)(asking, trace)? })
    }

    pub fn about(&self) -> &'static About {
        self.ask.about()
    }

    pub fn tree(&self) -> &'a Tree {
        self.trace.tree()
    }

    pub fn has(&self, control: Control) -> bool {
        self.about().controls.contains(&control)
    }

    /// Gives each rule that the answer depends on. It may be empty.
    pub fn rules_in_words(&self) -> String {
        if self.depends_on_rules() { rules_in_words(self.trace) } else { String::new() }
    }

    pub fn names(&self, nodes: &[NodeId], joiner: &str) -> String {
        names(self.tree(), nodes, joiner)
    }

    /// How many characters a list of all the leaves takes. A box of this width says nothing about the answer.
    pub fn room(&self) -> usize {
        self.tree().leaves().map(|leaf| self.tree().title(leaf).chars().count() + 2).sum()
    }

    pub fn window_label(&self, node: NodeId) -> String {
        format!("Window at {}{}", self.tree().title(node), if self.needs_windows() { "" } else { ", if you like" })
    }

    /// An empty text rubs out what was there. A refused one changes nothing.
    pub fn write(&self, answer: &mut Answer, node: NodeId, text: &str) -> Result<(), WriteError> {
        self.write_field(answer, node, Some(text.trim()).filter(|text| !text.is_empty()))
    }

    /// The node's children from left to right, as the student has put them.
    pub fn children(&self, answer: &Answer, node: NodeId) -> Vec<NodeId> {
        children(self.trace, answer, node)
    }

    /// Puts a node, with its subtree, at this place among its siblings.
    pub fn move_to(&self, answer: &mut Answer, node: NodeId, place: usize) {
        let (Some(parent), true) = (self.tree().parent(node), self.has(Control::Movers)) else { return };
        let mut children = self.children(answer, parent);
        children.retain(|&child| child != node);
        children.insert(place.min(children.len()), node);
        if children.is_sorted() {
            answer.parts.order.remove(&parent);
        } else {
            answer.parts.order.insert(parent, children);
        }
    }

    fn unfilled(&self, answer: &Answer) -> Vec<NodeId> {
        let mut blanks = self.fields(answer);
        blanks.retain(|&node| self.field_text(answer, node).is_empty());
        blanks.order();
        blanks
    }

    /// Says what is still to be done before the answer can be checked.
    pub fn missing(&self, answer: &Answer) -> Option<String> {
        let blanks = self.unfilled(answer);
        let names = listed(blanks.iter().map(|&node| self.tree().title(node)), blanks.len(), 6);
        self.still_to_do(answer, (!blanks.is_empty()).then_some(names))
    }

    /// What is marked of an answer that was made on the page: all that shows, with a note of what was left blank.
    pub fn finished(&self, written: &Answer) -> Answer {
        let fields = self.fields(written);
        let mut answer = exam_sheet(&**self, written).answer().clone();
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

/// Where no cuts are asked for, any cuts and windows are kept, but are not shown or marked.
fn exam_sheet<'a>(question: &'a dyn QuestionKind, answer: &Answer) -> ExamSheet<'a> {
    let mut shown = answer.clone();
    if !question.takes_cuts() {
        for entry in shown.entries.values_mut() {
            *entry = Entry { value: entry.value, ..Entry::default() };
        }
    }
    ExamSheet::new(question.trace().tree(), &shown)
}

fn children(trace: &Trace, answer: &Answer, node: NodeId) -> Vec<NodeId> {
    answer.parts.order.get(&node).cloned().unwrap_or_else(|| trace.drawn_children(node))
}

fn names(tree: &Tree, nodes: &[NodeId], joiner: &str) -> String {
    nodes.iter().map(|&node| tree.title(node)).collect::<Vec<_>>().join(joiner)
}

/// What stands in each field of the key, such as `B = 5, A = 5`.
fn written_key(question: &dyn QuestionKind) -> String {
    let key = question.key();
    let one = |node| format!("{} = {}", question.trace().tree().title(node), question.field_text(&key, node));
    question.fields(&key).into_iter().map(one).collect::<Vec<_>>().join(", ")
}

/// Whether the search prunes something, if it is one that can.
fn shows_pruning(trace: &Trace) -> bool {
    !trace.rules().prunes() || !trace.cutoff_steps().is_empty()
}

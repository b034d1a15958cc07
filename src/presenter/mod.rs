//! How each family of searches is shown. A family has a presenter, and a line in [`presenter_of`]. The rest of the
//! program asks the presenter, and never which family a search is in.

mod backward;
mod contrast;
mod matrix;
mod payoffs;
mod pieces_chart;
mod playback;
mod row;
mod scores;
mod visits;

pub(crate) use backward::{BackwardStory, Moment};
pub(crate) use contrast::Contrast;
pub(crate) use matrix::{Beat, Graph, MatrixMoment, MatrixStory, describe_table, table_picture};
pub(crate) use pieces_chart::pieces_chart;
pub(crate) use playback::Playback;
pub(crate) use row::row;
pub(crate) use visits::{Ucb1Choice, counts_legend, selection};

use crate::choice::choices;
use crate::explain::{Sentence, mention, open_question};
use crate::replay::Frame;
use crate::scene::{Growing, Look, Rollout};
use crate::search::{Algorithm, Family, RuleKey, Rules, Step, StepId, Trace};
use crate::tree::{Kind, NodeId, Opponent, ROOT, Seat};
use crate::wording::{counted, grouped, leaves};

crate::late::late! {
    fn loaded_visits() -> fn() -> &'static dyn Presenter = || &visits::Visits;
    pub(crate) fn provide_visits();
}

pub(crate) fn presenter_of(algorithm: Algorithm) -> &'static dyn Presenter {
    match algorithm.family() {
        Family::Scores => &scores::Scores,
        Family::Payoffs => &payoffs::Payoffs,
        Family::Visits => loaded_visits().expect("Monte Carlo has arrived with its search")(),
    }
}

pub(crate) fn presenter(trace: &Trace) -> &'static dyn Presenter {
    presenter_of(trace.rules().algorithm)
}

/// The methods that have a body suit a search that goes down to the leaves, and takes its children's results in turn.
pub(crate) trait Presenter {
    /// What happened at the step, in words that claim no more than the search has proved.
    fn narrate(&self, frame: Frame, step: Step) -> String;

    /// The result, with a name for what it is.
    fn result(&self, trace: &Trace) -> Finding;

    /// The root's result as a sentence gives it, such as `5`, `at least 6` or `an estimated 5`.
    fn result_in_words(&self, trace: &Trace) -> String;

    /// What the node shows of its own worth.
    fn label(&self, frame: Frame, node: NodeId, labels: Labels) -> Look;

    /// What follows a visited node's description in the inspector, such as `worth at most 2`.
    fn worth_in_words(&self, frame: Frame, node: NodeId) -> Option<String>;

    /// What a screen reader says of an inner node. Voice control needs it to hold the text that is drawn.
    fn spoken_label(&self, frame: Frame, node: NodeId) -> Option<String>;

    /// It lists only what this search draws.
    fn legend(&self, trace: &Trace, labels: Labels) -> Vec<LegendEntry>;

    /// The card that pictures the search.
    fn card(&self, frame: Frame) -> Card;

    /// The two searches that Compare begins with.
    fn compared(&self, open: Rules) -> [Rules; 2];

    /// The sentences that a question needs about the rules.
    fn rules_in_words(&self, trace: &Trace) -> Vec<String>;

    /// What the players want. It is the first sentence, before any step.
    fn aims(&self, trace: &Trace) -> String {
        match trace.rules().opponent {
            Opponent::Perfect => "In this game tree, MAX wants a high score and MIN a low one",
            Opponent::Random => "MAX wants a high score, and its opponent moves at random",
            Opponent::Helpful => "MAX wants a high score, and so does its opponent",
        }
        .into()
    }

    /// Whether a class is asked before this step. A node's label gives its value away once its last result is taken.
    fn is_asked_before(&self, trace: &Trace, step: StepId) -> bool {
        let step = trace.step(step);
        step.event.is_take() && step.is_last
    }

    /// It gives all that a class needs, and not the answer.
    fn class_question(&self, frame: Frame, _step: Step) -> String {
        value_question(frame)
    }

    /// Where the search stands, for when its own card has the detail. `None` asks for the list of its milestones.
    fn standing(&self, frame: Frame) -> Option<Sentence> {
        Some(open_question(frame))
    }

    /// What the path that the search ends with is called.
    fn line_title(&self) -> &'static str {
        "Best path"
    }

    /// The move that the search ends with, as its heading and what follows its name.
    fn chosen_move(&self, _trace: &Trace, _child: NodeId) -> (&'static str, String) {
        ("Best move", String::new())
    }

    /// A warning that belongs with the result.
    fn caveat(&self, _trace: &Trace) -> Option<String> {
        None
    }

    /// Says so if another rule for ties would change the result. It may take a second search.
    fn ties_remark(&self, _trace: &Trace) -> Option<String> {
        None
    }

    /// Words in place of the count of leaves read, if the search does not account for each leaf.
    fn instead_of_leaf_count(&self, frame: Frame) -> Option<String> {
        frame.horizon().map(|depth| format!("Only estimates so far, to depth {depth}"))
    }

    /// The work that the search did, in words, and as a share of the tree's leaves if it counts them.
    fn work(&self, trace: &Trace) -> (String, Option<f32>) {
        if trace.rules().deepens() {
            return (format!("{} read in all passes", counted(trace.scores_read(), "score", "scores")), None);
        }
        let read = trace.leaves_read();
        let all = trace.tree().leaf_count();
        (format!("{} of {} read", grouped(read), leaves(all)), Some(read as f32 / all as f32))
    }

    /// What stands in the corner of the listing.
    fn corner(&self, frame: Frame) -> Corner {
        crate::explain::listing_form(frame).map_or(Corner::BothPlayers, Corner::Kind)
    }

    /// Says whether the inspector shows how the node weighs its children, in place of its facts.
    fn weighs_children(&self, _frame: Frame, _node: NodeId) -> bool {
        false
    }

    fn step_over_label(&self) -> &'static str {
        "Step over subtree"
    }

    /// The numbers that the trace table adds to a node's read or return, if its Best column does not hold them.
    fn row_numbers(&self, _trace: &Trace, _node: NodeId) -> Option<String> {
        None
    }

    /// The text that goes up the edge as the step takes a child's result.
    fn travelling(&self, _trace: &Trace, _step: StepId) -> Option<String> {
        None
    }

    /// Whether the finished search has a line to mark.
    fn has_line(&self, frame: Frame) -> bool {
        frame.known(ROOT).is_exact()
    }

    /// Adds whatever else the family shows on a node.
    fn decorate(&self, _frame: Frame, _node: NodeId, look: Look) -> Look {
        look
    }

    /// What the picture holds besides the tree's own nodes.
    fn overlay(&self, _frame: Frame) -> Overlay {
        Overlay::default()
    }
}

choices! {
    /// What an inner node shows once it has returned.
    #[derive(Default)]
    pub(crate) enum Labels {
        /// What is proved: `5`, `≥6` or `≤2`.
        #[default]
        Known = "known",
        /// The number that the listing handed back, as many answer keys write it.
        Returned = "returned",
    }
}

pub(crate) struct Finding {
    /// Such as `Value`, `Estimate` or `Payoffs`.
    pub title: String,
    pub text: String,
}

#[derive(Default)]
pub(crate) struct Overlay {
    pub growing: Option<Growing>,
    /// A random game, for the band below a growing tree.
    pub rollout: Option<Rollout>,
    /// The nodes that a random game passes through, in a tree that was built beforehand.
    pub rollout_path: Vec<NodeId>,
}

pub(crate) enum Card {
    None,
    Window,
    Sum(crate::explain::SumView),
    Passes,
    Table,
    Ucb,
    /// A card that needs no component of its own.
    Rows(Rows),
}

pub(crate) struct Rows {
    pub name: &'static str,
    pub title: String,
    pub headings: Vec<&'static str>,
    /// Each row is its cells, and whether it is the one that the step is about.
    pub rows: Vec<(Vec<Sentence>, bool)>,
}

pub(crate) enum Corner {
    Kind(Kind),
    Seat(Seat),
    BothPlayers,
    Count(String),
}

pub(crate) enum LegendEntry {
    /// `more` shows where there is room.
    Icon {
        icon: &'static str,
        text: &'static str,
        more: &'static str,
    },
    Leaf,
    Seat(Seat),
    Sign {
        sign: &'static str,
        text: &'static str,
    },
    /// A sample label, what its numbers are, and whose they are.
    Sample {
        label: &'static str,
        numbers: &'static str,
        whose: &'static str,
    },
    Words(&'static str),
}

impl LegendEntry {
    fn icon(icon: &'static str, text: &'static str) -> Self {
        Self::Icon { icon, text, more: "" }
    }
}

pub(crate) fn narrate(frame: Frame) -> Sentence {
    let Some(step) = frame.step() else { return introduction(frame.trace).into() };
    let text = presenter(frame.trace).narrate(frame, step);
    match frame.horizon() {
        Some(depth) if !step.event.is_between_passes() => format!("Estimating to depth {depth}. {text}").into(),
        _ => text.into(),
    }
}

fn introduction(trace: &Trace) -> String {
    let rules = trace.rules();
    let promise = if rules.deepens() {
        "the search go one move deeper in each pass"
    } else if rules.has_table() && rules.algorithm != Algorithm::Mtdf {
        "a table answer for positions that recur"
    } else {
        rules.algorithm.about().promise
    };
    format!("{}. Use the play button to watch {promise}.", presenter(trace).aims(trace))
}

pub(crate) fn class_question(frame: Frame) -> Sentence {
    match frame.step() {
        Some(step) if !frame.is_finished() => presenter(frame.trace).class_question(frame, step).into(),
        _ => Sentence::default(),
    }
}

fn value_question(frame: Frame) -> String {
    let tree = frame.tree();
    let node = frame.trace.step(frame.at + 1).node;
    let who = match tree.kind(node) {
        Kind::Chance => "Chance decides".into(),
        _ => format!("{} chooses", tree.kind_title(node)),
    };
    format!("{who} at {}, and all its children have values. What is this node worth?", mention(tree, node))
}

/// The sentence of each of these rules, and then the name and sentence of any other that is not at its usual value.
fn stated_rules(rules: &Rules, always: &[RuleKey]) -> Vec<String> {
    let mut sentences: Vec<String> = always.iter().map(|key| key.sentence(rules).into()).collect();
    let unusual = rules.differences(&rules.basic());
    for key in rules.algorithm.about().rules.iter().filter(|key| unusual.contains(key) && !always.contains(key)) {
        sentences.push(format!("{}. {}", key.stated(rules), key.sentence(rules)));
    }
    sentences
}

fn who_moves_first(trace: &Trace) -> Option<String> {
    trace.tree().kind(ROOT).player().map(|player| format!("{} moves first.", player.title()))
}

#[cfg(test)]
mod tests;

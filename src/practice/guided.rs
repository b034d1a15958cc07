//! Guided practice: a question at each decision of a search.

use super::answer::is_right_value;
use crate::explain::{Sentence, mention, toned};
use crate::presenter::{Labels, Playback, narrate};
use crate::replay::Frame;
use crate::scene::{Look, Route, Subject};
use crate::search::{Event, Label, Step, StepId, Trace, Window};
use crate::tree::{NodeId, Tree};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum GuidedAsk {
    Holds,
    Cut,
    /// Only where fail-hard changes the result.
    Returns,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reply {
    Value(Label),
    Cut(bool),
}

#[derive(Clone, Copy)]
pub(crate) struct GuidedQuestion<'a> {
    trace: &'a Trace,
    /// The step that answers it.
    at: StepId,
    pub ask: GuidedAsk,
    /// Stored progress is the place after the last answer, so places never change.
    pub place: usize,
}

/// A value is asked for only when it changes, and pruning only while children remain.
pub(crate) fn questions(trace: &Trace) -> Vec<GuidedQuestion<'_>> {
    let (mut questions, mut places) = (Vec::new(), 0);
    for at in 2..=trace.last_step() {
        let step = trace.step(at);
        let is_chance = trace.tree().kind(step.node).player().is_none();
        // Every result that a node takes has a place, and every test has two.
        let (ask, width) = match step.event {
            event if event.is_take() && is_chance => (step.is_last.then_some(GuidedAsk::Holds), 1),
            event if event.is_take() => ((event == Event::TakeBetter).then_some(GuidedAsk::Holds), 1),
            _ if trace.may_cut(at) => (Some(GuidedAsk::Cut), 2),
            Event::Return if step.best != trace.step(at - 1).best => (Some(GuidedAsk::Returns), 1),
            _ => (None, 0),
        };
        places += width;
        questions.extend(ask.map(|ask| GuidedQuestion { trace, at, ask, place: places - 1 }));
    }
    questions
}

/// Gives how many of the questions are behind a student who has come to this place.
pub(crate) fn next_asked(questions: &[GuidedQuestion], place: usize) -> usize {
    questions.partition_point(|question| question.place < place)
}

impl GuidedQuestion<'_> {
    /// Each child's probability times its result.
    fn weighted_terms(&self) -> String {
        let term = |child| {
            Some(format!("{} × {}", self.tree().probability(child)?.typeset(), self.trace.returned(child)?.bracketed()))
        };
        self.tree().children(self.step().node).filter_map(term).collect::<Vec<_>>().join(" + ")
    }

    /// The last one gives the answer.
    pub const HINTS: usize = 3;

    pub fn step_id(&self) -> StepId {
        self.at
    }

    pub fn prompt(&self) -> Sentence {
        let (tree, step, before) = (self.tree(), self.step(), self.before());
        let (name, player) = (mention(tree, step.node), tree.kind(step.node).player());
        let text = match (self.ask, player) {
            (GuidedAsk::Holds, None) => format!("Each child of {name} has its value. What is its expected value?"),
            (GuidedAsk::Holds, _) => {
                let verb = if before.event == Event::Read { "scores" } else { "returned" };
                format!("{} {verb} {}. What does {name} have now?", mention(tree, before.node), before.best.typeset())
            }
            (GuidedAsk::Cut, _) => {
                let (holder, remaining) = (player.unwrap_or_default(), self.remaining());
                let bound = self.tested_window().bound_of(holder.opponent()).typeset();
                let rest = match remaining[..] {
                    [only] => mention(tree, only),
                    _ => format!("its other {} children", remaining.len()),
                };
                let bound = toned(holder.opponent(), &format!("{} is {bound}", holder.pick("β", "α")));
                format!("{name} has {}, and {bound}. Can we prune {rest}?", toned(holder, &step.best.typeset()))
            }
            (GuidedAsk::Returns, _) => {
                format!("{name} is done, and has {}. What does it return?", before.best.typeset())
            }
        };
        text.into()
    }

    /// Gives the children that the node has yet to search.
    pub fn remaining(&self) -> Vec<NodeId> {
        self.tree()
            .children(self.step().node)
            .filter(|&child| self.trace.steps_until(child, self.at).is_empty())
            .collect()
    }

    /// The reply that a student who asks for the answer is taken to have given.
    pub fn answer(&self) -> Reply {
        match self.ask {
            GuidedAsk::Holds | GuidedAsk::Returns => Reply::Value(Label::Exactly(self.step().best)),
            GuidedAsk::Cut => Reply::Cut(self.step().event == Event::Cut),
        }
    }

    pub fn accepts(&self, reply: Reply) -> bool {
        match (self.answer(), reply) {
            (Reply::Value(held), Reply::Value(claim)) => is_right_value(claim, held.score(), self.step().known),
            (answer, _) => answer == reply,
        }
    }

    /// First the rule, then the numbers to use it on, and last the answer.
    pub fn hints(&self) -> [String; GuidedQuestion::HINTS] {
        let (name, rules, step) = (self.name(), self.trace.rules(), self.step());
        let player = self.tree().kind(step.node).player();
        let earlier =
            self.trace.step(self.trace.steps_until(step.node, self.at - 1).last().copied().unwrap_or(self.at));
        let (rule, numbers) = match (self.ask, player) {
            (GuidedAsk::Holds, Some(player)) => (
                format!(
                    "{name} is a {} node, so it keeps the {} result so far.",
                    player.title(),
                    player.pick("largest", "smallest")
                ),
                format!(
                    "Compare {} with its best value before, {}.",
                    self.before().best.typeset(),
                    earlier.best.typeset()
                ),
            ),
            (GuidedAsk::Holds, None) => (
                format!("{name} is a chance node, so it adds each result times its probability."),
                format!("Work out {}.", self.weighted_terms()),
            ),
            (GuidedAsk::Cut, _) => {
                let ((below, above), window) = (rules.prune.signs(), self.tested_window());
                let (best, alpha, beta) = (step.best.typeset(), window.alpha.typeset(), window.beta.typeset());
                let (test, numbers) = match player.filter(|_| rules.tests_best()) {
                    None => (format!("β {below} α"), format!("{beta} {below} {alpha}")),
                    Some(player) => player.pick(
                        (format!("its best {above} β"), format!("{best} {above} {beta}")),
                        (format!("its best {below} α"), format!("{best} {below} {alpha}")),
                    ),
                };
                (format!("{name} prunes its other children if {test}."), format!("Is {numbers}?"))
            }
            (GuidedAsk::Returns, _) => (
                "Under fail-hard, a node clamps its result to the window that it was called with.".into(),
                format!("That window was {}.", self.trace.entry(step.node, self.at).unwrap_or(step).window.typeset()),
            ),
        };
        [rule, numbers, self.reason()]
    }

    /// The answer, and why it is so.
    pub fn reason(&self) -> String {
        let told = narrate(Frame::new(self.trace, self.at)).plain();
        let (name, best) = (self.name(), self.step().best.typeset());
        match (self.ask, self.tree().kind(self.step().node).player()) {
            (GuidedAsk::Holds, None) => format!("{name}'s expected value is {} = {best}.", self.weighted_terms()),
            _ => told,
        }
    }

    fn step(&self) -> Step {
        self.trace.step(self.at)
    }

    fn before(&self) -> Step {
        self.trace.step(self.at - 1)
    }

    fn name(&self) -> String {
        self.tree().title(self.step().node)
    }

    fn tested_window(&self) -> Window {
        if self.trace.rules().tests_before_update() { self.before().window } else { self.step().window }
    }
}

/// The search just before the answer, with the asking node lit.
impl Subject for GuidedQuestion<'_> {
    fn tree(&self) -> &Tree {
        self.trace.tree()
    }

    fn look(&self, node: NodeId) -> Look {
        use crate::replay::NodeState::{Active, Done};
        let look = Playback::new(Frame::new(self.trace, self.at - 1), Labels::Known).look(node);
        match self.ask {
            _ if node != self.step().node && look.state == Active => Look { state: Done, window: None, ..look },
            GuidedAsk::Cut
                if self.tree().parent(node) == Some(self.step().node)
                    && self.trace.steps_until(node, self.at).is_empty() =>
            {
                Look { edge_note: Some("?".into()), ..look }
            }
            _ if node != self.step().node => look,
            GuidedAsk::Holds => Look { state: Active, label: Some("?".into()), ..look },
            GuidedAsk::Cut => Look { window: Some(self.tested_window()), ..look },
            GuidedAsk::Returns => look,
        }
    }

    fn progress(&self, node: NodeId) -> (u32, u32) {
        Frame::new(self.trace, self.at - 1).progress(node)
    }

    fn route(&self) -> Route {
        Route { unfold: self.step().node, centre: self.step().node }
    }
}

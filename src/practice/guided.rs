//! Guided practice: a question at each decision of a search.

use super::answer::is_right_value;
use crate::explain::narrate;
use crate::replay::Frame;
use crate::scene::{Labels, Look, Playback, Route, Subject};
use crate::search::{Event, Label, Step, StepId, Trace, Window};
use crate::tree::{NodeId, Tree};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ask {
    Holds,
    Window,
    Cut,
    /// Only where fail-hard changes the result.
    Returns,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reply {
    Value(Label),
    Window(Window),
    Cut(bool),
}

#[derive(Clone, Copy)]
pub(crate) struct Question<'a> {
    trace: &'a Trace,
    /// The step that answers it.
    at: StepId,
    pub ask: Ask,
}

/// Stored progress counts these, so their order never changes.
pub(crate) fn questions(trace: &Trace) -> Vec<Question<'_>> {
    let mut questions = Vec::new();
    for at in 2..=trace.last_step() {
        let step = trace.step(at);
        let asks = match step.event {
            event if event.is_take() => &[Ask::Holds][..],
            _ if trace.may_cut(at) => &[Ask::Window, Ask::Cut],
            Event::Return if step.best != trace.step(at - 1).best => &[Ask::Returns],
            _ => &[],
        };
        questions.extend(asks.iter().map(|&ask| Question { trace, at, ask }));
    }
    questions
}

impl Question<'_> {
    /// The last one gives the answer.
    pub const HINTS: usize = 3;

    pub fn step_id(&self) -> StepId {
        self.at
    }

    pub fn prompt(&self) -> String {
        let (name, before) = (self.name(), self.before());
        match self.ask {
            Ask::Holds => {
                let verb = if before.event == Event::Read { "scores" } else { "returned" };
                let asked =
                    if self.tree().kind(self.step().node).player().is_some() { "best value" } else { "weighted sum" };
                format!(
                    "{} {verb} {}. What is {name}'s {asked} so far?",
                    self.tree().title(before.node),
                    before.best.typeset()
                )
            }
            Ask::Window if self.trace.rules().tests_before_update() => {
                format!("What are α and β at {name}, before its test?")
            }
            Ask::Window => format!("{name}'s best value is {}. What are α and β there now?", before.best.typeset()),
            Ask::Cut => {
                format!("{name}'s best value is {}, with {}. Is there a cutoff?", before.best.typeset(), self.bounds())
            }
            Ask::Returns => {
                format!("{name} is done, and its best value is {}. What does it return?", before.best.typeset())
            }
        }
    }

    /// The reply that a student who asks for the answer is taken to have given.
    pub fn answer(&self) -> Reply {
        match self.ask {
            Ask::Holds | Ask::Returns => Reply::Value(Label::Exactly(self.step().best)),
            Ask::Window => Reply::Window(self.tested_window()),
            Ask::Cut => Reply::Cut(self.step().event == Event::Cut),
        }
    }

    pub fn accepts(&self, reply: Reply) -> bool {
        match (self.answer(), reply) {
            (Reply::Value(held), Reply::Value(claim)) => is_right_value(claim, held.score(), self.step().known),
            (answer, _) => answer == reply,
        }
    }

    /// First the rule, then the numbers to use it on, and last the answer.
    pub fn hints(&self) -> [String; Question::HINTS] {
        let (name, rules, step) = (self.name(), self.trace.rules(), self.step());
        let player = self.tree().kind(step.node).player();
        let earlier =
            self.trace.step(self.trace.steps_until(step.node, self.at - 1).last().copied().unwrap_or(self.at));
        let (rule, numbers) = match (self.ask, player) {
            (Ask::Holds, Some(player)) => (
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
            (Ask::Holds, None) => (
                format!("{name} is a chance node, so it adds each result times its probability."),
                format!("Its sum so far was {}.", earlier.best.typeset()),
            ),
            (Ask::Window, _) => (
                "A node starts with the window that its parent hands down. Only MAX raises α, and only MIN lowers β."
                    .into(),
                format!("Before this child, the window at {name} was {}.", earlier.window.typeset()),
            ),
            (Ask::Cut, _) => {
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
            (Ask::Returns, _) => (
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
            (Ask::Window, Some(player)) => {
                let (own, other) = player.pick(("α", "β"), ("β", "α"));
                let has_moved = self.tested_window() != self.before().window;
                let why = match (self.trace.rules().tests_before_update(), has_moved) {
                    (true, _) => "In this listing the test comes before the update.".into(),
                    (_, true) => {
                        format!("{} has secured {best}, which becomes {own}, and {other} stays.", player.title())
                    }
                    _ => format!("{best} is no better for {} than {own}, so both stay.", player.title()),
                };
                format!("{name} has {}. {why}", self.bounds())
            }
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

    fn bounds(&self) -> String {
        let Window { alpha, beta } = self.tested_window();
        format!("α = {} and β = {}", alpha.typeset(), beta.typeset())
    }
}

/// The search just before the answer, with the asking node lit.
impl Subject for Question<'_> {
    fn tree(&self) -> &Tree {
        self.trace.tree()
    }

    fn look(&self, node: NodeId) -> Look {
        use crate::replay::NodeState::{Active, Done};
        let look = Playback::new(Frame::new(self.trace, self.at - 1), Labels::Known).look(node);
        match self.ask {
            _ if node != self.step().node && look.state == Active => Look { state: Done, window: None, ..look },
            _ if node != self.step().node => look,
            Ask::Holds => Look { state: Active, label: Some("?".into()), ..look },
            Ask::Window => Look { window: None, ..look },
            Ask::Cut => Look { window: Some(self.tested_window()), ..look },
            Ask::Returns => look,
        }
    }

    fn progress(&self, node: NodeId) -> (u32, u32) {
        Frame::new(self.trace, self.at - 1).progress(node)
    }

    fn route(&self) -> Route {
        Route { unfold: self.step().node, centre: self.step().node }
    }
}

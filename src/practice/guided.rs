//! Guided practice: a question at each decision of a search.

use super::answer::{is_right_value, is_right_window};
use crate::presenter::{Labels, Playback, narrate};
use crate::replay::Frame;
use crate::scene::{Look, Route, Subject};
use crate::search::{Event, Label, Step, StepId, Trace, Window};
use crate::tree::{NodeId, Tree};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum GuidedAsk {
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
pub(crate) struct GuidedQuestion<'a> {
    trace: &'a Trace,
    /// The step that answers it.
    at: StepId,
    pub ask: GuidedAsk,
}

/// Stored progress counts these, so their order never changes.
pub(crate) fn questions(trace: &Trace) -> Vec<GuidedQuestion<'_>> {
    let mut questions = Vec::new();
    for at in 2..=trace.last_step() {
        let step = trace.step(at);
        let asks = match step.event {
            event if event.is_take() => &[GuidedAsk::Holds][..],
            _ if trace.may_cut(at) => &[GuidedAsk::Window, GuidedAsk::Cut],
            Event::Return if step.best != trace.step(at - 1).best => &[GuidedAsk::Returns],
            _ => &[],
        };
        questions.extend(asks.iter().map(|&ask| GuidedQuestion { trace, at, ask }));
    }
    questions
}

/// The place of the first question, from this one on, that is put to the student.
pub(crate) fn next_asked(questions: &[GuidedQuestion], from: usize) -> usize {
    (from..questions.len()).find(|&place| questions[place].is_asked()).unwrap_or(questions.len())
}

impl GuidedQuestion<'_> {
    /// A chance node is asked only for its expected value. Its running sums keep their places for stored progress.
    pub fn is_asked(&self) -> bool {
        self.ask != GuidedAsk::Holds || self.step().is_last || !self.is_at_chance_node()
    }

    fn is_at_chance_node(&self) -> bool {
        self.tree().kind(self.step().node).player().is_none()
    }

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

    pub fn prompt(&self) -> String {
        let (name, before) = (self.name(), self.before());
        match self.ask {
            GuidedAsk::Holds if self.is_at_chance_node() => {
                format!("Each child of {name} has its value. What is {name}'s expected value?")
            }
            GuidedAsk::Holds => {
                let verb = if before.event == Event::Read { "scores" } else { "returned" };
                format!(
                    "{} {verb} {}. What is {name}'s best value so far?",
                    self.tree().title(before.node),
                    before.best.typeset()
                )
            }
            GuidedAsk::Window if self.trace.rules().tests_before_update() => {
                format!("What are α and β at {name}, before its test?")
            }
            GuidedAsk::Window => {
                format!("{name}'s best value is {}. What are α and β there now?", before.best.typeset())
            }
            GuidedAsk::Cut => {
                format!("{name}'s best value is {}, with {}. Is there a cutoff?", before.best.typeset(), self.bounds())
            }
            GuidedAsk::Returns => {
                format!("{name} is done, and its best value is {}. What does it return?", before.best.typeset())
            }
        }
    }

    /// The reply that a student who asks for the answer is taken to have given.
    pub fn answer(&self) -> Reply {
        match self.ask {
            GuidedAsk::Holds | GuidedAsk::Returns => Reply::Value(Label::Exactly(self.step().best)),
            GuidedAsk::Window => Reply::Window(self.tested_window()),
            GuidedAsk::Cut => Reply::Cut(self.step().event == Event::Cut),
        }
    }

    pub fn accepts(&self, reply: Reply) -> bool {
        match (self.answer(), reply) {
            (Reply::Value(held), Reply::Value(claim)) => is_right_value(claim, held.score(), self.step().known),
            (Reply::Window(right), Reply::Window(written)) => is_right_window(written, right),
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
            (GuidedAsk::Window, _) => (
                "A node starts with the window that its parent hands down. Only MAX raises α, and only MIN lowers β."
                    .into(),
                format!("Before this child, the window at {name} was {}.", earlier.window.typeset()),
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
            (GuidedAsk::Window, Some(player)) => {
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

    fn bounds(&self) -> String {
        let Window { alpha, beta } = self.tested_window();
        format!("α = {} and β = {}", alpha.typeset(), beta.typeset())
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
            _ if node != self.step().node => look,
            GuidedAsk::Holds => Look { state: Active, label: Some("?".into()), ..look },
            GuidedAsk::Window => Look { window: None, ..look },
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

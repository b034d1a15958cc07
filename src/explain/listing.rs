//! The pseudocode that runs under a trace's rules, and which of its lines run at a step.

use super::sentence::{Sentence, toned};
use super::{bounded, mtdf};
use crate::replay::Frame;
use crate::search::{Algorithm, CutoffKind, Event, Function, Part, Place, Step};
use crate::tree::Kind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LineState {
    Idle,
    Running,
    /// Not run under these rules, or at this kind of node.
    Skipped,
    /// In the body of a function that is not the running one.
    Folded,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Line {
    pub indent: u8,
    pub text: String,
    pub state: LineState,
    /// The live test, such as `2 ≤ 5`, and whether it holds.
    pub test: Option<(String, bool)>,
    /// What the line has just set, such as `β = 2`.
    pub outcome: Option<Sentence>,
    /// The name of the line's phase. It is empty after the phase's first line.
    pub phase: Option<&'static str>,
}

/// Whose form the listing shows. `None` where all players run the same lines.
pub(crate) fn listing_form(frame: Frame) -> Option<Kind> {
    let (tree, node, rules) = (frame.tree(), frame.running(), frame.trace.rules());
    let kind = if tree.is_leaf(node) { tree.first_player().into() } else { tree.kind(node) };
    (rules.algorithm != Algorithm::Negamax && !rules.algorithm.samples()).then_some(kind)
}

pub(crate) fn listing(frame: Frame) -> Vec<Line> {
    let kind = listing_form(frame).unwrap_or(Kind::Max);
    let place = Place { trace: frame.trace, step: frame.at, node: frame.running(), kind };
    lit(frame, (frame.trace.rules().algorithm.about().listing)(&place))
}

/// The functions' lines, each in its state at this step.
pub(super) fn lit(frame: Frame, functions: Vec<Function>) -> Vec<Line> {
    let (trace, step, node) = (frame.trace, frame.step(), frame.running());
    let (rules, kind) = (trace.rules(), listing_form(frame).unwrap_or(Kind::Max));
    let running = step.map_or(Vec::new(), |step| running_parts(frame, &step));
    let mut lines = Vec::new();
    for Function { code, is_folded } in functions {
        for (part, indent, text) in code {
            let state = match part {
                Part::Header if is_folded => LineState::Idle,
                _ if is_folded => LineState::Folded,
                Part::Update | Part::Test if !rules.prunes() || kind == Kind::Chance => LineState::Skipped,
                _ if running.contains(&part) => LineState::Running,
                _ => LineState::Idle,
            };
            let test = match part {
                _ if state != LineState::Running => None,
                Part::Test => live_test(frame),
                Part::TestSum(kind) => bounded::live_test(frame, kind),
                _ => None,
            };
            let outcome = step.filter(|_| state == LineState::Running && part == Part::Update).map(|step| {
                let player = kind.player().unwrap_or_default();
                let bound = trace.side(node).view(step.window).bound_of(player);
                toned(player, &format!("{} = {}", player.pick("α", "β"), bound.typeset())).into()
            });
            let phase = if let Part::At(event) = part { event.phase_title() } else { None };
            let is_named = lines.iter().any(|line: &Line| line.phase == phase);
            lines.push(Line {
                indent,
                text,
                state,
                test,
                outcome,
                phase: phase.map(|title| if is_named { "" } else { title }),
            });
        }
    }
    lines
}

fn running_parts(frame: Frame, step: &Step) -> Vec<Part> {
    let (rules, is_chance) = (frame.trace.rules(), frame.tree().kind(step.node) == Kind::Chance);
    let returns_at_test = step.met.is_some() && rules.tests_best() && rules.algorithm != Algorithm::Mtdf;
    match (step.event, step.met) {
        (Event::Enter, _) => vec![Part::Header, Part::Start],
        (Event::Read, _) => vec![Part::Leaf],
        (Event::Hit, _) => vec![Part::LookUp],
        (Event::SearchAgain, _) => vec![Part::Again],
        (Event::TakeBetter | Event::TakeNoBetter, _) => vec![Part::Take],
        (Event::Return | Event::Cut | Event::CutNothing, Some(kind)) if is_chance => vec![Part::TestSum(kind)],
        (Event::Continue, _) if is_chance => vec![Part::TestSum(CutoffKind::Alpha), Part::TestSum(CutoffKind::Beta)],
        (Event::Return, _) => vec![if returns_at_test { Part::Test } else { Part::Return }],
        (Event::Cut | Event::CutNothing, _) if rules.tests_before_update() => vec![Part::Test],
        (Event::Continue | Event::Cut | Event::CutNothing, _) => vec![Part::Update, Part::Test],
        (Event::BeginPass | Event::EndPass | Event::Select | Event::Expand | Event::Simulate | Event::BackUp, _) => {
            vec![Part::At(step.event)]
        }
    }
}

/// The cutoff test with its numbers filled in, and whether it holds.
fn live_test(frame: Frame) -> Option<(String, bool)> {
    let step = frame.step().filter(|step| step.event.is_test())?;
    let rules = frame.trace.rules();
    if rules.algorithm == Algorithm::Mtdf {
        return Some((mtdf::live_test(frame.tree(), &step), step.event != Event::Continue));
    }
    let (below, above) = rules.prune.signs();
    let window = frame.trace.side(step.node).view(step.window);
    let (left, sign, right) = match frame.tree().kind(step.node) {
        _ if rules.algorithm == Algorithm::Negamax => (window.alpha, above, window.beta),
        Kind::Max if rules.tests_best() => (step.best.into(), above, window.beta),
        _ if rules.tests_best() => (step.best.into(), below, window.alpha),
        _ => (window.beta, below, window.alpha),
    };
    Some((format!("{} {sign} {}", left.typeset(), right.typeset()), step.event != Event::Continue))
}

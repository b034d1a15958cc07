//! MTD(f) in words: each pass is one question, and each node answers it with a bound.

use super::narrator::Narrator;
use crate::score::Score;
use crate::search::{Event, Step, Window};
use crate::tree::Tree;

fn is_strict(test: Window) -> bool {
    test.beta.nudge > 0
}

/// `≥ 5` or `> 5`
pub(crate) fn test_text(test: Window) -> String {
    format!("{} {}", if is_strict(test) { ">" } else { "≥" }, test.beta.score.typeset())
}

/// `at least 5` or `above 5`
pub(crate) fn test_in_words(test: Window) -> String {
    format!("{} {}", if is_strict(test) { "above" } else { "at least" }, test.beta.score.typeset())
}

/// MAX stops at a result that passes, and MIN at one that fails.
pub(super) fn live_test(tree: &Tree, step: &Step) -> String {
    let (passes, fails) = if is_strict(step.window) { (">", "≤") } else { ("≥", "<") };
    format!(
        "{} {} {}",
        step.best.typeset(),
        tree.mover(step.node).pick(passes, fails),
        step.window.beta.score.typeset()
    )
}

pub(crate) fn narrate(narrator: &Narrator) -> Option<String> {
    let Narrator { tree, step, name, frame, trace, .. } = narrator;
    let (question, best) = (test_in_words(step.window), step.best.typeset());
    let passes = step.window.beta <= step.best.into();
    let claimed = narrator.number(&best);
    // Between passes the bounds are the search's own, and not the root's.
    let range = trace.worth(step.node, frame.at, step.known).in_words().unwrap_or("anything".into());
    let subject =
        if narrator.certainty().is_estimate() { format!("the estimate for {name}") } else { format!("{name} worth") };
    let (answer, bound) = if passes { ("yes", "at least") } else { ("no", "at most") };
    let needs = tree.mover(step.node).pick("MAX needs one yes", "MIN needs one no");
    Some(match step.event {
        Event::BeginPass => {
            let number = trace.pass_at(frame.at)?.number;
            let why = match (number, step.best) {
                (1, Score::INFINITY) => {
                    "That is the first guess. Coming down from +∞ reads the leaves in the order of SSS*.".into()
                }
                (1, _) => "That is the first guess.".into(),
                _ => format!("So far it is {range}."),
            };
            format!("Pass {number} asks: is {subject} {question}? {why}")
        }
        Event::Enter => format!("Is {subject} {question}? {needs} from its children."),
        Event::Read if tree.is_estimate(step.node) => format!(
            "{name} is at the depth limit, so read its static score: {best}. Is that {question}? The answer is {answer}."
        ),
        Event::Read => format!("Read leaf {name}: its score is {best}. Is that {question}? The answer is {answer}."),
        Event::Hit => {
            let stored = trace.result_at(frame.at).node;
            let who = if stored == step.node {
                format!("{name} remembers that it")
            } else {
                format!("{name} is the same position as {}, which", narrator.other(stored))
            };
            format!("{who} is worth {bound} {claimed}. So the answer is {answer}, with no search.")
        }
        Event::Continue if step.is_last => {
            format!("Every child of {name} has answered {answer}, so its own answer is {answer}.")
        }
        Event::Continue => format!("So far the answer at {name} is {answer}, and {needs}. Go on to its next child."),
        Event::Cut => format!(
            "{name} is worth {bound} {claimed}, so its answer is {answer}. This pass needs none of its other children."
        ),
        Event::CutNothing => {
            format!("{name} is worth {bound} {claimed}, so its answer is {answer}. That was its last child.")
        }
        Event::Return => {
            format!("{name} returns {best}, and remembers that its {} is {bound} that.", narrator.certainty().noun())
        }
        Event::EndPass if frame.is_finished() => format!("The bounds meet at {best}. {}", narrator.finish()),
        Event::EndPass => format!("The answer is {answer}: {name} is worth {bound} {claimed}. So far it is {range}."),
        _ => return None,
    })
}

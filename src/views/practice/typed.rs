//! Text that stands in a field and has not been entered. It is on the screen, so it is part of the answer.

use crate::practice::{Answer, Question};
use crate::session::Selection;

pub(crate) struct Entered {
    /// A field whose text cannot be read is blank in it, since its old value is no longer on the screen.
    pub answer: Answer,
    /// Why the first such text cannot be read.
    pub refusal: Option<String>,
}

pub(crate) fn enter_typed(question: &Question, written: &Answer, selection: &Selection) -> Entered {
    let mut answer = written.clone();
    let mut refusals = Vec::new();
    if !selection.has_typed() {
        return Entered { answer, refusal: None };
    }
    for node in question.fields(written) {
        for label in [question.card_label(node), question.field_label(node)] {
            if let Some(Err(reason)) = selection.typed(&label).map(|text| question.write(&mut answer, node, text)) {
                question.write(&mut answer, node, "").ok();
                refusals.push(format!("{label}: {reason}"));
            }
        }
        let label = question.window_label(node);
        if let Some(Err(reason)) = selection.typed(&label).map(|text| answer.write_window(node, text)) {
            answer.write_window(node, "").ok();
            refusals.push(format!("{label}: {reason}"));
        }
    }
    Entered { answer, refusal: refusals.into_iter().next() }
}

//! Where the answer to a question can be watched.

use super::{Document, END, Link};
use crate::practice::Question;

impl Link {
    /// The document is the one that the question was posed on.
    pub fn explaining(question: &Question, document: &Document) -> Self {
        let link = match question.matrix() {
            Some(matrix) => Self::matrix(matrix),
            None if question.about().is_shown_backward => Self::backward(document),
            None => Self::to(document.clone(), END),
        };
        Self { step: END, ..link }
    }
}

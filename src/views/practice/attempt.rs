//! A student's work on one question.

use crate::document::Mode;
use crate::practice::{Answer, GuidedQuestion, Question, Reply, Verdict, next_asked, questions};
use crate::search::{Trace, Window};
use crate::tree::NodeId;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Attempt {
    /// Milliseconds since 1970.
    pub time: u64,
    pub writing: Writing,
    /// Whether the page made the tree.
    pub is_exercise: bool,
    pub level: Option<usize>,
    pub is_passed: bool,
    pub exam: Answer,
    /// Whether Check has been pressed since the exam last changed.
    pub is_checked: bool,
    pub guided: Guided,
    /// What Start again last cleared.
    pub cleared: Cleared,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Writing {
    #[default]
    Own,
    /// It came along from the question before an edit or a change of rules, and has not been touched since.
    Carried,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Guided {
    /// This is the place after the last answer, and how many answers took a slip or the last hint.
    pub answered: usize,
    pub helped: usize,
    /// For the question at hand.
    pub hints: usize,
    pub slips: u32,
    pub is_finished: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Cleared {
    pub exam: Answer,
    pub guided: Guided,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AnswerAction {
    /// What was typed in the node's field.
    Write(NodeId, String),
    Window(NodeId, Option<Window>),
    /// Cuts a branch or mends it, chooses a move, adds a leaf to the order, or ends the path there.
    Pick(NodeId),
    /// Takes back the last node of an order or a path.
    Unpick,
    /// Puts a node at this place among its siblings.
    Move(NodeId, usize),
    /// The whole answer, with what stood in its fields.
    Replace(Box<Answer>),
    Check,
    Reply(Reply),
    Hint,
    StartAgain,
    /// Swaps what is written now with what Start again cleared.
    BringBack,
}

impl Attempt {
    pub fn is_started(&self) -> bool {
        !self.exam.is_empty() || self.guided.answered > 0 || self.cleared != Cleared::default()
    }

    /// `None` until a finished answer is checked.
    pub fn verdict(&self, question: &Question) -> Option<Verdict> {
        (self.is_checked && question.missing(&self.exam).is_none())
            .then(|| question.judge(&question.finished(&self.exam)))
    }

    pub fn can_bring_back(&self, mode: Mode) -> bool {
        match mode {
            Mode::Exam | Mode::Code => !self.cleared.exam.is_empty(),
            Mode::Guided => self.cleared.guided.answered > 0,
        }
    }

    pub(super) fn apply(&mut self, action: AnswerAction, question: &Question, mode: Mode) {
        let (before, exam) = (self.exam.clone(), &mut self.exam);
        match (action, mode) {
            (
                AnswerAction::Write(node, _)
                | AnswerAction::Window(node, _)
                | AnswerAction::Pick(node)
                | AnswerAction::Move(node, _),
                _,
            ) if node >= question.tree().node_count() => {}
            // The field has shown the reason for any refusal already.
            (AnswerAction::Write(node, text), _) => question.write(exam, node, &text).unwrap_or_default(),
            (AnswerAction::Window(node, window), _) => exam.change_entry(node, |entry| entry.window = window),
            (AnswerAction::Pick(node), _) => question.pick(exam, node),
            (AnswerAction::Unpick, _) => drop(exam.parts.picks.pop()),
            (AnswerAction::Move(node, place), _) => question.move_to(exam, node, place),
            (AnswerAction::Replace(answer), _) => *exam = *answer,
            (AnswerAction::Check, _) => {
                self.is_checked = true;
                self.is_passed |= self.verdict(question).is_some_and(|verdict| verdict.is_right());
            }
            (AnswerAction::Reply(reply), Mode::Guided) => self.reply(reply, question.trace),
            (AnswerAction::Reply(_), _) => {}
            (AnswerAction::Hint, _) => self.guided.hints = (self.guided.hints + 1).min(GuidedQuestion::HINTS),
            // With nothing to clear, a second tap must not clear what the first one put aside.
            (AnswerAction::StartAgain, Mode::Exam | Mode::Code) => {
                if !self.exam.is_empty() {
                    self.cleared.exam = std::mem::take(&mut self.exam);
                }
                self.is_checked = false;
            }
            (AnswerAction::StartAgain, Mode::Guided) => {
                let guided = std::mem::take(&mut self.guided);
                if guided.answered > 0 {
                    self.cleared.guided = guided;
                }
            }
            (AnswerAction::BringBack, _) if !self.can_bring_back(mode) => {}
            (AnswerAction::BringBack, Mode::Exam | Mode::Code) => {
                std::mem::swap(&mut self.exam, &mut self.cleared.exam);
                self.is_checked = false;
            }
            (AnswerAction::BringBack, Mode::Guided) => std::mem::swap(&mut self.guided, &mut self.cleared.guided),
        }
        self.is_checked &= self.exam == before;
    }

    fn reply(&mut self, reply: Reply, trace: &Trace) {
        let (questions, guided) = (questions(trace), self.guided);
        let next = next_asked(&questions, guided.answered);
        match questions.get(next).map(|question| question.accepts(reply)) {
            Some(true) => {
                let helped = guided.helped + usize::from(guided.slips > 0 || guided.hints == GuidedQuestion::HINTS);
                let (answered, is_finished) = (questions[next].place + 1, next + 1 == questions.len());
                self.guided = Guided { answered, helped, hints: 0, slips: 0, is_finished };
                // A level is not passed by reading out the answers.
                self.is_passed |= self.guided.is_finished && helped * 4 <= questions.len();
            }
            Some(false) => self.guided.slips += 1,
            None => {}
        }
    }
}

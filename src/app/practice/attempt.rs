//! A student's work on one question.

use crate::document::Mode;
use crate::practice::{Answer, Entry, ExamSheet, Marks, Question, Reply, mark, questions};
use crate::search::{Label, Trace, Window};
use crate::tree::{NodeId, ROOT};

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
    /// Questions that are behind the student, and how many of those took a slip or the last hint.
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
    Value(NodeId, Option<Label>),
    Window(NodeId, Option<Window>),
    ToggleCut(NodeId),
    Check,
    Reply(Reply),
    Hint,
    StartAgain,
    /// Swaps what is written now with what Start again cleared.
    BringBack,
}

impl Attempt {
    pub fn is_started(&self) -> bool {
        !self.exam.entries.is_empty() || self.guided.answered > 0 || self.cleared != Cleared::default()
    }

    /// Under plain minimax, the cuts and windows are kept but not shown or marked.
    pub fn sheet<'a>(&self, trace: &'a Trace) -> ExamSheet<'a> {
        let mut exam = self.exam.clone();
        for entry in exam.entries.values_mut().filter(|_| !trace.rules().prunes()) {
            *entry = Entry { value: entry.value, ..Entry::default() };
        }
        ExamSheet::new(trace.tree(), &exam)
    }

    /// `None` until a finished exam is checked.
    pub fn marks(&self, trace: &Trace) -> Option<Marks> {
        let sheet = self.sheet(trace);
        (self.is_checked && sheet.blanks().is_empty()).then(|| mark(trace, sheet.answer()))
    }

    pub fn can_bring_back(&self, mode: Mode) -> bool {
        match mode {
            Mode::Exam => !self.cleared.exam.entries.is_empty(),
            Mode::Guided => self.cleared.guided.answered > 0,
        }
    }

    pub(super) fn apply(&mut self, action: AnswerAction, trace: &Trace, mode: Mode) {
        match (action, mode) {
            (AnswerAction::Value(node, value), _) => self.write(trace, node, |entry| entry.value = value),
            (AnswerAction::Window(node, window), _) => self.write(trace, node, |entry| entry.window = window),
            (AnswerAction::ToggleCut(ROOT), _) => {}
            (AnswerAction::ToggleCut(node), _) => self.write(trace, node, |entry| entry.is_cut ^= true),
            (AnswerAction::Check, _) => self.check(trace),
            (AnswerAction::Reply(reply), _) => self.reply(reply, trace),
            (AnswerAction::Hint, _) => self.guided.hints = (self.guided.hints + 1).min(Question::HINTS),
            // With nothing to clear, a second tap must not clear what the first one put aside.
            (AnswerAction::StartAgain, Mode::Exam) => {
                if !self.exam.entries.is_empty() {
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
            (AnswerAction::BringBack, Mode::Exam) => {
                std::mem::swap(&mut self.exam, &mut self.cleared.exam);
                self.is_checked = false;
            }
            (AnswerAction::BringBack, Mode::Guided) => std::mem::swap(&mut self.guided, &mut self.cleared.guided),
        }
    }

    fn write(&mut self, trace: &Trace, node: NodeId, change: impl FnOnce(&mut Entry)) {
        if node >= trace.tree().node_count() {
            return;
        }
        let before = self.exam.entries.remove(&node).unwrap_or_default();
        let mut entry = before;
        change(&mut entry);
        self.is_checked &= entry == before;
        if entry != Entry::default() {
            self.exam.entries.insert(node, entry);
        }
    }

    fn check(&mut self, trace: &Trace) {
        self.is_checked = true;
        self.is_passed |= self.marks(trace).is_some_and(|marks| marks.mistakes.is_empty());
    }

    fn reply(&mut self, reply: Reply, trace: &Trace) {
        let (questions, guided) = (questions(trace), self.guided);
        match questions.get(guided.answered).map(|question| question.accepts(reply)) {
            Some(true) => {
                let answered = guided.answered + 1;
                let helped = guided.helped + usize::from(guided.slips > 0 || guided.hints == Question::HINTS);
                self.guided = Guided { answered, helped, hints: 0, slips: 0, is_finished: answered == questions.len() };
                // A level is not passed by reading out the answers.
                self.is_passed |= self.guided.is_finished && helped * 4 <= answered;
            }
            Some(false) => self.guided.slips += 1,
            None => {}
        }
    }
}

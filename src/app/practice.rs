//! The student's work in Practice. It belongs to a question, so it is there again whenever that question is.

use std::rc::Rc;

use super::{Action, App, Notice};
use crate::document::{Document, Link, Mode, View};
use crate::practice::{
    Answer, Entry, ExamSheet, Habit, LEVELS, Question, Reply, check_practicable, mark, questions, tree_showing,
};
use crate::search::{Label, Rules, StepId, Trace, Window};
use crate::tree::{NodeId, ROOT};
use crate::wording::{grouped, listed};

const MOST_NODES: u32 = 400;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    /// The latest is last.
    pub attempts: Vec<Rc<Attempt>>,
    pub passed: [bool; LEVELS.len()],
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Attempt {
    /// The tree and the rules, as a link's fragment.
    pub question: String,
    /// Whether the page made the tree, which then need not be kept among the user's own.
    pub is_made: bool,
    pub level: Option<usize>,
    pub is_passed: bool,
    pub answer: Answer,
    pub is_checked: bool,
    /// Guided questions that are behind the student, and how many of those took a slip or the last hint.
    pub answered: usize,
    pub helped: usize,
    /// For the guided question at hand.
    pub hints: usize,
    pub slips: u32,
    /// Why the last exam could not be checked.
    pub refusal: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Practise {
    SetMode(Mode),
    Value(NodeId, Option<Label>),
    Window(NodeId, Option<Window>),
    ToggleCut(NodeId),
    Check,
    Reply(Reply),
    Hint,
    StartAgain,
    /// Takes back `StartAgain`.
    Restore(Rc<Attempt>),
    /// Goes back to the level's unfinished exercise, or makes one from the seed.
    Level(usize, u64),
    TreeShowing(Habit, u64),
    ShowMe(StepId),
}

fn question_of(document: &Document) -> String {
    Link::to(document.clone(), 0).fragment()
}

impl App {
    /// Why the tree on the screen cannot be practised, if it cannot.
    pub fn practice_obstacle(&self) -> Option<String> {
        match self.tree().node_count() {
            _ if self.tree().is_leaf(ROOT) => Some("This tree is one leaf, so there is nothing to work out.".into()),
            nodes if nodes > MOST_NODES => {
                Some(format!("This tree has {} nodes. Practice takes up to {MOST_NODES}.", grouped(nodes)))
            }
            _ => check_practicable(&self.rules()).err(),
        }
    }

    pub fn attempt(&self) -> Rc<Attempt> {
        let question =
            if self.tree().node_count() <= MOST_NODES { question_of(&self.solution.document) } else { String::new() };
        let found = self.progress.attempts.iter().find(|attempt| attempt.question == question);
        found.cloned().unwrap_or_else(|| Rc::new(Attempt { question, ..Attempt::default() }))
    }

    pub(super) fn practise(&mut self, action: Practise) {
        match action {
            Practise::SetMode(mode) => (self.mode, self.selected, self.is_editing) = (mode, None, false),
            Practise::Level(level, seed) => self.start_level(level, seed),
            Practise::TreeShowing(habit, seed) => {
                self.set_exercise(tree_showing(habit, seed, self.carried_rules()), None)
            }
            Practise::Restore(attempt) => {
                self.keep((*attempt).clone());
                self.notice = None;
            }
            Practise::ShowMe(step) => {
                self.show(View::Explore);
                self.pause_at(step);
                let offer = Some(("Back to the exercise", Box::new(Action::Show(View::Practice))));
                self.notice = Some(Notice {
                    offer,
                    ..Notice::note("Here the search does something other than your answer says.".into())
                });
            }
            _ if self.practice_obstacle().is_some() => {}
            work => {
                if work == Practise::Check {
                    (self.selected, self.is_editing) = (None, false);
                }
                if work == Practise::StartAgain {
                    let offer =
                        Some(("Bring them back", Box::new(Action::Practise(Practise::Restore(self.attempt())))));
                    self.notice = Some(Notice { offer, ..Notice::note("Your answers are cleared.".into()) });
                }
                let mut attempt = (*self.attempt()).clone();
                attempt.apply(work, self.trace(), self.mode);
                self.keep(attempt);
            }
        }
    }

    /// After a change of rules, the exam answer comes along, to be checked under the new ones.
    pub(super) fn carry_answer(&mut self, earlier: &Attempt) {
        let mut attempt = (*self.attempt()).clone();
        if attempt.answer.entries.is_empty() && !earlier.answer.entries.is_empty() && self.practice_obstacle().is_none()
        {
            (attempt.answer, attempt.is_made) = (earlier.answer.clone(), earlier.is_made);
            for entry in attempt.answer.entries.values_mut().filter(|_| !self.rules().prunes()) {
                *entry = Entry { value: entry.value, ..Entry::default() };
            }
            self.keep(attempt);
        }
    }

    fn keep(&mut self, attempt: Attempt) {
        let progress = Rc::make_mut(&mut self.progress);
        if let Some(passed) = attempt.level.and_then(|level| progress.passed.get_mut(level)) {
            *passed |= attempt.is_passed;
        }
        progress.attempts.retain(|other| other.question != attempt.question);
        progress.attempts.push(Rc::new(attempt));
    }

    fn start_level(&mut self, level: usize, seed: u64) {
        let latest = self.progress.attempts.iter().rfind(|attempt| attempt.level == Some(level));
        let is_started = |attempt: &Attempt| attempt.answered > 0 || !attempt.answer.entries.is_empty();
        let unfinished = latest.filter(|attempt| !attempt.is_passed && is_started(attempt));
        match unfinished.and_then(|attempt| Link::parse(&attempt.question).ok()) {
            Some(link) => self.load(link.document, None, None),
            None => self.set_exercise(LEVELS[level].exercise(seed, self.carried_rules()), Some(level)),
        }
    }

    fn set_exercise(&mut self, exercise: Option<Trace>, level: Option<usize>) {
        let Some(trace) = exercise else {
            self.notice = Some(Notice::problem("No such exercise was found. Try again.".into()));
            return;
        };
        let document = Document::of_tree(trace.tree(), *trace.rules());
        self.keep(Attempt { question: question_of(&document), is_made: true, level, ..Attempt::default() });
        let keeps_rules = Rules { algorithm: document.rules.algorithm, ..self.carried_rules() } == document.rules;
        let note = (!keeps_rules).then(|| "Your rules do not allow this exercise, so it uses our default ones.".into());
        self.load(document, None, note);
    }
}

impl Attempt {
    fn apply(&mut self, action: Practise, trace: &Trace, mode: Mode) {
        match action {
            Practise::Value(node, value) => self.write(trace, node, |entry| entry.value = value),
            Practise::Window(node, window) => self.write(trace, node, |entry| entry.window = window),
            Practise::ToggleCut(node) if node != ROOT => self.write(trace, node, |entry| entry.is_cut ^= true),
            Practise::Check => self.check(trace),
            Practise::Reply(reply) => self.reply(reply, trace),
            Practise::Hint => self.hints = (self.hints + 1).min(Question::HINTS),
            Practise::StartAgain if mode == Mode::Exam => {
                (self.answer, self.is_checked, self.refusal) = (Answer::default(), false, None);
            }
            Practise::StartAgain => (self.answered, self.helped, self.hints, self.slips) = (0, 0, 0, 0),
            _ => {}
        }
    }

    fn write(&mut self, trace: &Trace, node: NodeId, change: impl FnOnce(&mut Entry)) {
        if node < trace.tree().node_count() {
            let entry = self.answer.entries.entry(node).or_default();
            let before = *entry;
            change(entry);
            self.is_checked &= before == *entry;
            self.refusal = None;
        }
    }

    fn check(&mut self, trace: &Trace) {
        let sheet = ExamSheet::new(trace.tree(), &self.answer);
        let blanks = sheet.blanks();
        let names = listed(blanks.iter().map(|&node| trace.tree().name(node)), blanks.len(), 6);
        self.refusal = (!blanks.is_empty())
            .then(|| format!("Still blank: {names}. Every inner node that you have not cut needs a value."));
        self.is_checked = blanks.is_empty();
        self.is_passed |= self.is_checked && mark(trace, sheet.answer()).mistakes.is_empty();
    }

    fn reply(&mut self, reply: Reply, trace: &Trace) {
        let questions = questions(trace);
        match questions.get(self.answered).map(|question| question.accepts(reply)) {
            Some(true) => {
                self.helped += usize::from(self.slips > 0 || self.hints == Question::HINTS);
                (self.answered, self.hints, self.slips) = (self.answered + 1, 0, 0);
                // A level is not passed by reading out the answers.
                self.is_passed |= self.answered == questions.len() && self.helped * 4 <= self.answered;
            }
            Some(false) => self.slips += 1,
            None => {}
        }
    }
}

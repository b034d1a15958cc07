//! Practice: its own exercise, if it has one, and the student's answers. With no exercise it asks about the open tree.
//!
//! An answer belongs to a question, which is a tree with its rules. So it is there again whenever that question is.

use super::attempt::{AnswerAction, Attempt, Writing};
use super::carrying::{carried_exam, carried_guided};
use super::typed::{Entered, enter_typed};
use crate::session::SelectionScope;
use crate::tree::Edit;
use crate::views::View;
use crate::views::practice::Session;
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::document::{Document, Link, Mode};
use crate::jobs::{JobError, Solution};
use crate::practice::{Ask, AskError, Asking, Habit, LEVELS, Question, tree_showing};
use crate::search::{Rules, Trace};
use crate::session::{Selection, SelectionAction};
use crate::wording::grouped;

#[derive(Clone, Default)]
pub(crate) struct Practice {
    pub(super) exercise: Option<Exercise>,
    pub(super) mode: Mode,
    pub(super) asking: Asking,
    pub(super) selection: Selection,
    /// Rules that were chosen inside an exercise. The next one takes them, until the open tree's are changed.
    pub(super) chosen_rules: Option<Rules>,
    /// By question.
    pub(super) attempts: Rc<BTreeMap<String, Rc<Attempt>>>,
    pub(super) passed: [bool; LEVELS.len()],
    /// These are yet to be stored.
    pub(super) changed_questions: Vec<String>,
    pub(super) new_levels: Vec<usize>,
}

#[derive(Clone)]
pub(super) struct Exercise {
    pub(super) solution: Rc<Solution>,
    pub(super) level: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PracticeAction {
    SetMode(Mode),
    SetAsking(Asking),
    /// Goes back to the level's unfinished exercise, or makes one from the seed.
    Level {
        level: usize,
        seed: u64,
    },
    /// Makes another exercise of the level, even if one is unfinished.
    AnotherTree {
        level: usize,
        seed: u64,
    },
    TreeShowing {
        habit: Habit,
        seed: u64,
    },
    SetExercise(Box<Document>, Ask),
    UseOpenTree,
}

/// Why a tree cannot be practised.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Obstacle {
    #[error("This tree is one leaf, so there is nothing to work out.")]
    OneLeaf,
    #[error("This tree has {} nodes. This question takes up to {}.", grouped(*.0), grouped(.1.most_nodes()))]
    TooLarge(u32, Ask),
    #[error(transparent)]
    OtherSearch(AskError),
    /// A field holds a text that is no answer.
    #[error("{0}")]
    Unreadable(String),
    #[error("No such exercise was found. Try again.")]
    NoExercise,
    #[error(transparent)]
    Search(#[from] JobError),
}

impl PracticeAction {
    pub(super) fn level(&self) -> Option<usize> {
        if let Self::Level { level, .. } | Self::AnotherTree { level, .. } = self { Some(*level) } else { None }
    }
}

impl Obstacle {
    pub fn of_size(nodes: u32, ask: Ask) -> Option<Self> {
        if nodes <= 1 { Some(Self::OneLeaf) } else { (nodes > ask.most_nodes()).then_some(Self::TooLarge(nodes, ask)) }
    }
}

/// What an answer is stored under.
pub(super) fn question_of(solution: &Solution, asking: &Asking) -> String {
    Link { asking: asking.clone(), ..Link::to(solution.document.clone(), 0) }.fragment_after(solution.tree_fragment())
}

impl Practice {
    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn asking(&self) -> &Asking {
        &self.asking
    }

    pub fn ask<'a>(&self, trace: &'a Trace) -> Result<Question<'a>, Obstacle> {
        Obstacle::of_size(trace.tree().node_count(), self.asking.ask).map_or(Ok(()), Err)?;
        Question::new(&self.asking, trace).map_err(Obstacle::OtherSearch)
    }

    /// Only a whole search by plain minimax or alpha-beta can be guided.
    pub fn can_guide(&self, trace: &Trace) -> bool {
        self.asking.ask == Ask::Search && *trace.rules() == trace.rules().basic()
    }

    pub fn mode_on(&self, trace: &Trace) -> Mode {
        if self.can_guide(trace) { self.mode } else { Mode::Exam }
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    pub fn passed(&self) -> [bool; LEVELS.len()] {
        self.passed
    }

    pub fn has_own_exercise(&self) -> bool {
        self.exercise.is_some()
    }

    pub fn level(&self) -> Option<usize> {
        self.exercise.as_ref()?.level
    }

    /// Whether a right answer passes the level. It does not under rules that take the level's point away.
    pub fn earns_level(&self) -> bool {
        self.exercise.as_ref().is_some_and(|exercise| {
            exercise
                .level
                .and_then(|level| LEVELS.get(level))
                .is_some_and(|level| level.ask == self.asking.ask && level.is_shown_by(&exercise.solution.trace))
        })
    }

    pub(super) fn question<'a>(&'a self, open: &'a Rc<Solution>) -> &'a Rc<Solution> {
        self.exercise.as_ref().map_or(open, |exercise| &exercise.solution)
    }

    pub fn attempt_at(&self, question: &Solution) -> Rc<Attempt> {
        let stored = |asked: Question| {
            self.attempts.get(&question_of(question, &self.asking)).filter(|attempt| asked.fits(&attempt.exam)).cloned()
        };
        self.ask(&question.trace).ok().and_then(stored).unwrap_or_default()
    }

    /// The rules for the next exercise.
    pub fn next_rules(&self, open: &Solution) -> Rules {
        Rules { depth: None, ..self.chosen_rules.unwrap_or(open.document.rules).basic() }
    }

    pub(super) fn apply(&mut self, action: PracticeAction, open: &Rc<Solution>) -> Result<(), Obstacle> {
        let rules = self.next_rules(open);
        let document = |trace: Option<Trace>| {
            trace.map(|trace| Document::of_tree(trace.tree(), *trace.rules())).ok_or(Obstacle::NoExercise)
        };
        match action {
            PracticeAction::SetMode(mode) if mode == self.mode => {}
            PracticeAction::SetMode(mode) => {
                self.mode = mode;
                self.selection.clear();
            }
            PracticeAction::SetAsking(asking) => self.set_asking(asking),
            PracticeAction::Level { level, seed } => match self.unfinished(level) {
                Some(unfinished) => self.set_exercise(unfinished, LEVELS[level].ask.into(), Some(level))?,
                None => self.apply(PracticeAction::AnotherTree { level, seed }, open)?,
            },
            PracticeAction::AnotherTree { level, seed } => self.set_exercise(
                document(LEVELS[level].exercise(seed, rules))?,
                LEVELS[level].ask.into(),
                Some(level),
            )?,
            PracticeAction::TreeShowing { habit, seed } => {
                let rules = Rules { depth: None, ..self.question(open).document.rules };
                self.set_exercise(document(tree_showing(habit, seed, rules))?, Asking::default(), None)?;
            }
            PracticeAction::SetExercise(document, ask) => self.set_exercise(*document, ask.into(), None)?,
            PracticeAction::UseOpenTree => self.use_open_tree(self.mode, self.asking.clone()),
        }
        Ok(())
    }

    fn unfinished(&self, level: usize) -> Option<Document> {
        let of_level = self.attempts.iter().filter(|(_, attempt)| attempt.level == Some(level) && attempt.is_started());
        let (question, latest) =
            of_level.max_by_key(|(_, attempt)| (attempt.time, attempt.writing == Writing::Carried))?;
        let is_over = latest.is_passed || (self.mode == Mode::Guided && latest.guided.is_finished);
        Link::parse(question).ok().filter(|_| !is_over).map(|link| link.document)
    }

    fn set_asking(&mut self, asking: Asking) {
        if asking != self.asking {
            self.asking = asking;
            self.selection.clear();
        }
    }

    /// Makes a lesson's question Practice's own, so that nothing done to the open tree changes it.
    pub fn keep_question(&mut self, solution: Rc<Solution>, attempt: Option<Attempt>, selection: Selection) {
        self.load_attempt(&question_of(&solution, &self.asking), attempt);
        self.selection = selection;
        self.selection.keep_within(solution.trace.tree());
        self.exercise = Some(Exercise { solution, level: None });
    }

    pub(super) fn set_exercise(
        &mut self,
        document: Document,
        asking: Asking,
        level: Option<usize>,
    ) -> Result<(), Obstacle> {
        if let Some(obstacle) = document
            .recipe()
            .and_then(|recipe| Obstacle::of_size(recipe.setting.shape.node_count().unwrap_or(u32::MAX), asking.ask))
        {
            return Err(obstacle);
        }
        if self.exercise.as_ref().is_none_or(|exercise| exercise.solution.document != document) {
            self.exercise = Some(Exercise { solution: Solution::new(document, None)?.into(), level });
            self.selection.clear();
        }
        self.set_asking(asking);
        Ok(())
    }

    pub(super) fn use_open_tree(&mut self, mode: Mode, asking: Asking) {
        self.exercise = None;
        self.asking = asking;
        self.mode = mode;
        self.selection.clear();
    }

    /// Takes a link that is to one of the page's own exercises, as after Back. Says whether it was.
    pub(super) fn resume(&mut self, link: &Link) -> bool {
        let level = match &self.exercise {
            Some(exercise) if exercise.solution.document == link.document => exercise.level,
            _ => match self
                .attempts
                .get(&Link { asking: link.asking.clone(), ..Link::to(link.document.clone(), 0) }.fragment())
                .filter(|attempt| attempt.is_exercise)
            {
                Some(attempt) => attempt.level,
                None => return false,
            },
        };
        if self.mode != link.mode {
            self.selection.clear();
        }
        self.mode = link.mode;
        self.set_exercise(link.document.clone(), link.asking.clone(), level).is_ok()
    }

    /// For the page's own exercise. It stays the same level, and the answer comes along.
    pub(super) fn set_rules(&mut self, rules: Rules, now: u64) -> Result<(), Obstacle> {
        let Some(Exercise { solution: before, level }) = self.exercise.clone() else { return Ok(()) };
        let document = Document { rules, ..before.document.clone() };
        let solution = Rc::new(Solution::new(document, Some(before.tree.clone()))?);
        self.copy_answer(&before, &solution, None, now);
        self.exercise = Some(Exercise { solution, level });
        self.chosen_rules = Some(rules);
        self.selection.clear();
        Ok(())
    }

    pub(super) fn forget_selection_in_open_tree(&mut self) {
        if self.exercise.is_none() {
            self.selection.clear();
        }
    }

    pub(super) fn select(&mut self, action: SelectionAction, open: &Rc<Solution>, now: u64) {
        // Choosing another node closes the fields of this one.
        if let SelectionAction::Select(node) | SelectionAction::Inspect(node) = action
            && self.selection.node() != Some(node)
        {
            self.enter_typed(open, now).ok();
        }
        let question = self.question(open).clone();
        self.selection.apply(action, question.trace.tree(), SelectionScope::Exam);
    }

    /// Enters what stands in the fields, or gives the reason that one cannot be read.
    fn enter_typed(&mut self, open: &Rc<Solution>, now: u64) -> Result<(), Obstacle> {
        let question = self.question(open).clone();
        if !self.selection.has_typed() || self.mode_on(&question.trace) != Mode::Exam {
            return Ok(());
        }
        let Entered { answer, refusal } =
            enter_typed(&self.ask(&question.trace)?, &self.attempt_at(&question).exam, &self.selection);
        if let Some(reason) = refusal {
            return Err(Obstacle::Unreadable(reason));
        }
        self.change_attempt(AnswerAction::Replace(answer.into()), open, now);
        Ok(())
    }

    pub(super) fn answer(&mut self, action: AnswerAction, open: &Rc<Solution>, now: u64) -> Result<(), Obstacle> {
        match action {
            AnswerAction::Check => self.enter_typed(open, now)?,
            // What is cleared can be brought back as it was on the screen.
            AnswerAction::StartAgain => self.enter_typed(open, now).unwrap_or_default(),
            _ => {}
        }
        self.change_attempt(action, open, now);
        Ok(())
    }

    fn change_attempt(&mut self, action: AnswerAction, open: &Rc<Solution>, now: u64) {
        let question = self.question(open).clone();
        let before = self.attempt_at(&question);
        let Ok(asked) = self.ask(&question.trace) else { return };
        let mut attempt = (*before).clone();
        let closes_fields = matches!(action, AnswerAction::Check | AnswerAction::StartAgain);
        attempt.apply(action, &asked, self.mode_on(&question.trace));
        if closes_fields || attempt.guided.answered != before.guided.answered || attempt.cleared != before.cleared {
            self.selection.clear();
        }
        if attempt == *before {
            return;
        }
        if let Some(level) =
            self.level().filter(|&level| attempt.is_passed && self.earns_level() && !self.passed[level])
        {
            self.pass_level(level);
        }
        let level = self.level().filter(|&level| LEVELS[level].ask == self.asking.ask).or(attempt.level);
        let is_exercise = self.has_own_exercise() || attempt.is_exercise;
        self.keep(
            question_of(&question, &self.asking),
            Attempt { time: now, writing: Writing::Own, level, is_exercise, ..attempt },
        );
    }

    pub(super) fn keep(&mut self, question: String, attempt: Attempt) {
        self.changed_questions.push(question.clone());
        Rc::make_mut(&mut self.attempts).insert(question, attempt.into());
    }

    pub(super) fn forget(&mut self, question: &str) {
        self.changed_questions.push(question.into());
        Rc::make_mut(&mut self.attempts).remove(question);
    }

    pub(super) fn pass_level(&mut self, level: usize) {
        self.passed[level] = true;
        self.new_levels.push(level);
    }

    pub fn attempts(&self) -> &BTreeMap<String, Rc<Attempt>> {
        &self.attempts
    }

    /// An answer that is begun here stays as it is. Says whether the other was taken.
    pub(super) fn import(&mut self, question: String, attempt: Attempt) -> bool {
        let is_free = self.attempts.get(&question).is_none_or(|here| !here.is_started());
        if is_free {
            self.keep(question, attempt);
        }
        is_free
    }

    /// Takes what storage holds for this question, which is no change to store.
    pub(super) fn load_attempt(&mut self, question: &str, attempt: Option<Attempt>) {
        let attempts = Rc::make_mut(&mut self.attempts);
        match attempt {
            Some(attempt) => drop(attempts.insert(question.into(), attempt.into())),
            None => drop(attempts.remove(question)),
        }
    }

    pub(super) fn keep_selection_within(&mut self, open: &Rc<Solution>) {
        let question = self.question(open).clone();
        self.selection.keep_within(question.trace.tree());
    }
}

impl Practice {
    /// The earlier answer stays too, for Undo and for another tab. A copy that nobody touched is not worth keeping.
    pub(super) fn copy_answer(&mut self, before: &Solution, after: &Solution, edit: Option<&Edit>, now: u64) {
        let is_small =
            |solution: &Solution| Obstacle::of_size(solution.trace.tree().node_count(), Default::default()).is_none();
        if !is_small(before) || !is_small(after) || before.document == after.document {
            return;
        }
        let (from, to) = (question_of(before, &Asking::default()), question_of(after, &Asking::default()));
        let Some(earlier) = self.attempts.get(&from).filter(|attempt| attempt.is_started()).cloned() else { return };
        if earlier.writing == Writing::Carried {
            self.forget(&from);
        }
        if self.attempts.get(&to).is_none_or(|there| !there.is_started() || there.writing == Writing::Carried) {
            let carried = Attempt {
                time: now,
                writing: Writing::Carried,
                exam: carried_exam(&earlier.exam, before, after, edit),
                guided: carried_guided(earlier.guided, before, after),
                is_exercise: earlier.is_exercise,
                level: earlier.level,
                ..Attempt::default()
            };
            self.keep(to, carried);
        }
    }
}

/// Gives what Practice asks, or why it cannot.
pub(crate) fn current_question(session: &Session) -> Result<Question<'_>, Obstacle> {
    session.state::<Practice>().ask(&session.solution_in(View::Practice).trace)
}

/// Gives the student's work on that question.
pub(crate) fn current_attempt(session: &Session) -> Rc<Attempt> {
    session.state::<Practice>().attempt_at(session.solution_in(View::Practice))
}

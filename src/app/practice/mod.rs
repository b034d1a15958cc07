//! Practice: its own exercise, if it has one, and the student's answers. With no exercise it asks about the open tree.
//!
//! An answer belongs to a question, which is a tree with its rules. So it is there again whenever that question is.

mod attempt;
mod carrying;
mod typed;

use std::collections::BTreeMap;
use std::rc::Rc;

pub(crate) use attempt::{AnswerAction, Attempt, Cleared, Guided, Writing};
use serde::{Deserialize, Serialize};
pub(super) use typed::{Entered, enter_typed};

use super::selection::Scope;
use super::storage::WorkKey;
use super::{JobError, Selection, SelectionAction, Solution};
use crate::document::{Document, Link, Mode};
use crate::practice::{Ask, AskError, Asking, Habit, LEVELS, Question, tree_showing};
use crate::search::{Rules, Trace};
use crate::wording::grouped;

#[derive(Clone, Default)]
pub(crate) struct Practice {
    exercise: Option<Exercise>,
    mode: Mode,
    asking: Asking,
    selection: Selection,
    /// Rules that were chosen inside an exercise. The next one takes them, until the open tree's are changed.
    chosen_rules: Option<Rules>,
    /// By question.
    attempts: Rc<BTreeMap<String, Rc<Attempt>>>,
    passed: [bool; LEVELS.len()],
    changed: Vec<WorkKey>,
}

#[derive(Clone)]
struct Exercise {
    solution: Rc<Solution>,
    level: Option<usize>,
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

#[derive(Serialize, Deserialize)]
pub(super) struct StoredPractice {
    /// As a link's fragment, with its level from 0.
    exercise: Option<(String, Option<usize>)>,
    mode: Mode,
    selection: Selection,
    chosen_rules: Option<String>,
    #[serde(default)]
    asking: Asking,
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
fn question_of(solution: &Solution, asking: &Asking) -> String {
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
        self.asking.ask.about().is_whole_search && *trace.rules() == trace.rules().basic()
    }

    pub fn mode_on(&self, trace: &Trace) -> Mode {
        if self.can_guide(trace) || self.mode == Mode::Code { self.mode } else { Mode::Exam }
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    pub fn passed(&self) -> [bool; LEVELS.len()] {
        self.passed
    }

    pub fn has_own_exercise(&self) -> bool {
        self.shown_exercise().is_some()
    }

    /// Code is checked on the user's own tree and rules, while the exercise waits.
    fn shown_exercise(&self) -> Option<&Exercise> {
        if self.mode == Mode::Code { None } else { self.exercise.as_ref() }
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
        self.shown_exercise().map_or(open, |exercise| &exercise.solution)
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
    pub(super) fn keep_question(&mut self, solution: Rc<Solution>, attempt: Option<Attempt>, selection: Selection) {
        self.load_attempt(&question_of(&solution, &self.asking), attempt);
        self.selection = selection;
        self.selection.keep_within(solution.trace.tree());
        self.exercise = Some(Exercise { solution, level: None });
    }

    fn set_exercise(&mut self, document: Document, asking: Asking, level: Option<usize>) -> Result<(), Obstacle> {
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
        if link.mode == Mode::Code {
            return false;
        }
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

    pub(super) fn follow_course_rules(&mut self, before: Rules, after: Rules) {
        if before != after {
            self.chosen_rules = None;
        }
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
        self.selection.apply(action, question.trace.tree(), Scope::Exam);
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

    fn keep(&mut self, question: String, attempt: Attempt) {
        self.changed.push(WorkKey::Answer(question.clone()));
        Rc::make_mut(&mut self.attempts).insert(question, attempt.into());
    }

    fn forget(&mut self, question: &str) {
        self.changed.push(WorkKey::Answer(question.into()));
        Rc::make_mut(&mut self.attempts).remove(question);
    }

    pub(super) fn pass_level(&mut self, level: usize) {
        self.passed[level] = true;
        self.changed.push(WorkKey::Level(level));
    }

    pub(super) fn attempts(&self) -> &BTreeMap<String, Rc<Attempt>> {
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

    pub(super) fn load_level(&mut self, level: usize) {
        self.passed[level] = true;
    }

    pub(super) fn take_changes(&mut self) -> Vec<WorkKey> {
        std::mem::take(&mut self.changed)
    }

    pub(super) fn stored(&self) -> StoredPractice {
        StoredPractice {
            exercise: self
                .exercise
                .as_ref()
                .map(|exercise| (question_of(&exercise.solution, &Asking::default()), exercise.level)),
            asking: self.asking.clone(),
            mode: self.mode,
            selection: self.selection.clone(),
            chosen_rules: self
                .chosen_rules
                .map(|rules| Link::to(Document { rules, ..Document::default() }, 0).fragment()),
        }
    }

    pub(super) fn restore(&mut self, stored: StoredPractice) {
        let document = |fragment: &str| Link::parse(fragment).ok().map(|link| link.document);
        if let Some((document, level)) =
            stored.exercise.and_then(|(question, level)| Some((document(&question)?, level)))
        {
            self.set_exercise(document, stored.asking.clone(), level.filter(|&level| level < LEVELS.len())).ok();
        }
        self.mode = stored.mode;
        self.asking = stored.asking;
        self.selection = stored.selection;
        self.chosen_rules = stored.chosen_rules.and_then(|fragment| document(&fragment)).map(|document| document.rules);
    }

    pub(super) fn keep_selection_within(&mut self, open: &Rc<Solution>) {
        let question = self.question(open).clone();
        self.selection.keep_within(question.trace.tree());
    }
}

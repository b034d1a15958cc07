//! Tries a student's search on test trees, through a course's own interface.

mod cases;
mod fault;
mod habits;
mod showing;

use cases::{CASES, Case, cases};
use fault::{Fault, fault};
use showing::Shown;

use super::error::CodeError;
use super::outline::has_word;
use super::protocol::{Entry, FailureKind, Outcome, Request, Tracing};
use super::report::{Assignment, Finding, Part, Tally, Verdict};
use super::runner::{Python, Runner};
use crate::check::imitation::Style;
use crate::choice::Choice;
use crate::tree::Kind;

/// The largest test tree takes a right search about a hundredth of this.
const TICKS: u32 = 300_000;
const TIMED_CASES: u32 = 100;
const MOST_SHRINKINGS: usize = 60;
const LARGER_RECORDINGS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Method {
    Minimax,
    AlphaBeta,
    Expectimax,
}

pub(super) struct Test {
    pub assignment: Assignment,
    pub entry: Entry,
    pub method: Method,
    /// Its caller has a move ready for a lost position, and is tested for that.
    pub has_fallback: bool,
}

struct Run {
    case: Case,
    outcome: Outcome,
    fault: Option<Fault>,
}

impl Test {
    fn move_label(&self, place: usize) -> &'static str {
        match self.assignment {
            Assignment::Pacman => ["West", "East", "North", "South"][place],
            Assignment::Isolation => ["(1, 2)", "(2, 1)", "(4, 5)", "(5, 4)"][place],
            _ => ["a1", "a2", "a3", "a4"][place],
        }
    }

    async fn outcomes<P: Python>(
        &self,
        runner: &mut Runner<'_, P>,
        cases: &[Case],
        record: Option<&Tracing>,
    ) -> Result<Vec<Outcome>, CodeError> {
        let cases = cases.iter().map(Case::sent).collect();
        let assignment = self.assignment.keyword();
        runner.outcomes(&Request::Search { assignment, entry: &self.entry, cases, ticks: TICKS, record }).await
    }

    async fn runs<P: Python>(
        &self,
        runner: &mut Runner<'_, P>,
        cases: Vec<Case>,
        pruning: Option<Style>,
    ) -> Result<Vec<Run>, CodeError> {
        let outcomes = self.outcomes(runner, &cases, None).await?;
        let run =
            |(case, outcome): (Case, Outcome)| Run { fault: fault(self, pruning, &case, &outcome), case, outcome };
        Ok(cases.into_iter().zip(outcomes).map(run).collect())
    }

    /// `tested` says what the trees are like, and follows their number.
    pub async fn judge<P: Python>(
        &self,
        runner: &mut Runner<'_, P>,
        name: &str,
        tested: &str,
    ) -> Result<Part, CodeError> {
        let opponent = if self.method == Method::Expectimax { Kind::Chance } else { Kind::Min };
        let cases = match self.entry.is_timed {
            true => cases(self.assignment, opponent, TIMED_CASES).into_iter().map(Case::without_limit).collect(),
            false => cases(self.assignment, opponent, CASES),
        };
        let mut pruning = (self.assignment == Assignment::Pacman).then_some(Style::BERKELEY);
        let mut runs = self.runs(runner, cases, pruning).await?;
        if let Some(part) = self.unjudged(name, &runs) {
            return Ok(part);
        }
        let mut notes = Vec::new();
        if self.is_only_wrong_on_large_scores(&runs) {
            runs.retain(|run| run.case.has_unit_scores());
            notes.push("It is right where every score is −1, 0 or 1, but goes wrong on larger ones.".into());
        }
        if pruning.is_none()
            && self.method == Method::AlphaBeta
            && !self.entry.is_timed
            && runs.iter().all(|run| run.fault.is_none())
        {
            pruning = habits::wasteful_style(&runs);
            runs.iter_mut().for_each(|run| run.fault = fault(self, pruning, &run.case, &run.outcome));
        }
        let tally = Tally { wrong: runs.iter().filter(|run| run.fault.is_some()).count(), run: runs.len() };
        if tally.wrong > 0
            && self.assignment == Assignment::Pacman
            && self.method == Method::AlphaBeta
            && habits::only_generates_early(&runs)
        {
            notes.push("Its cutoffs are right, but it generates states before it knows that it needs them. Berkeley's autograder counts those.".into());
        }
        let finding = self.finding(runner, &runs, pruning).await?;
        Ok(Part {
            notes,
            ..Part::judged(name, tally, ["tree", "trees"], format!("{} trees{tested}", tally.run), finding)
        })
    }

    fn unjudged(&self, name: &str, runs: &[Run]) -> Option<Part> {
        if let Some(part) = runs.iter().find_map(|run| Part::excused(name, run.outcome.failure.as_ref()?)) {
            return Some(part);
        }
        let all =
            |holds: fn(&Outcome) -> bool| runs.iter().all(|run| run.outcome.failure.is_none() && holds(&run.outcome));
        if all(|outcome| outcome.made.is_empty() && (outcome.choice.is_none() || outcome.visited.is_empty())) {
            return Some(Part::new(name, Verdict::NotWritten));
        }
        let reason = "It never calls the evaluation function that it is given, so its values cannot be followed.";
        (self.assignment == Assignment::Isolation
            && all(|outcome| outcome.scored.is_empty() && !outcome.made.is_empty()))
        .then(|| Part::untestable(name, reason.into()))
    }

    /// A search that was written for the book's games may take 2 for infinity.
    fn is_only_wrong_on_large_scores(&self, runs: &[Run]) -> bool {
        let mut wrong = runs.iter().filter(|run| run.fault.is_some()).peekable();
        self.assignment == Assignment::Aima
            && runs.len() == CASES as usize
            && wrong.peek().is_some()
            && wrong.all(|run| !run.case.has_unit_scores())
    }

    async fn finding<P: Python>(
        &self,
        runner: &mut Runner<'_, P>,
        runs: &[Run],
        pruning: Option<Style>,
    ) -> Result<Option<Finding>, CodeError> {
        let wrong = || runs.iter().filter_map(|run| Some((&run.case, run.fault.as_ref()?)));
        let Some((case, fault)) = wrong().min_by_key(|(_, fault)| fault.rank()) else { return Ok(None) };
        let (mut case, mut fault) = (case.clone(), fault.clone());
        // Each further try at a search that had to be stopped would take as long.
        let was_stopped =
            matches!(&fault, Fault::Failed(failure) if failure.kind != FailureKind::Crash || failure.frames.is_empty());
        for _ in 0..if was_stopped { 0 } else { MOST_SHRINKINGS } {
            let smaller = self.runs(runner, case.smaller(), pruning).await?;
            let still_wrong = smaller
                .into_iter()
                .filter_map(|run| Some((run.case, run.fault.filter(|own| own.rank() == fault.rank())?)));
            let Some(smallest) = still_wrong.min_by_key(|(case, _)| case.size()) else { break };
            (case, fault) = smallest;
        }
        let mut recorded = vec![Outcome::default()];
        if !matches!(&fault, Fault::Failed(failure) if failure.frames.is_empty()) {
            let larger = wrong().rev().take(if matches!(fault, Fault::Failed(_)) { 0 } else { LARGER_RECORDINGS });
            let cases: Vec<Case> = std::iter::once(&case).chain(larger.map(|(case, _)| case)).cloned().collect();
            let tracing = runner
                .outline
                .tracing(|function| function.name != "__init__" && !has_word(&function.name, &["score", "evalu"]));
            recorded = self.outcomes(runner, &cases, Some(&tracing)).await?;
        }
        let shown = Shown {
            test: self,
            case: &case,
            fault: &fault,
            recorded: &recorded,
            source: runner.source,
            outline: &runner.outline,
        };
        Ok(Some(shown.finding(habits::habits(self, pruning, runs))))
    }
}

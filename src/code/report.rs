//! The verdicts on a student's file.

use serde::{Deserialize, Serialize};

use super::protocol::{Failure, FailureKind};
use super::replay::Replay;
use crate::check::advice;
use crate::choice::choices;
use crate::practice::Habit;
use crate::search::{Prune, Rules};
use crate::wording::{counted, grouped, listed};

choices! {
    #[derive(Serialize, Deserialize)]
    pub(crate) enum Assignment {
        Pacman = "pacman",
        TicTacToe = "tictactoe",
        Aima = "aima",
        Isolation = "isolation",
        Other = "other",
    }
}

choices! {
    #[derive(Serialize, Deserialize)]
    pub(crate) enum Verdict {
        Right = "right",
        Wrong = "wrong",
        NotWritten = "not-written",
        /// It rests on a part that is wrong or unwritten, or on something that no stand-in has.
        Blocked = "blocked",
        NoFaultSeen = "no-fault-seen",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CodeReport {
    pub assignment: Assignment,
    pub parts: Vec<Part>,
    pub notes: Vec<String>,
}

/// A class or a function of the file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Part {
    pub name: String,
    pub verdict: Verdict,
    /// This follows the verdict's title, as “on all 400 trees” does.
    pub extent: String,
    pub tested: Option<String>,
    pub notes: Vec<String>,
    pub finding: Option<Finding>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Finding {
    /// This is the smallest input that shows the fault, in one line.
    pub input: String,
    /// This says what went wrong on that input.
    pub fault: String,
    /// The first is the diagnosis.
    pub habits: Vec<Habit>,
    pub line: Option<u32>,
    /// Each is a function and a line, from the outermost call inward.
    pub traceback: Vec<(String, u32)>,
    pub replay: Option<Replay>,
}

impl Assignment {
    pub fn title(self) -> &'static str {
        match self {
            Self::Pacman => "Berkeley's Pacman",
            Self::TicTacToe => "CS50's tic-tac-toe",
            Self::Aima => "Russell and Norvig's Game",
            Self::Isolation => "Isolation",
            Self::Other => "Any other search",
        }
    }
}

impl Verdict {
    pub fn title(self) -> &'static str {
        match self {
            Self::Right => "Right",
            Self::Wrong => "Wrong",
            Self::NotWritten => "Not written yet",
            Self::Blocked => "Blocked",
            Self::NoFaultSeen => "No fault seen",
        }
    }
}

impl CodeReport {
    /// It is `None` if nothing is wrong, but not everything is known to be right.
    pub fn is_correct(&self) -> Option<bool> {
        if self.parts.iter().any(|part| part.verdict == Verdict::Wrong) {
            return Some(false);
        }
        self.parts.iter().all(|part| part.verdict == Verdict::Right).then_some(true)
    }
}

impl Part {
    pub(super) fn new(name: &str, verdict: Verdict) -> Self {
        Self { name: name.into(), verdict, extent: String::new(), tested: None, notes: Vec::new(), finding: None }
    }

    pub(super) fn blocked_by(name: &str, other: &str) -> Self {
        Self { extent: format!("by {other}"), ..Self::new(name, Verdict::Blocked) }
    }

    /// Gives the verdict on a part whose failure is no fault of its own.
    pub(super) fn excused(name: &str, failure: &Failure) -> Option<Self> {
        match failure.kind {
            FailureKind::NotWritten => Some(Self::new(name, Verdict::NotWritten)),
            FailureKind::NoStandIn => {
                let place = failure.line().map_or("It".into(), |line| format!("Line {line}"));
                Some(Self::untestable(name, format!("{place} needs {}.", failure.message)))
            }
            _ => None,
        }
    }

    pub(super) fn untestable(name: &str, reason: String) -> Self {
        Self { extent: "and not tested".into(), notes: vec![reason], ..Self::new(name, Verdict::Blocked) }
    }

    /// `noun` is what a case is, in the singular and the plural.
    pub(super) fn judged(name: &str, tally: Tally, noun: [&str; 2], tested: String, finding: Option<Finding>) -> Self {
        let Tally { wrong, run } = tally;
        let all = counted(run as u32, noun[0], noun[1]);
        let extent = match (&finding, run) {
            (_, 1) => String::new(),
            (None, _) => format!("on all {all}"),
            (Some(_), _) => format!("on {} of {all}", grouped(wrong as u32)),
        };
        let verdict = if finding.is_some() { Verdict::Wrong } else { Verdict::Right };
        Self { extent, tested: Some(tested), finding, ..Self::new(name, verdict) }
    }

    pub fn summary(&self) -> String {
        format!("{} {}", self.verdict.title(), self.extent).trim_end().into()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Tally {
    pub wrong: usize,
    pub run: usize,
}

impl Finding {
    pub(super) fn of_failure(failure: &Failure, input: String) -> Self {
        Self {
            input,
            fault: failure.in_words(),
            line: failure.line(),
            traceback: failure.frames.clone(),
            ..Self::default()
        }
    }

    pub fn advice(&self) -> Option<&'static str> {
        // Only Berkeley's assignment has a tie rule to break.
        Some(advice(*self.habits.first()?, Rules { prune: Prune::Strict, ..Rules::default() }))
    }

    pub fn also_fitting(&self) -> Option<String> {
        let others = self.habits.get(1..).filter(|others| !others.is_empty())?;
        Some(format!("It also fits {}.", listed(others.iter().map(|habit| habit.title().into()), others.len(), 6)))
    }
}

impl Failure {
    pub(super) fn in_words(&self) -> String {
        let message: String = self.message.chars().map(|c| if c.is_control() { ' ' } else { c }).collect();
        match self.kind {
            FailureKind::Hang => "It did not finish, and was stopped. It may loop for ever.".into(),
            FailureKind::Flood => "It went on printing, and was stopped. It may loop for ever.".into(),
            FailureKind::Exit => "It ended the whole program, instead of returning.".into(),
            FailureKind::Input => "It waits for someone to type or click.".into(),
            FailureKind::Flaw => message,
            FailureKind::NoStandIn => format!("It needs {message}."),
            _ => format!("It crashed with {}.", message.trim_end_matches('.')),
        }
    }
}

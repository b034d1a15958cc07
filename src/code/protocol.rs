//! What is asked of the package in `assets/python`, and what it reports.

use serde::{Deserialize, Serialize};

/// Each plain value inside another is listed under its path, such as `board[0][2]`, as Python would write it.
pub(super) type Fields = Vec<(String, String)>;

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Request<'a> {
    Read {
        source: &'a str,
    },
    Load {
        assignment: &'a str,
    },
    Search {
        assignment: &'a str,
        entry: &'a Entry,
        cases: Vec<SentTree>,
        ticks: u32,
        record: Option<&'a Tracing>,
    },
    Boards(Boards<'a>),
    Walk {
        class: &'a str,
        most_states: u32,
        ticks: u32,
        record: Option<&'a Tracing>,
        record_at: Option<(usize, &'a str)>,
    },
    ListGame {
        is_first: bool,
        most_positions: u32,
        most_moves: u32,
        ticks: u32,
    },
    Script {
        call: &'a str,
        answers: &'a [&'a str],
        ticks: u32,
        record: &'a Tracing,
    },
}

#[derive(Serialize)]
pub(super) struct Boards<'a> {
    pub function: &'a str,
    /// Each is a board, with the cell to mark if the function takes one.
    pub cases: &'a [(String, Option<usize>)],
    pub lists_actions: bool,
    /// A failure does not end the batch.
    pub may_fail: bool,
    pub ticks: u32,
    pub record: Option<&'a Tracing>,
}

/// A way into one of the student's searches.
#[derive(Clone, Default, Serialize)]
pub(super) struct Entry {
    pub class: Option<String>,
    pub function: String,
    pub is_method: bool,
    /// It gets a clock that runs down, and chooses its own depth.
    pub is_timed: bool,
    /// Each parameter is listed with what it is to be given, such as `game` or `depth`.
    pub arguments: Vec<(String, &'static str)>,
}

#[derive(Serialize)]
pub(super) struct SentTree {
    pub children: Vec<Vec<usize>>,
    pub scores: Vec<String>,
    pub agents: u32,
    pub depth: u32,
    pub seed: u32,
}

/// It names the functions to record by their first lines. The module is line 0.
#[derive(Serialize)]
pub(super) struct Tracing {
    pub traced: Vec<u32>,
    pub recursive: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(super) struct Failure {
    pub kind: FailureKind,
    pub message: String,
    /// Each is a function of the student's and a line, from the outermost call inward.
    pub frames: Vec<(String, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum FailureKind {
    Syntax,
    #[serde(rename = "python-2")]
    Python2,
    MissingModule,
    Crash,
    Exit,
    Hang,
    Flood,
    NotWritten,
    /// The code needs something that no stand-in has.
    NoStandIn,
    /// It has used up the made-up keys and clicks.
    Input,
    /// The recorder is full.
    Enough,
    NoGame,
    /// A game breaks a rule that every search relies on. The message says which.
    Flaw,
}

impl Failure {
    pub fn line(&self) -> Option<u32> {
        self.frames.last().map(|&(_, line)| line)
    }
}

/// How one case went. Each kind of request fills in the fields that it has.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Outcome {
    pub returned: String,
    pub failure: Option<Failure>,
    pub events: Vec<Event>,
    /// This is the result, if it is a plain value. For tic-tac-toe it is in the form of the right answer.
    pub atom: Option<String>,
    /// Whether the state that it was given is no longer the same.
    pub is_changed: bool,
    /// This is the place of its move among the root's children.
    pub choice: Option<usize>,
    /// These nodes were generated, each for these agents.
    pub made: Vec<(usize, Vec<u32>)>,
    /// Something was asked about each of these nodes.
    pub visited: Vec<usize>,
    pub scored: Vec<usize>,
    pub ticks_since_search: Option<i64>,
    pub has_made_up_input: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Event {
    Call(Called),
    /// The line has run, and has changed these variables.
    Line {
        line: u32,
        changes: Fields,
    },
    Return(Returned),
    Raise,
    /// A node of the test tree was generated for these agents, or else scored.
    Touch {
        node: usize,
        line: u32,
        made_by: Option<Vec<u32>>,
    },
    /// Some of what the open call does from here on is not recorded.
    Skipped,
}

#[derive(Clone, Debug, Deserialize)]
pub(super) struct Called {
    pub function: u32,
    pub from_line: u32,
    /// These are its arguments, and the globals that could be a board.
    pub fields: Fields,
    pub variables: Fields,
    /// The call was made from lambdas with these arguments.
    pub keys: Vec<String>,
    pub node: Option<usize>,
}

#[derive(Clone, Debug, Deserialize)]
pub(super) struct Returned {
    pub line: u32,
    pub text: String,
    pub result: Fields,
    /// These fields are not as they were when it was called.
    pub changed: Fields,
}

#[derive(Default, Deserialize)]
pub(super) struct Walk {
    pub states: Vec<WalkedState>,
    pub failure: Option<Failure>,
    /// This is the method that failed.
    pub method: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct WalkedState {
    pub text: String,
    pub ply: u32,
    pub is_over: bool,
    pub mover: Option<String>,
    pub moves: Option<u32>,
    /// There is one for each player who has moved so far.
    pub utilities: Vec<String>,
    /// `result` changed this state when it was given that move.
    pub changed_by: Option<String>,
    pub events: Vec<Event>,
}

pub(super) fn field<'a>(fields: &'a Fields, path: &str) -> Option<&'a str> {
    fields.iter().find(|(known, _)| known == path).map(|(_, text)| text.as_str())
}

pub(super) fn number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| !number.is_nan())
}

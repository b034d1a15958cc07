//! The `tree`, `leaf`, `move` and `value` lines that a program or the harness prints.

use super::error::{CheckError, LineError};
use super::log::{Leaf, Log, Move, Printed, Reads};
use super::text;
use crate::notation::read_json_tree;
use crate::tree::Tree;
use crate::wording::excerpt;

const MOST_HARNESS_TREES: usize = 1_000;
/// No search reads each leaf this often, however many passes it makes.
const MOST_LINES_A_NODE: usize = 100;
const WORDS_FOR_NO_NUMBER: [&str; 7] = ["none", "null", "undefined", "nan", "nil", "true", "false"];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Line {
    Leaf(Printed),
    Move(Printed),
    Value(Printed),
}

/// What a program has printed for one tree.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Transcript {
    pub leaves: Vec<Leaf>,
    pub choice: Printed,
    pub value: Printed,
    move_lines: usize,
}

impl Line {
    /// `None` for any other line, which may be the student's own debugging. The text must be plain.
    pub fn read(line: &str) -> Option<Self> {
        let (kind, rest) = line.trim().split_once([' ', '\t'])?;
        let line = match kind {
            "leaf" => Self::Leaf,
            "move" => Self::Move,
            "value" => Self::Value,
            _ => return None,
        };
        let rest = rest.trim_start();
        let printed = Printed::read(rest);
        // A search that returns its move too prints a pair as its value.
        let is_pair = kind == "value" && rest.starts_with(['(', '[', '{']);
        (printed.score().is_some() || is_pair || is_failed_number(rest)).then(|| line(printed))
    }
}

/// Whether a program meant this as a number, though it is no score.
pub(super) fn is_failed_number(word: &str) -> bool {
    WORDS_FOR_NO_NUMBER.iter().any(|known| word.eq_ignore_ascii_case(known)) || word.parse::<f64>().is_ok()
}

pub(super) fn most_lines(tree: &Tree) -> usize {
    MOST_LINES_A_NODE * tree.node_count() as usize
}

impl Transcript {
    pub fn add(&mut self, line: Line) {
        match line {
            Line::Leaf(score) => {
                // A program that announces each move before it searches it has not chosen one yet.
                if self.move_lines > 1 {
                    self.choice = Printed::Missing;
                }
                self.leaves.push(Leaf::Scored(score));
            }
            Line::Move(number) => {
                self.choice = number;
                self.move_lines += 1;
            }
            Line::Value(score) => self.value = score,
        }
    }

    fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn line_count(&self) -> usize {
        self.leaves.len() + self.move_lines
    }
}

/// A program that gives a move on any tree must give one on every tree. One that never does is not asked to.
pub(super) fn logs_of(runs: Vec<(Tree, Transcript)>) -> Vec<(Tree, Log)> {
    let gives_moves = runs.iter().any(|(_, printed)| printed.choice.score().is_some());
    let log = |printed: Transcript| Log {
        reads: Some(Reads::Listed(printed.leaves)),
        choice: gives_moves.then_some(Move::Numbered(printed.choice)),
        value: Some(printed.value),
    };
    runs.into_iter().map(|(tree, printed)| (tree, log(printed))).collect()
}

pub(super) fn tree_on(line: &str) -> Option<&str> {
    line.trim().strip_prefix("tree ").filter(|tree| tree.starts_with('['))
}

/// Each tree of the harness's output, with what was printed for it. The text must be plain.
pub(super) fn read_harness_output(text: &str, notes: &mut Vec<String>) -> Result<Vec<(Tree, Transcript)>, CheckError> {
    let mut runs: Vec<(u32, Vec<(Tree, Transcript)>)> = Vec::new();
    let mut tree_count = 0;
    for (number, line) in text::lines(text) {
        if let Some(json) = tree_on(line) {
            let tree = read_json_tree(json).map_err(|_| LineError::NotATree(excerpt(json)).on(number))?;
            tree_count += 1;
            if tree_count > MOST_HARNESS_TREES {
                return Err(CheckError::TooManyTrees);
            }
            match runs.last_mut() {
                // The student's own code may print its input too.
                Some((_, run)) if run.last().is_some_and(|(last, printed)| *last == tree && printed.is_empty()) => {}
                Some((_, run)) if run.iter().all(|(seen, _)| *seen != tree) => run.push((tree, Transcript::default())),
                _ => runs.push((number, vec![(tree, Transcript::default())])),
            }
        }
        // Lines before the first tree are the end of one whose start has scrolled away.
        let current = runs.last_mut().and_then(|(_, run)| run.last_mut());
        if let Some(((tree, printed), line)) = current.zip(Line::read(line)) {
            printed.add(line);
            if printed.line_count() > most_lines(tree) {
                return Err(LineError::TooLong.on(number));
            }
        }
    }
    let ((_, first), later) = runs.split_first().ok_or(CheckError::NotFromHarness)?;
    text::only_run(first.clone(), later, notes)
}

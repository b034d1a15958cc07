//! The `leaf` and `value` lines that a program prints.

use std::fmt;

use crate::notation::read_json_tree;
use crate::score::Score;
use crate::tree::{NodeId, Tree};
use crate::wording::{excerpt, plain_character};

const MOST_HARNESS_TREES: usize = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Line {
    Leaf(Score),
    /// Only a log of one tree can name its leaves.
    NamedLeaf(NodeId, String),
    Value(Score),
    /// Such as `value None`, from a function that returns nothing.
    Garbled {
        is_value: bool,
        word: String,
    },
}

impl Line {
    /// `None` for any other line, which may be the student's own debugging.
    pub(super) fn read(line: &str) -> Option<Self> {
        let line: String = line.chars().filter_map(plain_character).collect();
        // A search that returns its move too.
        if let Some(pair) = line.trim().strip_prefix("value ").filter(|rest| rest.starts_with(['(', '[', '{'])) {
            return Some(Self::Garbled { is_value: true, word: excerpt(pair) });
        }
        let [kind @ ("leaf" | "value"), word] = line.split_whitespace().collect::<Vec<_>>()[..] else { return None };
        Some(match (kind, word.parse()) {
            ("leaf", Ok(score)) => Self::Leaf(score),
            (_, Ok(score)) => Self::Value(score),
            _ => Self::Garbled { is_value: kind == "value", word: excerpt(word) },
        })
    }

    pub fn is_value(&self) -> bool {
        matches!(self, Self::Value(_) | Self::Garbled { is_value: true, .. })
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if self.is_value() { "value " } else { "leaf " })?;
        match self {
            Self::Leaf(score) | Self::Value(score) => score.fmt(f),
            Self::NamedLeaf(_, word) | Self::Garbled { word, .. } => f.write_str(word),
        }
    }
}

pub(crate) fn lines_in(text: &str) -> impl Iterator<Item = Line> {
    text.lines().filter_map(Line::read)
}

fn tree_on(line: &str) -> Option<&str> {
    line.trim().trim_start_matches('\u{feff}').strip_prefix("tree ").filter(|tree| tree.starts_with('['))
}

pub(crate) fn is_from_harness(text: &str) -> bool {
    text.lines().any(|line| tree_on(line).is_some())
}

pub(super) fn harness_runs(text: &str) -> Result<Vec<(Tree, Vec<Line>)>, String> {
    let mut runs: Vec<(Tree, Vec<Line>)> = Vec::new();
    for (number, line) in (1_u32..).zip(text.lines()) {
        if let Some(json) = tree_on(line) {
            let refusal = |_| format!("Line {number}: “{}” is not a tree as the harness prints it.", excerpt(json));
            runs.push((read_json_tree(json).map_err(refusal)?, Vec::new()));
        }
        // Lines before the first tree are the end of one whose start has scrolled away.
        runs.last_mut().into_iter().for_each(|(_, lines)| lines.extend(Line::read(line)));
    }
    match runs.len() {
        0 => Err("There is no line that starts with “tree”, so this is not what the harness printed. A log of one tree needs that tree beside it.".into()),
        1..=MOST_HARNESS_TREES => Ok(runs),
        _ => Err("This has more than 1,000 trees, which is the limit.".into()),
    }
}

//! A running program's output, taken a line at a time, so that it can be stopped at the first impossible one.

use std::ops::ControlFlow;

use super::error::CheckError;
use super::judging::{judge_all, search_to_check};
use super::log::Printed;
use super::output::{Line, Transcript, logs_of, most_lines, tree_on};
use super::report::{Report, Subject};
use super::scope::Scope;
use super::text;
use super::trees::{harness_trees, test_trees};
use crate::document::Document;
use crate::notation::read_json_tree;
use crate::search::Rules;
use crate::tree::Tree;

pub(crate) struct Trial {
    rules: Rules,
    trees: Vec<Tree>,
    answered: Vec<Transcript>,
    current: Transcript,
    /// Whether the program has printed the current tree, as the harness does.
    has_named_tree: bool,
    /// Whether the program prints each move after its value.
    prints_move_last: bool,
    stop: Option<Impossible>,
}

/// A line that no right program prints.
#[derive(Debug, thiserror::Error)]
enum Impossible {
    #[error("It printed “leaf {score}” for the tree {tree}, which has no such leaf, and was stopped.")]
    NoSuchLeaf { score: Printed, tree: String },
    #[error("It printed far more lines for the tree {0} than any search does, and was stopped. It may loop for ever.")]
    Endless(String),
    #[error("It went on printing after its {0} values. Print one “value” line for each tree.")]
    AfterTheEnd(usize),
    #[error(
        "It ran the harness's own trees, and did not read its input. Pipe its output into “check --log -” instead."
    )]
    OwnTrees,
}

impl Trial {
    pub fn new(rules: Rules) -> Result<Self, CheckError> {
        let trees = test_trees(&rules);
        for tree in &trees {
            search_to_check(&Document::of_tree(tree, Scope::plain(rules)), tree)?;
        }
        Ok(Self {
            rules,
            trees,
            answered: Vec::new(),
            current: Transcript::default(),
            has_named_tree: false,
            prints_move_last: false,
            stop: None,
        })
    }

    pub fn input(&self) -> String {
        self.trees.iter().map(|tree| tree.to_json() + "\n").collect()
    }

    pub fn hear(&mut self, line: &str) -> ControlFlow<()> {
        let line = text::plain(line);
        let heard = match (tree_on(&line), Line::read(&line)) {
            (Some(json), _) => self.hear_tree(json),
            (_, Some(line)) => self.hear_line(line),
            _ => Ok(()),
        };
        self.stop = heard.err();
        if self.stop.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn hear_tree(&mut self, json: &str) -> Result<(), Impossible> {
        if std::mem::replace(&mut self.has_named_tree, true) || self.current.line_count() > 0 {
            return Ok(());
        }
        let Ok(named) = read_json_tree(json) else { return Ok(()) };
        // A program may also print a tree after it has answered it.
        let is_given = self.trees.iter().skip(self.answered.len().saturating_sub(1)).take(2).any(|tree| *tree == named);
        if !is_given && harness_trees(&self.rules).contains(&named) { Err(Impossible::OwnTrees) } else { Ok(()) }
    }

    fn hear_line(&mut self, line: Line) -> Result<(), Impossible> {
        if let (Line::Move(number), 0) = (&line, self.current.line_count()) {
            self.prints_move_last |= matches!(&self.answered[..], [first] if first.line_count() == first.leaves.len());
            let previous = self.answered.last_mut().filter(|previous| previous.choice == Printed::Missing);
            if let (Some(previous), true) = (previous, self.prints_move_last) {
                previous.choice = number.clone();
                return Ok(());
            }
        }
        let tree = self.trees.get(self.answered.len()).ok_or(Impossible::AfterTheEnd(self.trees.len()))?;
        self.current.add(line.clone());
        match line {
            Line::Value(_) => {
                self.answered.push(std::mem::take(&mut self.current));
                self.has_named_tree = false;
            }
            Line::Leaf(score) if Scope::of(self.rules) == Scope::Everything && !could_be_leaf(&score, tree) => {
                return Err(Impossible::NoSuchLeaf { score, tree: tree.to_json() });
            }
            _ if self.current.line_count() > most_lines(tree) => return Err(Impossible::Endless(tree.to_json())),
            _ => {}
        }
        Ok(())
    }

    /// `ending` says how the program ended, if that was not well.
    pub fn report(self, ending: Option<String>) -> Result<Report, CheckError> {
        let (answered, count) = (self.answered.len(), self.trees.len());
        let shortfall = match &self.stop {
            Some(impossible) => Some(impossible.to_string()),
            None if answered == 0 && self.current.leaves.is_empty() => Some(
                "It printed no “leaf” or “value” line. It must read one tree a line from its input, and flush what it prints.".into(),
            ),
            None if answered < count => {
                Some(format!("It gave a value for only {answered} of the {count} trees on its input."))
            }
            None => None,
        };
        let mut printed = self.answered;
        if !matches!(self.stop, Some(Impossible::OwnTrees)) {
            printed.push(self.current);
        }
        // The trees after the one at which it stopped say nothing about it.
        let logs = logs_of(self.trees.into_iter().zip(printed).collect());
        let mut report = judge_all(Subject::Program, logs, self.rules)?;
        report.trouble = [shortfall, ending].into_iter().flatten().reduce(|first, second| format!("{first}\n{second}"));
        if answered < count {
            report.habits.clear();
            report.right_under.clear();
            // A program that deepens may print its estimates as leaves.
            report.may_be_another_search = matches!(self.stop, Some(Impossible::NoSuchLeaf { .. }));
        }
        Ok(report)
    }
}

/// Negamax may print a score from the mover's side. That is a difference to show, and no reason to stop.
fn could_be_leaf(printed: &Printed, tree: &Tree) -> bool {
    tree.leaves().filter_map(|leaf| tree.value(leaf)).any(|score| printed.is(score) || printed.is(-score))
}

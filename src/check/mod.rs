//! Compares what a student's program printed with the real search, and names the habit behind any difference.

mod advice;
mod comparing;
mod harness;
mod leaf_list;
mod log;
mod output;
mod table;
mod trees;

use comparing::{Difference, Log, moments_of};
pub(crate) use harness::Language;
pub(crate) use output::{Line, is_from_harness, lines_in};
use serde::{Deserialize, Serialize};
pub(crate) use trees::test_trees;

use crate::choice::Choice;
use crate::document::Document;
use crate::practice::{Habit, Method, moments_with};
use crate::search::{Algorithm, Family, Order, Prune, Rules, StepId, Trace};
use crate::tree::{NodeId, Tree};

/// Stands for a line where a program, or the search, has no more.
const NOTHING: &str = "nothing";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Report {
    pub trees: u32,
    pub wrong_trees: u32,
    /// On the smallest tree that went wrong.
    pub failure: Option<Failure>,
    /// Those that explain the output on every tree. The first is the diagnosis.
    pub habits: Vec<Habit>,
    /// The fewest changes of rules under which all of it would be right, each as a key and its value.
    pub right_under: Vec<(String, String)>,
    /// Why the output cannot be right, whatever its searches are like.
    pub trouble: Option<String>,
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Failure {
    pub document: Document,
    /// The step at which the search does what the program did not.
    pub step: StepId,
    /// The right lines and the program's, which agree before this place.
    pub place: usize,
    pub expected: Vec<String>,
    pub found: Vec<String>,
    /// The node that the program went to instead, if that is known.
    pub stray: Option<NodeId>,
}

/// One tree, with what the program printed for it.
struct Case {
    document: Document,
    trace: Trace,
    log: Log,
}

impl Failure {
    /// The right line, and the program's.
    pub fn first_difference(&self) -> [&str; 2] {
        [&self.expected, &self.found].map(|lines| lines.get(self.place).map_or(NOTHING, String::as_str))
    }
}

impl Report {
    pub fn is_correct(&self) -> bool {
        self.failure.is_none() && self.trouble.is_none()
    }

    pub fn other_rules(&self, rules: Rules) -> Option<Rules> {
        (!self.right_under.is_empty())
            .then(|| self.right_under.iter().fold(rules, |rules, (key, value)| rules.with(key, value)))
    }
}

impl Case {
    fn new(document: Document, tree: &Tree, read: impl FnOnce(&Trace) -> Result<Log, String>) -> Result<Self, String> {
        let trace = search_to_check(&document, tree)?;
        Ok(Self { log: read(&trace)?, document, trace })
    }

    fn difference_from(&self, trace: &Trace) -> Option<Difference> {
        self.log.difference(trace.tree(), &moments_of(trace))
    }

    fn fits(&self, habit: Habit, method: Method) -> bool {
        let tree = self.trace.tree();
        moments_with(habit, tree, method).is_some_and(|moments| self.log.difference(tree, &moments).is_none())
    }
}

pub(crate) fn search_to_check(document: &Document, tree: &Tree) -> Result<Trace, String> {
    match document.rules.family() {
        Family::Scores | Family::Window => document.search(tree).map_err(|error| error.to_string()),
        _ => Err(format!(
            "Only minimax and the searches that prune can be checked, and not {}.",
            document.rules.algorithm.title()
        )),
    }
}

/// Whether the text is surely a program's output, and no tree.
pub(crate) fn is_program_output(text: &str) -> bool {
    lines_in(text).next().is_some() || text.contains(log::STUDENTS_NODES) || text.contains("Node,Depth,Value")
}

/// A log of the search of one tree, in any of the forms that `docs/check.md` lists.
pub(crate) fn check_log(document: &Document, tree: &Tree, text: &str) -> Result<Report, String> {
    let mut notes = Vec::new();
    let case = Case::new(document.clone(), tree, |trace| log::read(text, trace, &mut notes))?;
    Ok(Report { notes, ..judge(&[case], document.rules) })
}

/// Each tree with the lines that a program printed for it.
pub(crate) fn check_runs(runs: Vec<(Tree, Vec<Line>)>, rules: Rules) -> Result<Report, String> {
    let case = |(tree, lines): (Tree, _)| {
        Case::new(Document::of_tree(&tree, rules), &tree, |_| Ok(Log::Lines { lines, needs_value: true }))
    };
    Ok(judge(&runs.into_iter().map(case).collect::<Result<Vec<_>, _>>()?, rules))
}

/// The harness's trees are whole, and plain, so only a course's conventions apply to them.
pub(crate) fn harness_rules(rules: Rules) -> Rules {
    let order = if rules.order == Order::Reversed { Order::Reversed } else { Order::Given };
    Rules { depth: None, order, ..rules.basic() }
}

/// What the harness printed, which names each of its trees.
pub(crate) fn check_harness_output(text: &str, rules: Rules) -> Result<Report, String> {
    let runs = output::harness_runs(text)?;
    let own = trees::harness_trees(&rules);
    let given = own.iter().filter(|tree| runs.iter().any(|(printed, _)| printed == *tree)).count();
    let was_stopped = runs.last().is_some_and(|(_, lines)| !lines.last().is_some_and(Line::is_value));
    let is_garbled =
        runs.iter().flat_map(|(_, lines)| lines).any(|line| matches!(line, Line::Garbled { is_value: true, .. }));
    let trouble = if was_stopped {
        Some("The last tree has no value line, so the program may have crashed there. Read its error message.".into())
    } else if is_garbled {
        Some("A value is not one number. The search must return the node's value, and nothing else.".into())
    } else {
        (given < own.len()).then(|| format!("This has only {given} of the harness's {} trees. Paste all that it printed, and copy the harness again if you have changed who moves first.", own.len()))
    };
    Ok(Report { trouble, ..check_runs(runs, rules)? })
}

/// Whether a program that was given other trees ran the harness's instead.
pub(crate) fn is_whole_harness_output(text: &str) -> bool {
    output::harness_runs(text).is_ok_and(|runs| runs.len() == trees::HARNESS_TREES.len())
}

fn judge(cases: &[Case], rules: Rules) -> Report {
    let wrong: Vec<_> = cases.iter().filter_map(|case| Some((case, case.difference_from(&case.trace)?))).collect();
    let report = Report { trees: cases.len() as u32, wrong_trees: wrong.len() as u32, ..Report::default() };
    let Some((case, difference)) = wrong.into_iter().min_by_key(|(case, _)| case.trace.tree().leaf_count()) else {
        return report;
    };
    let (step, stray) = case.log.turning_point(&case.trace, &difference);
    let Difference { place, expected, found, .. } = difference;
    let failure = Failure { document: case.document.clone(), step, place, expected, found, stray };
    Report { failure: Some(failure), habits: habits(cases, rules), right_under: right_under(cases, rules), ..report }
}

fn habits(cases: &[Case], rules: Rules) -> Vec<Habit> {
    // Negamax reads what alpha-beta reads. The simulated students know no other search, and no option.
    let rules =
        if rules.algorithm == Algorithm::Negamax { Rules { algorithm: Algorithm::AlphaBeta, ..rules } } else { rules };
    // Where a tie prunes, the fail rule changes no leaf and not the root's value, so a program may follow either.
    let is_fail_free = rules.prune == Prune::Equal && !cases.iter().any(|case| matches!(case.log, Log::Table(_)));
    let fitting = |rules: Rules| -> Vec<Habit> {
        let explains = |habit: &Habit| {
            habit.methods(rules).into_iter().any(|method| cases.iter().all(|case| case.fits(*habit, method)))
        };
        Habit::ALL.iter().copied().filter(|_| rules == rules.basic()).filter(explains).collect()
    };
    let habits = fitting(rules);
    if habits.is_empty() && is_fail_free { fitting(Rules { fail: rules.fail.other(), ..rules }) } else { habits }
}

fn right_under(cases: &[Case], rules: Rules) -> Vec<(String, String)> {
    let order = if rules.order == Order::Given { Order::Reversed } else { Order::Given };
    let algorithm = if rules.prunes() { Algorithm::Minimax } else { Algorithm::AlphaBeta };
    let changes = [
        ("algorithm", algorithm.keyword()),
        ("prune", rules.prune.other().keyword()),
        ("fail", rules.fail.other().keyword()),
        ("root", rules.root.unwrap_or_default().opponent().keyword()),
        ("order", order.keyword()),
    ];
    let subset =
        |bits: u32| (0..).zip(changes).filter(|(place, _)| bits >> place & 1 == 1).map(|(_, change)| change).collect();
    let mut subsets: Vec<Vec<(&str, &str)>> = (1..1 << changes.len()).map(subset).collect();
    subsets.sort_by_key(Vec::len);
    let is_right = |changes: &Vec<(&str, &str)>| {
        let other = changes.iter().fold(rules, |rules, (key, value)| rules.with(key, value));
        let again = |case: &Case| crate::search::search(case.trace.tree(), &Rules { depth: None, ..other }).ok();
        cases.iter().all(|case| again(case).is_some_and(|trace| case.difference_from(&trace).is_none()))
    };
    subsets.into_iter().find(is_right).into_iter().flatten().map(|(key, value)| (key.into(), value.into())).collect()
}

#[cfg(test)]
mod tests;

//! Compares what a student's program printed with the real search, and names the habit behind any difference.
//!
//! Each form of output is read into a [`log::Log`], and [`judging`] turns those into a [`Report`].

mod advice;
mod comparing;
mod error;
mod harness;
pub(crate) mod imitation;
mod judging;
mod log;
mod names;
mod output;
mod pacman;
mod prose;
mod report;
mod scope;
mod table;
mod text;
mod trees;
mod trial;

pub(crate) use advice::advice;
pub(crate) use error::CheckError;
pub(crate) use harness::{HARNESS_MARKS, Language};
use judging::{Case, judge, judge_all, search_to_check};
use log::{Log, Printed};
use names::Names;
use output::Line;
pub(crate) use pacman::{PacmanTest, is_autograder_report};
use report::Subject;
pub(crate) use report::{Failure, Report};
pub(crate) use scope::Scope;
pub(crate) use trial::Trial;

use crate::document::Document;
use crate::notation::read_json_tree;
use crate::search::{Algorithm, Order, Prune, Rules, Table, Trace};
use crate::tree::Tree;

/// Whether the text is surely a program's output, and no tree.
pub(crate) fn is_program_output(text: &str) -> bool {
    let is_output = |line: &str| matches!(Line::read(line), Some(Line::Leaf(_) | Line::Value(_)));
    let text = text::plain(text);
    text::lines(&text).any(|(_, line)| is_output(line))
        || is_autograder_report(&text)
        || text.contains("Node,Depth,Value")
}

/// The harness's trees are whole, and plain, so only a course's conventions apply to them.
pub(crate) fn harness_rules(rules: Rules) -> Rules {
    let algorithm = if rules.algorithm == Algorithm::Minimax { Algorithm::Minimax } else { Algorithm::AlphaBeta };
    let order = if rules.order == Order::Reversed { Order::Reversed } else { Order::Given };
    Rules { algorithm, depth: None, order, table: rules.table, deepen: rules.deepen, ..rules.basic() }
}

/// What was pasted into the page, which is the harness's output or a log of the open tree.
pub(crate) fn check_pasted(document: &Document, text: &str, scope: Scope) -> Result<Report, CheckError> {
    let document = &match scope {
        Scope::Answers if Scope::of(document.rules) != scope => {
            Document { rules: Rules { table: Table::On, ..document.rules }, ..document.clone() }
        }
        _ => document.clone(),
    };
    let plain = text::plain(text);
    let printed_trees: Vec<&str> = text::lines(&plain).filter_map(|(_, line)| output::tree_on(line)).collect();
    let harness = harness_rules(document.rules);
    if printed_trees.iter().any(|json| *json != printed_trees[0]) {
        return check_harness_output(text, harness);
    }
    let tree = document.tree().map_err(CheckError::UnreadableTree)?;
    // A log may begin by printing its input, just as the harness does.
    let scores = |tree: &Tree| tree.leaves().map(|leaf| tree.value(leaf)).collect::<Vec<_>>();
    let is_open_tree = |json: &&str| read_json_tree(json).is_ok_and(|printed| scores(&printed) == scores(&tree));
    if !printed_trees.first().is_none_or(is_open_tree) {
        return check_harness_output(text, harness);
    }
    if !is_autograder_report(&plain) || document.rules.prune == Prune::Strict {
        return check_log(document, &tree, text);
    }
    let berkeleys = Document { rules: PacmanTest::Unstated.rules(document.rules), ..document.clone() };
    let mut report = check_log(&berkeleys, &tree, text)?;
    if document.rules.prunes() {
        report.notes.push("This is from Berkeley's autograder, so a tie does not prune.".into());
    }
    Ok(report)
}

/// A log of the search of one tree, in any of the forms that `docs/check.md` lists.
pub(crate) fn check_log(document: &Document, tree: &Tree, text: &str) -> Result<Report, CheckError> {
    let text = text::plain(text);
    let plain = Document { rules: Scope::plain(document.rules), ..document.clone() };
    let trace = search_to_check(&plain, tree)?;
    if is_autograder_report(&text) {
        return check_autograder_report(plain, trace, &text);
    }
    let scope = Scope::of(document.rules);
    let mut notes = Vec::new();
    let log = read_log(&text, &trace, scope, &mut notes)?;
    let case = match scope {
        Scope::Everything => Case::new(plain, trace, log),
        Scope::Answers if log.has_answer() => Case::new(plain, trace, Log { reads: None, ..log }),
        // The leaves are all that there is to judge, so they are held to this table and this deepening.
        Scope::Answers => {
            let trace = search_to_check(document, tree).map_err(|_| CheckError::NoAnswer)?;
            notes.push("The log gives no value or move, so its leaves were compared with one way to keep a table or to deepen. Other ways are right too.".into());
            Case::new(document.clone(), trace, log)
        }
    };
    Ok(Report { notes, ..judge(Subject::Log, &[case]) })
}

fn read_log(text: &str, trace: &Trace, scope: Scope, notes: &mut Vec<String>) -> Result<Log, CheckError> {
    let names = Names::of(trace.tree());
    match table::read(text, trace, &names, scope, notes)? {
        Some(log) => Ok(log),
        None => prose::read(text, trace, &names, scope, notes),
    }
}

fn check_autograder_report(document: Document, trace: Trace, text: &str) -> Result<Report, CheckError> {
    let pacman::AutograderReport { log, agrees } = pacman::read(text, &trace, &Names::of(trace.tree()))?;
    let prunes_ties = trace.rules().prunes() && trace.rules().prune == Prune::Equal;
    let mut report = judge(Subject::Autograder, &[Case::new(document, trace, log)]);
    // The course has set its rules, so no others would help.
    report.right_under.clear();
    report.may_be_another_search = false;
    if prunes_ties {
        report.notes.push("Berkeley's autograder does not prune on a tie, but the chosen rules do. Use prune=strict to agree with it.".into());
    } else if !agrees {
        report.trouble = Some("The autograder's own answer is not what these rules give on this tree. Check the tree, the depth and whether pruning is on.".into());
    }
    Ok(report)
}

/// What the harness printed, which names each of its trees.
pub(crate) fn check_harness_output(text: &str, rules: Rules) -> Result<Report, CheckError> {
    let mut notes = Vec::new();
    let logs = output::logs_of(output::read_harness_output(&text::plain(text), &mut notes)?);
    let trouble = harness_trouble(&logs, rules);
    Ok(Report { trouble, notes, ..judge_all(Subject::Harness, logs, rules)? })
}

fn harness_trouble(logs: &[(Tree, Log)], rules: Rules) -> Option<String> {
    if logs.last().is_some_and(|(_, log)| log.value == Some(Printed::Missing)) {
        return Some(
            "The last tree has no value line, so the program may have crashed there. Read its error message.".into(),
        );
    }
    if logs.iter().any(|(_, log)| matches!(log.value, Some(Printed::Garbled(_)))) {
        return Some("A value is not one number. The search must return the node's value, and nothing else.".into());
    }
    let own = trees::harness_trees(&rules);
    let is_given = |tree: &&Tree| logs.iter().any(|(printed, _)| printed == *tree);
    let rests_on_answers = Scope::of(rules) == Scope::Answers || logs.iter().any(|(_, log)| log.choice.is_some());
    let needed = if rests_on_answers { own.clone() } else { trees::trees_for_leaves(&rules) };
    if needed.iter().all(|tree| is_given(&tree)) {
        return None;
    }
    Some(format!(
        "This has only {} of the harness's {} trees. Paste all that it printed, and copy the harness again if you have changed who moves first.",
        own.iter().filter(is_given).count(),
        own.len()
    ))
}

#[cfg(test)]
mod tests;

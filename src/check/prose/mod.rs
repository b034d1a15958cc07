//! A log in the student's own words.
//!
//! Each line is split into [`clause`]s, and [`meaning`] finds what they may be saying. Then [`leaves`] and [`answers`]
//! settle which lines to believe, so that a stray line refuses nothing.

mod answers;
mod clause;
mod fact;
mod leaves;
mod meaning;
mod vocabulary;

use std::collections::HashSet;

use answers::{FoundValue, Run, could_be_value};
use clause::{Item, Splitter};
use fact::{Claim, Fact, Form, MoveForm, Standing};
use leaves::Read;
use vocabulary::Topic;

use super::error::{CheckError, LineError};
use super::log::{Leaf, Log, Printed, Reads};
use super::names::Names;
use super::output::{Line, most_lines};
use super::scope::Scope;
use super::text;
use crate::search::Trace;
use crate::wording::excerpt;

/// A log may have this many words besides those that its tree's size allows.
const SPARE_WORDS: usize = 200_000;
/// A program that prints its inner nodes' values prints at least this many, unless the tree has fewer.
const FEWEST_INNER_VALUES: usize = 3;
/// Whatever follows this many runs is taken as one more.
const MOST_RUNS: usize = 20;

struct Reader<'a> {
    text: &'a str,
    trace: &'a Trace,
    names: &'a Names<'a>,
    used: &'a mut HashSet<u32>,
    notes: Vec<String>,
}

pub(super) fn read(
    text: &str,
    trace: &Trace,
    names: &Names,
    scope: Scope,
    notes: &mut Vec<String>,
) -> Result<Log, CheckError> {
    let facts = facts_after(0, text, names)?;
    let reads = leaves::choose(&facts, trace)?;
    let mut used: HashSet<u32> = reads.iter().map(|read| facts[read.at].line).collect();
    let mut reader = Reader { text, trace, names, used: &mut used, notes: Vec::new() };
    // A program that deepens starts again on purpose.
    let starts = if scope == Scope::Everything { later_starts(&facts, &reads, trace) } else { Vec::new() };
    let mut runs = Vec::new();
    let mut start = 0;
    for end in starts.into_iter().chain([facts.len()]) {
        let own = &reads[reads.partition_point(|read| read.at < start)..reads.partition_point(|read| read.at < end)];
        let all = &facts[start..end];
        let run = Run {
            all,
            before_leaves: &facts[start..own.first().map_or(start, |read| read.at)],
            after_leaves: &facts[own.last().map_or(start, |read| after_leaf(&facts, read.at)).min(end)..end],
            has_inner_values: scope == Scope::Answers || has_inner_values(all, trace),
        };
        let mut log = reader.answers(&run)?;
        if !own.is_empty() {
            log.reads = Some(Reads::Listed(own.iter().map(|read| read.leaf.clone()).collect()));
        }
        runs.push((all.first().map_or(1, |fact| fact.line), log));
        start = end;
    }
    notes.extend(reader.notes.into_iter().take(1));
    let (_, first) = runs.remove(0);
    let log = text::only_run(first, &runs, notes)?;
    if log == Log::default() {
        return Err(LineError::NothingToJudge.on(text::lines(text).next().map_or(1, |(number, _)| number)));
    }
    notes.extend(text::note_on_unused(text, |number| used.contains(&number)));
    Ok(log)
}

/// The value and the move that the lines below this one give.
pub(super) fn read_answers(
    text: &str,
    line: u32,
    trace: &Trace,
    names: &Names,
    used: &mut HashSet<u32>,
) -> Result<Log, CheckError> {
    let mut facts = facts_after(line, text, names)?;
    // The table has said what it read, so a line in unknown words is only a remark.
    facts.retain(|fact| !matches!(&fact.claim, Claim::Value(Standing::Guessed, _) if !fact.pattern.is_empty()));
    let run = Run { all: &facts, before_leaves: &[], after_leaves: &facts, has_inner_values: false };
    Reader { text, trace, names, used, notes: Vec::new() }.answers(&run)
}

impl Reader<'_> {
    fn answers(&mut self, run: &Run) -> Result<Log, CheckError> {
        let mut log = Log::default();
        if let Some(FoundValue { line, standing, value }) = run.value(self.trace, self.names) {
            let quoted = text::quote(self.text, line);
            let is_bare = Printed::read(&quoted) == value;
            if standing == Standing::Guessed && !is_bare && !could_be_value(&value, self.trace, self.names) {
                return Err(LineError::UnclearValue(quoted).on(line));
            }
            if standing != Standing::Stated {
                self.notes.push(format!("Line {line}, “{quoted}”, was read as the root's value."));
            }
            self.used.insert(line);
            log.value = Some(value);
        }
        if let Some((line, choice)) = run.choice(self.trace, self.names) {
            self.used.insert(line);
            log.choice = Some(choice);
        }
        Ok(log)
    }
}

fn facts_after(skipped: u32, text: &str, names: &Names) -> Result<Vec<Fact>, CheckError> {
    let most_facts = most_lines(names.tree) + SPARE_WORDS;
    let mut splitter = Splitter::new(names, 10 * most_lines(names.tree) + SPARE_WORDS);
    let mut facts = Vec::new();
    for (number, line) in text::lines(text).filter(|(number, _)| *number > skipped) {
        match exact_claim(line, names) {
            Some((pattern, claim)) => facts.push(Fact { line: number, pattern: pattern.into(), claim }),
            None => {
                let sentence = splitter.split(line).ok_or(LineError::TooLong.on(number))?;
                facts.extend(meaning::facts_in(number, sentence, names));
            }
        }
        if facts.len() > most_facts {
            return Err(LineError::TooLong.on(number));
        }
    }
    Ok(facts)
}

/// Reads the lines that the manual asks for, where a leaf may also go by its name.
fn exact_claim(line: &str, names: &Names) -> Option<(&'static str, Claim)> {
    let leaf = |leaf: Result<Leaf, LineError>| ("leaf", Claim::Leaves(Form::Exact, leaf.map(|leaf| vec![leaf])));
    match Line::read(line) {
        Some(Line::Leaf(score)) => return Some(leaf(Ok(Leaf::Scored(score)))),
        Some(Line::Move(number)) => return Some(("move", Claim::Move(MoveForm::Exact, Item::Number(number)))),
        Some(Line::Value(value)) if !line.contains(',') => {
            return Some(("value", Claim::Value(Standing::Stated, value)));
        }
        _ => {}
    }
    let name = line.trim().strip_prefix("leaf ")?.trim().trim_end_matches('.');
    if !name.chars().all(char::is_alphanumeric) {
        return None;
    }
    Some(leaf(match (names.in_any_case(name), names.only(name)) {
        (_, Some(node)) if names.tree.is_leaf(node) => Ok(Leaf::Named(node)),
        (_, Some(_)) => Err(LineError::NotALeaf(excerpt(name))),
        (Some(_), None) => Err(LineError::SharedName(excerpt(name))),
        // A word such as “reached” or “found” names no node.
        _ if Topic::of(&name.to_lowercase()) != Topic::Unknown
            || (name.len() > 3 && name.chars().all(char::is_lowercase)) =>
        {
            return None;
        }
        _ => Err(LineError::NoSuchNode(excerpt(name))),
    }))
}

/// A line that was taken for a leaf is not also a guess at the value.
fn after_leaf(facts: &[Fact], at: usize) -> usize {
    let is_same_number = |next: &Fact| {
        next.line == facts[at].line && matches!(next.claim, Claim::Value(Standing::Guessed, _) | Claim::Pair(..))
    };
    at + 1 + usize::from(facts.get(at + 1).is_some_and(is_same_number))
}

fn is_stated_value(fact: &Fact) -> bool {
    matches!(fact.claim, Claim::Value(Standing::Stated, _) | Claim::Pair(..))
}

fn has_inner_values(facts: &[Fact], trace: &Trace) -> bool {
    let inner_nodes = (trace.nodes_visited() - trace.leaves_read()) as usize;
    facts.iter().filter(|fact| is_stated_value(fact)).count() >= FEWEST_INNER_VALUES.min(inner_nodes).max(2)
}

/// The place of the first fact of each run but the first.
fn later_starts(facts: &[Fact], reads: &[Read], trace: &Trace) -> Vec<usize> {
    let Some((first, last)) = reads.first().zip(reads.last()) else { return Vec::new() };
    let between = |place: usize| facts.get(after_leaf(facts, reads[place - 1].at)..reads[place].at).unwrap_or_default();
    let is_value = |fact: &Fact| matches!(fact.claim, Claim::Value(..) | Claim::Pair(..));
    let closing = facts[after_leaf(facts, last.at)..].iter().rfind(|fact| is_value(fact));
    let opening = facts[..first.at].iter().find(|fact| is_stated_value(fact));

    // The root's value ends a run. Only a log with few values shows which they are.
    let pattern = closing.or(opening).map(|fact| &fact.pattern);
    let ends_run = |fact: &Fact| is_stated_value(fact) && pattern.is_none_or(|pattern| *pattern == fact.pattern);
    let is_sparse = !has_inner_values(facts, trace);
    // So does a return to the first leaf, where the search could not have gone on to another like it.
    let may_restart = !leaves::is_the_searchs(reads, trace);
    let has_values = closing.or(opening).is_some();
    let restarts = |place: usize| {
        let repeats_second = place > 1 && reads.get(place + 1).is_some_and(|next| next.leaf == reads[1].leaf);
        let is_new_line = reads[place].at != reads[place - 1].at;
        let is_parted =
            between(place).iter().any(is_value) || (repeats_second && (!has_values || reads[1].at == first.at));
        is_new_line && reads[place].leaf == first.leaf && is_parted
    };

    let mut starts = Vec::new();
    let mut pass_end = leaves::pass_length(reads, trace.tree());
    for place in 1..reads.len() {
        if (is_sparse && between(place).iter().any(ends_run)) || (may_restart && place >= pass_end && restarts(place)) {
            let values_lead = opening.is_some() && closing.is_none();
            starts.push(if values_lead { reads[place].at - between(place).len() } else { reads[place].at });
            pass_end = place + leaves::pass_length(&reads[place..], trace.tree());
        }
        if starts.len() >= MOST_RUNS {
            break;
        }
    }
    starts
}

//! `minimax-lab check`.

mod code;
mod game;
mod gradescope;
mod submission;

pub(super) use gradescope::PartPoints;

use crate::cli::CommandError;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};
use serde::Serialize;
use serde_json::value::RawValue;

use crate::check::{
    Failure, Language, PacmanTest, Report, Scope, Trial, check_harness_output, check_log, is_autograder_report,
};
use crate::choice::Choice;
use crate::cli::export::SiteFlag;
use crate::cli::report::drawing;
use crate::cli::rule_flags::keywords;
use crate::cli::source::{Solved, SourceFlags, in_file, read_text};
use crate::cli::{note, program};
use crate::document::{Document, Link};
use crate::export::address;
use crate::lesson::Points;
use crate::presenter::narrate;
use crate::replay::Frame;
use crate::search::Rules;

/// On each side of the first difference.
const LINES_AROUND: usize = 6;
const OTHER_SEARCH_REMEDY: &str = "check it with --table or --deepen";

#[derive(Args)]
#[command(mut_group("tree", |tree| tree.required(false).conflicts_with_all(["harness", "code"])))]
#[command(mut_arg("table", |table| table.num_args(0..=1).default_missing_value("on").help("The program keeps a transposition table, so judge only its values and moves")))]
#[command(mut_arg("deepen", |deepen| deepen.num_args(0..=1).default_missing_value("plain").help("The program deepens, so judge only its values and moves")))]
#[command(group = ArgGroup::new("subject").required(true).args(["code", "log", "harness", "program"]))]
#[command(after_help = "\
--code takes a student's Python file as it is, and gives each of its parts a verdict.

A program gets one tree a line on its input, as nested JSON lists. For each, it prints \"leaf N\" as it reads a leaf, then
\"move N\" with the root's children counted from 0, and last \"value N\". The move may be left out, and is then not tested.
Other lines are ignored. With --game tic-tac-toe, it gets one position a line, and prints \"move N\" with a cell from 0.

This is no sandbox: the file or the program can do whatever you can.

Examples:
  minimax-lab check --code multiAgents.py
  minimax-lab check --game tic-tac-toe -- java Player.java
  minimax-lab check --prune strict -- python3 my_search.py
  minimax-lab check --table -- python3 my_search_with_a_table.py
  minimax-lab check --gradescope /autograder/results/results.json -- java Main.java
  minimax-lab check homework.txt --log traverse_log.txt")]
pub(super) struct Check {
    #[command(flatten)]
    code: code::CodeFlags,
    /// A log of the search of SOURCE, or with no SOURCE, what the harness printed. - is stdin
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Print the page's harness in this language
    #[arg(long, value_name = "LANGUAGE", value_parser = keywords::<Language>())]
    harness: Option<Language>,
    /// Print JSON instead of a report for a person
    #[arg(long)]
    json: bool,
    /// Also write Gradescope's results.json
    #[arg(long, value_name = "FILE", conflicts_with = "harness")]
    gradescope: Option<PathBuf>,
    /// What a correct program, or each right part of a file, scores in Gradescope
    #[arg(long, value_name = "N", default_value = "1", requires = "gradescope")]
    points: Points,
    /// A part of the file with its own points. Parts that are not listed then score nothing
    #[arg(long, value_name = "NAME=POINTS", requires_all = ["gradescope", "code"])]
    part: Vec<PartPoints>,
    /// How long the program may take over all the trees
    #[arg(long, value_name = "SECONDS", default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..))]
    timeout: u64,
    #[command(flatten)]
    site: SiteFlag,
    #[command(flatten)]
    source: SourceFlags,
    /// The program and its arguments. It is started with no shell
    #[arg(last = true, value_name = "PROGRAM")]
    program: Vec<OsString>,
}

/// A verdict in each of its forms.
struct Checked {
    words: String,
    json: String,
    tests: Vec<gradescope::Test>,
}

#[derive(Serialize)]
struct Summary<'a> {
    correct: bool,
    judged: Vec<&'static str>,
    tree: Option<Box<RawValue>>,
    first_difference: Option<FirstDifference<'a>>,
    diagnosis: Option<&'static str>,
    also_fits: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    right_under: Option<serde_json::Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trouble: Option<&'a str>,
}

#[derive(Serialize)]
struct FirstDifference<'a> {
    line: usize,
    expected: &'a str,
    found: &'a str,
}

impl Check {
    pub fn run(&self) -> Result<String, CommandError> {
        if let Some(path) = &self.code.code {
            return self.finish(self.code.check(path, self.points, self.site.given(), self.source.python()));
        }
        if !self.program.is_empty() && self.source.names_a_tree() {
            if !self.source.is_only_game(game::GAME) {
                let usage = "a program gets its own trees, so it takes no SOURCE but --game tic-tac-toe\n";
                clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, usage).exit();
            }
            return self.finish(game::check(&self.program, self.timeout, self.points));
        }
        let outcome = match (self.harness, &self.log) {
            (Some(language), _) => return Ok(language.harness(&self.source.rules())),
            (_, Some(path)) => self.read_log(path),
            _ => self.run_program(),
        };
        let report = outcome.as_ref().ok();
        let has_link =
            (!self.json || self.gradescope.is_some()) && report.is_some_and(|report| report.failure.is_some());
        let site = self.site.address(has_link);
        let words =
            outcome.as_ref().map_err(|error| error.to_string().into()).and_then(|report| in_words(report, site));
        if let Some(path) = &self.gradescope {
            let text = &words.as_ref().map_or_else(ToString::to_string, String::clone);
            gradescope::write(path, &[test_of(report, self.points, text)])?;
        }
        let report = outcome?;
        report.notes.iter().for_each(|text| note(text));
        if !self.json {
            return words;
        }
        note(&report.coverage());
        to_json(&report)
    }

    /// Gradescope gets a result even if nothing could be judged, or the student would see only that it had failed.
    fn finish(&self, outcome: Result<Checked, CommandError>) -> Result<String, CommandError> {
        if let Some(path) = &self.gradescope {
            let tests = match &outcome {
                Ok(checked) => gradescope::weighed(&checked.tests, &self.part, &|name| {
                    format!("The file has no part named {name}.")
                }),
                Err(error) if self.part.is_empty() => vec![test_of(None, self.points, &error.to_string())],
                Err(error) => gradescope::weighed(&[], &self.part, &|_| error.to_string()),
            };
            gradescope::write(path, &tests)?;
        }
        outcome.map(|checked| if self.json { checked.json } else { checked.words })
    }

    fn read_log(&self, path: &Path) -> Result<Report, CommandError> {
        if path == Path::new("-") && self.source.reads_stdin() {
            return Err("The tree and the log cannot both come from stdin. Put one in a file.".into());
        }
        let text = read_text(path)?;
        let report = if self.source.names_a_tree() {
            let mut rules = Rules::default();
            let Solved { link, tree, .. } = self.source.solve_under(|own| {
                rules = self.rules_for_log(own, &text);
                Scope::plain(rules)
            })?;
            check_log(&Document { rules, ..link.document }, &tree, &text)
        } else {
            check_harness_output(&text, self.source.rules())
        };
        report.map_err(|problem| in_file(path, problem))
    }

    /// Work for Berkeley's course is held to that course's rules, but for any that a flag gives.
    fn rules_for_log(&self, own: Rules, log: &str) -> Rules {
        let test = self.source.text.get().and_then(|text| PacmanTest::of(text));
        let Some(test) = test.or(is_autograder_report(log).then_some(PacmanTest::Unstated)) else {
            return self.source.rules_over(own);
        };
        let rules = self.source.rules_over(test.rules(own));
        if rules.prunes() && rules.prune != self.source.rules_over(own).prune {
            note("No tie rule was given, so Berkeley's applies: a tie does not prune.");
        }
        rules
    }

    fn run_program(&self) -> Result<Report, CommandError> {
        let mut trial = Trial::new(self.source.rules())?;
        let ending = program::run(&self.program, trial.input(), self.timeout, |line| trial.hear(line))?;
        trial.report(ending).map_err(Into::into)
    }
}

fn to_json(report: &Report) -> Result<String, CommandError> {
    let failure = report.failure.as_ref();
    let mut habits = report.habits.iter().map(|habit| habit.keyword());
    let tree = failure.map(|failure| failure.document.tree()).transpose()?;
    let changes = &report.right_under;
    let summary = Summary {
        correct: report.is_correct(),
        judged: report.judged.iter().map(|aspect| aspect.keyword()).collect(),
        tree: tree.and_then(|tree| RawValue::from_string(tree.to_json()).ok()),
        first_difference: failure.map(|failure| {
            let [expected, found] = failure.first_difference();
            FirstDifference { line: failure.place + 1, expected, found }
        }),
        diagnosis: habits.next(),
        also_fits: habits.collect(),
        right_under: (!changes.is_empty())
            .then(|| changes.iter().map(|(key, keyword)| (key.name(), keyword.clone())).collect()),
        hint: report.other_search_in_words(OTHER_SEARCH_REMEDY),
        trouble: report.trouble.as_deref(),
    };
    serde_json::to_string(&summary).map_err(Into::into)
}

fn in_words(report: &Report, site: &str) -> Result<String, CommandError> {
    let mut lines = Vec::from_iter(report.trouble.clone());
    lines.push(report.verdict());
    if let Some(failure) = &report.failure {
        let trace = failure.document.search(&failure.document.tree()?)?;
        lines.push(String::new());
        lines.extend(drawing(&trace));
        lines.extend(both_outputs(failure));
        lines.push(String::new());
        lines.extend(report.difference_in_words());
        lines.push(format!("Step {}: {}", failure.step, narrate(Frame::new(&trace, failure.step)).plain()));
        lines.extend(failure.move_fault.clone());
        lines.extend(report.diagnosis());
        lines.extend(report.other_rules_in_words());
        lines.extend(report.other_search_in_words(OTHER_SEARCH_REMEDY));
        let link = address(site, &Link::to(failure.document.clone(), failure.step));
        lines.extend(link.ok().map(|link| format!("Replay: {link}")));
    }
    lines.push(report.coverage());
    Ok(lines.join("\n"))
}

fn both_outputs(Failure { place, expected, found, .. }: &Failure) -> Vec<String> {
    let shown = place.saturating_sub(LINES_AROUND)..expected.len().max(found.len()).min(place + LINES_AROUND + 1);
    let cell = |lines: &[String], line: usize| lines.get(line).cloned().unwrap_or_default();
    let width = shown.clone().map(|line| cell(found, line).chars().count()).max().unwrap_or(0).max(10);
    let row = |line| {
        format!(
            "{} {:>4}  {:width$}  {}",
            if line == *place { ">" } else { " " },
            line + 1,
            cell(found, line),
            cell(expected, line)
        )
    };
    std::iter::once(format!("  Line  {:width$}  Right", "Yours"))
        .chain(shown.map(row))
        .map(|row| row.trim_end().into())
        .collect()
}

/// There is no report if the output could not be judged.
fn test_of(report: Option<&Report>, points: Points, output: &str) -> gradescope::Test {
    let name = match report {
        Some(report) if !report.judged.is_empty() => format!("The search, judged on {}", report.judged_in_words()),
        _ => "The search".into(),
    };
    gradescope::Test { name, points, has_passed: report.is_some_and(Report::is_correct), output: output.into() }
}

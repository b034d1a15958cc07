//! `minimax-lab check`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};
use serde::Serialize;
use serde_json::json;
use serde_json::value::RawValue;

use super::export::SiteFlag;
use super::report::drawing;
use super::rule_flags::keywords;
use super::source::{SourceFlags, in_file, read_text};
use super::{note, program};
use crate::check::{
    Failure, Language, Line, Report, check_harness_output, check_log, check_runs, is_whole_harness_output, lines_in,
    search_to_check, test_trees,
};
use crate::choice::Choice;
use crate::document::{Document, Link};
use crate::explain::narrate;
use crate::export::address;
use crate::lesson::Points;
use crate::replay::Frame;
use crate::search::Rules;

/// On each side of the first difference.
const LINES_AROUND: usize = 6;

#[derive(Args)]
#[command(mut_group("tree", |tree| tree.required(false).conflicts_with_all(["program", "harness"])))]
#[command(group = ArgGroup::new("subject").required(true).args(["log", "harness", "program"]))]
#[command(after_help = "\
A program gets one tree a line on its input, as nested JSON lists. For each, it prints \"leaf N\" as it reads a leaf, and
then \"value N\". Other lines are ignored. This is no sandbox: the program can do whatever you can.

Examples:
  minimax-lab check --prune strict -- python3 my_search.py
  minimax-lab check --gradescope /autograder/results/results.json -- java Main.java
  minimax-lab check homework.txt --log traverse_log.txt")]
pub(super) struct Check {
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
    /// What a correct program scores in Gradescope
    #[arg(long, value_name = "N", default_value = "1", requires = "gradescope")]
    points: Points,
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

struct Outcome {
    report: Report,
    rules: Rules,
}

#[derive(Serialize)]
struct Summary<'a> {
    correct: bool,
    tree: Option<Box<RawValue>>,
    first_difference: Option<FirstDifference<'a>>,
    diagnosis: Option<&'static str>,
    also_fits: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    right_under: Option<serde_json::Value>,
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
    pub fn run(&self) -> Result<String, String> {
        let outcome = match (self.harness, &self.log) {
            (Some(language), _) => return Ok(language.harness(&self.source.rules())),
            (_, Some(path)) => self.read_log(path),
            _ => self.run_program(),
        };
        let has_link = (!self.json || self.gradescope.is_some())
            && outcome.as_ref().is_ok_and(|outcome| outcome.report.failure.is_some());
        let site = self.site.address(has_link);
        let words = outcome.as_ref().map_err(String::clone).and_then(|outcome| outcome.in_words(site));
        if let Some(path) = &self.gradescope {
            let (Ok(text) | Err(text)) = &words;
            let results =
                gradescope(outcome.as_ref().is_ok_and(|outcome| outcome.report.is_correct()), self.points, text);
            std::fs::write(path, results).map_err(|error| in_file(path, &format!("It cannot be written: {error}.")))?;
        }
        let outcome = outcome?;
        outcome.report.notes.iter().for_each(|text| note(text));
        if self.json { outcome.to_json() } else { words }
    }

    fn read_log(&self, path: &Path) -> Result<Outcome, String> {
        if path == Path::new("-") && self.source.reads_stdin() {
            return Err("The tree and the log cannot both come from stdin. Put one in a file.".into());
        }
        let solved = self.source.names_a_tree().then(|| self.source.solve()).transpose()?;
        let (text, rules) =
            (read_text(path)?, solved.as_ref().map_or(self.source.rules(), |solved| solved.link.document.rules));
        let report = match solved {
            Some(solved) => check_log(&solved.link.document, &solved.tree, &text),
            None => check_harness_output(&text, rules),
        };
        Ok(Outcome { report: report.map_err(|problem| in_file(path, &problem))?, rules })
    }

    fn run_program(&self) -> Result<Outcome, String> {
        let rules = self.source.rules();
        let trees = test_trees(&rules);
        trees.iter().try_for_each(|tree| search_to_check(&Document::of_tree(tree, rules), tree).map(drop))?;
        let run = program::run(&self.program, trees.iter().map(|tree| tree.to_json() + "\n").collect(), self.timeout)?;

        if is_whole_harness_output(&run.output) {
            let trouble = "It ran the harness's own trees, and did not read its input. Pipe its output into “check --log -” instead.";
            return Ok(Outcome {
                report: Report { trouble: Some(trouble.into()), ..check_harness_output(&run.output, rules)? },
                rules,
            });
        }
        let lines: Vec<Line> = lines_in(&run.output).collect();
        let answered = lines.iter().filter(|line| line.is_value()).count();
        let mut printed = lines.split_inclusive(Line::is_value);
        // The trees after the one at which it stopped say nothing about it.
        let runs =
            trees.iter().take(answered + 1).map(|tree| (tree.clone(), printed.next().unwrap_or_default().into()));
        let mut report = check_runs(runs.collect(), rules)?;
        let count = trees.len();
        let miscount = match answered {
            _ if lines.is_empty() => Some("It printed no “leaf” or “value” line. It must read one tree a line from its input, and flush what it prints.".into()),
            _ if answered < count => Some(format!("It gave a value for only {answered} of the {count} trees on its input.")),
            _ => printed.next().map(|_| format!("It went on printing after its {count} values. Print one “value” line for each tree.")),
        };
        let trouble =
            [miscount, run.trouble].into_iter().flatten().reduce(|first, second| format!("{first}\n{second}"));
        if answered != count {
            report.habits.clear();
            report.right_under.clear();
        }
        Ok(Outcome { report: Report { trouble, ..report }, rules })
    }
}

impl Outcome {
    fn to_json(&self) -> Result<String, String> {
        let (failure, mut habits) =
            (self.report.failure.as_ref(), self.report.habits.iter().map(|habit| habit.keyword()));
        let tree = failure.map(|failure| failure.document.tree()).transpose()?;
        let changes = &self.report.right_under;
        let summary = Summary {
            correct: self.report.is_correct(),
            tree: tree.and_then(|tree| RawValue::from_string(tree.to_json()).ok()),
            first_difference: failure.map(|failure| {
                let [expected, found] = failure.first_difference();
                FirstDifference { line: failure.place + 1, expected, found }
            }),
            diagnosis: habits.next(),
            also_fits: habits.collect(),
            right_under: (!changes.is_empty()).then(|| changes.iter().cloned().collect()),
            trouble: self.report.trouble.as_deref(),
        };
        serde_json::to_string(&summary).map_err(|error| error.to_string())
    }

    fn in_words(&self, site: &str) -> Result<String, String> {
        let (report, mut lines) = (&self.report, Vec::from_iter(self.report.trouble.clone()));
        let Some(failure) = &report.failure else {
            lines.push(report.verdict());
            return Ok(lines.join("\n"));
        };
        let trace = failure.document.search(&failure.document.tree()?).map_err(|error| error.to_string())?;
        lines.extend([report.verdict(), String::new()]);
        lines.extend(drawing(&trace));
        lines.extend(both_outputs(failure));
        lines.push(String::new());
        lines.extend(report.difference_in_words());
        lines.push(format!("Step {}: {}", failure.step, narrate(Frame::new(&trace, failure.step)).plain()));
        lines.extend(report.diagnosis(self.rules).into_iter().chain(report.other_rules_in_words(self.rules)));
        lines.extend(
            address(site, &Link::to(failure.document.clone(), failure.step)).ok().map(|link| format!("Replay: {link}")),
        );
        Ok(lines.join("\n"))
    }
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

fn gradescope(is_correct: bool, points: Points, output: &str) -> String {
    let number = |points: Points| points.to_string().parse::<serde_json::Number>().ok();
    let score = number(if is_correct { points } else { Points::NONE });
    let test = json!({
        "name": "The search reads the right leaves, and gives the right value",
        "score": score,
        "max_score": number(points),
        "status": if is_correct { "passed" } else { "failed" },
        "output": output,
        "output_format": "text",
        "visibility": "visible",
    });
    format!("{:#}\n", json!({"score": score, "tests": [test]}))
}

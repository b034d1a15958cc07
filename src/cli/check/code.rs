//! `minimax-lab check --code`.

use super::submission::find_file;
use crate::document::full_address;
use crate::export::address;
use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::Checked;
use super::gradescope::Test;
use crate::choice::Choice;
use crate::cli::python::LocalPython;
use crate::cli::report::drawing;
use crate::cli::rule_flags::keywords;
use crate::cli::source::{in_file, read_text};
use crate::cli::{CommandError, note};
use crate::code::{Assignment, CodeError, CodeReport, Finding, Part, Replay, Submission, Verdict, check_code, code_in};
use crate::document::Link;
use crate::explain::Sentence;
use crate::lesson::Points;

#[derive(Args)]
pub(super) struct CodeFlags {
    /// A student's Python file or notebook, as it is handed in. - is stdin
    #[arg(long, value_name = "FILE")]
    pub code: Option<PathBuf>,
    /// With this, --code is a folder, and the file of this name in it is checked
    #[arg(long, value_name = "NAME", requires = "code")]
    named: Option<String>,
    /// Which assignment the file is for. Without this, it is found from the file
    #[arg(long, value_name = "NAME", value_parser = keywords::<Assignment>(), requires = "code")]
    assignment: Option<Assignment>,
    /// One call to try, for a file that does not run its own search
    #[arg(long, value_name = "PYTHON", requires = "code")]
    call: Option<String>,
}

#[derive(Serialize)]
struct Summary<'a> {
    assignment: &'static str,
    correct: Option<bool>,
    parts: Vec<PartSummary<'a>>,
}

#[derive(Serialize)]
struct PartSummary<'a> {
    name: &'a str,
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    tested: Option<&'a str>,
    #[serde(flatten)]
    finding: Option<FindingSummary<'a>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    notes: &'a [String],
}

#[derive(Serialize)]
struct FindingSummary<'a> {
    diagnosis: Option<&'static str>,
    also_fits: Vec<&'static str>,
    line: Option<u32>,
    input: &'a str,
    fault: &'a str,
}

impl CodeFlags {
    pub fn check(
        &self,
        path: &Path,
        points: Points,
        site: Option<&str>,
        mut python: LocalPython,
    ) -> Result<Checked, CommandError> {
        let path = &self.named.as_ref().map_or(Ok(path.into()), |name| find_file(path, name))?;
        let refusal = |error: CodeError| match error {
            CodeError::NoPython(_) => error.into(),
            CodeError::NeverCalled { .. } => in_file(path, format!("{error} Pass it with --call.")),
            _ => in_file(path, error),
        };
        let source = code_in(&read_text(path)?).map_err(refusal)?;
        let submission =
            Submission { source, assignment: self.assignment, call: self.call.clone().unwrap_or_default() };
        let report = pollster::block_on(check_code(&mut python, &submission)).map_err(refusal)?;
        report.notes.iter().for_each(|text| note(text));

        let test = |part: &Part| Test {
            name: part.name.clone(),
            points,
            has_passed: matches!(part.verdict, Verdict::Right | Verdict::NoFaultSeen),
            output: in_words(part, &submission.source) + &site.and_then(|site| links(part, site)).unwrap_or_default(),
        };
        let tests: Vec<Test> = report.parts.iter().map(test).collect();
        let parts: Vec<&str> = tests.iter().map(|test| test.output.as_str()).collect();
        let words = format!("{}\n\n{}", report.assignment.title(), parts.join("\n"));
        Ok(Checked { words, json: to_json(&report)?, tests })
    }
}

fn to_json(report: &CodeReport) -> Result<String, CommandError> {
    fn summary(part: &Part) -> PartSummary<'_> {
        let finding = part.finding.as_ref().map(|finding| {
            let mut habits = finding.habits.iter().map(|habit| habit.keyword());
            FindingSummary {
                diagnosis: habits.next(),
                also_fits: habits.collect(),
                line: finding.line,
                input: &finding.input,
                fault: &finding.fault,
            }
        });
        PartSummary {
            name: &part.name,
            verdict: part.verdict.keyword(),
            tested: part.tested.as_deref(),
            finding,
            notes: &part.notes,
        }
    }
    let parts = report.parts.iter().map(summary).collect();
    Ok(serde_json::to_string(&Summary {
        assignment: report.assignment.keyword(),
        correct: report.is_correct(),
        parts,
    })?)
}

fn in_words(part: &Part, source: &str) -> String {
    let mut lines: Vec<String> = part.finding.iter().flat_map(|finding| finding_in_words(finding, source)).collect();
    lines.extend(part.notes.iter().cloned());
    lines.extend(part.tested.iter().map(|tested| format!("Tested: {tested}.")));
    let details: String = lines.iter().map(|line| format!("  {line}").trim_end().to_owned() + "\n").collect();
    format!("{}: {}.\n{details}", part.name, part.summary())
}

/// A link never runs code, so it plays the right search, and the student brings their own file.
fn links(part: &Part, site: &str) -> Option<String> {
    let replay = part.finding.as_ref()?.replay.as_ref();
    let right = replay.and_then(|replay| address(site, &Link::parse(replay.right_search.as_ref()?).ok()?).ok());
    let right = right.map_or(String::new(), |link| format!("  Replay the right search on this input: {link}\n"));
    Some(format!("{right}  To watch your own code, drop your file here: {}\n", full_address(site, "view=code")))
}

fn finding_in_words(finding: &Finding, source: &str) -> Vec<String> {
    let quoted = |line: u32| {
        let text = source.lines().nth(line.saturating_sub(1) as usize).unwrap_or_default().trim();
        format!("{line:>5} | {}", text.chars().filter(|c| !c.is_control()).take(120).collect::<String>())
    };
    let mut lines = vec![format!("Input: {}", finding.input)];
    lines.extend(finding.replay.as_ref().and_then(right_search).into_iter().flatten());
    lines.push(finding.fault.clone());
    lines.extend(finding.traceback.iter().map(|(function, line)| format!("{}    (in {function})", quoted(*line))));
    if let Some(replay) = finding.replay.as_ref().filter(|_| finding.traceback.is_empty()) {
        let step = &replay.steps[replay.fault_step];
        let variables: Vec<String> = step.variables.iter().map(|(name, value)| format!("{name} = {value}")).collect();
        lines.push(format!("{}    {}", quoted(step.line), variables.join(", ")).trim_end().into());
        lines.extend(Some(Sentence::from(step.sentence.clone()).plain()).filter(|sentence| *sentence != finding.fault));
    }
    lines.extend(
        finding.habits.first().zip(finding.advice()).map(|(habit, advice)| format!("{}. {advice}", habit.topic())),
    );
    lines.extend(finding.also_fitting());
    lines
}

/// Draws the tree whose nodes the sentences name, as the right search leaves it.
fn right_search(replay: &Replay) -> Option<Vec<String>> {
    let document = Link::parse(replay.right_search.as_ref()?).ok()?.document;
    let tree = document.tree().ok()?;
    let is_the_same = !tree.has_boards() && replay.picture.tree()?.node_count() == tree.node_count();
    is_the_same.then(|| document.search(&tree).ok().map(|trace| drawing(&trace)))?
}

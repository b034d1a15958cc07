//! `minimax-lab grade`.

use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::CommandError;
use super::rule_flags::keywords;
use super::source::{SourceFlags, in_file, read_text};
use crate::choice::Choice;
use crate::practice::{Ask, Asking, Question, Verdict};
use crate::search::Trace;
use crate::wording::counted;

#[derive(Args)]
#[command(after_help = r#"An answer is JSON. Only "pruned" is needed, or for minimax the root's value:
  {"pruned": ["H", "M"], "values": {"B": "5", "F": ">=6"}, "windows": {"F": ["-inf", "5"]}}

With --ask, it is one of:
  {"values": {"A": 5}}   {"best_move": "B"}   {"evaluated": ["D", "E"]}   {"order": {"A": ["I", "B"]}}
  {"range": "x >= 5"}   {"scores": {"D": 3}}   {"path": ["A", "B"], "counts": {"A": "2/4", "B": "1/2"}}

Examples:
  minimax-lab grade homework.txt --prune strict --answer ada.json
  echo '{"pruned": ["H"]}' | minimax-lab grade --example default --answer - --json"#)]
pub(super) struct Grade {
    /// The student's answer, or - for stdin
    #[arg(long, value_name = "FILE")]
    answer: PathBuf,
    /// The kind of question [default: search]
    #[arg(long, value_name = "KIND", value_parser = keywords::<Ask>())]
    ask: Option<Ask>,
    /// The branch or the move that is asked about. A condition takes several, as in G,H, or none
    #[arg(long, value_name = "NAME")]
    branch: Option<String>,
    /// Print JSON instead of a report for a person
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    source: SourceFlags,
}

#[derive(Serialize)]
struct Report {
    correct: bool,
    mistakes: Vec<MistakeRow>,
    diagnosis: Option<&'static str>,
    also_fits: Vec<&'static str>,
}

#[derive(Serialize)]
struct MistakeRow {
    node: String,
    kind: &'static str,
}

impl Grade {
    pub fn run(&self) -> Result<String, CommandError> {
        if self.answer == Path::new("-") && self.source.reads_stdin() {
            return Err("The tree and the answer cannot both come from stdin. Put one in a file.".into());
        }
        let solved = if self.ask == Some(Ask::Mixture) { self.source.solve_table()? } else { self.source.solve()? };
        let (trace, own) = (&solved.trace, solved.link.asking);
        let question = Question::new(
            &Asking { ask: self.ask.unwrap_or(own.ask), branch: self.branch.clone().or(own.branch) },
            trace,
        )?;
        let answer = question.read(&read_text(&self.answer)?).map_err(|problem| in_file(&self.answer, problem))?;
        let verdict = question.judge(&answer);
        if !self.json {
            return Ok(in_words(trace, &verdict));
        }
        let mistakes =
            verdict.faults.iter().map(|fault| MistakeRow { node: trace.tree().name(fault.node), kind: fault.kind });
        let mut habits = verdict.marks.iter().flat_map(|marks| &marks.habits).map(|habit| habit.keyword());
        let report = Report {
            correct: verdict.is_right(),
            mistakes: mistakes.collect(),
            diagnosis: habits.next(),
            also_fits: habits.collect(),
        };
        serde_json::to_string(&report).map_err(Into::into)
    }
}

fn in_words(trace: &Trace, verdict: &Verdict) -> String {
    if verdict.is_right() {
        return "Correct.".into();
    }
    let mut lines = vec![format!("Not correct: {}.", counted(verdict.faults.len() as u32, "mistake", "mistakes"))];
    lines.extend(verdict.faults.iter().map(|fault| match verdict.marks {
        Some(_) => format!("  Step {}: {}", fault.step, fault.text),
        None => format!("  {}", fault.text),
    }));
    lines.extend(verdict.marks.iter().flat_map(|marks| marks.diagnosis(trace).into_iter().chain(marks.also_fitting())));
    lines.join("\n")
}

//! `minimax-lab grade`.

use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::source::{SourceFlags, in_file, read_text};
use crate::choice::Choice;
use crate::practice::{Marks, check_practicable, mark, read_answer};
use crate::search::Trace;
use crate::wording::counted;

#[derive(Args)]
#[command(after_help = r#"An answer is JSON. Only "pruned" is needed, or for minimax the root's value:
  {"pruned": ["H", "M"], "values": {"B": "5", "F": ">=6"}, "windows": {"F": ["-inf", "5"]}}

Examples:
  minimax-lab grade homework.txt --prune strict --answer ada.json
  echo '{"pruned": ["H"]}' | minimax-lab grade --example default --answer - --json"#)]
pub(super) struct Grade {
    /// The student's answer, or - for stdin
    #[arg(long, value_name = "FILE")]
    answer: PathBuf,
    /// Print JSON instead of a report for a person
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    source: SourceFlags,
}

#[derive(Serialize)]
struct Verdict {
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
    pub fn run(&self) -> Result<String, String> {
        if self.answer == Path::new("-") && self.source.reads_stdin() {
            return Err("The tree and the answer cannot both come from stdin. Put one in a file.".into());
        }
        let trace = &self.source.solve()?.trace;
        check_practicable(trace.rules())?;
        let answer =
            read_answer(&read_text(&self.answer)?, trace).map_err(|problem| in_file(&self.answer, &problem))?;
        let marks = mark(trace, &answer);
        if !self.json {
            return Ok(report(trace, &marks));
        }
        let mistakes =
            marks.mistakes.iter().map(|one| MistakeRow { node: trace.tree().name(one.node), kind: one.slip.keyword() });
        let mut habits = marks.habits.iter().map(|habit| habit.keyword());
        let verdict = Verdict {
            correct: marks.mistakes.is_empty(),
            mistakes: mistakes.collect(),
            diagnosis: habits.next(),
            also_fits: habits.collect(),
        };
        serde_json::to_string(&verdict).map_err(|error| error.to_string())
    }
}

fn report(trace: &Trace, marks: &Marks) -> String {
    if marks.mistakes.is_empty() {
        return "Correct.".into();
    }
    let mut lines = vec![format!("Not correct: {}.", counted(marks.mistakes.len() as u32, "mistake", "mistakes"))];
    lines.extend(marks.mistakes.iter().map(|mistake| format!("  Step {}: {}", mistake.step, mistake.in_words(trace))));
    lines.extend(marks.diagnosis(trace).into_iter().chain(marks.also_fitting()));
    lines.join("\n")
}

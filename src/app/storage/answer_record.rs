//! A student's work on one question, as JSON.

use serde::{Deserialize, Serialize};

use super::to_json;
use crate::app::practice::{Attempt, Cleared, Guided, Writing};
use crate::practice::{Answer, Entry, GuidedQuestion, LEVELS, Parts, read_claim};
use crate::score::Score;
use crate::search::{Label, Window};
use crate::tree::NodeId;

const VERSION: u32 = 2;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Record {
    version: u32,
    time: u64,
    /// From 1. Zero for an exercise that the page made outside the ladder.
    level: Option<usize>,
    passed: bool,
    checked: bool,
    answered: usize,
    helped: usize,
    hints: usize,
    slips: u32,
    /// `node;cut;value;α;β`, such as `5;;≥6;-inf;5`.
    entries: Vec<String>,
    // These are new in version 2.
    finished: bool,
    carried: bool,
    /// What Start again cleared, in the fields above.
    cleared: Option<Box<Record>>,
    /// For every kind of question but the search of a tree with scores.
    #[serde(skip_serializing_if = "Option::is_none")]
    parts: Option<Parts>,
}

impl Record {
    fn of(exam: &Answer, guided: Guided) -> Self {
        let Guided { answered, helped, hints, slips, is_finished } = guided;
        let entries = exam.entries.iter().map(write_entry).collect();
        let parts = Some(exam.parts.clone()).filter(|parts| *parts != Parts::default());
        Self {
            version: VERSION,
            answered,
            helped,
            hints,
            slips,
            finished: is_finished,
            entries,
            parts,
            ..Self::default()
        }
    }

    fn exam(&self) -> Answer {
        let entries = self.entries.iter().filter_map(|text| read_entry(text));
        Answer {
            entries: entries.filter(|(_, entry)| *entry != Entry::default()).collect(),
            parts: self.parts.clone().unwrap_or_default(),
        }
    }

    fn guided(&self) -> Guided {
        let Self { answered, helped, hints, slips, finished, .. } = *self;
        Guided { answered, helped, hints: hints.min(GuidedQuestion::HINTS), slips, is_finished: finished }
    }
}

pub(super) fn write(attempt: &Attempt) -> String {
    let cleared = Some(&attempt.cleared).filter(|&cleared| *cleared != Cleared::default());
    to_json(&Record {
        time: attempt.time,
        level: attempt.is_exercise.then(|| attempt.level.map_or(0, |level| level + 1)),
        passed: attempt.is_passed,
        checked: attempt.is_checked,
        carried: attempt.writing == Writing::Carried,
        cleared: cleared.map(|cleared| Record::of(&cleared.exam, cleared.guided).into()),
        ..Record::of(&attempt.exam, attempt.guided)
    })
}

/// What a later release wrote is left alone.
pub(super) fn read(json: &str) -> Option<Attempt> {
    let record: Record = serde_json::from_str(json).ok()?;
    (1..=VERSION).contains(&record.version).then(|| Attempt {
        time: record.time,
        writing: if record.carried { Writing::Carried } else { Writing::Own },
        is_exercise: record.level.is_some(),
        level: record.level.and_then(|level| level.checked_sub(1)).filter(|&level| level < LEVELS.len()),
        is_passed: record.passed,
        exam: record.exam(),
        is_checked: record.checked,
        guided: record.guided(),
        cleared: record
            .cleared
            .as_ref()
            .map_or_else(Cleared::default, |cleared| Cleared { exam: cleared.exam(), guided: cleared.guided() }),
    })
}

fn write_entry((node, entry): (&NodeId, &Entry)) -> String {
    let window = entry.window.map_or(";".into(), |window| format!("{};{}", window.alpha.score, window.beta.score));
    format!(
        "{node};{};{};{window}",
        if entry.is_cut { "cut" } else { "" },
        entry.value.map_or(String::new(), Label::typeset)
    )
}

fn read_entry(text: &str) -> Option<(NodeId, Entry)> {
    let [node, cut, value, alpha, beta] = text.split(';').collect::<Vec<_>>()[..] else { return None };
    let end = |text: &str| text.parse::<Score>().ok().map(Into::into);
    let window = end(alpha).zip(end(beta)).map(|(alpha, beta)| Window { alpha, beta });
    Some((node.parse().ok()?, Entry { is_cut: cut == "cut", value: read_claim(value).ok(), window }))
}

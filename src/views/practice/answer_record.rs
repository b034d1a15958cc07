//! A student's work on one question, as JSON.

use crate::envelope::read_versioned;
use crate::practice::Numbers;
use crate::session::records::to_json;
use crate::views::practice::attempt::{Cleared, Guided, Writing};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

use crate::practice::{Answer, Entry, GuidedQuestion, LEVELS, Parts, read_claim};
use crate::score::Score;
use crate::search::{Label, Window};
use crate::tree::NodeId;
use crate::views::practice::Attempt;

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

    finished: bool,
    carried: bool,
    /// What Start again cleared, in the fields above.
    cleared: Option<Box<Record>>,
    /// For every kind of question but the search of a tree with scores.
    #[serde(skip_serializing_if = "Option::is_none")]
    parts: Option<StoredParts>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredParts {
    picks: Vec<u32>,
    order: BTreeMap<u32, Vec<u32>>,
    numbers: BTreeMap<u32, StoredNumbers>,
    range: String,
    blank: Vec<u32>,
}

#[derive(Clone, Serialize, Deserialize)]
struct StoredNumbers(#[serde(with = "crate::score::as_text::list")] Vec<Score>);

impl From<Parts> for StoredParts {
    fn from(Parts { picks, order, numbers, text, blank }: Parts) -> Self {
        let numbers = numbers.into_iter().map(|(node, numbers)| (node, StoredNumbers(numbers.0))).collect();
        Self { picks, order, numbers, range: text, blank }
    }
}

impl From<StoredParts> for Parts {
    fn from(StoredParts { picks, order, numbers, range, blank }: StoredParts) -> Self {
        let numbers = numbers.into_iter().map(|(node, numbers)| (node, Numbers(numbers.0))).collect();
        Self { picks, order, numbers, text: range, blank }
    }
}

impl Record {
    fn of(exam: &Answer, guided: Guided) -> Self {
        let Guided { answered, helped, hints, slips, is_finished } = guided;
        let entries = exam.entries.iter().map(write_entry).collect();
        let parts = Some(exam.parts.clone()).filter(|parts| *parts != Parts::default()).map(StoredParts::from);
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
            parts: self.parts.clone().unwrap_or_default().into(),
        }
    }

    fn guided(&self) -> Guided {
        let Self { answered, helped, hints, slips, finished, .. } = *self;
        Guided { answered, helped, hints: hints.min(GuidedQuestion::HINTS), slips, is_finished: finished }
    }
}

pub(crate) fn write(attempt: &Attempt) -> String {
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
pub(crate) fn read(json: &str) -> Option<Attempt> {
    let record: Record = read_versioned(json, VERSION).ok()?;
    Some(Attempt {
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

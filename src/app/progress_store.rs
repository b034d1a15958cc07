//! Practice in the browser's storage. Each question and each level has its own key, so tabs do not overwrite each other.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Attempt, Progress, Storage};
use crate::practice::{Answer, Entry, Question, read_claim};
use crate::score::Score;
use crate::search::{Label, Window};
use crate::tree::NodeId;

const ATTEMPT_PREFIX: &str = "minimax-lab.practice.";
const LEVEL_PREFIX: &str = "minimax-lab.level.";
const VERSION: u32 = 1;
const MOST_KEPT: usize = 30;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    /// Milliseconds since 1970.
    time: u64,
    /// From 1. Zero for an exercise that the page made outside the ladder.
    level: Option<u32>,
    passed: bool,
    checked: bool,
    answered: u32,
    helped: u32,
    hints: u32,
    slips: u32,
    /// `node;cut;value;α;β`, such as `5;;≥6;-inf;5`.
    entries: Vec<String>,
}

impl Progress {
    pub fn load(storage: &dyn Storage) -> Self {
        let mut progress = Self::default();
        for (level, passed) in (1..).zip(&mut progress.passed) {
            *passed = storage.get(&format!("{LEVEL_PREFIX}{level}")).is_some();
        }
        progress.attempts = all_stored(storage)
            .into_iter()
            .map(|(question, stored)| Rc::new(stored.attempt(question.replace('[', "%5B").replace(']', "%5D"))))
            .collect();
        progress
    }

    /// Saves the latest attempt, and says whether that worked.
    pub fn save(&self, storage: &dyn Storage, time: u64) -> bool {
        let Some(attempt) = self.attempts.last() else { return true };
        for (level, _) in (1..).zip(self.passed).filter(|&(_, passed)| passed) {
            storage.set(&format!("{LEVEL_PREFIX}{level}"), &format!("{{\"version\":{VERSION}}}"));
        }
        let text = serde_json::to_string(&Stored::of(attempt, time)).unwrap_or_default();
        let is_saved = storage.set(&format!("{ATTEMPT_PREFIX}{}", attempt.question), &text);
        for (question, _) in all_stored(storage).iter().rev().skip(MOST_KEPT) {
            storage.remove(&format!("{ATTEMPT_PREFIX}{question}"));
        }
        is_saved
    }
}

/// The oldest first. What a later release wrote is left alone.
fn all_stored(storage: &dyn Storage) -> Vec<(String, Stored)> {
    let mut all: Vec<(String, Stored)> = Vec::new();
    for key in storage.keys() {
        let Some(question) = key.strip_prefix(ATTEMPT_PREFIX) else { continue };
        let stored = storage.get(&key).and_then(|text| serde_json::from_str::<Stored>(&text).ok());
        if let Some(stored) = stored.filter(|stored| stored.version == VERSION) {
            all.insert(all.partition_point(|(_, older)| older.time <= stored.time), (question.into(), stored));
        }
    }
    all
}

impl Stored {
    fn of(attempt: &Attempt, time: u64) -> Self {
        let entry = |(node, entry): (&NodeId, &Entry)| {
            let window =
                entry.window.map_or(";".into(), |window| format!("{};{}", window.alpha.score, window.beta.score));
            format!(
                "{node};{};{};{window}",
                if entry.is_cut { "cut" } else { "" },
                entry.value.map_or(String::new(), Label::typeset)
            )
        };
        Self {
            version: VERSION,
            time,
            level: attempt.is_made.then(|| attempt.level.map_or(0, |level| level as u32 + 1)),
            passed: attempt.is_passed,
            checked: attempt.is_checked,
            answered: attempt.answered as u32,
            helped: attempt.helped as u32,
            hints: attempt.hints as u32,
            slips: attempt.slips,
            entries: attempt.answer.entries.iter().map(entry).collect(),
        }
    }

    fn attempt(self, question: String) -> Attempt {
        let mut answer = Answer::default();
        answer.entries.extend(self.entries.iter().filter_map(|text| read_entry(text)));
        Attempt {
            question,
            is_made: self.level.is_some(),
            level: self.level.and_then(|level| (level as usize).checked_sub(1)),
            is_passed: self.passed,
            answer,
            is_checked: self.checked,
            answered: self.answered as usize,
            helped: self.helped as usize,
            hints: (self.hints as usize).min(Question::HINTS),
            slips: self.slips,
            refusal: None,
        }
    }
}

fn read_entry(text: &str) -> Option<(NodeId, Entry)> {
    let [node, cut, value, alpha, beta] = text.split(';').collect::<Vec<_>>()[..] else { return None };
    let end = |text: &str| text.parse::<Score>().ok().map(Into::into);
    let window = end(alpha).zip(end(beta)).map(|(alpha, beta)| Window { alpha, beta });
    Some((node.parse().ok()?, Entry { is_cut: cut == "cut", value: read_claim(value).ok(), window }))
}

//! One answer in words, for the teacher's screen and the student's feedback alike.

use crate::sorting::Sorting;
use serde_json::Value;

use super::gradebook::Cell;
use crate::document::{Document, Link};
use crate::lesson::{Lesson, OwnQuestion, Page, Response, option_letter};
use crate::practice::{Answer, Drawing, Habit, Question, Verdict, example_of};
use crate::wording::capitalized;

/// An answer to a question about a tree.
pub(crate) struct Review {
    /// It is empty if the student gave none, or one that cannot be read.
    pub answer: Answer,
    pub verdict: Option<Verdict>,
    pub answer_in_words: Option<String>,
    /// This speaks to the student.
    pub diagnosis: Option<String>,
}

impl Review {
    pub fn new(question: &Question, cell: &Cell) -> Self {
        let answer = cell.answer.as_deref().and_then(|json| question.read(json).ok());
        let verdict = answer.as_ref().map(|answer| question.judge(answer));
        Self {
            diagnosis: verdict.as_ref().and_then(|verdict| verdict.marks.as_ref()?.diagnosis(question.trace)),
            answer_in_words: cell.answer.as_deref().map(json_in_words),
            answer: answer.unwrap_or_default(),
            verdict,
        }
    }

    pub fn faults(&self) -> impl Iterator<Item = &str> {
        self.verdict.iter().flat_map(|verdict| &verdict.faults).map(|fault| fault.text.as_str())
    }
}

impl OwnQuestion {
    /// Gives the student's answer as Markdown.
    pub fn answer_as_markdown(&self, cell: &Cell) -> Option<String> {
        let json = cell.answer.as_deref()?;
        Some(match serde_json::from_str(json) {
            Ok(Response::Text(text)) => text,
            Ok(Response::Choice(chosen)) => self.options_as_markdown(&chosen),
            Ok(Response::Number(text)) => crate::markdown::from_plain(&text),
            Err(_) => crate::markdown::from_plain(json),
        })
    }

    pub fn key_as_markdown(&self) -> Option<String> {
        match self.key()? {
            Response::Choice(right) => Some(self.options_as_markdown(&right)),
            _ => self.key_in_words().map(|key| crate::markdown::from_plain(&key)),
        }
    }

    fn options_as_markdown(&self, places: &[usize]) -> String {
        let option = |&place: &usize| {
            format!("**{}** {}", option_letter(place), self.options().get(place).map_or("", String::as_str))
        };
        if places.is_empty() {
            "Nothing is ticked.".into()
        } else {
            places.iter().map(option).collect::<Vec<_>>().join("\n\n")
        }
    }
}

/// Such as `Pruned: H, M. Values: A = 5, B = 5.`
fn json_in_words(json: &str) -> String {
    let Ok(Value::Object(parts)) = serde_json::from_str(json) else { return json.into() };
    let part = |(key, value): (&String, &Value)| {
        format!("{}: {}.", capitalized(&key.replace('_', " ")), value_in_words(value))
    };
    parts.iter().map(part).collect::<Vec<_>>().join(" ")
}

fn value_in_words(value: &Value) -> String {
    let entry = |(name, value): (&String, &Value)| match value {
        Value::Array(_) => format!("{name} = ({})", value_in_words(value)),
        _ => format!("{name} = {}", value_in_words(value)),
    };
    let words: Vec<String> = match value {
        Value::Null => vec!["blank".into()],
        Value::String(outline) if outline.contains('\n') => vec![Drawing::read(outline).in_one_line()],
        Value::String(text) => vec![text.clone()],
        Value::Array(items) => items.iter().map(value_in_words).collect(),
        Value::Object(entries) => {
            let mut entries: Vec<_> = entries.iter().collect();
            // Position 2 comes before position 10.
            entries.order_by_key(|(name, _)| name.len());
            entries.into_iter().map(entry).collect()
        }
        other => vec![other.to_string()],
    };
    if words.is_empty() { "none".into() } else { words.join(", ") }
}

/// Gives a page for the next class: a search on which the habit goes wrong, under the rules of the page where it was seen.
pub(crate) fn habit_lecture(habit: Habit, seen_on: &Page) -> Option<Lesson> {
    let (trace, marks) = example_of(habit, seen_on.link.as_ref()?.document.rules)?;
    let (node, diagnosis) = (trace.tree().title(marks.mistakes.first()?.node), marks.diagnosis(&trace)?);
    let advice = diagnosis.strip_prefix(habit.topic()).unwrap_or(&diagnosis).trim_start_matches(['.', ' ']);
    let text =
        crate::markdown::from_plain(&format!("Watch {node}. If your answer differs there, this may be why. {advice}"));
    let link = Link::to(Document::of_tree(trace.tree(), *trace.rules()), 0);
    let page = Page { id: Page::id_by_place(0), title: habit.topic().into(), text, ..Page::showing(link) };
    Some(Lesson { title: capitalized(habit.title()), pages: vec![page], ..Lesson::default() })
}

#[cfg(test)]
mod tests {
    use super::json_in_words;

    #[test]
    fn an_answer_reads_as_words_and_not_as_data() {
        let json = r#"{"outcomes": {"10": "win", "2": "loss"}, "rows": [null, "1"], "tree": "3\n  2\n  1\n2"}"#;
        assert_eq!(json_in_words(json), "Outcomes: 2 = loss, 10 = win. Rows: blank, 1. Tree: 3 (2; 1); 2.");
    }
}

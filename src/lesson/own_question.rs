//! The questions that a teacher words and keys alone: a choice, a number, and a written answer.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::page_error::PageError;
use crate::score::{Score, ScoreError};
use crate::sorting::Sorting;
use crate::wording::listed;

/// Each option has a letter.
pub(crate) const MOST_OPTIONS: usize = 26;
/// In characters.
pub(crate) const LONGEST_ANSWER: usize = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OwnQuestion {
    /// This is Markdown, and stands between the tree and the answer.
    pub prompt: String,
    pub kind: OwnKind,
}

/// A student's copy has no `right`, and nor may a draft.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum OwnKind {
    Choice { options: Vec<String>, right: Vec<usize>, takes_several: bool },
    Number { right: Option<Score>, tolerance: Score },
    Written,
}

/// A student's answer, as a hand-in has it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Response {
    Choice(Vec<usize>),
    Number(String),
    Text(String),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum ResponseError {
    #[error("Expected an answer such as {0}.")]
    OtherKind(&'static str),
    #[error("It chooses option {0}, but they are numbered from 0 to {1}.")]
    NoSuchOption(usize, usize),
    #[error(transparent)]
    Number(#[from] ScoreError),
}

pub(crate) fn option_letter(place: usize) -> char {
    ('A'..='Z').nth(place).unwrap_or('?')
}

impl OwnQuestion {
    pub(super) fn kinds() -> [Self; 3] {
        let choice = OwnKind::Choice { options: vec![String::new(); 2], right: Vec::new(), takes_several: false };
        let number = OwnKind::Number { right: None, tolerance: Score::ZERO };
        [choice, number, OwnKind::Written].map(|kind| Self { prompt: String::new(), kind })
    }

    pub fn keyword(&self) -> &'static str {
        match self.kind {
            OwnKind::Choice { .. } => "choice",
            OwnKind::Number { .. } => "number",
            OwnKind::Written => "written",
        }
    }

    pub fn title(&self) -> &'static str {
        match self.kind {
            OwnKind::Choice { .. } => "Multiple choice",
            OwnKind::Number { .. } => "A number",
            OwnKind::Written => "A written answer",
        }
    }

    pub fn options(&self) -> &[String] {
        if let OwnKind::Choice { options, .. } = &self.kind { options } else { &[] }
    }

    pub fn lacks_key(&self) -> bool {
        self.kind != OwnKind::Written && self.key().is_none()
    }

    pub(super) fn forget_key(&mut self) {
        match &mut self.kind {
            OwnKind::Choice { right, .. } => right.clear(),
            OwnKind::Number { right, tolerance } => (*right, *tolerance) = (None, Score::ZERO),
            OwnKind::Written => {}
        }
    }

    pub(super) fn check(&self, may_lack_key: bool) -> Result<(), PageError> {
        let blank_option = self.options().iter().position(|option| option.trim().is_empty());
        match &self.kind {
            OwnKind::Choice { options, .. } if options.len() < 2 => Err(PageError::TooFewOptions),
            _ if blank_option.is_some() => Err(PageError::BlankOption(option_letter(blank_option.unwrap_or(0)))),
            _ if self.lacks_key() && !may_lack_key => Err(PageError::NoRight),
            OwnKind::Number { right: Some(_), .. } if self.right_range().is_none() => Err(PageError::TooManyDigits),
            _ => Ok(()),
        }
    }

    pub fn key(&self) -> Option<Response> {
        match &self.kind {
            OwnKind::Choice { right, .. } => (!right.is_empty()).then(|| Response::Choice(right.clone())),
            OwnKind::Number { right, .. } => right.map(|right| Response::Number(right.to_string())),
            OwnKind::Written => None,
        }
    }

    /// Such as `A and C`, or `1/3, give or take 0.01`.
    pub fn key_in_words(&self) -> Option<String> {
        match &self.kind {
            OwnKind::Choice { right, .. } if !right.is_empty() => {
                Some(listed(right.iter().map(|&place| option_letter(place).to_string()), right.len(), MOST_OPTIONS))
            }
            OwnKind::Number { right: Some(right), tolerance } if *tolerance > Score::ZERO => {
                Some(format!("{}, give or take {}", right.typeset(), tolerance.typeset()))
            }
            OwnKind::Number { right, .. } => right.map(Score::typeset),
            _ => None,
        }
    }

    /// Gives the least and the greatest number that pass.
    pub fn right_range(&self) -> Option<[Score; 2]> {
        let OwnKind::Number { right: Some(right), tolerance } = self.kind else { return None };
        if right.is_finite() {
            Some([right.checked_add(-tolerance)?, right.checked_add(tolerance)?])
        } else {
            Some([right; 2])
        }
    }

    /// A number may come without its quotes, and one option without its brackets.
    pub(super) fn read(&self, json: &str) -> Result<Response, ResponseError> {
        let (key, example) = match self.kind {
            OwnKind::Choice { .. } => ("choice", r#"{"choice": [0]}"#),
            OwnKind::Number { .. } => ("number", r#"{"number": "0.5"}"#),
            OwnKind::Written => ("text", r#"{"text": "Because…"}"#),
        };
        let answer: Value = serde_json::from_str(json).unwrap_or_default();
        let word = |value: &Value| value.as_str().map(String::from).or(value.as_number().map(ToString::to_string));
        let place = |value: &Value| word(value)?.trim().parse().ok();
        let response = match (&self.kind, &answer[key]) {
            (OwnKind::Choice { .. }, Value::Array(places)) => {
                places.iter().map(place).collect::<Option<_>>().map(Response::Choice)
            }
            (OwnKind::Choice { .. }, value) => place(value).map(|place| Response::Choice(vec![place])),
            (OwnKind::Number { .. }, value) => word(value).map(Response::Number),
            (OwnKind::Written, value) => word(value).map(Response::Text),
        };
        response.ok_or(ResponseError::OtherKind(example))
    }

    /// Gives so many parts right out of so many, or `None` where only the teacher can say. A wrong option cancels a right
    /// one, so that ticking them all does not pay.
    pub fn credit(&self, response: &Response) -> Result<Option<(u32, u32)>, ResponseError> {
        Ok(match (&self.kind, response) {
            _ if response.is_blank() => Some((0, 1)),
            (OwnKind::Choice { options, right, .. }, Response::Choice(chosen)) => {
                let mut chosen = chosen.clone();
                chosen.order();
                chosen.dedup();
                if let Some(&place) = chosen.last().filter(|&&place| place >= options.len()) {
                    return Err(ResponseError::NoSuchOption(place, options.len().saturating_sub(1)));
                }
                let hits = chosen.iter().filter(|place| right.contains(place)).count();
                (!right.is_empty()).then_some((hits.saturating_sub(chosen.len() - hits) as u32, right.len() as u32))
            }
            (OwnKind::Number { .. }, Response::Number(text)) => {
                let number: Score = text.parse()?;
                self.right_range().map(|[low, high]| (u32::from(low <= number && number <= high), 1))
            }
            _ => None,
        })
    }
}

impl Response {
    pub fn is_blank(&self) -> bool {
        match self {
            Self::Choice(chosen) => chosen.is_empty(),
            Self::Number(text) | Self::Text(text) => text.trim().is_empty(),
        }
    }
}

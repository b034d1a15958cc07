//! A piece of the user's text, with its place.

use super::error::{Doubt, Fault, Result};
use super::number;
use super::place::Place;
use crate::score::Score;
use crate::wording::excerpt;
use unicode_normalization::UnicodeNormalization;

/// A piece of the text, with its format's quotes and escapes undone.
#[derive(Clone, Debug)]
pub(super) struct Text {
    pub words: String,
    pub place: Place,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Number {
    pub score: Score,
    pub place: Place,
}

impl Text {
    /// The two spellings of `é` become one.
    pub fn new(words: &str, place: impl Into<Place>) -> Self {
        let words = words.trim();
        Self { words: if words.is_ascii() { words.to_owned() } else { words.nfc().collect() }, place: place.into() }
    }

    pub fn as_written(slice: &str) -> Self {
        Self::new(slice, slice)
    }

    pub fn is_number(&self) -> bool {
        number::is_number(&self.words)
    }

    pub fn number(&self) -> Result<Number> {
        if self.words.contains(", ") && !self.words.contains('(') && self.is_number() {
            return Err(Fault::at(self.place, Doubt::SeveralNumbers));
        }
        let remedy = if self.words.ends_with('%') { " Write it without the percent sign." } else { "" };
        let score = number::parse(&self.words).map_err(|error| Fault::at(self.place, format!("{error}{remedy}")))?;
        Ok(Number { score, place: self.place })
    }

    /// A probability may be a percentage too.
    pub fn probability(&self) -> Result<Number> {
        match percentage(&self.words) {
            Some(score) => Ok(Number { score, place: self.place }),
            None if self.is_number() => self.number(),
            None => Err(Fault::at(self.place, Doubt::NotAProbability(excerpt(&self.words)))),
        }
    }
}

/// `25%`, `12.5 %` or `12,5%`.
pub(crate) fn percentage(text: &str) -> Option<Score> {
    let percent: Score = text.strip_suffix(['%', '％'])?.parse().ok()?;
    percent.checked_div(Score::whole(100))
}

/// Whether each is between 0 and 1, and they add up to 1 or nearly. The tree's builder explains a near miss.
pub(super) fn is_distribution(numbers: &[Number]) -> bool {
    let sum: f64 = numbers.iter().map(|number| number.score.approximate()).sum();
    numbers.len() > 1 && numbers.iter().all(|number| is_proper_fraction(number.score)) && (sum - 1.0).abs() < 0.05
}

pub(super) fn is_proper_fraction(score: Score) -> bool {
    Score::ZERO < score && score < Score::ONE
}

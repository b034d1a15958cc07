//! What a position is worth where a search stops: a final score, or a weighted sum of the game's features.
//!
//! Searches count in *points*, which are scores times the weights' common denominator, so that they add whole numbers.

use super::{About, Captures, Playable, Scoring, WinScore};
use crate::choice::position;
use crate::score::Score;
use crate::value_error::ValueError;

/// Why a game cannot be evaluated so.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum WeightError {
    #[error(transparent)]
    Value(#[from] ValueError),
    #[error("Quiescence follows captures, and {0} has none.")]
    NoCaptures(&'static str),
    #[error("The weights need a common denominator of at most 10,000. Four decimal places always fit.")]
    Denominator,
    #[error("“{0}” is given two weights.")]
    Repeated(String),
    #[error("This game brings its own estimates, so it has no weights.")]
    NoFeatures,
}

/// These keep every count of points within 64 bits.
const GREATEST_WEIGHT: i32 = 10_000;
const GREATEST_DENOMINATOR: i64 = 10_000;

/// How far from 0 a sum of these features can be under these weights.
pub(super) type Reach = fn(&[Feature], &[i64]) -> i64;

/// Something to count in a position.
pub(crate) struct Feature {
    pub key: &'static str,
    pub title: &'static str,
    hundredths: i32,
    /// No position's count is further from 0.
    pub(super) most: i64,
}

impl Feature {
    /// The default weight is in hundredths.
    pub(super) const fn new(key: &'static str, title: &'static str, hundredths: i32, most: i64) -> Self {
        Self { key, title, hundredths, most }
    }

    pub fn default_weight(&self) -> Score {
        Score::fraction(self.hundredths.into(), 100).unwrap_or(Score::ZERO)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Evaluation {
    /// What the searches need of the game's [`About`], so that they need not know the game when they are compiled.
    pub(super) captures: Captures,
    pub(super) win: WinScore,
    pub(super) smallest_win: i32,
    pub(super) most_iterations: u32,
    pub(super) scoring: Scoring,
    /// One for each feature.
    pub weights: Vec<Score>,
    /// Whether captures are played out before the sum is taken.
    pub quiescence: bool,
    /// The features that count, each with its weight in points.
    terms: Vec<(usize, i64)>,
    /// The points in a score of 1.
    unit: i64,
    /// The least power of ten that keeps every win above every estimate.
    pub win_factor: i64,
}

impl Evaluation {
    /// `text` lists the weights that differ from the default, as in `queens:5,mobility:0.1`.
    pub(super) fn new(
        about: &About,
        reach: Reach,
        scoring: Scoring,
        text: &str,
        quiescence: bool,
    ) -> Result<Self, WeightError> {
        if quiescence && about.captures == super::Captures::None {
            return Err(WeightError::NoCaptures(about.title));
        }
        let weights = read_weights(about, text)?;
        let is_common = |unit: &i64| weights.iter().all(|weight| weight.times_whole(*unit).is_some());
        let unit = (1..=GREATEST_DENOMINATOR).find(is_common).ok_or(WeightError::Denominator)?;
        let points: Vec<i64> = weights.iter().filter_map(|weight| weight.times_whole(unit)).collect();
        let (reach, smallest_win) = (reach(about.features, &points), i64::from(about.smallest_win) * unit);
        let win_factor = (0..).map(|power| 10_i64.pow(power)).find(|factor| smallest_win * factor > reach).unwrap_or(1);
        let terms = points.into_iter().enumerate().filter(|term| term.1 != 0).collect();
        let About { captures, win, smallest_win, most_iterations, .. } = *about;
        Ok(Self { captures, win, smallest_win, most_iterations, scoring, weights, quiescence, terms, unit, win_factor })
    }

    pub(super) fn score(&self, points: i64) -> Score {
        Score::fraction(points, self.unit).unwrap_or(Score::ZERO)
    }

    /// If the game is over.
    #[inline]
    pub(super) fn final_points<G: Playable>(&self, game: &G) -> Option<i64> {
        game.outcome(self.scoring).map(|score| i64::from(score) * self.win_factor * self.unit)
    }

    #[inline]
    pub(super) fn sum<G: Playable>(&self, game: &G) -> i64 {
        self.terms.iter().map(|&(feature, weight)| weight * i64::from(game.feature(feature))).sum()
    }

    pub(super) fn final_score<G: Playable>(&self, game: &G) -> Option<Score> {
        self.final_points(game).map(|points| self.score(points))
    }
}

fn read_weights(about: &About, text: &str) -> Result<Vec<Score>, WeightError> {
    let keys: Vec<&str> = about.features.iter().map(|feature| feature.key).collect();
    let mut given = vec![None; keys.len()];
    for part in text.split([',', ';']).filter(|part| !part.trim().is_empty()) {
        if keys.is_empty() {
            return Err(WeightError::NoFeatures);
        }
        let refusal = || ValueError::unexpected(part, "a weight", format!("a form such as {}:0.5", keys[0]));
        let (key, number) = part.split_once([':', '=']).ok_or_else(refusal)?;
        if given[position(key, &keys)?].replace(read_weight(number)?).is_some() {
            return Err(WeightError::Repeated(key.trim().into()));
        }
    }
    Ok(about.features.iter().zip(given).map(|(feature, weight)| weight.unwrap_or(feature.default_weight())).collect())
}

pub(super) fn read_weight(text: &str) -> Result<Score, WeightError> {
    let limit = Score::whole(GREATEST_WEIGHT);
    text.trim().parse().ok().filter(|weight| (-limit..=limit).contains(weight)).ok_or_else(|| {
        ValueError::unexpected(text.trim(), "a weight", "a number from −10,000 to 10,000, such as 0.5 or 1/3").into()
    })
}

/// What [`Evaluation::new`] reads.
pub(super) fn write_weights(about: &About, weights: &[Score]) -> String {
    let changed = about.features.iter().zip(weights).filter(|(feature, weight)| feature.default_weight() != **weight);
    changed.map(|(feature, weight)| format!("{}:{weight}", feature.key)).collect::<Vec<_>>().join(",")
}

//! Points, in hundredths, so that sums are exact.

use std::fmt;
use std::str::FromStr;

use crate::score::Score;
use crate::value_error::ValueError;

const MOST: i64 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub(crate) struct Points(u32);

impl Points {
    pub const NONE: Self = Self(0);

    /// Rounded down, so that only a right answer gets them all.
    pub fn share(self, (right, parts): (u32, u32)) -> Self {
        Self((u64::from(self.0) * u64::from(right) / u64::from(parts.max(1))) as u32)
    }

    pub fn approximate(self) -> f64 {
        f64::from(self.0) / 100.0
    }

    /// `1 point`, `2.5 points`
    pub fn in_words(self) -> String {
        format!("{self} {}", if self == Self::default() { "point" } else { "points" })
    }
}

impl Default for Points {
    fn default() -> Self {
        Self(100)
    }
}

impl FromStr for Points {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        let hundredths = text.parse::<Score>().ok().filter(|score| score.is_finite());
        let hundredths = hundredths.and_then(|score| score.times_whole(100)).filter(|count| (0..=MOST).contains(count));
        hundredths.map(|count| Self(count as u32)).ok_or_else(|| {
            ValueError::unexpected(text, "a number of points", "0 to 1000, with at most two decimal places")
        })
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let digits = format!("{}.{:02}", self.0 / 100, self.0 % 100);
        f.write_str(digits.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl std::iter::Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        Self(points.map(|points| points.0).sum())
    }
}

//! Exact scores: a fraction or ±∞, never a float.

pub(crate) mod as_text;
mod parse;
mod pool;
mod rounding;

use std::cmp::Ordering;
use std::fmt;
use std::ops::Neg;

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul};

pub use parse::ScoreError;
pub(crate) use pool::{ScoreId, ScorePool};

/// What a position is worth, from MAX's side: a fraction of two 64-bit integers, or ±∞.
///
/// ```
/// use minimax_lab::Score;
///
/// let third: Score = "2/6".parse()?;
/// assert!(third < "0.3333333334".parse()?);
/// assert_eq!(third.to_string(), "1/3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Score {
    /// Never `i64::MIN`, so that every score can be negated.
    numerator: i64,
    /// In lowest terms. Zero for the infinities.
    denominator: i64,
}

impl Score {
    /// Above every finite score.
    pub const INFINITY: Self = Self { numerator: 1, denominator: 0 };
    /// Below every finite score.
    pub const NEG_INFINITY: Self = Self { numerator: -1, denominator: 0 };
    pub(crate) const ZERO: Self = Self::whole(0);
    pub(crate) const ONE: Self = Self::whole(1);
    pub(crate) const HALF: Self = Self { numerator: 1, denominator: 2 };

    pub(crate) const fn whole(number: i32) -> Self {
        Self { numerator: number as i64, denominator: 1 }
    }

    /// A whole number of any size but `i64::MIN`.
    #[inline]
    pub(crate) const fn of_points(points: i64) -> Self {
        Self { numerator: points, denominator: 1 }
    }

    /// Undoes [`Score::of_points`]. The infinities are the ends of the range.
    #[inline]
    pub(crate) fn points(self) -> i64 {
        if self.is_finite() { self.numerator } else { self.numerator * i64::MAX }
    }

    /// The product, if it is a whole number that fits.
    pub(crate) fn times_whole(self, factor: i64) -> Option<i64> {
        (factor.checked_rem(self.denominator)? == 0).then(|| self.numerator.checked_mul(factor / self.denominator))?
    }

    /// The fraction in lowest terms, or `None` if the denominator is zero or a term is `i64::MIN`.
    pub fn fraction(numerator: i64, denominator: i64) -> Option<Self> {
        if denominator == 0 || numerator == i64::MIN || denominator == i64::MIN {
            return None;
        }
        Self::from_ratio(Ratio::new(numerator, denominator))
    }

    /// False for +∞ and −∞.
    pub fn is_finite(self) -> bool {
        self.denominator != 0
    }

    fn from_ratio(ratio: Ratio<i64>) -> Option<Self> {
        let (numerator, denominator) = ratio.into_raw();
        (numerator != i64::MIN).then_some(Self { numerator, denominator })
    }

    pub(crate) fn ratio(self) -> Ratio<i64> {
        Ratio::new_raw(self.numerator, self.denominator)
    }

    /// `None` on overflow, and for +∞ plus −∞.
    pub(crate) fn checked_add(self, other: Self) -> Option<Self> {
        match (self.is_finite(), other.is_finite()) {
            (true, true) => Self::from_ratio(self.ratio().checked_add(&other.ratio())?),
            (true, false) => Some(other),
            (false, true) => Some(self),
            (false, false) => (self == other).then_some(self),
        }
    }

    /// This score times a finite weight, which for ±∞ must not be negative. What cannot happen counts for nothing, even ±∞.
    pub(crate) fn weighted(self, weight: Self) -> Option<Self> {
        match (weight == Self::ZERO, self.is_finite()) {
            (true, _) => Some(Self::ZERO),
            (false, false) => Some(self),
            (false, true) => Self::from_ratio(self.ratio().checked_mul(&weight.ratio())?),
        }
    }

    /// For finite scores. `None` on overflow, and for a divisor of zero.
    pub(crate) fn checked_div(self, divisor: Self) -> Option<Self> {
        Self::from_ratio(self.ratio().checked_div(&divisor.ratio())?)
    }

    /// For placing a score on a line, never for comparing.
    pub(crate) fn approximate(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    /// As a person reads it: with a true minus sign, and ∞.
    pub(crate) fn typeset(self) -> String {
        match self {
            Self::INFINITY => "+∞".into(),
            Self::NEG_INFINITY => "−∞".into(),
            _ if self.numerator < 0 => format!("−{}", -self),
            _ => self.to_string(),
        }
    }

    /// A finite score as a decimal, rounded to 15 significant digits if its places never end.
    pub(crate) fn in_decimal(self) -> String {
        let (top, bottom) = (u128::from(self.numerator.unsigned_abs()), self.denominator.max(1) as u128);
        let (mut digits, mut rest, mut places) = (top / bottom, top % bottom, 0);
        while rest != 0 && digits < 100_000_000_000_000 {
            (digits, rest, places) = (digits * 10 + rest * 10 / bottom, rest * 10 % bottom, places + 1);
        }
        let digits = format!("{:01$}", (digits + u128::from(rest * 2 >= bottom)) as u64, places + 1);
        let (whole, fraction) = digits.split_at(digits.len() - places);
        format!("{}{whole}{}{fraction}", if self.numerator < 0 { "-" } else { "" }, if places > 0 { "." } else { "" })
    }

    /// A finite score in its lowest terms, such as `5/2` or `3`.
    pub(crate) fn as_fraction(self) -> String {
        match self.denominator {
            1 => self.numerator.to_string(),
            bottom => format!("{}/{bottom}", self.numerator),
        }
    }

    /// Typeset for use inside a sum or after a sign: `3`, `(−3)`, `(1/3)`.
    pub(crate) fn bracketed(self) -> String {
        let text = self.typeset();
        if text.contains(['−', '+', '/']) { format!("({text})") } else { text }
    }

    /// The digits after the point, if a decimal is exact and reads at least as well as the fraction.
    fn decimal_places(self) -> Option<usize> {
        let places = (1..=18).find(|&places| 10_i64.pow(places) % self.denominator == 0)?;
        let as_fraction = self.denominator.ilog10() + self.numerator.unsigned_abs().ilog10() + 2;
        (places <= as_fraction.max(4)).then_some(places as usize)
    }
}

impl From<i32> for Score {
    fn from(number: i32) -> Self {
        Self::whole(number)
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self { numerator: -self.numerator, ..self }
    }
}

impl Ord for Score {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if self.denominator == other.denominator {
            self.numerator.cmp(&other.numerator)
        } else if self.denominator == 0 {
            self.numerator.cmp(&0)
        } else if other.denominator == 0 {
            0.cmp(&other.numerator)
        } else {
            let cross = |a: &Self, b: &Self| i128::from(a.numerator) * i128::from(b.denominator);
            cross(self, other).cmp(&cross(other, self))
        }
    }
}

impl PartialOrd for Score {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Plain ASCII that parses back to the same score: `5`, `-1.5`, `1/3`, `inf`, `-inf`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.numerator < 0 { "-" } else { "" };
        let (top, bottom) = (self.numerator.abs(), self.denominator);
        match bottom {
            0 => write!(f, "{sign}inf"),
            1 => write!(f, "{sign}{top}"),
            _ => match self.decimal_places() {
                Some(places) => {
                    let digits = top % bottom * (10_i64.pow(places as u32) / bottom);
                    write!(f, "{sign}{}.{digits:0places$}", top / bottom)
                }
                None => write!(f, "{sign}{top}/{bottom}"),
            },
        }
    }
}

impl fmt::Debug for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests;

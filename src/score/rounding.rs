//! When a decimal stands for a fraction. Marking and the exports to course systems share this one rule.

use super::Score;

/// As many as a calculator shows.
const MOST_PLACES: u32 = 15;

impl Score {
    /// The decimals that are right to two places or more: rounded, or from three places on also cut off.
    /// A half may be rounded either way. A whole number and an infinity have none.
    pub(crate) fn right_decimals(self) -> Vec<String> {
        let mut decimals = Vec::new();
        if self.denominator <= 1 {
            return decimals;
        }
        let bottom = self.denominator as u128;
        for places in 2..=MOST_PLACES {
            let unit = 10_u128.pow(places);
            let scaled = u128::from(self.numerator.unsigned_abs()) * unit;
            let written = |digits: u128| {
                let sign = if self.numerator < 0 && digits > 0 { "-" } else { "" };
                format!("{sign}{}.{:02$}", digits / unit, digits % unit, places as usize)
            };
            let rest = scaled % bottom;
            if 2 * rest >= bottom {
                decimals.push(written(scaled / bottom + 1));
            }
            if 2 * rest <= bottom || places > 2 {
                decimals.push(written(scaled / bottom));
            }
            if rest == 0 {
                break;
            }
        }
        decimals
    }

    /// Whether a student who writes `typed` has given this number.
    pub(crate) fn is_given_by(self, typed: Self) -> bool {
        if typed == self || self.denominator <= 1 || !typed.is_finite() {
            return typed == self;
        }
        // A program prints one more place than a calculator, and may have the last one wrong.
        let is_as_printed = (typed.approximate() / self.approximate() - 1.0).abs() < 1e-15;
        is_as_printed || self.right_decimals().iter().any(|decimal| decimal.parse() == Ok(typed))
    }
}

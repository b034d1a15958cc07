//! Fractions of any size, for answers that outgrow a score.

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use crate::score::Score;

pub(crate) type Fraction = num_rational::BigRational;

pub(crate) fn whole(number: i64) -> Fraction {
    Fraction::from_integer(number.into())
}

/// The score must be finite.
pub(crate) fn of_score(score: Score) -> Fraction {
    let (top, bottom) = score.ratio().into_raw();
    Fraction::new_raw(top.into(), bottom.into())
}

/// Gives `None` if it has too many digits.
pub(crate) fn to_score(fraction: &Fraction) -> Option<Score> {
    Score::fraction(fraction.numer().to_i64()?, fraction.denom().to_i64()?)
}

/// This is for placing a fraction on a line, and never for comparing.
pub(crate) fn approximate(fraction: &Fraction) -> f64 {
    fraction.to_f64().unwrap_or_default()
}

/// It has a true minus sign.
pub(crate) fn typeset(fraction: &Fraction) -> String {
    fraction.to_string().replace('-', "−")
}

/// A fraction that would not fit in a sentence is rounded, and says so.
pub(crate) fn brief(fraction: &Fraction) -> String {
    const LONGEST: usize = 11;
    let exact = typeset(fraction);
    if exact.len() <= LONGEST || fraction.is_integer() { exact } else { format!("≈{}", decimal(fraction)) }
}

pub(crate) fn to_three_places(fraction: &Fraction) -> Fraction {
    (fraction * whole(1_000)).round() / whole(1_000)
}

/// It is rounded to three places.
pub(crate) fn decimal(fraction: &Fraction) -> String {
    let thousandths = (fraction * whole(1_000)).round().to_integer();
    let digits = format!("{:0>4}", thousandths.magnitude().to_string());
    let (units, places) = digits.split_at(digits.len() - 3);
    format!("{}{units}.{places}", if thousandths < BigInt::ZERO { "−" } else { "" })
}

/// Gives whole numbers in the same proportions.
pub(crate) fn in_whole_numbers(fractions: &[Fraction]) -> Vec<BigInt> {
    let common = fractions.iter().fold(BigInt::from(1), |common, one| num_integer::lcm(common, one.denom().clone()));
    fractions.iter().map(|one| one.numer() * (&common / one.denom())).collect()
}

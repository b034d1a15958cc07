//! Scores as people type them.

use std::str::FromStr;

use super::Score;
use crate::wording::{excerpt, plain_character};

/// Why a text is not a score. Each variant holds the start of that text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScoreError {
    /// There was nothing to read.
    #[error("The score is empty. Expected a number such as 3, −4.5, 1/3 or ∞.")]
    Empty,
    /// The text is not a number.
    #[error("“{0}” is not a score. Expected a number such as 3, −4.5, 1/3 or ∞.")]
    NotANumber(String),
    /// A fraction has zero below the bar.
    #[error("“{0}” divides by zero. For infinity, write ∞ or inf.")]
    ZeroDenominator(String),
    /// The number has too many digits.
    #[error("“{0}” cannot be held exactly. A score has room for 18 digits.")]
    Inexact(String),
    /// The comma in `1,000` has two readings.
    #[error("“{0}” could be a decimal or thousands. Write a decimal with a point, and thousands with no comma.")]
    AmbiguousComma(String),
}

type Fault = fn(String) -> ScoreError;

impl FromStr for Score {
    type Err = ScoreError;

    fn from_str(typed: &str) -> Result<Self, ScoreError> {
        let typed = typed.trim();
        if typed.is_empty() {
            return Err(ScoreError::Empty);
        }
        let read = if typed.is_ascii() {
            read(typed)
        } else {
            read(&typed.chars().filter_map(plain_character).collect::<String>())
        };
        read.map_err(|fault| fault(excerpt(typed)))
    }
}

fn read(text: &str) -> Result<Score, Fault> {
    let (negative, text) = split_sign(text);
    let text = text.trim_start();
    let size = if ["∞", "inf", "infinity"].iter().any(|word| text.eq_ignore_ascii_case(word)) {
        Score::INFINITY
    } else if let Some((top, bottom)) = text.split_once('/') {
        let ((a, b), (c, d)) = (decimal(top.trim_end())?, decimal(bottom.trim_start())?);
        if c == 0 {
            return Err(ScoreError::ZeroDenominator);
        }
        a.checked_mul(d).zip(b.checked_mul(c)).and_then(reduced).ok_or(ScoreError::Inexact as Fault)?
    } else {
        reduced(decimal(text)?).ok_or(ScoreError::Inexact as Fault)?
    };
    Ok(if negative { -size } else { size })
}

fn split_sign(text: &str) -> (bool, &str) {
    match text.strip_prefix('-') {
        Some(rest) => (true, rest),
        None => (false, text.strip_prefix('+').unwrap_or(text)),
    }
}

/// An unsigned decimal with an optional exponent, as a numerator and a denominator.
fn decimal(text: &str) -> Result<(u128, u128), Fault> {
    let all_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (shrinks, exponent) = split_sign(exponent);
    let (whole, places) = number.split_once(['.', ',']).unwrap_or((number, ""));
    let has_digits = whole.len() + places.len() > 0 && !exponent.is_empty();
    let has_comma = number.contains(',');
    if !has_digits || ![whole, places, exponent].into_iter().all(all_digits) {
        return Err(ScoreError::NotANumber);
    }
    if has_comma && (whole.is_empty() || places.is_empty()) {
        return Err(ScoreError::NotANumber);
    }
    if has_comma && places.len() == 3 && whole.len() <= 3 && !whole.starts_with('0') {
        return Err(ScoreError::AmbiguousComma);
    }
    let places = places.trim_end_matches('0');
    let exact = || {
        let push = |sum: u128, digit: u8| sum.checked_mul(10)?.checked_add(u128::from(digit - b'0'));
        let digits = whole.bytes().chain(places.bytes()).try_fold(0, push)?;
        if digits == 0 {
            return Some((0, 1));
        }
        let exponent = i64::from(exponent.parse::<u32>().ok()?);
        let shift = if shrinks { -exponent } else { exponent } - places.len() as i64;
        let scale = 10_u128.checked_pow(u32::try_from(shift.abs()).ok()?)?;
        Some(if shift < 0 { (digits, scale) } else { (digits.checked_mul(scale)?, 1) })
    };
    exact().ok_or(ScoreError::Inexact)
}

/// Reduces in 128 bits, since a number may fit only in lowest terms.
fn reduced((top, bottom): (u128, u128)) -> Option<Score> {
    if bottom == 1 {
        return Some(Score { numerator: top.try_into().ok()?, denominator: 1 });
    }
    let (mut divisor, mut rest) = (top, bottom);
    while rest != 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    Some(Score { numerator: (top / divisor).try_into().ok()?, denominator: (bottom / divisor).try_into().ok()? })
}

//! A row of scores, as typed into one of the page's fields.

use super::ReadError;
use super::text::percentage;
use crate::score::{Score, ScoreError};
use crate::wording::plain_character;

/// The row may be empty. One that could be read in two ways is refused.
pub(crate) fn read_scores(text: &str) -> Result<Vec<Score>, ReadError> {
    read_row(text, str::parse)
}

/// A row in which each number may also be a percentage.
pub(crate) fn read_probabilities(text: &str) -> Result<Vec<Score>, ReadError> {
    read_row(&text.replace(" %", "%"), |word| percentage(word).map_or_else(|| word.parse(), Ok))
}

fn read_row(text: &str, parse: fn(&str) -> Result<Score, ScoreError>) -> Result<Vec<Score>, ReadError> {
    let is_separator = |c: char| c.is_whitespace() || ";|[](){}".contains(c);
    let text: String = text.chars().filter_map(plain_character).collect();
    let words = text.split(is_separator).map(|word| word.trim_matches(',')).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.collect();
    // `1,5 2` may hold two scores or three. Only where commas alone set the scores apart is there no doubt.
    let has_other_separators =
        text.split([',', '[', ']', '(', ')', '{', '}']).any(|part| part.trim().contains(is_separator));
    if has_other_separators && words.iter().any(|word| word.contains(',')) {
        return Err(ReadError::new(
            "A comma here may be a decimal point, or may separate two scores. Write decimals with a point, and put spaces between scores.",
        ));
    }
    let read = |(place, word): (u32, &str)| {
        let digits = word.trim_start_matches(['-', '+']);
        let problem = match parse(word) {
            Ok(_) if place > 1 && digits.len() == 3 && digits.starts_with('0') && !digits.contains(['.', '/']) => {
                format!("“{word}” looks like part of the number before it. Write thousands with no comma or space.")
            }
            Ok(score) => return Ok(score),
            Err(error) => error.to_string(),
        };
        Err(ReadError::new(&format!("Score {place}: {problem}")))
    };
    (1..).zip(words.iter().flat_map(|word| word.split(','))).map(read).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::score;

    #[test]
    fn any_one_separator_serves() {
        for text in ["3 −1.5 1/3", "3,-1.5,1/3", " 3, -1.5, 1/3,", "[[3,-1.5],[1/3]]", "3;\t-1.5 | 1/3"] {
            assert_eq!(read_scores(text), Ok(["3", "-1.5", "1/3"].map(score).into()), "{text}");
        }
        assert_eq!(read_scores(" "), Ok(vec![]));
    }

    #[test]
    fn a_probability_may_be_a_percentage() {
        assert_eq!(read_probabilities("50% 12.5 % 3/8"), Ok(["1/2", "1/8", "3/8"].map(score).into()));
        assert!(read_scores("50% 50%").is_err());
    }

    #[test]
    fn a_doubt_or_a_fault_is_named() {
        let cases =
            [("1,5 2", "decimal point"), ("1 000", "thousands"), ("1,,2", "Score 2"), ("1 2 x", "Score 3: “x”")];
        for (text, cause) in cases {
            assert!(read_scores(text).unwrap_err().to_string().contains(cause), "{text}");
        }
    }
}

//! A condition as a student types it, such as `x <= 5 and y > 2`, `2 < y, 5 >= x` or `max(x, 3) ≤ y`.

use super::condition::{ALWAYS, Condition, Mentions, NEVER, Term};
use crate::tree::Player;
use crate::value_error::ValueError;
use crate::wording::{listed, plain_character};

const LONGEST: usize = 300;
/// Marking tries each order of the letters among the numbers.
pub(crate) const MOST_NUMBERS: usize = 10;

const SPELLINGS: [(&str, &str); 18] = [
    ("<=", "≤"),
    ("=<", "≤"),
    ("⩽", "≤"),
    ("≦", "≤"),
    (">=", "≥"),
    ("=>", "≥"),
    ("⩾", "≥"),
    ("≧", "≥"),
    ("!=", "≠"),
    ("<>", "≠"),
    ("==", "="),
    ("&&", " and "),
    ("&", " and "),
    ("∧", " and "),
    ("||", " or "),
    ("∨", " or "),
    ("∈", " in "),
    (";", ","),
];

impl Condition {
    pub fn read(text: &str, letters: &[char]) -> Result<Self, ValueError> {
        let refusal = |expected: String| ValueError::unexpected(text.trim(), "a condition", expected);
        let plain: String = text.chars().filter_map(plain_character).collect();
        if plain.chars().count() > LONGEST {
            return Err(refusal(format!("at most {LONGEST} characters")));
        }
        let plain = SPELLINGS.iter().fold(plain, |text, (sign, same)| text.replace(sign, same));
        let spaced = |c: char| if "≤≥≠<>=()[],".contains(c) { format!(" {c} ") } else { c.into() };
        let spaced: String = plain.trim().trim_end_matches('.').chars().map(spaced).collect();
        let words: Vec<&str> = spaced.split_whitespace().collect();
        let mut reader = Reader { words: &words, letters };
        let condition = reader.any().filter(|_| reader.words.is_empty()).ok_or_else(|| {
            let names = listed(letters.iter().map(char::to_string), letters.len(), usize::MAX);
            refusal(format!(
                "comparisons of {names}, such as {} <= 5, joined by “and” or “or”; or else always or never",
                letters[0]
            ))
        })?;
        let is_short = Mentions::of(&[&condition]).scores.len() <= MOST_NUMBERS;
        if is_short { Ok(condition) } else { Err(refusal(format!("at most {MOST_NUMBERS} different numbers"))) }
    }
}

struct Reader<'a> {
    words: &'a [&'a str],
    letters: &'a [char],
}

impl Reader<'_> {
    /// Takes the next word, if it is one of these.
    fn take(&mut self, wanted: &[&'static str]) -> Option<&'static str> {
        let (next, rest) = self.words.split_first()?;
        let found = wanted.iter().find(|word| word.eq_ignore_ascii_case(next))?;
        self.words = rest;
        Some(found)
    }

    fn any(&mut self) -> Option<Condition> {
        let mut parts = vec![self.all()?];
        while self.take(&["or"]).is_some() {
            parts.push(self.all()?);
        }
        Some(Condition::Any(parts))
    }

    /// A comma means "and", unless "or" follows it.
    fn all(&mut self) -> Option<Condition> {
        let mut parts = vec![self.unit()?];
        loop {
            let has_comma = self.take(&[","]).is_some();
            let is_before_or = self.words.first().is_some_and(|word| word.eq_ignore_ascii_case("or"));
            if self.take(&["and"]).is_none() && (!has_comma || is_before_or) {
                return Some(Condition::All(parts));
            }
            parts.push(self.unit()?);
        }
    }

    fn unit(&mut self) -> Option<Condition> {
        match self.take(&["not", "(", "always", "any", "all", "never", "none", "no"]) {
            Some("not") => Some(self.unit()?.negated()),
            Some("(") => self.any().filter(|_| self.take(&[")"]).is_some()),
            Some(word) => {
                let is_letter = |reader: &Self| reader.words.first().is_some_and(|word| reader.letter(word).is_some());
                if self.take(&["value", "values"]).is_none() && is_letter(self) {
                    self.term()?;
                }
                Some(if word.starts_with('a') { ALWAYS } else { NEVER })
            }
            None => self.comparisons(),
        }
    }

    /// Reads `3 < x <= y`, `x, y <= 5`, `x in (3, 6]` or `z any`.
    fn comparisons(&mut self) -> Option<Condition> {
        let mut left = self.terms()?;
        if self.take(&["any", "anything"]).is_some() {
            return Some(ALWAYS);
        }
        let mut parts = Vec::new();
        if self.take(&["in"]).is_some() {
            let (opener, ends, closer) = (self.take(&["(", "["])?, self.terms()?, self.take(&[")", "]"])?);
            let [low, high] = &ends[..] else { return None };
            for term in &left {
                parts.push(compared(low, if opener == "(" { "<" } else { "≤" }, term));
                parts.push(compared(term, if closer == ")" { "<" } else { "≤" }, high));
            }
            return Some(Condition::All(parts));
        }
        while let Some(sign) = self.take(&["<", "≤", ">", "≥", "=", "≠"]) {
            let right = self.term()?;
            parts.extend(left.iter().map(|term| compared(term, sign, &right)));
            left = vec![right];
        }
        (!parts.is_empty()).then_some(Condition::All(parts))
    }

    fn terms(&mut self) -> Option<Vec<Term>> {
        let mut terms = vec![self.term()?];
        while self.take(&[","]).is_some() {
            terms.push(self.term()?);
        }
        Some(terms)
    }

    fn term(&mut self) -> Option<Term> {
        if let Some(word) = self.take(&["max", "min"]) {
            let (_, terms, _) = (self.take(&["("])?, self.terms()?, self.take(&[")"])?);
            return Some(Term::Best(if word == "max" { Player::Max } else { Player::Min }, terms));
        }
        let (word, rest) = self.words.split_first()?;
        self.words = rest;
        self.letter(word).map(Term::Letter).or_else(|| word.parse().ok().map(Term::Score))
    }

    /// A phone may put a capital first.
    fn letter(&self, word: &str) -> Option<char> {
        let typed: char = word.parse().ok()?;
        let mut letters = self.letters.iter().copied();
        letters
            .clone()
            .find(|&letter| letter == typed)
            .or_else(|| letters.find(|letter| letter.eq_ignore_ascii_case(&typed)))
    }
}

fn compared(left: &Term, sign: &str, right: &Term) -> Condition {
    let (one, other) = (left.clone(), right.clone());
    match sign {
        "<" => Condition::Below(one, other),
        "≤" => Condition::AtMost(one, other),
        ">" => Condition::Below(other, one),
        "≥" => Condition::AtMost(other, one),
        "=" => Condition::All(vec![compared(left, "≤", right), compared(left, "≥", right)]),
        _ => compared(left, "=", right).negated(),
    }
}

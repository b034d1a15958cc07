//! A set of numbers, such as `x ≤ 5` or `3 < x < 6 or x = 9`.

use crate::explain::{WhatIf, between};
use crate::score::Score;
use crate::search::{Bound, Window};
use crate::sorting::Sorting;
use crate::tree::NodeId;
use crate::value_error::ValueError;
use crate::wording::plain_character;

/// Each stretch holds both its ends. An open end is the point just inside it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct ValueSet(Vec<Window>);

const EVERYTHING: [&str; 6] = ["any", "all", "always", "every", "any value", "all values"];
const NOTHING: [&str; 5] = ["none", "never", "no", "no value", "no values"];

impl ValueSet {
    /// The values for which the branch is pruned.
    pub fn pruning(what_if: &WhatIf, branch: NodeId) -> Self {
        let runs = what_if.ranges(&|outcome| what_if.prunes(outcome, branch).to_string());
        let point = |place: usize| what_if.cases.get(place).map(|case| Bound::from(case.0));
        let stretch = |(first, last): (usize, usize)| Window {
            alpha: if first % 2 == 1 {
                point(first)
            } else {
                first.checked_sub(1).and_then(point).map(Bound::just_above)
            }
            .unwrap_or(Window::FULL.alpha),
            beta: if last % 2 == 1 { point(last) } else { point(last + 1).map(Bound::just_below) }
                .unwrap_or(Window::FULL.beta),
        };
        Self(
            runs.into_iter()
                .filter(|(_, is_pruned)| is_pruned == "true")
                .map(|(run, _)| stretch(run.into_inner()))
                .collect(),
        )
    }

    pub fn read(text: &str, letter: char) -> Result<Self, ValueError> {
        let plain: String = text.to_lowercase().chars().filter_map(plain_character).collect();
        let signs = [
            ("≤", "<="),
            ("⩽", "<="),
            ("=<", "<="),
            ("≥", ">="),
            ("⩾", ">="),
            ("=>", ">="),
            ("==", "="),
            ("∪", " or "),
        ];
        let plain = signs.iter().fold(plain, |text, (sign, plain)| text.replace(sign, plain));
        let (plain, letter) = (plain.trim().trim_end_matches('.'), letter.to_ascii_lowercase());
        let word = plain.strip_suffix(&format!(" {letter}")).unwrap_or(plain);
        if EVERYTHING.contains(&word) || NOTHING.contains(&word) {
            return Ok(Self(EVERYTHING.contains(&word).then_some(Window::FULL).into_iter().collect()));
        }
        let both = |part: &str| {
            let part = if part.contains(['(', '[']) {
                part.into()
            } else {
                part.replace(", and ", " and ").replace(", ", " and ")
            };
            part.split(" and ").try_fold(Window::FULL, |all, part| {
                let one = read_interval(part.trim()).or_else(|| read_comparisons(part, letter))?;
                Some(Window { alpha: all.alpha.max(one.alpha), beta: all.beta.min(one.beta) })
            })
        };
        plain.split(" or ").map(both).collect::<Option<_>>().map(Self).ok_or_else(|| {
            let expected = format!("a form such as {letter} <= 5, 3 < {letter} < 6, any or none");
            ValueError::unexpected(text.trim(), "a range", expected)
        })
    }

    pub fn new(stretches: Vec<Window>) -> Self {
        Self(stretches)
    }

    pub fn with_each_end(&self, change: impl Fn(Bound) -> Bound) -> Self {
        Self(self.0.iter().map(|stretch| Window { alpha: change(stretch.alpha), beta: change(stretch.beta) }).collect())
    }

    pub fn within(&self, [low, high]: [Score; 2]) -> Self {
        let cut =
            |stretch: &Window| Window { alpha: stretch.alpha.max(low.into()), beta: stretch.beta.min(high.into()) };
        Self(self.0.iter().map(cut).collect())
    }

    /// An end at the edge of the range goes without saying.
    pub fn without_ends_of(&self, [low, high]: [Score; 2]) -> Self {
        let open = |&Window { alpha, beta }: &Window| Window {
            alpha: if alpha == low.into() && alpha != beta { Window::FULL.alpha } else { alpha },
            beta: if beta == high.into() && alpha != beta { Window::FULL.beta } else { beta },
        };
        Self(self.0.iter().map(open).collect())
    }

    fn holds(&self, point: Bound) -> bool {
        self.0.iter().any(|stretch| (stretch.alpha..=stretch.beta).contains(&point))
    }

    /// The finite ends of both sets, and a point that only one holds. Sets differ only at or beside an end.
    fn difference(&self, other: &Self) -> Option<(Vec<Score>, Bound)> {
        let ends = self.0.iter().chain(&other.0).flat_map(|stretch| [stretch.alpha.score, stretch.beta.score]);
        let mut ends: Vec<Score> = ends.filter(|end| end.is_finite()).collect();
        ends.order();
        ends.dedup();
        let points =
            ends.iter().chain([&Score::ZERO]).flat_map(|&score| [0, -1, 1].map(|nudge| Bound { score, nudge }));
        let point = points.into_iter().find(|&point| self.holds(point) != other.holds(point))?;
        Some((ends, point))
    }

    pub fn equals(&self, other: &Self) -> bool {
        self.difference(other).is_none()
    }

    /// A number that only one of the two holds, and whether this is that one.
    pub fn counterexample(&self, other: &Self) -> Option<(Score, bool)> {
        let (ends, point) = self.difference(other)?;
        let number = match point.nudge {
            0 => point.score,
            1 => between(Some(point.score), ends.into_iter().find(|&end| end > point.score))?,
            _ => between(ends.into_iter().rfind(|&end| end < point.score), Some(point.score))?,
        };
        Some((number, self.holds(point)))
    }

    pub fn typeset(&self, letter: char) -> String {
        let stretch = |&Window { alpha: low, beta: high }: &Window| {
            let sign = |end: Bound, signs: [char; 2]| signs[usize::from(end.nudge != 0)];
            let [from, to] = [low, high].map(|end| end.score.typeset());
            match (low.score.is_finite(), high.score.is_finite()) {
                _ if low == high => format!("{letter} = {from}"),
                (true, true) => format!("{from} {} {letter} {} {to}", sign(low, ['≤', '<']), sign(high, ['≤', '<'])),
                (true, false) => format!("{letter} {} {from}", sign(low, ['≥', '>'])),
                (false, true) => format!("{letter} {} {to}", sign(high, ['≤', '<'])),
                (false, false) => format!("any {letter}"),
            }
        };
        if self.0.is_empty() {
            format!("no {letter}")
        } else {
            self.0.iter().map(stretch).collect::<Vec<_>>().join(" or ")
        }
    }

    /// This set among others that a student might mistake for it, in an order that gives nothing away.
    pub fn with_distractors(&self, scores: impl Iterator<Item = Score>) -> Vec<Self> {
        let mut ends: Vec<Score> =
            self.0.iter().flat_map(|stretch| [stretch.alpha.score, stretch.beta.score]).chain(scores).collect();
        ends.retain(|end| end.is_finite());
        let mut ends: Vec<Score> =
            ends.iter().take(1).chain(ends.iter().find(|&end| Some(end) != ends.first())).copied().collect();
        ends.order();
        let sides = ends.into_iter().map(Bound::from).flat_map(|end| {
            let [below, above] = [[end.just_below(), end], [end, end.just_above()]];
            below
                .map(|beta| Window { beta, ..Window::FULL })
                .into_iter()
                .chain(above.map(|alpha| Window { alpha, ..Window::FULL }))
        });
        let mut all: Vec<Self> =
            sides.chain([Window::FULL]).map(|stretch| Self(vec![stretch])).chain([Self::default()]).collect();
        all.extend((!all.iter().any(|set| set.equals(self))).then(|| self.clone()));
        all
    }
}

/// `(3, 6]`
fn read_interval(text: &str) -> Option<Window> {
    let (low, high) = text.strip_prefix(['(', '['])?.strip_suffix([')', ']'])?.split_once([',', ';'])?;
    let end = |end: &str, nudge| Some(Bound { score: end.parse().ok()?, nudge });
    Some(Window { alpha: end(low, text.starts_with('(').into())?, beta: end(high, -i8::from(text.ends_with(')')))? })
}

/// `3 < x <= 6`, `5 >= x`, or with the letter left out, `<= 5`.
fn read_comparisons(text: &str, letter: char) -> Option<Window> {
    let text: String = text.split_whitespace().collect();
    let is_sign = |c: char| "<>=".contains(c);
    let is_letter = |&(at, c): &(usize, char)| {
        c == letter
            && (at == 0 || text[..at].ends_with(is_sign))
            && text[at + c.len_utf8()..].chars().next().is_none_or(is_sign)
    };
    let (before, after) = match text.char_indices().find(is_letter) {
        Some((at, _)) => (&text[..at], &text[at + letter.len_utf8()..]),
        None => ("", &text[..]),
    };
    let (left, right) = (before.trim_end_matches(is_sign), after.trim_start_matches(is_sign));
    let turned: String = before[left.len()..]
        .chars()
        .map(|c| {
            if c == '<' {
                '>'
            } else if c == '>' {
                '<'
            } else {
                c
            }
        })
        .collect();
    let mut stretch = Window::FULL;
    for (sign, number) in [(&turned[..], left), (&after[..after.len() - right.len()], right)] {
        if sign.is_empty() && number.is_empty() {
            continue;
        }
        let end = Bound::from(number.parse::<Score>().ok()?);
        let (alpha, beta) = match sign {
            "<" => (stretch.alpha, end.just_below()),
            "<=" => (stretch.alpha, end),
            ">" => (end.just_above(), stretch.beta),
            ">=" => (end, stretch.beta),
            "=" => (end, end),
            _ => return None,
        };
        stretch = Window { alpha: stretch.alpha.max(alpha), beta: stretch.beta.min(beta) };
    }
    (!before.is_empty() || !after.is_empty()).then_some(stretch)
}

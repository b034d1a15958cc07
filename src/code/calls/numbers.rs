//! Finds which number in a call's result is its score, and which of its arguments are α and β.

use crate::code::outline::{Function, plain};
use crate::code::protocol::number;

use super::recording::Call;

const WINDOW_NAMES: [[&str; 2]; 3] = [["alpha", "beta"], ["alfa", "beta"], ["α", "β"]];

pub(in crate::code) fn is_same(one: f64, other: f64) -> bool {
    one == other || (one - other).abs() < 1e-9
}

pub(in crate::code) fn shown(number: f64) -> String {
    let size = match number.abs() {
        size if size >= 1e15 => "∞".into(),
        size => ((size * 100.0).round() / 100.0).to_string(),
    };
    if number < 0.0 { format!("−{size}") } else { size }
}

/// Gives the paths at which every one of these calls that returned has a number.
pub(super) fn score_paths<'a>(calls: &[&Call<'a>]) -> Vec<&'a str> {
    let mut results = calls.iter().filter_map(|call| Some(&call.returned?.result));
    let Some(first) = results.next() else { return Vec::new() };
    let mut paths: Vec<&str> =
        first.iter().filter(|(_, text)| number(text).is_some()).map(|(path, _)| &**path).collect();
    for result in results {
        paths.retain(|path| result.iter().any(|(known, text)| known == path && number(text).is_some()));
    }
    paths
}

/// Gives the names of a function's α and β. Under other names, they are two neighbours that start as opposites and only
/// ever hold a score.
pub(super) fn window_names<'a>(function: &'a Function, calls: &[&Call], scores: &[f64]) -> Option<[&'a str; 2]> {
    let values = |name: &str| calls.iter().map(|call| number(call.field(name)?)).collect::<Option<Vec<f64>>>();
    let named = |word: &str| function.parameters.iter().find(|name| plain(name) == word && values(name).is_some());
    if let Some(names) = WINDOW_NAMES.iter().find_map(|[alpha, beta]| Some([named(alpha)?.as_str(), named(beta)?])) {
        return Some(names);
    }
    let is_window = |pair: &&[String]| {
        let Some((lows, highs)) = values(&pair[0]).zip(values(&pair[1])) else { return false };
        let Some((&low, &high)) = lows.first().zip(highs.first()) else { return false };
        let is_score = |bound: &f64| bound.abs() == high || scores.iter().any(|score| score.abs() == bound.abs());
        low == -high
            && low < 0.0
            && lows.iter().chain(&highs).all(is_score)
            && scores.iter().all(|score| score.abs() <= high)
    };
    function.parameters.windows(2).find(is_window).map(|pair| [pair[0].as_str(), &pair[1]])
}

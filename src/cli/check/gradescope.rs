//! Gradescope's `results.json`.

use crate::value_error::ValueError;
use std::path::Path;
use std::str::FromStr;

use serde_json::json;

use crate::cli::CommandError;
use crate::cli::source::in_file;
use crate::lesson::Points;

/// It earns all of its points or none.
#[derive(Clone)]
pub(super) struct Test {
    pub name: String,
    pub points: Points,
    pub has_passed: bool,
    pub output: String,
}

#[derive(Clone)]
pub(in crate::cli) struct PartPoints {
    pub name: String,
    pub points: Points,
}

impl FromStr for PartPoints {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        let (name, points) = text
            .split_once('=')
            .filter(|(name, _)| !name.trim().is_empty())
            .ok_or_else(|| ValueError::unexpected(text, "a part's points", "a form such as MinimaxAgent=5"))?;
        Ok(Self { name: name.trim().into(), points: points.parse()? })
    }
}

/// Gives each listed part its points, and any other none. A listed part that has no test fails, with this output.
pub(super) fn weighed(tests: &[Test], parts: &[PartPoints], missing: &dyn Fn(&str) -> String) -> Vec<Test> {
    let listed = parts.iter().map(|PartPoints { name, points }| match tests.iter().find(|test| test.name == *name) {
        Some(test) => Test { points: *points, ..test.clone() },
        None => Test { name: name.clone(), points: *points, has_passed: false, output: missing(name) },
    });
    let others = tests.iter().filter(|test| parts.iter().all(|part| part.name != test.name));
    let worth = |test: &Test| if parts.is_empty() { test.points } else { Points::NONE };
    listed.chain(others.map(|test| Test { points: worth(test), ..test.clone() })).collect()
}

pub(super) fn write(path: &Path, tests: &[Test]) -> Result<(), CommandError> {
    let number = |points: Points| points.to_string().parse::<serde_json::Number>().ok();
    let earned = |test: &Test| if test.has_passed { test.points } else { Points::NONE };
    let entry = |test: &Test| {
        json!({
            "name": test.name,
            "score": number(earned(test)),
            "max_score": number(test.points),
            "status": if test.has_passed { "passed" } else { "failed" },
            "output": test.output,
            "output_format": "text",
            "visibility": "visible",
        })
    };
    let results =
        json!({"score": number(tests.iter().map(earned).sum()), "tests": tests.iter().map(entry).collect::<Vec<_>>()});
    std::fs::write(path, format!("{results:#}\n"))
        .map_err(|error| in_file(path, format!("It cannot be written: {error}.")))
}

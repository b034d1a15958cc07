//! Gradescope's `results.json`.

use std::path::Path;

use serde_json::json;

use crate::cli::CommandError;
use crate::cli::source::in_file;
use crate::lesson::Points;

/// It earns all of its points or none.
pub(super) struct Test {
    pub name: String,
    pub points: Points,
    pub has_passed: bool,
    pub output: String,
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

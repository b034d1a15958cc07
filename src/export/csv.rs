//! The trace table and a class's marks, for a spreadsheet.

use super::{ExportError, Written};
use crate::choice::Choice;
use crate::fraction::Fraction;
use crate::lesson::marks::{Cell, Gradebook};
use crate::presenter::{BackwardStory, MatrixStory, narrate, row};
use crate::replay::Frame;
use crate::score::Score;
use crate::search::Bound;
use crate::tree::Player;

const MOST_ROWS: u32 = 250_000;
/// Each row repeats names, so a small tree with long ones can pass this.
const MOST_BYTES: usize = 64 << 20;

/// The rows up to the frame's step. Without the byte-order mark, Excel would not read it as UTF-8.
pub(super) fn write(frame: Frame) -> Result<Written, ExportError> {
    if frame.at > MOST_ROWS {
        return Err(ExportError::TooManyRows);
    }
    let mut csv = String::from("\u{feff}step,node,alpha,beta,best,event,sentence\r\n");
    let mut is_rounded = false;
    for step in 1..=frame.at {
        let row = row(frame.trace, step);
        let bounds =
            [row.window.map(|window| window.alpha), row.window.map(|window| window.beta), row.best.map(Bound::from)];
        let [alpha, beta, best] =
            bounds.map(|bound| bound.map_or(String::new(), |bound| number(bound, &mut is_rounded)));
        let sentence = narrate(Frame::new(frame.trace, step)).plain();
        csv +=
            &format!("{step},{},{alpha},{beta},{best},{},{}\r\n", text(&row.node), text(&row.event), text(&sentence));
        if csv.len() > MOST_BYTES {
            return Err(ExportError::TableTooLarge);
        }
    }
    Ok(Written {
        text: csv,
        note: is_rounded
            .then(|| "Fractions are rounded to 15 digits, so that a spreadsheet reads them as numbers.".into()),
    })
}

/// Every position, with the start first.
pub(crate) fn backward(story: &BackwardStory) -> Result<String, ExportError> {
    if story.game.count() > MOST_ROWS {
        return Err(ExportError::TooManyPositions);
    }
    let mut csv = String::from("\u{feff}position,mover,outcome,value,plies,grundy,best\r\n");
    let optional = |number: Option<u32>| number.map_or(String::new(), |number| number.to_string());
    for position in story.game.positions() {
        let cells = [
            text(&position.name()),
            story.start.game.about.side(position.mover()).into(),
            position.outcome().keyword().into(),
            number(position.value().into(), &mut false),
            optional(position.plies()),
            optional(position.grundy()),
            text(&story.best_moves(&position).join("; ")),
        ];
        csv += &(cells.join(",") + "\r\n");
    }
    Ok(csv)
}

/// It has the table, with each line's chance beside it and the value in the corner.
pub(crate) fn matrix(story: &MatrixStory) -> String {
    let (matrix, solution) = (&story.matrix, &story.solution);
    let exact =
        |fraction: &Fraction| if fraction.is_integer() { fraction.to_string() } else { text(&fraction.to_string()) };
    let columns = || 0..matrix.count(Player::Min);
    let line = |first: String, cells: Vec<String>, last: String| format!("{first},{},{last}\r\n", cells.join(","));
    let headings = columns().map(|column| text(&matrix.name(Player::Min, column))).collect();
    let mut csv = line("\u{feff}".into(), headings, "chance".into());
    for (row, chance) in solution.mixture(Player::Max).iter().enumerate() {
        let scores = columns().map(|column| number(matrix.score(Player::Max, row, column).into(), &mut false));
        csv += &line(text(&matrix.name(Player::Max, row)), scores.collect(), exact(chance));
    }
    csv + &line("chance".into(), solution.mixture(Player::Min).iter().map(exact).collect(), exact(&solution.value))
}

pub(crate) fn marks(book: &Gradebook) -> String {
    let headings =
        book.columns.iter().map(|column| format!(",{}", text(&format!("page {}: {}", column.label, column.title))));
    let mut csv = format!("student,total{},notes\r\n", headings.collect::<String>());
    for row in &book.rows {
        let cell = |cell: &Cell| cell.score().map_or(",".into(), |score| format!(",{score}"));
        let scores: String = row.cells.iter().map(cell).collect();
        // Digits alone are never a formula, and a gradebook would not know them with an apostrophe.
        let is_digits = row.student.bytes().all(|byte| byte.is_ascii_digit());
        let student = if is_digits { row.student.clone() } else { text(&row.student) };
        csv += &format!("{student},{}{scores},{}\r\n", row.total(), text(&book.notes(row).join(" ")));
    }
    csv
}

/// A spreadsheet would take `1/3` for a date, and `-inf` or `+∞` for a formula.
fn number(bound: Bound, is_rounded: &mut bool) -> String {
    if bound.nudge != 0 || !bound.score.is_finite() {
        return bound.typeset().replace('+', "");
    }
    let digits = bound.score.in_decimal();
    *is_rounded |= digits.parse::<Score>() != Ok(bound.score);
    digits
}

/// A leading apostrophe stops a name from being read as a formula, a number or a date.
fn text(words: &str) -> String {
    let is_sign = |c: char| "=+-@.＝＋－＠\t\r".contains(c) || c.is_ascii_digit();
    let guard = if words.starts_with(is_sign) || is_date_or_truth(words) { "'" } else { "" };
    if words.contains([',', '"', ';', '\n', '\r']) {
        format!("\"{guard}{}\"", words.replace('"', "\"\""))
    } else {
        format!("{guard}{words}")
    }
}

/// Such as `mar12` or `True`.
fn is_date_or_truth(words: &str) -> bool {
    const MONTHS: &str = "january february march april may june july august september october november december";
    let words = words.to_ascii_lowercase();
    let name = words.trim_end_matches(|c: char| c.is_ascii_digit() || " -/".contains(c));
    let is_month = name.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(name));
    (is_month && name != words) || words == "true" || words == "false"
}

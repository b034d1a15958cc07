//! A position that has only a text, fitted into its frame. Rows of short words, as a nested list has, become a grid.

use super::shape::{ems, fitted};
use super::{Anchor, Area, Form, Ink, Paint, Point, Shape};

const SMALLEST: f32 = 9.0;
const LINE_HEIGHT: f32 = 1.15;
const MOST_CELLS_ACROSS: usize = 10;

pub(super) fn draw(text: &str, area: Area) -> Vec<Shape> {
    let paint = Paint::solid("position", Ink::Text);
    if let Some(rows) = text_grid(text) {
        let side = (area.height() / rows.len() as f32).min(area.width() / rows[0].len() as f32);
        let widest = rows.iter().flatten().map(|cell| ems(cell)).fold(1.0, f32::max);
        let step = Point::new((side * widest).min(area.width() / rows[0].len() as f32), side);
        let corner =
            area.centre() - Point::new(step.x * (rows[0].len() - 1) as f32, step.y * (rows.len() - 1) as f32) * 0.5;
        let cell = |row: usize, column: usize| {
            let at = corner + Point::new(step.x * column as f32, step.y * row as f32);
            Form::text(at, (step.x / widest * 0.9).min(18.0), Anchor::Middle, rows[row][column].clone()).painted(paint)
        };
        return (0..rows.len()).flat_map(|row| (0..rows[0].len()).map(move |column| cell(row, column))).collect();
    }
    let plain = without_brackets(text).replace(['\'', '"'], "");
    let most_lines = |size: f32| ((area.height() / size / LINE_HEIGHT) as usize).max(1);
    let sizes = [(area.height() * 0.3).clamp(12.0, 18.0), 12.0, 10.0, SMALLEST];
    let size = sizes
        .into_iter()
        .find(|&size| wrapped(&plain, area.width() / size).len() <= most_lines(size))
        .unwrap_or(SMALLEST);
    let mut lines = wrapped(&plain, area.width() / size);
    if lines.len() > most_lines(size) {
        let rest = lines.split_off(most_lines(size) - 1).join(" ");
        lines.push(fitted(&format!("{rest}…"), area.width() / size));
    }
    let top = area.centre().y - (lines.len() as f32 - 1.0) * size * LINE_HEIGHT / 2.0;
    let line = |(place, line): (usize, String)| {
        let at = Point::new(area.centre().x, top + place as f32 * size * LINE_HEIGHT);
        Form::text(at, size, Anchor::Middle, fitted(&line, area.width() / size)).painted(paint)
    };
    lines.into_iter().enumerate().map(line).collect()
}

fn without_brackets(text: &str) -> &str {
    let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    [('(', ')'), ('[', ']')].into_iter().find_map(inside).filter(|inside| !inside.is_empty()).unwrap_or(text)
}

/// Gives the cells by rows, if the text is a list of equal lists, or is several lines of as many words each.
pub(crate) fn text_grid(text: &str) -> Option<Vec<Vec<String>>> {
    let is_nested = text.starts_with("[[") || text.starts_with("((");
    let lines = if is_nested { text.replace("], [", "\n").replace("), (", "\n") } else { text.into() };
    let cell = |word: &str| match word.trim_matches(['[', ']', '(', ')', '\'', '"', ' ']) {
        "" | "None" => "·".to_owned(),
        word => word.to_owned(),
    };
    let cells = |line: &str| -> Vec<String> {
        if is_nested { line.split(',').map(cell).collect() } else { line.split_whitespace().map(cell).collect() }
    };
    let rows: Vec<Vec<String>> = lines.lines().map(cells).collect();
    let across = rows.first()?.len();
    let is_even = rows.iter().all(|row| row.len() == across && row.iter().all(|cell| cell.chars().count() <= 2));
    (is_even && (2..=MOST_CELLS_ACROSS).contains(&rows.len()) && (2..=MOST_CELLS_ACROSS).contains(&across))
        .then_some(rows)
}

/// `room` is in ems. A word that is longer than a line has one to itself.
fn wrapped(text: &str, room: f32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for word in paragraph.split_whitespace() {
            if !line.is_empty() && ems(&line) + ems(" ") + ems(word) > room {
                lines.push(std::mem::take(&mut line));
            }
            line.extend([if line.is_empty() { "" } else { " " }, word]);
        }
        lines.push(line);
    }
    lines
}

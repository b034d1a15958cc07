//! A matrix game's table as shapes, for exports, questions and paper.

use super::MatrixMoment;
use crate::matrix::Matrix;
use crate::scene::{Anchor, Area, Form, Ink, Paint, Scene, Shape, Stage, ems, fitted};
use crate::tree::Player::{self, Max, Min};

const WIDEST_CELL: f32 = 110.0;
const TALLEST_CELL: f32 = 72.0;

/// With no moment, it has the scores alone.
pub(crate) fn table_picture(matrix: &Matrix, moment: Option<MatrixMoment>, stage: &Stage) -> Scene {
    let margins = if moment.is_some() { 2 } else { 1 };
    let (across, down) = ((matrix.count(Min) + margins) as f32, (matrix.count(Max) + margins) as f32 + 0.5);
    let (width, height) = ((stage.width / across).min(WIDEST_CELL), (stage.height / down).min(TALLEST_CELL));
    let (left, top) = ((stage.width - width * across) / 2.0, (stage.height - height * (down - 1.0)) / 2.0);
    // The headings are at place 0.
    let cell = |row: usize, column: usize| {
        let (left, top) = (left + column as f32 * width, top + row as f32 * height);
        Area { left, top, right: left + width, bottom: top + height }.grown(-(height / 16.0))
    };
    let place = |player: Player, own: usize, other: usize| player.pick(cell(own, other), cell(other, own));
    let words = |area: Area, text: &str, largest: f32, paint: Paint| {
        let size = ((area.width() - 4.0) / ems(text)).clamp(7.0, largest).min(area.height() * 0.6);
        Form::text(area.centre(), size, Anchor::Middle, fitted(text, area.width() / size)).painted(paint)
    };
    let mut shapes: Vec<Shape> = Vec::new();
    let over =
        Area { left: left + width, right: cell(0, matrix.count(Min)).right, top: top - height / 2.0, bottom: top };
    shapes.extend([words(cell(0, 0), "MAX", 14.0, Paint::ALPHA), words(over, "MIN", 14.0, Paint::BETA)]);
    for row in 0..matrix.count(Max) {
        for column in 0..matrix.count(Min) {
            let is_saddle = moment.is_some_and(|moment| moment.marks_saddle_point(row, column));
            let frame = if is_saddle { Paint::BEST_NODE } else { Paint::line("cell", Ink::LeafLine, 1.2) };
            let area = cell(row + 1, column + 1);
            shapes.push(Form::Box(area, height / 7.0).painted(frame.filled(Ink::Leaf)));
            shapes.push(words(area, &matrix.score(Max, row, column).typeset(), 20.0, Paint::VALUE));
        }
    }
    for player in [Max, Min] {
        let (end, ink) = (matrix.count(player.opponent()), Ink::Fill(player, 1));
        let shows_worst = moment.is_some_and(|moment| moment.shows_worst(player));
        shapes.extend(
            shows_worst
                .then(|| words(place(player, 0, end + 1), player.pick("minimum", "maximum"), 13.0, Paint::CAPTION)),
        );
        for line in 0..matrix.count(player) {
            let heading = place(player, line + 1, 0);
            shapes.push(Form::Box(heading, height / 7.0).painted(Paint::solid("heading", ink)));
            shapes.push(words(heading, &matrix.name(player, line), 15.0, Paint::VALUE.filled(ink.text_on())));
            let worst = matrix.worst_in(player, line);
            let is_best =
                worst == matrix.showing_first(player).0 && moment.is_some_and(|moment| moment.has_shown_first(player));
            let paint = if is_best { player.pick(Paint::ALPHA, Paint::BETA) } else { Paint::CAPTION };
            shapes.extend(shows_worst.then(|| words(place(player, line + 1, end + 1), &worst.typeset(), 17.0, paint)));
            if moment.is_some_and(|moment| moment.is_struck(player, line)) {
                let (first, last) = (place(player, line + 1, 1), place(player, line + 1, end));
                let ends =
                    player.pick((first.at(0.0, 0.5), last.at(1.0, 0.5)), (first.at(0.5, 0.0), last.at(0.5, 1.0)));
                shapes.push(Form::Line(ends.0, ends.1).painted(Paint::line("struck out", Ink::Cut, 2.0)));
            }
        }
    }
    Scene { width: stage.width, height: stage.height, notes: shapes, ..Scene::default() }
}

pub(crate) fn describe_table(matrix: &Matrix) -> String {
    let columns: Vec<String> = (0..matrix.count(Min)).map(|column| matrix.name(Min, column)).collect();
    let row = |row: usize| {
        let scores: Vec<String> = (0..columns.len()).map(|column| matrix.score(Max, row, column).typeset()).collect();
        format!(" {} has {}.", matrix.name(Max, row), scores.join(", "))
    };
    let rows: String = (0..matrix.count(Max)).map(row).collect();
    format!("A table of what MIN pays MAX. MIN's columns are {}. MAX picks a row.{rows}", columns.join(", "))
}

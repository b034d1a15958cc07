//! A small graph of the root's value over one unknown, with each move's value behind it.

use crate::explain::Pieces;
use crate::fraction::{Fraction, approximate, brief, of_score, whole};
use crate::scene::{Anchor, Area, Form, Ink, Paint, Point, Scene, Stage, ems, fitted};
use crate::score::Score;
use crate::tree::Tree;

/// A curve is drawn through this many points, beside the thresholds.
const POINTS: i64 = 40;
const MOST_MOVES_DRAWN: usize = 5;

pub(crate) fn pieces_chart(pieces: &Pieces, tree: &Tree, tried: Score, stage: &Stage) -> Scene {
    let thresholds: Vec<_> = pieces.runs().into_iter().skip(1).filter_map(|([low, _], _)| low).collect();
    let tried = of_score(tried);
    let [left, right] = pieces.range.map(|range| range.map(of_score)).unwrap_or_else(|| {
        let marks = || thresholds.iter().map(|threshold| threshold.nearly()).chain([&tried]);
        let (least, most) = (marks().min().unwrap_or(&tried), marks().max().unwrap_or(&tried));
        let margin = ((most - least) / whole(4)).max(whole(2));
        [least - &margin, most + margin]
    });
    let mut xs: Vec<Fraction> =
        (0..=POINTS).map(|point| &left + (&right - &left) * whole(point) / whole(POINTS)).collect();
    let corners = pieces.pieces.iter().filter_map(|piece| piece.stretch[0].as_ref()).map(|end| end.nearly());
    for corner in corners.filter(|&corner| left < *corner && *corner < right) {
        xs.insert(xs.partition_point(|x| x < corner), corner.clone());
    }
    let moves = &pieces.pieces[0].moves;
    let values: Vec<Fraction> = xs.iter().map(|x| pieces.piece_at(x).value.at(x)).collect();
    let curve = |place: usize| xs.iter().map(|x| pieces.piece_at(x).moves[place].1.at(x)).collect();
    let curves: Vec<Vec<Fraction>> = (0..moves.len()).filter(|_| moves.len() <= MOST_MOVES_DRAWN).map(curve).collect();

    let all = || curves.iter().flatten().chain(&values);
    let (low, high) = (all().min().unwrap_or(&tried), all().max().unwrap_or(&tried));
    let area = Area { left: 40.0, top: 10.0, right: stage.width - 44.0, bottom: stage.height - 28.0 };
    let share = |number: &Fraction, from: &Fraction, to: &Fraction| {
        if from == to { 0.5 } else { approximate(&((number - from) / (to - from))) as f32 }
    };
    let point = |x: &Fraction, value: &Fraction| area.at(share(x, &left, &right), 1.0 - share(value, low, high));
    let line = |values: &[Fraction]| Form::Bent(xs.iter().zip(values).map(|(x, value)| point(x, value)).collect());
    let label = |at: Point, anchor, text: String, paint| Form::text(at, 12.0, anchor, text).painted(paint);

    let foot = area.bottom + 8.0;
    let mut shapes = vec![Form::Line(Point::new(area.left, foot), Point::new(area.right, foot)).painted(Paint::line(
        "axis",
        Ink::Faint,
        1.0,
    ))];
    shapes.push(label(Point::new(area.right + 22.0, foot + 10.0), Anchor::Start, pieces.letter.into(), Paint::NAME));
    for value in if low == high { vec![low] } else { vec![low, high] } {
        shapes.push(label(
            Point::new(18.0, point(&left, value).y),
            Anchor::Middle,
            fitted(&brief(value), 3.2),
            Paint::CAPTION,
        ));
    }
    let mut taken: Vec<Area> = Vec::new();
    let mut is_free = |place: Area| {
        let is_free = !taken.iter().any(|other| other.overlaps(place));
        taken.extend(is_free.then_some(place));
        is_free
    };
    let ends = [&left, &right].into_iter().filter(|_| pieces.range.is_some()).map(|end| (end, brief(end)));
    for (x, text) in thresholds.iter().map(|threshold| (threshold.nearly(), threshold.typeset())).chain(ends) {
        let top = point(x, &pieces.piece_at(x).value.at(x));
        let at = Point::new(top.x, foot + 10.0);
        shapes.push(Form::Line(top, Point::new(top.x, foot)).painted(Paint::PRUNED_EDGE));
        shapes.extend(
            is_free(Area::around(at, ems(&text) * 12.0 + 6.0, 12.0))
                .then(|| label(at, Anchor::Middle, text, Paint::VALUE)),
        );
    }
    shapes.push(line(&values).painted(Paint::line("value", Ink::Best, 4.0)));
    for (curve, &(child, _)) in curves.iter().zip(moves) {
        let at = point(&right, &curve[curve.len() - 1]) + Point::new(6.0, 0.0);
        shapes.push(line(curve).painted(Paint::line("move", Ink::Edge, 1.0)));
        shapes.extend(
            is_free(Area::around(at, 8.0, 12.0))
                .then(|| label(at, Anchor::Start, fitted(&tree.title(child), 3.0), Paint::NAME)),
        );
    }
    shapes.push(
        Form::Circle(point(&tried, &pieces.piece_at(&tried).value.at(&tried)), 5.0)
            .painted(Paint::NODE.filled(Ink::Paper)),
    );
    Scene { width: stage.width, height: stage.height, notes: shapes, ..Scene::default() }
}

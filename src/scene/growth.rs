//! The chart of leaves read against depth, from real searches.

use super::{Anchor, Area, Form, Ink, Paint, Point, Scene, Stage};
use crate::search::{Order, Rules, search};
use crate::tree::{ScoreRange, Shape};
use crate::wording::grouped;

const SEEDS: u32 = 3;
const MOST_LEAVES: u32 = 7_000;

/// The counts at one depth. Those of searches are means over the seeds, rounded.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Growth {
    pub depth: u32,
    pub all: u32,
    pub worst: u32,
    pub random: u32,
    pub best: u32,
    /// Knuth and Moore's b^⌈d/2⌉ + b^⌊d/2⌋ − 1.
    pub minimum: u32,
}

pub(crate) fn growth(branching: u32) -> Vec<Growth> {
    let shapes = (1..).map(|depth| Shape { branching, depth }).take_while(|shape| shape.leaf_count() <= MOST_LEAVES);
    let measure = |shape: Shape| {
        // Ties would add cuts of their own, so the range is wide.
        let trees = (1..=SEEDS).filter_map(|seed| shape.random(seed.into(), ScoreRange::new(0, 9_999_999)).ok());
        let trees: Vec<_> = trees.collect();
        let mean = |order| {
            let traces = trees.iter().filter_map(|tree| search(tree, &Rules { order, ..Rules::default() }).ok());
            (traces.map(|trace| trace.leaves_read()).sum::<u32>() + SEEDS / 2) / SEEDS
        };
        let depth = shape.depth;
        let minimum = branching.pow(depth.div_ceil(2)) + branching.pow(depth / 2) - 1;
        Growth {
            depth,
            all: shape.leaf_count(),
            worst: mean(Order::Worst),
            random: mean(Order::Given),
            best: mean(Order::Best),
            minimum,
        }
    };
    shapes.map(measure).collect()
}

/// On a log scale, where halving the exponent halves the slope.
pub(crate) fn growth_chart(rows: &[Growth], stage: &Stage) -> Scene {
    let plot = Area { left: 52.0, top: 26.0, right: stage.width - 66.0, bottom: stage.height - 40.0 };
    let place = |depth: u32, leaves: u32| {
        plot.at((depth - 1) as f32 / (rows.len().max(2) - 1) as f32, 1.0 - (leaves as f32).log10() / 4.0)
    };
    let text = |at: Point, dx, dy, anchor, words: String, paint| {
        Form::text(at + Point::new(dx, dy), 12.5, anchor, words).painted(paint)
    };
    let mut shapes = vec![
        text(Point::default(), 2.0, 8.0, Anchor::Start, "Leaves read".into(), Paint::NAME),
        text(plot.at(0.5, 1.0), 0.0, 31.0, Anchor::Middle, "Depth".into(), Paint::NAME),
    ];
    for leaves in (0..=4).map(|power| 10_u32.pow(power)) {
        let left = place(1, leaves);
        shapes.push(Form::Line(left, Point::new(plot.right, left.y)).painted(Paint::line("grid", Ink::Rule, 1.0)));
        shapes.push(text(left, -28.0, 0.0, Anchor::Middle, grouped(leaves), Paint::CAPTION));
    }
    shapes.extend(
        rows.iter()
            .map(|row| text(place(row.depth, 1), 0.0, 14.0, Anchor::Middle, row.depth.to_string(), Paint::CAPTION)),
    );
    type Series = (&'static str, fn(&Growth) -> u32, Ink, f32);
    let series: [Series; 5] = [
        ("all", |row| row.all, Ink::Faint, -9.0),
        ("minimum", |row| row.minimum, Ink::Faint, 9.0),
        ("worst", |row| row.worst, Ink::Beta, 6.0),
        ("random", |row| row.random, Ink::Alpha, 4.0),
        ("best", |row| row.best, Ink::Best, -6.0),
    ];
    for (title, count, ink, nudge) in series {
        let points: Vec<Point> = rows.iter().map(|row| place(row.depth, count(row))).collect();
        let is_formula = ink == Ink::Faint;
        let stroke =
            if is_formula { Paint::line("formula", Ink::Rule, 10.0) } else { Paint::line("measured", ink, 2.0) };
        shapes.extend(points.windows(2).map(|pair| Form::Line(pair[0], pair[1]).painted(stroke)));
        shapes.extend(
            points.iter().filter(|_| !is_formula).map(|&at| Form::Circle(at, 3.2).painted(Paint::solid("point", ink))),
        );
        let label = if is_formula { Paint::CAPTION } else { Paint::solid("series", ink).bold() };
        shapes.extend(points.last().map(|&end| text(end, 10.0, nudge, Anchor::Start, title.into(), label)));
    }
    Scene { width: stage.width, height: stage.height, backdrop: shapes, ..Scene::default() }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_measured_counts_lie_between_the_two_formulas() {
        let rows = super::growth(3);
        assert_eq!(rows.iter().map(|row| row.best).collect::<Vec<_>>(), [3, 5, 11, 17, 35, 53, 107, 161]);
        assert!(rows.iter().all(|row| row.minimum == row.best
            && row.best <= row.random
            && row.random <= row.worst
            && row.worst <= row.all));
    }
}

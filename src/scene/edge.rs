//! The line from a parent to a child.

use super::{Form, Point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Edge {
    pub from: Point,
    pub to: Point,
    pub(super) bend: Bend,
}

/// Siblings' bent edges share a rail, from which each turns off to its own node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Bend {
    None,
    /// The rail runs across, at this height.
    Across(f32),
    /// The rail runs down, at this distance from the left.
    Down(f32),
}

impl Edge {
    pub(super) fn corners(self) -> Vec<Point> {
        let Self { from, to, bend } = self;
        match bend {
            Bend::Across(y) if (from.x - to.x).abs() > 1.0 => {
                vec![from, Point::new(from.x, y), Point::new(to.x, y), to]
            }
            Bend::Down(x) if (from.y - to.y).abs() > 1.0 => vec![from, Point::new(x, from.y), Point::new(x, to.y), to],
            _ => vec![from, to],
        }
    }

    pub(super) fn form(self) -> Form {
        if self.bend == Bend::None { Form::Line(self.from, self.to) } else { Form::Bent(self.corners()) }
    }

    /// The part that no sibling's edge comes near, for a click to mean this one.
    pub fn own_part(self) -> Form {
        let start = match self.bend {
            Bend::None => self.from.toward(self.to, 0.3),
            Bend::Across(y) => Point::new(self.to.x, y),
            Bend::Down(x) => Point::new(x, self.to.y),
        };
        Form::Line(start, self.to)
    }

    /// Where a label of this height may go, best first.
    pub(super) fn label_spots(self, height: f32) -> Vec<Point> {
        let Self { from, to, bend } = self;
        match bend {
            Bend::None => {
                let lowest = 1.0 - (height / 2.0 + 1.0) / (to.y - from.y).max(height);
                [lowest.min(0.6), lowest, 0.4, 0.25].map(|share| from.toward(to, share)).into()
            }
            Bend::Across(_) => vec![to - Point::new(0.0, height / 2.0 + 1.0)],
            Bend::Down(x) => [0.0, -12.0, -24.0].map(|shift| Point::new(x + shift, to.y - height / 2.0 - 1.0)).into(),
        }
    }

    /// The middle of the mark on a pruned edge, and the edge's direction there. A label leaves it the top.
    pub(super) fn cut_spot(self, is_labelled: bool) -> (Point, Point) {
        let Self { from, to, bend } = self;
        match bend {
            Bend::Across(y) if (from.x - to.x).abs() > 1.0 => {
                (Point::new(to.x + (from.x - to.x).clamp(-22.0, 22.0), y), Point::new(1.0, 0.0))
            }
            Bend::Down(x) => (Point::new((x + to.x) / 2.0 + 1.0, to.y), Point::new(1.0, 0.0)),
            _ => (
                from.toward(to, if is_labelled { 0.27 } else { 0.55 }),
                (to - from) * (1.0 / (to - from).length().max(1.0)),
            ),
        }
    }
}

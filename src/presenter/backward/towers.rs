//! One heap, drawn as a row of towers, so that the pattern of lost positions shows.

use super::Moment;
use crate::game::{Outcome, PositionId, SolvedMove};
use crate::scene::{Anchor, Area, Form, Ink, Paint, Point, Shape, Stage, ems};

const NARROWEST_COLUMN: f32 = 38.0;
const WIDEST_COLUMN: f32 = 60.0;
const ROW: f32 = 44.0;
const GAP: f32 = 6.0;
/// A tower's foot holds its size.
const FOOT: f32 = 30.0;
const GUTTER: f32 = 80.0;
/// With more moves than this, only the best has an arrow.
const MOST_ARROWS: usize = 4;

struct Towers<'a> {
    moment: Moment<'a>,
    shown: &'a [(u16, PositionId)],
    left: f32,
    column: f32,
    ground: f32,
    /// This is the height of one object.
    unit: f32,
}

pub(super) fn draw(moment: Moment, stage: &Stage) -> Vec<Shape> {
    let (heaps, game) = (&moment.story.heaps, &moment.story.game);
    let gutter = if stage.width > 560.0 { GUTTER } else { 2.0 };
    let room = stage.width - gutter - 4.0;
    let count = heaps.len().min((room / NARROWEST_COLUMN).max(1.0) as usize);
    let current = moment.current();
    let place = current.as_ref().and_then(|current| heaps.iter().position(|heap| heap.1 == current.id)).unwrap_or(0);
    let first = (place + 2).saturating_sub(count).min(heaps.len() - count);
    let shown = &heaps[first..first + count];

    let titles = [("Player", "to move"), ("Grundy", "number")];
    let rows = &titles[..1 + usize::from(game.has_grundy_numbers())];
    let floor = stage.height - rows.len() as f32 * (ROW + GAP);
    let band = |top: f32, bottom: f32| Area { left: 0.0, top, right: stage.width, bottom };
    let mut shapes = Vec::new();
    let mut add_band = |area: Area, (title, detail): (&str, &str)| {
        shapes.push(Form::Box(area, 10.0).painted(Paint::solid("band", Ink::LeafBand)));
        if gutter == GUTTER {
            let at = |rise| Point::new(10.0, area.bottom - rise);
            shapes.push(Form::text(at(30.0), 13.0, Anchor::Start, title.into()).painted(Paint::NAME));
            shapes.push(Form::text(at(14.0), 12.0, Anchor::Start, detail.into()).painted(Paint::CAPTION));
        }
    };
    add_band(band(0.0, floor), ("Position", "objects left"));
    for (row, &title) in rows.iter().enumerate() {
        let top = floor + GAP + row as f32 * (ROW + GAP);
        add_band(band(top, top + ROW), title);
    }

    let column = (room / count as f32).min(WIDEST_COLUMN);
    let unit = ((floor - FOOT - 16.0) * 0.72 / f32::from(shown[count - 1].0.max(1))).min(16.0);
    let towers = Towers {
        moment,
        shown,
        left: gutter + (room - column * count as f32) / 2.0,
        column,
        ground: floor - 8.0,
        unit,
    };
    let moves = current.as_ref().map(|current| current.moves()).unwrap_or_default();
    if let Some(body) = current.as_ref().and_then(|current| towers.body(current.id)) {
        let lit = Area { bottom: stage.height - 2.0, ..body.grown(3.5) };
        shapes.push(Form::Box(lit, 10.0).painted(Paint::HALO));
    }
    for &(size, id) in shown {
        towers.add_tower(size, id, moves.iter().any(|one| one.next.id == id), &mut shapes);
    }
    shapes.extend(current.iter().flat_map(|current| towers.arrows(current.id, current.outcome(), &moves)));
    shapes
}

impl Towers<'_> {
    fn body(&self, id: PositionId) -> Option<Area> {
        let place = self.shown.iter().position(|heap| heap.1 == id)?;
        let (left, size) = (self.left + place as f32 * self.column, f32::from(self.shown[place].0));
        let height = FOOT + if size > 0.0 { size * self.unit + 6.0 } else { 0.0 };
        Some(Area { left: left + 3.0, top: self.ground - height, right: left + self.column - 3.0, bottom: self.ground })
    }

    fn add_tower(&self, size: u16, id: PositionId, is_reached: bool, shapes: &mut Vec<Shape>) {
        let (Some(body), game) = (self.body(id), &self.moment.story.game) else { return };
        let outcome = self.moment.has_solved(id).then(|| game.outcome(id));
        let (frame, foot_ink, text) = match outcome {
            None => (Paint::PRUNED_NODE, None, Paint::UNREAD_VALUE),
            Some(Outcome::Loss) => {
                (Paint::line("loss", Ink::Cut, 2.2), Some(Ink::CutTint), Paint::VALUE.filled(Ink::Cut))
            }
            Some(_) => (Paint::line("win", Ink::LeafLine, 1.2), Some(Ink::Leaf), Paint::VALUE),
        };
        let foot = Area { top: body.bottom - FOOT, ..body };
        shapes.push(Form::Box(body, 7.0).painted(frame.filled(Ink::Paper)));
        shapes.extend(foot_ink.map(|ink| Form::Box(foot.grown(-1.5), 5.5).painted(Paint::solid("foot", ink))));
        let centred =
            |y: f32, size: f32, text: String| Form::text(Point::new(body.centre().x, y), size, Anchor::Middle, text);
        let label = size.to_string();
        shapes.push(centred(foot.centre().y, (body.width() / ems(&label) - 0.5).min(17.0), label).painted(text));
        if self.unit >= 4.0 {
            let dot = |object| {
                Form::Circle(
                    Point::new(body.centre().x, foot.top - (f32::from(object) + 0.6) * self.unit),
                    self.unit * 0.32,
                )
            };
            let ink = if outcome.is_none() {
                Ink::Rule
            } else if is_reached {
                Ink::Text
            } else {
                Ink::Faint
            };
            shapes.extend(
                (size > 0).then(|| Form::Many((0..size).map(dot).collect()).painted(Paint::solid("object", ink))),
            );
        }

        let row = |number: f32| self.ground + 8.0 + GAP + ROW / 2.0 + number * (ROW + GAP);
        let word = outcome.map_or("?", |outcome| if outcome == Outcome::Loss { "loses" } else { "wins" });
        shapes.push(centred(row(0.0), 13.0, word.into()).painted(if outcome == Some(Outcome::Loss) {
            text
        } else {
            Paint::CAPTION
        }));
        if game.has_grundy_numbers() {
            let number = game.grundy(id).filter(|_| outcome.is_some()).map_or("?".into(), |number| number.to_string());
            let ring =
                Form::Circle(Point::new(body.centre().x, row(1.0)), 15.0).painted(Paint::NODE.filled(Ink::Paper));
            shapes.extend(is_reached.then_some(ring));
            let text_size = (28.0 / ems(&number)).min(16.0);
            shapes.push(centred(row(1.0), text_size, number).painted(if is_reached {
                Paint::VALUE
            } else {
                Paint::CAPTION
            }));
        }
    }

    /// The longer a move, the higher its arrow goes.
    fn arrows(&self, id: PositionId, outcome: Outcome, moves: &[SolvedMove]) -> Vec<Shape> {
        let Some(from) = self.body(id).map(|body| body.at(0.5, 0.0)) else { return Vec::new() };
        let drawn: Vec<_> =
            moves.iter().filter(|one| one.is_best || moves.len() <= MOST_ARROWS).take(MOST_ARROWS).collect();
        let rise = ((from.y - 14.0) / drawn.len() as f32).min(26.0);
        let (mut lines, mut labels) = (Vec::new(), Vec::new());
        for (rank, one) in drawn.into_iter().enumerate() {
            let Some(to) = self.body(one.next.id).map(|body| body.at(0.5, 0.0) - Point::new(0.0, 2.0)) else {
                continue;
            };
            let apex = Point::new((from.x + to.x) / 2.0, from.y - rise * (rank + 1) as f32);
            let pull = Point::new(to.x + (apex.x - to.x) * 0.2, apex.y);
            let (ink, width) = if one.is_best && outcome == Outcome::Win { (Ink::Best, 3.0) } else { (Ink::Edge, 1.4) };
            let halves =
                vec![Form::bow(from, Point::new(from.x, apex.y), apex), Form::bow(apex, pull, to.toward(pull, 0.05))];
            lines.push(Form::Many(halves).painted(Paint::line("move", ink, width)));
            lines.push(Form::arrowhead(pull, to, 10.0).painted(Paint::solid("move head", ink)));
            let plate = Area::around(apex, ems(&one.name) * 12.0 + 12.0, 19.0);
            labels.push(Form::Box(plate, 9.0).painted(Paint::PLATE.stroked(if ink == Ink::Best {
                ink
            } else {
                Ink::Rule
            })));
            labels
                .push(Form::text(apex, 12.0, Anchor::Middle, one.name.clone()).painted(Paint::solid("move name", ink)));
        }
        lines.extend(labels);
        lines
    }
}

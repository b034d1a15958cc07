//! Plain geometry, with y growing downward.

use std::ops::{Add, Mul, Sub};

use super::Paint;

/// The radius of a bent line's corners.
const BEND: f32 = 8.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn toward(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Area {
    pub fn around(centre: Point, width: f32, height: f32) -> Self {
        let (x, y) = (width / 2.0, height / 2.0);
        Self { left: centre.x - x, top: centre.y - y, right: centre.x + x, bottom: centre.y + y }
    }

    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    /// The point this share of the way across and down.
    pub fn at(self, across: f32, down: f32) -> Point {
        Point::new(self.left + self.width() * across, self.top + self.height() * down)
    }

    pub fn grown(self, by: f32) -> Self {
        Self::around(self.centre(), self.width() + 2.0 * by, self.height() + 2.0 * by)
    }

    pub fn is_crossed_by(self, (from, to): (Point, Point)) -> bool {
        let bounds =
            Self { left: from.x.min(to.x), top: from.y.min(to.y), right: from.x.max(to.x), bottom: from.y.max(to.y) };
        let side = |corner: Point| (to.x - from.x) * (corner.y - from.y) > (to.y - from.y) * (corner.x - from.x);
        let sides = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)].map(|(across, down)| side(self.at(across, down)));
        self.overlaps(bounds) && sides.contains(&true) && sides.contains(&false)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right && other.left < self.right && self.top < other.bottom && other.top < self.bottom
    }
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Anchor {
    Start,
    Middle,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Form {
    Line(Point, Point),
    /// A line with rounded corners.
    Bent(Vec<Point>),
    Polygon(Vec<Point>),
    /// With the radius of its corners.
    Box(Area, f32),
    Circle(Point, f32),
    /// Several outlines with one paint.
    Many(Vec<Self>),
    /// `at` is on the baseline, which every renderer agrees on.
    Text {
        at: Point,
        size: f32,
        anchor: Anchor,
        text: String,
    },
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Shape {
    pub form: Form,
    pub paint: Paint,
}

impl Form {
    /// Text whose digits are centred on the height of `at`.
    pub fn text(at: Point, size: f32, anchor: Anchor, text: String) -> Self {
        // A browser prepares the font anew for each size, so there are only whole ones.
        let size = (size + 0.3).floor();
        Self::Text { at: Point::new(at.x, at.y + size * 0.35), size, anchor, text }
    }

    /// A line from one point to another that bends toward `pull`.
    pub fn bow(from: Point, pull: Point, to: Point) -> Self {
        const PIECES: u8 = 14;
        let at = |share| from.toward(pull, share).toward(pull.toward(to, share), share);
        Self::Bent((0..=PIECES).map(|piece| at(f32::from(piece) / f32::from(PIECES))).collect())
    }

    /// The head of an arrow that comes from the direction of `from`.
    pub fn arrowhead(from: Point, tip: Point, length: f32) -> Self {
        let along = (tip - from) * (length / (tip - from).length().max(0.1));
        let across = Point::new(-along.y, along.x) * 0.45;
        Self::Polygon(vec![tip, tip - along + across, tip - along - across])
    }

    pub fn words(&self) -> Option<&str> {
        if let Self::Text { text, .. } = self { Some(text) } else { None }
    }

    pub fn is_line(&self) -> bool {
        matches!(self, Self::Line(..) | Self::Bent(_))
    }

    pub fn moved(&self, by: Point) -> Self {
        let all = |points: &[Point]| points.iter().map(|&point| point + by).collect();
        match self {
            Self::Line(from, to) => Self::Line(*from + by, *to + by),
            Self::Bent(points) => Self::Bent(all(points)),
            Self::Polygon(points) => Self::Polygon(all(points)),
            Self::Box(area, radius) => {
                Self::Box(Area::around(area.centre() + by, area.width(), area.height()), *radius)
            }
            Self::Circle(centre, radius) => Self::Circle(*centre + by, *radius),
            Self::Many(forms) => Self::Many(forms.iter().map(|form| form.moved(by)).collect()),
            Self::Text { at, size, anchor, text } => {
                Self::Text { at: *at + by, size: *size, anchor: *anchor, text: text.clone() }
            }
        }
    }

    pub fn painted(self, paint: Paint) -> Shape {
        Shape { form: self, paint }
    }

    /// Gives the `d` of an SVG path, which is empty for text.
    pub fn outline(&self) -> String {
        let mut path = PathData(String::with_capacity(64));
        self.trace(&mut path);
        path.0
    }

    fn trace(&self, path: &mut PathData) {
        match *self {
            Self::Line(from, to) => {
                path.add("M", from);
                path.add("L", to);
            }
            Self::Bent(ref points) => {
                let near = |corner: Point, other: Point| {
                    corner.toward(other, (BEND / (other - corner).length().max(0.1)).min(0.5))
                };
                path.add("M", points[0]);
                for three in points.windows(3) {
                    path.add("L", near(three[1], three[0]));
                    path.add("Q", three[1]);
                    path.add(" ", near(three[1], three[2]));
                }
                path.add("L", points[points.len() - 1]);
            }
            Self::Polygon(ref corners) => {
                for (place, &corner) in corners.iter().enumerate() {
                    path.add(if place == 0 { "M" } else { "L" }, corner);
                }
                path.0.push('Z');
            }
            Self::Circle(centre, radius) => {
                // The radius is rounded once, since half circles whose ends are not two radii apart make an oval.
                let radius = (radius * 10.0).round() / 10.0;
                path.add("M", centre - Point::new(radius, 0.0));
                path.arc("a", radius, Point::new(2.0 * radius, 0.0));
                path.arc("a", radius, Point::new(-2.0 * radius, 0.0));
                path.0.push('Z');
            }
            Self::Box(area, radius) => {
                // Each corner comes with the direction in which the outline reaches it.
                let corners = [
                    ("M", 1.0, 0.0, 1.0, 0.0),
                    ("L", 1.0, 1.0, 0.0, 1.0),
                    ("L", 0.0, 1.0, -1.0, 0.0),
                    ("L", 0.0, 0.0, 0.0, -1.0),
                ];
                for (command, across, down, dx, dy) in corners {
                    let corner = area.at(across, down);
                    path.add(command, corner - Point::new(dx, dy) * radius);
                    path.arc("A", radius, corner + Point::new(-dy, dx) * radius);
                }
                path.0.push('Z');
            }
            Self::Many(ref forms) => forms.iter().for_each(|form| form.trace(path)),
            Self::Text { .. } => {}
        }
    }
}

struct PathData(String);

impl PathData {
    fn add(&mut self, command: &str, to: Point) {
        self.0.push_str(command);
        push_decimal(&mut self.0, to.x);
        self.0.push(' ');
        push_decimal(&mut self.0, to.y);
    }

    fn arc(&mut self, command: &str, radius: f32, to: Point) {
        self.add(command, Point::new(radius, radius));
        self.add(" 0 0 1 ", to);
    }
}

/// Writes a number to a tenth. Formatting a float directly would add its large tables to the page's download.
pub(crate) fn decimal(number: f32) -> String {
    let mut text = String::new();
    push_decimal(&mut text, number);
    text
}

/// Each step writes thousands of numbers, and `format!` takes several times as long as this.
fn push_decimal(text: &mut String, number: f32) {
    let tenths = (number.abs() * 10.0 + 0.5) as u32;
    if number < 0.0 && tenths > 0 {
        text.push('-');
    }
    push_digits(text, tenths / 10);
    if !tenths.is_multiple_of(10) {
        text.push('.');
        push_digits(text, tenths % 10);
    }
}

fn push_digits(text: &mut String, number: u32) {
    if number >= 10 {
        push_digits(text, number / 10);
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}

/// A slight overestimate for the page's font, in ems. There is no browser here to measure with.
pub(crate) fn ems(text: &str) -> f32 {
    let width = |c| match c {
        '.' | ',' | ' ' | '\'' | 'i' | 'l' | 'j' | ':' => 0.3,
        '/' | 'I' | 'f' | 't' | 'r' | '(' | ')' | '⁺' | '⁻' => 0.44,
        'M' | 'W' | 'm' | 'w' | '@' | '%' | '…' => 0.92,
        'A'..='Z' | '∞' | '&' => 0.72,
        '\u{2e80}'.. => 1.1,
        _ => 0.61,
    };
    text.chars().map(width).sum()
}

/// The text, shortened with an ellipsis until it is at most `room` ems wide.
pub(crate) fn fitted(text: &str, room: f32) -> String {
    let mut kept: String = text.chars().take(200).collect();
    if kept.len() == text.len() && ems(text) <= room {
        return kept;
    }
    while ems(&kept) + ems("…") > room && kept.pop().is_some() {}
    kept + "…"
}

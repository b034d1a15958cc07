//! A game's node: its board, with its move and its value beside or below it.

use super::board::{self};
use super::glyph::{
    Glyph, Pose, small_text, {self},
};
use super::paint::Emphasis;
use super::shape::{ems, fitted};
use super::{Anchor, Area, Form, Ink, Look, Paint, Point, Scene, Shape, Stage, Subject};
use crate::replay::NodeState;
use crate::tree::{Kind, NodeId, ROOT};

pub(super) const SMALLEST_SCALE: f32 = 0.75;
/// In ems.
const LONGEST_MOVE: f32 = 6.0;

/// The height of a row at scale 1, along a path.
pub(super) fn path_row(subject: &dyn Subject) -> f32 {
    if board::has_squares(subject.tree()) { 114.0 } else { 82.0 }
}

/// The same in a whole tree.
pub(super) fn level_row(subject: &dyn Subject) -> f32 {
    if board::has_squares(subject.tree()) { 160.0 } else { 104.0 }
}

fn board_size(subject: &dyn Subject, pose: Pose, scale: f32) -> Point {
    let [on_path, beside, below] =
        if board::has_squares(subject.tree()) { [102.0, 92.0, 80.0] } else { [60.0, 48.0, 44.0] };
    let height = scale
        * match pose {
            Pose::OnPath => on_path,
            Pose::Beside => beside,
            Pose::Below => below,
        };
    Point::new(height * subject.tree().board(ROOT).as_ref().map_or(1.0, board::aspect), height)
}

/// The widths of the move, with the mark of its kind, and of the widest value.
fn text_widths(subject: &dyn Subject, node: NodeId, scale: f32) -> (f32, f32) {
    let (size, name) = (small_text(scale), fitted(&subject.tree().title(node), LONGEST_MOVE));
    let value = subject.widest_label(node).map_or(0.0, |label| ems(&label) * size + 8.0);
    ((ems(&name) + 1.05) * size, value)
}

/// In pixels, with the gap to its neighbour.
pub(super) fn width(subject: &dyn Subject, node: NodeId, pose: Pose, scale: f32) -> f32 {
    let (board, (name, value)) = (board_size(subject, pose, scale).x, text_widths(subject, node, scale));
    if pose == Pose::Below {
        board.max(name - small_text(scale) + value) + 8.0
    } else {
        board + name.max(value) + 14.0 * scale
    }
}

/// The board is centred, and has its window on one side and its words on the other.
pub(super) fn half_width_on_path(subject: &dyn Subject, node: NodeId, scale: f32, window: f32) -> f32 {
    let (name, value) = text_widths(subject, node, scale);
    board_size(subject, Pose::OnPath, scale).x / 2.0 + window.max(name.max(value) + 16.0 * scale)
}

pub(super) fn node(subject: &dyn Subject, node: NodeId, look: &Look, centre: Point, scale: f32, pose: Pose) -> Glyph {
    let (tree, size, board) = (subject.tree(), small_text(scale), board_size(subject, pose, scale));
    let (kind, (name_width, value_room)) = (tree.kind(node), text_widths(subject, node, scale));
    let shift = match pose {
        Pose::OnPath => Point::default(),
        Pose::Beside => Point::new(-(name_width.max(value_room) + 6.0 * scale) / 2.0, 0.0),
        Pose::Below => Point::new(0.0, -size * 0.55),
    };
    let body = Area::around(centre + shift, board.x, board.y);
    let is_open = matches!(look.state, NodeState::Open | NodeState::Active);
    let mut glyph = Glyph::new(body, framed_board(subject, node, look, body));

    let pill = Point::new(look.label.as_deref().map_or(0.0, |label| ems(label) * size + 8.0), size + 6.0);
    let name = fitted(&tree.title(node), LONGEST_MOVE);
    let (name_at, pill_at) = if pose == Pose::Below {
        let left = centre.x - (ems(&name) * size + if pill.x > 0.0 { pill.x + 2.0 } else { 0.0 }) / 2.0;
        let y = body.bottom + pill.y / 2.0 + 2.0;
        glyph.foot.y = y + pill.y / 2.0;
        glyph.cover.push(Area { top: body.bottom, bottom: glyph.foot.y, left, right: 2.0 * centre.x - left });
        (Point::new(left, y), Point::new(2.0 * centre.x - left - pill.x / 2.0, y))
    } else {
        let left = body.right + if pose == Pose::OnPath { 10.0 } else { 5.0 } * scale;
        let rise = if pill.x > 0.0 { size * 0.85 } else { 0.0 };
        glyph.captions.push(kind_mark(
            kind,
            look,
            Area::around(Point::new(left + size * 0.4, centre.y - rise), size * 0.8, size * 0.7),
        ));
        glyph.cover.push(Area {
            left,
            right: left + name_width.max(value_room),
            ..Area::around(centre, 0.0, size * 3.3)
        });
        (Point::new(left + size * 1.05, centre.y - rise), Point::new(left + pill.x / 2.0, centre.y + rise))
    };
    let name_paint = if is_open || look.on_best_line { Paint::VALUE } else { Paint::CAPTION };
    glyph.captions.push(Form::text(name_at, size, Anchor::Start, name).painted(name_paint));
    if let Some(label) = &look.label {
        let fill = if is_open || look.on_best_line || kind == Kind::Leaf {
            Ink::fill(kind, tree.depth(node))
        } else {
            Ink::Paper
        };
        let is_unread = matches!(look.state, NodeState::Waiting | NodeState::Pruned);
        let plate = if fill == Ink::Paper || is_unread {
            Paint::PLATE
        } else {
            Paint::line("value", Ink::outline(kind), 1.0).filled(fill)
        };
        let paint = if is_unread { Paint::UNREAD_VALUE } else { Paint::VALUE.filled(fill.text_on()) };
        glyph.shapes.push(Form::Box(Area::around(pill_at, pill.x, pill.y), 6.0).painted(plate));
        glyph.shapes.push(Form::text(pill_at, size, Anchor::Middle, label.clone()).painted(paint));
    }
    glyph
}

fn framed_board(subject: &dyn Subject, node: NodeId, look: &Look, body: Area) -> Vec<Shape> {
    let (tree, kind) = (subject.tree(), subject.tree().kind(node));
    let mut frame = glyph::paint(look, kind, Ink::Paper);
    if !look.on_best_line && !matches!(look.state, NodeState::Waiting | NodeState::Pruned) {
        frame = frame.stroked(kind.player().map_or(Ink::LeafLine, Ink::of));
    }
    let emphasis = match look.state {
        NodeState::Open | NodeState::Active => Emphasis::Strong,
        NodeState::Done => Emphasis::Plain,
        NodeState::Waiting => Emphasis::Waiting,
        NodeState::Pruned => Emphasis::Pruned,
    };
    let before = tree.parent(node).and_then(|parent| subject.board(parent));
    let (area, radius) =
        if board::has_squares(tree) { (body.grown(-2.5), 4.0) } else { (inside(body), body.height() * 0.12) };
    let pieces = subject.board(node).map(|board| board::pieces(&board, before.as_ref(), area, emphasis));
    std::iter::once(Form::Box(body, radius).painted(frame)).chain(pieces.into_iter().flatten()).collect()
}

fn inside(body: Area) -> Area {
    body.grown(-body.height() * 0.06)
}

/// Shape repeats hue. It is hollow until the node is reached.
fn kind_mark(kind: Kind, look: &Look, area: Area) -> Shape {
    let ink = kind.player().map_or(Ink::Faint, Ink::of);
    let is_hollow = kind != Kind::Leaf && matches!(look.state, NodeState::Waiting | NodeState::Pruned);
    let form = if kind.player().is_some() { glyph::triangle(kind, area) } else { Form::Box(area.grown(-0.8), 1.5) };
    form.painted(if is_hollow { Paint::line("hollow kind", ink, 1.0) } else { Paint::solid("kind", ink) })
}

/// One board as large as the stage allows. Where there is room, each move's cell shows what is known of that move.
pub(crate) fn position_picture(subject: &dyn Subject, node: NodeId, stage: &Stage) -> Scene {
    let tree = subject.tree();
    let board = tree.board(node);
    let aspect = board.as_ref().map_or(1.0, board::aspect);
    let height = stage.height.min(stage.width / aspect) - 3.0;
    let body = Area::around(Point::new(stage.width, stage.height) * 0.5, height * aspect, height);
    let mut shapes = framed_board(subject, node, &Look { state: NodeState::Done, ..Look::default() }, body);
    for child in tree.children(node).take(16) {
        let cell = tree
            .board(child)
            .zip(board.as_ref())
            .and_then(|(after, board)| board::played_cell(&after, board, inside(body)));
        let (Some(cell), look) = (cell.filter(|cell| cell.width() >= 26.0), subject.look(child)) else { continue };
        let (text, ink) = match (look.state, look.label) {
            (NodeState::Pruned, _) => ("//".into(), Ink::Cut),
            (NodeState::Waiting, _) | (_, None) => continue,
            (_, Some(label)) => (label, Ink::Text),
        };
        if ems(&text) * 12.0 <= cell.width() {
            shapes.push(
                Form::text(cell.centre(), (cell.width() / ems(&text)).min(14.0), Anchor::Middle, text)
                    .painted(Paint::VALUE.filled(ink)),
            );
        }
    }
    Scene { width: stage.width, height: stage.height, backdrop: shapes, ..Scene::default() }
}

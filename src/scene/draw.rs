//! Turns a layout into shapes, leaving out what is off the stage.

use super::glyph::{self, Glyph};
use super::layout::Layout;
use super::notes::Notes;
use super::unfold::Slot;
use super::{Anchor, Area, Form, Ink, Item, Look, Paint, Point, Ring, Scene, Shape, Stage, Subject, Travel};
use crate::replay::NodeState;
use crate::tree::{Kind, Tree};

const SMALL: f32 = 0.62;
/// A narrower stage is a phone's, where a pinch zooms.
const NARROW: f32 = 560.0;

struct Drawn<'a> {
    slot: &'a Slot,
    look: Look,
    glyph: Glyph,
    wedge: Option<Glyph>,
    edge: Option<(Point, Point)>,
    room: f32,
}

pub(super) fn draw(subject: &dyn Subject, stage: &Stage, layout: &Layout) -> Scene {
    let (tree, scale) = (subject.tree(), layout.scale);
    let view = Area { left: 0.0, top: 0.0, right: stage.width, bottom: stage.height };
    let mut drawn = Vec::new();
    let mut backdrop = bands(tree, stage, layout);
    let mut edges = Vec::new();
    let mut to_draw = vec![(0, None)];
    while let Some((index, from)) = to_draw.pop() {
        let one = Drawn::new(subject, layout, index, from);
        to_draw.extend(one.slot.children.clone().rev().map(|child| (child, Some(one.glyph.body.at(0.5, 1.0)))));
        if let Some((from, to)) = one.edge.filter(|(from, to)| from.y < view.bottom && to.y > view.top) {
            edges.push(Form::Line(from, to).painted(edge_paint(&one.look)));
        }
        if one.glyph.body.grown(layout.row_height).overlaps(view) {
            backdrop.extend(one.halo(subject, scale));
            drawn.push(one);
        }
    }
    // Edges of one kind stay together, with the heaviest on top.
    for paint in [Paint::WAITING_EDGE, Paint::PRUNED_EDGE, Paint::EDGE, Paint::OPEN_EDGE, Paint::BEST_EDGE] {
        backdrop.extend(edges.extract_if(.., |edge| edge.paint == paint));
    }

    let mut notes = Notes::new(view, scale);
    notes
        .taken
        .extend(drawn.iter().flat_map(|one| one.wedge.iter().chain([&one.glyph])).flat_map(|glyph| &glyph.cover));
    annotate(tree, &drawn, &mut notes);
    let travel = subject.travel().and_then(|(child, text)| {
        let sender = drawn.iter().find(|one| one.slot.nodes.start == child && !one.slot.is_run)?;
        let (from, to) = sender.edge?;
        let into_parent = Point::new(0.0, sender.glyph.body.height() / 2.0);
        Some(Travel { from: to, to: from - into_parent * 0.5, text })
    });
    let items = drawn.into_iter().map(|one| one.into_item(&mut backdrop)).collect();
    let Layout { is_partial, held, .. } = *layout;
    Scene {
        width: stage.width,
        height: stage.height,
        backdrop,
        items,
        notes: notes.into_shapes(),
        travel,
        is_partial,
        is_small: scale < SMALL && stage.width > NARROW,
        held,
    }
}

/// What never changes during a search is placed first, so that it never has to move.
fn annotate(tree: &Tree, drawn: &[Drawn], notes: &mut Notes) {
    let nodes = || drawn.iter().filter(|one| !one.slot.is_run).map(|one| (one.slot.nodes.start, one));
    for (node, one) in nodes() {
        notes.name(&tree.name(node), tree.kind(node), one.glyph.body, one.room);
    }
    for (node, one) in nodes() {
        if let Some((text, edge)) = glyph::edge_label(tree, node, one.look.edge_note).zip(one.edge) {
            notes.edge_label(&text, edge, one.room, tree.has_boards());
        }
    }
    for one in drawn.iter().filter(|one| one.look.is_cut) {
        if let Some(edge) = one.edge {
            notes.cut_mark(edge, tree.has_move_labels() && !one.slot.is_run);
        }
    }
    for (_, one) in nodes().rev() {
        if let Some(window) = one.look.window {
            notes.badge(window, one.glyph.body, one.look.state == NodeState::Active);
        }
    }
    for (node, one) in nodes() {
        if let Some(ring) = one.look.ring {
            notes.tag(ring, one.glyph.body, tree.is_leaf(node));
        }
    }
}

impl<'a> Drawn<'a> {
    fn new(subject: &dyn Subject, layout: &'a Layout, index: usize, from: Option<Point>) -> Self {
        let (tree, scale) = (subject.tree(), layout.scale);
        let (slot, (centre, room)) = (&layout.slots[index], layout.places[index]);
        let node = slot.nodes.start;
        let leaves = tree.leaves_between(node, slot.nodes.end);
        let (look, glyph, wedge);
        if slot.is_run {
            let progress;
            (look, progress) = run_look(subject, slot);
            glyph = glyph::wedge(
                centre - Point::new(0.0, 27.0 * scale),
                scale,
                leaves,
                progress,
                look.state == NodeState::Pruned,
            );
            wedge = None;
        } else {
            look = subject.look(node);
            glyph = glyph::node(subject, node, &look, centre, scale);
            let (apex, is_pruned) = (glyph.body.at(0.5, 1.0), look.state == NodeState::Pruned);
            wedge = slot.is_folded().then(|| glyph::wedge(apex, scale, leaves, subject.progress(node), is_pruned));
        }
        let edge = from.map(|from| (from, glyph.top));
        Self { slot, look, glyph, wedge, edge, room }
    }

    /// The glow on the active node, or on the wedge that hides it, and the ring of a node that is singled out.
    fn halo(&self, subject: &dyn Subject, scale: f32) -> Vec<Shape> {
        let (body, look) = (self.glyph.body, &self.look);
        let around = |gap: f32| match subject.tree().kind(self.slot.nodes.start) {
            Kind::Leaf => Form::Box(body.grown(gap), 8.0 * scale + gap),
            Kind::Max => Form::Circle(body.at(0.5, 0.6), body.width() * 0.53 + gap),
            Kind::Min => Form::Circle(body.at(0.5, 0.4), body.width() * 0.53 + gap),
            Kind::Chance => Form::Circle(body.centre(), body.width() / 2.0 + gap),
        };
        let glow = match look.state {
            NodeState::Active if !look.on_best_line && !self.slot.is_run => Some(around(7.0 * scale)),
            NodeState::Open if self.slot.is_folded() => {
                Some(Form::Box(self.wedge.as_ref().unwrap_or(&self.glyph).body.grown(5.0 * scale), 10.0 * scale))
            }
            _ => None,
        };
        let ring = match look.ring {
            Some(Ring::Selected) => Some(Paint::line("selection", Ink::Alpha, 2.2)),
            Some(Ring::Tagged(_)) => Some(Paint::line("ring", Ink::Text, 1.5).filled(Ink::Halo)),
            Some(Ring::Differs(_)) => Some(Paint::HALO),
            _ => None,
        };
        let ring = ring.map(|paint| around(4.5 * scale).painted(paint));
        glow.map(|form| form.painted(Paint::HALO)).into_iter().chain(ring).collect()
    }

    fn into_item(self, backdrop: &mut Vec<Shape>) -> Item {
        let Self { slot, look, glyph: Glyph { body, shapes, .. }, wedge, edge, .. } = self;
        let area = if slot.is_run { Some(body) } else { wedge.as_ref().map(|wedge| wedge.body) };
        backdrop.extend(wedge.into_iter().flat_map(|wedge| wedge.shapes));
        Item { node: slot.nodes.start, is_run: slot.is_run, state: look.state, body, shapes, wedge: area, edge }
    }
}

/// A run is pruned only if every sibling in it is. One too long to check claims nothing.
fn run_look(subject: &dyn Subject, slot: &Slot) -> (Look, (u32, u32)) {
    const MOST_CHECKED: usize = 64;
    let tree = subject.tree();
    let siblings = std::iter::successors(Some(slot.nodes.start), |&node| {
        Some(tree.end(node)).filter(|&next| next < slot.nodes.end)
    });
    let siblings: Vec<_> = siblings.take(MOST_CHECKED + 1).map(|node| subject.progress(node)).collect();
    let mut look = Look::default();
    if slot.nodes.contains(&subject.route().centre) {
        look.state = NodeState::Open;
    }
    if siblings.len() > MOST_CHECKED {
        return (look, (0, 0));
    }
    let (read, skipped) = siblings.iter().fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
    if skipped == tree.leaves_between(slot.nodes.start, slot.nodes.end) {
        look = Look { state: NodeState::Pruned, is_cut: subject.look(slot.nodes.start).is_cut, ..look };
    }
    (look, (read, skipped))
}

fn edge_paint(look: &Look) -> Paint {
    match look.state {
        _ if look.on_best_line => Paint::BEST_EDGE,
        NodeState::Waiting => Paint::WAITING_EDGE,
        NodeState::Open | NodeState::Active => Paint::OPEN_EDGE,
        NodeState::Done => Paint::EDGE,
        NodeState::Pruned => Paint::PRUNED_EDGE,
    }
}

/// A tinted band for each level, titled where the nodes on it are all of one kind.
fn bands(tree: &Tree, stage: &Stage, layout: &Layout) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for row in 0..layout.rows {
        let middle = layout.top + (row as f32 + 0.5) * layout.row_height;
        let height = (layout.row_height - 10.0 * layout.scale).min(layout.row_height * 0.5 + 42.0 * layout.scale);
        let area = Area::around(Point::new(stage.width / 2.0, middle), stage.width, height);
        if area.bottom < 0.0 || area.top > stage.height {
            continue;
        }
        shapes.push(Form::Box(area, 10.0).painted(Paint::solid("band", Ink::band(row))));
        let on_row = || layout.slots.iter().zip(&layout.places).filter(|(slot, _)| tree.depth(slot.nodes.start) == row);
        let mut kinds = on_row().map(|(slot, _)| tree.kind(slot.nodes.start)).filter(|&kind| kind != Kind::Leaf);
        let title = match kinds.next() {
            Some(first) => kinds.all(|kind| kind == first).then(|| first.title()),
            None => on_row().next().map(|_| "Leaves"),
        };
        let is_covered = |(slot, (at, _)): (&Slot, &(Point, f32))| {
            let half = slot.need * layout.scale / 2.0;
            at.x - half < layout.gutter - 2.0 && at.x + half > 0.0
        };
        if let Some(title) = title.filter(|_| layout.gutter > 0.0 && !on_row().any(is_covered)) {
            let size = layout.gutter * 0.215;
            shapes.push(Form::text(Point::new(9.0, middle), size, Anchor::Start, title.into()).painted(Paint::NAME));
        }
    }
    shapes
}

//! Turns a layout into shapes, leaving out what is off the stage.

use super::bands::bands;
use super::edge::Bend;
use super::glyph::{
    Glyph, Pose, {self},
};
use super::layout::{Layout, Place, Run, Slot};
use super::notes::Notes;
use super::room::NodeStyle;
use super::{
    Area, Arrangement, Edge, Form, Ink, Item, Look, NARROW, Paint, Point, Ring, Scene, Shape, Stage, Subject, Travel,
    cards, folds, position,
};
use crate::replay::NodeState;
use crate::scene::{payoffs, room};
use crate::tree::{Kind, Tree};

const SMALL: f32 = 0.62;

struct Drawn<'a> {
    slot: &'a Slot,
    look: Look,
    glyph: Glyph,
    /// What stands for the nodes folded away below it.
    fold: Option<Glyph>,
    edge: Option<Edge>,
    room: f32,
}

pub(super) fn draw(subject: &dyn Subject, stage: &Stage, layout: &Layout) -> Scene {
    let view = Area { left: 0.0, top: 0.0, right: stage.width, bottom: layout.height };
    let (mut drawn, mut backdrop, mut edges) = (Vec::new(), Vec::new(), Vec::new());
    let mut notes = Notes::new(view, layout.gutter > 0.0, layout.scale);
    let mut to_draw = vec![(0, None)];
    while let Some((index, from)) = to_draw.pop() {
        let (slot, centre) = (&layout.slots[index], layout.places[index].centre);
        let children = |from| slot.children.clone().rev().map(move |child| (child, Some(from)));
        // A board is slow to work out, so one that is far off the stage is not.
        if !(-1.5 * layout.row_height..layout.height + 1.5 * layout.row_height).contains(&centre.y) {
            to_draw.extend(children(centre));
            continue;
        }
        let one = Drawn::new(subject, layout, index, from);
        to_draw.extend(children(one.exit(subject, layout)));
        if let Some(edge) =
            one.edge.filter(|edge| edge.from.y.min(edge.to.y) < view.bottom && edge.from.y.max(edge.to.y) > view.top)
        {
            notes.edges.extend(edge.corners().windows(2).map(|pair| (pair[0], pair[1])));
            let is_selected = one.look.share.is_some() && matches!(one.look.state, NodeState::Open | NodeState::Active);
            edges.extend(is_selected.then(|| edge.form().painted(Paint::SELECTED_EDGE)));
            edges.push(edge.form().painted(edge_paint(&one.look)));
        }
        if one.glyph.body.overlaps(view)
            || one
                .fold
                .as_ref()
                .is_some_and(|fold| fold.body.overlaps(view) && layout.arrangement == Arrangement::Levels)
        {
            backdrop.extend(one.halo(subject, layout.scale));
            drawn.push(one);
        }
    }
    // Edges of one kind stay together, with the heaviest on top.
    for paint in Paint::EDGES {
        backdrop.extend(edges.extract_if(.., |edge| edge.paint.role == paint.role));
    }
    backdrop.extend(drawn.iter().filter_map(|hit| table_link(hit, &drawn, layout.row_height)).flatten());

    backdrop.extend(drawn.iter().flat_map(|one| loop_marks(subject.tree(), one, &drawn)));

    let (bands, titles) = bands(subject, stage, layout);
    notes.taken = titles;
    notes.taken.extend(drawn.iter().flat_map(|one| one.fold.iter().chain([&one.glyph])).flat_map(|glyph| &glyph.cover));
    annotate(subject, &drawn, layout, &mut notes);
    let travel = subject.travel().and_then(|(child, text)| {
        let sender = drawn.iter().find(|one| one.slot.node == child && one.slot.run.is_none())?;
        let Edge { from, to, .. } = sender.edge?;
        Some(Travel { from: to, to: from - Point::new(0.0, sender.glyph.body.height() / 4.0), text })
    });
    let mut notes = notes.into_shapes();
    let items = drawn.into_iter().map(|one| one.into_item(&mut backdrop, &mut notes)).collect();
    let Layout { arrangement, height, is_partial, held, scale, .. } = *layout;
    let is_small = scale < SMALL && stage.width > NARROW;
    let (width, is_growing) = (stage.width, subject.growing().is_some());
    Scene { width, height, arrangement, bands, backdrop, items, notes, travel, is_partial, is_small, is_growing, held }
}

/// A bow from a hit to the node that stored its position, with a dot at that end.
fn table_link(hit: &Drawn, drawn: &[Drawn], row_height: f32) -> Option<[Shape; 2]> {
    let stored = hit.look.stored_by?;
    let stored = drawn.iter().find(|one| one.slot.node == stored && one.slot.run.is_none())?;
    let side = if stored.glyph.body.centre().x < hit.glyph.body.centre().x { 0.0 } else { 1.0 };
    let (from, to) = (hit.glyph.body.at(side, 0.8), stored.glyph.body.at(1.0 - side, 0.8));
    let pull = from.toward(to, 0.5) + Point::new(0.0, ((to - from).length() * 0.3).min(row_height * 0.6));
    Some([
        Form::bow(from, pull, to).painted(Paint::TABLE_LINK),
        Form::Circle(to, 3.5).painted(Paint::solid("stored", Ink::Alpha)),
    ])
}

/// The end of a loop is a doubled box, with an arrow back to where its position first stood.
fn loop_marks(tree: &Tree, end: &Drawn, drawn: &[Drawn]) -> Vec<Shape> {
    let Some(first) = tree.repeated(end.slot.node).filter(|_| end.slot.run.is_none()) else { return Vec::new() };
    let outer = end.glyph.body.grown(3.5);
    let mut shapes = vec![Form::Box(outer, outer.height() * 0.19).painted(Paint::line("loop box", Ink::LeafLine, 1.2))];
    if let Some(first) = drawn.iter().find(|one| one.slot.node == first && one.slot.run.is_none()) {
        let side = if first.glyph.body.centre().x > outer.centre().x - 1.0 { 0.0 } else { 1.0 };
        let (from, to) = (outer.at(side, 0.3), first.glyph.body.grown(2.0).at(side, 0.5));
        let furthest = if side == 0.0 { from.x.min(to.x) - 36.0 } else { from.x.max(to.x) + 36.0 };
        let pull = Point::new(furthest, to.y + (from.y - to.y) * 0.2);
        shapes.push(Form::bow(from, pull, to).painted(Paint::line("loop", Ink::Muted, 1.6).dotted()));
        shapes.push(Form::arrowhead(pull, to, 9.0).painted(Paint::solid("loop head", Ink::Muted)));
    }
    shapes
}

/// What never changes during a search is placed first, so that it never has to move.
fn annotate(subject: &dyn Subject, drawn: &[Drawn], layout: &Layout, notes: &mut Notes) {
    let tree = subject.tree();
    let nodes = || drawn.iter().filter(|one| one.slot.run.is_none()).map(|one| (one.slot.node, one));
    for (node, one) in nodes().filter(|_| !subject.shows_boards() && !subject.is_compact()) {
        notes.name(
            &tree.title(node),
            // A player's shape is as wide at its middle as a circle is.
            if tree.seat(node).is_some() { Kind::Chance } else { tree.kind(node) },
            one.glyph.body,
            one.room,
            layout.arrangement == Arrangement::Sideways,
        );
    }
    for (node, one) in nodes() {
        if let Some((text, edge)) = glyph::edge_label(tree, node, one.look.edge_note.as_deref()).zip(one.edge) {
            notes.edge_label(&text, edge, one.room);
        }
    }
    for (edge, one) in drawn.iter().filter(|one| one.look.is_cut).filter_map(|one| Some((one.edge?, one))) {
        notes.cut_mark(edge, glyph::has_edge_labels(tree) && one.slot.run.is_none());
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
        let (tree, scale, slot) = (subject.tree(), layout.scale, &layout.slots[index]);
        let Place { centre, room, pose } = layout.places[index];
        let is_on_path = matches!(layout.arrangement, Arrangement::Path(_));
        // A wedge counts leaves, and a tree that is still growing has no such count.
        let has_piles = is_on_path || subject.growing().is_some();
        let (look, progress) =
            slot.run.as_ref().map_or_else(|| (subject.look(slot.node), (0, 0)), |run| run_look(subject, run));
        let is_pruned = look.state == NodeState::Pruned;
        let glyph = match &slot.run {
            Some(run) if has_piles => {
                folds::more(centre, run.count, scale, if is_pruned { Paint::PRUNED_NODE } else { Paint::WEDGE })
            }
            Some(run) => folds::wedge(centre - Point::new(0.0, 27.0 * scale), scale, run.leaves, progress, is_pruned),
            None => match room::node_style(subject) {
                NodeStyle::Cards => cards::card(subject, slot.node, &look, centre, scale),
                NodeStyle::Boards => position::node(subject, slot.node, &look, centre, scale, pose),
                NodeStyle::Payoffs => payoffs::node(tree, slot.node, &look, centre, scale),
                NodeStyle::Scores => {
                    glyph::node(tree, slot.node, &look, centre, scale, if is_on_path { Pose::Below } else { pose })
                }
            },
        };
        let fold = (slot.is_folded(subject) && slot.run.is_none()).then(|| match has_piles {
            // Words below a board leave no room for a pile.
            true if subject.shows_boards() && pose == Pose::Below && subject.growing().is_none() => {
                Glyph::new(glyph.body, Vec::new())
            }
            true => folds::pile(
                glyph.foot,
                glyph.body.width()
                    * if tree.kind(slot.node) == Kind::Min && !subject.shows_boards() { 0.5 } else { 1.0 },
                scale,
            ),
            false => {
                folds::wedge(glyph.foot, scale, tree.leaves_under(slot.node), subject.progress(slot.node), is_pruned)
            }
        });
        let edge = from.map(|from| match layout.arrangement {
            Arrangement::Levels => Edge { from, to: glyph.body.at(0.5, 0.0), bend: Bend::None },
            Arrangement::Path(_) => {
                Edge { from, to: glyph.body.at(0.5, 0.0), bend: Bend::Across(centre.y - layout.row_height / 2.0) }
            }
            Arrangement::Sideways => {
                let to = glyph.body.at(if tree.kind(slot.node).player().is_some() { 0.25 } else { 0.0 }, 0.5);
                Edge { from, to, bend: Bend::Down(tree.depth(slot.node) as f32 * layout.row_height - 3.0) }
            }
        });
        Self { slot, look, glyph, fold, edge, room }
    }

    /// Where the edges to its children start.
    fn exit(&self, subject: &dyn Subject, layout: &Layout) -> Point {
        let across = if subject.tree().kind(self.slot.node).player().is_some() { 0.75 } else { 1.0 };
        if layout.arrangement == Arrangement::Sideways { self.glyph.body.at(across, 0.5) } else { self.glyph.foot }
    }

    /// The glow on the active node, or on the fold that hides it, and the ring of a node that is singled out.
    fn halo(&self, subject: &dyn Subject, scale: f32) -> Vec<Shape> {
        let (body, look) = (self.glyph.body, &self.look);
        let around = |gap: f32| match subject.tree().kind(self.slot.node) {
            _ if subject.tree().seat(self.slot.node).is_some() => {
                Form::Circle(body.at(0.5, 0.55), body.width() * 0.6 + gap)
            }
            Kind::Max if !subject.shows_boards() => Form::Circle(body.at(0.5, 0.62), body.width() * 0.55 + gap),
            Kind::Min if !subject.shows_boards() => Form::Circle(body.at(0.5, 0.38), body.width() * 0.55 + gap),
            Kind::Chance if !subject.shows_boards() => Form::Circle(body.centre(), body.width() / 2.0 + gap),
            _ => Form::Box(body.grown(gap * 0.8), 8.0 * scale + gap),
        };
        let glow = match look.state {
            NodeState::Active if !look.on_best_line && self.slot.run.is_none() => Some(around(6.0 * scale)),
            NodeState::Open if self.slot.is_folded(subject) => {
                Some(Form::Box(self.fold.as_ref().unwrap_or(&self.glyph).body.grown(4.0 * scale), 8.0 * scale))
            }
            _ => None,
        };
        let ring = match look.ring {
            Some(Ring::Selected | Ring::Differs(_)) => Some(Paint::HALO),
            Some(Ring::Tagged(_)) => Some(Paint::line("ring", Ink::Muted, 1.5)),
            _ => None,
        };
        let ring = ring.map(|paint| around(4.5 * scale).painted(paint));
        glow.map(|form| form.painted(Paint::HALO)).into_iter().chain(ring).collect()
    }

    fn into_item(self, backdrop: &mut Vec<Shape>, notes: &mut Vec<Shape>) -> Item {
        let Self { slot, look, glyph: Glyph { body, shapes, captions, .. }, fold, edge, .. } = self;
        let is_run = slot.run.is_some();
        let wedge = if is_run { Some(body) } else { fold.as_ref().map(|fold| fold.body) };
        backdrop.extend(fold.into_iter().flat_map(|fold| fold.shapes));
        notes.extend(captions);
        Item { node: slot.node, is_run, state: look.state, body, shapes, wedge, edge }
    }
}

/// A run is pruned only if every sibling in it is. One too long to check claims nothing.
fn run_look(subject: &dyn Subject, run: &Run) -> (Look, (u32, u32)) {
    let progress = run.siblings.iter().map(|&node| subject.progress(node));
    let (read, pruned) = progress.fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
    let mut look = Look::default();
    if pruned == run.leaves && subject.look(run.siblings[0]).state == NodeState::Pruned {
        look.state = NodeState::Pruned;
        look.is_cut = subject.look(run.siblings[0]).is_cut;
    } else if run.siblings.iter().any(|&node| subject.tree().contains(node, subject.route().centre)) {
        look.state = NodeState::Open;
    } else if read > 0 {
        look.state = NodeState::Done;
    }
    (look, (read, pruned))
}

fn edge_paint(look: &Look) -> Paint {
    // In halves of a pixel, so that like edges are still drawn as one.
    let width = look.share.map_or(Paint::EDGE.width, |share| 1.0 + (share * 14.0).round() / 2.0);
    match look.state {
        _ if look.on_best_line => Paint { width: width.max(Paint::BEST_EDGE.width), ..Paint::BEST_EDGE },
        _ if look.on_rollout => Paint::ROLLOUT,
        NodeState::Done if look.share.is_some() => Paint { width, ..Paint::EDGE.stroked(Ink::Faint) },
        NodeState::Waiting => Paint::WAITING_EDGE,
        NodeState::Open | NodeState::Active => Paint::OPEN_EDGE,
        NodeState::Done => Paint::EDGE,
        NodeState::Pruned => Paint::PRUNED_EDGE,
    }
}

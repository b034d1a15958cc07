//! Chooses which nodes to draw. The cost depends on the room, not on the size of the tree.

use std::ops::Range;

use super::{Subject, glyph};
use crate::tree::{NodeId, ROOT, Tree};

const MOST_SLOTS: usize = 420;
/// The focus and its siblings stay together up to this many, even if that takes panning.
const FAMILY: usize = 9;

/// A node, or a run of siblings shown as one.
#[derive(Debug)]
pub(super) struct Slot {
    /// Every node in or below the slot.
    pub nodes: Range<NodeId>,
    pub is_run: bool,
    /// The width that it needs for itself, at scale 1.
    pub need: f32,
    /// Empty while folded. Children always come after their parent.
    pub children: Range<usize>,
}

pub(super) struct Unfolding<'a> {
    subject: &'a dyn Subject,
    tree: &'a Tree,
    pub slots: Vec<Slot>,
    /// The width that is still free, at scale 1.
    room: f32,
}

impl<'a> Unfolding<'a> {
    /// Only the root.
    pub fn new(subject: &'a dyn Subject, room: f32) -> Self {
        let mut unfolding = Self { subject, tree: subject.tree(), slots: Vec::new(), room };
        let root = unfolding.slot(subject.tree().nodes());
        unfolding.room -= root.need;
        unfolding.slots.push(root);
        unfolding
    }

    /// `None` if there are too many nodes to draw.
    pub fn whole(subject: &'a dyn Subject) -> Option<Self> {
        (subject.tree().node_count() as usize <= MOST_SLOTS).then(|| Self::new(subject, f32::INFINITY).top(u32::MAX))
    }

    /// As many whole levels as fit, down to `deepest`.
    pub fn top(mut self, deepest: u32) -> Self {
        if !self.tree.is_leaf(ROOT) {
            let family = self.family(ROOT + 1, self.room, 2);
            self.open(0, family);
            self.open_levels(ROOT, deepest);
        }
        self
    }

    /// The path to `focus` and one step further, then as much around it as fits, nearest first.
    pub fn around(mut self, focus: NodeId) -> Self {
        let tree = self.tree;
        let lowest = if tree.is_leaf(focus) { focus } else { focus + 1 };
        let path: Vec<NodeId> =
            std::iter::once(lowest).chain(tree.ancestors(lowest)).filter(|&on| on != ROOT).collect();
        let least: Vec<f32> = path.iter().map(|&on| growth(&self.family(on, 0.0, 1))).collect();
        let mut spare = self.room - least.iter().sum::<f32>();
        let mut families = Vec::new();
        for (&on, least) in path.iter().zip(least) {
            let family = self.family(on, spare + least, if on == lowest { FAMILY } else { 1 });
            spare -= growth(&family) - least;
            families.push(family);
        }
        let mut parent = 0;
        for (family, &on) in families.into_iter().zip(&path).rev() {
            let next = self.slots.len() + family.iter().position(|slot| slot.nodes.start == on).unwrap_or(0);
            self.open(parent, family);
            parent = next;
        }
        for ancestor in tree.ancestors(lowest) {
            self.open_levels(ancestor, u32::MAX);
        }
        self
    }

    /// `child` and its nearest siblings: at least `fewest`, and more while they add under `room`. The rest become runs.
    fn family(&self, child: NodeId, room: f32, fewest: usize) -> Vec<Slot> {
        let tree = self.tree;
        let parent = tree.parent(child).unwrap_or(ROOT);
        let all = parent + 1..tree.end(parent);
        let mut shown = child..tree.end(child);
        let mut family = vec![self.slot(shown.clone())];
        while shown != all && family.len() < MOST_SLOTS / 2 {
            let before = tree.previous_sibling(shown.start).filter(|_| family.len() % 2 == 0 || shown.end == all.end);
            let sibling = before.unwrap_or(shown.end);
            let Some(sibling) = (sibling < all.end).then_some(sibling) else { break };
            let (slot, wider) =
                (self.slot(sibling..tree.end(sibling)), shown.start.min(sibling)..shown.end.max(tree.end(sibling)));
            let runs = f32::from(u8::from(wider.start > all.start) + u8::from(wider.end < all.end)) * glyph::WEDGE_NEED;
            if family.len() >= fewest && growth(&family) + slot.need + runs > room {
                break;
            }
            family.insert(if before.is_some() { 0 } else { family.len() }, slot);
            shown = wider;
        }
        if shown.start > all.start {
            family.insert(0, self.slot(all.start..shown.start));
        }
        if shown.end < all.end {
            family.push(self.slot(shown.end..all.end));
        }
        family
    }

    /// Opens what is folded below `ancestor`, a whole level at a time, so that equals are treated alike.
    fn open_levels(&mut self, ancestor: NodeId, deepest: u32) {
        let tree = self.tree;
        while self.room > 0.0 {
            let folded = |slot: &Slot| slot.is_folded() && !slot.is_run && tree.contains(ancestor, slot.nodes.start);
            let depth = |slot: &Slot| tree.depth(slot.nodes.start);
            let Some(level) = self.slots.iter().filter(|slot| folded(slot)).map(depth).min().filter(|&d| d < deepest)
            else {
                return;
            };
            let (mut room, mut count, mut families) = (self.room, self.slots.len(), Vec::new());
            for (index, slot) in self.slots.iter().enumerate().filter(|(_, slot)| folded(slot) && depth(slot) == level)
            {
                let mut family = Vec::new();
                room += slot.need;
                for child in tree.children(slot.nodes.start) {
                    let child = self.slot(child..tree.end(child));
                    (room, count) = (room - child.need, count + 1);
                    if room < 0.0 || count > MOST_SLOTS {
                        return;
                    }
                    family.push(child);
                }
                families.push((index, family));
            }
            families.into_iter().for_each(|(index, family)| self.open(index, family));
        }
    }

    fn open(&mut self, parent: usize, family: Vec<Slot>) {
        self.room -= (family.iter().map(|slot| slot.need).sum::<f32>() - self.slots[parent].need).max(0.0);
        self.slots[parent].children = self.slots.len()..self.slots.len() + family.len();
        self.slots.extend(family);
    }

    fn slot(&self, nodes: Range<NodeId>) -> Slot {
        let is_run = self.tree.end(nodes.start) < nodes.end;
        let need = if is_run { glyph::WEDGE_NEED } else { glyph::need(self.subject, nodes.start) };
        Slot { nodes, is_run, need, children: 0..0 }
    }
}

impl Slot {
    pub fn is_folded(&self) -> bool {
        self.children.is_empty() && self.nodes.len() > 1
    }
}

/// How much wider a family is than the folded parent that it replaces.
fn growth(family: &[Slot]) -> f32 {
    family.iter().map(|slot| slot.need).sum::<f32>() - glyph::WEDGE_NEED
}

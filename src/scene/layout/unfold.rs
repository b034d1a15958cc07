//! The top levels of a tree, as many as fit. The cost depends on the room, not on the size of the tree.

use super::Slot;
use crate::scene::{Subject, glyph};
use crate::tree::ROOT;

const MOST_SLOTS: usize = 420;

pub(super) struct Unfolding<'a> {
    subject: &'a dyn Subject,
    pub slots: Vec<Slot>,
    /// The width that is still free, at scale 1.
    room: f32,
}

impl<'a> Unfolding<'a> {
    /// Only the root.
    pub fn new(subject: &'a dyn Subject, room: f32) -> Self {
        let root = Slot::of(subject, ROOT);
        Self { subject, room: room - root.need, slots: vec![root] }
    }

    /// `None` if there are too many nodes to draw.
    pub fn whole(subject: &'a dyn Subject) -> Option<Self> {
        let nodes = subject.growing().map_or(subject.tree().node_count(), |growing| growing.nodes);
        (nodes as usize <= MOST_SLOTS).then(|| Self::new(subject, f32::INFINITY).top(u32::MAX))
    }

    /// As many whole levels as fit, down to `deepest`.
    pub fn top(mut self, deepest: u32) -> Self {
        self.open_root();
        let (mut level, mut depth) = (1..self.slots.len(), 1);
        while depth < deepest && !level.is_empty() && self.open_level(level.clone()) {
            level = level.end..self.slots.len();
            depth += 1;
        }
        self
    }

    /// The root's first two children always show, and those that do not fit become a run.
    fn open_root(&mut self) {
        let (children, mut family) = (self.subject.children(ROOT), Vec::new());
        let mut room = self.room + self.slots[0].need;
        for (index, &child) in children.iter().enumerate() {
            let slot = Slot::of(self.subject, child);
            let run = if index + 1 < children.len() { glyph::WEDGE_NEED } else { 0.0 };
            if index >= 2 && index + 1 < children.len() && (slot.need + run > room || index == MOST_SLOTS) {
                family.push(Slot::run(self.subject, &children[index..]));
                break;
            }
            room -= slot.need;
            family.push(slot);
        }
        self.open(0, family);
    }

    /// Opens all of the level or none, so that equals are treated alike.
    fn open_level(&mut self, level: std::ops::Range<usize>) -> bool {
        let (mut room, mut count, mut families) = (self.room, self.slots.len(), Vec::new());
        for index in level.filter(|&index| self.slots[index].run.is_none()) {
            let parent = &self.slots[index];
            count += self.subject.tree().children(parent.node).take(MOST_SLOTS).count();
            if count > MOST_SLOTS {
                return false;
            }
            let family: Vec<Slot> =
                self.subject.children(parent.node).into_iter().map(|child| Slot::of(self.subject, child)).collect();
            room -= growth(parent, &family);
            if room < 0.0 {
                return false;
            }
            families.push((index, family));
        }
        families.into_iter().for_each(|(index, family)| self.open(index, family));
        true
    }

    fn open(&mut self, parent: usize, family: Vec<Slot>) {
        self.room -= growth(&self.slots[parent], &family);
        self.slots[parent].children = self.slots.len()..self.slots.len() + family.len();
        self.slots.extend(family);
    }
}

/// How much wider a family is than its parent alone.
fn growth(parent: &Slot, family: &[Slot]) -> f32 {
    (family.iter().map(|slot| slot.need).sum::<f32>() - parent.need).max(0.0)
}

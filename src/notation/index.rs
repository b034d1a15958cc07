//! Finds a vertex by its name. A `HashMap` would hold each name again, and hash it again whenever it grew.

use std::hash::{BuildHasher, RandomState};

/// Open addressing. A slot holds a name's hash, which is odd, and its id; or zeros.
#[derive(Default)]
pub(super) struct Index {
    hasher: RandomState,
    slots: Vec<(u32, u32)>,
}

impl Index {
    /// The name's id, or else `next`, which is then its id. Ids must count up from 0.
    pub fn id(&mut self, name: &str, next: u32, has_name: &dyn Fn(u32) -> bool) -> u32 {
        if self.slots.len() <= 2 * next as usize {
            let larger = vec![(0, 0); (2 * self.slots.len()).max(16)];
            for slot in std::mem::replace(&mut self.slots, larger).into_iter().filter(|slot| slot.0 != 0) {
                *self.slot(slot.0, &|_| false) = slot;
            }
        }
        let hash = self.hasher.hash_one(name) as u32 | 1;
        let slot = self.slot(hash, has_name);
        if slot.0 == 0 {
            *slot = (hash, next);
        }
        slot.1
    }

    fn slot(&mut self, hash: u32, is_wanted: &dyn Fn(u32) -> bool) -> &mut (u32, u32) {
        let mask = self.slots.len() - 1;
        let mut place = (hash >> 1) as usize & mask;
        while self.slots[place].0 != 0 && !(self.slots[place].0 == hash && is_wanted(self.slots[place].1)) {
            place = (place + 1) & mask;
        }
        &mut self.slots[place]
    }
}

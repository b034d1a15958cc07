//! A tree as a parcel. Its boards stay behind.

use std::sync::Arc;

use super::kind::StoredKind;
use super::names::TakenLetters;
use super::texts::Texts;
use super::{ABSENT, Arena, Player, Tree};
use crate::parcel::Parcel;
use crate::score::ScorePool;

impl Tree {
    pub(crate) fn pack(&self, parcel: &mut dyn Parcel) {
        let arena = &*self.arena;
        parcel.put(&[arena.levels, arena.first_chance.unwrap_or(ABSENT), self.first.pick(0, 1)]);
        arena.names.pack(parcel);
        for column in [&arena.end, &arena.parent, &arena.leaves_before, &arena.value, &arena.probability, &arena.origin]
        {
            parcel.put(column);
        }
        parcel.put_bytes(&arena.depth);
        parcel.put_bytes(&arena.kind.iter().map(|&kind| kind as u8).collect::<Vec<_>>());
        arena.scores.pack(parcel);
        arena.moves.pack(parcel);
    }

    pub(crate) fn unpack(parcel: &mut dyn Parcel) -> Self {
        let (small, names) = (parcel.take(), Texts::unpack(parcel));
        let arena = Arena {
            end: parcel.take(),
            parent: parcel.take(),
            leaves_before: parcel.take(),
            value: parcel.take(),
            probability: parcel.take(),
            origin: parcel.take(),
            depth: parcel.take_bytes(),
            kind: parcel.take_bytes().into_iter().map(|kind| StoredKind::ALL[usize::from(kind)]).collect(),
            scores: ScorePool::unpack(parcel),
            moves: Texts::unpack(parcel),
            taken_letters: TakenLetters::among(names.iter()),
            names,
            levels: small[0],
            first_chance: Some(small[1]).filter(|&node| node != ABSENT),
        };
        Self { arena: Arc::new(arena), first: if small[2] == 0 { Player::Max } else { Player::Min }, positions: None }
    }
}

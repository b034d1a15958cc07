//! A tree as columns for the worker. Its boards stay behind.

use std::sync::Arc;

use super::kind::StoredKind;
use super::names::TakenLetters;
use super::texts::Texts;
use super::{ABSENT, Arena, Player, Tree};
use crate::score::ScorePool;
use crate::wire::WireBuffer;

impl Tree {
    pub(crate) fn pack(&self, wire: &mut dyn WireBuffer) {
        let arena = &*self.arena;
        wire.put(&[arena.levels, arena.first_chance.unwrap_or(ABSENT), self.first.pick(0, 1)]);
        arena.names.pack(wire);
        for column in [&arena.end, &arena.parent, &arena.leaves_before, &arena.value, &arena.probability, &arena.origin]
        {
            wire.put(column);
        }
        wire.put_bytes(&arena.depth);
        wire.put_bytes(&arena.kind.iter().map(|&kind| kind as u8).collect::<Vec<_>>());
        arena.scores.pack(wire);
        arena.moves.pack(wire);
        wire.put_value(&arena.extras);
    }

    pub(crate) fn unpack(wire: &mut dyn WireBuffer) -> Self {
        let (small, names) = (wire.take(), Texts::unpack(wire));
        let arena = Arena {
            end: wire.take(),
            parent: wire.take(),
            leaves_before: wire.take(),
            value: wire.take(),
            probability: wire.take(),
            origin: wire.take(),
            depth: wire.take_bytes(),
            kind: wire.take_bytes().into_iter().map(|kind| StoredKind::ALL[usize::from(kind)]).collect(),
            scores: ScorePool::unpack(wire),
            moves: Texts::unpack(wire),
            extras: wire.take_value(),
            taken_letters: TakenLetters::among(names.iter()),
            names,
            levels: small[0],
            first_chance: Some(small[1]).filter(|&node| node != ABSENT),
        };
        Self { arena: Arc::new(arena), first: if small[2] == 0 { Player::Max } else { Player::Min }, positions: None }
    }
}

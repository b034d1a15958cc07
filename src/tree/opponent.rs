//! The same tree against an opponent who does not play MIN's part.

use std::sync::Arc;

use super::kind::StoredKind;
use super::{Arena, Kind, Tree, TreeError};
use crate::choice::choices;

choices! {
    /// Who plays at the MIN nodes.
    #[derive(Default)]
    pub enum Opponent {
        /// Takes the lowest value, as minimax assumes.
        #[default]
        Perfect = "perfect",
        /// Takes each move equally often, as expectimax assumes.
        Random = "random",
        /// Takes the highest value, as MAX does.
        Helpful = "helpful",
    }
}

impl Tree {
    pub(crate) fn against(&self, opponent: Opponent) -> Result<Self, TreeError> {
        let replacement = match opponent {
            Opponent::Perfect => return Ok(self.clone()),
            Opponent::Random => StoredKind::Chance,
            Opponent::Helpful => StoredKind::StatedMax,
        };
        let kind_at = |node| match self.kind(node) {
            Kind::Min => replacement,
            Kind::Max => StoredKind::StatedMax,
            _ => self.arena.kind[node as usize],
        };
        let kind: Vec<StoredKind> = self.nodes().map(kind_at).collect();
        let first_chance = self.nodes().find(|&node| kind[node as usize] == StoredKind::Chance);
        let mut arena = Arena { kind, first_chance, ..(*self.arena).clone() };
        if first_chance.is_some() {
            arena.settle_probabilities()?;
        }
        Ok(Self { arena: Arc::new(arena), ..self.clone() })
    }
}

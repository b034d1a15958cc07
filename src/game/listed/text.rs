//! A listed position as links and storage hold it: its place in the list, a dot, and the list as compressed JSON.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::{List, Listed, two_tokens};
use crate::envelope::read_versioned;
use crate::packed::{compress, expand};
use crate::tree::PositionList;

const VERSION: u32 = 1;

#[derive(Debug, thiserror::Error)]
pub(super) enum ListFault {
    #[error("Its list of positions is damaged or cut short. Ask for the whole link, or for a file.")]
    Damaged,
    #[error("Its list of positions is not in a form that this release of Minimax Lab knows.")]
    Unknown,
}

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    version: u32,
    game: T,
}

impl Listed {
    /// With no list, the game is the example.
    pub(super) fn parse(text: &str) -> Result<Self, ListFault> {
        let (place, packed) =
            if text.trim().is_empty() { ("0", "") } else { text.trim().split_once('.').ok_or(ListFault::Damaged)? };
        let list = if packed.is_empty() { two_tokens::list() } else { unpack(packed)? };
        let place = place.parse().ok().filter(|&place| place < list.positions.len()).ok_or(ListFault::Damaged)?;
        Ok(Self { list: Arc::new(List { game: list, packed: OnceLock::from(packed.to_owned()) }), place })
    }

    pub(super) fn write(&self) -> String {
        let pack = || {
            let stored = Stored { version: VERSION, game: &self.list.game };
            compress(&serde_json::to_string(&stored).expect("a list's keys are all strings"))
        };
        match (self.place, &**self.list.packed.get_or_init(pack)) {
            (0, "") => String::new(),
            (place, packed) => format!("{place}.{packed}"),
        }
    }
}

fn unpack(packed: &str) -> Result<PositionList, ListFault> {
    let json = expand(packed).map_err(|_| ListFault::Damaged)?;
    let list = read_versioned::<Stored<PositionList>>(&json, VERSION).map_err(|_| ListFault::Unknown)?.game;
    let is_sound = list.positions.iter().all(|position| {
        position.moves.iter().all(|&(_, next)| (next as usize) < list.positions.len())
            && (position.score.is_none() || position.moves.is_empty())
            && (list.cut_at.is_some() || !position.is_cut_off())
    });
    if is_sound { Ok(list.with_distinct_moves()) } else { Err(ListFault::Damaged) }
}

//! Nim. Whoever moves first in the position is MAX. Heaps are named a, b, c from the left.

use std::fmt::Write;

use super::{About, Game, Move, Scoring};
use crate::tree::{Board, Player};
use crate::wording::excerpt;

const MOST_HEAPS: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Nim {
    heaps: [u16; MOST_HEAPS],
    heap_count: usize,
    objects_at_start: i32,
    objects: i32,
    moves_made: i32,
}

/// The heap, and how many objects are taken from it.
fn parts(chosen: Move) -> (usize, u16) {
    ((chosen >> 16) as usize, chosen as u16)
}

impl Nim {
    fn heaps(&self) -> &[u16] {
        &self.heaps[..self.heap_count]
    }

    fn heaps_left(&self) -> usize {
        self.heaps().iter().filter(|&&heap| heap > 0).count()
    }

    /// Who would take the last object if every move took a whole heap.
    fn favourite(&self) -> Player {
        if self.heaps_left() % 2 == 1 { self.mover() } else { self.mover().opponent() }
    }
}

impl Game for Nim {
    const ABOUT: About = About {
        name: "nim",
        title: "Nim",
        starts: &["3,4,5", "2,3,4", "1,2,3", "1,3,5", "1,2,3,4"],
        play_depth: None,
        rules: "Take any number of objects from one heap. Whoever takes the last one wins.",
        heuristic: "An estimate is 0.5 for the side that would win if every move took a whole heap.",
        sides: ["MAX", "MIN"],
    };

    fn parse(text: &str) -> Result<Self, String> {
        let sizes: Vec<&str> =
            if text.contains(',') { text.split(',').collect() } else { text.split_whitespace().collect() };
        if !(1..=MOST_HEAPS).contains(&sizes.len()) {
            return Err(format!("Expected from 1 to {MOST_HEAPS} heaps, such as 3,4,5."));
        }
        let mut heaps = [0_u16; MOST_HEAPS];
        for (place, size) in sizes.iter().enumerate() {
            let refusal = |_| {
                format!(
                    "Heap {} is “{}”. Expected a whole number from 0 to the limit of 65,535.",
                    place + 1,
                    excerpt(size)
                )
            };
            heaps[place] = size.trim().parse().map_err(refusal)?;
        }
        let objects = heaps.iter().map(|&heap| i32::from(heap)).sum();
        Ok(Self { heaps, heap_count: sizes.len(), objects_at_start: objects, objects, moves_made: 0 })
    }

    fn text(&self) -> String {
        self.heaps().iter().map(u16::to_string).collect::<Vec<_>>().join(",")
    }

    fn mover(&self) -> Player {
        if self.moves_made % 2 == 0 { Player::Max } else { Player::Min }
    }

    fn outcome(&self, scoring: Scoring) -> Option<i32> {
        let win = if scoring == Scoring::Quick { 1 + self.objects_at_start - self.moves_made } else { 1 };
        (self.objects == 0).then(|| self.mover().opponent().view(win))
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        (0..).zip(self.heaps()).flat_map(|(heap, &size): (u32, _)| (heap << 16) + 1..(heap << 16) + 1 + u32::from(size))
    }

    fn play(&self, chosen: Move) -> Self {
        let (heap, taken) = parts(chosen);
        let mut next = Self { objects: self.objects - i32::from(taken), moves_made: self.moves_made + 1, ..*self };
        next.heaps[heap] -= taken;
        next
    }

    fn name_move(&self, chosen: Move, name: &mut String) {
        let (heap, taken) = parts(chosen);
        write!(name, "{taken} from {}", char::from(b'a' + heap as u8)).ok();
    }

    fn caption(label: &str) -> String {
        label.split_once(" from ").map_or(label.into(), |(count, heap)| format!("{count} from {}", heap.to_uppercase()))
    }

    fn instruction(label: &str) -> String {
        format!("Take {}", Self::caption(label).replace("from", "from heap"))
    }

    fn spot(&self, chosen: Move) -> (usize, usize) {
        let (heap, taken) = parts(chosen);
        (heap, usize::from(self.heaps[heap] - taken))
    }

    fn estimate(&self) -> i32 {
        self.favourite().view(50)
    }

    fn explain_estimate(&self) -> String {
        format!(
            "Heaps left: {}, with {} to move. If every move took a whole heap {} would win, so the estimate leans that way by 0.5.",
            self.heaps_left(),
            self.mover().title(),
            self.favourite().title()
        )
    }

    fn board(&self) -> Board {
        Board::Heaps(self.heaps().to_vec())
    }
}

//! Nim. Whoever moves first in the position is MAX. Heaps are named a, b, c from the left.
//! `10 max 3` is one heap of ten, from which a move takes at most three.

use crate::sorting::Sorting;
use std::fmt::Write;

use crate::game::{About, Evaluated, Feature, Game, Pictured, Rulebook, Scoring, Spot, Written};
use crate::tree::{Board, Player};
use crate::wording::excerpt;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(in crate::game) enum NimFault {
    #[error("The limit is “{0}”. Expected a whole number from 1, as in 10 max 3.")]
    Limit(String),
    #[error("Expected from 1 to {MOST_HEAPS} heaps, such as 3,4,5.")]
    HeapCount,
    #[error("Heap {0} is “{1}”. Expected a whole number from 0 to the limit of 65,535.")]
    Heap(usize, String),
}

const MOST_HEAPS: usize = 16;

#[derive(Clone, Copy)]
pub(in crate::game) struct Nim {
    heaps: [u16; MOST_HEAPS],
    heap_count: usize,
    /// The most objects that a move may take.
    limit: Option<u16>,
    objects_at_start: i32,
    objects: i32,
    moves_made: i32,
}

#[derive(Clone, Copy)]
pub(in crate::game) struct Take {
    heap: usize,
    taken: u16,
}

impl Nim {
    fn heaps(&self) -> &[u16] {
        &self.heaps[..self.heap_count]
    }

    /// How many moves are left if each takes all that it may.
    fn greedy_moves(&self) -> u32 {
        self.heaps().iter().map(|heap| u32::from(heap.div_ceil(self.limit.unwrap_or(u16::MAX)))).sum()
    }
}

pub(in crate::game) const RULEBOOK: Rulebook = Rulebook::of::<Nim>(ABOUT);

const ABOUT: About = About {
    name: "nim",
    title: "Nim",
    starts: &["3,4,5", "2,3,4", "1,2,3", "1,3,5", "1,2,3,4"],
    notation: "The heaps' sizes, such as 3,4,5. In 10 max 3, a move takes at most three.",
    rules: "Take any number of objects from one heap. Whoever takes the last one wins.",
    heuristic: "An estimate is 0.5 for the side that would win if every move took all that it may.",
    features: &[
        Feature::new("greedy", "Wins if every move takes all that it may", 50, 1),
        Feature::new("nim-sum", "Wins by the nim-sum", 0, 1),
    ],
    ..About::SMALL
};

impl Game for Nim {
    type Move = Take;
    type Key = ([u16; MOST_HEAPS], i32);

    fn mover(&self) -> Player {
        if self.moves_made % 2 == 0 { Player::Max } else { Player::Min }
    }

    fn outcome(&self, scoring: Scoring) -> Option<i32> {
        let win = if scoring == Scoring::Quick { 1 + self.objects_at_start - self.moves_made } else { 1 };
        (self.objects == 0).then(|| self.mover().opponent().view(win))
    }

    fn moves(&self) -> impl Iterator<Item = Take> {
        let most = self.limit.unwrap_or(u16::MAX);
        let takes =
            move |(heap, &size): (usize, &u16)| (0..size.min(most)).map(move |fewer| Take { heap, taken: fewer + 1 });
        self.heaps().iter().enumerate().flat_map(takes)
    }

    fn play(&self, Take { heap, taken }: Take) -> Self {
        let mut next = Self { objects: self.objects - i32::from(taken), moves_made: self.moves_made + 1, ..*self };
        next.heaps[heap] -= taken;
        next
    }

    fn afresh(&self) -> Self {
        Self { objects_at_start: self.objects, moves_made: 0, ..*self }
    }

    /// A quick score depends on how many moves were made, and a plain one only on whose turn that makes it.
    fn key(&self, scoring: Scoring) -> Self::Key {
        (self.heaps, if scoring == Scoring::Quick { self.moves_made } else { self.moves_made % 2 })
    }

    /// The order of the heaps makes no difference.
    fn symmetric_key(&self, scoring: Scoring) -> Self::Key {
        let (mut heaps, moves) = self.key(scoring);
        heaps.order();
        (heaps, moves)
    }
}

impl Evaluated for Nim {
    fn feature(&self, index: usize) -> i32 {
        let period = self.limit.map_or(u32::MAX, |limit| u32::from(limit) + 1);
        let nim_sum = || self.heaps().iter().fold(0, |sum, &heap| sum ^ (u32::from(heap) % period));
        let mover_wins = if index == 0 { self.greedy_moves() % 2 == 1 } else { nim_sum() != 0 };
        self.mover().view(if mover_wins { 1 } else { -1 })
    }
}

impl Written for Nim {
    type Fault = NimFault;

    fn parse(text: &str) -> Result<Self, Self::Fault> {
        let lowered = text.to_lowercase();
        let (text, limit) = match lowered.split_once("max") {
            Some((heaps, limit)) => {
                let most = limit.trim_start_matches([' ', '=', ':']).trim().parse().ok().filter(|&most| most > 0);
                let refusal = || NimFault::Limit(excerpt(limit.trim()));
                (heaps.trim_end_matches([' ', ',', ';']), Some(most.ok_or_else(refusal)?))
            }
            None => (text, None),
        };
        let sizes: Vec<&str> =
            if text.contains(',') { text.split(',').collect() } else { text.split_whitespace().collect() };
        if !(1..=MOST_HEAPS).contains(&sizes.len()) {
            return Err(NimFault::HeapCount);
        }
        let mut heaps = [0_u16; MOST_HEAPS];
        for (place, size) in sizes.iter().enumerate() {
            let refusal = |_| NimFault::Heap(place + 1, excerpt(size));
            heaps[place] = size.trim().parse().map_err(refusal)?;
        }
        let objects = heaps.iter().map(|&heap| i32::from(heap)).sum();
        Ok(Self { heaps, heap_count: sizes.len(), limit, objects_at_start: objects, objects, moves_made: 0 })
    }

    fn text(&self) -> String {
        let heaps = self.heaps().iter().map(u16::to_string).collect::<Vec<_>>().join(",");
        self.limit.map_or(heaps.clone(), |limit| format!("{heaps} max {limit}"))
    }

    fn name_move(&self, Take { heap, taken }: Take, name: &mut String) {
        if self.limit.is_some() && self.heap_count == 1 {
            write!(name, "take {taken}").ok();
        } else {
            write!(name, "{taken} from {}", char::from(b'a' + heap as u8)).ok();
        }
    }

    fn caption(label: &str) -> String {
        label.split_once(" from ").map_or(label.into(), |(count, heap)| format!("{count} from {}", heap.to_uppercase()))
    }

    fn spell_out(label: &str) -> String {
        Self::caption(label).replace("from", "from heap")
    }

    fn rules(&self) -> Option<String> {
        self.limit.map(|limit| ABOUT.rules.replace("any number of", &format!("up to {limit}")))
    }
}

impl Pictured for Nim {
    fn board(&self) -> Board {
        Board::Heaps(self.heaps().to_vec())
    }

    fn route(&self, Take { heap, taken }: Take) -> Vec<Spot> {
        vec![(heap, usize::from(self.heaps[heap] - taken))]
    }
}

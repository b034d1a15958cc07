//! Nim. Whoever moves first in the position is MAX. Heaps are named a, b, c from the left.

mod variant;

use std::fmt::Write;

use super::heaps::{self, SizeFault, Sizes};
use crate::game::{About, Evaluated, Feature, Game, Pictured, Rulebook, Scoring, Spot, Written};
use crate::sorting::Sorting;
use crate::tree::{Board, Player};
use variant::{Takes, Variant, VariantFault};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(in crate::game) enum NimFault {
    #[error(transparent)]
    Variant(#[from] VariantFault),
    #[error(transparent)]
    Heaps(#[from] SizeFault),
}

const MOST_HEAPS: usize = 16;
const HEAPS: Sizes = Sizes { noun: "Heap", most: MOST_HEAPS, largest: u16::MAX, example: "3,4,5" };

#[derive(Clone, Copy)]
pub(in crate::game) struct Nim {
    heaps: [u16; MOST_HEAPS],
    heap_count: usize,
    variant: Variant,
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
        let takes = self.variant.takes;
        let moves_in = |&heap: &u16| {
            let (mut left, mut moves) = (heap, 0);
            while let Some(amount) = takes.from(left).next_back() {
                moves += u32::from(left / amount);
                left %= amount;
            }
            moves
        };
        self.heaps().iter().map(moves_in).sum()
    }
}

pub(in crate::game) const RULEBOOK: Rulebook = Rulebook::of::<Nim>(ABOUT);

const ABOUT: About = About {
    name: "nim",
    title: "Nim",
    starts: &["3,4,5", "2,3,4", "1,2,3", "1,3,5", "1,2,3,4", "10 max 3", "16 take 1,4,5", "1,3,5 misere"],
    notation: "The heaps' sizes, such as 3,4,5. Add max 3 or take 1,4,5 for what a move may take, and misere if the last move loses.",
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
        let fewest = self.variant.takes.fewest();
        let is_over = self.heaps().iter().all(|&heap| heap < fewest);
        is_over.then(|| self.mover().view(if self.variant.is_misere { win } else { -win }))
    }

    fn moves(&self) -> impl Iterator<Item = Take> {
        let takes = |(heap, &size): (usize, &u16)| self.variant.takes.from(size).map(move |taken| Take { heap, taken });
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
        let period = u32::from(self.variant.takes.most()) + 1;
        let nim_sum = || self.heaps().iter().fold(0, |sum, &heap| sum ^ (u32::from(heap) % period));
        let greedy_wins = || (self.greedy_moves() % 2 == 1) != self.variant.is_misere;
        let mover_wins = if index == 0 { greedy_wins() } else { nim_sum() != 0 };
        self.mover().view(if mover_wins { 1 } else { -1 })
    }
}

impl Written for Nim {
    type Fault = NimFault;

    fn parse(text: &str) -> Result<Self, Self::Fault> {
        let lowered = text.to_lowercase();
        let (text, variant) = Variant::read(&lowered)?;
        let sizes = HEAPS.read(text)?;
        let mut heaps = [0; MOST_HEAPS];
        heaps[..sizes.len()].copy_from_slice(&sizes);
        let objects = sizes.iter().map(|&heap| i32::from(heap)).sum();
        Ok(Self { heaps, heap_count: sizes.len(), variant, objects_at_start: objects, objects, moves_made: 0 })
    }

    fn text(&self) -> String {
        self.resized(self.heaps())
    }

    fn name(&self) -> String {
        heaps::write(self.heaps())
    }

    fn resized(&self, sizes: &[u16]) -> String {
        heaps::write(sizes) + &self.variant.text()
    }

    fn name_move(&self, Take { heap, taken }: Take, name: &mut String) {
        if self.variant.takes != Takes::Any && self.heap_count == 1 {
            write!(name, "take {taken}").ok();
        } else {
            write!(name, "{taken} from {}", char::from(b'a' + heap as u8)).ok();
        }
    }

    fn spell_out(label: &str) -> String {
        label.replace("from", "from heap")
    }

    fn rules(&self) -> Option<String> {
        Some(self.variant.in_words())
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

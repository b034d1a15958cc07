//! Grundy's game. The heaps are kept with the largest first, and of two equal heaps only the first is split.

use super::heaps::{self, SizeFault, Sizes};
use crate::game::{About, Evaluated, Feature, Game, Pictured, Rulebook, Scoring, Spot, Written};
use crate::sorting::Sorting;
use crate::tree::{Board, Player};

/// A game has fewer moves than objects, so this keeps it within a tree's levels.
const MOST_OBJECTS: u16 = 250;
const HEAPS: Sizes = Sizes { noun: "Heap", most: MOST_OBJECTS as usize, largest: MOST_OBJECTS, example: "7" };

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(in crate::game) enum GrundyFault {
    #[error(transparent)]
    Heaps(#[from] SizeFault),
    #[error("Expected from 1 to {MOST_OBJECTS} objects in all.")]
    Objects,
}

#[derive(Clone)]
pub(in crate::game) struct Grundy {
    heaps: Vec<u16>,
    moves_made: i32,
    objects: i32,
}

#[derive(Clone, Copy)]
pub(in crate::game) struct Split {
    heap: usize,
    smaller: u16,
}

pub(in crate::game) const RULEBOOK: Rulebook = Rulebook::of::<Grundy>(About {
    name: "grundy",
    title: "Grundy's game",
    starts: &["7", "8", "9", "10", "12"],
    notation: "The heaps' sizes, such as 7 or 5,4.",
    node_cost: 4,
    rules: "Split one heap into two of different sizes. Whoever cannot move loses.",
    heuristic: "An estimate is 0.1 for the side to move if an odd number of heaps can be split, and otherwise for the other.",
    features: &[Feature::new("odd", "Moves with an odd number of heaps to split", 10, 1)],
    ..About::SMALL
});

impl Game for Grundy {
    type Move = Split;
    /// Each move adds a heap, so the heaps also say how many moves were made.
    type Key = Vec<u16>;

    fn mover(&self) -> Player {
        if self.moves_made % 2 == 0 { Player::Max } else { Player::Min }
    }

    fn outcome(&self, scoring: Scoring) -> Option<i32> {
        let win = if scoring == Scoring::Quick { 1 + self.objects - self.moves_made } else { 1 };
        (self.heaps[0] < 3).then(|| self.mover().view(-win))
    }

    fn moves(&self) -> impl Iterator<Item = Split> {
        let different = (0..self.heaps.len()).filter(|&heap| heap == 0 || self.heaps[heap] != self.heaps[heap - 1]);
        different.flat_map(|heap| (1..self.heaps[heap].div_ceil(2)).map(move |smaller| Split { heap, smaller }))
    }

    fn play(&self, Split { heap, smaller }: Split) -> Self {
        let mut heaps = self.heaps.clone();
        let larger = heaps.remove(heap) - smaller;
        for part in [larger, smaller] {
            heaps.insert(heaps.partition_point(|&other| other > part), part);
        }
        Self { heaps, moves_made: self.moves_made + 1, objects: self.objects }
    }

    fn afresh(&self) -> Self {
        Self { moves_made: 0, ..self.clone() }
    }

    fn key(&self, _: Scoring) -> Self::Key {
        self.heaps.clone()
    }
}

impl Evaluated for Grundy {
    fn feature(&self, _: usize) -> i32 {
        let splittable = self.heaps.iter().filter(|&&heap| heap >= 3).count();
        self.mover().view(if splittable % 2 == 1 { 1 } else { -1 })
    }
}

impl Written for Grundy {
    type Fault = GrundyFault;

    fn parse(text: &str) -> Result<Self, Self::Fault> {
        let mut heaps = HEAPS.read(text)?;
        heaps.retain(|&heap| heap > 0);
        heaps.order_by(|one, other| other.cmp(one));
        let objects: u16 = heaps.iter().sum();
        if !(1..=MOST_OBJECTS).contains(&objects) {
            return Err(GrundyFault::Objects);
        }
        Ok(Self { heaps, moves_made: 0, objects: objects.into() })
    }

    fn text(&self) -> String {
        heaps::write(&self.heaps)
    }

    fn name_move(&self, Split { heap, smaller }: Split, name: &mut String) {
        *name += &format!("{}+{smaller}", self.heaps[heap] - smaller);
    }

    fn spell_out(label: &str) -> String {
        format!("the split {label}")
    }
}

impl Pictured for Grundy {
    fn board(&self) -> Board {
        Board::Heaps(self.heaps.clone())
    }

    fn route(&self, Split { heap, smaller }: Split) -> Vec<Spot> {
        vec![(heap, usize::from(self.heaps[heap] - smaller))]
    }
}

//! UCB1's choice among a node's children, and the C at which that choice would flip.

use crate::explain::chip;
use crate::replay::Frame;
use crate::search::Ucb1;
use crate::tree::{Counts, NodeId};
use crate::wording::{counted, hundredths};

/// The choice among a node's children, with the counts as they stand.
pub(crate) struct Ucb1Choice {
    /// The children that have been visited.
    pub tried: Vec<(NodeId, Counts, Ucb1)>,
    /// While there are any of these, UCB1 is not asked.
    pub untried: u32,
}

pub(crate) fn selection(frame: Frame, node: NodeId) -> Ucb1Choice {
    let (trace, parent) = (frame.trace, frame.counts(node));
    let walk = trace.walk_to(node);
    let visited =
        frame.tree().children(node).map(|child| (child, frame.counts(child))).filter(|(_, counts)| counts.visits > 0);
    let tried: Vec<_> = visited
        .map(|(child, counts)| (child, counts, Ucb1::new(trace.rules(), walk.mover(), parent, counts)))
        .collect();
    Ucb1Choice { untried: walk.move_count() - tried.len() as u32, tried }
}

impl Ucb1Choice {
    /// The place among `tried` of the child that this C selects.
    pub fn chosen(&self, exploration: f64) -> Option<usize> {
        Ucb1::greatest(self.tried.iter().map(|tried| tried.2), exploration).filter(|_| self.untried == 0)
    }

    /// The nearest C below this one, and the nearest above, past which another child is selected, each with that child.
    pub fn flips(&self, exploration: f64) -> [Option<(f64, NodeId)>; 2] {
        let Some(own) = self.chosen(exploration).map(|place| self.tried[place].2) else { return [None; 2] };
        [-1.0, 1.0].map(|direction: f64| {
            let rivals = self.tried.iter().filter(|(.., rival)| (rival.bonus - own.bonus) * direction > 0.0);
            let crossings = rivals
                .map(|&(child, _, rival)| ((own.mean - rival.mean) / (rival.bonus - own.bonus), child, rival.bonus));
            // Of lines that cross at one point, the steepest that way wins beyond it.
            let nearest = crossings.reduce(|best, next| {
                if (next.0 * direction, -next.2 * direction) < (best.0 * direction, -best.2 * direction) {
                    next
                } else {
                    best
                }
            });
            nearest
                .filter(|&(crossing, ..)| crossing > 0.0 || direction > 0.0)
                .map(|(crossing, child, _)| (crossing, child))
        })
    }

    pub fn flips_in_words(&self, frame: Frame, exploration: f64) -> String {
        let flip = |(flip, side): (Option<(f64, NodeId)>, &str)| {
            flip.map(|(at, child)| {
                // Rounded, the flip could read as the very C that is in use.
                let from = Some(hundredths(at)).filter(|from| *from != hundredths(exploration));
                let change = from.map_or(format!("a little {side} this"), |from| format!("{side} {from}"));
                format!("With C {change}, {} is selected.", chip(frame.tree(), child))
            })
        };
        let sentences: Vec<String> =
            self.flips(exploration).into_iter().zip(["below", "above"]).filter_map(flip).collect();
        match (self.untried, sentences.is_empty()) {
            (0, true) => "No other C changes this choice.".into(),
            (0, false) => sentences.join(" "),
            (untried, _) => format!(
                "{} not been tried. UCB1 chooses only once all have been.",
                counted(untried, "move has", "moves have")
            ),
        }
    }
}

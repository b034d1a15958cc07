//! The listed game that comes with the program. It is the four-square game from an exercise in Russell and Norvig's textbook.

use indexmap::IndexSet;

use crate::score::Score;
use crate::tree::{ListedPosition, ListedScore, PositionList};

const SQUARES: i32 = 4;

pub(super) const RULES: &str =
    "Step to a free square on either side, or jump over the other token. A wins on square 4, and B on square 1.";

pub(super) fn list() -> PositionList {
    // Each has A's square, B's square, and whether B is to move.
    let mut found = IndexSet::from([(1, SQUARES, false)]);
    let mut list = PositionList { title: "Two tokens".into(), ..PositionList::default() };
    while let Some(&(a, b, is_min)) = found.get_index(list.positions.len()) {
        let mark = |square| {
            if square == a {
                "A"
            } else if square == b {
                "B"
            } else {
                "_"
            }
        };
        let name = (1..=SQUARES).map(mark).collect::<Vec<_>>().join(" ");
        let mut position = ListedPosition { name, is_min, ..ListedPosition::default() };
        if a == SQUARES || b == 1 {
            position.score = Some(ListedScore(Score::whole(if a == SQUARES { 1 } else { -1 })));
        } else {
            let (own, other) = if is_min { (b, a) } else { (a, b) };
            let landings = [-1, 1].map(|step| if own + step == other { own + 2 * step } else { own + step });
            for to in landings.into_iter().filter(|to| (1..=SQUARES).contains(to)) {
                let (place, _) = found.insert_full(if is_min { (a, to, false) } else { (to, b, true) });
                position.moves.push((format!("{} to {to}", if is_min { "B" } else { "A" }), place as u32));
            }
        }
        list.positions.push(position);
    }
    list
}

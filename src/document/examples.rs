//! Trees that each make one point. Links name them, so an example's name and tree never change.

use crate::choice::position;
use crate::search::Algorithm;

#[derive(Debug, PartialEq)]
pub(crate) struct Example {
    pub name: &'static str,
    pub title: &'static str,
    pub point: &'static str,
    /// The search that the page turns on to make the point.
    pub algorithm: Algorithm,
    pub tree: &'static str,
}

impl Example {
    pub fn named(name: &str) -> Result<&'static Self, String> {
        position(name, &EXAMPLES.iter().map(|example| example.name).collect::<Vec<_>>()).map(|index| &EXAMPLES[index])
    }
}

const fn pruning(name: &'static str, title: &'static str, point: &'static str, tree: &'static str) -> Example {
    Example { name, title, point, algorithm: Algorithm::AlphaBeta, tree }
}

pub(crate) static EXAMPLES: &[Example] = &[
    pruning(
        "default",
        "A–O",
        "One beta cutoff and one alpha cutoff prune three of eight leaves.",
        "[[[3,5],[6,9]],[[1,2],[0,-1]]]",
    ),
    pruning(
        "russell-norvig",
        "Three by three",
        "One bad reply is enough to drop a move. From Russell and Norvig's textbook.",
        "[[3,12,8],[2,4,6],[14,5,2]]",
    ),
    pruning(
        "deep-cutoff",
        "A deep cutoff",
        "A bound set at the root causes a cutoff three levels further down.",
        "[8,[15,[2,[5,7]]]]",
    ),
    pruning("tie", "A tie", "A move that is pruned on a tie may be worse than it looks.", "[[3,5],[3,2],[4,3,1]]"),
    pruning(
        "uneven",
        "An uneven tree",
        "Games end at different depths, and the search does not mind.",
        "[[4,[7,2]],3,[[1,[9,2]],6,[8,5]]]",
    ),
    pruning(
        "best-order",
        "Best order",
        "With the best moves first, five of nine leaves are enough.",
        "[[7,8,9],[4,5,6],[1,2,3]]",
    ),
    pruning(
        "worst-order",
        "Worst order",
        "With the same moves in reverse, nothing can be pruned.",
        "[[3,2,1],[6,5,4],[9,8,7]]",
    ),
    pruning(
        "pi",
        "Digits of π",
        "Only 31 of 81 leaves are read. From Knuth and Moore (1975).",
        "[[[[3,1,4],[1,5,9],[2,6,5]],[[3,5,8],[9,7,9],[3,2,3]],[[8,4,6],[2,6,4],[3,3,8]]],\
         [[[3,2,7],[9,5,0],[2,8,8]],[[4,1,9],[7,1,6],[9,3,9]],[[9,3,7],[5,1,0],[5,8,2]]],\
         [[[0,9,7],[4,9,4],[4,5,9]],[[2,3,0],[7,8,1],[6,4,0]],[[6,2,8],[6,2,0],[8,9,9]]]]",
    ),
    Example {
        name: "negamax",
        title: "Negamax",
        point: "One function plays both sides, by negating each result on the way up.",
        algorithm: Algorithm::Negamax,
        tree: "[[4,7],[-2,9],[6,5]]",
    },
    Example {
        name: "pvs",
        title: "Null windows",
        point: "One move fails its cheap test. Another passes, and is searched again.",
        algorithm: Algorithm::Pvs,
        tree: "[[4,6],[3,9],[7,5]]",
    },
    Example {
        name: "expectimax",
        title: "Expectimax",
        point: "Against chance, a gamble with a better average beats a safe bet.",
        algorithm: Algorithm::Minimax,
        tree: r#"[{"kind":"chance","children":[4,6]},{"kind":"chance","children":[{"p":"2/3","value":0},{"p":"1/3","value":18}]}]"#,
    },
    Example {
        name: "expectiminimax",
        title: "Expectiminimax",
        point: "MAX moves, a coin is tossed, and then MIN replies.",
        algorithm: Algorithm::Minimax,
        tree: r#"[{"kind":"chance","children":[[3,8],[6,5]]},{"kind":"chance","children":[[9,7],[4,-1]]}]"#,
    },
];

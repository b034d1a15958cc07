//! The trees that a program is tried on.

use crate::notation::read_json_tree;
use crate::search::Rules;
use crate::tree::{Player, ScoreRange, SeededRandom, Tree};

/// Each habit shows on one of the small ones, and the large ones tell the habits apart.
pub(super) const HARNESS_TREES: [&str; 16] = [
    "[3,5]",
    "[-4,-2]",
    "[5,[2,9]]",
    "[4,[4,7]]",
    "[[8,6],1]",
    "[[3,5],7,9]",
    "[[3,[6,1]],2]",
    "[[3,[3,8]],2]",
    "[5,[[1,2],9]]",
    "[8,[15,[2,[5,7]]]]",
    "[[2,[[6,[4,9]],7]],1]",
    "[[[3,5],[6,9]],[[1,2],[0,-1]]]",
    "[[3,12,8],[2,4,6],[14,5,2]]",
    "[[4,[7,2]],3,[[1,[9,2]],6,[8,5]]]",
    "[[[-3,[-8,1]],[[-2,4],-6]],[[[-5,0],[-9,2]],[-1,[3,-7]]]]",
    "[[[[2,1],[0,3]],[[2,2],[4,0]]],[[[1,5],[3,1]],[[0,2],[2,6]]]]",
];
const RANDOM_TREES: u64 = 284;

/// Where MIN moves first, every score changes sign, so that each tree makes the same point.
pub(super) fn harness_trees(rules: &Rules) -> Vec<Tree> {
    let read = |json: &str| {
        let tree = read_json_tree(json).expect("a telling tree can be read");
        let mut scores = tree.leaves().filter_map(|leaf| tree.value(leaf)).map(|score| -score);
        match rules.root {
            Some(Player::Min) => tree.rescored(&mut || scores.next().expect("each leaf has a score")),
            _ => tree.clone(),
        }
    };
    HARNESS_TREES.map(read).into()
}

/// With the smallest first. Half of the random ones have so few scores that ties are common.
pub(crate) fn test_trees(rules: &Rules) -> Vec<Tree> {
    let random = |seed: u64| {
        let range = if seed.is_multiple_of(2) { ScoreRange::new(-3, 3) } else { ScoreRange::default() };
        let json = uneven(&mut SeededRandom::new(seed, 4), 2 + (seed / 2 % 4) as u32, range);
        read_json_tree(&json).expect("a random tree can be read")
    };
    let mut trees: Vec<Tree> = harness_trees(rules).into_iter().chain((0..RANDOM_TREES).map(random)).collect();
    trees.sort_by_key(Tree::leaf_count);
    trees
}

fn uneven(random: &mut SeededRandom, plies: u32, range: ScoreRange) -> String {
    let count = 2 + u32::from(random.roll(3) == 0);
    let mut child = || {
        if plies == 1 || random.roll(5) == 0 {
            random.score(range).to_string()
        } else {
            uneven(random, plies - 1, range)
        }
    };
    format!("[{}]", (0..count).map(|_| child()).collect::<Vec<_>>().join(","))
}

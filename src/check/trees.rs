//! The trees that a program is tried on.

use crate::notation::read_json_tree;
use crate::search::Rules;
use crate::sorting::Sorting;
use crate::tree::{Player, ScoreRange, SeededRandom, Tree};

/// Each habit shows on one of the small ones, and the large ones tell the habits apart.
const FOR_LEAVES: [&str; 16] = [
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
/// These show the faults that values and moves give away.
const FOR_ANSWERS: [&str; 14] = [
    // A pruned branch's bound ties with the best move, at once or from further down.
    "[4,[4,1]]",
    "[2,[7,6],[[3,6],0],5]",
    // Two moves are truly equal, and a worse one lies between them.
    "[[6,8],1,[9,6]]",
    // Every score lies beyond a small stand-in for infinity.
    "[[-700,-300],[-450,-150]]",
    "[[800,250],[600,900]]",
    // A bound from higher up is tighter than the node's own best.
    "[6,[[1,[4,8]],9]]",
    // One position comes twice, with the other player to move.
    "[[2,7],[[2,7],9]]",
    // One position gives a bound, and is then needed exactly. Each player has each kind of bound.
    "[[0,[0,3]],[[0,3],5]]",
    "[[[3,[3,0]],2],[3,0]]",
    "[[1,[[[1,5],2],2]],[[1,5],2]]",
    "[[[6,[[5,[6,4]],4]],[5,[6,4]]],4]",
    // A best value of 0 must not be taken for no value yet.
    "[[0,4],[[0,-3],-1],-2]",
    // The score that decides lies eight plies down.
    "[1,[9,[2,[8,[3,[7,[4,[6,5]]]]]]]]",
    // A node has one child, and another has many.
    "[[[2]],1,0,[9,8,7,3,5]]",
];
const TEST_TREES: usize = 300;
/// Many right programs take 999 or 1000 for infinity.
const WIDE_SCORES: ScoreRange = ScoreRange::new(-900, 900);

fn read_all(trees: &[&str], rules: &Rules) -> Vec<Tree> {
    let read = |json: &&str| {
        let tree = read_json_tree(json).expect("a telling tree can be read");
        let mut scores = tree.leaves().filter_map(|leaf| tree.value(leaf)).map(|score| -score);
        // Where MIN moves first, every score changes sign, so that each tree makes the same point.
        match rules.root {
            Some(Player::Min) => tree.rescored(&mut || scores.next().expect("each leaf has a score")),
            _ => tree.clone(),
        }
    };
    trees.iter().map(read).collect()
}

fn is_within_bounds(tree: &Tree, rules: &Rules) -> bool {
    tree.leaves().filter_map(|leaf| tree.value(leaf)).all(|score| rules.score_range().contains(score))
}

/// The part of the harness that tells whether a program reads the right leaves.
pub(super) fn trees_for_leaves(rules: &Rules) -> Vec<Tree> {
    read_all(&FOR_LEAVES, rules)
}

/// The smallest come first.
pub(super) fn harness_trees(rules: &Rules) -> Vec<Tree> {
    let mut trees = trees_for_leaves(rules);
    trees.extend(read_all(&FOR_ANSWERS, rules).into_iter().filter(|tree| is_within_bounds(tree, rules)));
    trees.order_by_key(Tree::leaf_count);
    trees
}

/// The smallest come first.
pub(super) fn test_trees(rules: &Rules) -> Vec<Tree> {
    let mut trees = harness_trees(rules);
    let seeds = 0..(TEST_TREES - trees.len()) as u64;
    trees.extend(seeds.map(|seed| random_tree(seed, rules)));
    trees.order_by_key(Tree::leaf_count);
    trees
}

/// Half have so few scores that ties are common, and a third repeat their positions.
fn random_tree(seed: u64, rules: &Rules) -> Tree {
    let range = match seed % 10 {
        0 | 2 | 4 | 6 | 8 => ScoreRange::new(-3, 3),
        9 if rules.bounds.is_none() => WIDE_SCORES,
        _ => ScoreRange::default(),
    };
    let mut grower =
        Grower { random: SeededRandom::new(seed, 4), range, repeats: seed.is_multiple_of(3), grown: Vec::new() };
    let plies = if grower.repeats { 4 + seed / 3 % 3 } else { 2 + seed / 2 % 4 };
    let width = 2 + grower.random.roll(3) as usize;
    read_json_tree(&grower.node(plies, width)).expect("a random tree can be read")
}

struct Grower {
    random: SeededRandom,
    range: ScoreRange,
    repeats: bool,
    /// Each inner node so far, with the plies that it may span.
    grown: Vec<(u64, String)>,
}

impl Grower {
    fn node(&mut self, plies: u64, width: usize) -> String {
        let children: Vec<String> = (0..width).map(|_| self.child(plies - 1)).collect();
        let json = format!("[{}]", children.join(","));
        self.grown.push((plies, json.clone()));
        json
    }

    fn child(&mut self, plies: u64) -> String {
        if plies == 0 || self.random.roll(5) == 0 {
            return self.random.score(self.range).to_string();
        }
        let fitting: Vec<&String> =
            self.grown.iter().filter(|(span, _)| *span <= plies).map(|(_, json)| json).collect();
        if self.repeats && !fitting.is_empty() && self.random.roll(2) == 0 {
            return fitting[self.random.roll(fitting.len() as u32) as usize].clone();
        }
        let width = match self.random.roll(12) {
            0 => 1,
            1..=3 => 3,
            _ => 2,
        };
        self.node(plies, width)
    }
}

//! The trees that a student's search is tried on.

use crate::check::imitation::{PlainNode, PlainTree};
use crate::code::protocol::SentTree;
use crate::code::report::Assignment;
use crate::sorting::Sorting;
use crate::tree::{Kind, Player, SeededRandom};

pub(super) const CASES: u32 = 400;

#[derive(Clone)]
pub(super) struct Case {
    pub tree: PlainTree,
    pub agents: u32,
    /// The search is told to go this deep: in rounds for Pacman, and in plies for Isolation.
    pub depth: u32,
    pub seed: u32,
}

impl Case {
    pub fn sent(&self) -> SentTree {
        let nodes = &self.tree.nodes;
        SentTree {
            children: nodes.iter().map(|node| node.children.clone()).collect(),
            scores: nodes.iter().map(|node| node.score.to_string()).collect(),
            agents: self.agents,
            depth: self.depth,
            seed: self.seed,
        }
    }

    /// Whether a right search could reach the node.
    pub fn is_in_reach(&self, node: usize) -> bool {
        std::iter::successors(self.tree.parent(node), |&node| self.tree.parent(node))
            .all(|above| self.tree.nodes[above].kind != Kind::Leaf)
    }

    pub fn size(&self) -> usize {
        self.tree.nodes.iter().filter(|node| node.kind != Kind::Leaf).map(|node| node.children.len()).sum()
    }

    /// Gives every tree that has one branch fewer.
    pub fn smaller(&self) -> Vec<Self> {
        let nodes = &self.tree.nodes;
        let can_go = |&node: &usize| self.tree.parent(node).is_some_and(|parent| nodes[parent].children.len() > 1);
        let without = |gone: usize| {
            let end = (gone + 1..nodes.len()).find(|&next| nodes[next].ply <= nodes[gone].ply).unwrap_or(nodes.len());
            let moved = |node: &PlainNode| {
                let kept = node.children.iter().filter(|child| !(gone..end).contains(child));
                PlainNode {
                    children: kept.map(|&child| if child < gone { child } else { child - (end - gone) }).collect(),
                    ..*node
                }
            };
            Self { tree: PlainTree { nodes: nodes[..gone].iter().chain(&nodes[end..]).map(moved).collect() }, ..*self }
        };
        (1..nodes.len()).filter(can_go).map(without).collect()
    }

    /// In the book's `Game`, every other case has O to move at the root.
    pub fn is_for_o(&self) -> bool {
        self.seed % 2 == 1
    }

    /// A search that runs against a clock has no depth limit.
    pub fn without_limit(mut self) -> Self {
        self.tree
            .nodes
            .iter_mut()
            .filter(|node| !node.children.is_empty())
            .for_each(|node| node.kind = node.mover.into());
        self
    }

    /// Whether every score is a win, a draw or a loss, as in the book's own games.
    pub fn has_unit_scores(&self) -> bool {
        self.tree.nodes.iter().all(|node| node.score.abs() <= 1.0)
    }
}

/// The smallest come first. `opponent` is the kind of every node where the root's player does not move.
pub(super) fn cases(assignment: Assignment, opponent: Kind, count: u32) -> Vec<Case> {
    let mut cases: Vec<Case> = (0..count).map(|seed| case(assignment, opponent, seed)).collect();
    cases.order_by_key(Case::size);
    cases
}

fn case(assignment: Assignment, opponent: Kind, seed: u32) -> Case {
    let mut random = SeededRandom::new(seed.into(), 5);
    let agents = if assignment == Assignment::Pacman { [2, 2, 3, 4][random.roll(4) as usize] } else { 2 };
    let depth =
        if assignment == Assignment::Pacman { [1, 1, 2, 2, 3][random.roll(5) as usize] } else { 1 + random.roll(5) };
    let plies = if assignment == Assignment::Pacman { agents * depth } else { depth };
    // Students write 100 or 9999 for infinity, so the scores are small. A narrow range gives many ties.
    let largest = match (assignment, random.roll(3)) {
        (Assignment::Aima, 0) => 1,
        (_, 0) => 2,
        _ => 9,
    };
    let endings = if assignment == Assignment::Isolation { [0, 0, 10, 35][random.roll(4) as usize] } else { 8 };
    // In one tree of eight, the opponent wins whatever the root's player does.
    let is_lost = assignment == Assignment::Isolation && plies > 1 && seed.is_multiple_of(8);
    let forks = 2 + random.roll(4);
    let mut grower =
        Grower { random, assignment, opponent, agents, plies, largest, endings, is_lost, forks, nodes: Vec::new() };
    grower.grow(0);
    Case { tree: PlainTree { nodes: grower.nodes }, agents, depth, seed }
}

struct Grower {
    random: SeededRandom,
    assignment: Assignment,
    opponent: Kind,
    agents: u32,
    plies: u32,
    largest: u32,
    /// This many nodes in a hundred end the game early.
    endings: u32,
    is_lost: bool,
    /// A line of play has about this many nodes with a choice, however long it is.
    forks: u32,
    nodes: Vec<PlainNode>,
}

impl Grower {
    fn grow(&mut self, ply: u32) -> usize {
        let id = self.nodes.len();
        let mover = if ply.is_multiple_of(self.agents) { Player::Max } else { Player::Min };
        let width = self.width(ply);
        let drawn = f64::from(self.random.roll(2 * self.largest + 1)) - f64::from(self.largest);
        let score = match self.assignment {
            Assignment::Isolation if width == 0 => mover.pick(f64::NEG_INFINITY, f64::INFINITY),
            Assignment::Aima if width > 0 => 0.0,
            _ => drawn,
        };
        let kind = if width == 0 || ply >= self.plies { Kind::Leaf } else { mover.pick(Kind::Max, self.opponent) };
        self.nodes.push(PlainNode { kind, mover, ply, score, children: Vec::new() });
        self.nodes[id].children = (0..width).map(|_| self.grow(ply + 1)).collect();
        id
    }

    /// Where there is a depth limit, the game goes on past it, so that a search that goes too deep is caught.
    fn width(&mut self, ply: u32) -> u32 {
        if ply == 0 {
            return 2 + self.random.roll(4) / 2 + self.random.roll(8) / 7;
        }
        if self.is_lost {
            return if ply == 1 { 1 + self.random.roll(2) } else { 0 };
        }
        if self.random.roll(100) < self.endings {
            return 0;
        }
        match ply.checked_sub(self.plies) {
            Some(_) if self.assignment == Assignment::Aima => 0,
            Some(0) => 1,
            Some(1) => self.random.roll(2),
            Some(_) => 0,
            None if self.random.roll(self.plies) < self.forks => 2 + self.random.roll(4) / 3,
            None => 1,
        }
    }
}

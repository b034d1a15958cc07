//! A listed game as a tree, and as a walk. In both, a position that recurs on its own path ends the line.

use super::Listed;
use crate::score::Score;
use crate::tree::{Builder, Extras, ListedPosition, MAX_LEVELS, NodeId, NodeSpec, Player, Tree, TreeError, Walk};

/// A node of the tree, as [`Listed::unfold`] hands it over.
struct Visit<'a> {
    position: &'a ListedPosition,
    move_name: Option<&'a str>,
    depth: u32,
    /// It is this many plies below the same position.
    repeats: Option<u8>,
    is_leaf: bool,
}

impl Listed {
    /// Visits the nodes in preorder, until `take` refuses one. `path` holds the places above this one.
    fn unfold<'a, E>(
        &'a self,
        (move_name, place): (Option<&'a str>, usize),
        path: &mut Vec<usize>,
        most_plies: u32,
        take: &mut dyn FnMut(Visit<'a>) -> Result<(), E>,
    ) -> Result<(), E> {
        let (position, depth) = (&self.list.game.positions[place], path.len() as u32);
        let repeats = path.iter().rev().position(|&above| above == place).map(|between| between as u8 + 1);
        let is_leaf = repeats.is_some() || depth == most_plies || position.moves.is_empty();
        take(Visit { position, move_name, depth, repeats, is_leaf })?;
        if !is_leaf {
            path.push(place);
            for (name, next) in &position.moves {
                self.unfold((Some(name), *next as usize), path, most_plies, take)?;
            }
            path.pop();
        }
        Ok(())
    }

    /// A tree with too many levels is as much too large as one with too many nodes.
    pub(super) fn count_nodes(&self, depth: u32, most: u32) -> Option<u32> {
        let mut nodes = 0;
        let mut count = |visit: Visit| {
            nodes += 1;
            if nodes > most || visit.depth == MAX_LEVELS { Err(()) } else { Ok(()) }
        };
        self.unfold((None, self.place), &mut Vec::new(), depth, &mut count).ok()?;
        Some(nodes)
    }

    pub(super) fn build_tree(&self, depth: u32, nodes: u32) -> Result<Tree, TreeError> {
        let mut builder = Builder::with_capacity(nodes);
        self.unfold((None, self.place), &mut Vec::new(), depth, &mut |visit| {
            let Visit { position, move_name, depth, repeats, is_leaf } = visit;
            let is_estimate = is_leaf && repeats.is_none() && position.score.is_none();
            let value = if repeats.is_some() { Score::ZERO } else { worth(position) };
            let spec = NodeSpec {
                kind: Some(position.mover().into()),
                value: is_leaf.then_some(value),
                move_label: move_name,
                estimate: is_estimate,
                extras: &Extras { repeats, ..Extras::default() },
                ..NodeSpec::default()
            };
            builder.push(depth, spec)
        })?;
        builder.finish()
    }

    /// Gives each node's place in the list. It follows the moves' names, so a node that an edit has added has none.
    pub(super) fn places_in(&self, tree: &Tree) -> Vec<Option<usize>> {
        let mut places = vec![None; tree.node_count() as usize];
        places[0] = Some(self.place);
        for node in tree.nodes() {
            let Some(place) = places[node as usize] else { continue };
            let moves = &self.list.game.positions[place].moves;
            for (likely, child) in tree.children(node).enumerate() {
                let is_named = |(name, _): &&(String, u32)| Some(&**name) == tree.move_label(child);
                let found = moves.get(likely).into_iter().chain(moves).find(is_named);
                places[child as usize] = found.map(|&(_, next)| next as usize);
            }
        }
        places
    }

    pub(super) fn first_nodes_alike(&self, tree: &Tree) -> Vec<NodeId> {
        let mut firsts = vec![None; self.list.game.positions.len()];
        let first =
            |(node, place): (NodeId, Option<usize>)| place.map_or(node, |place| *firsts[place].get_or_insert(node));
        tree.nodes().zip(self.places_in(tree)).map(first).collect()
    }
}

/// Gives the final score, or else the estimate. A game that has no evaluation of its own estimates 0.
pub(super) fn worth(position: &ListedPosition) -> Score {
    position.score.or(position.estimate).map_or(Score::ZERO, |score| score.0)
}

pub(super) struct ListWalk {
    start: Listed,
    /// These places have been passed through, and the last is the present one.
    path: Vec<usize>,
    depth_limit: Option<u32>,
    is_on_loop: bool,
}

impl ListWalk {
    pub fn new(start: &Listed, depth_limit: Option<u32>) -> Self {
        Self { start: start.clone(), path: vec![start.place], depth_limit, is_on_loop: false }
    }

    fn position(&self) -> &ListedPosition {
        &self.start.list.game.positions[self.path[self.path.len() - 1]]
    }
}

impl Walk for ListWalk {
    fn restart(&mut self) {
        self.path.truncate(1);
        self.is_on_loop = false;
    }

    fn move_count(&self) -> u32 {
        if self.is_on_loop || self.is_at_limit() { 0 } else { self.position().moves.len() as u32 }
    }

    fn play(&mut self, index: u32) {
        let next = self.position().moves[index as usize].1 as usize;
        self.is_on_loop = self.path.contains(&next);
        self.path.push(next);
    }

    fn mover(&self) -> Player {
        self.position().mover()
    }

    fn score(&self) -> Score {
        if self.is_on_loop { Score::ZERO } else { worth(self.position()) }
    }

    fn is_at_limit(&self) -> bool {
        let is_deep = self.depth_limit == Some(self.path.len() as u32 - 1);
        !self.is_on_loop && self.position().score.is_none() && (is_deep || self.position().is_cut_off())
    }

    fn move_label(&self, index: u32) -> String {
        self.position().moves[index as usize].0.clone()
    }
}

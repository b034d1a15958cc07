//! A graph with cycles. As a tree, each line ends where a position comes again with the same player to move.

use indexmap::IndexSet;

use super::{Edge, Graph};
use crate::notation::Reader;
use crate::notation::error::Result;
use crate::notation::text::Number;
use crate::score::Score;
use crate::tree::{Kind, ListedPosition, ListedScore, MAX_LEVELS, Player, PositionList, TreeError};

/// A vertex, and the player whose turn it is there. At a chance node that is whoever moves next.
type Turn = (usize, Player);

impl Graph {
    pub(super) fn mover_at(&self, vertex: usize, usual: Player) -> Player {
        self[vertex].node.kind.and_then(Kind::player).unwrap_or(usual)
    }

    fn after(&self, (vertex, mover): Turn, edge: &Edge) -> Turn {
        let usual = if self[vertex].node.kind == Some(Kind::Chance) { mover } else { mover.opponent() };
        (edge.child as usize, self.mover_at(edge.child as usize, usual))
    }

    /// A caption, which has no edge and no score, need not be reached.
    pub(super) fn reaches_all(&self, root: usize) -> bool {
        let mut is_reached = vec![false; self.vertex_count()];
        let mut waiting = vec![root];
        while let Some(vertex) = waiting.pop() {
            if !std::mem::replace(&mut is_reached[vertex], true) {
                waiting.extend(self[vertex].edges.iter().map(|edge| edge.child as usize));
            }
        }
        let is_caption = |vertex: usize| self[vertex].edges.is_empty() && self[vertex].node.value.is_none();
        (0..self.vertex_count()).all(|vertex| is_reached[vertex] || is_caption(vertex))
    }

    /// Refuses a tree that would pass a limit, before any of it is built.
    pub(super) fn count_lines(
        &self,
        turn: Turn,
        path: &mut Vec<Turn>,
        nodes_left: &mut u32,
    ) -> std::result::Result<(), TreeError> {
        *nodes_left = nodes_left.checked_sub(1).ok_or(TreeError::TooManyNodes)?;
        if path.len() == MAX_LEVELS as usize {
            return Err(TreeError::TooDeep);
        }
        if !path.contains(&turn) {
            path.push(turn);
            for edge in &self[turn.0].edges {
                self.count_lines(self.after(turn, edge), path, nodes_left)?;
            }
            path.pop();
        }
        Ok(())
    }

    pub(super) fn emit_lines(
        &self,
        reader: &mut Reader,
        turn: Turn,
        into: Option<&Edge>,
        path: &mut Vec<Turn>,
    ) -> Result<()> {
        let mut node = self.node_at_end_of(into, turn.0);
        let depth = path.len();
        if let Some(first) = path.iter().position(|&earlier| earlier == turn) {
            node.kind = None;
            node.value = Some(Number { score: Score::ZERO, place: Default::default() });
            node.extras = None;
            node.extras.get_or_insert_default().extras.repeats = Some((depth - first) as u8);
            return reader.push(depth as u32, &node);
        }
        reader.push(depth as u32, &node)?;
        path.push(turn);
        for edge in &self[turn.0].edges {
            self.emit_lines(reader, self.after(turn, edge), Some(edge), path)?;
        }
        path.pop();
        Ok(())
    }

    /// Gives `None` unless the graph is a game for two players, with no chance and a score at each end.
    pub(super) fn positions(&self, start: Turn) -> Option<PositionList> {
        let mut turns = IndexSet::from([(start.0, start.1 == Player::Min)]);
        let mut list = PositionList { title: "My graph".into(), is_typed: true, ..PositionList::default() };
        while let Some(&(vertex, is_min)) = turns.get_index(list.positions.len()) {
            let node = &self[vertex].node;
            if node.kind == Some(Kind::Chance) || node.has_payoffs() {
                return None;
            }
            let mut position = ListedPosition { name: self.name(vertex), is_min, ..ListedPosition::default() };
            for edge in &self[vertex].edges {
                let (child, mover) = self.after((vertex, position.mover()), edge);
                let name = edge.label.as_ref().map_or_else(|| self.name(child), |label| label.words.clone());
                position.moves.push((name, turns.insert_full((child, mover == Player::Min)).0 as u32));
            }
            let value = node.value.map(|value| ListedScore(value.score));
            if position.moves.is_empty() {
                position.score = Some(value?);
            } else {
                position.estimate = value;
            }
            list.positions.push(position);
        }
        Some(list.with_distinct_moves())
    }

    fn name(&self, vertex: usize) -> String {
        self[vertex].node.name.as_ref().map_or(self.key(vertex), |name| &name.words).into()
    }
}

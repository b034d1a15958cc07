//! Every board of tic-tac-toe, with the right answers for it. A board is nine of X, O and a dot, by rows.

use std::collections::BTreeMap;

use crate::check::imitation::{PlainNode, PlainTree};
use crate::sorting::Sorting;
use crate::tree::{Kind, Player};

pub(crate) const EMPTY_BOARD: &str = ".........";
const LINES: [[usize; 3]; 8] = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

pub(super) fn free_cells(board: &str) -> Vec<usize> {
    board.match_indices('.').map(|(cell, _)| cell).collect()
}

pub(super) fn mover(board: &str) -> Player {
    if free_cells(board).len() % 2 == 1 { Player::Max } else { Player::Min }
}

pub(super) fn mark(player: Player) -> &'static str {
    player.pick("X", "O")
}

pub(super) fn after(board: &str, cell: usize) -> String {
    [&board[..cell], mark(mover(board)), &board[cell + 1..]].concat()
}

fn has_line_of(board: &str, mark: &str) -> bool {
    LINES.iter().any(|line| line.iter().all(|&cell| &board[cell..=cell] == mark))
}

pub(super) fn has_empty_line(board: &str) -> bool {
    has_line_of(board, ".")
}

pub(super) fn winner(board: &str) -> Option<Player> {
    [Player::Max, Player::Min].into_iter().find(|&player| has_line_of(board, mark(player)))
}

pub(super) fn is_over(board: &str) -> bool {
    winner(board).is_some() || !board.contains('.')
}

pub(super) fn utility(board: &str) -> i8 {
    winner(board).map_or(0, |player| player.pick(1, -1))
}

/// Each board that play can reach, with its value for X.
pub(crate) struct Positions(BTreeMap<String, i8>);

impl Positions {
    pub fn new() -> Self {
        let mut positions = Self(BTreeMap::new());
        positions.solve(EMPTY_BOARD);
        positions
    }

    fn solve(&mut self, board: &str) -> i8 {
        if let Some(&value) = self.0.get(board) {
            return value;
        }
        let moves = if is_over(board) { Vec::new() } else { free_cells(board) };
        let values = moves.into_iter().map(|cell| self.solve(&after(board, cell)));
        let value =
            if mover(board) == Player::Max { values.max() } else { values.min() }.unwrap_or_else(|| utility(board));
        self.0.insert(board.into(), value);
        value
    }

    /// Those with the fewest marks come first.
    pub(super) fn all(&self) -> Vec<&str> {
        let mut boards: Vec<&str> = self.0.keys().map(String::as_str).collect();
        boards.order_by_key(|board| 9 - free_cells(board).len());
        boards
    }

    /// Those with the fewest free cells come first.
    pub fn live(&self) -> Vec<&str> {
        self.all().into_iter().rev().filter(|board| !is_over(board)).collect()
    }

    pub(super) fn value(&self, board: &str) -> i8 {
        self.0[board]
    }

    pub fn best_cells(&self, board: &str) -> Vec<usize> {
        free_cells(board).into_iter().filter(|&cell| self.0[&after(board, cell)] == self.0[board]).collect()
    }

    /// Says what a move that is not best gives away. `name` gives a cell's name.
    pub fn loss_in_words(&self, board: &str, cell: usize, name: fn(usize) -> String) -> String {
        let player = mover(board);
        let outcome = |value: i8| ["loses", "draws", "wins"][(value * player.pick(1, -1) + 1) as usize];
        let best = name(self.best_cells(board)[0]);
        let (own, right) = (outcome(self.0[&after(board, cell)]), outcome(self.0[board]));
        format!("It plays {} for {}, which {own} against best play, but {best} {right}.", name(cell), mark(player))
    }
}

/// Gives the position's whole tree, with each board's moves in the order that `moves` lists them.
pub(super) fn tree_of(board: &str, moves: &dyn Fn(&str) -> Vec<usize>) -> PlainTree {
    fn grow(board: &str, ply: u32, moves: &dyn Fn(&str) -> Vec<usize>, nodes: &mut Vec<PlainNode>) -> usize {
        let id = nodes.len();
        let kind = if is_over(board) { Kind::Leaf } else { mover(board).into() };
        nodes.push(PlainNode { kind, mover: mover(board), ply, score: utility(board).into(), children: Vec::new() });
        if kind != Kind::Leaf {
            nodes[id].children =
                moves(board).into_iter().map(|cell| grow(&after(board, cell), ply + 1, moves, nodes)).collect();
        }
        id
    }
    let mut nodes = Vec::new();
    grow(board, 0, moves, &mut nodes);
    PlainTree { nodes }
}

/// Gives a cell as the assignment writes it.
pub(super) fn cell_name(cell: usize) -> String {
    format!("({}, {})", cell / 3, cell % 3)
}

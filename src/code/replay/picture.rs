//! What a replay is played on.

use serde::{Deserialize, Serialize};

use crate::choice::Choice;
use crate::code::positions::{cell_name, free_cells, tree_of};
use crate::score::Score;
use crate::tree::{Builder, Kind, NodeSpec, Tree};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Picture {
    /// The nodes are in preorder.
    Tree(Vec<DrawnNode>),
    /// This is the whole tree of a position of tic-tac-toe.
    Game(String),
    /// This is one position of tic-tac-toe.
    Board(String),
    Text(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DrawnNode {
    depth: u32,
    kind: String,
    score: String,
    move_label: Option<String>,
}

impl DrawnNode {
    pub(in crate::code) fn new(depth: u32, kind: Kind, score: f64, move_label: Option<String>) -> Self {
        Self { depth, kind: kind.keyword().into(), score: ((score * 100.0).round() / 100.0).to_string(), move_label }
    }
}

impl Picture {
    pub fn tree(&self) -> Option<Tree> {
        match self {
            Self::Tree(nodes) => {
                let mut builder = Builder::default();
                for node in nodes {
                    let kind = Kind::from_keyword(&node.kind).ok();
                    let value = (kind == Some(Kind::Leaf)).then(|| node.score.parse().unwrap_or(Score::ZERO));
                    let spec = NodeSpec { kind, value, move_label: node.move_label.as_deref(), ..NodeSpec::default() };
                    builder.push(node.depth, spec).ok()?;
                }
                builder.finish().ok()
            }
            Self::Game(board) => {
                let tree = tree_of(board, &free_cells);
                let first_move = |id| {
                    tree.nodes[0]
                        .children
                        .iter()
                        .position(|&child| child == id)
                        .map(|place| cell_name(free_cells(board)[place]))
                };
                let drawn = tree
                    .nodes
                    .iter()
                    .enumerate()
                    .map(|(id, node)| DrawnNode::new(node.ply, node.kind, node.score, first_move(id)));
                Self::Tree(drawn.collect()).tree()
            }
            Self::Board(_) | Self::Text(_) => None,
        }
    }
}

//! The transposition table: which nodes are one position, and what is known of each position so far.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::{Conflict, Known, Problem, RuleKey, Rules, StepId, Table};
use crate::tree::{NodeId, Sameness, Tree};
use crate::wording::excerpt;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub known: Known,
    /// The step that last added to it.
    pub stored_at: StepId,
}

pub(super) struct TranspositionTable {
    /// For each node, the first that has its key.
    keys: Vec<NodeId>,
    /// For each node, the first that is the same position.
    positions: Vec<NodeId>,
    entries: HashMap<NodeId, Entry>,
    /// For each node, whether a loop ends below it. Its value may then depend on its path.
    has_loop: Vec<bool>,
}

impl TranspositionTable {
    /// With the table off, every node is a position of its own.
    pub fn new(problem: &Problem) -> Result<Self, Conflict> {
        let tree = problem.tree;
        let mut keys: Vec<NodeId> = match (problem.rules.table, tree.positions()) {
            (Table::On, Some(game)) => game.first_alike(tree, Sameness::Identical),
            (Table::Symmetry, Some(game)) => game.first_alike(tree, Sameness::Symmetric),
            _ => tree.nodes().collect(),
        };
        let mut stated = HashMap::new();
        for (node, key) in tree.all_extras().filter_map(|(node, extras)| Some((node, extras.key.as_deref()?))) {
            if problem.rules.has_table() {
                keys[node as usize] = *stated.entry(key).or_insert(node);
            }
        }
        let has_loop = tree.loops_within();
        let mut stand_ins = HashMap::new();
        for (node, key) in tree.nodes().zip(&mut keys) {
            if has_loop[node as usize] {
                *key = node;
            } else if has_loop[*key as usize] {
                *key = *stand_ins.entry(*key).or_insert(node);
            }
        }
        // Under a depth limit, one position is cut short in different places.
        if !stated.is_empty() && problem.rules.depth.is_none() {
            check_alike(tree, &keys, &|node| hash(tree.value(node).filter(|_| tree.is_leaf(node))), None)?;
        }
        let mut table = Self { keys, positions: Vec::new(), entries: HashMap::new(), has_loop };
        table.start_afresh(problem)?;
        Ok(table)
    }

    fn match_positions(&mut self, problem: &Problem) {
        let (tree, limit) = (problem.tree, problem.horizon.or(problem.rules.depth));
        let facts = |node| (tree.kind(node) as u8, tree.mover(node) as u8, limit.map(|_| tree.depth(node)));
        let mut others = HashMap::new();
        let position = |(node, &first): (NodeId, &NodeId)| match facts(node) {
            own if own == facts(first) => first,
            own => *others.entry((first, own)).or_insert(node),
        };
        self.positions = tree.nodes().zip(&self.keys).map(position).collect();
    }

    pub fn start_afresh(&mut self, problem: &Problem) -> Result<(), Conflict> {
        let tree = problem.tree;
        self.entries.clear();
        self.match_positions(problem);
        let own_facts = |node| hash(problem.leaf_score(node).ok_or(tree.kind(node) as u8));
        if problem.rules.has_table() { check_alike(tree, &self.positions, &own_facts, problem.horizon) } else { Ok(()) }
    }

    pub fn position(&self, node: NodeId) -> NodeId {
        self.positions[node as usize]
    }

    pub fn get(&self, node: NodeId) -> Option<Entry> {
        self.entries.get(&self.position(node)).copied()
    }

    pub fn depends_on_path(&self, node: NodeId) -> bool {
        self.has_loop[node as usize]
    }

    /// Says whether the position is new to the table.
    pub fn store(&mut self, node: NodeId, known: Known, stored_at: StepId) -> bool {
        let known = self.get(node).map_or(known, |earlier| earlier.known.and(known));
        self.entries.insert(self.position(node), Entry { known, stored_at }).is_none()
    }
}

fn hash(facts: impl std::hash::Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(facts)
}

/// Compares each subtree with its first's, by a hash in which the order of children does not count.
fn check_alike(
    tree: &Tree,
    firsts: &[NodeId],
    own: &dyn Fn(NodeId) -> u64,
    horizon: Option<u32>,
) -> Result<(), Conflict> {
    let searched = || tree.nodes().filter(|&node| horizon.is_none_or(|depth| tree.depth(node) <= depth));
    let mut hashes = vec![0_u64; firsts.len()];
    for node in searched().rev() {
        let children = tree.children(node).filter(|_| horizon != Some(tree.depth(node)));
        let below = children.map(|child| hash((hashes[child as usize], tree.probability(child))));
        hashes[node as usize] = below.fold(own(node), u64::wrapping_add);
    }
    let Some(node) = searched().find(|&node| hashes[node as usize] != hashes[firsts[node as usize] as usize]) else {
        return Ok(());
    };
    let [first, second] = [firsts[node as usize], node].map(|node| excerpt(&tree.full_title(node)));
    let key = tree.extras(node).key.as_ref().map_or("a position".into(), |key| format!("the key “{}”", excerpt(key)));
    Err(Conflict::new(
        format!("{first} and {second} share {key}, but differ below, so a table would confuse them."),
        RuleKey::Table,
        "off",
    ))
}

/// Gives, for each node, the first that is the same position in the pass that stops at `horizon`.
pub(super) fn first_alike(tree: &Tree, rules: &Rules, horizon: Option<u32>) -> Vec<NodeId> {
    let table = Problem::new(tree, rules).ok().and_then(|problem| {
        let mut table = TranspositionTable::new(&problem).ok()?;
        table.match_positions(&Problem { horizon, ..problem });
        Some(table)
    });
    table.expect("the search has made this table").positions
}

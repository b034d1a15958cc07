//! A text for some of the nodes, all in one allocation.

use super::NodeId;
use crate::wire::WireBuffer;

#[derive(Clone, Debug, Default)]
pub(super) struct Texts {
    joined: String,
    /// Where each node's text ends. Nodes after the last that has a text are left out.
    ends: Vec<u32>,
}

impl Texts {
    /// Nodes must come in order.
    pub fn push(&mut self, node: NodeId, text: &str) {
        self.ends.resize(node as usize, self.joined.len() as u32);
        self.joined.push_str(text);
        self.ends.push(self.joined.len() as u32);
    }

    pub fn get(&self, node: NodeId) -> Option<&str> {
        let end = *self.ends.get(node as usize)? as usize;
        let start = node.checked_sub(1).map_or(0, |before| self.ends[before as usize] as usize);
        (start < end).then(|| &self.joined[start..end])
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.ends.len() as NodeId).filter_map(|node| self.get(node))
    }

    pub fn is_empty(&self) -> bool {
        self.joined.is_empty()
    }

    pub fn pack(&self, wire: &mut dyn WireBuffer) {
        wire.put_text(&self.joined);
        wire.put(&self.ends);
    }

    pub fn unpack(wire: &mut dyn WireBuffer) -> Self {
        Self { joined: wire.take_text(), ends: wire.take() }
    }

    pub fn bytes(&self) -> usize {
        self.joined.len()
    }
}

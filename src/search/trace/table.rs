//! The whole transposition table, and the work that a search does twice.

use std::collections::HashMap;

use super::Trace;
use crate::score::Score;
use crate::search::transposition::first_alike;
use crate::search::{Event, Known, StepId};
use crate::tree::NodeId;

pub(crate) struct TableEntry {
    /// This is the node that first stored the position.
    pub node: NodeId,
    pub known: Known,
    /// These two are of the search that last added to it.
    pub returned: Score,
    pub stored_at: StepId,
    /// This is how many plies were searched below it, if the search has a limit.
    pub plies: Option<u32>,
}

impl Trace {
    /// Gives, for each node, the first that the table takes for the same position.
    pub(crate) fn first_alike(&self, moment: StepId) -> Vec<NodeId> {
        first_alike(&self.tree, &self.rules, self.rules.deepens().then(|| self.pass_number(moment)))
    }

    /// They come in the order in which they were first stored.
    pub(crate) fn table_entries(&self, moment: StepId) -> Vec<TableEntry> {
        let (tree, firsts) = (&self.tree, self.first_alike(moment));
        let limit = self.rules.deepens().then(|| self.pass_number(moment)).or(self.rules.depth);
        let (mut entries, mut places) = (Vec::new(), HashMap::new());
        for &stored_at in self.stores_until(moment) {
            let step = self.step(stored_at);
            let plies = limit.map(|limit| limit - tree.depth(step.node));
            places.insert(firsts[step.node as usize], entries.len());
            entries.push(TableEntry { node: step.node, known: step.known, returned: step.best, stored_at, plies });
        }
        for node in tree.nodes() {
            let Some(entry) = places.get(&firsts[node as usize]).map(|&place| &mut entries[place]) else { continue };
            for &id in self
                .steps_until(node, moment)
                .iter()
                .filter(|&&id| matches!(self.step(id).event, Event::Return | Event::Read))
            {
                entry.known = entry.known.and(self.step(id).known);
                if id > entry.stored_at {
                    entry.stored_at = id;
                    entry.returned = self.step(id).best;
                }
            }
        }
        entries
    }

    /// Gives each node that passed a null-window test and so got a full search, with the step that says so.
    pub(crate) fn searched_again(&self) -> Vec<(NodeId, StepId)> {
        let steps = self.tree.nodes().flat_map(|node| self.steps_of(node));
        steps
            .filter(|&&id| self.step(id).event == Event::SearchAgain)
            .map(|&id| (self.result_at(id).node, id))
            .collect()
    }
}

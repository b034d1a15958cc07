//! What `solve` adds for the questions that exams ask: conditions on unknowns, the value piece by piece, and the table.

use serde::Serialize;

use super::CommandError;
use crate::explain::{Pieces, Pruned, entry_in_words, same_positions};
use crate::search::{TableEntry, Trace};
use crate::tree::NodeId;
use crate::wording::{grouped, listed};

/// A report has conditions for every branch of a tree of up to this many nodes, and this many of a table's entries.
const MOST_TOLD: usize = 64;

#[derive(Default, Serialize)]
pub(super) struct ExamFacts {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    conditions: Vec<ConditionRow>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pieces: Vec<PieceRow>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    entries: Vec<EntryRow>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    same_positions: Vec<Vec<NodeId>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    searched_again: Vec<NodeId>,
    #[serde(skip)]
    remarks: Vec<String>,
}

#[derive(Serialize)]
struct ConditionRow {
    pruned: Vec<NodeId>,
    when: String,
    #[serde(skip)]
    sentence: String,
}

#[derive(Serialize)]
struct PieceRow {
    range: String,
    value: String,
    best: Vec<NodeId>,
    /// It is false if an end of the range is not rational, and so is rounded.
    exact: bool,
}

#[derive(Serialize)]
struct EntryRow {
    node: NodeId,
    low: String,
    high: String,
    depth: Option<u32>,
    #[serde(skip)]
    words: [String; 3],
}

impl ExamFacts {
    /// `branches` are the names that the user asked about.
    pub fn of_unknowns(trace: &Trace, branches: Option<&str>) -> Result<Self, CommandError> {
        let (tree, mut facts) = (trace.tree(), Self::default());
        let row = |pruned: Pruned| {
            let condition = pruned.condition(trace)?;
            let row = ConditionRow {
                sentence: pruned.sentence(tree, &condition),
                when: condition.typeset(),
                pruned: pruned.0,
            };
            Ok::<_, CommandError>((row, condition.is_always().is_none()))
        };
        if let Some(names) = branches {
            if tree.unknowns().is_empty() {
                return Err(
                    "--pruned needs a tree with unknown leaves. Give --unknowns, as in --unknowns x=3,y=5.".into()
                );
            }
            facts.conditions.push(row(Pruned::read(tree, names)?)?.0);
        } else if !tree.unknowns().is_empty() && tree.node_count() as usize <= MOST_TOLD {
            let asked = tree.nodes().map(|node| vec![node]).chain([Vec::new()]);
            let rows = asked.filter_map(|branches| row(Pruned(branches)).ok());
            facts.conditions = rows.filter(|(_, depends)| *depends).map(|(row, _)| row).collect();
        }
        match Pieces::of_own_unknown(trace) {
            Some(Ok(pieces)) => facts.add_pieces(trace, &pieces),
            Some(Err(reason)) => facts.remarks.push(reason.to_string()),
            None => {}
        }
        Ok(facts)
    }

    fn add_pieces(&mut self, trace: &Trace, pieces: &Pieces) {
        let runs = pieces.runs();
        for (stretch, piece) in &runs {
            self.pieces.push(PieceRow {
                range: pieces.in_words(stretch),
                value: piece.value.typeset(pieces.letter),
                best: piece.best_moves(),
                exact: stretch.iter().flatten().all(|end| end.is_rational()),
            });
        }
        self.remarks = pieces.roundings(runs.iter().map(|run| &run.0));
        let others = trace.tree().tried_values().into_iter().filter(|other| other.0 != pieces.letter);
        let others: Vec<String> = others.map(|(letter, tried)| format!("{letter} = {}", tried.typeset())).collect();
        self.remarks.extend((!others.is_empty()).then(|| format!("These pieces are for {}.", others.join(", "))));
    }

    pub fn with_table(mut self, trace: &Trace) -> Self {
        if trace.rules().has_table() {
            let row = |entry: &TableEntry| EntryRow {
                node: entry.node,
                low: entry.known.low.to_string(),
                high: entry.known.high.to_string(),
                depth: entry.plies,
                words: entry_in_words(trace, entry),
            };
            self.entries = trace.table_entries(trace.last_step()).iter().map(row).collect();
            self.same_positions = same_positions(trace);
        }
        if trace.revisits() {
            self.searched_again = trace.searched_again().into_iter().map(|(node, _)| node).collect();
        }
        self
    }

    pub fn in_words(&self, trace: &Trace) -> Vec<String> {
        let tree = trace.tree();
        let names = |nodes: &[NodeId]| listed(nodes.iter().map(|&node| tree.full_title(node)), nodes.len(), 8);
        let mut lines: Vec<String> = self.conditions.iter().map(|row| row.sentence.clone()).collect();
        for PieceRow { range, value, best, .. } in &self.pieces {
            let by = if best.is_empty() { String::new() } else { format!(", by {}", names(best)) };
            lines.push(format!("For {range}, the value is {value}{by}."));
        }
        lines.extend(self.remarks.iter().cloned());
        if self.entries.len() > MOST_TOLD {
            lines.push(format!("--json --detail lists the table's {} entries.", grouped(self.entries.len() as u32)));
        } else {
            for EntryRow { node, words: [held, kind, depth], .. } in &self.entries {
                lines.push(format!("Entry      {}: {held}, {kind}, searched {depth}", tree.full_title(*node)));
            }
            lines
                .extend(self.same_positions.iter().take(MOST_TOLD).map(|group| format!("Same       {}", names(group))));
        }
        lines.extend(
            (!self.searched_again.is_empty()).then(|| format!("Searched again: {}.", names(&self.searched_again))),
        );
        lines
    }
}

//! What the transposition table holds once the search has ended.

use crate::explain::entry_in_words;
use crate::practice::Answer;
use crate::practice::answer::is_one_of;
use crate::practice::question::blanks::{Blanks, Field};
use crate::practice::question::verdict::{Fault, Verdict, last_step_of};
use crate::practice::question::{About, Asking, Control, Holds, Keypad, Posed, QuestionKind, Spot};
use crate::scene::Look;
use crate::search::{Label, Rules, Table, TableEntry, Trace};
use crate::tree::{NodeId, ROOT};

const MOST_POSITIONS: usize = 30;

pub(super) const ABOUT: About = About {
    suited_rules: |rules, _| Rules { table: Table::On, ..rules.basic() },
    controls: &[Control::Fields],
    example: Some("example=table&table=on"),
    json: &[("values", Holds::Values), ("blank", Holds::Blanks)],
    ..About::usual("What the table holds", pose)
};

struct TableAtEnd<'a> {
    trace: &'a Trace,
    /// Each inner position has its first node, and its entry if it was stored.
    positions: Vec<(NodeId, Option<TableEntry>)>,
}

fn pose<'a>(asking: &Asking, trace: &'a Trace) -> Posed<'a> {
    asking.check_proves(trace)?;
    let tree = trace.tree();
    if !trace.rules().has_table() || tree.has_loops() {
        return Err(asking.needs("a search with the table on, and no loop"));
    }
    let (firsts, mut entries) = (trace.first_alike(trace.last_step()), trace.table_entries(trace.last_step()));
    let nodes: Vec<NodeId> =
        tree.nodes().filter(|&node| firsts[node as usize] == node && !tree.is_leaf(node)).collect();
    if !(1..=MOST_POSITIONS).contains(&nodes.len()) {
        return Err(asking.needs("from 1 to 30 positions that are not leaves"));
    }
    let with_entry = |node| {
        let place = entries.iter().position(|entry| firsts[entry.node as usize] == node);
        (node, place.map(|place| entries.swap_remove(place)))
    };
    Ok(Box::new(TableAtEnd { trace, positions: nodes.into_iter().map(with_entry).collect() }))
}

/// A bound must be written as one. Where an entry has both, either will do.
fn right_claims(entry: &TableEntry) -> Vec<Label> {
    let known = entry.known;
    if known.is_exact() {
        return vec![Label::Exactly(known.low)];
    }
    [Label::AtLeast(known.low), Label::AtMost(known.high)]
        .into_iter()
        .filter(|claim| claim.score().is_finite())
        .collect()
}

impl QuestionKind for TableAtEnd<'_> {
    fn trace(&self) -> &Trace {
        self.trace
    }

    fn task(&self) -> String {
        "What does the table hold for each inner position once the search has ended? Give an exact value as a number, and a bound with ≥ or ≤. Leave a position blank if it is never stored.".into()
    }

    fn how(&self) -> [&'static str; 2] {
        ["Each position is asked once, at its first node. Type a bound as >=6 or <=2.", ""]
    }

    fn key(&self) -> Answer {
        let mut key = Answer::default();
        for (node, stored) in &self.positions {
            let claim = stored.as_ref().and_then(|stored| right_claims(stored).first().copied());
            key.change_entry(*node, |entry| entry.value = claim);
        }
        key
    }

    fn key_in_words(&self) -> String {
        self.positions.iter().map(|(node, entry)| self.in_words(*node, entry.as_ref())).collect::<Vec<_>>().join(" ")
    }

    fn judge(&self, answer: &Answer) -> Verdict {
        let fault = |(node, stored): &(NodeId, Option<TableEntry>)| {
            let right = stored.as_ref().map(right_claims).unwrap_or_default();
            let claim = answer.entries.get(node).and_then(|entry| entry.value);
            let is_right = claim.map_or(right.is_empty(), |claim| is_one_of(claim, &right));
            let step = stored.as_ref().map_or(last_step_of(self.trace, *node), |stored| stored.stored_at);
            (!is_right).then(|| Fault {
                node: *node,
                kind: "wrong-entry",
                step,
                text: self.in_words(*node, stored.as_ref()),
            })
        };
        let faults: Vec<Fault> = self.positions.iter().rev().filter_map(fault).collect();
        // A blank that is rightly left so earns nothing, or an empty answer would get marks.
        let is_wrong = |node: NodeId| faults.iter().any(|fault| fault.node == node);
        let right = self.positions.iter().filter(|(node, stored)| stored.is_some() && !is_wrong(*node)).count() as u32;
        let all = right + faults.len() as u32;
        Verdict::new(faults, (right, all))
    }

    fn blanks(&self) -> Blanks {
        let blank = |(node, stored): &(NodeId, Option<TableEntry>)| {
            let right = stored.as_ref().map(right_claims).unwrap_or_default();
            // Every field is a text, or its kind would say which entries are exact.
            let texts = if right.is_empty() { vec!["none".into()] } else { Field::of_claims(&right).accepted_texts() };
            (self.field_label(*node), Field::Text(texts))
        };
        Blanks {
            advice: "Write a bound as >=6 or <=2, and none for a position that is never stored.",
            fields: self.positions.iter().map(blank).collect(),
        }
    }

    fn look(&self, spot: Spot) -> Look {
        let tree = self.trace.tree();
        Look {
            edge_note: tree.extras(spot.node).key.as_ref().map(|key| format!("key {key}")),
            ..spot.with_typed_value(tree)
        }
    }

    fn fields(&self, _: &Answer) -> Vec<NodeId> {
        self.positions.iter().rev().map(|&(node, _)| node).collect()
    }

    fn field_label(&self, node: NodeId) -> String {
        format!("Entry for {}", self.trace.tree().full_title(node))
    }

    fn card_label(&self, node: NodeId) -> String {
        self.field_label(node)
    }

    fn keypad(&self) -> Keypad {
        Keypad::Full
    }

    fn still_to_do(&self, answer: &Answer, _: Option<String>) -> Option<String> {
        (!answer.entries.contains_key(&ROOT)).then(|| "Give the root's entry first.".into())
    }
}

impl TableAtEnd<'_> {
    fn in_words(&self, node: NodeId, entry: Option<&TableEntry>) -> String {
        let name = self.trace.tree().full_title(node);
        match entry.map(|entry| entry_in_words(self.trace, entry)) {
            Some([held, kind, _]) => format!("For {name} the table holds {held} ({kind})."),
            None => format!("{name} is never stored, since the search does not reach it."),
        }
    }
}

//! `minimax-lab solve`, and its JSON.

use super::exam_facts::ExamFacts;
use super::matrix;
use super::no_tree::{self, Form};
use crate::document::View;
use crate::matrix::Matrix;
use clap::Args;
use serde::{Serialize, Serializer};

use super::report::report;
use super::source::{Solved, SourceFlags};
use super::{CommandError, note};
use crate::choice::Choice;
use crate::game::faster_win;
use crate::presenter::presenter;
use crate::replay::Frame;
use crate::search::{Known, Trace};
use crate::tree::{NodeId, ROOT};

#[derive(Args)]
#[command(after_help = "\
Examples:
  minimax-lab solve homework.txt --root min --prune strict
  minimax-lab solve scores.csv --branching 3
  minimax-lab solve --game connect-four --position 4453 --depth 6
  minimax-lab solve --game nim --position '16 take 1,4,5' --algorithm retrograde
  minimax-lab solve --game my_game.py
  minimax-lab solve morra.txt --matrix
  minimax-lab solve '#tree=[[3,5],[2,9]]' --json --detail")]
pub(super) struct Solve {
    /// Print JSON instead of a report for a person
    #[arg(long)]
    json: bool,
    /// Add every cutoff and node to the JSON, or with retrograde every position
    #[arg(long, requires = "json")]
    detail: bool,
    /// Read a table of MAX's scores, and solve the game in which both sides choose at once
    #[arg(long, requires = "source", conflicts_with_all = ["detail", "branching", "pick", "players", "unknowns", "pruned"])]
    matrix: bool,
    /// With unknown leaves, say when all these branches are pruned, as in G,H
    #[arg(long, value_name = "NAMES")]
    pruned: Option<String>,
    #[command(flatten)]
    source: SourceFlags,
}

#[derive(Serialize)]
struct Summary<'a> {
    value: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    estimate: bool,
    /// `lower` or `upper`, if the value is outside the starting window.
    #[serde(skip_serializing_if = "Option::is_none")]
    bound: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    payoffs: Vec<String>,
    best_line: Vec<NodeId>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    moves: Vec<&'a str>,
    leaves_read: u32,
    leaves_total: u32,
    nodes_visited: u32,
    nodes_total: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    table: Option<TableCounts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    evaluated: Option<Vec<NodeId>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    passes: Vec<PassRow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cutoffs: Option<Cutoffs<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nodes: Option<Nodes<'a>>,
    #[serde(flatten)]
    facts: ExamFacts,
}

#[derive(Serialize)]
struct TableCounts {
    stored: usize,
    hits: usize,
}

#[derive(Serialize)]
struct PassRow {
    value: String,
    evaluated: Vec<NodeId>,
}

// These two stream their rows, so that two million nodes are never all held as objects.
struct Cutoffs<'a>(&'a Trace);
struct Nodes<'a>(&'a Trace);

#[derive(Serialize)]
struct CutoffRow {
    at: NodeId,
    kind: &'static str,
    pruned: Vec<NodeId>,
    because: Option<NodeId>,
    deep: bool,
}

#[derive(Serialize)]
struct NodeRow {
    id: NodeId,
    parent: Option<NodeId>,
    name: String,
    kind: &'static str,
    visited: bool,
    returned: Option<String>,
    low: String,
    high: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    payoffs: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    visits: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    total: Option<String>,
}

fn payoffs(trace: &Trace, node: NodeId) -> Vec<String> {
    trace.payoffs(node).iter().map(ToString::to_string).collect()
}

/// Which way the true value may lie from a result that is not inside the starting window.
fn bound(trace: &Trace) -> Option<&'static str> {
    let value = trace.value();
    let window = trace.rules().window?;
    let is_proved = window.contains(value) && trace.known(ROOT) == Known::exactly(value);
    if is_proved {
        None
    } else if value >= trace.rules().starting_window().beta.score {
        Some("lower")
    } else {
        Some("upper")
    }
}

impl Solve {
    pub fn run(&self) -> Result<String, CommandError> {
        let solve_matrix = |table: Matrix| if self.json { matrix::json(&table) } else { Ok(matrix::report(&table)) };
        if self.matrix {
            return solve_matrix(self.source.open_matrix()?);
        }
        let (link, tree) = self.source.open_under(|own| self.source.rules_over(own))?;
        if link.view == View::Matrix {
            return solve_matrix(link.document.as_matrix()?);
        }
        let form = Form { is_json: self.json, has_detail: self.detail };
        if link.view == View::Backward {
            return no_tree::backward(&link.document, self.source.rules(), form);
        }
        if let Some(answer) = no_tree::past_the_limit(&link.document, form) {
            return answer;
        }
        let Solved { link, trace, .. } = &Solved::new(link, tree)?;
        let faster = link.document.position().and_then(|position| faster_win(position, trace));
        faster
            .into_iter()
            .chain(presenter(trace).ties_remark(trace))
            .chain(presenter(trace).caveat(trace))
            .for_each(|remark| note(&remark));
        let facts = ExamFacts::of_unknowns(trace, self.pruned.as_deref())?;
        let facts = if self.detail || !self.json { facts.with_table(trace) } else { facts };
        if !self.json {
            return Ok(report(trace, &facts));
        }
        let pass = |number| {
            let pass = trace.pass(number);
            PassRow { value: pass.ended.best.to_string(), evaluated: trace.scored_in(&pass).collect() }
        };
        let end = trace.last_step();
        let table = || TableCounts { stored: trace.stores_until(end).len(), hits: trace.hits_until(end).len() };
        let summary = Summary {
            value: trace.value().to_string(),
            estimate: trace.final_worth(ROOT).certainty.is_estimate(),
            bound: bound(trace),
            payoffs: payoffs(trace, ROOT),
            table: trace.rules().has_table().then(table),
            evaluated: self.detail.then(|| trace.leaves_in_order().collect()),
            passes: (1..=trace.pass_count()).filter(|_| self.detail).map(pass).collect(),
            best_line: trace.best_line(),
            moves: trace.best_line().into_iter().skip(1).map_while(|node| trace.tree().move_label(node)).collect(),
            leaves_read: trace.leaves_read(),
            leaves_total: trace.tree().leaf_count(),
            nodes_visited: trace.nodes_visited(),
            nodes_total: trace.tree().node_count(),
            cutoffs: self.detail.then_some(Cutoffs(trace)),
            nodes: self.detail.then_some(Nodes(trace)),
            facts,
        };
        serde_json::to_string(&summary).map_err(Into::into)
    }
}

impl Serialize for Cutoffs<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.cutoffs().map(|cut| CutoffRow {
            at: cut.at,
            kind: cut.kind.keyword(),
            pruned: cut.pruned,
            because: cut.because,
            deep: cut.deep,
        }))
    }
}

impl Serialize for Nodes<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (trace, tree) = (self.0, self.0.tree());
        let counts = |id| trace.rules().algorithm.samples().then(|| Frame::end(trace).counts(id));
        serializer.collect_seq(tree.nodes().map(|id| NodeRow {
            id,
            parent: tree.parent(id),
            name: tree.name(id),
            kind: tree.kind(id).keyword(),
            visited: trace.visited(id),
            returned: trace.returned(id).map(|score| score.to_string()),
            low: trace.known(id).low.to_string(),
            high: trace.known(id).high.to_string(),
            payoffs: payoffs(trace, id),
            visits: counts(id).map(|counts| counts.visits),
            total: counts(id).map(|counts| counts.total.to_string()),
        }))
    }
}

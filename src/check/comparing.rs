//! Where a log first differs from a search, whether that search is the right one or has a habit.

use std::collections::BTreeSet;

use super::Line;
use super::table::Row;
use crate::practice::Moment;
use crate::score::Score;
use crate::search::{Event, StepId, Trace};
use crate::tree::{NodeId, ROOT, Tree};

/// Two numbers this near are one, since a program prints a third as 0.333333.
const TOLERANCE: f64 = 1e-5;

pub(super) enum Log {
    Lines {
        lines: Vec<Line>,
        needs_value: bool,
    },
    Table(Vec<Row>),
    /// Every node that was made, in no order.
    Generated(BTreeSet<NodeId>),
}

pub(super) struct Difference {
    pub place: usize,
    pub expected: Vec<String>,
    pub found: Vec<String>,
    /// The two agree before the first of these moments, and the search has done something else by the second.
    between: (usize, usize),
}

/// One for each step, from step 1.
pub(super) fn moments_of(trace: &Trace) -> Vec<Moment> {
    let moment = |id| {
        let step = trace.step(id);
        let other = match (step.event, trace.tree().kind(step.node).player()) {
            (Event::Return, _) => trace.entry(step.node, id).map_or(step.window, |entry| entry.window),
            (event, Some(player)) if event.is_take() && trace.rules().prunes() => {
                step.window.tightened(player, step.best)
            }
            _ => step.window,
        };
        Moment { node: step.node, event: step.event, value: step.best, windows: [step.window, other] }
    };
    (1..=trace.last_step()).map(moment).collect()
}

fn is_same(printed: Score, exact: Score) -> bool {
    printed == exact
        || (exact.times_whole(1).is_none() && (printed.approximate() - exact.approximate()).abs() < TOLERANCE)
}

impl Log {
    pub fn difference(&self, tree: &Tree, moments: &[Moment]) -> Option<Difference> {
        match self {
            Self::Lines { lines, needs_value } => in_lines(lines, *needs_value, tree, moments),
            Self::Table(rows) => in_table(rows, tree, moments),
            Self::Generated(nodes) => in_generated(nodes, tree, moments),
        }
    }

    /// The step that shows what the program should have done, and the node that it went to instead.
    pub fn turning_point(&self, trace: &Trace, difference: &Difference) -> (StepId, Option<NodeId>) {
        let (tree, place) = (trace.tree(), difference.place);
        let (first, last) =
            (difference.between.0 as StepId + 1, (difference.between.1 as StepId + 1).min(trace.last_step()));
        let is_where_it_went = |node: NodeId| match self {
            Self::Lines { lines, .. } => match lines.get(place) {
                Some(Line::NamedLeaf(leaf, _)) => *leaf == node,
                Some(Line::Leaf(score)) => tree.is_leaf(node) && tree.value(node) == Some(*score),
                _ => false,
            },
            Self::Table(rows) => rows.get(place).is_some_and(|row| row.nodes.contains(&node)),
            Self::Generated(nodes) => nodes.contains(&node),
        };
        let missed_cut = trace.cutoff_steps().iter().filter(|step| (first..=last).contains(step)).find_map(|&step| {
            let next = *trace.cutoff_at(step).pruned.first()?;
            let way_down = std::iter::successors(Some(next), |&node| tree.children(node).next());
            way_down.into_iter().find(|&node| is_where_it_went(node)).map(|node| (step, Some(node)))
        });
        let went_on = (first..=last).rfind(|&step| trace.may_cut(step) && trace.step(step).event == Event::Continue);
        missed_cut.unwrap_or((went_on.unwrap_or(last), None))
    }
}

fn in_lines(lines: &[Line], needs_value: bool, tree: &Tree, moments: &[Moment]) -> Option<Difference> {
    let reads = moments.iter().enumerate().filter(|(_, moment)| moment.event == Event::Read);
    let end = moments.iter().rposition(|moment| moment.node == ROOT).filter(|_| needs_value);
    let has_names = lines.iter().any(|line| matches!(line, Line::NamedLeaf(..)));
    let right: Vec<(usize, &Moment)> = reads.chain(end.map(|end| (end, &moments[end]))).collect();
    let is_end = |place: usize| needs_value && place + 1 == right.len();
    let agrees = |place: usize| match (lines.get(place), right.get(place)) {
        (Some(Line::Value(score)), Some((_, moment))) => is_end(place) && is_same(*score, moment.value),
        (Some(Line::Leaf(score)), Some((_, moment))) => !is_end(place) && is_same(*score, moment.value),
        (Some(Line::NamedLeaf(leaf, _)), Some((_, moment))) => !is_end(place) && *leaf == moment.node,
        _ => false,
    };
    let place = (0..lines.len().max(right.len())).find(|&place| !agrees(place))?;
    let line = |(place, (_, moment)): (usize, &(usize, &Moment))| match (is_end(place), has_names) {
        (true, _) => Line::Value(moment.value),
        (_, true) => Line::NamedLeaf(moment.node, tree.name(moment.node)),
        _ => Line::Leaf(moment.value),
    };
    let at = |place: usize| right.get(place).map_or(moments.len(), |&(at, _)| at);
    Some(Difference {
        place,
        expected: right.iter().enumerate().map(|entry| line(entry).to_string()).collect(),
        found: lines.iter().map(Line::to_string).collect(),
        between: (place.checked_sub(1).map_or(0, at), at(place)),
    })
}

/// Programs print at different moments, so a row may stand for any of them. It may not pass over a leaf.
fn in_table(rows: &[Row], tree: &Tree, moments: &[Moment]) -> Option<Difference> {
    let text = |name: &str, numbers: [Option<Score>; 3]| {
        let parts = ["value", "α", "β"].into_iter().zip(numbers);
        let parts: Vec<String> = parts.filter_map(|(what, number)| Some(format!("{what} {}", number?))).collect();
        format!("{name}: {}", parts.join(", "))
    };
    let numbers = |moment: &Moment| moment.windows.map(|window| [moment.value, window.alpha.score, window.beta.score]);
    let stands_for = |row: &Row, moment: &Moment| {
        let agrees = |held: [Score; 3]| {
            row.numbers.iter().zip(held).all(|(printed, exact)| printed.is_none_or(|printed| is_same(printed, exact)))
        };
        row.nodes.contains(&moment.node) && numbers(moment).into_iter().any(agrees)
    };
    let next_read = |from: usize| (from..moments.len()).find(|&at| moments[at].event == Event::Read);
    // The moment that the last row stood for may be printed again.
    let (mut last, mut next) = (0, 0);
    let mut matches = |row: &Row| {
        let found =
            (last..next_read(next).map_or(moments.len(), |read| read + 1)).find(|&at| stands_for(row, &moments[at]));
        // Two leaves in a row may have one name and one score.
        let found = next_read(next).filter(|&read| stands_for(row, &moments[read])).or(found);
        found.inspect(|&at| (last, next) = (at, at + 1)).is_some()
    };
    let place = rows.iter().position(|row| !matches(row)).unwrap_or(rows.len());
    let (row, unread) = (rows.get(place), next_read(next));
    let at_that_node = row.and_then(|row| {
        (next..unread.map_or(moments.len(), |read| read + 1)).find(|&at| row.nodes.contains(&moments[at].node))
    });
    let right = at_that_node.or(unread);
    if row.is_none() && right.is_none() {
        return None;
    }
    let found: Vec<String> = rows.iter().map(|row| text(&row.name, row.numbers)).collect();
    let right_row = right.map(|at| {
        let (shown, held) = (row.unwrap_or(&rows[0]).numbers, numbers(&moments[at])[1]);
        text(&tree.title(moments[at].node), std::array::from_fn(|column| shown[column].map(|_| held[column])))
    });
    let between = at_that_node.map_or((last, right.unwrap_or(moments.len())), |at| (at, at));
    Some(Difference { place, expected: found[..place].iter().cloned().chain(right_row).collect(), found, between })
}

fn in_generated(nodes: &BTreeSet<NodeId>, tree: &Tree, moments: &[Moment]) -> Option<Difference> {
    let mut first_moments = vec![None; tree.node_count() as usize];
    moments.iter().enumerate().rev().for_each(|(at, moment)| first_moments[moment.node as usize] = Some(at));
    let is_visited = |node: NodeId| first_moments[node as usize].is_some();
    let is_made = |node: NodeId| node == ROOT || nodes.contains(&node);
    let either: Vec<NodeId> = tree.nodes().filter(|&node| is_visited(node) || is_made(node)).collect();
    let place = either.iter().position(|&node| is_visited(node) != is_made(node))?;
    let lines = |has: &dyn Fn(NodeId) -> bool| {
        either
            .iter()
            .map(|&node| format!("{} {}", if has(node) { "generate" } else { "skip" }, tree.name(node)))
            .collect()
    };
    let before = either[..place].iter().filter_map(|&node| first_moments[node as usize]).max().unwrap_or(0);
    let after = either[place..].iter().find_map(|&node| first_moments[node as usize]).unwrap_or(moments.len());
    Some(Difference {
        place,
        expected: lines(&is_visited),
        found: lines(&is_made),
        between: (before.min(after), after),
    })
}

//! Where a log first differs from a search, whether that search is the right one or has a habit.

use std::collections::BTreeSet;

use super::log::{Leaf, Log, Move, Printed, Reads, Row};
use crate::practice::Moment;
use crate::score::Score;
use crate::search::{Event, StepId, Trace, true_values};
use crate::tree::{NodeId, ROOT, Tree};

/// The search that a log is compared with.
pub(super) struct Model<'a> {
    tree: &'a Tree,
    moments: Vec<Moment>,
    /// The children of the root that it may choose.
    moves: Vec<NodeId>,
}

pub(super) struct Difference {
    pub place: usize,
    pub expected: Vec<String>,
    pub found: Vec<String>,
    /// The two agree before the first of these moments, and the search has done something else by the second.
    between: (usize, usize),
}

impl<'a> Model<'a> {
    pub fn of(trace: &'a Trace) -> Self {
        Self { tree: trace.tree(), moments: moments_of(trace), moves: best_moves(trace) }
    }

    fn value(&self) -> Score {
        self.moments.iter().rfind(|moment| moment.node == ROOT).map_or(Score::ZERO, |moment| moment.value)
    }
}

/// A search that fails outside its starting window proves no move best, so there any move will do.
pub(super) fn best_moves(trace: &Trace) -> Vec<NodeId> {
    let children = trace.tree().children(ROOT);
    match true_values(trace.tree()) {
        Ok(values) if trace.rules().window.is_none() || trace.known(ROOT).is_exact() => {
            children.filter(|&child| values[child as usize] == values[ROOT as usize]).collect()
        }
        _ => children.collect(),
    }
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

impl Log {
    pub fn difference(&self, model: &Model) -> Option<Difference> {
        let answers = self.answers(model);
        let Model { tree, moments, .. } = model;
        match &self.reads {
            Some(Reads::Listed(leaves)) => in_lines(leaves, answers, tree, moments),
            Some(Reads::Table(rows)) => in_table(rows, tree, moments).or_else(|| answers.difference(moments)),
            Some(Reads::Generated(nodes)) => in_generated(nodes, tree, moments).or_else(|| answers.difference(moments)),
            None => answers.difference(moments),
        }
    }

    /// Such a student plays the first move that seems best. If no move has the root's value, there is no telling.
    pub fn fits_student(&self, right: &Trace, moments: Vec<Moment>) -> bool {
        let tree = right.tree();
        let mut model = Model { tree, moments, moves: best_moves(right) };
        let value = model.value();
        let is_result = |moment: &&Moment| {
            matches!(moment.event, Event::Read | Event::Return) && tree.parent(moment.node) == Some(ROOT)
        };
        match model.moments.iter().filter(is_result).find(|moment| moment.value == value) {
            Some(first) => {
                model.moves.push(first.node);
                self.difference(&model).is_none()
            }
            None => Self { choice: None, ..self.clone() }.difference(&model).is_none(),
        }
    }

    pub fn wrong_move(&self, model: &Model) -> Option<&Move> {
        self.choice.as_ref().filter(|choice| {
            let is_allowed = |child| choice.demanded().map_or(model.moves.contains(&child), |only| only == child);
            !choice.child(model.tree).is_some_and(is_allowed)
        })
    }

    fn answers(&self, model: &Model) -> Answers {
        let mut answers = Answers::default();
        if let Some(choice) = &self.choice {
            let mut right = choice.word();
            if self.wrong_move(model).is_some() {
                answers.first_wrong = Some(0);
                let child = choice.demanded().or(model.moves.first().copied());
                right = child.map(|child| choice.word_for(model.tree, child));
            }
            answers.expected.extend(right.map(|word| format!("move {word}")));
            answers.found.extend(choice.word().map(|word| format!("move {word}")));
        }
        if let Some(value) = &self.value {
            if !value.is(model.value()) {
                answers.first_wrong.get_or_insert(answers.expected.len());
            }
            answers.expected.push(format!("value {}", model.value()));
            if *value != Printed::Missing {
                answers.found.push(format!("value {value}"));
            }
        }
        answers
    }

    /// The step that shows what the program should have done, and the node that it went to instead.
    pub fn turning_point(&self, trace: &Trace, difference: &Difference) -> (StepId, Option<NodeId>) {
        let (tree, place) = (trace.tree(), difference.place);
        let first = difference.between.0 as StepId + 1;
        let last = (difference.between.1 as StepId + 1).min(trace.last_step());
        if first > last {
            return (last, self.wrong_move(&Model::of(trace)).and_then(|choice| choice.child(tree)));
        }
        let is_where_it_went = |node: NodeId| match &self.reads {
            Some(Reads::Listed(leaves)) => {
                tree.is_leaf(node) && leaves.get(place).is_some_and(|leaf| leaf.is(tree, node))
            }
            Some(Reads::Table(rows)) => rows.get(place).is_some_and(|row| row.nodes.contains(&node)),
            Some(Reads::Generated(nodes)) => nodes.contains(&node),
            None => false,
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

/// The `move` and `value` lines, as they should be and as they are.
#[derive(Default)]
struct Answers {
    expected: Vec<String>,
    found: Vec<String>,
    first_wrong: Option<usize>,
}

impl Answers {
    fn difference(self, moments: &[Moment]) -> Option<Difference> {
        let Self { expected, found, first_wrong } = self;
        Some(Difference { place: first_wrong?, expected, found, between: (moments.len(), moments.len()) })
    }
}

fn in_lines(leaves: &[Leaf], answers: Answers, tree: &Tree, moments: &[Moment]) -> Option<Difference> {
    let right: Vec<(usize, &Moment)> =
        moments.iter().enumerate().filter(|(_, moment)| moment.event == Event::Read).collect();
    let agrees = |place: usize| match (leaves.get(place), right.get(place)) {
        (Some(Leaf::Scored(score)), Some((_, moment))) => score.is(moment.value),
        (Some(Leaf::Named(leaf)), Some((_, moment))) => *leaf == moment.node,
        _ => false,
    };
    let at = |place: usize| right.get(place).map_or(moments.len(), |&(at, _)| at);
    let (place, between) = match (0..leaves.len().max(right.len())).find(|&place| !agrees(place)) {
        Some(place) => (place, (place.checked_sub(1).map_or(0, at), at(place))),
        None => (leaves.len() + answers.first_wrong?, (moments.len(), moments.len())),
    };
    let line = |leaf: &Leaf| match leaf {
        Leaf::Scored(score) => format!("leaf {score}"),
        Leaf::Named(node) => format!("leaf {}", tree.name(*node)),
    };
    let has_names = leaves.iter().any(|leaf| matches!(leaf, Leaf::Named(_)));
    let right_line = |(_, moment): &(usize, &Moment)| {
        line(&if has_names { Leaf::Named(moment.node) } else { Leaf::Scored(Printed::Score(moment.value)) })
    };
    Some(Difference {
        place,
        expected: right.iter().map(right_line).chain(answers.expected).collect(),
        found: leaves.iter().map(line).chain(answers.found).collect(),
        between,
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
            row.numbers
                .iter()
                .zip(held)
                .all(|(printed, exact)| printed.is_none_or(|printed| Printed::Score(printed).is(exact)))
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

//! The laws of α and β: what a node hands to each child, and when it may stop.

use super::breach::Breach;
use super::numbers::shown;
use super::rules::Rule;
use super::search::{Node, Search};
use crate::practice::Habit;

/// One child of a node that chooses. Its numbers are turned so that the node wants large ones, as MAX does.
#[derive(Clone, Copy)]
struct Turn {
    parent: usize,
    child: usize,
    rule: Rule,
    /// These are the node's own bound and the other player's, as it began.
    inherited: Option<[f64; 2]>,
    handed: Option<[f64; 2]>,
    /// These are the best and the last of the earlier children's values.
    best: f64,
    last: f64,
    result: f64,
}

fn turned(rule: Rule, [alpha, beta]: [f64; 2]) -> [f64; 2] {
    if rule == Rule::Min { [-beta, -alpha] } else { [alpha, beta] }
}

fn turns(search: &Search) -> Vec<Turn> {
    let mut turns = Vec::new();
    for (parent, node) in search.nodes.iter().enumerate() {
        let Some(rule) = node.rule().filter(|&rule| rule != Rule::Mean) else { continue };
        let mut best = f64::NEG_INFINITY;
        let mut last = best;
        for &child in &node.children {
            let Some(value) = search.nodes[child].value else { break };
            let result = rule.direction() * rule.seen(value);
            let handed = search.nodes[child]
                .window
                .map(|window| turned(if rule == Rule::Max { Rule::Max } else { Rule::Min }, window));
            turns.push(Turn {
                parent,
                child,
                rule,
                inherited: node.window.map(|window| turned(rule, window)),
                handed,
                best,
                last,
                result,
            });
            best = best.max(result);
            last = result;
        }
    }
    turns
}

pub(super) fn breaches(search: &Search) -> Vec<Breach> {
    if !search.is_explained() {
        return Vec::new();
    }
    let turns = turns(search);
    let laws = [wrong_windows, unchanged_bounds, missing_cutoffs, early_cutoffs, first_move_only];
    laws.iter().map(|law| law(search, &turns)).find(|breaches| !breaches.is_empty()).unwrap_or_default()
}

impl Turn {
    /// Gives the names of the node's own bound and the other player's.
    fn symbols(&self) -> [&'static str; 2] {
        if self.rule == Rule::Min { ["β", "α"] } else { ["α", "β"] }
    }

    fn shown(&self, number: f64) -> String {
        shown(self.rule.direction() * number)
    }

    /// `bound` is 0 for the node's own, and 1 for the other player's. The line is the one that last changed it.
    fn breach(&self, search: &Search, bound: usize, habits: &[Habit], sentence: String) -> Breach {
        let outer = search.outer_of(self.child);
        let node = &search.nodes[self.parent];
        let name = node.window_names.map(|names| names[if self.rule == Rule::Min { 1 - bound } else { bound }]);
        let change = name.and_then(|name| search.calls[node.call].last_change(name, outer.start));
        let (event, line) = change.map_or((outer.start, outer.called.from_line), |run| (run.event, run.line));
        Breach { habits: habits.into(), call: node.call, event, line, sentence }
    }

    fn cutoff_habit(&self) -> Habit {
        match self.rule {
            Rule::Max => Habit::NoBetaCutoffs,
            Rule::Min => Habit::NoAlphaCutoffs,
            _ => Habit::NoPruning,
        }
    }
}

fn wrong_windows(search: &Search, turns: &[Turn]) -> Vec<Breach> {
    let breach = |turn: &Turn| {
        let ([own, other], [handed_own, handed_other]) = turn.inherited.zip(turn.handed)?;
        let [own_symbol, other_symbol] = turn.symbols();
        let is_first = search.nodes[turn.parent].children[0] == turn.child;
        let is_result = |bound: f64| !is_first && (bound == turn.best || bound == turn.last);
        // A null window is a test, and may be set anywhere.
        if (0.0..=1.0).contains(&(handed_other - handed_own))
            && handed_own == own.max(turn.best)
            && handed_other != turn.best
        {
            return None;
        }
        if is_first && own < other && [handed_own, handed_other] == [other, own] {
            let sentence =
                "This call hands α and β down the wrong way round, so the window is closed from the start.".into();
            return Some(turn.breach(search, 0, &[Habit::WrongBoundUpdated, Habit::WrongViewpoint], sentence));
        }
        // A table may narrow the window before the first child.
        let first = turns.iter().find(|first| first.parent == turn.parent)?.handed?;
        if handed_other != other && handed_other != first[1] && is_result(handed_other) {
            let sentence = format!(
                "This call changes {other_symbol} from {} to {}. That is the other player's bound, and its own is {own_symbol}.",
                turn.shown(other),
                turn.shown(handed_other)
            );
            return Some(turn.breach(search, 1, &[Habit::WrongBoundUpdated], sentence));
        }
        if handed_own < own.max(turn.best) && handed_own != first[0] && is_result(handed_own) {
            let sentence = format!(
                "{own_symbol} had reached {}, and this call loosens it to {}.",
                turn.shown(own.max(turn.best)),
                turn.shown(handed_own)
            );
            return Some(turn.breach(search, 0, &[Habit::BoundLoosened], sentence));
        }
        (is_first && own < other && handed_other > other && handed_other.abs() > turn.result.abs()).then(|| {
            let sentence =
                format!("This call was given {other_symbol} = {}, but does not hand it down.", turn.shown(other));
            turn.breach(search, 1, &[Habit::NoDeepCutoffs], sentence)
        })
    };
    turns.iter().filter_map(breach).collect()
}

/// Gives the turns of each group in which `is_right` never holds, among those where it says anything.
fn always_wrong<'a>(search: &Search, turns: &'a [Turn], is_right: impl Fn(&Turn) -> Option<bool>) -> Vec<&'a Turn> {
    let group = |turn: &Turn| search.nodes[turn.parent].group;
    let right_groups: Vec<usize> = turns.iter().filter(|turn| is_right(turn) == Some(true)).map(group).collect();
    turns.iter().filter(|turn| is_right(turn) == Some(false) && !right_groups.contains(&group(turn))).collect()
}

fn unchanged_bounds(search: &Search, turns: &[Turn]) -> Vec<Breach> {
    // The root may give each move a full window on purpose, to get its exact value.
    let is_raised = |turn: &Turn| {
        let ([own, other], [handed, _]) = turn.inherited.zip(turn.handed)?;
        (turn.best > own && turn.best < other).then_some(handed > own)
    };
    let mut wrong = always_wrong(search, turns, is_raised);
    if wrong.iter().all(|turn| search.nodes[turn.parent].parent.is_none()) {
        return Vec::new();
    }
    wrong.retain(|turn| search.nodes[turn.parent].parent.is_some());
    let has_both = |turn: &Turn| wrong.iter().any(|other| other.rule != turn.rule);
    let breach = |turn: &&Turn| {
        let habits: &[Habit] = match turn.rule {
            _ if changes_other_bound(search, turns, turn) => &[Habit::WrongBoundUpdated, Habit::NoPruning],
            Rule::Max if !has_both(turn) => &[Habit::NoAlphaCutoffs, Habit::WrongBoundUpdated, Habit::NoPruning],
            Rule::Min if !has_both(turn) => &[Habit::NoBetaCutoffs, Habit::WrongBoundUpdated, Habit::NoPruning],
            _ => &[Habit::NoPruning, Habit::WrongBoundUpdated],
        };
        let sentence = format!(
            "This call has already found {}, but hands {} down unchanged.",
            turn.shown(turn.best),
            turn.symbols()[0]
        );
        turn.breach(search, 0, habits, sentence)
    };
    wrong.iter().map(breach).collect()
}

/// Whether any call like this one sets the variable that holds the other player's bound.
fn changes_other_bound(search: &Search, turns: &[Turn], turn: &Turn) -> bool {
    let alike = turns.iter().filter(|other| other.rule == turn.rule).map(|other| &search.nodes[other.parent]);
    alike
        .filter_map(|node| {
            search.calls[node.call].last_change(node.window_names?[usize::from(turn.rule != Rule::Min)], usize::MAX)
        })
        .count()
        > 0
}

fn missing_cutoffs(search: &Search, turns: &[Turn]) -> Vec<Breach> {
    let is_cut = |turn: &Turn| {
        let [own, other] = turn.inherited?;
        let has_more = search.nodes[turn.parent].children.last() != Some(&turn.child);
        match search.ends_loop(turn.child)? {
            true => Some(true),
            false => (has_more && own < other && turn.result > other).then_some(false),
        }
    };
    let wrong = always_wrong(search, turns, is_cut);
    let breach = |turn: &&Turn| {
        let outer = search.outer_of(turn.child);
        let has_both = wrong.iter().any(|other| other.rule != turn.rule);
        let sentence = format!(
            "This result, {}, is past {} = {}, so the other player would never come here. The loop goes on all the same.",
            turn.shown(turn.result),
            turn.symbols()[1],
            turn.shown(turn.inherited?[1])
        );
        let habits = if has_both { vec![Habit::NoPruning, turn.cutoff_habit()] } else { vec![turn.cutoff_habit()] };
        Some(Breach {
            habits,
            call: search.nodes[turn.parent].call,
            // The caller's own line ends after the return, and has the caller's variables.
            event: search.call_of(turn.parent).lines_after(outer.end).first()?.event,
            line: outer.called.from_line,
            sentence,
        })
    };
    wrong.iter().filter_map(breach).collect()
}

/// Gives the best that the other player has secured above the node, turned as the node's own numbers are.
fn secured_above(turns: &[Turn], turn: &Turn) -> Option<f64> {
    let mut limit = f64::INFINITY;
    let mut below = turn;
    let mut is_other_side = false;
    while let Some(above) = turns.iter().find(|above| above.child == below.parent) {
        is_other_side ^= above.rule == Rule::Negamax || above.rule != below.rule;
        if is_other_side {
            limit = limit.min(-above.best);
        }
        below = above;
    }
    // A caller that is no part of the recursion may have secured something before any search but the first.
    (below.parent == 0).then_some(limit)
}

fn early_cutoffs(search: &Search, turns: &[Turn]) -> Vec<Breach> {
    let breach = |turn: &Turn| {
        search.ends_loop(turn.child).filter(|&ends| ends)?;
        let node = &search.nodes[turn.parent];
        let best = turn.rule.direction() * node.value?;
        let (own, limit) = match turn.inherited {
            Some([own, other]) => (own, turn.handed.map_or(other, |handed| handed[1].min(other))),
            None => (best, secured_above(turns, turn)?),
        };
        // Stopping at a win, or at the best score that there is, needs no bound.
        let is_best_of_all =
            search.nodes.iter().filter_map(|node| node.value).all(|value| turn.rule.direction() * value <= best);
        if best.max(own) >= limit
            || is_best_of_all
            || (best > 0.0 && has_wins(search))
            || node.children.last() != Some(&turn.child)
        {
            return None;
        }
        let habits = if turn.inherited.is_none() { vec![Habit::SharedWindow] } else { Vec::new() };
        let call = &search.calls[node.call];
        let line = call
            .lines_after(search.outer_of(turn.child).end)
            .iter()
            .rev()
            .find(|run| !search.outline.loops_around(run.line).is_empty())?;
        let sentence = format!(
            "This call stops at {}, though the other player has nothing better above it. A later move could still matter.",
            turn.shown(best)
        );
        Some(Breach { habits, call: node.call, event: line.event, line: line.line, sentence })
    };
    turns.iter().filter_map(breach).collect()
}

/// Calls that never get past their first move do not show which player they are for, so no other law sees them.
fn first_move_only(search: &Search, _: &[Turn]) -> Vec<Breach> {
    let inner = || search.nodes.iter().filter(|node| !node.children.is_empty());
    let stops = |node: &Node| matches!(node.children[..], [child] if search.ends_loop(child) == Some(true));
    let breach = |first: &Node| {
        let group: Vec<&Node> = inner().filter(|node| node.group == first.group).collect();
        let values: Vec<f64> = group.iter().filter_map(|node| node.value).collect();
        let may_all_be_wins = values.iter().all(|&value| value == values[0])
            || (has_wins(search) && values.iter().all(|value| value * values[0] > 0.0));
        let is_one_line = inner().count() > 1 && inner().all(stops);
        if !group.iter().all(|node| stops(node)) || (may_all_be_wins && !is_one_line) {
            return None;
        }
        let call = &search.calls[first.call];
        let line = call.lines.iter().rfind(|run| !search.outline.loops_around(run.line).is_empty())?;
        let habits = if search.has_window() || is_one_line { Vec::new() } else { vec![Habit::SharedWindow] };
        let sentence = "This call leaves its loop after the first move, though nothing has been secured above it. So does every call like it.".into();
        Some(Breach { habits, call: first.call, event: line.event, line: line.line, sentence })
    };
    // Only on the leftmost line of play is it certain that nothing has been secured.
    std::iter::successors(Some(&search.nodes[0]), |node| Some(&search.nodes[*node.children.first()?]))
        .filter(|node| !node.children.is_empty())
        .filter_map(breach)
        .collect()
}

/// Scores that are only wins and losses, perhaps counted by depth, are few or lie far from 0.
fn has_wins(search: &Search) -> bool {
    let mut sizes: Vec<f64> = Vec::new();
    for size in search.nodes.iter().filter_map(|node| node.value).map(f64::abs).filter(|&size| size > 0.0) {
        if !sizes.contains(&size) {
            sizes.push(size);
        }
    }
    let deepest = search.nodes.iter().map(|node| node.depth).max().unwrap_or(0);
    let has_losses = search.nodes.iter().any(|node| node.value.is_some_and(|value| value < 0.0));
    sizes.len() <= 1 || (has_losses && sizes.len() <= deepest as usize + 1) || sizes.iter().any(|&size| size >= 100.0)
}

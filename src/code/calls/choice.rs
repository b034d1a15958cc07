//! The laws of the choice at the root, whether the search makes it or a caller does.

use super::breach::Breach;
use super::numbers::shown;
use super::recording::{Call, LineRun};
use super::rules::Rule;
use super::search::Search;
use super::state::edits;
use crate::code::outline::has_word;
use crate::code::protocol::number;
use crate::practice::Habit;

/// One pass of a loop over the root's moves.
struct Chooser<'a> {
    call: usize,
    options: Vec<Candidate<'a>>,
    /// This is the chooser's own node, if it is a part of the recursion.
    node: Option<usize>,
}

struct Candidate<'a> {
    node: usize,
    /// The chooser made this call.
    asked: &'a Call<'a>,
    value: f64,
    /// These lines ran between its result and the next move.
    lines: Vec<LineRun<'a>>,
}

/// The move that a chooser kept, and the line that kept it.
#[derive(Clone, Copy)]
struct Kept {
    option: usize,
    event: usize,
    line: u32,
}

pub(super) fn breaches(search: &Search) -> Vec<Breach> {
    if !search.is_explained() {
        return Vec::new();
    }
    choosers(search).iter().filter_map(|chooser| chooser.breach(search)).collect()
}

/// Gives the event and the line at which the first search of the run last changed its move.
pub(in crate::code) fn line_that_chose(search: &Search) -> Option<(usize, u32)> {
    let kept = choosers(search).iter().find_map(|chooser| chooser.kept(search, 0.0).pop())?;
    Some((kept.event, kept.line))
}

fn choosers<'a>(search: &Search<'a>) -> Vec<Chooser<'a>> {
    let calls = search.calls;
    let tops: Vec<usize> = (0..search.nodes.len()).filter(|&node| search.nodes[node].parent.is_none()).collect();
    // A helper that makes one search for each move is looked through.
    let asked = |node: usize| {
        let mut call = search.nodes[node].outer;
        while let Some(parent) = calls[call].parent.filter(|&parent| calls[parent].children.len() == 1) {
            call = parent;
        }
        (node, call)
    };
    let asked: Vec<(usize, usize)> = tops.iter().copied().map(asked).collect();
    let mut choosers = Vec::new();
    let is_same_loop = |one: &(usize, usize), next: &(usize, usize)| {
        let [one, next] = [&calls[one.1], &calls[next.1]];
        let span = search.outline.loops_around(one.called.from_line).first().copied();
        let stays = |parent: usize| {
            let mut between = calls[parent].lines_after(one.end).iter().take_while(|run| run.event < next.start);
            between.all(|run| span.is_none_or(|(first, last)| (first..=last).contains(&run.line)))
        };
        one.parent == next.parent && one.called.from_line == next.called.from_line && one.parent.is_some_and(stays)
    };
    for options in asked.chunk_by(is_same_loop) {
        match (options, calls[options[0].1].parent) {
            ([_, _, ..], Some(caller)) if !is_deepening(search, options) => {
                choosers.extend(Chooser::new(search, caller, None, options))
            }
            _ => {
                for &(top, _) in options {
                    let children: Vec<_> =
                        search.nodes[top].children.iter().map(|&child| (child, search.nodes[child].outer)).collect();
                    choosers.extend(Chooser::new(search, search.nodes[top].call, Some(top), &children));
                }
            }
        }
    }
    choosers
}

/// Deepening searches one position again and again, with only a number that grows.
fn is_deepening(search: &Search, options: &[(usize, usize)]) -> bool {
    let [first, second] = [0, 1].map(|place| search.call_of(options[place].0));
    let grows = |(path, text): &(String, String)| {
        let next = second.field(path).and_then(number);
        has_word(path, &["depth", "limit", "ply"]) && number(text).zip(next).is_some_and(|(one, next)| next > one)
    };
    first.called.fields.iter().any(grows)
}

impl<'a> Chooser<'a> {
    fn new(search: &Search<'a>, call: usize, node: Option<usize>, options: &[(usize, usize)]) -> Option<Self> {
        let own = &search.calls[call];
        let candidate = |&(node, asked): &(usize, usize)| {
            let asked = &search.calls[asked];
            let loops = search.outline.loops_around(asked.called.from_line);
            let is_in_pass =
                |run: &&LineRun| loops.last().is_some_and(|&(first, last)| first < run.line && run.line <= last);
            let lines = own.lines_after(asked.end).iter().take_while(is_in_pass).copied().collect();
            Some(Candidate { node, asked, value: search.nodes[node].value?, lines })
        };
        let options = options.iter().map(candidate).collect::<Option<Vec<_>>>()?;
        (options.len() > 1 && !own.is_partial).then_some(Self { call, options, node })
    }

    /// Gives each way to read which move was kept. A move is a variable that only ever copies the loop's own
    /// variables, or the argument of a `key=` lambda that is then returned. One that goes to a worse move, by
    /// `preference`, is read as having kept that move.
    fn kept(&self, search: &Search, preference: f64) -> Vec<Kept> {
        let call = &search.calls[self.call];
        let returned = call.returned.filter(|_| call.called.function != 0);
        let by_key =
            |option: &Candidate| returned.is_some_and(|returned| option.asked.called.keys.contains(&returned.text));
        if let Some(option) = self.options.iter().position(by_key) {
            return vec![Kept { option, event: call.end, line: self.options[option].asked.called.from_line }];
        }
        let at_calls: Vec<_> = self.options.iter().map(|option| call.variables_before(option.asked.start)).collect();
        let worth = |option: usize| preference * self.options[option].value;
        let is_step_back = |kept: Kept| {
            (0..kept.option).any(|earlier| worth(earlier) > worth(kept.option)) && worth(kept.option) <= 0.0
        };
        let mut moves: Vec<(&str, Option<Kept>, &str)> = Vec::new();
        for (option, candidate) in self.options.iter().enumerate() {
            for run in &candidate.lines {
                for (name, text) in run.changes {
                    let is_copied =
                        |piece: &str| at_calls[option].iter().any(|&(other, value)| other != name && value == piece);
                    let is_move = is_copied(text) || text.trim_matches(['(', ')', '[', ']']).split(", ").all(is_copied);
                    let kept = is_move.then_some(Kept { option, event: run.event, line: run.line });
                    match moves.iter_mut().find(|(known, ..)| known == name) {
                        Some(known) if known.1.is_some_and(is_step_back) => *known = (name, kept.and(known.1), text),
                        Some(known) => *known = (name, known.1.and(kept), text),
                        None => moves.push((name, kept, text)),
                    }
                }
            }
        }
        let is_returned = |text: &str| {
            call.called.function == 0
                || returned.is_some_and(|returned| returned.text.contains(text.trim_matches('\'')))
        };
        moves.into_iter().filter(|(_, _, text)| is_returned(text)).filter_map(|(_, kept, _)| kept).collect()
    }

    /// Gives 1 if a variable follows the largest of the values as they came back, and −1 if one follows the smallest.
    fn preference(&self, search: &Search) -> Option<f64> {
        let call = &search.calls[self.call];
        let after = |option: &Candidate| {
            call.variables_before(option.lines.last().map_or(option.asked.end, |run| run.event) + 1)
        };
        let afters: Vec<_> = self.options.iter().map(after).collect();
        let mut preferences = Vec::new();
        for (name, start) in call.variables_before(self.options[0].asked.start) {
            let Some(start) = number(start) else { continue };
            for (sign, rule) in [(1.0, Rule::Max), (1.0, Rule::Min), (-1.0, Rule::Max), (-1.0, Rule::Min)] {
                let mut best = start;
                let follows = self.options.iter().zip(&afters).all(|(option, after)| {
                    best = rule.better(best, sign * option.value);
                    after.iter().any(|&(known, text)| known == name && number(text) == Some(best))
                });
                if follows && best != start {
                    preferences.push(sign * rule.direction());
                }
            }
        }
        preferences.first().copied().filter(|first| preferences.iter().all(|other| other == first))
    }

    /// Gives the preference that the search calls for, in the same form.
    fn right_preference(&self, search: &Search) -> Option<f64> {
        if let Some(node) = self.node {
            return search.nodes[node]
                .rule()
                .filter(|&rule| rule != Rule::Mean)
                .map(|rule| rule.direction() * rule.seen(1.0));
        }
        let inner =
            self.options.iter().map(|option| &search.nodes[option.node]).filter(|node| !node.children.is_empty());
        let rules = inner.map(|node| node.rule()).collect::<Option<Vec<Rule>>>()?;
        let rule =
            rules.first().copied().filter(|first| *first != Rule::Mean && rules.iter().all(|rule| rule == first))?;
        // Where a player may move twice, the turn below the root says nothing about the root's.
        let repeats = |(parent, child): (usize, usize)| {
            let [above, below] = [parent, child].map(|node| search.nodes[node].rule());
            above == below && matches!(above, Some(Rule::Max | Rule::Min))
        };
        (!search.edges().any(repeats)).then_some(-rule.direction())
    }

    fn breach(&self, search: &Search) -> Option<Breach> {
        let right = self.right_preference(search)?;
        let kept = self.kept(search, right);
        let &last = kept.last()?;
        let preference = self.preference(search);
        let best = right * self.options.iter().map(|option| right * option.value).fold(f64::NEG_INFINITY, f64::max);
        let worst = -right * self.options.iter().map(|option| -right * option.value).fold(f64::NEG_INFINITY, f64::max);
        let value = |kept: &Kept| self.options[kept.option].value;
        let breach = |habits: &[Habit], event, line, sentence| {
            Some(Breach { habits: habits.into(), call: self.call, event, line, sentence })
        };
        if let Some(breach) = self.unrestored(search) {
            return Some(breach);
        }
        let is_by_key = !self.options[0].asked.called.keys.is_empty();
        if self.node.is_none() && (preference == Some(-right) || (is_by_key && value(&last) == worst && worst != best))
        {
            let is_negamax = search.has_rule(Rule::Negamax);
            let (habits, sentence): (&[Habit], _) = if is_negamax {
                (
                    &[Habit::WrongViewpoint],
                    "Each result here is from the opponent's side, but this loop keeps the largest, which is the opponent's best.",
                )
            } else {
                (
                    &[Habit::TurnNotSwitched, Habit::WrongViewpoint, Habit::SwappedPlayers],
                    "This loop wants the same kind of value as the calls just below it. So one of the two chooses for the wrong player.",
                )
            };
            return breach(habits, last.event, self.options[0].asked.called.from_line, sentence.into());
        }
        // With no variable for the best value, a program may be content with any win.
        let is_worse = |kept: &Kept| {
            value(kept) != best && (preference.is_some() || self.node.is_some() || right * value(kept) <= 0.0)
        };
        if kept.iter().all(is_worse) {
            let sentence = format!(
                "This line keeps a move whose search gave {}, though another gave {}.",
                shown(value(&last)),
                shown(best)
            );
            return breach(&[Habit::MoveIgnoresValues], last.event, last.line, sentence);
        }
        if kept.iter().all(|kept| self.is_only_a_bound(search, kept.option)) {
            let sentence = format!(
                "The search of this move was cut short, so its {} is only a bound. This line takes it for a tie, and changes the move.",
                shown(value(&last))
            );
            return breach(&[Habit::MoveFromABound], last.event, last.line, sentence);
        }
        None
    }

    fn is_only_a_bound(&self, search: &Search, option: usize) -> bool {
        let Candidate { node, value, .. } = self.options[option];
        let node = &search.nodes[node];
        let is_at_bound = node.window.is_some_and(|window| window.contains(&value));
        let ties = self.options[..option].iter().any(|earlier| earlier.value == value);
        ties && is_at_bound && node.children.last().is_some_and(|&child| search.ends_loop(child) == Some(true))
    }

    /// A caller may leave its chosen move on the board, but not one move while it tries the next.
    fn unrestored(&self, search: &Search) -> Option<Breach> {
        let call = &search.calls[self.call];
        let first = edits(call, self.options[0].asked);
        let second = edits(call, self.options[1].asked);
        let is_kept = |edit: &&(&str, &str)| second.contains(edit) && number(edit.1).is_none();
        let (path, text) =
            first.iter().find(is_kept).filter(|_| self.node.is_none() && first.len() == 1 && second.len() > 1)?;
        let asked = self.options[1].asked;
        let sentence = format!("`{path}` is still {text}, from the move before, as this one is tried.");
        Some(Breach {
            habits: vec![Habit::StateNotRestored],
            call: self.call,
            event: asked.start,
            line: asked.called.from_line,
            sentence,
        })
    }
}

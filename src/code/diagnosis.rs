//! Joins what imitation suggests with what the program's own calls show, and finds the first wrong step.

use super::calls::{Breach, Call, Rule, Search, breaches, calls_in, is_same, line_that_chose, searches_in, shown};
use super::outline::Outline;
use super::protocol::{Event, Failure, Outcome};
use super::replay::Moment;
use crate::practice::Habit;
use crate::tree::Kind;
use crate::wording::listed;

/// Adds the habits that the laws find in these recorded runs. It gives the moment in the first run that shows the
/// diagnosis, if there is one. That run is small, and the others help to tell MAX's code from MIN's.
pub(super) fn by_laws(runs: &[Outcome], outline: &Outline, habits: &mut Vec<Habit>) -> Option<Moment> {
    let events: Vec<Event> = runs.iter().flat_map(|run| run.events.iter().cloned()).collect();
    let calls = calls_in(&events);
    let found: Vec<Breach> = searches_in(&calls, outline).iter().flat_map(breaches).collect();
    let agreed = found.iter().flat_map(|breach| &breach.habits).find(|habit| habits.contains(habit)).copied();
    if let Some(agreed) = agreed {
        habits.retain(|&habit| habit != agreed);
        habits.insert(0, agreed);
    } else {
        habits.extend(found.first().into_iter().flat_map(|breach| &breach.habits));
    }
    let shows_diagnosis = |breach: &Breach| habits.first().is_none_or(|habit| breach.habits.contains(habit));
    let first_run = runs.first()?.events.len();
    let breach = found
        .into_iter()
        .filter(|breach| breach.event < first_run && shows_diagnosis(breach))
        .min_by_key(|breach| breach.event)?;
    Some(Moment { event: breach.event, line: breach.line, sentence: breach.sentence })
}

/// Finds the first call whose value is not what its own children's give, where it is known who moves at each call.
pub(super) fn first_wrong_value(search: &Search, kind_of: impl Fn(usize) -> Option<Kind>) -> Option<(Moment, Kind)> {
    let wrong = |id: usize| {
        let node = &search.nodes[id];
        let kind = kind_of(node.call)?;
        let own_children = node.children.iter().filter(|&&child| {
            search.call_of(child).called.node.is_none_or(|at| Some(at) != search.call_of(id).called.node)
        });
        let children = own_children.map(|&child| search.nodes[child].value).collect::<Option<Vec<f64>>>()?;
        let value = node.value.filter(|_| !children.is_empty())?;
        let (rule, word) = match kind {
            Kind::Max => (Rule::Max, "MAX moves here, and should take the largest"),
            Kind::Min => (Rule::Min, "MIN moves here, and should take the smallest"),
            Kind::Chance => (Rule::Mean, "This is a chance node, so it should return their mean"),
            Kind::Leaf => return None,
        };
        let is_right = is_same(value, rule.applied(&children))
            || (kind != Kind::Chance && value == Rule::Negamax.applied(&children))
            || node.window.is_some_and(|window| window.contains(&value));
        let call = search.call_of(id);
        let gave = listed(children.iter().copied().map(shown), children.len(), 6);
        let sentence = format!("The calls below gave {gave}, but this one returns {}. {word}.", shown(value));
        (!is_right).then_some((Moment { event: call.end, line: call.returned?.line, sentence }, kind))
    };
    (0..search.nodes.len()).filter_map(wrong).min_by_key(|(moment, _)| moment.event)
}

/// Gives the step at which the move was last changed, or else the last step of all.
pub(super) fn final_choice(calls: &[Call], searches: &[Search], sentence: &str) -> Option<Moment> {
    let last =
        || calls.iter().rfind(|call| call.parent.is_none()).and_then(|call| Some((call.end, call.returned?.line)));
    let (event, line) = searches.iter().find_map(line_that_chose).or_else(last)?;
    Some(Moment { event, line, sentence: sentence.into() })
}

/// Gives the step at which the run was stopped.
pub(super) fn moment_of_failure(events: &[Event], failure: &Failure) -> Option<Moment> {
    let last_raises =
        events.iter().rposition(|event| !matches!(event, Event::Raise | Event::Line { .. } | Event::Skipped))?;
    let raise = (last_raises..events.len()).find(|&place| matches!(events[place], Event::Raise));
    Some(Moment { event: raise.unwrap_or(events.len() - 1), line: failure.line()?, sentence: failure.in_words() })
}

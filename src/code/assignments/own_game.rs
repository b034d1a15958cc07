//! Holds a student's own `Game` to what any search needs of it. Nobody else knows its rules, so they are not judged.

use crate::code::calls::calls_in;
use crate::code::diagnosis::moment_of_failure;
use crate::code::error::CodeError;
use crate::code::protocol::{Event, Request, Walk, WalkedState, number};
use crate::code::replay::{Moment, Picture, Staging};
use crate::code::report::{Finding, Part, Verdict};
use crate::code::runner::{Python, Runner};
use crate::practice::Habit;
use crate::wording::counted;

const MOST_STATES: u32 = 1500;
const TICKS: u32 = 300_000;

struct Flaw {
    state: usize,
    method: &'static str,
    habit: Option<Habit>,
    words: String,
}

pub(super) async fn check<P: Python>(runner: &mut Runner<'_, P>, class: &str) -> Result<Part, CodeError> {
    let request = Request::Walk { class, most_states: MOST_STATES, ticks: TICKS, record: None, record_at: None };
    let walk: Walk = runner.ask(&request).await?.unwrap_or_else(|lost| Walk { failure: Some(lost), ..Walk::default() });
    if let Some(failure) = &walk.failure {
        CodeError::of(failure).map_or(Ok(()), Err)?;
        if let Some(part) = Part::excused(class, failure) {
            return Ok(part);
        }
    }
    let flaw = flaw(&walk.states).filter(|_| walk.failure.is_none());
    let tested = format!(
        "{} of random games: that moves change no earlier state, that turns pass, and that the players' utilities are opposed. Whether these are the rules that you meant is not tested",
        counted(walk.states.len() as u32, "state", "states")
    );
    let (state, method) = match (&walk.failure, &flaw) {
        (Some(_), _) => (walk.states.len().saturating_sub(1), walk.method.as_str()),
        (None, Some(flaw)) => (flaw.state, flaw.method),
        (None, None) => return Ok(Part { tested: Some(tested), ..Part::new(class, Verdict::Right) }),
    };
    let input = walk.states.get(state).map_or_else(|| format!("{class}()"), |state| state.text.clone());
    let mut events = Vec::new();
    if walk.failure.as_ref().is_none_or(|failure| !failure.frames.is_empty()) {
        let tracing = runner.outline.tracing(|_| true);
        let request = Request::Walk {
            class,
            most_states: state as u32 + 1,
            ticks: TICKS,
            record: Some(&tracing),
            record_at: Some((state, method)),
        };
        let recorded = runner.ask::<Walk>(&request).await?.unwrap_or_default();
        events = recorded.states.into_iter().flat_map(|state| state.events).collect();
    }
    let (finding, moment) = match (&walk.failure, flaw) {
        (Some(failure), _) => (Finding::of_failure(failure, input.clone()), moment_of_failure(&events, failure)),
        (None, flaw) => {
            let Flaw { habit, words, .. } = flaw.expect("a game with no failure and no flaw is right");
            let moment = last_return(&events, &words);
            let line = moment.as_ref().map(|moment| moment.line);
            (
                Finding {
                    input: input.clone(),
                    fault: words,
                    habits: habit.into_iter().collect(),
                    line,
                    ..Finding::default()
                },
                moment,
            )
        }
    };
    let staging = Staging {
        source: runner.source,
        events: &events,
        calls: &calls_in(&events),
        searches: &[],
        picture: Picture::Text(input),
        caption: format!("`{method}`"),
        place_of_call: &|_| None,
        place_of_node: &|_| None,
        is_shown: &|_| true,
    };
    let finding = Finding { replay: moment.and_then(|moment| staging.replay(&moment, Vec::new())), ..finding };
    Ok(Part { tested: Some(tested), finding: Some(finding), ..Part::new(class, Verdict::Wrong) })
}

fn last_return(events: &[Event], words: &str) -> Option<Moment> {
    let Event::Return(returned) = events.last()? else { return None };
    Some(Moment { event: events.len() - 1, line: returned.line, sentence: words.into() })
}

fn flaw(states: &[WalkedState]) -> Option<Flaw> {
    let first = |is_flawed: &dyn Fn(&WalkedState) -> bool| {
        (0..states.len()).filter(|&place| is_flawed(&states[place])).min_by_key(|&place| states[place].ply)
    };
    let flaw = |state, method, habit, words| Some(Flaw { state, method, habit, words });
    if let Some(state) = first(&|state| state.changed_by.is_some()) {
        let words = format!(
            "`result` changes the state that it is given, when the move is {}.",
            states[state].changed_by.as_ref()?
        );
        return flaw(state, "result", Some(Habit::StateNotRestored), words);
    }
    if let Some(state) = first(&|state| state.moves == Some(0)) {
        return flaw(
            state,
            "actions",
            None,
            "There is no move in this state, but the game is not said to be over.".into(),
        );
    }
    let mut movers = states.iter().filter_map(|state| state.mover.as_ref());
    let only_mover = movers.next().filter(|first| movers.all(|mover| mover == *first));
    if let Some((mover, state)) = only_mover.zip(first(&|state| state.ply == 1 && !state.is_over)) {
        return flaw(
            state - 1,
            "result",
            Some(Habit::TurnNotSwitched),
            format!("The turn stays with {mover} after every move, so nobody else ever plays."),
        );
    }
    if let Some(state) = first(&|state| {
        state
            .utilities
            .iter()
            .any(|utility| number(utility).is_none() && !["True", "False"].contains(&utility.as_str()))
    }) {
        return flaw(state, "utility", None, "`utility` does not return a number for this finished game.".into());
    }
    let pairs: Vec<(usize, f64, f64)> = states
        .iter()
        .enumerate()
        .filter_map(|(place, state)| match &state.utilities[..] {
            [one, other] => Some((place, number(one)?, number(other)?)),
            _ => None,
        })
        .collect();
    // Utilities may add up to any fixed sum, such as 1, but one player's gain must be the other's loss.
    let is_decided = |&&(_, one, _): &&(usize, f64, f64)| one != 0.0 && one != 0.5;
    let &(state, one, _) = pairs.iter().filter(is_decided).min_by_key(|pair| states[pair.0].ply)?;
    let words = format!("`utility` gives both players {one} here. It never depends on which player it is asked about.");
    flaw(state, "utility", Some(Habit::WrongViewpoint), words)
        .filter(|_| pairs.iter().all(|(_, one, other)| one == other))
}

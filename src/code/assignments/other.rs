//! Any other file: it is run as it is, and its own calls are held to the laws of the search.

use crate::code::calls::{Breach, Call, Rule, Search, breaches, calls_in, searches_in};
use crate::code::diagnosis::moment_of_failure;
use crate::code::error::CodeError;
use crate::code::outline::{Function, Outline, has_word};
use crate::code::protocol::{Failure, FailureKind, Outcome, Request};
use crate::code::replay::{DrawnNode, Moment, Picture, Staging, Tag};
use crate::code::report::{Finding, Part, Verdict};
use crate::code::runner::{Python, Runner};
use crate::practice::Habit;
use crate::tree::{Kind, NodeId};
use crate::wording::{counted, listed};

const TICKS: u32 = 5_000_000;
const LEVELS_DRAWN: u32 = 3;
const MOST_CHILDREN_DRAWN: usize = 40;
/// Each list is typed in turn at a game that asks for input, until one of them leads to the search.
const ANSWERS: [&[&str]; 6] = [
    &["1", "2", "3", "0", "5", "4", "7", "6", "8", "9"],
    &["1 1", "0 0", "2 2", "1 2", "2 1", "0 2", "2 0", "3 3"],
    &["1,1", "0,0", "2,2", "1,2", "2,1", "0,2", "2,0", "3,3"],
    &["7", "1", "2", "3"],
    &["3 5 6 9 1 2 0 -1"],
    &["b2", "a1", "c3", "a3", "c1"],
];

pub(super) async fn check<P: Python>(runner: &mut Runner<'_, P>, call: &str) -> Result<Vec<Part>, CodeError> {
    let recursive = runner.outline.recursions().concat();
    if recursive.is_empty() {
        return Err(CodeError::NoRecursion);
    }
    let record = runner.outline.tracing(|_| false);
    let mut best: Option<(usize, Outcome)> = None;
    for answers in ANSWERS {
        let outcome: Outcome = runner
            .ask(&Request::Script { call, answers, ticks: TICKS, record: &record })
            .await?
            .unwrap_or_else(|lost| Outcome { failure: Some(lost), ..Outcome::default() });
        outcome.failure.as_ref().and_then(CodeError::of).map_or(Ok(()), Err)?;
        let count = calls_in(&outcome.events).iter().filter(|call| recursive.contains(&call.called.function)).count();
        let is_enough = !outcome.has_made_up_input || count >= 30;
        if best.as_ref().is_none_or(|(most, _)| count > *most) {
            best = Some((count, outcome));
        }
        if is_enough {
            break;
        }
    }
    let (_, outcome) = best.unwrap_or_default();
    let calls = calls_in(&outcome.events);
    let all = searches_in(&calls, &runner.outline);
    let run = Run { source: runner.source, outline: &runner.outline, outcome: &outcome, calls: &calls, searches: &all };
    if let Some(part) = run.failed_part() {
        return Ok(vec![part]);
    }
    // A file may also build or print its tree by recursion.
    let tests: [fn(&Search) -> bool; 3] =
        [|search| search.has_two_sides(), |search| search.returns_scores(), |search| search.returns_anything()];
    let searches = tests
        .into_iter()
        .map(|test| all.iter().filter(|search| test(search)).collect::<Vec<_>>())
        .find(|found| !found.is_empty())
        .or_else(|| Some(all.iter().collect()).filter(|_| run.was_stopped() && !all.is_empty()));
    let searches = searches.filter(|_| !run.has_unrun_search()).ok_or_else(|| run.refusal(call))?;
    let mut parts: Vec<Part> = Vec::new();
    for part in searches.into_iter().map(|search| run.part(search)) {
        if parts.iter().all(|known| known.name != part.name) {
            parts.push(part);
        }
    }
    Ok(parts)
}

struct Run<'a> {
    source: &'a str,
    outline: &'a Outline,
    outcome: &'a Outcome,
    calls: &'a [Call<'a>],
    searches: &'a [Search<'a>],
}

fn is_named_as_search(function: &Function) -> bool {
    has_word(&function.name, &["minimax", "minmax", "negamax", "alpha", "maxvalue", "expecti"])
}

impl Run<'_> {
    /// A search may be too large to finish, and so never return.
    fn was_stopped(&self) -> bool {
        self.outcome
            .failure
            .as_ref()
            .is_some_and(|failure| matches!(failure.kind, FailureKind::Hang | FailureKind::Enough))
    }

    /// Whether only a helper has run, and the search itself has not.
    fn has_unrun_search(&self) -> bool {
        let has_run = |function: &Function| self.calls.iter().any(|call| call.called.function == function.line);
        let mut named = self
            .outline
            .functions
            .iter()
            .filter(|function| self.outline.is_recursive(function) && is_named_as_search(function))
            .peekable();
        !self.searches.iter().any(Search::has_two_sides) && named.peek().is_some() && !named.any(has_run)
    }

    fn refusal(&self, call: &str) -> CodeError {
        let failure = self.outcome.failure.as_ref().filter(|failure| failure.kind != FailureKind::Exit);
        let place =
            |failure: &Failure| failure.line().map_or(String::new(), |line| format!("It stops at line {line}. "));
        let reason = failure.map_or(String::new(), |failure| format!("{}{} ", place(failure), failure.in_words()));
        if !call.is_empty() {
            return CodeError::UselessCall(reason.trim_end().into());
        }
        let recursive = self.outline.functions.iter().filter(|function| self.outline.is_recursive(function));
        let function =
            recursive.rev().max_by_key(|function| is_named_as_search(function)).expect("the file has a recursion");
        let example = format!("`{}({})`, with your own values", function.name, function.parameters.join(", "));
        CodeError::NeverCalled { function: function.name.clone(), reason, example }
    }

    /// A crash counts only inside the search, and only if no made-up input could have caused it.
    fn failed_part(&self) -> Option<Part> {
        let failure = self.outcome.failure.as_ref()?;
        let within = |&(_, line): &(String, u32)| {
            self.outline.around(line).filter(|function| self.outline.is_recursive(function))
        };
        let function = failure.frames.iter().rev().find_map(within)?;
        let is_stuck = self.outcome.ticks_since_search.is_some_and(|ticks| ticks > i64::from(TICKS / 2))
            || self.searches.iter().any(Search::repeats_one_call);
        let is_fault = match failure.kind {
            FailureKind::Crash => {
                !self.outcome.has_made_up_input || self.searches.iter().any(|search| search.nodes.len() > 3)
            }
            FailureKind::Hang | FailureKind::Flood | FailureKind::Enough => is_stuck,
            FailureKind::NotWritten => return Some(Part::new(&function.name, Verdict::NotWritten)),
            _ => false,
        };
        if !is_fault {
            return None;
        }
        let failure = &if failure.kind == FailureKind::Enough {
            Failure { kind: FailureKind::Hang, ..failure.clone() }
        } else {
            failure.clone()
        };
        let call = (0..self.calls.len())
            .rfind(|&call| self.calls[call].called.function == function.line && self.calls[call].returned.is_none());
        let input = call.map_or(String::new(), |call| self.call_in_words(call));
        let is_shown = |shown| Some(shown) == call || self.calls[shown].parent == call;
        let staging = self.staging(Picture::Text(input.clone()), &|_| None, &is_shown);
        let replay =
            moment_of_failure(&self.outcome.events, failure).and_then(|moment| staging.replay(&moment, Vec::new()));
        let finding = Finding { replay, ..Finding::of_failure(failure, input) };
        Some(Part {
            tested: Some("The file's own run".into()),
            finding: Some(finding),
            ..Part::new(&function.name, Verdict::Wrong)
        })
    }

    fn part(&self, search: &Search) -> Part {
        let laws = [
            Some("state restored"),
            search.is_explained().then_some("values"),
            search.is_explained().then_some("turns"),
            (search.is_explained() && search.has_window()).then_some("bounds"),
        ];
        let laws: Vec<String> = laws.into_iter().flatten().map(String::from).collect();
        let calls = counted(search.nodes.len() as u32, "call", "calls");
        let input = if self.outcome.has_made_up_input { " with made-up input" } else { "" };
        let tested = format!(
            "{calls} of the file's own run{input}, for {}. The game's rules and scores are not tested",
            listed(laws.iter().cloned(), laws.len(), 4)
        );
        let found = breaches(search);
        let alike = found.iter().filter(|breach| breach.habits == found[0].habits);
        let Some(breach) = alike.min_by_key(|breach| self.calls[breach.call].end - self.calls[breach.call].start)
        else {
            let name =
                self.outline.starting_at(search.call_of(0).called.function).map_or("", |function| &function.name);
            let doubt = "Its values were not judged. That needs numbers that are simply the largest, the smallest or the mean of those below.";
            let stopped = "The run was stopped before this search had finished, so only its first calls were seen.";
            let is_unfinished = self.was_stopped() && search.call_of(0).returned.is_none();
            let notes = [(!search.is_explained(), doubt), (is_unfinished, stopped)];
            let notes = notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note.into()).collect();
            return Part {
                extent: format!("in {calls}"),
                tested: Some(tested),
                notes,
                ..Part::new(name, Verdict::NoFaultSeen)
            };
        };
        let name = self.outline.around(breach.line).map_or("The script", |function| &function.name);
        Part { tested: Some(tested), finding: Some(self.finding(search, breach)), ..Part::new(name, Verdict::Wrong) }
    }

    /// The picture is of the smallest call that shows the breach, and of the calls a few levels below it.
    fn finding(&self, search: &Search, breach: &Breach) -> Finding {
        let is_under = |call: usize| {
            std::iter::successors(Some(call), |&call| self.calls[call].parent).any(|above| above == breach.call)
        };
        let own = search.nodes.iter().position(|node| node.call == breach.call);
        let tops: Vec<usize> = match own {
            Some(node) => search.nodes[node].children.clone(),
            None => (0..search.nodes.len())
                .filter(|&node| search.nodes[node].parent.is_none() && is_under(search.nodes[node].outer))
                .collect(),
        };
        let mut levels = LEVELS_DRAWN;
        let drawn = loop {
            let mut drawn = Vec::new();
            tops.iter().for_each(|&top| gather(search, top, 1, levels, &mut drawn));
            if drawn.len() <= MOST_CHILDREN_DRAWN || levels == 1 {
                break drawn;
            }
            levels -= 1;
        };
        let kind_of = |node: usize| match search.nodes[node].rule() {
            Some(Rule::Min) => Kind::Min,
            Some(Rule::Mean) => Kind::Chance,
            _ => Kind::Max,
        };
        let drawn_node = |&(node, depth): &(usize, u32)| {
            let is_leaf = depth == levels || search.nodes[node].children.is_empty();
            DrawnNode::new(
                depth,
                if is_leaf { Kind::Leaf } else { kind_of(node) },
                search.nodes[node].value.unwrap_or(0.0),
                None,
            )
        };
        // A caller that is no part of the recursion should choose for the other player than the calls below it.
        let is_above_min = tops.iter().any(|&top| search.nodes[top].rule() == Some(Rule::Min));
        let keeps_turn = breach.habits.first() == Some(&Habit::TurnNotSwitched);
        let caller_kind =
            if is_above_min == keeps_turn && !search.has_rule(Rule::Negamax) { Kind::Min } else { Kind::Max };
        let root_kind = own.map_or(caller_kind, kind_of);
        let picture = Picture::Tree(
            std::iter::once(DrawnNode::new(0, root_kind, 0.0, None)).chain(drawn.iter().map(drawn_node)).collect(),
        );
        let place = |call: usize| {
            let below =
                drawn.iter().position(|&(node, _)| [search.nodes[node].call, search.nodes[node].outer].contains(&call));
            if call == breach.call { Some(0) } else { below.map(|place| place as NodeId + 1) }
        };
        let is_shown = |call| place(call).is_some();
        let moment = Moment { event: breach.event, line: breach.line, sentence: breach.sentence.clone() };
        let input = self.call_in_words(breach.call);
        let staging = Staging { caption: input.clone(), ..self.staging(picture, &place, &is_shown) };
        let replay = staging.replay(&moment, vec![(0, Tag::Fault)]);
        Finding {
            input,
            fault: moment.sentence,
            habits: breach.habits.clone(),
            line: Some(breach.line),
            traceback: Vec::new(),
            replay,
        }
    }

    fn staging<'a>(
        &'a self,
        picture: Picture,
        place_of_call: &'a dyn Fn(usize) -> Option<NodeId>,
        is_shown: &'a dyn Fn(usize) -> bool,
    ) -> Staging<'a> {
        let Self { source, calls, searches, .. } = *self;
        Staging {
            source,
            events: &self.outcome.events,
            calls,
            searches,
            picture,
            caption: String::new(),
            place_of_call,
            place_of_node: &|_| None,
            is_shown,
        }
    }

    fn call_in_words(&self, call: usize) -> String {
        let called = self.calls[call].called;
        let Some(function) = self.outline.starting_at(called.function) else { return "The script itself".into() };
        let given = called.variables.iter().filter(|(name, _)| function.parameters.contains(name));
        format!(
            "{}({})",
            function.name,
            given.map(|(name, text)| format!("{name}={text}")).collect::<Vec<_>>().join(", ")
        )
    }
}

fn gather(search: &Search, node: usize, depth: u32, levels: u32, drawn: &mut Vec<(usize, u32)>) {
    drawn.push((node, depth));
    if depth < levels {
        search.nodes[node].children.iter().for_each(|&child| gather(search, child, depth + 1, levels, drawn));
    }
}

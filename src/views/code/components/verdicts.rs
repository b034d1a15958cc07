//! The verdict on each part, and what was found in the chosen one.

use super::picture::picture;
use super::prose;
use crate::choice::Choice;
use crate::code::{Finding, Part, Verdict};
use crate::ui::controls::{button, flag, group, icon, input, link_button, paragraph, stay_on_page, submit_button};
use crate::ui::prelude::*;
use crate::ui::store::{KeptText, Store};
use crate::views::code::{Code, CodeAction, Form};

const ASSIGNMENTS: [(&str, &str); 6] = [
    ("Berkeley's Pacman", "multiAgents.py"),
    ("CS50's tic-tac-toe", "tictactoe.py"),
    ("Russell and Norvig's Game", "a search, or a game"),
    ("Isolation", "game_agent.py"),
    ("Any other minimax", "a script or a notebook"),
    ("A game of your own", "to play and solve"),
];

pub(super) fn parts(app: &Store) -> Html {
    let code = app.state::<Code>();
    let parts = code.report().map_or(&[][..], |report| &report.parts);
    let part = |(place, part): (usize, &Part)| {
        html! {
            <button type="button" class="part" data-part={part.name.clone()} data-verdict={part.verdict.keyword()}
                aria-pressed={flag(place == code.part)} onclick={app.on_click(CodeAction::ChoosePart(place))}>
                <i>{ icon(match part.verdict { Verdict::Wrong => "close", Verdict::Right | Verdict::NoFaultSeen => "tick", _ => "minus" }) }</i>
                <b translate="no">{ &part.name }</b>
                <span><em>{ part.verdict.title() }</em><span class="extent">{ format!(" {}", part.extent) }</span></span>
            </button>
        }
    };
    let tested = code.shown_part().and_then(|part| part.tested.as_ref()).filter(|_| code.finding().is_some());
    html! {
        <>
            <div class={classes!("verdicts", (parts.len() > 4).then_some("many"))} role="status" aria-label="Verdicts">{ for parts.iter().enumerate().map(part) }</div>
            <div class="about">
                if let Some(tested) = tested { <p class="tested"><b>{ "What was tested" }</b>{ prose(tested.split(". ").next().unwrap_or(tested)) }</p> }
                if !parts.is_empty() { { privacy() } }
            </div>
        </>
    }
}

fn privacy() -> Html {
    html! { <p class="privacy">{ icon("lock") }<span>{ "Your code runs in this browser. It is sent nowhere." }</span></p> }
}

pub(super) fn details(app: &Store, on_line: &Callback<u32>) -> Html {
    let code = app.state::<Code>();
    let edited =
        code.is_stale().then(|| paragraph("caution", "You have edited the file since this was found. Check it again."));
    let notes = code
        .shown_part()
        .into_iter()
        .flat_map(|part| &part.notes)
        .chain(code.report().into_iter().flat_map(|report| &report.notes));
    let notes: Html = notes.map(|note| html! { <p class="hint">{ prose(note) }</p> }).chain(edited).collect();
    match (code.checked.as_ref().map(|checked| &checked.outcome), code.shown_part(), code.finding()) {
        (Some(Err(refused)), ..) => html! {
            <section class="card verdict" aria-label="Problem">
                <h2>{ "This file cannot be checked yet" }</h2>
                <p class="error" role="alert">{ prose(&refused.words) }</p>
                <>{ for refused.line.map(|line| group("tools", vec![line_link(line, on_line)])) }</>
                if refused.needs_call { { call_form(app) } }
            </section>
        },
        (_, _, Some(finding)) => html! { <>{ picture(app) }{ diagnosis(finding, notes, on_line) }</> },
        (_, Some(part), None) => html! {
            <section class="card verdict" data-shown={part.verdict.keyword()} aria-label="Verdict">
                <h2><span translate="no">{ &part.name }</span><span>{ format!(": {}", [&part.verdict.title().to_lowercase(), " ", &part.extent].concat().trim_end()) }</span></h2>
                <p>{ meaning(part) }</p>
                if let Some(tested) = &part.tested { <p class="tested"><b>{ "What was tested" }</b>{ prose(&format!("{tested}.")) }</p> }
                <>{ notes }</>
                if part.verdict == Verdict::NoFaultSeen { { call_form(app) } }
            </section>
        },
        _ => welcome(app),
    }
}

fn meaning(part: &Part) -> &'static str {
    match part.verdict {
        Verdict::Right => "It passed every test. That is good evidence, though no proof.",
        Verdict::NoFaultSeen => {
            "This is no assignment that Minimax Lab knows, so it was only watched as it ran. It broke no law of the search. Other input could still show a fault."
        }
        Verdict::NotWritten => "Write it, and then check again.",
        _ if part.notes.is_empty() => "It has no verdict of its own until that part is right.",
        _ => "It could not be tested here. That says nothing against it.",
    }
}

fn welcome(app: &Store) -> Html {
    let assignment = |(name, file): (&str, &str)| html! { <li><b>{ name }</b><span>{ file }</span></li> };
    let has_file = app.state::<Code>().files.open().is_some();
    html! {
        <section class="card verdict welcome-card" aria-label="About Code">
            <h2>{ "Find the bug in your own search" }</h2>
            <p>{ "Open the Python file that you hand in, just as it is. Each part gets a verdict. For a wrong one, you watch your own calls on the smallest tree that breaks it." }</p>
            <ul>{ for ASSIGNMENTS.map(assignment) }</ul>
            { privacy() }
            <div class="tools">
                if !has_file { { button("Try an example", app.on_click(CodeAction::OpenExample)) } }
                { button("Other languages", app.on_click(CodeAction::Show(Form::Harness))) }
            </div>
        </section>
    }
}

fn line_link(line: u32, on_line: &Callback<u32>) -> Html {
    link_button(&format!("Line {line}"), on_line.reform(move |_| line))
}

fn diagnosis(finding: &Finding, notes: Html, on_line: &Callback<u32>) -> Html {
    let title = match finding.habits.first() {
        Some(habit) => habit.topic(),
        None if finding.traceback.is_empty() => "No common slip explains this",
        None => "It does not finish",
    };
    let frame = |(function, line): &(String, u32)| html! { <li>{ line_link(*line, on_line) }<span>{ ", in " }</span><code translate="no">{ function }</code></li> };
    html! {
        <section class="card diagnosis-card" aria-label="Diagnosis" tabindex="0">
            <h2>{ title }</h2>
            <p>{ prose(&finding.fault) }</p>
            if finding.replay.is_none() { <p class="hint">{ prose(&format!("Input: {}", finding.input)) }</p> }
            <div class="advice">
                <>{ for finding.advice().map(|advice| paragraph("", advice)) }</>
                if !finding.traceback.is_empty() {
                    <ol aria-label="Traceback">{ for finding.traceback.iter().map(frame) }</ol>
                } else if let Some(line) = finding.line {
                    <p>{ line_link(line, on_line) }<span>{ " is where this run first goes wrong." }</span></p>
                }
                <>{ for finding.also_fitting().map(|also| paragraph("hint", &also)) }</>
                <>{ notes }</>
            </div>
        </section>
    }
}

fn call_form(app: &Store) -> Html {
    let text = app.state::<Code>().files.open().map_or(String::new(), |file| file.call.clone());
    let call = KeptText { text, set: app.sender.reform(|call| CodeAction::SetCall(call).into()) };
    html! {
        <form class="call" onsubmit={stay_on_page}>
            { input("A call to try", "minimax(board, 3, True)", &call) }
            { submit_button("Try it", Some(app.sender.reform(|()| CodeAction::Check.into()))) }
        </form>
    }
}

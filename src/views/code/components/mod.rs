//! The Code view on the page.

mod editor;
mod file_card;
mod game_card;
mod harness;
mod harness_report;
mod picture;
mod python;
mod tools;
mod transport;
mod verdicts;

use crate::ui::Components;
use crate::ui::controls::{problem, tabs};
use crate::ui::keys::{KeyPress, step_key, undo_key};
use crate::ui::prelude::*;
use crate::ui::store::{Connected, Store};
use crate::views::code::{Code, CodeAction, Form, form};
use tools::{Loading, use_tools};

pub(crate) const COMPONENTS: Components = Components { key, ..Components::drawn_by(code) };

const NO_PYTHON: &str = "This edition of Minimax Lab has no Python, so it cannot run a file. Use the hosted site, or “minimax-lab check --code” on the command line. Other languages work here.";

fn code(app: &Store) -> Html {
    match form(app) {
        Form::File => html! { <PythonFile app={app.clone()} /> },
        Form::Harness => html! { <harness::AnyLanguage app={app.clone()} /> },
    }
}

fn key(app: &Store, press: &KeyPress) -> Option<Action> {
    match (form(app), step_key(app, press)) {
        (Form::Harness, _) => undo_key(app, press),
        (Form::File, Some(Action::Playback(action))) => {
            app.state::<Code>().replay().map(|_| CodeAction::Playback(action).into())
        }
        _ => None,
    }
}

fn forms(app: &Store) -> Html {
    let tab = |label, wanted| (label, form(app) == wanted, app.on_click(CodeAction::Show(wanted)));
    tabs(vec![tab("Python file", Form::File), tab("Other languages", Form::Harness)])
}

#[component]
fn PythonFile(Connected { app }: &Connected) -> Html {
    let loading = use_tools();
    // Each click on a line's number is a new request, even for the same line.
    let sought = use_state(|| None::<std::rc::Rc<u32>>);
    let seek = sought.setter();
    let on_line = Callback::from(move |line: u32| seek.set(Some(line.into())));
    let code = app.state::<Code>();
    let editor = match &loading {
        Loading::Ready(tools) => {
            html! { <editor::Editor app={app.clone()} tools={tools.clone()} sought={(*sought).clone()} /> }
        }
        Loading::Absent => problem(NO_PYTHON),
        Loading::Meanwhile(card) => card.clone(),
    };
    let side = match (&code.checking, &loading) {
        (Some(submission), Loading::Ready(tools)) => {
            html! { <python::Checking app={app.clone()} tools={tools.clone()} submission={submission.clone()} /> }
        }
        _ if code.report().is_some_and(|report| report.parts.is_empty()) => game_card::game_card(app),
        _ => html! { <>{ verdicts::details(app, &on_line) }{ game_card::game_card(app) }</> },
    };
    html! {
        <main class={classes!("python-file", code.is_stale().then_some("stale"))}>
            { verdicts::parts(app) }
            { file_card::file_card(app, editor) }
            <div class="found">{ side }</div>
            <>{ for code.replay().map(|_| html! { <transport::Transport app={app.clone()} /> }) }</>
        </main>
    }
}

/// Sets what stands between backticks as code. `plain` draws the rest.
fn with_code(text: &str, plain: fn(&str) -> Html) -> Html {
    let piece = |(place, piece): (usize, &str)| {
        if place % 2 == 1 {
            html! { <code translate="no">{ piece }</code> }
        } else {
            plain(piece)
        }
    };
    html! { <span key={text}>{ for text.split('`').enumerate().map(piece) }</span> }
}

fn prose(text: &str) -> Html {
    with_code(text, |text| html! { <span>{ text }</span> })
}

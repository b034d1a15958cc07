//! A check in progress. It runs for as long as its card is on the page.

use crate::code::{GameInFile, game_in_file, list_game};
use crate::views::code::Code;
use crate::wording::grouped;
use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::tools::{Tools, property};
use crate::code::{Python, Silence, Submission, check_code};
use crate::ui::controls::{button, group, paragraph};
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::ui::working::share_card;
use crate::views::code::CodeAction;

struct Pyodide {
    tools: Tools,
    on_progress: JsValue,
    is_wanted: Rc<Cell<bool>>,
}

impl Python for Pyodide {
    async fn ask(&mut self, request: String, seconds: u32) -> Result<String, Silence> {
        if !self.is_wanted.get() {
            return Err(Silence::Unavailable(String::new()));
        }
        let asked = self.tools.module.ask_python(&self.tools.files, &request, seconds, &self.on_progress);
        let answer = JsFuture::from(asked).await.unwrap_or_default();
        property(&answer, "reply").as_string().ok_or_else(|| match &*property(&answer, "silence").as_string().unwrap_or_default() {
            "timed-out" => Silence::TimedOut,
            "died" => Silence::Died,
            reason => Silence::Unavailable(format!("Python could not be loaded: {reason}. Your file is kept. Check your connection, and then check again.")),
        })
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct CheckingProps {
    pub app: Store,
    pub tools: Tools,
    pub submission: Rc<Submission>,
}

#[component]
pub(super) fn Checking(CheckingProps { app, tools, submission }: &CheckingProps) -> Html {
    // This is the percentage of Python that has arrived, while it is being fetched or started.
    let arrived = use_state_eq(|| None::<u32>);
    let set_arrived = arrived.setter();
    let listed = use_state_eq(|| None::<u32>);
    let set_listed = listed.setter();
    let code = app.state::<Code>();
    let (wants_game, name) = (code.wants_game, code.files.open().map_or(String::new(), |file| file.name.clone()));
    let started = (app.sender.clone(), tools.clone(), submission.clone());
    use_effect_with(Rc::as_ptr(submission), move |_| {
        let (sender, tools, submission) = started;
        let is_wanted = Rc::new(Cell::new(true));
        let on_progress = Closure::<dyn Fn(Option<f64>)>::new(move |share: Option<f64>| {
            set_arrived.set(share.map(|share| (share * 100.0) as u32))
        });
        let mut python =
            Pyodide { tools: tools.clone(), on_progress: on_progress.into_js_value(), is_wanted: is_wanted.clone() };
        yew::platform::spawn_local(async move {
            let finish = match game_in_file(&mut python, &submission.source).await {
                Err(error) => CodeAction::Finish(submission, Err(error), GameInFile::None),
                Ok(game) if wants_game || game == GameInFile::Only => {
                    set_listed.set(Some(0));
                    let game =
                        list_game(&mut python, &submission.source, &name, &|count| set_listed.set(Some(count))).await;
                    CodeAction::FinishGame(submission, game)
                }
                Ok(game) => CodeAction::Finish(submission.clone(), check_code(&mut python, &submission).await, game),
            };
            if python.is_wanted.replace(false) {
                sender.emit(finish.into());
            }
        });
        move || {
            if is_wanted.replace(false) {
                tools.module.stop_python();
            }
        }
    });
    let (text, share) = match *arrived {
        Some(percent @ ..100) => ("Fetching Python", Some(percent as f32 / 100.0)),
        Some(_) => ("Starting Python", None),
        None if listed.is_some() => ("Listing the positions", None),
        None => ("Checking your file", None),
    };
    let hint = if arrived.is_some() { "Python is about 6 MB. It is fetched once, and then works offline." } else { "" };
    group(
        "card waiting",
        vec![
            share_card(
                text,
                share,
                listed.filter(|&count| count > 0).map(grouped).into_iter().collect(),
                button("Cancel", app.on_click(CodeAction::Cancel)),
            ),
            paragraph("hint", hint),
        ],
    )
}

//! The student's file, with the line of the current step lit.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::tools::{TextEditor, Tools};
use crate::session::records::to_json;
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::views::code::{Code, CodeAction};

#[derive(Properties)]
pub(super) struct EditorProps {
    pub app: Store,
    pub tools: Tools,
    /// The cursor goes to this line.
    pub sought: Option<Rc<u32>>,
}

impl PartialEq for EditorProps {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
struct Light<'a> {
    line: u32,
    variables: &'a [(String, String)],
    is_fault: bool,
}

/// Once lines have been added or removed, the steps' numbers no longer say where they are.
fn light(code: &Code) -> Option<Light<'_>> {
    let checked = code.checked.as_ref().filter(|checked| {
        code.files.open().is_some_and(|file| file.text.lines().count() == checked.source.lines().count())
    })?;
    if let Some(replay) = code.replay() {
        let step = &replay.steps[code.step];
        return Some(Light { line: step.line, variables: &step.variables, is_fault: code.step == replay.fault_step });
    }
    let line = checked.outcome.as_ref().map_or_else(|refused| refused.line, |_| code.finding()?.line)?;
    Some(Light { line, variables: &[], is_fault: true })
}

#[component]
pub(super) fn Editor(EditorProps { app, tools, sought }: &EditorProps) -> Html {
    let element = use_node_ref();
    let editor = use_mut_ref(|| None::<TextEditor>);
    let code = app.state::<Code>();
    let text = code.files.open().map_or(String::new(), |file| file.text.clone());

    let made = (element.clone(), editor.clone(), tools.module.clone(), app.sender.clone());
    use_effect_with((), move |()| {
        let (element, editor, module, sender) = made;
        let checker = sender.clone();
        let on_edit = Closure::<dyn Fn(String)>::new(move |text| sender.emit(CodeAction::Edit(text).into()));
        let on_check = Closure::<dyn Fn()>::new(move || checker.emit(CodeAction::Check.into()));
        editor
            .replace(element.cast().map(|parent| module.make_editor(&parent, "", on_edit.as_ref(), on_check.as_ref())));
        move || {
            editor.take().inspect(TextEditor::destroy);
            drop((on_edit, on_check));
        }
    });
    let written = editor.clone();
    use_effect_with(text, move |text| written.borrow().iter().for_each(|editor| editor.set_text(text)));
    let lit = editor.clone();
    use_effect_with((to_json(&light(code)), code.files.open_id.clone()), move |(json, _)| {
        lit.borrow().iter().for_each(|editor| editor.set_light(json))
    });
    let line = sought.as_deref().copied();
    use_effect_with(sought.as_ref().map(Rc::as_ptr), move |_| {
        editor.borrow().iter().zip(line).for_each(|(editor, line)| editor.go_to(line))
    });
    html! { <div class="editor" ref={element} /> }
}

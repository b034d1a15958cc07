//! The editor and Python, from `assets/code/tools.js`.

use js_sys::{Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Element;

use crate::ui::prelude::*;
use crate::ui::working::{not_loaded_card, progress_card};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = loadCodeTools)]
    fn load_code_tools() -> Promise;

    #[derive(Clone, PartialEq)]
    pub(super) type Module;
    #[wasm_bindgen(method, js_name = makeEditor)]
    pub(super) fn make_editor(
        this: &Module,
        parent: &Element,
        text: &str,
        on_edit: &JsValue,
        on_check: &JsValue,
    ) -> TextEditor;
    #[wasm_bindgen(method, js_name = askPython)]
    pub(super) fn ask_python(
        this: &Module,
        files: &JsValue,
        request: &str,
        seconds: u32,
        on_progress: &JsValue,
    ) -> Promise;
    #[wasm_bindgen(method, js_name = stopPython)]
    pub(super) fn stop_python(this: &Module);

    pub(super) type TextEditor;
    #[wasm_bindgen(method, js_name = setText)]
    pub(super) fn set_text(this: &TextEditor, text: &str);
    #[wasm_bindgen(method, js_name = setLight)]
    pub(super) fn set_light(this: &TextEditor, json: &str);
    #[wasm_bindgen(method, js_name = goTo)]
    pub(super) fn go_to(this: &TextEditor, line: u32);
    #[wasm_bindgen(method)]
    pub(super) fn destroy(this: &TextEditor);
}

#[derive(Clone, PartialEq)]
pub(super) struct Tools {
    pub module: Module,
    /// This lists Python's files.
    pub files: JsValue,
}

pub(super) enum Loading {
    Ready(Tools),
    /// This edition has none.
    Absent,
    Meanwhile(Html),
}

pub(super) fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

#[hook]
pub(super) fn use_tools() -> Loading {
    let loaded = use_state(|| None::<Result<JsValue, JsValue>>);
    let tries = use_state(|| 0);
    let set_loaded = loaded.setter();
    use_effect_with(*tries, move |_| {
        set_loaded.set(None);
        yew::platform::spawn_local(async move { set_loaded.set(Some(JsFuture::from(load_code_tools()).await)) });
    });
    match &*loaded {
        None => Loading::Meanwhile(progress_card("Loading the editor", 0, 0, Html::default())),
        Some(Ok(loaded)) if loaded.is_null() => Loading::Absent,
        Some(Ok(loaded)) => Loading::Ready(Tools {
            module: property(loaded, "tools").unchecked_into(),
            files: property(loaded, "files"),
        }),
        Some(Err(reason)) => {
            let on_retry = Callback::from(move |_| tries.set(*tries + 1));
            Loading::Meanwhile(not_loaded_card(&reason.as_string().unwrap_or_default(), on_retry, Html::default()))
        }
    }
}

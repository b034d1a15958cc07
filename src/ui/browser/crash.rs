//! If the page ever panics, it says so and hands back the user's tree.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use crate::document::{Link, to_file};
use crate::jobs::Solution;

#[wasm_bindgen]
extern "C" {
    /// In `assets/scripts/trouble.js`, since Rust cannot be trusted to draw after a panic.
    #[wasm_bindgen(js_name = showCrash)]
    fn show_crash(cause: &str, tree: &str);
}

thread_local! {
    static SOLUTION: RefCell<Option<Rc<Solution>>> = const { RefCell::new(None) };
}

pub(crate) fn keep(solution: Rc<Solution>) {
    SOLUTION.set(Some(solution));
}

pub(crate) fn install_hook() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        let document = SOLUTION.with(|solution| Some(solution.try_borrow().ok()?.as_ref()?.document.clone()));
        show_crash(&panic.to_string(), &document.map_or(String::new(), |document| to_file(&Link::to(document, 0))));
    }));
}

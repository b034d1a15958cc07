//! The program that the page and its worker both run. Trunk builds it to WASM, and the scripts in `assets/scripts/`
//! call it.

use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;

/// Gives the reason if the page could not open.
#[wasm_bindgen(js_name = runPage)]
pub async fn run_page() -> Option<String> {
    minimax_lab::run_page().await
}

#[wasm_bindgen(js_name = prepareJobs)]
pub async fn prepare_jobs() {
    minimax_lab::prepare_jobs().await;
}

#[wasm_bindgen(js_name = serveJob)]
pub fn serve_job(request: Array, on_progress: Function) -> Array {
    minimax_lab::serve_job(request, on_progress)
}

fn main() {}

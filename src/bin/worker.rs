//! The worker: large searches, the lenient readers and exports. Trunk builds this to a second WASM file.

use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;

/// `assets/scripts/worker.js` calls this once for each job.
#[wasm_bindgen(js_name = serveJob)]
pub fn serve_job(request: Array, on_progress: Function) -> Array {
    minimax_lab::serve_job(request, on_progress)
}

fn main() {}

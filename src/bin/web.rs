//! The page. Trunk builds this to WASM.

fn main() {
    minimax_lab::run_page();
}

//! The page: Yew components that draw the `app`, and the only calls to the browser.

mod browser;
mod canvas;
mod compare;
mod controls;
mod dialogs;
mod dock;
mod embed;
mod explore;
mod header;
mod keys;
mod learn;
mod memory;
mod play;
mod practice;
mod present;
mod root;
mod store;
mod working;

/// Draws the app in the element with the id `app`.
pub fn run_page() {
    // A worker starts the same program, and has no page.
    if web_sys::window().is_none() {
        return;
    }
    browser::crash::install_hook();
    if let Some(mount) = browser::document().get_element_by_id("app") {
        yew::Renderer::<root::Root>::with_root(mount).render();
    }
}

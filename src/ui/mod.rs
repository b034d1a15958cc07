//! The page: Yew components that draw the `app`, and the only calls to the browser.

mod board;
mod browser;
mod canvas;
mod committing;
mod compare;
mod controls;
mod dialogs;
mod dock;
mod embed;
mod evaluation;
mod explore;
mod header;
mod keys;
mod learn;
mod lesson;
mod notices;
mod play;
mod practice;
mod prelude;
mod present;
mod root;
mod shortcut;
mod store;
mod strip;
mod tab;
mod teach;
mod translation;
mod working;

pub use browser::worker::serve_job;
#[cfg(feature = "site")]
pub(crate) use learn::render_learn_text;
#[cfg(feature = "site")]
pub(crate) use root::render_first_screen;

/// Draws the app in the element with the id `app`, in place of the first screen that was built into it.
pub fn run_page() {
    browser::crash::install_hook();
    if let Some(mount) = browser::document().get_element_by_id("app") {
        mount.set_attribute("aria-busy", "false").ok();
        browser::document().get_element_by_id("learn-text").iter().for_each(web_sys::Element::remove);
        yew::Renderer::<root::Root>::with_root(mount).render();
    }
}

//! The page puts the header, the current view and the dialogs together, and connects the app to the browser.

mod dialogs;
mod header;
mod keys;
mod root;
mod tab;

#[cfg(feature = "site")]
pub(crate) use root::render_first_screen;

use crate::ui::browser;

/// Draws the app in the element with the id `app`, in place of the first screen that was built into it.
pub fn run_page() {
    browser::crash::install_hook();
    if let Some(mount) = browser::document().get_element_by_id("app") {
        mount.set_attribute("aria-busy", "false").ok();
        browser::document().get_element_by_id("learn-text").iter().for_each(web_sys::Element::remove);
        yew::Renderer::<root::Root>::with_root(mount).render();
    }
}

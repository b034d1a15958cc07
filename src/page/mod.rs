//! The page puts the header, the current view and the dialogs together, and connects the app to the browser.

mod dialogs;
mod header;
mod keys;
mod loading;
mod root;
mod tab;

#[cfg(feature = "site")]
pub(crate) use root::render_first_screen;

use crate::app::{Host, Part};
use crate::ui::browser;
use loading::{NotLoaded, load};
use tab::Browser;

/// Draws the app in the element with the id `app`, in place of the first screen that was built into it. Gives the
/// reason if a part that it needs did not arrive.
pub async fn run_page() -> Option<String> {
    browser::crash::install_hook();
    let wanted = Part::at_start(&Browser.address(), Browser.tab_storage(), Browser.shared_storage());
    let first = match load(wanted).await {
        Ok(first) => first,
        Err(NotLoaded(reason)) => return Some(reason),
    };
    let mount = browser::document().get_element_by_id("app")?;
    mount.set_attribute("aria-busy", "false").ok();
    browser::document().get_element_by_id("learn-text").iter().for_each(web_sys::Element::remove);
    yew::Renderer::<root::Root>::with_root_and_props(mount, root::RootProps { first }).render();
    None
}

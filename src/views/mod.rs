//! The views. Each folder has a view's state and actions, its stored form and its components.

pub(crate) mod compare;
mod embed;
mod explore;
pub(crate) mod learn;
pub(crate) mod lessons;
pub(crate) mod play;
pub(crate) mod practice;
mod present;

use crate::document::View;
use crate::session::Registered;

/// Each folder declares a `FEATURE` and, for the page, `components::COMPONENTS`.
macro_rules! views {
    ($($view:ident in $folder:ident,)+) => {
        const VIEWS: &[Registered] = &[$(Registered { view: Some(View::$view), feature: $folder::FEATURE }),+];

        #[cfg(feature = "ui")]
        pub(crate) fn components(view: View) -> &'static crate::ui::Components {
            match view { $(View::$view => &$folder::components::COMPONENTS,)+ }
        }
    };
}

views! {
    Explore in explore,
    Practice in practice,
    Compare in compare,
    Play in play,
    Learn in learn,
    Present in present,
    Embed in embed,
}

/// Gives the features of the user's own session. A lesson's page has the views alone.
pub(crate) fn features() -> Vec<Registered> {
    [VIEWS, &[Registered { view: None, feature: lessons::FEATURE }]].concat()
}

#[cfg(test)]
mod tests;

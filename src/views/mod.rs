//! The views. Each folder has a view's state and actions, its stored form and its components.

pub(crate) mod backward;
pub(crate) mod code;
pub(crate) mod compare;
mod embed;
pub(crate) mod explore;
pub(crate) mod learn;
pub(crate) mod lessons;
pub(crate) mod matrix;
pub(crate) mod play;
pub(crate) mod practice;
mod present;
pub(crate) mod teach;

use crate::document::View;
use crate::session::Registered;

/// Each folder declares a `FEATURE` and, for the page, `components::COMPONENTS`. A title is a place in the navigation.
macro_rules! views {
    (
        at_start { $($first:ident in $first_folder:ident $(titled $first_title:literal)?,)+ }
        when_wanted { $($view:ident in $folder:ident $(titled $title:literal)?,)+ }
        outside_lessons { $($outer:ident in $outer_folder:ident,)+ }
    ) => {
        /// A lesson's page can show any of these.
        const VIEWS: &[Registered] = &[
            $(Registered { view: Some(View::$first), feature: $first_folder::FEATURE },)+
            $(Registered { view: Some(View::$view), feature: $folder::FEATURE },)+
        ];

        pub(crate) const NAVIGATION: &[(View, &str)] = &[$($((View::$first, $first_title),)?)+ $($((View::$view, $title),)?)+];

        /// The view's part must have been fetched.
        #[cfg(feature = "ui")]
        pub(crate) async fn contents(view: View) -> Contents {
            match view {
                $(View::$first => ($first_folder::FEATURE, &$first_folder::components::COMPONENTS),)+
                $(View::$view => crate::ui::split::from_part!($folder, Contents, ($folder::FEATURE, &$folder::components::COMPONENTS)),)+
                $(View::$outer => crate::ui::split::from_part!($outer_folder, Contents, ($outer_folder::FEATURE, &$outer_folder::components::COMPONENTS)),)+
            }
        }
    };
}

views! {
    at_start {
        Explore in explore titled "Explore",
        Present in present,
        Embed in embed,
    }
    when_wanted {
        Practice in practice titled "Practice",
        Code in code titled "Code",
        Compare in compare,
        Play in play titled "Play",
        Learn in learn titled "Learn",
        Backward in backward,
        Matrix in matrix,
    }
    outside_lessons {
        Teach in teach,
    }
}

#[cfg(feature = "ui")]
pub(crate) type Contents = (&'static dyn crate::session::Feature, &'static crate::ui::Components);

/// Gives every feature of the user's own session. A lesson's page has the views alone.
#[cfg(test)]
fn features() -> Vec<Registered> {
    [
        &[Registered { view: None, feature: &crate::app::Backups }],
        VIEWS,
        &[
            Registered { view: None, feature: lessons::FEATURE },
            Registered { view: Some(View::Teach), feature: teach::FEATURE },
        ],
    ]
    .concat()
}

#[cfg(test)]
mod tests;

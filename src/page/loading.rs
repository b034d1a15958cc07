//! Fetching the parts of the program.

use super::dialogs;
use crate::app::Part;
use crate::session::{Plain, Registered};
use crate::ui::Components;
use crate::ui::split::{fetch, from_part};
use crate::views::{self, Contents, lessons};

#[derive(Clone, Copy)]
pub(super) struct Arrived {
    pub part: Part,
    pub registered: Registered,
    pub components: &'static Components,
}

/// Says why a part did not arrive.
pub(super) struct NotLoaded(pub String);

/// Gives all of the parts or none, since lessons cannot work without the rest.
pub(super) async fn load(parts: Vec<Part>) -> Result<Vec<Arrived>, NotLoaded> {
    let parts = Part::with_needs(&parts);
    let fetches: Vec<_> = parts.iter().map(|part| fetch(part.name())).collect();
    let mut arrived = Vec::new();
    for (part, fetch) in parts.into_iter().zip(fetches) {
        if let Some(reason) = fetch.await {
            return Err(NotLoaded(reason));
        }
        let (feature, components) = match part {
            Part::View(view) => views::contents(view).await,
            Part::Extras => from_part!(extras, Contents, extras_contents()),
            Part::Dialogs => from_part!(dialogs, Contents, (&Plain, &dialogs::COMPONENTS)),
            Part::Lessons => from_part!(lessons, Contents, (lessons::FEATURE, &lessons::components::COMPONENTS)),
        };
        let view = if let Part::View(view) = part { Some(view) } else { None };
        arrived.push(Arrived { part, registered: Registered { view, feature }, components });
    }
    Ok(arrived)
}

fn extras_contents() -> Contents {
    crate::jobs::provide_extras();
    crate::app::provide_migration();
    crate::app::provide_restoring();
    views::explore::components::provide_cards();
    (&crate::app::Backups, &Components::NONE)
}

//! Parts of the page that a step cannot change, and that are therefore not drawn again for one.

use super::prelude::*;
use super::store::Store;

#[derive(Properties)]
struct Props {
    app: Store,
    draw: fn(&Store) -> Html,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.app.revision == other.app.revision
    }
}

#[component]
fn Unstepped(Props { app, draw }: &Props) -> Html {
    draw(app)
}

/// Neither `draw` nor its handlers may read the step, or whether the search is playing.
pub(crate) fn unstepped(app: &Store, draw: fn(&Store) -> Html) -> Html {
    html! { <Unstepped app={app.clone()} {draw} /> }
}

//! The embed is a tree and its transport, as a guest in someone else's page.

#[cfg(feature = "ui")]
pub(crate) mod components;

use crate::session::{Feature, Session};

pub(super) const FEATURE: &dyn Feature = &EmbedView;

struct EmbedView;

impl Feature for EmbedView {
    fn fills_window(&self, _: &Session) -> bool {
        true
    }
}

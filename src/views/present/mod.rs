//! Present shows what Explore does, for the back of a hall.

#[cfg(feature = "ui")]
pub(crate) mod components;

use crate::session::{Feature, Session};

pub(super) const FEATURE: &dyn Feature = &PresentView;

struct PresentView;

impl Feature for PresentView {
    fn fills_window(&self, _: &Session) -> bool {
        true
    }
}

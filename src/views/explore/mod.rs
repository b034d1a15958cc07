//! Explore steps through the search of the open tree. All its state is the session's own.

#[cfg(feature = "ui")]
pub(crate) mod components;

use crate::session::{Feature, Plain};

pub(super) const FEATURE: &dyn Feature = &Plain;

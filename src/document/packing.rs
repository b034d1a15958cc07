//! A link as a parcel. A JSON tree goes as it is, since reading it again is the work that is being handed over.

use super::{Document, Link, Source};
use crate::parcel::Parcel;

impl Link {
    pub fn pack(&self, parcel: &mut dyn Parcel) {
        let mut link = self.clone();
        if let Source::Json(_) = link.document.source {
            link.document.source = Document::default().source;
        }
        parcel.put_text(&link.fragment());
        parcel.put_text(if let Source::Json(json) = &self.document.source { json } else { "" });
    }

    pub fn unpack(parcel: &mut dyn Parcel) -> Self {
        let (mut link, _) = Self::parse(&parcel.take_text()).expect("a link that was just written can be read");
        if let Some(json) = Some(parcel.take_text()).filter(|json| !json.is_empty()) {
            link.document.source = Source::Json(json.into());
        }
        link
    }
}

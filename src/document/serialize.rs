//! Documents and links for serde, as their fragments. A JSON tree goes beside the fragment as it is, since
//! compressing or reading it may be the very work that is being handed to the worker.

use std::rc::Rc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Document, Link, Source};

impl Serialize for Link {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut link, mut json) = (self.clone(), None);
        if let Source::Json(text) = &self.document.source {
            link.document.source = Document::default().source;
            json = Some(text);
        }
        (link.fragment(), json).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Link {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (fragment, json) = <(String, Option<Rc<str>>)>::deserialize(deserializer)?;
        let mut link = Self::parse(&fragment).map_err(de::Error::custom)?;
        if let Some(json) = json {
            link.document.source = Source::Json(json);
        }
        Ok(link)
    }
}

impl Serialize for Document {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Link::to(self.clone(), 0).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Document {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Link::deserialize(deserializer).map(|link| link.document)
    }
}

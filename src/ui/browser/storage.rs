//! The browser's two stores. Each throws on a mere touch in a sandbox, and on a write when it is full.

use super::window;
use crate::app::{Storage, StorageFull};

pub(crate) enum BrowserStorage {
    Local,
    OfTab,
}

impl BrowserStorage {
    fn open(&self) -> Option<web_sys::Storage> {
        match self {
            Self::Local => window().local_storage().ok()?,
            Self::OfTab => window().session_storage().ok()?,
        }
    }
}

impl Storage for BrowserStorage {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = self.open() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.open()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageFull> {
        self.open().and_then(|storage| storage.set_item(key, value).ok()).ok_or(StorageFull)
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = self.open() {
            storage.remove_item(key).ok();
        }
    }
}

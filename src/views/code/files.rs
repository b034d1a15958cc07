//! The student's files. One that has been edited here may be the only copy, so opening another never replaces it.

use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct File {
    pub name: String,
    pub text: String,
    /// This is a call to try, for a file that does not run its own search.
    pub call: String,
    /// It was typed, pasted or changed here.
    pub is_edited: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Files {
    pub all: BTreeMap<String, File>,
    pub open_id: Option<String>,
    /// These have changed or gone since they were last stored.
    pub(super) changed: Vec<String>,
}

impl Files {
    pub fn open(&self) -> Option<&File> {
        self.all.get(self.open_id.as_ref()?)
    }

    /// `now` is in milliseconds, and makes an id that another tab is unlikely to choose.
    pub(super) fn add(&mut self, file: File, now: u64) -> String {
        let id = (now..).map(|number| number.to_string()).find(|id| !self.all.contains_key(id)).unwrap_or_default();
        self.all.insert(id.clone(), file);
        self.changed.push(id.clone());
        id
    }

    /// The file that was open goes if its owner still has it as it is.
    pub(super) fn open_new(&mut self, mut file: File, now: u64) {
        if let Some(last) = self.open().filter(|last| last.name == file.name) {
            file.call = last.call.clone();
        }
        if self.open().is_some_and(|last| !last.is_edited || last.text == file.text || last.text.trim().is_empty()) {
            self.remove_open();
        }
        self.open_id = Some(self.add(file, now));
    }

    pub(super) fn change_open(&mut self, now: u64, change: impl FnOnce(&mut File)) {
        if self.open().is_none() {
            self.open_id = Some(self.add(File { name: "untitled.py".into(), ..File::default() }, now));
        }
        if let Some((id, file)) = self.open_id.clone().and_then(|id| Some((id.clone(), self.all.get_mut(&id)?))) {
            change(file);
            self.changed.push(id);
        }
    }

    pub(super) fn remove_open(&mut self) -> Option<File> {
        let id = self.open_id.take()?;
        self.changed.push(id.clone());
        self.all.remove(&id)
    }
}

//! The open dialog, and what has been typed in the dialogs, which outlasts closing them.

use std::collections::BTreeMap;
use std::rc::Rc;

/// While this field has any text, New tree draws an uneven shape.
pub(crate) const SKETCH_FIELD: &str = "sketching";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialog {
    Text,
    NewTree,
    Examples,
    Random,
    Position,
    SavedTrees,
    Share,
    Export,
    Keys,
    /// A feature draws the dialog that has this name.
    Own(&'static str),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Dialogs {
    open: Option<Dialog>,
    draft: Option<Draft>,
    /// Each by a name such as `random.seed`.
    fields: BTreeMap<String, String>,
}

/// What the user last typed or pasted as a tree, kept until it is used.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draft {
    pub text: Rc<str>,
    /// Whether it began as the open tree's text, and so would take that tree's place.
    pub revises_open_tree: bool,
    /// Whether the tree has changed since. The editor then shows the tree, and offers the draft.
    pub is_outdated: bool,
    /// Names the encoding of the file that it came from, if that was a guess.
    pub encoding_note: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DialogAction {
    Open(Dialog),
    Close,
    TypeDraft(Rc<str>),
    BringBackDraft,
    /// The draft has been used.
    ForgetDraft,
    SetField {
        name: String,
        text: String,
    },
    /// Forgets the fields whose names start with this.
    ForgetFields(&'static str),
}

impl Dialogs {
    pub fn open(&self) -> Option<Dialog> {
        self.open
    }

    pub fn draft(&self) -> Option<&Draft> {
        self.draft.as_ref()
    }

    pub fn field(&self, name: &str) -> Option<&str> {
        self.fields.get(name).map(String::as_str)
    }

    pub(super) fn apply(&mut self, action: DialogAction) {
        match action {
            DialogAction::Open(dialog) => self.open = Some(dialog),
            DialogAction::Close => self.open = None,
            DialogAction::TypeDraft(text) => {
                let revises_open_tree =
                    self.draft.as_ref().is_none_or(|draft| draft.is_outdated || draft.revises_open_tree);
                self.draft = Some(Draft { text, revises_open_tree, is_outdated: false, encoding_note: None });
            }
            DialogAction::BringBackDraft => {
                if let Some(draft) = self.draft.take() {
                    self.keep_pasted(Pasted { text: draft.text, encoding_note: draft.encoding_note });
                }
            }
            DialogAction::ForgetDraft => self.draft = None,
            DialogAction::SetField { name, text } => drop(self.fields.insert(name, text)),
            DialogAction::ForgetFields(prefix) => self.fields.retain(|name, _| !name.starts_with(prefix)),
        }
    }

    pub(super) fn keep_pasted(&mut self, Pasted { text, encoding_note }: Pasted) {
        self.draft = Some(Draft { text, revises_open_tree: false, is_outdated: false, encoding_note });
    }

    /// Only that very text is forgotten, so a paste that works leaves an earlier draft alone.
    pub(super) fn forget_draft(&mut self, text: &str) {
        self.draft.take_if(|draft| *draft.text == *text);
    }

    pub(super) fn outdate_draft(&mut self) {
        self.draft.iter_mut().for_each(|draft| draft.is_outdated = true);
    }

    pub fn fields(&self) -> &BTreeMap<String, String> {
        &self.fields
    }

    /// Fills in only what is missing here.
    pub fn import(&mut self, draft: Option<Draft>, mut fields: BTreeMap<String, String>) {
        self.draft = self.draft.take().or(draft.map(|draft| Draft { is_outdated: true, ..draft }));
        fields.append(&mut self.fields);
        self.fields = fields;
    }

    pub fn restored(draft: Option<Draft>, fields: BTreeMap<String, String>) -> Self {
        Self { open: None, draft, fields }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pasted {
    pub text: Rc<str>,
    /// Names its file's encoding, if that was a guess.
    pub encoding_note: Option<String>,
}

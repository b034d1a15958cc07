//! Words that a reader has set aside or is unsure of. `doubts` judges them once the tree is known.

use super::text::Text;

/// What a reader could not make sense of at one node.
#[derive(Clone, Debug)]
pub(super) enum Aside {
    /// A field, a class or a style that was not used.
    Ignored(Text),
    /// It stands where the kind belongs, as in `type: "foo"`.
    UnknownKind(Text),
    /// A shape or a constructor, which matters if other nodes show their kinds by theirs.
    Marker(Text),
    /// The node's name was the first item of its list, where a score could have stood.
    LeadingWord(Spelling),
}

/// How much a list's first word looks like a name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Spelling {
    Name,
    Variable,
}

//! The chosen node, its editor, and whatever is half typed there.

use crate::choice::choices;
use std::collections::BTreeMap;

use crate::tree::{NodeId, Tree};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Selection {
    pub(super) node: Option<NodeId>,
    /// Whether the field over the node is open.
    pub(super) is_editing: bool,
    pub(super) panel: Option<Panel>,
    /// Text that has not been committed, by the label of its field.
    pub(super) typed: BTreeMap<String, String>,

    pub(super) what_if: WhatIfChoices,
}

/// What the user has chosen to ask about the leaf.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct WhatIfChoices {
    pub branch: Option<NodeId>,
    /// The score that the slider has been dragged to.
    pub score: Option<String>,
}

choices! {
    /// What the inspector shows in place of the node's facts.
    pub(crate) enum Panel {
        Why = "why",
        WhatIf = "what-if",
        Edit = "edit",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SelectionAction {
    /// Also opens the node's field, if it has one.
    Select(NodeId),
    /// Selects without opening a field.
    Inspect(NodeId),
    /// Closes this node's field, and leaves the node selected.
    CloseField(NodeId),
    Clear,
    OpenPanel(Option<Panel>),
    AskWhatIf(WhatIfChoices),
    /// With no text, the field has been committed.
    Type {
        field: String,
        text: Option<String>,
    },
}

/// Which nodes can be chosen, and which have a field.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scope {
    /// A leaf's field holds its score.
    AnyNode,
    /// With no inspector, there is nothing to choose but a score.
    Leaves,
    /// The question says which nodes have a field.
    Exam,
}

impl Selection {
    pub fn node(&self) -> Option<NodeId> {
        self.node
    }

    /// The node whose field is open.
    pub fn editing(&self) -> Option<NodeId> {
        self.node.filter(|_| self.is_editing)
    }

    pub fn panel(&self) -> Option<Panel> {
        self.panel
    }

    pub fn what_if(&self) -> &WhatIfChoices {
        &self.what_if
    }

    pub fn typed(&self, field: &str) -> Option<&str> {
        self.typed.get(field).map(String::as_str)
    }

    pub fn has_typed(&self) -> bool {
        !self.typed.is_empty()
    }

    pub(crate) fn apply(&mut self, action: SelectionAction, tree: &Tree, scope: Scope) {
        let can_choose = |node| node < tree.node_count() && (scope != Scope::Leaves || tree.is_leaf(node));
        match action {
            SelectionAction::Select(node) | SelectionAction::Inspect(node) if !can_choose(node) => {}
            SelectionAction::Select(node) => {
                self.move_to(node);
                self.is_editing = tree.is_leaf(node) || scope == Scope::Exam;
            }
            SelectionAction::Inspect(node) => {
                self.move_to(node);
                self.is_editing = false;
            }
            SelectionAction::CloseField(node) => self.is_editing &= self.node != Some(node),
            SelectionAction::Clear => self.clear(),
            SelectionAction::OpenPanel(panel) => self.panel = panel,
            SelectionAction::AskWhatIf(choices) => self.what_if = choices,
            SelectionAction::Type { field, text: Some(text) } => drop(self.typed.insert(field, text)),
            SelectionAction::Type { field, text: None } => drop(self.typed.remove(&field)),
        }
    }

    fn move_to(&mut self, node: NodeId) {
        if self.node.replace(node) != Some(node) {
            self.typed.clear();
            self.what_if = WhatIfChoices::default();
        }
    }

    pub(crate) fn clear(&mut self) {
        *self = Self::default();
    }

    /// The inspector's panel stays, for the node that is chosen next.
    pub(crate) fn clear_node(&mut self) {
        *self = Self { panel: self.panel, ..Self::default() };
    }

    /// Stored parts may be from different tabs, and so name a node that this tree lacks.
    pub(crate) fn keep_within(&mut self, tree: &Tree) {
        if self.node.is_some_and(|node| node >= tree.node_count()) {
            self.clear();
        }
    }
}

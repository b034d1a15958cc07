//! The student's own calls on the input that shows a fault, as steps to play.

mod picture;
mod steps;

use serde::{Deserialize, Serialize};

pub(super) use picture::DrawnNode;
pub(crate) use picture::Picture;
pub(super) use steps::{Moment, Staging};

use crate::tree::NodeId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Replay {
    pub picture: Picture,
    pub caption: String,
    pub steps: Vec<Step>,
    /// This is the place of the first step that is wrong.
    pub fault_step: usize,
    /// These show from that step on.
    pub tags: Vec<(NodeId, Tag)>,
    /// This is the fragment of a link to the right search of the same tree.
    pub right_search: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Step {
    pub line: u32,
    /// Each is a name and a value, as they are after the line.
    pub variables: Vec<(String, String)>,
    /// It may have the marks of a [`Sentence`](crate::explain::Sentence).
    pub sentence: String,
    pub node: Option<NodeId>,
    /// The node gets this value at this step.
    pub value: Option<String>,
    pub window: Option<[String; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Tag {
    BestMove,
    OwnMove,
    ShouldBePruned,
    ShouldBeSearched,
    Fault,
}

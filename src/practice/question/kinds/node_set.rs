//! What the questions share whose answer is a set of nodes, in any order.

use crate::practice::Answer;
use crate::practice::question::blanks::{Blanks, Field};
use crate::practice::question::verdict::{Fault, Verdict, last_step_of};
use crate::practice::question::{Control, Difficulty, Holds, JsonKey, QuestionKind, Spot};
use crate::scene::{Look, Ring};
use crate::search::{StepId, Trace};
use crate::tree::{NodeId, ROOT};

pub(super) const CONTROLS: &[Control] = &[Control::Picks { title: "Chosen: ", joiner: ", " }];
pub(super) const JSON: &[JsonKey] = &[("nodes", Holds::Picks)];

pub(super) struct Member {
    pub node: NodeId,
    pub step: StepId,
    /// This sentence says why it belongs.
    pub reason: String,
}

pub(super) struct NodeSet<'a> {
    pub trace: &'a Trace,
    pub task: &'static str,
    pub members: Vec<Member>,
    /// This follows the name of a node that does not belong.
    pub otherwise: &'static str,
    /// Whether a choice below a member is neither right nor wrong.
    pub ignores_below: bool,
}

impl NodeSet<'_> {
    fn nodes(&self) -> Vec<NodeId> {
        self.members.iter().map(|member| member.node).collect()
    }
}

impl QuestionKind for NodeSet<'_> {
    fn trace(&self) -> &Trace {
        self.trace
    }

    fn task(&self) -> String {
        self.task.into()
    }

    fn how(&self) -> [&'static str; 2] {
        ["Choose them on the tree, in any order. Choose one again to take it back.", ""]
    }

    fn key(&self) -> Answer {
        let mut key = Answer::default();
        key.parts.picks = self.nodes();
        key
    }

    fn key_in_words(&self) -> String {
        let reasons: Vec<&str> = self.members.iter().map(|member| &*member.reason).collect();
        if reasons.is_empty() { "There is none.".into() } else { reasons.join(" ") }
    }

    fn judge(&self, answer: &Answer) -> Verdict {
        let (tree, picks, right) = (self.trace.tree(), &answer.parts.picks, self.nodes());
        let is_excused = |node: NodeId| {
            right.iter().any(|&member| member == node || (self.ignores_below && tree.contains(member, node)))
        };
        let missed = self.members.iter().filter(|member| !picks.contains(&member.node));
        let mut faults: Vec<Fault> = missed
            .map(|member| Fault {
                node: member.node,
                kind: "missed-node",
                step: member.step,
                text: member.reason.clone(),
            })
            .collect();
        let found = (right.len() - faults.len()) as u32;
        for node in tree.nodes().filter(|node| picks.contains(node) && !is_excused(*node)) {
            let text = format!("{} {}.", tree.full_title(node), self.otherwise);
            faults.push(Fault { node, kind: "extra-node", step: last_step_of(self.trace, node), text });
        }
        let all = found + faults.len() as u32;
        Verdict::new(faults, (found, all))
    }

    fn blanks(&self) -> Blanks {
        let field = Field::of_list(self.trace.tree(), &self.nodes());
        Blanks {
            advice: "List the names from left to right, with a parent before its children, or write none.",
            fields: vec![("The nodes".into(), field)],
        }
    }

    fn look(&self, spot: Spot) -> Look {
        let tree = self.trace.tree();
        let edge_note = tree.extras(spot.node).key.clone().filter(|_| self.trace.rules().has_table());
        Look { edge_note, ring: spot.is_picked.then_some(Ring::Tagged("chosen")), ..spot.plain(tree) }
    }

    fn is_telling(&self) -> bool {
        !self.members.is_empty()
    }

    fn difficulty(&self) -> Difficulty {
        Difficulty { length: self.members.len() as u32, ..Difficulty::default() }
    }

    fn pick(&self, answer: &mut Answer, node: NodeId) {
        let picks = &mut answer.parts.picks;
        if picks.contains(&node) {
            picks.retain(|&picked| picked != node);
        } else if node != ROOT {
            picks.push(node);
        }
    }

    /// Choosing nothing says that there is none.
    fn can_stand_untouched(&self) -> bool {
        true
    }
}

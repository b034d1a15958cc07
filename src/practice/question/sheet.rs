//! How a question looks on the tree, with as much of an answer as has been written.

use super::{Control, MOST_NODES_SHOWN, Question, Spot, Verdict, exam_sheet};
use crate::practice::Answer;
use crate::practice::exam_sheet::ExamSheet;
use crate::presenter::{describe_table, table_picture};
use crate::replay::NodeState;
use crate::scene::{Look, Ring, Route, Scene, Stage, Subject};
use crate::tree::{NodeId, ROOT, Tree};

pub(crate) struct Sheet<'a> {
    question: &'a Question<'a>,
    answer: &'a Answer,
    exam: ExamSheet<'a>,
    fields: Vec<NodeId>,
    drawn: Option<(Tree, Vec<NodeId>)>,
    pub verdict: Option<&'a Verdict>,
    pub selected: Option<NodeId>,
}

impl Question<'_> {
    pub fn sheet<'a>(&'a self, answer: &'a Answer) -> Sheet<'a> {
        Sheet {
            question: self,
            answer,
            exam: exam_sheet(&**self, answer),
            fields: self.fields(answer),
            drawn: self.drawn(answer),
            verdict: None,
            selected: None,
        }
    }
}

impl Sheet<'_> {
    /// The node as the question and the answer leave it, and whether the answer says anything there.
    fn written(&self, node: NodeId) -> (Look, bool) {
        let text = self.fields.contains(&node).then(|| self.question.field_text(self.answer, node));
        let spot = Spot {
            node,
            answer: self.answer,
            exam: &self.exam,
            is_unanswered: text.as_deref() == Some(""),
            typed: text.filter(|text| !text.is_empty()),
            is_picked: self.answer.parts.picks.contains(&node),
        };
        let is_marked =
            self.exam.answer().entries.get(&node).is_some_and(|entry| entry.is_cut || entry.window.is_some());
        let is_written = spot.typed.is_some() || spot.is_picked || is_marked;
        (self.question.look(spot), is_written)
    }
}

impl Subject for Sheet<'_> {
    fn tree(&self) -> &Tree {
        self.drawn.as_ref().map_or(self.question.tree(), |(tree, _)| tree)
    }

    fn own_picture(&self, stage: &Stage) -> Option<Scene> {
        self.question.matrix().map(|matrix| table_picture(matrix, None, stage))
    }

    fn own_description(&self) -> Option<String> {
        self.question.matrix().map(describe_table)
    }

    fn spells_out(&self) -> bool {
        self.drawn.is_some()
    }

    fn look(&self, node: NodeId) -> Look {
        if let Some((_, wrong)) = &self.drawn {
            let ring = (self.verdict.is_some() && wrong.contains(&node)).then_some(Ring::Wrong);
            return Look { state: NodeState::Done, ring, ..Look::default() };
        }
        let (look, is_written) = self.written(node);
        let ring = match self.verdict {
            Some(verdict) if verdict.faults.iter().any(|fault| fault.node == node) => Some(Ring::Wrong),
            // Where only the first fault is told, what follows it has not been judged.
            Some(verdict) if is_written && (verdict.is_right() || self.question.about().is_whole_search) => {
                Some(Ring::Right)
            }
            _ => look.ring.or((self.selected == Some(node)).then_some(Ring::Selected)),
        };
        Look { ring, ..look }
    }

    fn children(&self, node: NodeId) -> Vec<NodeId> {
        if self.question.has(Control::Movers) {
            self.question.children(self.answer, node)
        } else {
            self.tree().children(node).collect()
        }
    }

    fn never_folds(&self) -> bool {
        self.tree().node_count() <= MOST_NODES_SHOWN
    }

    fn route(&self) -> Route {
        let tree = self.tree();
        let first_fault = self.verdict.and_then(|verdict| verdict.faults.first()).map(|fault| fault.node);
        let above_first_leaf = tree.leaves().next().and_then(|leaf| tree.parent(leaf));
        let start = if self.question.about().is_about_root { ROOT } else { above_first_leaf.unwrap_or(ROOT) };
        let centre = if self.drawn.is_some() { ROOT } else { first_fault.or(self.selected).unwrap_or(start) };
        Route { unfold: centre, centre }
    }
}

//! How a question looks on the tree, with as much of an answer as has been written.

use super::{Ask, Question, Verdict};
use crate::practice::Answer;
use crate::practice::exam_sheet::ExamSheet;
use crate::replay::NodeState;
use crate::scene::{Blank, Labels, Look, Playback, Ring, Route, Subject};
use crate::tree::{NodeId, ROOT, Tree};

pub(crate) struct Sheet<'a> {
    question: &'a Question<'a>,
    answer: &'a Answer,
    exam: ExamSheet<'a>,
    fields: Vec<NodeId>,
    pub verdict: Option<&'a Verdict>,
    pub selected: Option<NodeId>,
}

impl Question<'_> {
    pub fn sheet<'a>(&'a self, answer: &'a Answer) -> Sheet<'a> {
        Sheet {
            question: self,
            answer,
            exam: self.exam_sheet(answer),
            fields: self.fields(answer),
            verdict: None,
            selected: None,
        }
    }
}

impl Sheet<'_> {
    /// The node as the question and the answer leave it, and whether the answer says anything there.
    fn written(&self, node: NodeId) -> (Look, bool) {
        let (question, tree, picks) = (self.question, self.tree(), &self.answer.parts.picks);
        let blank = Blank(tree).look(node);
        let typed = self.fields.contains(&node).then(|| question.field_text(self.answer, node));
        let (is_unanswered, typed) = (typed.as_deref() == Some(""), typed.filter(|text| !text.is_empty()));
        let is_written = typed.is_some() || picks.contains(&node);
        let look = match (question.ask, self.answer.numbers(node).filter(|_| typed.is_some())) {
            (Ask::Search, _) if !tree.has_payoffs() => {
                let look = self.exam.look(node);
                let is_written = is_written || look.is_cut || look.window.is_some();
                return (look, is_written);
            }
            (Ask::Search | Ask::Value, Some(payoffs)) => {
                Look { state: NodeState::Done, ..Look::of_payoffs(payoffs.to_vec(), None) }
            }
            (Ask::Search | Ask::Value, None) => Look { label: typed.or(blank.label.clone()), is_unanswered, ..blank },
            (Ask::BestMove, _) => Look { ring: is_written.then_some(Ring::Tagged("chosen")), ..blank },
            (Ask::LeafOrder, _) => {
                let places: Vec<String> = (1..)
                    .zip(picks)
                    .filter(|&(_, &pick)| pick == node)
                    .map(|(place, _): (u32, _)| format!("#{place}"))
                    .collect();
                let estimate = tree.value(node).filter(|_| question.can_be_scored(node)).map(|score| score.typeset());
                Look {
                    edge_note: is_written.then(|| places.join(" ")),
                    ring: is_written.then_some(Ring::Selected),
                    label: blank.label.clone().or(estimate),
                    ..blank
                }
            }
            (Ask::Reorder, _) => blank,
            (Ask::Range, _) => {
                let (letter, unknown) = (question.letter(), question.unknown.as_ref());
                let is_varied = self.fields.contains(&node) || tree.extras(node).unknown == Some(letter);
                let ring = unknown.filter(|unknown| unknown.branch == node).map(|_| Ring::Tagged("pruned?"));
                let label = if is_varied {
                    Some(letter.into())
                } else {
                    tree.is_leaf(node).then(|| Look::of_leaf(tree, node).label).flatten()
                };
                Look { label, ring, ..blank }
            }
            (Ask::ChooseScores, _) => {
                let is_pruned = !question.trace.visited(node);
                let is_cut = is_pruned && tree.parent(node).is_some_and(|parent| question.trace.visited(parent));
                Look {
                    state: if is_pruned { NodeState::Pruned } else { NodeState::Done },
                    label: typed,
                    is_cut,
                    is_unanswered,
                    ..Look::default()
                }
            }
            (Ask::NextIteration, _) => {
                let before = Playback::new(question.before_last_iteration(), Labels::Known).look(node);
                let renewed = |old: Option<String>| {
                    typed.as_ref().map(|new| format!("{}→{new}", old.clone().unwrap_or_default())).or(old)
                };
                let (label, edge_note) = if tree.is_leaf(node) {
                    (before.label, renewed(before.edge_note))
                } else {
                    (renewed(before.label), None)
                };
                Look {
                    state: NodeState::Done,
                    label,
                    edge_note,
                    share: before.share,
                    on_best_line: picks.contains(&node),
                    ..Look::default()
                }
            }
        };
        (look, is_written)
    }
}

impl Subject for Sheet<'_> {
    fn tree(&self) -> &Tree {
        self.question.tree()
    }

    fn look(&self, node: NodeId) -> Look {
        let (look, is_written) = self.written(node);
        let ring = match self.verdict {
            Some(verdict) if verdict.faults.iter().any(|fault| fault.node == node) => Some(Ring::Wrong),
            // Where only the first fault is told, what follows it has not been judged.
            Some(verdict) if is_written && (verdict.is_right() || self.question.ask == Ask::Search) => {
                Some(Ring::Right)
            }
            _ => look.ring.or((self.selected == Some(node)).then_some(Ring::Selected)),
        };
        Look { ring, ..look }
    }

    fn children(&self, node: NodeId) -> Vec<NodeId> {
        if self.question.ask == Ask::Reorder {
            self.question.children(self.answer, node)
        } else {
            self.tree().children(node).collect()
        }
    }

    fn never_folds(&self) -> bool {
        self.tree().node_count() <= Ask::Search.most_nodes()
    }

    fn route(&self) -> Route {
        let (tree, first_fault) =
            (self.tree(), self.verdict.and_then(|verdict| verdict.faults.first()).map(|fault| fault.node));
        let is_about_root = matches!(self.question.ask, Ask::Value | Ask::BestMove | Ask::NextIteration);
        let start = tree.leaves().next().and_then(|leaf| tree.parent(leaf)).filter(|_| !is_about_root).unwrap_or(ROOT);
        let centre = first_fault.or(self.selected).unwrap_or(start);
        Route { unfold: centre, centre }
    }
}

//! Plays a search's own calls on the tree that it gets wrong.

use super::cases::Case;
use super::fault::{Fault, WHOLE_TREE};
use super::habits::wrong_depth;
use super::{Method, Test};
use crate::code::calls::{Call, calls_in, searches_in};
use crate::code::diagnosis::{by_laws, final_choice, first_wrong_value, moment_of_failure};
use crate::code::outline::Outline;
use crate::code::protocol::{Event, Outcome};
use crate::code::replay::{DrawnNode, Moment, Picture, Replay, Staging, Tag};
use crate::code::report::{Assignment, Finding};
use crate::document::{Document, Link};
use crate::practice::Habit;
use crate::search::{Algorithm, Prune, Rules};
use crate::tree::{Kind, NodeId};
use crate::wording::counted;

pub(super) struct Shown<'a> {
    pub test: &'a Test,
    pub case: &'a Case,
    pub fault: &'a Fault,
    /// The first is of this case, and the others are of larger ones.
    pub recorded: &'a [Outcome],
    pub source: &'a str,
    pub outline: &'a Outline,
}

impl Shown<'_> {
    pub fn finding(&self, mut habits: Vec<Habit>) -> Finding {
        let Self { test, case, fault, source, outline, .. } = *self;
        let outcome = &self.recorded[0];
        let drawn = self.drawn_nodes();
        let place = |node: usize| drawn.iter().position(|&known| known == node).map(|place| place as NodeId);
        let picture = Picture::Tree(drawn.iter().map(|&node| self.drawn(node, &drawn)).collect());
        let tree = picture.tree();
        let name = |node| tree.as_ref().zip(place(node)).map_or(String::new(), |(tree, node)| tree.name(node));
        let words = fault.in_words(test, case, outcome, &name);

        let calls = calls_in(&outcome.events);
        let searches = searches_in(&calls, outline);
        let kind_of = |call: usize| calls[call].called.node.map(|node| case.tree.nodes[node].kind);
        let wrong_value = searches.iter().find_map(|search| first_wrong_value(search, kind_of));
        if habits.is_empty() && wrong_value.as_ref().is_some_and(|(_, kind)| *kind == Kind::Chance) {
            habits.push(Habit::WrongAverage);
        }
        let moment = match fault {
            Fault::Failed(failure) => moment_of_failure(&outcome.events, failure),
            Fault::WrongAgent(node, _) => {
                let at = case.tree.parent(*node).filter(|&parent| parent != 0);
                at.and_then(|at| calling(&calls, at, &words)).or_else(|| touching(&outcome.events, *node, &words))
            }
            Fault::Generated(node) if habits.first() == Some(&Habit::RootBoundNotCarried) => {
                let child = case.tree.nodes[0].children.iter().copied().rfind(|child| child < node).unwrap_or(*node);
                calling(
                    &calls,
                    child,
                    &format!("The root has a value by now, but {} is searched as if it had none.", name(child)),
                )
            }
            _ if habits.first() == Some(&Habit::DepthPerMove) => self.wrong_depth(&name),
            Fault::ChangedState => touching(&outcome.events, 1, &words),
            _ => by_laws(self.recorded, outline, &mut habits),
        };
        let moment = moment.or(wrong_value.map(|(moment, _)| moment)).or_else(|| match *fault {
            Fault::Generated(node) => touching(&outcome.events, node, &words),
            Fault::Skipped(node) => leaving(&calls, case.tree.parent(node)?, &words),
            _ => None,
        });
        let moment = moment.or_else(|| final_choice(&calls, &searches, &words));

        let tags = self.tags().into_iter().filter_map(|(node, tag)| Some((place(node)?, tag))).collect();
        let input = format!("{}: {}", self.caption(), self.nested(0));
        let staging = Staging {
            source,
            events: &outcome.events,
            calls: &calls,
            searches: &searches,
            picture,
            caption: self.caption(),
            place_of_call: &|call| {
                calls[call].called.node.and_then(place).or(calls[call].parent.is_none().then_some(0))
            },
            place_of_node: &place,
            is_shown: &|_| true,
        };
        let plain = match fault {
            Fault::Failed(failure) => Finding::of_failure(failure, input),
            _ => Finding { input, fault: words, line: moment.as_ref().map(|moment| moment.line), ..Finding::default() },
        };
        let replay = moment.and_then(|moment| staging.replay(&moment, tags));
        Finding { habits, replay: replay.map(|replay| Replay { right_search: self.right_search(), ..replay }), ..plain }
    }

    fn right_search(&self) -> Option<String> {
        let in_reach: Vec<usize> =
            (0..self.case.tree.nodes.len()).filter(|&node| self.case.is_in_reach(node)).collect();
        let tree = Picture::Tree(in_reach.iter().map(|&node| self.drawn(node, &in_reach)).collect()).tree()?;
        let algorithm = if self.test.method == Method::AlphaBeta { Algorithm::AlphaBeta } else { Algorithm::Minimax };
        let prune = if self.test.assignment == Assignment::Pacman { Prune::Strict } else { Prune::Equal };
        Some(Link::to(Document::of_tree(&tree, Rules { algorithm, prune, ..Rules::default() }), 0).fragment())
    }

    /// What lies past the depth limit is drawn only if the search went there.
    fn drawn_nodes(&self) -> Vec<usize> {
        let is_made = |node| self.recorded[0].made.iter().any(|&(made, _)| made == node);
        (0..self.case.tree.nodes.len()).filter(|&node| self.case.is_in_reach(node) || is_made(node)).collect()
    }

    fn drawn(&self, id: usize, drawn: &[usize]) -> DrawnNode {
        let nodes = &self.case.tree.nodes;
        let node = &nodes[id];
        let goes_on = node.kind == Kind::Leaf && node.children.iter().any(|child| drawn.contains(child));
        // A picture puts its own brackets around a move.
        let bare = |place| self.test.move_label(place).trim_matches(['(', ')']).into();
        let label = nodes[0].children.iter().position(|&child| child == id).map(bare);
        DrawnNode::new(node.ply, if goes_on { node.mover.into() } else { node.kind }, node.score, label)
    }

    fn nested(&self, id: usize) -> String {
        let node = &self.case.tree.nodes[id];
        if node.kind == Kind::Leaf {
            return node.score.to_string();
        }
        format!("[{}]", node.children.iter().map(|&child| self.nested(child)).collect::<Vec<_>>().join(","))
    }

    fn caption(&self) -> String {
        match self.test.assignment {
            Assignment::Pacman => {
                format!("{}, depth {}", counted(self.case.agents - 1, "ghost", "ghosts"), self.case.depth)
            }
            Assignment::Aima => {
                format!("{0} to move, with scores from {0}'s side", if self.case.is_for_o() { "O" } else { "X" })
            }
            _ if self.test.entry.is_timed => format!("`{}`, with a clock", self.test.entry.function),
            _ => format!("`{}`, depth {}", self.test.entry.function, self.case.depth),
        }
    }

    fn tags(&self) -> Vec<(usize, Tag)> {
        let best = (self.case.tree.best_moves(WHOLE_TREE)[0], Tag::BestMove);
        match *self.fault {
            Fault::WrongMove(child) => vec![best, (child, Tag::OwnMove)],
            Fault::WrongAgent(node, _) => {
                self.case.tree.parent(node).map(|parent| (parent, Tag::Fault)).into_iter().collect()
            }
            Fault::Generated(node) => vec![(node, Tag::ShouldBePruned)],
            Fault::Skipped(node) => vec![(node, Tag::ShouldBeSearched)],
            _ => Vec::new(),
        }
    }

    fn wrong_depth(&self, name: &dyn Fn(usize) -> String) -> Option<Moment> {
        let outcome = &self.recorded[0];
        let node = wrong_depth(self.test, self.case, outcome)?;
        let limit = format!("depth {}", self.case.depth);
        if self.case.is_in_reach(node) {
            let is_score =
                |event: &Event| matches!(event, Event::Touch { node: scored, made_by: None, .. } if *scored == node);
            let event = outcome.events.iter().position(is_score)?;
            let Event::Touch { line, .. } = outcome.events[event] else { return None };
            return Some(Moment {
                event,
                line,
                sentence: format!("It stops at {} and scores it, but {limit} goes further.", name(node)),
            });
        }
        touching(&outcome.events, node, &format!("It makes a move here, though {limit} has already run out."))
    }
}

fn touching(events: &[Event], wanted: usize, sentence: &str) -> Option<Moment> {
    events.iter().enumerate().find_map(|(event, touch)| match *touch {
        Event::Touch { node, line, .. } if node == wanted => Some(Moment { event, line, sentence: sentence.into() }),
        _ => None,
    })
}

fn calling(calls: &[Call], node: usize, sentence: &str) -> Option<Moment> {
    let call = calls.iter().find(|call| call.called.node == Some(node) && call.parent.is_some())?;
    Some(Moment { event: call.start, line: call.called.from_line, sentence: sentence.into() })
}

/// Gives the moment at which the innermost call on the node left its loop.
fn leaving(calls: &[Call], node: usize, sentence: &str) -> Option<Moment> {
    let call = calls.iter().rfind(|call| call.called.node == Some(node) && !call.children.is_empty())?;
    let run = call.lines.iter().rev().nth(1).or(call.lines.last())?;
    Some(Moment { event: run.event, line: run.line, sentence: sentence.into() })
}

//! Each figure is a link with a gap that the reader fills, and a sentence about what the search then finds.

use super::WorkedUp;
use crate::choice::choices;
use crate::document::{Document, END, Link, View};
use crate::explain::{Sentence, best_line_text, chip};
use crate::fraction::whole;
use crate::game::Limit;
use crate::matrix::MATRIX_EXAMPLES;
use crate::presenter::{BackwardStory, Labels, MatrixMoment, MatrixStory, Playback, narrate};
use crate::replay::Frame;
use crate::scene::{Ring, Scene, Stage, Subject, describe};
use crate::search::{Event, STEPS_AN_ITERATION, StepId, Trace};
use crate::tree::{NodeId, ROOT, seat_title};
use crate::wording::{counted, leaves};

const ENDGAME: &str = "game=tic-tac-toe&position=X.OOOX..X&algorithm=minimax";
/// In the tree of [`Figure::OneCutoff`], and in that of [`Figure::Players`].
const CHANGED_LEAF: NodeId = 3;

choices! {
    pub(crate) enum Figure {
        Endgame = "endgame",
        WorkedUp = "worked-up",
        OneCutoff = "one-cutoff",
        WorkedExample = "worked-example",
        Order = "order",
        Depth = "depth",
        Table = "table",
        Chance = "chance",
        Players = "players",
        MonteCarlo = "monte-carlo",
        Backward = "backward",
        Matrix = "matrix",
    }
}

/// A slider, or a row of buttons if its values have names.
pub(crate) struct Control {
    pub label: &'static str,
    pub least: u32,
    pub most: u32,
    pub start: u32,
    pub names: &'static [&'static str],
}

/// A figure with its control at one value.
pub(crate) struct Shown {
    figure: Figure,
    value: u32,
    pub document: Document,
    pub trace: Trace,
}

const fn slider(label: &'static str, least: u32, most: u32, start: u32) -> Control {
    Control { label, least, most, start, names: &[] }
}

const fn buttons(label: &'static str, names: &'static [&'static str], start: u32) -> Control {
    Control { label, least: 0, most: names.len() as u32 - 1, start, names }
}

impl Figure {
    pub fn control(self) -> Control {
        match self {
            Self::Endgame => slider("Moves ahead", 0, 3, 3),
            Self::WorkedUp => slider("Rows worked out", 0, 3, 0),
            Self::OneCutoff => slider("The score x", 0, 10, 3),
            Self::WorkedExample => slider("Moment of the search", 0, 37, 37),
            Self::Order => buttons("Order", &["Worst first", "As given", "Best first"], 0),
            Self::Depth => slider("Depth limit", 1, 3, 1),
            Self::Table => buttons("Table", &["No table", "With a table"], 0),
            Self::Chance => slider("Chances in ten of winning", 0, 10, 3),
            Self::Players => slider("Player 3's payoff at D", 0, 10, 4),
            Self::Backward => slider("Heaps solved", 0, 15, 6),
            Self::Matrix => slider("Chances in twelve of one finger", 0, 12, 3),
            Self::MonteCarlo => slider("Iterations", 1, 60, 6),
        }
    }

    fn fragment(self, value: u32) -> String {
        match self {
            Self::Endgame | Self::WorkedUp => ENDGAME.into(),
            Self::OneCutoff => format!(r#"tree=[5,[{{"unknown":"x","value":{value}}},8]]"#),
            Self::WorkedExample => String::new(),
            Self::Order => {
                format!("example=russell-norvig&drawn=searched&order={}", ["worst", "given", "best"][value as usize])
            }
            Self::Depth => {
                format!("example=deepening&algorithm=minimax{}", ["&depth=1", "&depth=2", ""][value as usize - 1])
            }
            Self::Table => {
                format!("game=nim&position=4 max 2&algorithm=minimax&table={}", ["off", "on"][value as usize])
            }
            Self::Chance => format!(
                r#"algorithm=minimax&tree=[4,{{"kind":"chance","children":[{{"p":"{value}/10","value":10}},{{"p":"{}/10","value":0}}]}}]"#,
                10 - value
            ),
            Self::Players => format!(
                r#"tree=[[[{{"payoffs":[9,5,{value}]}},{{"payoffs":[1,4,6]}}],{{"payoffs":[2,3,8]}}],{{"payoffs":[5,2,2]}}]"#
            ),
            Self::Backward => "game=nim&position=14 take 1,3,4&depth=1".into(),
            Self::Matrix => Link::matrix(&MATRIX_EXAMPLES[0].matrix()).fragment(),
            // A finished search shows no rollout, so this one has an iteration still to come.
            Self::MonteCarlo => format!("game=nim&position=5 max 2&algorithm=mcts&iterations={}", value + 1),
        }
    }

    /// `value` is within the control's range.
    pub fn show(self, value: u32) -> Shown {
        let document = Link::parse(&self.fragment(value)).expect("a figure's link can be read").document;
        let trace = document.search(&document.tree().expect("a figure has a tree")).expect("a figure can be searched");
        Shown { figure: self, value, document, trace }
    }
}

impl Shown {
    fn frame(&self) -> Frame<'_> {
        let step = match self.figure {
            Figure::WorkedExample => self.value,
            Figure::MonteCarlo => self.value * STEPS_AN_ITERATION,
            _ => END,
        };
        Frame::new(&self.trace, step)
    }

    /// Only one figure solves its game backward, and that one draws no tree.
    fn backward(&self) -> Option<BackwardStory> {
        let start = self.document.position().filter(|_| self.figure == Figure::Backward)?.clone();
        let game = self.document.solve_backward(&start, Limit::AT_ONCE).ok()?;
        Some(BackwardStory::new(start, game))
    }

    /// The figure of a matrix game is its graph.
    fn with_matrix<T>(&self, look: impl FnOnce(MatrixMoment) -> Option<T>) -> Option<T> {
        let story = MatrixStory::new((self.figure == Figure::Matrix).then(|| self.document.as_matrix())?.ok()?);
        let chance = whole(self.value.into()) / whole(self.figure.control().most.into());
        look(MatrixMoment { dragged: Some(&chance), ..story.at(END) })
    }

    pub fn picture(&self, stage: &Stage) -> Scene {
        if let Some(graph) = self.with_matrix(|moment| Some(moment.graph()?.picture(moment, stage))) {
            return graph;
        }
        self.backward().map_or_else(|| Scene::new(&*self.subject(), stage), |story| story.at(self.value).picture(stage))
    }

    pub fn description(&self) -> String {
        if matches!(self.figure, Figure::Backward | Figure::Matrix) {
            self.caption().plain()
        } else {
            describe(&*self.subject())
        }
    }

    /// Gives the link that steps through it, and that link's label.
    pub fn onward(&self) -> (Link, &'static str) {
        if self.figure == Figure::Backward {
            return (Link::backward(&self.document), "Solve this game step by step");
        }
        if self.figure == Figure::Matrix {
            return (
                Link { view: View::Matrix, ..Link::to(self.document.clone(), 0) },
                "Solve this table step by step",
            );
        }
        (Link::to(self.document.clone(), 0), "Step through this chapter's tree in Explore")
    }

    pub fn subject(&self) -> Box<dyn Subject + '_> {
        if self.figure == Figure::WorkedUp {
            return Box::new(WorkedUp { trace: &self.trace, rows: self.value });
        }
        let mut playback = Playback::new(self.frame(), Labels::Known);
        playback.hides_unread = self.figure == Figure::OneCutoff;
        playback.rings.extend(
            matches!(self.figure, Figure::OneCutoff | Figure::Players).then_some((CHANGED_LEAF, Ring::Selected)),
        );
        Box::new(playback)
    }

    pub fn caption(&self) -> Sentence {
        let (trace, tree) = (&self.trace, self.trace.tree());
        let (value, played) = (trace.value().typeset(), trace.best_line()[1]);
        let (read, all) = (trace.leaves_read(), leaves(tree.leaf_count()));
        let text = match self.figure {
            Figure::Endgame | Figure::WorkedUp => return WorkedUp { trace, rows: self.value }.caption(),
            Figure::OneCutoff => match trace.cutoff_steps().first() {
                Some(&cut) => return narrate(Frame::new(trace, cut)),
                None => format!(
                    "{} could be worth as much as {}, which would beat 5. The last leaf matters, so it is read.",
                    chip(tree, 2),
                    self.value
                ),
            },
            Figure::WorkedExample if self.frame().is_finished() => format!(
                "The value is {value}, the best path is {}, and {read} of {all} are read. Plain minimax reads them all, and gives the same answer.",
                best_line_text(trace)
            ),
            Figure::WorkedExample if self.value == 0 => "Nothing has been read yet.".into(),
            Figure::WorkedExample => return narrate(self.frame()),
            Figure::Backward if self.value == 0 => "Nothing is solved yet.".into(),
            Figure::Backward => {
                return self.backward().map(|story| story.at(self.value).sentence()).unwrap_or_default();
            }
            Figure::Matrix => return self.with_matrix(|moment| Some(moment.sentence())).unwrap_or_default(),
            Figure::Order => format!("Alpha-beta reads {read} of {all}. The value is {value}."),
            Figure::Depth if self.document.rules.depth.is_some() => {
                format!(
                    "The bottom row holds guesses. By those, MAX expects {value}, and plays {}.",
                    chip(tree, played)
                )
            }
            Figure::Depth => {
                format!("This reaches the end of the game. The value is {value}, and MAX plays {}.", chip(tree, played))
            }
            Figure::Table => {
                let hits = trace.hits_until(trace.last_step()).len() as u32;
                let looked_up = if hits > 0 { format!(", and looks up {hits} of them") } else { String::new() };
                format!(
                    "The search visits {} of {}{looked_up}. The value is {value}.",
                    trace.nodes_visited(),
                    counted(tree.node_count(), "node", "nodes")
                )
            }
            Figure::Chance => {
                let gamble = trace.returned(2).unwrap_or(trace.value());
                let choice = match gamble.cmp(&4.into()) {
                    std::cmp::Ordering::Less => "MAX takes the sure 4",
                    std::cmp::Ordering::Equal => "The two moves are equally good",
                    std::cmp::Ordering::Greater => "MAX gambles",
                };
                let [win, loss] = [3, 4].map(|leaf| tree.probability(leaf).map_or(String::new(), |p| p.typeset()));
                format!("{} is worth {win} × 10 + {loss} × 0 = {}. {choice}.", chip(tree, 2), gamble.typeset())
            }
            Figure::Players => {
                let taken = trace.best_child(2, END).unwrap_or(CHANGED_LEAF);
                let tie = if tree.payoffs(3)[2] == tree.payoffs(4)[2] { ", as the first of equals" } else { "" };
                format!(
                    "{} would take {}{tie}. So player 1 plays {}, and gets {value}.",
                    crate::wording::capitalized(&seat_title(2)),
                    chip(tree, taken),
                    chip(tree, played)
                )
            }
            Figure::MonteCarlo => {
                let visits = |child: NodeId| self.frame().counts(child).visits;
                let tried = tree.children(ROOT).filter(|&child| visits(child) > 0);
                let counts: Vec<String> = tried
                    .map(|child| format!("{} has {}", chip(tree, child), counted(visits(child), "visit", "visits")))
                    .collect();
                format!(
                    "After {}, {}. The one winning move is to take 2.",
                    counted(self.value, "iteration", "iterations"),
                    counts.join(" and ")
                )
            }
        };
        text.into()
    }
}

/// The cutoffs, the end, and each first result that goes on to set up a cutoff.
pub(crate) fn story(trace: &Trace) -> Vec<StepId> {
    let is_turning_point = |&id: &StepId| {
        let step = trace.step(id);
        let matters = trace.cutoffs().any(|cutoff| cutoff.at == step.node || cutoff.because == Some(step.node));
        let is_first_result = trace.steps_of(step.node).get(1) == Some(&id);
        step.event == Event::Cut || (matters && is_first_result) || (step.node == ROOT && step.event == Event::Return)
    };
    (1..=trace.last_step()).filter(is_turning_point).collect()
}

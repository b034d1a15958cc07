//! The input that a part gets wrong, as far as the student's calls have got with it.

use super::prose;
use crate::code::{Picture, Replay, Step, Tag};
use crate::replay::NodeState;
use crate::scene::{Look, Ring, Scene, Subject};
use crate::score::Score;
use crate::search::Window;
use crate::tree::{NodeId, ROOT, Tree};
use crate::ui::canvas::Figure;
use crate::ui::controls::{group, link_button};
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::views::code::Code;

struct Calls<'a> {
    tree: &'a Tree,
    replay: &'a Replay,
    step: usize,
}

impl Calls<'_> {
    fn steps_at(&self, node: NodeId) -> impl DoubleEndedIterator<Item = &Step> {
        self.replay.steps[..=self.step].iter().filter(move |step| step.node == Some(node))
    }

    fn is_reached_in(&self, steps: &[Step], node: NodeId) -> bool {
        steps.iter().filter_map(|step| step.node).any(|at| self.tree.contains(node, at))
    }

    /// A node is pruned once the calls have passed it by, if they never come back for it.
    fn state(&self, node: NodeId) -> NodeState {
        let steps = &self.replay.steps;
        let active = steps[self.step].node.unwrap_or(ROOT);
        let is_passed = |node| {
            self.tree
                .parent(node)
                .is_some_and(|parent| matches!(self.state(parent), NodeState::Done | NodeState::Pruned))
        };
        match self.is_reached_in(&steps[..=self.step], node) {
            _ if node == active => NodeState::Active,
            _ if self.tree.contains(node, active) => NodeState::Open,
            true => NodeState::Done,
            false if is_passed(node) && !self.is_reached_in(steps, node) => NodeState::Pruned,
            false => NodeState::Waiting,
        }
    }
}

impl Subject for Calls<'_> {
    fn tree(&self) -> &Tree {
        self.tree
    }

    fn look(&self, node: NodeId) -> Look {
        let state = self.state(node);
        let own = if self.tree.is_leaf(node) { Look::of_leaf(self.tree, node) } else { Look::default() };
        let tag = self.replay.tags.iter().find(|(tagged, _)| *tagged == node && self.step >= self.replay.fault_step);
        let window = self.steps_at(node).next_back().and_then(|step| step.window.as_ref()).and_then(|[alpha, beta]| {
            Some(Window { alpha: alpha.parse::<Score>().ok()?.into(), beta: beta.parse::<Score>().ok()?.into() })
        });
        Look {
            state,
            label: own.label.or_else(|| self.steps_at(node).rev().find_map(|step| step.value.clone())),
            window: window.filter(|_| matches!(state, NodeState::Active | NodeState::Open) && !self.tree.is_leaf(node)),
            is_cut: state == NodeState::Pruned
                && self.tree.parent(node).is_some_and(|parent| self.state(parent) != NodeState::Pruned),
            on_best_line: matches!(tag, Some((_, Tag::BestMove))),
            ring: tag.map(|(_, tag)| match tag {
                Tag::BestMove => Ring::Tagged("best move"),
                Tag::OwnMove => Ring::Tagged("your move"),
                Tag::ShouldBePruned => Ring::Tagged("needless"),
                Tag::ShouldBeSearched => Ring::Tagged("needed"),
                Tag::Fault => Ring::Wrong,
            }),
            ..own
        }
    }

    fn never_folds(&self) -> bool {
        self.tree.leaf_count() <= 16
    }
}

pub(super) fn picture(app: &Store) -> Html {
    let code = app.state::<Code>();
    let Some(replay) = code.replay() else { return Html::default() };
    let (title, drawing) = match (&replay.picture, replay.picture.tree()) {
        (picture, Some(tree)) => {
            let (replay, step) = (replay.clone(), code.step);
            let is_own_run = replay.right_search.is_none();
            let title = if is_own_run {
                "The smallest call where it fails"
            } else if let Picture::Game(_) = picture {
                "The smallest position where it fails"
            } else {
                "The smallest tree where it fails"
            };
            let draw = move |stage| Scene::new(&Calls { tree: &tree, replay: &replay, step }, &stage);
            let figure = html! { <Figure {draw} description={format!("Your calls on that tree, at step {step}")} /> };
            (
                title,
                if let Picture::Game(board) = picture { group("beside", vec![grid(board), figure]) } else { figure },
            )
        }
        (Picture::Board(board), None) => ("A board where it fails", grid(board)),
        (Picture::Text(text), None) => ("Where it fails", html! { <p class="input" translate="no">{ text }</p> }),
        _ => return Html::default(),
    };
    let visit = code
        .right_search()
        .map(|link| link_button("See the right search", app.on_click(NavigationAction::Visit(link.into()))));
    html! {
        <section class="card picture-card" aria-label="Your calls">
            <div class="heading"><h2>{ title }</h2><p>{ prose(&replay.caption) }</p></div>
            { drawing }
            <>{ for visit }</>
        </section>
    }
}

fn grid(board: &str) -> Html {
    let cell = |(place, mark): (usize, char)| {
        html! { <span class={match mark { 'X' => "alpha", 'O' => "beta", _ => "" }}><small>{ format!("({}, {})", place / 3, place % 3) }</small><b>{ mark.to_string().replace('.', "") }</b></span> }
    };
    html! { <div class="grid" role="img" aria-label={format!("The board, by rows: {board}")} translate="no">{ for board.chars().enumerate().map(cell) }</div> }
}

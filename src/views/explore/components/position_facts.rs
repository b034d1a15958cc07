//! In a game, the position that the search is at, and what each of its moves has come to.

use crate::ui::evaluation::sum;
use crate::ui::prelude::*;

use crate::explain::{Sentence, chip, pruned_chip};
use crate::presenter::{Labels, Playback};
use crate::replay::{Frame, NodeState};
use crate::scene::position_picture;
use crate::score::Score;
use crate::tree::{NodeId, Player};
use crate::ui::board::still;
use crate::ui::canvas::Figure;
use crate::ui::controls::sentence;
use crate::ui::store::Store;

const MOST_ROWS: usize = 3;

pub(super) fn position_facts(app: &Store) -> Html {
    let (frame, tree) = (app.frame(), app.tree());
    let node = frame.running();
    let moves = app.trace().drawn_children(node);
    let is_reached = |&child: &NodeId| !matches!(frame.state(child), NodeState::Waiting | NodeState::Pruned);
    let first =
        moves.iter().rposition(is_reached).unwrap_or(0).saturating_sub(1).min(moves.len().saturating_sub(MOST_ROWS));
    let (solution, step) = (app.solution().clone(), frame.at);
    let draw =
        move |stage| position_picture(&Playback::new(Frame::new(&solution.trace, step), Labels::Known), node, &stage);
    let mover =
        tree.kind(node).player().map_or(String::new(), |player| format!(", with {} to move", tree.side(player)));
    let large = app.solution().document.position().and_then(|start| still(app, start, node));
    html! {
        <div class="position-facts">
            if let Some(large) = large { { large } } else { <Figure {draw} description={format!("The position after {}{mover}", tree.full_title(node))} /> }
            <ul class="milestones">{ for moves[first..].iter().take(MOST_ROWS).map(|&child| row(frame, child)) }</ul>
        </div>
    }
}

fn row(frame: Frame, child: NodeId) -> Html {
    let (tree, state) = (frame.tree(), frame.state(child));
    let (known, when) = (frame.known(child), if tree.is_leaf(child) { "at once" } else { "with best play" });
    let winner = |player: Player| {
        player.view(player.pick(known.low, known.high))
            >= tree.positions().map_or(Score::ONE, |game| game.smallest_win())
    };
    let words = match [Player::Max, Player::Min].into_iter().find(|&player| winner(player)) {
        _ if state == NodeState::Pruned => "pruned, never read".into(),
        _ if state == NodeState::Waiting => "not searched yet".into(),
        _ if state == NodeState::Open => "being searched".into(),
        Some(player) => format!("{} wins {when}", tree.side(player)),
        None if !known.is_exact() => "only a bound".into(),
        None if frame.certainty(child).is_estimate() => "an estimate".into(),
        None if known.low != Score::ZERO => format!("this score {when}"),
        None if tree.repeated(child).is_some() => "a loop".into(),
        None => format!("a draw {when}"),
    };
    let name = if state == NodeState::Pruned { pruned_chip(tree, child) } else { chip(tree, child) };
    html! {
        <li>
            <span>{ sentence(&Sentence::from(format!("{name} {words}"))) }</span>
            <b translate="no">{ frame.label_text(child).unwrap_or_default() }</b>
        </li>
    }
}

pub(super) fn board(app: &Store, node: NodeId) -> Html {
    let Some(start) = app.solution().document.position() else { return Html::default() };
    let is_estimated = app.trace().is_estimated(node, app.frame().at);
    let estimated = if is_estimated { start.at(app.tree(), node) } else { None };
    html! { <><>{ for estimated.as_ref().map(sum) }</><>{ for still(app, start, node) }</></> }
}

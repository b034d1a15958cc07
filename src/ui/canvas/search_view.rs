//! The tree at the current step, with its leaves open to editing. Explore, Present and the embed all show this.

use crate::ui::leaf_text::{score_edit, score_text};
use std::rc::Rc;

use crate::ui::prelude::*;

use super::nodes::Cursor;
use super::{Nodes, ScoreField, Typed, use_cursor, use_is_hurried, use_viewport};
use crate::choice::Choice;
use crate::document::View;
use crate::explain::why_pruned;
use crate::presenter::{Playback, presenter};
use crate::replay::NodeState;
use crate::scene::{Arrangement, Camera, Ring, Scene, Stage, Travel, decimal};
use crate::session::{Panel, Session};
use crate::tree::{Edit, NodeId, typeset_numbers};
use crate::ui::browser::has_lost_focus;
use crate::ui::store::Store;
use crate::ui::strip::{counts_leaves, strip_legend, tree_strip};
use crate::wording::capitalized;

/// A small tree is enlarged by no more than this.
pub(crate) const LARGEST_SCALE: f32 = 1.25;
const LARGEST_SCALE_IN_HALL: f32 = 2.4;

#[derive(Properties, PartialEq)]
pub(crate) struct SearchViewProps {
    pub app: Store,
    /// Below a tree that does not fit, the counts of its leaves take this one's place.
    #[prop_or_default]
    pub legend: Html,
    /// Shares the row below the tree with the legend and the camera's buttons.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub(crate) fn SearchView(SearchViewProps { app, legend, children }: &SearchViewProps) -> Html {
    let (mut viewport, is_hurried) = (use_viewport(app.subject()), use_is_hurried(app.playback().step()));
    viewport.is_steady &= !is_hurried;
    let cursor = use_cursor();
    let released = cursor.clone();
    // Once the search moves, the camera is its again.
    use_effect_with(app.playback().step(), move |&step| released.move_to(released.node().filter(|_| step == 0)));

    let (returning, last_selected) = (cursor.clone(), use_mut_ref(|| None));
    // Closing the inspector would otherwise drop the focus on the floor.
    use_effect_with(app.selection().node(), move |&selected| {
        if let (Some(node), None, true, None) =
            (last_selected.replace(selected), selected, has_lost_focus(), returning.node())
        {
            returning.move_to(Some(node));
        }
    });

    let reveal = cursor.node().or(app.selection().editing());
    let largest = if app.view() == View::Present { LARGEST_SCALE_IN_HALL } else { LARGEST_SCALE };
    let scene = Rc::new(Scene::new(&playback(app), &Stage { reveal, largest, ..viewport.stage() }));
    let (keys, choices, hold, pressed) = (app.clone(), cursor.clone(), viewport.holding(&scene), viewport.clone());
    let on_choose = app.on(move |app, node: Option<NodeId>| {
        // Keeps a view that only the cursor was holding.
        if reveal.is_some() {
            hold.emit(());
        }
        choices.move_to(None);
        // A finger on a pruned node asks why. A field would raise the keyboard over the answer.
        match node.filter(|&node| {
            pressed.was_touched() && app.view() == View::Explore && app.frame().state(node) == NodeState::Pruned
        }) {
            Some(pruned) => {
                app.send(SelectionAction::Inspect(pruned));
                app.send(SelectionAction::OpenPanel(Some(Panel::Why)));
            }
            None => app.send(node.map_or(SelectionAction::Clear, SelectionAction::Select)),
        }
    });
    let editing = cursor.clone();
    let nodes = Nodes {
        viewport: &viewport,
        cursor: &cursor,
        scene: &scene,
        tree: app.tree(),
        selected: app.selection().node(),
        describe: &|node| describe(app, node),
        on_choose,
        on_edge: None,
        on_key: Callback::from(move |(node, key): (NodeId, String)| edit_by_key(&keys, &editing, node, &key)),
    };
    let travel = scene.travel.iter().filter(|_| !is_hurried).map(|travel| travelling(travel, app)).collect();
    let field = app.selection().editing().and_then(|leaf| score_field(app, &scene, &cursor, leaf));
    let is_large =
        (*viewport.camera == Camera::Fit && scene.is_partial) || matches!(scene.arrangement, Arrangement::Path(_));
    let below = if is_large && counts_leaves(app.frame()) {
        html! { <>{ tree_strip(app.frame()) }{ strip_legend(app.frame()) }</> }
    } else {
        legend.clone()
    };
    viewport.with_legend(
        &scene,
        html! { <>{ nodes.svg(travel) }<>{ for field }</></> },
        html! { <>{ below }{ children.clone() }</> },
    )
}

fn playback(app: &Session) -> Playback<'_> {
    let mut playback = Playback::new(app.frame(), app.workspace().labels());
    playback.hides_unread = app.playback().lecture().hides_unread;
    playback.is_turned = app.is_board_turned();
    let why = app
        .selection()
        .node()
        .filter(|_| app.selection().panel() == Some(Panel::Why))
        .and_then(|node| why_pruned(app.frame(), node));
    if let Some(why) = why {
        let parts = [
            (Some(why.at), if why.is_hit { "hit" } else { "cutoff" }),
            (why.because, "bound"),
            (why.source, if why.is_hit { "stored" } else { "source" }),
        ];
        playback.rings.extend(parts.into_iter().filter_map(|(node, word)| Some((node?, Ring::Tagged(word)))));
    }
    playback.rings.extend(app.selection().node().map(|node| (node, Ring::Selected)));
    playback
}

fn describe(app: &Session, node: NodeId) -> String {
    let frame = app.frame();
    let tree = app.tree();
    let is_hidden = app.playback().lecture().hides_unread && !frame.has_reached(node);
    let worth = if !tree.is_leaf(node) || !app.solution().document.has_whole_tree() {
        presenter(frame.trace).spoken_label(frame, node).unwrap_or("nothing known".into())
    } else if is_hidden {
        "score hidden".into()
    } else {
        // Voice control needs the text that is drawn, and outside any brackets.
        let letter = tree.extras(node).unknown.map_or(String::new(), |letter| format!("{letter} = "));
        format!("{} {letter}{}", tree.numbers_noun(), typeset_numbers(&tree.numbers(node)).trim_matches(['(', ')']))
    };
    format!("{worth}, {}", frame.state(node).keyword())
}

fn edit_by_key(app: &Store, cursor: &Cursor, node: NodeId, key: &str) -> bool {
    let edit = match key {
        _ if app.view() != View::Explore => None,
        "c" => Some(Edit::AddChild(node)),
        "s" => Some(Edit::AddSibling(node)),
        "Delete" | "Backspace" => Some(Edit::Delete(node)),
        "[" => app.tree().previous_sibling(node).map(Edit::MoveRight),
        "]" => Some(Edit::MoveRight(node)),
        _ => None,
    };
    let Some(edit) = edit else { return false };
    let adds = matches!(edit, Edit::AddChild(_) | Edit::AddSibling(_));
    cursor.move_to((!adds).then(|| if key == "[" { edit.node() } else { edit.follow(app.tree()) }));
    app.send(if adds { SelectionAction::Inspect(node) } else { SelectionAction::Clear });
    app.send(Change::Edit(edit));
    true
}

/// Keyed by the step, so that the animation starts again each time.
fn travelling(Travel { from, to, text }: &Travel, app: &Session) -> Html {
    let place = |point: crate::scene::Point| format!("translate({}px,{}px)", decimal(point.x), decimal(point.y));
    let style = format!(
        "--from:{};--to:{};--time:{}ms",
        place(*from),
        place(*to),
        (app.playback().speed().millis * 4 / 5).min(900)
    );
    let width = text.chars().count() as f32 * 10.0 + 18.0;
    html! {
        <g key={app.playback().step()} class="travel" {style}>
            <rect x={decimal(-width / 2.0)} y="-13" width={decimal(width)} height="26" rx="13" />
            <text y="5.5">{ text }</text>
        </g>
    }
}

fn score_field(app: &Store, scene: &Scene, cursor: &Cursor, leaf: NodeId) -> Option<Html> {
    let (tree, over) = (app.tree(), scene.item(leaf)?.body);
    let (store, back) = (app.clone(), cursor.clone());
    let on_commit = Callback::from(move |(text, how): (String, Typed)| {
        let (tree, edit) = (store.tree().clone(), score_edit(store.tree(), leaf, &text)?);
        let is_leaf = |node: &NodeId| tree.is_leaf(*node);
        let next = match how {
            Typed::Next => (leaf + 1..tree.node_count()).find(is_leaf),
            Typed::Previous => (0..leaf).rfind(is_leaf),
            Typed::Enter | Typed::Away => None,
        };
        if score_edit(&tree, leaf, &score_text(&tree, leaf)).ok().as_ref() != Some(&edit) {
            store.send(Change::Edit(edit));
        }
        match next {
            Some(next) => store.send(SelectionAction::Select(next)),
            None if how == Typed::Away => store.send(SelectionAction::CloseField(leaf)),
            // The inspector stays after the last leaf, so that the next Tab reaches it.
            None => {
                store.send(if how == Typed::Enter {
                    SelectionAction::Clear
                } else {
                    SelectionAction::CloseField(leaf)
                });
                back.move_to(Some(leaf));
            }
        }
        Ok(())
    });
    let back = cursor.clone();
    let on_cancel = app.on(move |app, ()| {
        app.send(SelectionAction::Clear);
        back.move_to(Some(leaf));
    });
    let (label, value) =
        (format!("{} of {}", capitalized(tree.numbers_noun()), tree.title(leaf)), score_text(tree, leaf));
    Some(
        html! { <ScoreField app={app.clone()} key={leaf} {label} {value} {over} stage_width={scene.width} {on_commit} {on_cancel} /> },
    )
}

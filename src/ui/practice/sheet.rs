//! The tree in Practice.

use std::rc::Rc;

use crate::ui::prelude::*;

use super::keypad::keypad;
use crate::practice::{ExamSheet, questions, read_claim};
use crate::replay::{Frame, NodeState};
use crate::scene::{Arrangement, Labels, Playback, Ring, Scene, Stage, Subject};
use crate::search::Label;
use crate::tree::NodeId;
use crate::ui::canvas::{Cursor, Nodes, ScoreField, Typed, Viewport, use_cursor, use_viewport};
use crate::ui::controls::paragraph;
use crate::ui::explore::legend;
use crate::ui::store::{Connected, Store};

const LARGEST: f32 = 1.25;

#[component]
pub(super) fn GuidedTree(Connected { app }: &Connected) -> Html {
    let (viewport, cursor) = (use_viewport(app.subject()), use_cursor());
    let (questions, finished) = (questions(app.trace()), Playback::new(Frame::end(app.trace()), Labels::Known));
    let subject = questions.get(app.attempt().guided.answered).map_or(&finished as &dyn Subject, |question| question);
    let scene = Rc::new(Scene::new(subject, &Stage { reveal: cursor.node(), largest: LARGEST, ..viewport.stage() }));
    let nodes = Nodes {
        viewport: &viewport,
        cursor: &cursor,
        scene: &scene,
        tree: app.tree(),
        selected: None,
        describe: &|node| describe(subject, node),
        on_choose: Callback::noop(),
        on_edge: None,
        on_key: Callback::from(|_| false),
    };
    viewport.with_legend(&scene, nodes.svg(Html::default()), legend(app))
}

#[component]
pub(super) fn ExamTree(Connected { app }: &Connected) -> Html {
    let (viewport, cursor, attempt) = (use_viewport(app.subject()), use_cursor(), app.attempt());
    let (mut sheet, marks) = (attempt.sheet(app.trace()), attempt.marks(app.trace()));
    sheet.marks = marks.as_ref();
    sheet.selected = app.selection().node();
    let editing = app.selection().editing().filter(|&node| sheet.needs_value(node));
    let stage = Stage { reveal: cursor.node().or(editing), largest: LARGEST, may_turn: true, ..viewport.stage() };
    let scene = Rc::new(Scene::new(&sheet, &stage));

    let toggle_cut = app.on(|app, node| {
        if app.rules().prunes() {
            app.send(AnswerAction::ToggleCut(node));
        }
    });
    let open: Rc<[NodeId]> = app.tree().nodes().filter(|&node| sheet.needs_value(node)).collect();
    let (cuts, fillable, released) = (toggle_cut.clone(), open.clone(), cursor.clone());
    let hold = viewport.holding(&scene);
    let on_choose = app.on(move |app, node: Option<NodeId>| {
        hold.emit(());
        match node {
            Some(node) if fillable.contains(&node) => {
                released.move_to(None);
                app.send(SelectionAction::Select(node));
            }
            Some(node) => cuts.emit(node),
            None => app.send(SelectionAction::Clear),
        }
    });
    let by_key = toggle_cut.clone();
    let nodes = Nodes {
        viewport: &viewport,
        cursor: &cursor,
        scene: &scene,
        tree: app.tree(),
        selected: app.selection().node(),
        describe: &|node| describe(&sheet, node),
        on_choose,
        on_edge: app.rules().prunes().then_some(toggle_cut),
        on_key: Callback::from(move |(node, key): (NodeId, String)| (key == "x").then(|| by_key.emit(node)).is_some()),
    };
    let field = editing.and_then(|node| value_field(app, &scene, &cursor, node, open, &sheet, &viewport));
    let picture =
        viewport.with_legend(&scene, html! { <>{ nodes.svg(Html::default()) }<>{ for field }</></> }, legend(app));
    let turned = (scene.arrangement == Arrangement::Sideways)
        .then(|| paragraph("hint", "The tree is on its side, so left to right means top to bottom."));
    html! { <><>{ for turned }</>{ picture }<>{ for editing.filter(|_| viewport.was_touched()).map(|node| keypad(app, node)) }</></> }
}

fn describe(subject: &dyn Subject, node: NodeId) -> String {
    let look = subject.look(node);
    let state = match (look.state, look.ring) {
        (_, Some(Ring::Wrong)) => ", marked wrong",
        (_, Some(Ring::Right)) => ", marked right",
        (NodeState::Active, _) => ", being asked about",
        _ => "",
    };
    let cut = if look.state == NodeState::Pruned { ", pruned" } else { "" };
    let window = look.window.map_or(String::new(), |window| format!(", window {}", window.typeset()));
    format!("{}{window}{cut}{state}", look.label.unwrap_or("blank".into()))
}

/// Tab goes through the open nodes in the order in which a search from the left finishes them.
fn value_field(
    app: &Store,
    scene: &Scene,
    cursor: &Cursor,
    node: NodeId,
    open: Rc<[NodeId]>,
    sheet: &ExamSheet,
    viewport: &Viewport,
) -> Option<Html> {
    let (store, back) = (app.clone(), cursor.clone());
    let on_commit = Callback::from(move |(text, how): (String, Typed)| {
        let claim = Some(text.trim()).filter(|text| !text.is_empty()).map(read_claim).transpose()?;
        store.send(AnswerAction::Value(node, claim));
        let rank = |node: &NodeId| (store.tree().end(*node), !*node);
        let next = match how {
            Typed::Next => open.iter().copied().filter(|other| rank(other) > rank(&node)).min_by_key(rank),
            Typed::Previous => open.iter().copied().filter(|other| rank(other) < rank(&node)).max_by_key(rank),
            Typed::Enter | Typed::Away => None,
        };
        store.send(next.map_or(SelectionAction::CloseField(node), SelectionAction::Select));
        if next.is_none() && how != Typed::Away {
            back.move_to(Some(node));
        }
        Ok(())
    });
    let back = cursor.clone();
    let on_cancel = app.on(move |app, ()| {
        app.send(SelectionAction::Clear);
        back.move_to(Some(node));
    });
    let value = sheet.answer().entries.get(&node).and_then(|entry| entry.value).map_or(String::new(), Label::typeset);
    let (label, over) = (format!("Value of {}", app.tree().title(node)), scene.item(node)?.body);
    Some(
        html! { <ScoreField app={app.clone()} key={node} {label} {value} {over} stage_width={scene.width} has_keypad={viewport.was_touched()} {on_commit} {on_cancel} /> },
    )
}

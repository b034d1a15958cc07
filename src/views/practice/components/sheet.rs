//! The tree in Practice.

use crate::views::practice::{AnswerAction, current_attempt, current_question};
use std::rc::Rc;

use crate::ui::prelude::*;

use super::dragging::use_reordering;
use super::keypad::keypad;
use crate::practice::{Answer, Control, Keypad, Question, next_asked, questions};
use crate::presenter::{Labels, Playback};
use crate::replay::{Frame, NodeState};
use crate::scene::{Arrangement, Ring, Scene, Stage, Subject};
use crate::tree::NodeId;
use crate::ui::canvas::{Cursor, Nodes, ScoreField, Typed, use_cursor, use_viewport};
use crate::ui::controls::paragraph;
use crate::ui::store::{Connected, Store};
use crate::views::explore::components::legend;

const LARGEST: f32 = 1.25;

#[component]
pub(super) fn GuidedTree(Connected { app }: &Connected) -> Html {
    let (viewport, cursor) = (use_viewport(app.subject()), use_cursor());
    let (questions, finished) = (questions(app.trace()), Playback::new(Frame::end(app.trace()), Labels::Known));
    let subject = questions
        .get(next_asked(&questions, current_attempt(app).guided.answered))
        .map_or(&finished as &dyn Subject, |question| question);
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
    let across = scene.item(subject.route().centre).map_or(scene.width / 2.0, |item| item.body.centre().x);
    html! {
        <div class="guided-tree" style={format!("--across:{}px", across as i32)}>
            { viewport.with_legend(&scene, nodes.svg(Html::default()), Html::default()) }
            { super::guided::guided(app, &current_attempt(app)) }
        </div>
    }
}

#[component]
pub(crate) fn ExamTree(Connected { app }: &Connected) -> Html {
    let (viewport, cursor, attempt) = (use_viewport(app.subject()), use_cursor(), current_attempt(app));
    let reordering = use_reordering();
    let Ok(question) = current_question(app) else { return Html::default() };
    let (answer, verdict, fields) =
        (&attempt.exam, attempt.verdict(&question), Rc::<[NodeId]>::from(question.fields(&attempt.exam)));
    let mut sheet = question.sheet(answer);
    sheet.verdict = verdict.as_ref();
    sheet.selected = reordering.target().or(app.selection().node());
    let editing = app.selection().editing().filter(|node| fields.contains(node));
    let stage = Stage { reveal: cursor.node().or(editing), largest: LARGEST, may_turn: true, ..viewport.stage() };
    let scene = Rc::new(Scene::new(&sheet, &stage));

    if let Some(description) = sheet.own_description() {
        return html! { <div ref={&viewport.element} class="viewport">{ crate::ui::canvas::picture(&scene, &description) }</div> };
    }

    let reorders = question.has(Control::Movers);
    let fillable = fields.clone();
    let released = cursor.clone();
    let hold = viewport.holding(&scene);
    let on_choose = app.on(move |app, node: Option<NodeId>| {
        hold.emit(());
        match node {
            Some(node) if fillable.contains(&node) => {
                released.move_to(None);
                app.send(SelectionAction::Select(node));
            }
            Some(node) if reorders => app.send(SelectionAction::Inspect(node)),
            Some(node) => app.send(AnswerAction::Pick(node)),
            None => app.send(SelectionAction::Clear),
        }
    });
    let store = app.clone();
    let nodes = Nodes {
        viewport: &viewport,
        cursor: &cursor,
        scene: &scene,
        tree: sheet.tree(),
        selected: app.selection().node(),
        describe: &|node| describe(&sheet, node),
        on_choose,
        on_edge: (question.takes_cuts() || question.has(Control::Moves))
            .then(|| app.on(|app, node| app.send(AnswerAction::Pick(node)))),
        on_key: Callback::from(move |(node, key): (NodeId, String)| {
            key_action(&store, node, &key).map(|action| store.send(action)).is_some()
        }),
    };
    let has_keypad = viewport.was_touched() && question.keypad() != Keypad::None;
    let field = editing.and_then(|node| field(app, &question, answer, node, &scene, &cursor, has_keypad));
    let svg = if reorders {
        reordering.around(app, &viewport, &scene, nodes.svg(Html::default()))
    } else {
        nodes.svg(Html::default())
    };
    let picture = viewport.with_legend(&scene, html! { <>{ svg }<>{ for field }</></> }, legend(app));
    let turned = (scene.arrangement == Arrangement::Sideways)
        .then(|| paragraph("hint", "The tree is on its side, so left to right means top to bottom."));
    html! { <><>{ for turned }</>{ picture }<>{ for editing.filter(|_| has_keypad).map(|node| keypad(app, &question, node)) }</></> }
}

fn key_action(app: &Store, node: NodeId, key: &str) -> Option<AnswerAction> {
    let question = current_question(app).ok()?;
    let place = || {
        question
            .children(&current_attempt(app).exam, question.tree().parent(node)?)
            .iter()
            .position(|&child| child == node)
    };
    let has_picks = question.about().controls.iter().any(|control| matches!(control, Control::Picks { .. }));
    match key {
        "x" if question.has(Control::CutsAndWindows) => Some(AnswerAction::Pick(node)),
        "Backspace" if has_picks => Some(AnswerAction::Unpick),
        "[" if question.has(Control::Movers) => Some(AnswerAction::Move(node, place()?.saturating_sub(1))),
        "]" if question.has(Control::Movers) => Some(AnswerAction::Move(node, place()? + 1)),
        _ => None,
    }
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
    let note = look.edge_note.map_or(String::new(), |note| format!(", {note}"));
    let tag = if let Some(Ring::Tagged(tag)) = look.ring { format!(", {tag}") } else { String::new() };
    format!("{}{note}{window}{cut}{tag}{state}", look.label.unwrap_or("blank".into()))
}

/// Tab goes on to the question's next field.
fn field(
    app: &Store,
    question: &Question,
    answer: &Answer,
    node: NodeId,
    scene: &Scene,
    cursor: &Cursor,
    has_keypad: bool,
) -> Option<Html> {
    let (store, back, fields) = (app.clone(), cursor.clone(), question.fields(answer));
    let place = fields.iter().position(|&field| field == node)?;
    let on_commit = Callback::from(move |(text, how): (String, Typed)| {
        super::exam::write(&store, node, text)?;
        let next = match how {
            Typed::Next => fields.get(place + 1),
            Typed::Previous => fields.get(place.wrapping_sub(1)),
            Typed::Enter | Typed::Away => None,
        };
        store.send(next.copied().map_or(SelectionAction::CloseField(node), SelectionAction::Select));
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
    let (label, value, over) = (question.field_label(node), question.field_text(answer, node), scene.item(node)?.body);
    Some(
        html! { <ScoreField app={app.clone()} key={node} {label} {value} {over} stage_width={scene.width} {has_keypad} {on_commit} {on_cancel} /> },
    )
}

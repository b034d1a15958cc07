//! A figure that the reader can change.

use crate::scene::Stage;
use std::rc::Rc;

use wasm_bindgen::JsCast;

use crate::choice::Choice;
use crate::document::Link;
use crate::explain::Sentence;
use crate::game::Spot;
use crate::learn::{Control, Endgame, Figure, Shown, story, worth_chart};
use crate::presenter::narrate;
use crate::replay::Frame;
use crate::scene::{Scene, describe};
use crate::tree::{NodeId, ROOT};
use crate::ui::board::{
    Grid, {self},
};
use crate::ui::browser::{
    value_of, {self},
};
use crate::ui::canvas::Figure as Picture;
use crate::ui::controls::{group, icon_button, link_button, paragraph, percent, sentence, toggle};
use crate::ui::prelude::*;
use crate::ui::store::Store;

fn field(figure: Figure) -> String {
    format!("learn.{}", figure.keyword())
}

/// As the reader left its control.
pub(super) fn value_in(app: &Store, figure: Figure) -> u32 {
    let (control, kept) = (figure.control(), app.dialogs().field(&field(figure)).and_then(|text| text.parse().ok()));
    kept.unwrap_or(control.start).clamp(control.least, control.most)
}

#[derive(Properties, PartialEq)]
pub(super) struct LiveFigureProps {
    pub figure: Figure,
    pub value: u32,
    pub sender: Callback<Action>,
}

#[component]
pub(super) fn LiveFigure(&LiveFigureProps { figure, value, ref sender }: &LiveFigureProps) -> Html {
    let shown = use_memo(value, |&value| figure.show(value));
    let set =
        sender.reform(move |value: u32| DialogAction::SetField { name: field(figure), text: value.to_string() }.into());
    let controls = group("knobs", vec![control(&figure.control(), value, set.clone())]);
    if figure == Figure::Endgame {
        return html! { <Playable {shown} depth={value} set_depth={set}>{ controls }</Playable> };
    }
    let drawn = shown.clone();
    let pictures = html! {
        <>
            { walkable(Callback::from(move |stage| drawn.picture(&stage)), &shown.description()) }
            if figure == Figure::OneCutoff {
                <Picture draw={move |stage| worth_chart(value, &stage)} description="A chart. While x is at most 5, A is worth 5 whatever the last leaf holds. Above that, A may be worth anything from 5 to x." />
            }
        </>
    };
    let show_above = set.reform(move |step| {
        let selector = format!("[data-figure='{}']", figure.keyword());
        browser::document().query_selector(&selector).ok().flatten().iter().for_each(browser::reveal);
        step
    });
    html! { <>{ framed(figure, pictures, controls, &shown.caption()) }{ story_of(figure, &shown, Some((value, show_above))) }</> }
}

/// A screen reader takes a picture's name in one breath, so each further sentence is an item that it can stop at.
fn walkable(draw: Callback<Stage, Scene>, description: &str) -> Html {
    let mut sentences = description.split_inclusive(". ").map(str::trim);
    let first = sentences.next().unwrap_or_default().to_owned();
    let items: Vec<Html> = sentences.map(|text| html! { <li>{ text }</li> }).collect();
    html! { <><Picture {draw} description={first} />if !items.is_empty() { <ul class="unseen" aria-label="The figure in words">{ for items }</ul> }</> }
}

fn framed(figure: Figure, pictures: Html, controls: Html, caption: &Sentence) -> Html {
    html! {
        <figure data-figure={figure.keyword()}>
            <div class="pictures">{ pictures }</div>
            { controls }
            <figcaption aria-live="polite">{ sentence(caption) }</figcaption>
        </figure>
    }
}

fn control(control: &Control, value: u32, set: Callback<u32>) -> Html {
    let &Control { label, least, most, names, .. } = control;
    if !names.is_empty() {
        let choice = |(place, name): (u32, &&str)| toggle(name, place == value, set.reform(move |_| place));
        return html! { <div class="tools" role="group" aria-label={label}>{ for (0..).zip(names).map(choice) }</div> };
    }
    let oninput = set.reform(move |event: InputEvent| value_of(&event).parse().unwrap_or(value));
    let done = percent((value - least) as f32 / (most - least) as f32);
    html! {
        <div class="knob" role="group" aria-label={label}>
            <span aria-hidden="true">{ label }{ ": " }<b>{ value.to_string() }</b></span>
            { icon_button("One less", "minus", set.reform(move |_| value.saturating_sub(1).max(least))) }
            <div class="track" style={format!("--done:{done}")}>
                <div class="marks" />
                <input type="range" aria-label={label} min={least.to_string()} max={most.to_string()} value={value.to_string()} {oninput} />
            </div>
            { icon_button("One more", "plus", set.reform(move |_| (value + 1).min(most))) }
        </div>
    }
}

/// The worked example's turning points. `stepping` is the figure's step, and what moves it.
pub(super) fn story_of(figure: Figure, shown: &Shown, stepping: Option<(u32, Callback<u32>)>) -> Html {
    let moment = |step: u32| {
        let href = format!("#{}", Link::to(shown.document.clone(), step).fragment());
        let here = stepping.as_ref().map(|(_, set)| link_button("Show it above", set.reform(move |_| step)));
        html! {
            <li aria-current={stepping.as_ref().is_some_and(|(now, _)| *now == step).then_some("true")}>
                { sentence(&narrate(Frame::new(&shown.trace, step))) }
                <span class="ways"><>{ for here }</><a {href}>{ format!("See step {step} in Explore") }</a></span>
            </li>
        }
    };
    html! { if figure == Figure::WorkedExample { <ol class="story">{ for story(&shown.trace).into_iter().map(moment) }</ol> } }
}

#[derive(Properties)]
struct PlayableProps {
    shown: Rc<Shown>,
    depth: u32,
    set_depth: Callback<u32>,
    children: Html,
}

/// Its parent is drawn only when something has changed.
impl PartialEq for PlayableProps {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

/// The board beside its tree. Pointing at a square lights its branch, and a click plays it.
#[component]
fn Playable(PlayableProps { shown, depth, set_depth, children }: &PlayableProps) -> Html {
    let (played, pointed) = (use_state_eq(|| ROOT), use_state_eq(|| None::<NodeId>));
    let (tree, depth) = (shown.trace.tree(), *depth);
    let node =
        std::iter::once(*played).chain(tree.ancestors(*played)).find(|&node| tree.depth(node) <= depth).unwrap_or(ROOT);
    let Some(position) = shown.document.position().and_then(|start| start.at(tree, node)) else {
        return Html::default();
    };
    let (board, about) = (position.board(), &position.game.about);
    let Some(frame) = board::Frame::of(&board) else { return Html::default() };
    let moves: Rc<[(Spot, NodeId)]> =
        position.choices().iter().map(|legal| legal.route[0]).zip(tree.children(node)).collect();

    let (legal, play, point, unfold) = (moves.clone(), played.setter(), pointed.setter(), set_depth.clone());
    let next_depth = tree.depth(node) + 1;
    let on_pick = Callback::from(move |spot: Spot| {
        if let Some(&(_, child)) = legal.iter().find(|(open, _)| *open == spot) {
            unfold.emit(depth.max(next_depth));
            play.set(child);
            point.set(None);
        }
    });
    let (legal, point) = (moves.clone(), pointed.setter());
    let on_point = Callback::from(move |event: Event| {
        let spot =
            event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok()?.get_attribute("data-spot"));
        point.set(legal.iter().find(|((x, y), _)| spot == Some(format!("{x} {y}"))).map(|&(_, child)| child));
    });
    let lit = pointed.filter(|&child| tree.parent(child) == Some(node) && tree.depth(child) <= depth).unwrap_or(node);
    let (drawn, caption) = (shown.clone(), Endgame { tree, depth, lit }.caption());
    let pictures = html! {
        <>
            <div class="playable">
                <div class="board-frame" onpointerover={on_point.reform(PointerEvent::into)} onfocusin={on_point.reform(FocusEvent::into)}
                    onpointerleave={pointed.setter().to_callback().reform(|_| None)}>
                    <Grid {about} {board} {frame} {on_pick} open={moves.iter().map(|&(spot, _)| spot).collect::<Vec<_>>()} />
                </div>
                <div>
                    { paragraph("hint", "Choose a square to play it, and follow the game down the tree.") }
                    { link_button("Start again", played.setter().to_callback().reform(|_| ROOT)) }
                </div>
            </div>
            { walkable(Callback::from(move |stage| Scene::new(&Endgame { tree: drawn.trace.tree(), depth, lit }, &stage)), &describe(&Endgame { tree, depth, lit })) }
        </>
    };
    framed(Figure::Endgame, pictures, children.clone(), &caption)
}

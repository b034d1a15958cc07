//! The sentence and the transport.

use crate::ui::prelude::*;
use crate::ui::unstepped::unstepped;

use super::browser::value_of;
use super::controls::{group, icon, icon_button, percent, select, sentence};
use super::store::Store;
use crate::document::END;
use crate::explain::Sentence;
use crate::presenter::{narrate, presenter};
use crate::scene::decimal;
use crate::session::{SPEEDS, Speed};
use crate::wording::grouped;

/// The timeline is split into this many parts, and marks each that holds a cutoff.
const MOST_MARKS: u32 = 120;
/// More than these are drawn small, above the line.
const FEW_MARKS: usize = 24;

pub(crate) fn dock(app: &Store) -> Html {
    html! {
        <section class="dock" aria-label="Playback">
            { narration(app, &narrate(app.frame())) }
            <div class="transport">{ buttons(app) }{ timeline(app) }{ unstepped(app, |app| html! { <>{ leaps(app) }{ speed(app, app.trace().last_step()) }</> }) }</div>
        </section>
    }
}

pub(crate) fn timeline(app: &Store) -> Html {
    track(app.playback().step(), app.trace().last_step(), marks(app), &app.sender.reform(Action::from))
}

pub(crate) fn track(step: u32, last: u32, marks: Html, send: &Callback<PlaybackAction>) -> Html {
    let position = format!("Step {} of {}", grouped(step), grouped(last));
    let oninput = send.reform(|event: InputEvent| PlaybackAction::Seek(value_of(&event).parse().unwrap_or(0)));
    html! {
        <>
            <div class="track" style={format!("--done:{}", percent(step as f32 / last as f32))}>
                <div class="marks">{ marks }</div>
                <Timeline {step} {last} position={position.clone()} {oninput} />
            </div>
            <span class="position" aria-hidden="true">{ position }</span>
        </>
    }
}

/// Silent while playing, or a screen reader would fall ever further behind.
pub(crate) fn narration(app: &Store, text: &Sentence) -> Html {
    let live = if app.is_playing() { "off" } else { "polite" };
    html! { <p class="narration" role="status" aria-label="Narration" aria-live={live}>{ sentence(text) }</p> }
}

#[derive(Properties, PartialEq)]
struct TimelineProps {
    step: u32,
    last: u32,
    position: String,
    oninput: Callback<InputEvent>,
}

/// The value is set after the render: set before `max`, as Yew would, it is clamped to the old trace's length.
#[component]
fn Timeline(TimelineProps { step, last, position, oninput }: &TimelineProps) -> Html {
    let element = use_node_ref();
    let (slider, value) = (element.clone(), step.to_string());
    use_effect(move || slider.cast::<web_sys::HtmlInputElement>().iter().for_each(|slider| slider.set_value(&value)));
    html! {
        <input ref={element} class="timeline" type="range" aria-label="Step" min="0" max={last.to_string()}
            value={step.to_string()} aria-valuetext={position.clone()} {oninput} />
    }
}

pub(crate) fn buttons(app: &Store) -> Html {
    buttons_for(app.is_playing(), &app.sender.reform(Action::from))
}

pub(crate) fn buttons_for(is_playing: bool, send: &Callback<PlaybackAction>) -> Html {
    let on_click = |action| send.reform(move |_| action);
    let (label, symbol) = if is_playing { ("Pause", "pause") } else { ("Play", "play") };
    let play = html! {
        <button type="button" class="button square primary" aria-label={label} title={label} onclick={on_click(PlaybackAction::PlayOrPause)}>
            { icon(symbol) }
        </button>
    };
    let parts = vec![
        icon_button("Restart", "first", on_click(PlaybackAction::Seek(0))),
        icon_button("Step back", "back", on_click(PlaybackAction::Back)),
        play,
        icon_button("Step forward", "forward", on_click(PlaybackAction::Forward)),
        icon_button("Skip to end", "last", on_click(PlaybackAction::Seek(END))),
    ];
    group("buttons", parts)
}

/// Only a long search needs these. Their keys always work.
fn leaps(app: &Store) -> Html {
    let mut parts = Vec::new();
    if Speed::is_long(app.trace().last_step()) {
        let label = presenter(app.trace()).step_over_label();
        parts.push(icon_button(label, "over", app.on_click(PlaybackAction::StepOver)));
        parts.extend(
            app.rules().prunes().then(|| icon_button("Next cutoff", "cut", app.on_click(PlaybackAction::NextCutoff))),
        );
    }
    group("leaps", parts)
}

/// One path, since an element for each mark would cost as much as the tree does.
fn marks(app: &Store) -> Html {
    let (cuts, last) = (app.trace().cutoff_steps(), app.trace().last_step());
    // A class that is being asked must not see the cutoffs coming.
    let known_until = if app.playback().lecture().asks { app.playback().step() } else { last };
    let cuts = &cuts[..cuts.partition_point(|&cut| cut <= known_until)];
    let after = |step: u32| cuts.get(cuts.partition_point(|&cut| cut < step)).copied();
    let shown = std::iter::successors(after(0), |&cut| after(cut + last / MOST_MARKS + 1));
    let strokes: Vec<String> =
        shown.map(|cut| ["M", &decimal(cut as f32 / last as f32 * 1000.0), " 0v1"].concat()).collect();
    let count = app.trace().pass_count();
    let starts = (2..=count).step_by((count / MOST_MARKS) as usize + 1).map(|number| app.trace().pass(number).first);
    let passes: String =
        starts.map(|first| ["M", &decimal(first as f32 / last as f32 * 1000.0), " -.1v1.2"].concat()).collect();
    html! {
        <svg class={(strokes.len() > FEW_MARKS).then_some("many")} viewBox="0 0 1000 1" preserveAspectRatio="none" aria-hidden="true">
            <path d={strokes.concat()} />
            if !passes.is_empty() { <path class="passes" d={passes} /> }
        </svg>
    }
}

pub(crate) fn speed(app: &Store, last_step: u32) -> Html {
    let offered =
        SPEEDS.iter().rposition(|speed| speed.suits(last_step) || *speed == app.playback().speed()).unwrap_or(0);
    let labels: Vec<&str> = SPEEDS[..=offered].iter().map(|speed| speed.label).collect();
    let chosen = SPEEDS.iter().position(|speed| *speed == app.playback().speed()).unwrap_or(0);
    let control =
        select("Speed", &labels, chosen, app.on(|app, place: usize| app.send(PlaybackAction::SetSpeed(SPEEDS[place]))));
    html! { <div class="speed"><span aria-hidden="true">{ "Speed" }</span>{ control }</div> }
}

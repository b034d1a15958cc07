//! The fields of a question of the teacher's own: its prompt, and its options or its number.

use crate::lesson::{MOST_OPTIONS, OwnKind, OwnQuestion, Page, option_letter};
use crate::score::Score;
use crate::ui::browser::value_of;
use crate::ui::controls::{Field, icon, link_button, paragraph, switch, text_area};
use crate::ui::prelude::*;
use crate::ui::store::{KeptText, Store};
use crate::views::teach::{LessonEdit, PageEdit};

fn changed(own: &OwnQuestion, field: Option<String>, change: impl FnOnce(&mut OwnQuestion)) -> Action {
    let mut own = own.clone();
    change(&mut own);
    LessonEdit::Page(PageEdit::Own(own, field)).into()
}

pub(super) fn own_fields(app: &Store, page: &Page, own: &OwnQuestion) -> Html {
    let before = own.clone();
    let set = app.sender.reform(move |text| changed(&before, Some("prompt".into()), |own| own.prompt = text));
    let answer = match own.kind {
        OwnKind::Choice { .. } => options(app, own),
        OwnKind::Number { right, tolerance } => number(app, page, own, right, tolerance),
        OwnKind::Written => paragraph("hint", "You mark this one yourself."),
    };
    html! { <>{ text_area("What is asked", "words short", &KeptText { text: own.prompt.clone(), set }) }{ answer }</> }
}

fn options(app: &Store, own: &OwnQuestion) -> Html {
    let OwnKind::Choice { options, right, takes_several } = &own.kind else { return Html::default() };
    let with = |options: Vec<String>, right: Vec<usize>, takes_several| {
        changed(own, None, |own| own.kind = OwnKind::Choice { options, right, takes_several })
    };
    let row = |(place, text): (usize, &String)| {
        let letter = option_letter(place);
        let is_ticked = |other: &usize| {
            if *other == place { !right.contains(other) } else { *takes_several && right.contains(other) }
        };
        let tick = with(options.clone(), (0..options.len()).filter(is_ticked).collect(), *takes_several);
        let rest = right.iter().filter(|&&other| other != place).map(|&other| other - usize::from(other > place));
        let remove = with([&options[..place], &options[place + 1..]].concat(), rest.collect(), *takes_several);
        let before = own.clone();
        let oninput = app.sender.reform(move |event: InputEvent| {
            changed(&before, Some(format!("option {place}")), |own| {
                if let OwnKind::Choice { options, .. } = &mut own.kind {
                    options[place] = value_of(&event);
                }
            })
        });
        html! {
            <div class={classes!("option-row", right.contains(&place).then_some("is-right"))}>
                <input type={if *takes_several { "checkbox" } else { "radio" }} name="right" aria-label={format!("Option {letter} is right")}
                    checked={right.contains(&place)} onchange={app.sender.reform(move |_| tick.clone())} />
                <input type="text" aria-label={format!("Option {letter}")} value={text.clone()} {oninput} autocomplete="off" />
                <button type="button" class="button square" aria-label={format!("Remove option {letter}")} onclick={app.on_click(remove)}>{ icon("close") }</button>
            </div>
        }
    };
    let add = with([&options[..], &[String::new()]].concat(), right.clone(), *takes_several);
    let kept = if *takes_several { right.iter().copied().take(1).collect() } else { right.clone() };
    html! {
        <div class="option-rows" role="group" aria-label="Options to write">
            <p class="hint"><span>{ "Options" }</span><span>{ if *takes_several { "Tick the right ones" } else { "Tick the right one" } }</span></p>
            <>{ for options.iter().enumerate().map(row) }</>
            <div class="tools">
                if options.len() < MOST_OPTIONS { { link_button("Add an option", app.on_click(add)) } }
                { switch("Several are right", *takes_several, app.on_click(with(options.clone(), kept, !takes_several))) }
            </div>
        </div>
    }
}

fn number(app: &Store, page: &Page, own: &OwnQuestion, right: Option<Score>, tolerance: Score) -> Html {
    let field = |label: &'static str,
                 value: Option<Score>,
                 kind: fn(Option<Score>, Option<Score>, Score) -> Result<OwnKind, Refusal>| {
        let (store, before) = (app.clone(), own.clone());
        let on_commit = Callback::from(move |text: String| {
            let typed = Some(text.trim()).filter(|text| !text.is_empty()).map(str::parse::<Score>).transpose()?;
            let kind = kind(typed, right, tolerance)?;
            store.send(changed(&before, None, |own| own.kind = kind));
            Ok(())
        });
        html! { <Field app={app.clone()} {label} owner={page.id.clone()} value={value.map(|value| value.to_string()).unwrap_or_default()} placeholder="" {on_commit} /> }
    };
    let with_tolerance = |typed: Option<Score>, right, _| match typed.unwrap_or(Score::ZERO) {
        tolerance if tolerance < Score::ZERO || !tolerance.is_finite() => Err("Give a finite number from 0.".into()),
        tolerance => Ok(OwnKind::Number { right, tolerance }),
    };
    html! {
        <div class="fields">
            { field("Right answer", right, |right, _, tolerance| Ok(OwnKind::Number { right, tolerance })) }
            { field("Give or take", Some(tolerance), with_tolerance) }
        </div>
    }
}

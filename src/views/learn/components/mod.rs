//! Learn: the chapters on one page, beside their list.

mod figure;

use crate::ui::Components;
use crate::views::learn::{Bookmark, Scrolled};
use std::rc::Rc;

use figure::{LiveFigure, value_in};

use crate::choice::Choice;
use crate::document::Chapter;
use crate::learn::{Content, Figure, Quiz};
use crate::ui::browser;
use crate::ui::controls::{Markup, paragraph, toggle};
use crate::ui::prelude::*;
use crate::ui::store::{Connected, Store};

pub(crate) const COMPONENTS: Components = Components {
    scroll: |app| app.state::<Bookmark>().scroll(),
    heading: |app| format!("[data-chapter='{}'] h2", app.state::<Bookmark>().chapter().keyword()),
    ..Components::drawn_by(|app| html! { <Learn app={app.clone()} /> })
};

/// A chapter is the one being read once its top is this near the window's.
const READING_LINE: f64 = 160.0;

fn address(chapter: Chapter) -> String {
    format!("#view=learn&chapter={}", chapter.keyword())
}

fn section(chapter: Chapter) -> Option<web_sys::Element> {
    browser::document().query_selector(&format!("#app [data-chapter='{}']", chapter.keyword())).ok()?
}

fn scrolled_to(chapter: Chapter) -> Action {
    Scrolled { pixels: browser::window().scroll_y().unwrap_or(0.0) as u32, chapter }.into()
}

#[component]
pub(crate) fn Learn(Connected { app }: &Connected) -> Html {
    // It never changes, so that scrolling redraws no figure.
    let sender = use_memo((), |()| app.sender.clone());
    let on_scroll = sender.clone();
    use_effect_with((), move |()| {
        let listener = browser::listen(&browser::window(), "scroll", move |_| {
            let is_reached = |chapter: &Chapter| {
                section(*chapter).is_some_and(|part| part.get_bounding_client_rect().top() < READING_LINE)
            };
            on_scroll.emit(scrolled_to(Chapter::ALL.iter().copied().rfind(is_reached).unwrap_or_default()));
        });
        move || drop(listener)
    });
    let store = app.clone();
    use_effect_with(
        app.state::<Bookmark>().scroll().is_none().then(|| app.state::<Bookmark>().chapter()),
        move |&sought| {
            if let Some((chapter, part)) = sought.and_then(|chapter| Some((chapter, section(chapter)?))) {
                browser::focus(&part, "h2");
                part.scroll_into_view();
                store.send(scrolled_to(chapter));
            }
        },
    );
    html! {
        <main class="learn">
            { contents(Some(app.state::<Bookmark>().chapter())) }
            <article>{ for Chapter::ALL.iter().map(|&chapter| live_chapter(app, chapter, &sender)) }</article>
        </main>
    }
}

fn contents(current: Option<Chapter>) -> Html {
    let entry = |&chapter: &Chapter| {
        let content = Content::of(chapter);
        let mark = content.quiz.map_or_else(|| content.title[..1].into(), |_| (chapter as u32 + 1).to_string());
        html! {
            <li><a href={address(chapter)} class={content.quiz.is_none().then_some("extra")} aria-current={(current == Some(chapter)).then_some("true")}>
                <b data-mark={mark} aria-hidden="true" /><span>{ content.title }</span>
            </a></li>
        }
    };
    html! { <aside class="chapters" aria-label="Chapters"><div><h2>{ "Chapters" }</h2><ol>{ for Chapter::ALL.iter().map(entry) }</ol></div></aside> }
}

fn framed(chapter: Chapter, body: Html) -> Html {
    let content = Content::of(chapter);
    let number = content.quiz.map(|_| (chapter as u32 + 1).to_string());
    html! { <section data-chapter={chapter.keyword()} data-number={number}><h2 tabindex="-1">{ content.title }</h2>{ body }</section> }
}

fn live_chapter(app: &Store, chapter: Chapter, sender: &Rc<Callback<Action>>) -> Html {
    let content = Content::of(chapter);
    let live = |figure: Figure| html! { <LiveFigure {figure} value={value_in(app, figure)} sender={Callback::clone(sender)} /> };
    let parts: Html =
        content.parts().map(|(html, figure)| html! { <><Markup {html} /><>{ for figure.map(live) }</></> }).collect();
    let ending = content.quiz.zip(content.figures.first()).map(|(quiz, &figure)| {
        html! { <>{ question(app, chapter, quiz) }<IntoExplore {figure} value={value_in(app, figure)} /></> }
    });
    framed(chapter, html! { <>{ parts }<>{ for ending }</></> })
}

#[derive(Properties, PartialEq)]
struct IntoExploreProps {
    figure: Figure,
    value: u32,
}

#[component]
fn IntoExplore(IntoExploreProps { figure, value }: &IntoExploreProps) -> Html {
    let (link, label) = figure.show(*value).onward();
    let href = format!("#{}", link.fragment());
    html! { <p class="onward"><a class="button primary" {href}>{ label }</a></p> }
}

fn question(app: &Store, chapter: Chapter, quiz: &Quiz) -> Html {
    let chosen = app.dialog_field(format!("learn.answer.{}", chapter.keyword()), "");
    let option =
        |&(text, _): &(&'static str, &str)| toggle(text, chosen.text == text, chosen.set.reform(move |_| text.into()));
    let reply = quiz.options.iter().position(|(text, _)| chosen.text == *text).map(|place| {
        let (class, mark) = if place == quiz.right { ("right", "✓ Right. ") } else { ("wrong", "× Not quite. ") };
        html! { <p><b {class}>{ mark }</b>{ quiz.options[place].1 }</p> }
    });
    html! {
        <div class="try-it" role="group" aria-label={format!("Question on {}", Content::of(chapter).title)}>
            <h3>{ "Try it" }</h3>
            { paragraph("", quiz.prompt) }
            <div class="tools">{ for quiz.options.iter().map(option) }</div>
            <div class="feedback" role="status">{ for reply }</div>
        </div>
    }
}

/// The text alone, for the built page.
#[cfg(feature = "site")]
pub(crate) fn render_learn_text() -> String {
    #[component]
    fn Text() -> Html {
        let chapter = |&chapter: &Chapter| {
            let content = Content::of(chapter);
            let still = |figure: Figure| {
                html! { <figure class="still-to-load">{ paragraph("hint", "This figure needs the program.") }{ figure::story_of(figure, &figure.show(figure.control().start), None) }</figure> }
            };
            let parts = content.parts().map(|(html, figure)| html! { <>{ Html::from_html_unchecked(html.into()) }<>{ for figure.map(still) }</></> });
            let quiz = content.quiz.map(|quiz| {
                let (answer, reason) = quiz.options[quiz.right];
                html! { <div class="try-it"><h3>{ "Try it" }</h3>{ paragraph("", quiz.prompt) }<details><summary>{ "The answer" }</summary><p>{ format!("{answer}. {reason}") }</p></details></div> }
            });
            framed(chapter, html! { <><>{ for parts }</><>{ for quiz }</></> })
        };
        html! { <div id="learn-text" data-view="learn"><div class="learn">{ contents(None) }<article>{ for Chapter::ALL.iter().map(chapter) }</article></div></div> }
    }

    pollster::block_on(yew::ServerRenderer::<Text>::new().hydratable(false).render())
}

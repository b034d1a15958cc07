//! A scene's shapes as SVG elements.

use crate::scene::Paint;
use std::rc::Rc;

use crate::ui::prelude::*;

use super::use_viewport;
use crate::scene::{Anchor, Form, Ink, Pattern, Scene, Shape, Stage, decimal};

/// A run of lines with one paint becomes one element.
pub(crate) fn shapes(shapes: &[Shape]) -> Html {
    let is_line = |shape: &Shape| shape.form.is_line();
    let run = |run: &[Shape]| match run {
        [one] => shape(one),
        _ => shape(&Form::Many(run.iter().map(|line| line.form.clone()).collect()).painted(run[0].paint)),
    };
    shapes.chunk_by(|one, next| is_line(one) && is_line(next) && one.paint == next.paint).map(run).collect()
}

fn shape(Shape { form, paint }: &Shape) -> Html {
    let class = AttrValue::from(class_of(paint));
    match form {
        Form::Text { at, size, anchor, text } => html! {
            <text x={decimal(at.x)} y={decimal(at.y)} {class} font-size={decimal(*size)} text-anchor={(*anchor == Anchor::Start).then_some("start")}>{ text }</text>
        },
        _ => html! {
            <path d={form.outline()} {class} stroke-width={paint.stroke.map(|_| decimal(paint.width))} />
        },
    }
}

/// A scene that is only to be looked at.
pub(crate) fn picture(scene: &Scene, description: &str) -> Html {
    let all: Html = scene.shapes().map(shape).collect();
    html! { <svg class="scene" translate="no" role="img" aria-label={description.to_owned()}>{ all }</svg> }
}

/// A scene with no words, which shrinks to its box.
pub(crate) fn miniature(scene: &Scene) -> Html {
    in_view_box(scene, scene.shapes().filter(|one| one.form.words().is_none()).map(shape).collect())
}

/// The whole scene shrinks to its box, as a decoration.
pub(crate) fn scaled(scene: &Scene) -> Html {
    in_view_box(scene, scene.shapes().map(shape).collect())
}

fn in_view_box(scene: &Scene, all: Html) -> Html {
    html! { <svg class="scene" viewBox={format!("0 0 {} {}", decimal(scene.width), decimal(scene.height))} aria-hidden="true">{ all }</svg> }
}

#[derive(Properties, PartialEq)]
pub(crate) struct FigureProps {
    pub draw: Callback<Stage, Scene>,
    pub description: String,
}

/// A picture that fits itself to its box.
#[component]
pub(crate) fn Figure(FigureProps { draw, description }: &FigureProps) -> Html {
    let viewport = use_viewport(String::new());
    let scene = Rc::new(draw.emit(Stage { camera: crate::scene::Camera::Fit, ..viewport.stage() }));
    html! { <div ref={&viewport.element} class="viewport">{ picture(&scene, description) }</div> }
}

/// A paint becomes classes, since a `var()` in an attribute is parsed anew for each element.
pub(crate) fn class_of(paint: &Paint) -> String {
    let mut class = String::new();
    for (prefix, word) in [
        (" fill-", paint.fill.map(Ink::token)),
        (" line-", paint.stroke.map(Ink::token)),
        (" ", paint.bold.then_some("bold")),
        (" ", (paint.pattern == Pattern::Dashed).then_some("dashed")),
        (" ", (paint.pattern == Pattern::Dotted).then_some("dotted")),
    ] {
        class.extend(word.into_iter().flat_map(|word| [prefix, word]));
    }
    class
}

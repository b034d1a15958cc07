//! A scene's shapes as SVG elements.

use std::rc::Rc;

use yew::prelude::*;

use super::use_viewport;
use crate::scene::{Anchor, Form, Ink, Scene, Shape, Stage, decimal};

pub(in crate::ui) fn shapes(shapes: &[Shape]) -> Html {
    shapes.iter().map(shape).collect()
}

fn shape(Shape { form, paint }: &Shape) -> Html {
    let colour = |ink: Option<Ink>| ink.map_or("none".into(), |ink| ["var(--", ink.token(), ")"].concat());
    let fill = colour(paint.fill);
    match form {
        Form::Text { at, size, anchor, text } => html! {
            <text x={decimal(at.x)} y={decimal(at.y)} {fill} font-size={decimal(*size)} font-weight={paint.bold.then_some("600")}
                text-anchor={(*anchor == Anchor::Middle).then_some("middle")}>{ text }</text>
        },
        _ => html! {
            <path d={form.outline()} {fill} stroke={colour(paint.stroke)} stroke-width={decimal(paint.width)}
                stroke-dasharray={paint.dashed.then_some("4 4")} />
        },
    }
}

/// A scene that is only to be looked at.
fn picture(scene: &Scene, description: &str) -> Html {
    let all: Html = scene.shapes().map(shape).collect();
    html! { <svg class="scene" role="img" aria-label={description.to_owned()}>{ all }</svg> }
}

#[derive(Properties, PartialEq)]
pub(in crate::ui) struct FigureProps {
    pub draw: Callback<Stage, Scene>,
    pub description: String,
}

/// A picture that fits itself to its box.
#[component]
pub(in crate::ui) fn Figure(FigureProps { draw, description }: &FigureProps) -> Html {
    let viewport = use_viewport(0);
    let scene = Rc::new(draw.emit(Stage { camera: crate::scene::Camera::Fit, ..viewport.stage() }));
    html! { <div ref={&viewport.element} class="viewport">{ picture(&scene, description) }</div> }
}

//! The fields in which a student grows a tree. Each node that is typed gets a field for its own children.

use crate::practice::{Answer, Drawing, Question};
use crate::tree::ROOT;
use crate::ui::controls::{Field, group};
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::views::practice::{AnswerAction, current_attempt};
use crate::wording::excerpt;

pub(super) fn growing(app: &Store, question: &Question, answer: &Answer) -> Html {
    // Where the whole game is to be drawn, the fields must not show how deep it goes.
    let plies = question.trace.rules().depth.unwrap_or(u32::MAX) as usize;
    let mut fields = Vec::new();
    add_fields(app, &Drawing::read(&answer.parts.text), "the start", &mut Vec::new(), plies, &mut fields);
    group("growing-fields", fields)
}

fn add_fields(app: &Store, node: &Drawing, name: &str, path: &mut Vec<usize>, plies: usize, fields: &mut Vec<Html>) {
    if path.len() >= plies {
        return;
    }
    let (store, own_path) = (app.clone(), path.clone());
    let on_commit = Callback::from(move |list: String| {
        let drawing = Drawing::read(&current_attempt(&store).exam.parts.text).with_children(&own_path, &list);
        store.send(AnswerAction::Write(ROOT, drawing.outline()));
        Ok(())
    });
    let owner = format!("{path:?}");
    let label = format!("After {name}");
    fields.push(html! {
        <div key={owner.clone()} style={format!("--indent:{}", path.len())}>
            <Field app={app.clone()} {label} owner={owner.clone()} value={node.listed_children()} placeholder="" adds_fields=true {on_commit} />
        </div>
    });
    for (place, child) in node.children.iter().enumerate() {
        // One position may stand in several places, which its parent helps to tell apart.
        let parent = if path.is_empty() { String::new() } else { format!("{} → ", excerpt(&node.text)) };
        path.push(place);
        add_fields(app, child, &(parent + &excerpt(&child.text)), path, plies, fields);
        path.pop();
    }
}

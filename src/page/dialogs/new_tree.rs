//! A uniform tree from a branching factor, a depth and a row of scores.

use crate::ui::form::form;
use crate::ui::prelude::*;

use super::preview;
use crate::jobs::FoundTree;
use crate::notation::read_scores;
use crate::score::Score;
use crate::tree::{Shape, Tree};
use crate::ui::controls::{group, input, paragraph};
use crate::ui::store::Connected;
use crate::wording::{counted, leaves};

const FIELDS: &str = "new-tree.";

#[component]
pub(super) fn NewTree(Connected { app }: &Connected) -> Html {
    let field = |name: &str, default| app.dialog_field(format!("{FIELDS}{name}"), default);
    let (branching, depth, scores) = (field("branching", "2"), field("depth", "3"), field("scores", ""));
    let tree = use_memo([&branching, &depth, &scores].map(|field| field.text.clone()), |[branching, depth, scores]| {
        build(shape(branching, depth)?, scores)
    });
    let has_scores = !scores.text.trim().is_empty();
    let body = html! {
        <>
            { group("fields", vec![input("Branching factor", "", &branching), input("Depth", "", &depth)]) }
            { input("Scores, left to right", "3 5 6 9 1 2 0 -1", &scores) }
            { paragraph("hint", "Leave the scores out to type them on the tree, with Tab between them.") }
            <>{ for tree.as_ref().clone().ok().map(preview) }</>
        </>
    };
    let submit = tree.as_ref().clone().ok().map(|tree| {
        app.on(move |app, ()| {
            app.send(Change::Create(FoundTree::of_tree(tree.clone()).into()));
            app.send(DialogAction::ForgetFields(FIELDS));
            tree.leaves().take(usize::from(!has_scores)).for_each(|first| app.send(SelectionAction::Select(first)));
        })
    });
    form(body, tree.as_ref().clone().err(), "Create", submit)
}

pub(super) fn shape(branching: &str, depth: &str) -> Result<Shape, Refusal> {
    let refusal = |_| "Give the children and the depth as whole numbers, with at least one child.".to_owned();
    let shape: Shape = format!("{branching}x{depth}").parse().map_err(refusal)?;
    shape.node_count().map(|_| shape).map_err(Into::into)
}

fn build(shape: Shape, scores: &str) -> Result<Tree, Refusal> {
    let scores = read_scores(scores)?;
    if !scores.is_empty() && scores.len() != shape.leaf_count() as usize {
        let given = counted(scores.len() as u32, "score", "scores");
        return Err(format!("This tree has {}, and the row has {given}.", leaves(shape.leaf_count())).into());
    }
    let mut scores = scores.into_iter();
    shape.filled(&mut || scores.next().unwrap_or(Score::ZERO)).map_err(Into::into)
}

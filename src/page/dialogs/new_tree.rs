//! A new tree from its shape and a row of scores. The shape is even, or else drawn a node at a time.

use super::shapes::likely_shapes;
use crate::jobs::FoundTree;
use crate::notation::read_scores;
use crate::scene::{Blank, Look, Ring, Scene, Subject};
use crate::score::Score;
use crate::session::SKETCH_FIELD;
use crate::tree::{NodeId, ROOT, Shape, Sketch, Tree};
use crate::ui::canvas::Figure;
use crate::ui::controls::{button, group, icon_button, input, paragraph, tabs};
use crate::ui::form::form;
use crate::ui::prelude::*;
use crate::ui::store::{Connected, KeptText};
use crate::wording::{counted, excerpt, leaves};

const FIELDS: &str = "new-tree.";
/// A sheet of paper has no more nodes than this.
const MOST_COUNTS: usize = 200;

/// This is the tree as far as it has been given.
#[derive(Clone)]
struct Draft {
    tree: Tree,
    /// This node's number of children comes next.
    next: Option<NodeId>,
    scored: u32,
}

impl Subject for Draft {
    fn tree(&self) -> &Tree {
        &self.tree
    }

    fn look(&self, node: NodeId) -> Look {
        let look = Blank(&self.tree).look(node);
        let is_scored = self.tree.leaves_between(ROOT, node) < self.scored;
        let ring = (self.next == Some(node) && self.scored == 0).then_some(Ring::Selected);
        Look { label: if is_scored { look.label.clone() } else { None }, ring, ..look }
    }
}

#[component]
pub(super) fn NewTree(Connected { app }: &Connected) -> Html {
    let field = |name: &str, default| app.dialog_field(format!("{FIELDS}{name}"), default);
    let (branching, depth) = (field("branching", "2"), field("depth", "3"));
    let (counts, scores) = (field("counts", ""), field("scores", ""));
    let mode = app.dialog_field(SKETCH_FIELD.into(), "");
    let is_sketch = !mode.text.is_empty();
    let texts = [&mode, &branching, &depth, &counts, &scores].map(|field| field.text.clone());
    let given = read_scores(&scores.text);
    let row = given.clone().unwrap_or_default();
    let draft = use_memo(texts, |_| {
        if is_sketch { sketched(&counts.text, &row) } else { even(&branching.text, &depth.text, &row) }
    });
    let finished = given.map_err(Refusal::from).and_then(|_| finished(draft.as_ref().clone()?));

    let set_mode = |text: &'static str| mode.set.reform(move |_| text.into());
    let shape_fields = if is_sketch {
        sketch_fields(&counts, draft.as_ref().as_ref().ok())
    } else {
        group("fields", vec![input("Branching factor", "", &branching), input("Depth", "", &depth)])
    };
    let (set_counts, set_sketch) = (counts.set.clone(), mode.set.clone());
    let take_shape = Callback::from(move |(sketch, _): (Sketch, Tree)| {
        set_counts.emit(sketch.0.iter().map(u32::to_string).collect());
        set_sketch.emit("on".into());
    });
    // A drawn shape is the user's own, and a row that is still being typed must not offer others.
    let has_no_shape = finished.is_err() && (!is_sketch || counts.text.is_empty());
    let preview = |draft: Draft| {
        let description = format!("A preview of the tree, with {}", leaves(draft.tree.leaf_count()));
        html! { <div class="preview"><Figure {description} draw={move |stage| Scene::new(&draft, &stage)} /></div> }
    };
    let body = html! {
        <>
            { tabs(vec![("An even tree", !is_sketch, set_mode("")), ("Draw the shape", is_sketch, set_mode("on"))]) }
            <div class="shape-fields">{ shape_fields }</div>
            { input("Scores, left to right", "3 5 6 9 1 2 0 -1", &scores) }
            { paragraph("hint", "Put spaces between the scores, or leave them out and type them on the tree.") }
            <>{ for has_no_shape.then(|| likely_shapes(&row, &take_shape)).flatten() }</>
            <>{ for draft.as_ref().clone().ok().map(preview) }</>
        </>
    };
    let has_scores = !row.is_empty();
    let submit = finished.clone().ok().filter(|tree| !is_sketch || !tree.is_leaf(ROOT)).map(|tree| {
        app.on(move |app, ()| {
            app.send(Change::Create(FoundTree::of_tree(tree.clone()).into()));
            app.send(DialogAction::ForgetFields(FIELDS));
            tree.leaves().take(usize::from(!has_scores)).for_each(|first| app.send(SelectionAction::Select(first)));
        })
    });
    form(body, finished.err(), "Create", submit)
}

fn sketch_fields(counts: &KeptText, draft: Option<&Draft>) -> Html {
    let next = draft.and_then(|draft| Some(draft.tree.name(draft.next?)));
    let choice = |count: u32| {
        let longer = if next.is_some() { format!("{}{count}", counts.text) } else { counts.text.clone() };
        button(&if count == 0 { "Leaf".into() } else { count.to_string() }, counts.set.reform(move |_| longer.clone()))
    };
    let mut shorter = counts.text.trim_end().to_owned();
    shorter.pop();
    let question =
        next.as_ref().map_or("The shape is complete.".into(), |name| format!("How many children has {name}?"));
    html! {
        <>
            { input("Children of each node, row by row", "3 2 0 4", counts) }
            { paragraph("hint", "Give a digit for each, with 0 for a leaf. Stop when only leaves remain.") }
            <div class="tools" role="group" aria-label="Number of children">
                <span role="status">{ question }</span>
                <span class="tools"><>{ for (0..=5).map(choice) }</>{ icon_button("Take the last one back", "erase", counts.set.reform(move |_| shorter.clone())) }</span>
            </div>
        </>
    }
}

pub(super) fn shape(branching: &str, depth: &str) -> Result<Shape, Refusal> {
    let refusal = |_| "Give the children and the depth as whole numbers, with at least one child.".to_owned();
    let shape: Shape = format!("{branching}x{depth}").parse().map_err(refusal)?;
    shape.node_count().map(|_| shape).map_err(Into::into)
}

fn even(branching: &str, depth: &str, scores: &[Score]) -> Result<Draft, Refusal> {
    let mut row = scores.iter().copied();
    let tree = shape(branching, depth)?.filled(&mut || row.next().unwrap_or(Score::ZERO))?;
    Ok(Draft { tree, next: None, scored: scores.len() as u32 })
}

fn sketched(counts: &str, scores: &[Score]) -> Result<Draft, Refusal> {
    let digits = counts.chars().filter(|&c| !c.is_whitespace() && c != ',').map(|c| c.to_digit(10));
    let digits = digits.collect::<Option<Vec<u32>>>().filter(|digits| digits.len() <= MOST_COUNTS);
    let sketch = Sketch(
        digits
            .ok_or(format!("“{}” is not a shape. Expected one digit for each node, for up to 200.", excerpt(counts)))?,
    );
    if sketch.counts_used() < sketch.0.len() {
        return Err(format!(
            "The shape is complete after {}. Delete the rest.",
            counted(sketch.counts_used() as u32, "digit", "digits")
        )
        .into());
    }
    let (tree, next) = sketch.tree(scores)?;
    Ok(Draft { tree, next, scored: scores.len() as u32 })
}

fn finished(Draft { tree, scored, .. }: Draft) -> Result<Tree, Refusal> {
    if scored == 0 || scored == tree.leaf_count() {
        return Ok(tree);
    }
    Err(format!("This tree has {}, and the row has {}.", leaves(tree.leaf_count()), counted(scored, "score", "scores"))
        .into())
}

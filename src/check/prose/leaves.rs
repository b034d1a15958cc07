//! Settles which of a log's lines are the leaves that were read.

use crate::sorting::Sorting;
use std::collections::HashSet;

use indexmap::IndexMap;

use super::fact::{Claim, Fact, Form};
use crate::check::error::{CheckError, LineError};
use crate::check::log::Leaf;
use crate::search::{Event, Trace};
use crate::tree::{NodeId, Tree};

/// One leaf that was read, with the place of the fact that says so.
#[derive(Clone)]
pub(super) struct Read {
    pub at: usize,
    pub leaf: Leaf,
}

/// The leaves that one print statement gave.
struct Group<'a> {
    form: Form,
    reads: Vec<Read>,
    fault: Option<(u32, &'a LineError)>,
}

pub(super) fn choose(facts: &[Fact], trace: &Trace) -> Result<Vec<Read>, CheckError> {
    let tree = trace.tree();
    let mut groups = groups(facts, input_line(facts, tree));
    groups.retain(|group| group.form != Form::Unknown || is_likely_leaves(&group.reads, tree));
    if let [first, second, ..] = &groups[..] {
        // A program may also print its input one leaf to a line.
        let before = first.reads.partition_point(|read| second.reads.first().is_some_and(|next| read.at < next.at));
        let is_input = first.form == Form::CalledLeaf && is_every_leaf(leaves_of(&first.reads[..before]), tree);
        if is_input && is_likely_leaves(&second.reads, tree) {
            groups.remove(0);
        }
    }
    let Some(form) = clearest_form(&groups) else { return Ok(Vec::new()) };
    groups.retain(|group| group.form == form);
    if form == Form::Unknown {
        groups.truncate(1);
    }
    if let Some((line, fault)) = groups.iter().find_map(|group| group.fault) {
        return Err(fault.clone().on(line));
    }
    // Two lines may tell of each leaf, as with its name and then its score.
    let scores = |group: &Group| leaves_of(&group.reads).map(|leaf| leaf.score(tree)).collect::<Vec<_>>();
    let first_scores = scores(&groups[0]);
    if first_scores.len() > 1 && groups.iter().all(|group| scores(group) == first_scores) {
        groups.order_by_key(|group| !matches!(group.reads[0].leaf, Leaf::Named(_)));
        groups.truncate(1);
    }
    let mut reads: Vec<Read> = groups.into_iter().flat_map(|group| group.reads).collect();
    reads.order_by_key(|read| read.at);
    if form == Form::Bare {
        drop_bare_value(&mut reads, trace);
    }
    Ok(reads)
}

fn leaves_of(reads: &[Read]) -> impl ExactSizeIterator<Item = &Leaf> {
    reads.iter().map(|read| &read.leaf)
}

fn groups(facts: &[Fact], input: Option<usize>) -> Vec<Group<'_>> {
    let mut groups: IndexMap<(u8, &str), Group> = IndexMap::new();
    for (at, fact) in facts.iter().enumerate() {
        let Claim::Leaves(form, leaves) = &fact.claim else { continue };
        if Some(at) == input {
            continue;
        }
        let new = || Group { form: *form, reads: Vec::new(), fault: None };
        let group = groups.entry((*form as u8, &fact.pattern)).or_insert_with(new);
        match leaves {
            Ok(leaves) => group.reads.extend(leaves.iter().map(|leaf| Read { at, leaf: leaf.clone() })),
            Err(fault) => group.fault = group.fault.or(Some((fact.line, fault))),
        }
    }
    groups.into_values().collect()
}

/// A list of every leaf is the input if it is called the values, or if the search's own leaves come after it.
fn input_line(facts: &[Fact], tree: &Tree) -> Option<usize> {
    let lists = || {
        facts.iter().enumerate().filter_map(|(at, fact)| match &fact.claim {
            Claim::Leaves(form, Ok(leaves)) => Some((at, *form, leaves)),
            _ => None,
        })
    };
    let (at, form, _) =
        lists().find(|(_, form, leaves)| *form > Form::ReadList && is_every_leaf(leaves.iter(), tree))?;
    let mut others = lists().filter(|(other, form, _)| *other != at && *form != Form::Unknown).peekable();
    let starts_search =
        |leaves: &[Leaf]| leaves.len() > 1 || tree.leaves().next().is_some_and(|first| leaves[0].is(tree, first));
    let is_followed = others.next().is_some_and(|(other, other_form, leaves)| {
        other > at && starts_search(leaves) && (leaves.len() > 1 || other_form != Form::Bare || others.peek().is_some())
    });
    (form == Form::ValueList || is_followed).then_some(at)
}

fn is_every_leaf<'a>(leaves: impl ExactSizeIterator<Item = &'a Leaf>, tree: &Tree) -> bool {
    leaves.len() > 1
        && leaves.len() == tree.leaf_count() as usize
        && leaves.zip(tree.leaves()).all(|(leaf, node)| leaf.is(tree, node))
}

/// A search starts at one end of the tree, and reads more than one leaf.
fn is_likely_leaves(reads: &[Read], tree: &Tree) -> bool {
    let ends = [tree.leaves().next(), tree.leaves().next_back()];
    reads.len() > 1 && ends.into_iter().flatten().any(|end| reads[0].leaf.is(tree, end))
}

/// A lone line such as “Visited: 11” does not outrank a whole list.
fn clearest_form(groups: &[Group]) -> Option<Form> {
    let called_leaves: usize =
        groups.iter().filter(|group| group.form == Form::CalledLeaf).map(|group| group.reads.len()).sum();
    let is_solid = |group: &&Group| match group.form {
        Form::Exact => true,
        Form::CalledLeaf => called_leaves > 1,
        _ => group.reads.len() > 1,
    };
    let solid = groups.iter().filter(is_solid).map(|group| group.form).min();
    solid.or(groups.iter().map(|group| group.form).min())
}

/// A bare number among names, or beside one bare list, is the value. So is a last one that cannot be the next leaf.
fn drop_bare_value(reads: &mut Vec<Read>, trace: &Trace) {
    if matches!(&reads[..], [first, second, ..] if matches!((&first.leaf, &second.leaf), (Leaf::Named(_), Leaf::Named(_))))
    {
        let named: HashSet<usize> =
            reads.iter().filter(|read| matches!(read.leaf, Leaf::Named(_))).map(|read| read.at).collect();
        reads.retain(|read| named.contains(&read.at));
    }
    let count = reads.len();
    if count < 3 || is_the_searchs(reads, trace) {
        return;
    }
    let is_one_line = |reads: &[Read]| reads.iter().all(|read| read.at == reads[0].at);
    let is_last_alone = reads[count - 1].at != reads[count - 2].at && matches!(reads[count - 1].leaf, Leaf::Scored(_));
    let ends_pass = pass_length(reads, trace.tree()) == count - 1;
    if is_last_alone && (is_one_line(&reads[..count - 1]) || ends_pass) {
        reads.pop();
    } else if reads[0].at != reads[1].at && is_one_line(&reads[1..]) && matches!(reads[0].leaf, Leaf::Scored(_)) {
        reads.remove(0);
    }
}

pub(super) fn is_the_searchs(reads: &[Read], trace: &Trace) -> bool {
    let steps = (1..=trace.last_step()).map(|id| trace.step(id));
    let right: Vec<NodeId> = steps.filter(|step| step.event == Event::Read).map(|step| step.node).collect();
    right.len() == reads.len() && right.into_iter().zip(reads).all(|(node, read)| read.leaf.is(trace.tree(), node))
}

/// How many of the reads one pass from left to right could have made.
pub(super) fn pass_length(reads: &[Read], tree: &Tree) -> usize {
    let mut ahead = tree.leaves();
    reads.iter().take_while(|read| ahead.any(|node| read.leaf.is(tree, node))).count()
}

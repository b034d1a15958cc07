//! A log that lists the leaves as they were read, with whatever words a student prints around them.

use super::Line;
use super::comparing::Log;
use super::log::Names;
use crate::score::Score;
use crate::tree::NodeId;
use crate::wording::excerpt;

/// Each is followed by its own number, which is passed over with it.
const DETAILS: [&str; 7] = ["alpha", "beta", "α", "β", "depth", "ply", "level"];
/// The beginnings of the words that say what a line holds.
const OTHER_THINGS: [&str; 10] = ["prun", "skip", "cut", "count", "number", "total", "time", "path", "move", "action"];
const LEAVES: [&str; 5] = ["lea", "visit", "read", "eval", "terminal"];
const VALUES: [&str; 7] = ["value", "result", "score", "best", "root", "optimal", "answer"];

#[derive(Clone, Copy)]
enum Item {
    Score(Score),
    Node(NodeId),
}

/// What one line turned out to be.
enum Meaning {
    /// With whether any word stood before them.
    Leaves(Vec<Item>, bool),
    Value(Score),
    /// Such as a count, or the pruned leaves.
    Other,
    Words,
}

pub(super) fn read(text: &str, names: &Names, notes: &mut Vec<String>) -> Result<Log, String> {
    let has_form = text.lines().any(|line| Line::read(line).is_some_and(|line| !line.is_value()));
    let has_value_line = text.lines().any(|line| Line::read(line).is_some_and(|line| line.is_value()));
    let last_line = text.trim_end().lines().count() as u32;
    let (mut leaves, mut value, mut lengths) = (Vec::new(), None, Vec::new());
    for (number, line) in (1_u32..).zip(text.lines()) {
        let on_line = |why: String| format!("Line {number}: {why}");
        let meaning = match (Line::read(line), meaning(line, names)) {
            (Some(Line::Garbled { is_value: true, word }), _) => {
                return Err(on_line(format!("“{word}” is not a score.")));
            }
            (Some(Line::Garbled { word, .. }), _) => {
                Meaning::Leaves(vec![Item::Node(leaf_named(&word, names).map_err(on_line)?)], true)
            }
            // Beside `leaf N` lines, any other is the student's own, unless it gives the value.
            (None, Err(_) | Ok(Meaning::Leaves(..) | Meaning::Other | Meaning::Words)) if has_form => Meaning::Words,
            // A title may come first. Among the leaves, other words may be a slip for a name.
            (_, Ok(Meaning::Words))
                if line.contains(char::is_alphanumeric) && !(leaves.is_empty() && line.trim().contains([' ', ':'])) =>
            {
                return Err(on_line(not_a_leaf(line.trim())));
            }
            (_, meaning) => meaning.map_err(on_line)?,
        };
        match meaning {
            // A list, and then a line with one bare number.
            Meaning::Leaves(items, false)
                if matches!((&lengths[..], &items[..]), ([(2..)], [Item::Score(_)])) && number == last_line =>
            {
                notes.push("The lone number at the end was read as the root's value.".into());
                value = items.iter().find_map(|item| if let Item::Score(score) = item { Some(*score) } else { None });
            }
            Meaning::Leaves(items, _) => {
                lengths.push(items.len());
                leaves.extend(leaves_among(&items, names, notes));
            }
            // A program may print every node's value, and the root's comes last. A `value N` line outranks any other.
            Meaning::Value(score) if Line::read(line).is_some() || !has_value_line => value = Some(score),
            Meaning::Other => notes.push(format!(
                "Line {number}, “{}”, is not about the leaves read, and was passed over.",
                excerpt(line.trim())
            )),
            Meaning::Value(_) | Meaning::Words => {}
        }
    }
    if leaves.is_empty() {
        let first = text.lines().position(|line| !line.trim().is_empty()).unwrap_or(0) + 1;
        return Err(format!(
            "Line {first}: There is no leaf here or below. Print a line such as “leaf 3” as each leaf is read."
        ));
    }
    notes.dedup();
    if notes.len() > 3 {
        notes.splice(3.., ["So were other lines.".into()]);
    }
    notes.extend(
        value.is_none().then(|| "The log gives no value for the root, so only the leaves were checked.".into()),
    );
    leaves.extend(value.map(Line::Value));
    Ok(Log::Lines { needs_value: value.is_some(), lines: leaves })
}

fn not_a_leaf(word: &str) -> String {
    format!("“{}” is neither a score nor the name of a node in this tree.", excerpt(word))
}

fn leaf_named(word: &str, names: &Names) -> Result<NodeId, String> {
    let node = node_named(word, names.find(word)?, names)?;
    Some(node).filter(|&node| names.tree().is_leaf(node)).ok_or_else(|| format!("“{word}” is not a leaf."))
}

/// A node's own name outranks another's move.
fn node_named(word: &str, nodes: &[NodeId], names: &Names) -> Result<NodeId, String> {
    let own: Vec<NodeId> =
        nodes.iter().copied().filter(|&node| names.tree().name(node).eq_ignore_ascii_case(word)).collect();
    match if own.is_empty() { nodes } else { &own } {
        &[node] => Ok(node),
        _ => Err(format!("Several nodes are called “{}”. Print the leaves' scores instead.", excerpt(word))),
    }
}

fn meaning(line: &str, names: &Names) -> Result<Meaning, String> {
    let line = line.replace("->", " ");
    let all: Vec<&str> = line
        .split(|c: char| c.is_whitespace() || ",;:=[](){}'\"→".contains(c))
        .filter(|word| !word.is_empty())
        .collect();
    // Among other words, “a” and “is” are no names.
    let is_all_names = all.iter().all(|word| names.find(word).is_ok());
    let (mut label, mut items, mut stray, mut words) = (Vec::new(), Vec::new(), None, all.iter().peekable());
    while let Some(&word) = words.next() {
        let lower = word.to_lowercase();
        let nodes = if is_all_names { names.find(word).ok() } else { names.exactly(word).filter(|_| lower != "root") };
        if DETAILS.contains(&lower.as_str()) && words.next_if(|next| next.parse::<Score>().is_ok()).is_some() {
            continue;
        }
        match (word.parse::<Score>().or_else(|_| word.trim_end_matches('.').parse()), nodes) {
            (Ok(score), _) => items.push(Item::Score(score)),
            (_, Some(nodes)) => items.push(Item::Node(node_named(word, nodes, names)?)),
            _ => {
                stray = stray.or((!items.is_empty() && label.is_empty()).then_some(word));
                label.push(lower);
            }
        }
    }
    let says = |starts: &[&str]| label.iter().any(|word| starts.iter().any(|start| word.starts_with(start)));
    let lone = if let [Item::Score(score)] = items[..] { Some(score) } else { None };
    Ok(match lone {
        _ if items.is_empty() && !says(&OTHER_THINGS) => Meaning::Words,
        Some(score) if says(&VALUES) && !says(&LEAVES) && !says(&OTHER_THINGS[2..]) && !says(&["pruned"]) => {
            Meaning::Value(score)
        }
        _ if says(&OTHER_THINGS) => Meaning::Other,
        // “Leaves evaluated: 5” is a count, and “Leaf: 5” is a leaf.
        Some(_) if says(&["leaves", "nodes"]) => Meaning::Other,
        _ if label.is_empty() || says(&LEAVES) || says(&VALUES) || says(&["order", "node"]) => {
            Meaning::Leaves(items, !label.is_empty())
        }
        _ => {
            return Err(match stray {
                Some(word) => not_a_leaf(word),
                None => format!(
                    "It is not clear whether “{}” is about a leaf. Print a line such as “leaf 3” for each.",
                    excerpt(line.trim())
                ),
            });
        }
    })
}

/// A name may have its score after it.
fn leaves_among(items: &[Item], names: &Names, notes: &mut Vec<String>) -> Vec<Line> {
    let (tree, mut items, mut leaves) = (names.tree(), items.iter().peekable(), Vec::new());
    while let Some(&item) = items.next() {
        let node = match item {
            Item::Node(node) => node,
            Item::Score(score) => {
                leaves.push(Line::Leaf(score));
                continue;
            }
        };
        leaves.extend(match items.next_if(|next| matches!(next, Item::Score(_))) {
            _ if !tree.is_leaf(node) => {
                notes.push("Inner nodes were passed over, and only the leaves were compared.".into());
                None
            }
            Some(&Item::Score(score)) if tree.value(node) != Some(score) => {
                Some(Line::Garbled { is_value: false, word: format!("{} = {score}", tree.name(node)) })
            }
            _ => Some(Line::NamedLeaf(node, tree.name(node))),
        });
    }
    leaves
}

//! The two forms that carry a whole tree: compact JSON, and an outline for people.

use super::quoting::quoted;
use super::{doubts, field, number};
use crate::score::Score;
use crate::tree::{Extras, Kind, NodeId, Player, ROOT, Tree};

impl Tree {
    /// The tree as one line of JSON, which reads back as an equal tree.
    ///
    /// A node is an object only if it has a name, a stated kind, a move, a probability, a static score,
    /// payoffs or some other fact.
    ///
    /// ```
    /// let tree: minimax_lab::Tree = "((3 5) (1/3 inf))".parse()?;
    /// assert_eq!(tree.to_json(), r#"[[3,5],["1/3","inf"]]"#);
    /// # Ok::<(), minimax_lab::ReadError>(())
    /// ```
    pub fn to_json(&self) -> String {
        self.json_stating(doubts::needs_stated_kind)
    }

    /// The JSON that links and saved work hold. The strict reader has no doubts, so this states no kind to meet one.
    /// Hashes and the keys of stored answers are made from it, so it must never change.
    pub(crate) fn to_stored_json(&self) -> String {
        self.json_stating(|_, _| false)
    }

    fn json_stating(&self, needs_kind: NeedsKind) -> String {
        let mut json = String::new();
        write_json(self, ROOT, Player::Max, false, needs_kind, &mut json);
        json
    }
}

/// Whether a node must state its kind, though that follows from the turns.
type NeedsKind = fn(&Tree, NodeId) -> bool;

/// `turn` is the player that a reader would assume here.
fn write_json(
    tree: &Tree,
    node: NodeId,
    turn: Player,
    with_probability: bool,
    needs_kind: NeedsKind,
    json: &mut String,
) {
    let (spec, kind, is_leaf) = (tree.spec(node), tree.kind(node), tree.is_leaf(node));
    let is_surprising = |&player: &Player| player != turn || needs_kind(tree, node);
    let stated =
        spec.kind.or(kind.player().filter(|player| is_surprising(player) && tree.seat(node).is_none()).map(Kind::from));
    let probability = spec.probability.filter(|_| with_probability);
    let is_object = spec.name.or(spec.move_label).is_some()
        || stated.is_some()
        || probability.is_some()
        || spec.extras != Extras::NONE
        || (!is_leaf && spec.value.is_some());
    if is_object {
        let Extras { payoffs, turn: turn_stated, key, counts, unknown, repeats, share } = spec.extras;
        let fields = [
            ("name", spec.name.map(quoted)),
            ("kind", stated.map(|kind| quoted(&kind.title().to_ascii_lowercase()))),
            ("move", spec.move_label.map(quoted)),
            ("p", probability.map(json_score)),
            ("share", share.map(|share| quoted(&share.to_string()))),
            ("turn", turn_stated.map(|seat| (seat + 1).to_string())),
            ("key", key.as_deref().map(quoted)),
            ("visits", counts.map(|counts| counts.visits.to_string())),
            ("total", counts.map(|counts| json_score(counts.total))),
            ("unknown", unknown.map(|letter| format!("\"{letter}\""))),
            ("repeats", repeats.map(|plies| plies.to_string())),
            ("payoffs", (!payoffs.is_empty()).then(|| format!("[{}]", joined(payoffs, json_score, ",")))),
            ("value", spec.value.filter(|_| payoffs.is_empty()).map(json_score)),
            ("children", (!is_leaf).then(String::new)),
        ];
        let mut lead = "{\"";
        for (key, value) in fields {
            if let Some(value) = value {
                json.extend([std::mem::replace(&mut lead, ",\""), key, "\":", &value]);
            }
        }
    } else if let Some(score) = spec.value {
        json.push_str(&json_score(score));
    }
    if !is_leaf {
        let is_uneven = tree
            .children(node)
            .any(|child| tree.probability(child) != tree.probability(node + 1) || tree.extras(child).share.is_some());
        for child in tree.children(node) {
            json.push(if child == node + 1 { '[' } else { ',' });
            write_json(tree, child, kind.player().map_or(turn, Player::opponent), is_uneven, needs_kind, json);
        }
        json.push(']');
    }
    if is_object {
        json.push('}');
    }
}

fn joined(scores: &[Score], write: fn(Score) -> String, separator: &str) -> String {
    scores.iter().copied().map(write).collect::<Vec<_>>().join(separator)
}

/// A string wherever a reader that uses doubles might round the number.
fn json_score(score: Score) -> String {
    let text = score.to_string();
    let is_safe = match text.parse::<i64>() {
        Ok(whole) => whole.unsigned_abs() <= 1 << 53,
        Err(_) => text.contains('.') && text.len() <= 16,
    };
    if is_safe { text } else { quoted(&text) }
}

/// One node to a line, such as `B (min, move: left) = 4`. It reads back as an equal tree.
pub(crate) fn to_outline(tree: &Tree) -> String {
    let mut outline = String::new();
    for node in tree.nodes() {
        outline.extend((0..tree.depth(node)).map(|_| "  "));
        outline.push_str(&outline_word(&tree.name(node)));
        let Extras { payoffs, turn, key, counts, unknown, repeats, share } = tree.extras(node);
        let details = [
            (
                "",
                (!tree.is_leaf(node) && tree.seat(node).is_none())
                    .then(|| tree.kind(node).title().to_ascii_lowercase()),
            ),
            ("move: ", tree.move_label(node).map(outline_word)),
            ("p: ", tree.probability(node).map(|probability| probability.to_string())),
            ("share: ", share.map(|share| quoted(&share.to_string()))),
            ("turn: ", turn.map(|seat| (seat + 1).to_string())),
            ("key: ", key.as_deref().map(outline_word)),
            ("visits: ", counts.map(|counts| counts.visits.to_string())),
            ("total: ", counts.map(|counts| counts.total.to_string())),
            ("unknown: ", unknown.map(String::from)),
            ("repeats: ", repeats.map(|plies| plies.to_string())),
            (
                "payoffs: ",
                (!payoffs.is_empty()).then(|| format!("[{}]", joined(payoffs, |payoff| payoff.to_string(), ", "))),
            ),
        ];
        let mut is_open = false;
        for (key, value) in details {
            if let Some(value) = value {
                outline.extend([if std::mem::replace(&mut is_open, true) { ", " } else { " (" }, key, &value]);
            }
        }
        outline.extend(is_open.then_some(')'));
        if let Some(score) = tree.value(node).filter(|_| payoffs.is_empty()) {
            outline.extend([" = ", &score.to_string()]);
        }
        outline.push('\n');
    }
    outline
}

/// Quotes whatever a reader could take for something else.
fn outline_word(text: &str) -> String {
    let is_plain =
        text.starts_with(|c: char| c.is_ascii_alphabetic()) && text.bytes().all(|b| b.is_ascii_alphanumeric());
    let is_special = number::is_number(text)
        || number::is_function(text)
        || field::kind(text).is_some()
        || doubts::is_reserved(text)
        || (text.len() > 1 && field::named(text).is_some())
        || number::is_among(
            text,
            "none null nil undefined nullptr strict digraph graph flowchart efg import def class return for if while print package using public function from fn root first start starts",
        );
    if is_plain && !is_special { text.to_owned() } else { quoted(text) }
}

impl std::fmt::Debug for Tree {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.to_json())
    }
}

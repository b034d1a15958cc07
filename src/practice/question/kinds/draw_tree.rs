//! The student grows a game's tree from its rules. Each node is given by its position or its move, in any order.

use crate::practice::question::blanks::{Blanks, Field};
use crate::practice::question::verdict::{Fault, Verdict};
use crate::practice::question::{
    About, Asking, Control, Difficulty, Drawing, Holds, Keypad, Posed, QuestionKind, Spot,
};
use crate::practice::{Answer, WriteError};
use crate::scene::Look;
use crate::score::Score;
use crate::search::{Algorithm, Rules, Trace};
use crate::tree::{Builder, NodeId, NodeSpec, Player, Positions, ROOT, Tree};
use crate::wording::{counted, excerpt, listed};

pub(super) const ABOUT: About = About {
    most_nodes: 80,
    suited_rules: |rules, _| Rules {
        algorithm: Algorithm::Minimax,
        depth: rules.depth,
        loops: rules.loops,
        ..Rules::default()
    },
    controls: &[Control::Growing],
    is_about_root: true,
    hides_scores: true,
    example: Some("game=nim&position=5 max 2&depth=3&algorithm=minimax"),
    json: &[("tree", Holds::Text)],
    ..About::usual("Draw the tree", pose)
};

struct DrawTree<'a> {
    trace: &'a Trace,
    game: &'a dyn Positions,
}

/// What comes of holding a drawing against the true tree.
#[derive(Default)]
struct Comparison {
    faults: Vec<Fault>,
    /// These nodes of the drawing are wrong, or lack a child. They are numbered in preorder.
    wrong: Vec<NodeId>,
    seen: u32,
    right: u32,
    extra: u32,
}

fn pose<'a>(asking: &Asking, trace: &'a Trace) -> Posed<'a> {
    asking.check_proves(trace)?;
    let game = trace.tree().positions().ok_or(asking.needs("a game, whose rules say what the tree is"))?;
    Ok(Box::new(DrawTree { trace, game }))
}

/// Spaces, quotes, brackets and capitals make no difference.
fn plain(text: &str) -> String {
    text.chars().filter(|c| !c.is_whitespace() && !"()[]'\"".contains(*c)).flat_map(char::to_lowercase).collect()
}

impl DrawTree<'_> {
    fn plies(&self) -> u32 {
        self.trace.tree().levels() - 1
    }

    fn name(&self, node: NodeId) -> String {
        let tree = self.trace.tree();
        let name = self.game.name(tree, node).map(|name| name.split_whitespace().collect::<Vec<_>>().join(" "));
        name.filter(|name| (1..=24).contains(&name.chars().count()) && !name.contains(';'))
            .unwrap_or_else(|| tree.title(node))
    }

    fn drawing_of(&self, node: NodeId) -> Drawing {
        Drawing {
            text: self.name(node),
            children: self.trace.tree().children(node).map(|child| self.drawing_of(child)).collect(),
        }
    }

    /// A position is looked for before a move, since a move's name may read like another position.
    fn find(&self, text: &str, among: &[NodeId]) -> Option<usize> {
        let tree = self.trace.tree();
        let is_position = |&node: &NodeId| {
            self.game.name(tree, node).is_some_and(|name| plain(&name) == plain(text))
                || self.game.is_written_as(tree, node, text)
        };
        among
            .iter()
            .position(is_position)
            .or_else(|| among.iter().position(|&node| plain(&tree.title(node)) == plain(text)))
    }

    fn compare(&self, drawn: &Drawing, node: NodeId, found: &mut Comparison) {
        let (tree, own) = (self.trace.tree(), found.seen);
        let place = if node == ROOT { "the start".into() } else { drawn.quoted() };
        let fault = |kind, text| Fault { node, kind, step: 0, text };
        let all: Vec<NodeId> = tree.children(node).collect();
        let mut left = all.clone();
        for child in &drawn.children {
            found.seen += 1;
            if let Some(matched) = self.find(&child.text, &left) {
                found.right += 1;
                self.compare(child, left.remove(matched), found);
                continue;
            }
            let text = match tree.is_leaf(node) {
                true if tree.is_estimate(node) => format!("{} is below the depth that was asked for.", child.quoted()),
                true if tree.repeated(node).is_some() => {
                    format!("The line ends at {place}, since that position has come before.")
                }
                true => format!("The game is over at {place}, so nothing is below it."),
                false if self.find(&child.text, &all).is_some() => {
                    format!("{} is below {place} once too often.", child.quoted())
                }
                false
                    if child
                        .text
                        .split([',', ' '])
                        .filter(|part| !part.is_empty())
                        .all(|part| self.find(part, &all).is_some()) =>
                {
                    format!("{} was read as one position. Put a semicolon between two.", child.quoted())
                }
                false => format!("No move leads from {place} to {}.", child.quoted()),
            };
            found.faults.push(fault("extra-node", text));
            found.wrong.push(found.seen);
            found.extra += 1;
            found.seen += child.outline().lines().count() as u32;
        }
        if !left.is_empty() {
            let names = listed(left.iter().map(|&child| format!("“{}”", excerpt(&self.name(child)))), left.len(), 4);
            let verb = if left.len() == 1 { "is" } else { "are" };
            found.faults.push(fault("missing-node", format!("{names} {verb} missing below {place}.")));
            found.wrong.push(own);
        }
    }

    fn comparison(&self, answer: &Answer) -> Comparison {
        let mut found = Comparison::default();
        self.compare(&Drawing::read(&answer.parts.text), ROOT, &mut found);
        found
    }

    fn level_sizes(&self) -> impl Iterator<Item = (u32, u32)> {
        let tree = self.trace.tree();
        (1..=self.plies())
            .map(move |depth| (depth, tree.nodes().filter(|&node| tree.depth(node) == depth).count() as u32))
    }

    fn extent(&self) -> String {
        let tree = self.trace.tree();
        let is_cut = tree.has_estimate_within(ROOT);
        let depth = if is_cut {
            format!("to a depth of {}", counted(self.plies(), "ply", "plies"))
        } else {
            "to the end of the game".into()
        };
        depth + if tree.has_loops() { ", and stop where a position recurs on its own path" } else { "" }
    }
}

/// The players are taken to alternate, so that the picture gives nothing away.
fn add_drawn(builder: &mut Builder, drawn: &Drawing, depth: u32, mover: Player) -> Option<()> {
    let name = excerpt(&drawn.text);
    builder
        .push(depth, NodeSpec { name: Some(&name), kind: Some(mover.into()), ..NodeSpec::leaf(Score::ZERO) })
        .ok()?;
    drawn.children.iter().try_for_each(|child| add_drawn(builder, child, depth + 1, mover.opponent()))
}

impl QuestionKind for DrawTree<'_> {
    fn trace(&self) -> &Trace {
        self.trace
    }

    fn task(&self) -> String {
        format!("{} Draw its tree {}.", self.game.introduction(), self.extent())
    }

    fn task_with_fields(&self) -> String {
        format!("{} Then count the nodes on each level.", self.task())
    }

    fn how(&self) -> [&'static str; 2] {
        [
            "List the positions that follow each one, in any order, with semicolons between. A move's name will do too.",
            "",
        ]
    }

    fn key(&self) -> Answer {
        let mut key = Answer::default();
        key.parts.text = self.drawing_of(ROOT).outline().trim_end().into();
        key
    }

    fn key_in_words(&self) -> String {
        let sizes: Vec<String> = self.level_sizes().map(|(_, count)| count.to_string()).collect();
        let (verb, sizes) = (
            if sizes.len() == 1 { "level has" } else { "levels have" },
            listed(sizes.iter().cloned(), sizes.len(), 12),
        );
        format!("Below the start, the {verb} {sizes} nodes.")
    }

    fn judge(&self, answer: &Answer) -> Verdict {
        let Comparison { faults, right, extra, .. } = self.comparison(answer);
        Verdict::new(faults, (right, self.trace.tree().node_count() - 1 + extra))
    }

    fn blanks(&self) -> Blanks {
        let field =
            |(depth, count): (u32, u32)| (format!("Nodes at depth {depth}"), Field::Whole(Score::whole(count as i32)));
        Blanks { advice: "The start is at depth 0.", fields: self.level_sizes().map(field).collect() }
    }

    fn paper_lines(&self) -> Vec<String> {
        Vec::new()
    }

    fn look(&self, spot: Spot) -> Look {
        spot.plain(self.trace.tree())
    }

    fn drawn(&self, answer: &Answer) -> Option<(Tree, Vec<NodeId>)> {
        let drawing = Drawing { text: self.name(ROOT), ..Drawing::read(&answer.parts.text) };
        let mut builder = Builder::growing();
        add_drawn(&mut builder, &drawing, 0, self.trace.tree().mover(ROOT))?;
        Some((builder.finish().ok()?, self.comparison(answer).wrong))
    }

    fn is_telling(&self) -> bool {
        self.trace.tree().children(ROOT).count() > 1
    }

    fn difficulty(&self) -> Difficulty {
        Difficulty { length: self.plies(), ..Difficulty::default() }
    }

    fn depends_on_rules(&self) -> bool {
        false
    }

    fn field_text(&self, answer: &Answer, _: NodeId) -> String {
        answer.parts.text.clone()
    }

    fn write_field(&self, answer: &mut Answer, _: NodeId, text: Option<&str>) -> Result<(), WriteError> {
        answer.parts.text = text.unwrap_or_default().into();
        Ok(())
    }

    fn keypad(&self) -> Keypad {
        Keypad::None
    }

    fn still_to_do(&self, answer: &Answer, _: Option<String>) -> Option<String> {
        answer.parts.text.is_empty().then(|| "List the positions that follow the start first.".into())
    }
}

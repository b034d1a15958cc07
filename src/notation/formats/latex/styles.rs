//! What TikZ's options and styles say about who moves at a node.

use std::collections::HashMap;

use super::{Drawn, syntax};
use crate::notation::cursor::Cursor;
use crate::notation::field;
use crate::tree::Kind;

#[derive(Clone, Copy, Default)]
struct Look {
    /// From a style's name.
    kind: Option<Kind>,
    is_triangle: bool,
    is_upside_down: bool,
}

#[derive(Default)]
pub(super) struct Styles<'a> {
    named: HashMap<&'a str, Look>,
    /// Without one, every node may be the same triangle, which says nothing about the players.
    has_downward_triangle: bool,
}

impl<'a> Styles<'a> {
    /// Finds each `name/.style={…}`.
    pub fn of(text: &'a str, tree: &Drawn) -> Self {
        let mut styles = Self::default();
        let parts: Vec<&str> = text.split("/.style").collect();
        for pair in parts.windows(2) {
            let name = pair[0].rsplit([',', '[', '{', '\n']).next().unwrap_or_default().trim();
            let mut cursor = Cursor::new(pair[1].trim_start().trim_start_matches('='));
            let definition = syntax::group(&mut cursor, "{", '}').ok().flatten().unwrap_or_default();
            // A level's style gives its nodes theirs as `nodes={…}`.
            let definition =
                definition.split_once("nodes=").map_or(definition, |(_, inner)| inner.trim_matches(['{', '}']));
            let look = styles.apply(Look::default(), syntax::options(definition));
            styles.named.insert(name, look);
        }
        styles.has_downward_triangle = styles.any_points_down(tree, 0);
        styles
    }

    pub fn kind(&self, drawn: &Drawn, depth: u32) -> Option<Kind> {
        let look = self.look(drawn, depth);
        let by_shape = if look.is_upside_down { Kind::Min } else { Kind::Max };
        look.kind.or((look.is_triangle && self.has_downward_triangle).then_some(by_shape))
    }

    fn any_points_down(&self, drawn: &Drawn, depth: u32) -> bool {
        let look = self.look(drawn, depth);
        (look.is_triangle && look.is_upside_down)
            || drawn.children.iter().any(|child| self.any_points_down(child, depth + 1))
    }

    fn look(&self, drawn: &Drawn, depth: u32) -> Look {
        let level = format!("level {depth}");
        self.apply(Look::default(), ["every node", &level].into_iter().chain(drawn.options.iter().copied()))
    }

    fn apply<'o>(&self, mut look: Look, options: impl Iterator<Item = &'o str>) -> Look {
        for option in options {
            let (style, bare) = (self.named.get(option).copied().unwrap_or_default(), option.replace(' ', ""));
            look.kind = field::kind_in_identifier(option).or(style.kind).or(look.kind);
            look.is_triangle |= style.is_triangle || bare.ends_with("polygonsides=3");
            look.is_upside_down |= style.is_upside_down || bare.ends_with("rotate=180");
        }
        look
    }
}

//! The tree that a student has drawn. An answer holds it as an outline: one node to a line, indented below its parent.

use crate::wording::excerpt;

/// More lines than these are not read, and no question's tree has so many.
const MOST_NODES: usize = 400;
const DEEPEST: usize = 32;

/// The start has no line of its own, so its children are not indented.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Drawing {
    pub text: String,
    pub children: Vec<Self>,
}

impl Drawing {
    pub fn read(outline: &str) -> Self {
        let mut root = Self::default();
        let mut indents: Vec<usize> = Vec::new();
        for line in outline.lines().filter(|line| !line.trim().is_empty()).take(MOST_NODES) {
            let indent = line.len() - line.trim_start().len();
            indents.retain(|&above| above < indent);
            indents.truncate(DEEPEST);
            let parent =
                indents.iter().fold(&mut root, |node, _| node.children.last_mut().expect("each indent is a node's"));
            parent.children.push(Self { text: line.trim().into(), children: Vec::new() });
            indents.push(indent);
        }
        root
    }

    pub fn outline(&self) -> String {
        let below = |child: &Self| {
            let lines = child.outline();
            std::iter::once(format!("{}\n", child.text))
                .chain(lines.lines().map(|line| format!("  {line}\n")))
                .collect::<String>()
        };
        self.children.iter().map(below).collect()
    }

    /// Such as `3 (2; 1); 2`.
    pub fn in_one_line(&self) -> String {
        let child = |child: &Self| {
            if child.children.is_empty() {
                child.text.clone()
            } else {
                format!("{} ({})", child.text, child.in_one_line())
            }
        };
        self.children.iter().map(child).collect::<Vec<_>>().join("; ")
    }

    /// Gives the children as their field holds them. Positions have commas of their own.
    pub fn listed_children(&self) -> String {
        self.children.iter().map(|child| child.text.as_str()).collect::<Vec<_>>().join("; ")
    }

    /// `path` leads to the node, by each child's place. A child that stays, or is only corrected, keeps all that is below it.
    pub fn with_children(mut self, path: &[usize], list: &str) -> Self {
        let node = path.iter().fold(&mut self, |node, &place| &mut node.children[place]);
        let texts: Vec<&str> = list.split([';', '\n']).map(str::trim).filter(|text| !text.is_empty()).collect();
        let mut earlier: Vec<Option<Self>> = std::mem::take(&mut node.children).into_iter().map(Some).collect();
        let mut kept = |text: &&str| earlier.iter_mut().find_map(|child| child.take_if(|child| child.text == *text));
        let same: Vec<Option<Self>> = texts.iter().map(&mut kept).collect();
        for (place, (text, same)) in texts.into_iter().zip(same).enumerate() {
            let children = same.or_else(|| earlier.get_mut(place)?.take()).unwrap_or_default().children;
            node.children.push(Self { text: text.into(), children });
        }
        self
    }

    pub(super) fn quoted(&self) -> String {
        format!("“{}”", excerpt(&self.text))
    }
}

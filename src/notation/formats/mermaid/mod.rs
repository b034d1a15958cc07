//! Mermaid's flowcharts, from <https://mermaid.js.org/syntax/flowchart.html>: `A -- left --> B[3]:::leaf`.

mod syntax;

use crate::notation::field;
use std::collections::HashSet;

use syntax::{Link, edge_id, identifier, label, link, shape};

use super::filled_lines;
use crate::notation::Reader;
use crate::notation::cursor::{Cursor, is_blank};
use crate::notation::error::{Fault, Result};
use crate::notation::graph::Graph;
use crate::notation::notes::Notes;
use crate::notation::reader::Candidate;
use crate::notation::text::Text;
use crate::tree::Kind;

const STYLING: [&str; 7] = ["style", "classDef", "linkStyle", "click", "direction", "accTitle", "accDescr"];

struct Parser<'p, 'a> {
    cursor: &'p mut Cursor<'a>,
    notes: &'p mut Notes<'a>,
    graph: Graph,
    edge_ids: HashSet<&'a str>,
}

pub(super) fn is_used_in(text: &str) -> bool {
    filled_lines(text).any(|line| eat_header(&mut Cursor::new(line)) || has_mermaid_link(line))
}

/// People often leave the header behind. A plain `-->` says nothing, since typed lines have it too.
fn has_mermaid_link(line: &str) -> bool {
    let mut cursor = Cursor::new(line);
    let is_linked = !identifier(&mut cursor).is_empty() && shape(&mut cursor).is_ok();
    cursor.skip_spaces();
    let has_id = edge_id(&mut cursor).is_some();
    let start = cursor;
    let is_labelled = |link: Option<Link>| link.is_some_and(|link| link.label.is_some());
    is_linked && (has_id || start.sees("--- ") || start.sees("-.-") || link(&mut cursor).is_ok_and(is_labelled))
}

pub(super) fn read(reader: &mut Reader) -> Result<&'static str> {
    let text = reader.text;
    let first_header = filled_lines(text).find(|line| eat_header(&mut Cursor::new(line)));
    let first = first_header.or_else(|| {
        filled_lines(text).find(|line| line.contains("--") || line.contains("->") || line.contains(['[', '(']))
    });
    let mut cursor = Cursor::new(text);
    let titles = cursor.take(first.map_or(0, |line| line.as_ptr().addr() - text.as_ptr().addr()));
    filled_lines(titles)
        .filter(|line| !line.starts_with("%%") && *line != "---")
        .for_each(|line| reader.notes.skip(line));

    let (mut candidates, mut graphs) = (Vec::new(), Vec::new());
    while cursor.peek().is_some() {
        candidates.push(Candidate::unnamed(cursor.rest));
        eat_header(&mut cursor);
        let mut parser =
            Parser { cursor: &mut cursor, notes: &mut reader.notes, graph: Graph::default(), edge_ids: HashSet::new() };
        parser.statements()?;
        graphs.push(parser.graph);
    }
    let chosen = reader.choose(&candidates)?;
    graphs.swap_remove(chosen).unfold(reader)?;
    Ok("Mermaid")
}

fn eat_header(cursor: &mut Cursor) -> bool {
    let mut ahead = *cursor;
    let is_flowchart = ahead.eat_word("flowchart");
    if !is_flowchart && !ahead.eat_word("graph") {
        return false;
    }
    ahead.skip_spaces();
    let has_direction = ["TD", "TB", "BT", "LR", "RL"].iter().any(|direction| ahead.eat_word(direction));
    let is_header = has_direction || (is_flowchart && ends_statement(&mut ahead));
    if is_header {
        *cursor = ahead;
    }
    is_header
}

fn ends_statement(cursor: &mut Cursor) -> bool {
    cursor.skip_spaces();
    matches!(cursor.peek(), None | Some('\n' | ';')) || cursor.sees("%%")
}

impl Parser<'_, '_> {
    /// Reads up to the next header.
    fn statements(&mut self) -> Result<()> {
        loop {
            self.cursor.take_while(|c| is_blank(c) || c == ';');
            let start = *self.cursor;
            let mut ahead = start;
            if start.peek().is_none() || eat_header(&mut ahead) {
                return Ok(());
            }
            let keyword = ahead.take_while(char::is_alphabetic);
            let is_keyword = ahead.peek().is_none_or(|c| is_blank(c) || matches!(c, ';' | ':'));
            if start.sees("%%") {
                self.cursor.take_line();
            } else if is_keyword && (STYLING.contains(&keyword) || matches!(keyword, "subgraph" | "end")) {
                let statement = self.cursor.take_while(|c| !matches!(c, '\n' | ';'));
                self.notes.set_aside("Ignored, as they only affect the drawing", statement.trim());
            } else if is_keyword && keyword == "class" {
                *self.cursor = ahead;
                self.class_statement();
            } else if !self.edge_properties()? && !self.prose() {
                self.chain()?;
            }
        }
    }

    /// `e1@{ animate: true }` looks like a node, but only styles the edge with that id.
    fn edge_properties(&mut self) -> Result<bool> {
        let mut ahead = *self.cursor;
        if !(self.edge_ids.contains(identifier(&mut ahead)) && ahead.sees("@{")) {
            return Ok(false);
        }
        ahead.take_until("}", "brace")?;
        self.notes.set_aside("Ignored, as they only affect the drawing", ahead.since(*self.cursor));
        *self.cursor = ahead;
        Ok(true)
    }

    /// A Markdown page has headings and sentences between its diagrams.
    fn prose(&mut self) -> bool {
        let mut ahead = *self.cursor;
        let is_word = |cursor: &mut Cursor| !cursor.take_while(char::is_alphabetic).is_empty();
        let is_prose = ahead.sees("#")
            || (is_word(&mut ahead) && ahead.eat(" ") && ahead.peek().is_some_and(char::is_alphanumeric));
        let line = if is_prose { ahead.take_line() } else { return false };
        let is_skipped = !["--", "->", "==", "-.", "~~~"].iter().any(|link| line.contains(link));
        if is_skipped {
            self.notes.skip(self.cursor.take_line());
        }
        is_skipped
    }

    /// `class A,B max`
    fn class_statement(&mut self) {
        let statement = self.cursor.take_while(|c| !matches!(c, '\n' | ';')).trim();
        let (keys, class) = statement.rsplit_once(' ').unwrap_or_default();
        for key in keys.split(',').map(Text::as_written) {
            if let Some(vertex) = self.graph.find(&key.words) {
                self.notes.account_for(key.place);
                self.give_class(vertex, class);
            }
        }
    }

    fn give_class(&mut self, vertex: usize, class: &str) {
        if let Some(kind) = field::kind_in_value(class) {
            self.notes.add("A class named after MAX, MIN or chance was read as its nodes' kind.");
            self.graph[vertex].node.kind = Some(kind);
        } else {
            self.graph[vertex].node.remember_ignored(class);
        }
    }

    /// `A --> B & C --> D`
    fn chain(&mut self) -> Result<()> {
        let mut parents = self.nodes()?;
        while !ends_statement(self.cursor) {
            self.edge_ids.extend(edge_id(self.cursor));
            let link = link(self.cursor)?.ok_or_else(|| Fault::unexpected(self.cursor.rest, "a link such as -->"))?;
            self.graph.is_undirected |= !link.has_arrow;
            let children = self.nodes()?;
            let goes_on = !ends_statement(self.cursor);
            parents.retain(|_| !link.is_invisible);
            for (&parent, &child) in parents.iter().flat_map(|parent| children.iter().map(move |child| (parent, child)))
            {
                if !(goes_on && self.graph.repeats_path(parent, child)) {
                    self.graph.link(parent, child)?.label = link.label.clone().map(Box::new);
                }
            }
            parents = children;
        }
        Ok(())
    }

    fn nodes(&mut self) -> Result<Vec<usize>> {
        let mut nodes = vec![self.node()?];
        while self.cursor.eat("&") || self.cursor.eat(",") {
            nodes.push(self.node()?);
        }
        Ok(nodes)
    }

    fn node(&mut self) -> Result<usize> {
        self.cursor.skip_spaces();
        let key = identifier(self.cursor);
        if key.is_empty() {
            return Err(Fault::unexpected(self.cursor.rest, "a node"));
        }
        let vertex = self.graph.vertex(Text::as_written(key), self.notes)?;
        self.cursor.skip_spaces();
        if self.cursor.eat("@{") {
            self.properties(vertex)?;
        } else if let Some(label) = shape(self.cursor)? {
            self.graph[vertex].label = Some(label.into());
        }
        if self.cursor.eat(":::") {
            let class = identifier(self.cursor);
            self.give_class(vertex, class);
        }
        self.cursor.skip_spaces();
        Ok(vertex)
    }

    /// `@{ shape: tri, label: "A" }`
    fn properties(&mut self, vertex: usize) -> Result<()> {
        loop {
            self.cursor.take_while(|c| is_blank(c) || c == ',');
            if self.cursor.eat("}") {
                return Ok(());
            }
            let key = self.cursor.take_while(char::is_alphabetic);
            self.cursor.expect(":")?;
            self.cursor.skip_spaces();
            let quoted = self.cursor.sees("\"").then(|| self.cursor.take_quoted(&[])).flatten();
            let value = label(quoted.unwrap_or_else(|| self.cursor.take_while(|c| !matches!(c, ',' | '}'))));
            match (key, &*value.words) {
                ("label", _) => self.graph[vertex].label = Some(value.into()),
                ("shape", shape @ ("tri" | "triangle" | "flip-tri" | "flipped-triangle")) => {
                    self.notes.add("A triangle that points up was read as MAX, and one that points down as MIN.");
                    self.graph[vertex].node.kind = Some(if shape.starts_with("tri") { Kind::Max } else { Kind::Min });
                }
                _ => {}
            }
        }
    }
}

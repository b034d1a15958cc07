//! One node's edges to a line: `A -> B, C`, `A: B C` or `A B C`.

use super::{Line, outcome};
use crate::notation::error::{Fault, Result};
use crate::notation::graph::{Graph, NodeRow, score_rows};
use crate::notation::label::Role;
use crate::notation::notes::Notes;
use crate::notation::reader::Candidate;
use crate::notation::text::{Text, is_distribution};
use crate::notation::token::{Gap, Run, Token, TokenKind};
use crate::notation::{Reader, field, number};
use crate::tree::Kind;

/// Words that start a title, though a colon follows them.
const HEADINGS: &str = "title name date course homework exercise question note";

const SECTIONS: &str = "edges nodes leaf leaves terminal terminals scores values utilities";

/// The line of the first edge. `None` if the lines are not edges.
pub(super) fn start(lines: &[Line]) -> Option<usize> {
    let has_arrow = |line: &Line| line.has(TokenKind::Arrow);
    let is_keyed = |line: &Line| keyed(line).is_some() && !is_heading(line);
    let names_child =
        |line: &Line| keyed(line).is_some_and(|(_, list)| list.inside().unwrap_or(list).iter().any(is_name));
    let has_keys = lines.iter().filter(|line| is_keyed(line)).count() > 1
        && lines.iter().any(|line| is_keyed(line) && names_child(line));
    let ends_with_node = |line: &Line| is_keyed(line) || lone_number(line).is_some();
    if lines.iter().any(has_arrow)
        || (has_keys && lines.iter().rfind(|line| !is_heading(line)).is_some_and(ends_with_node))
    {
        return lines.iter().position(|line| has_arrow(line) || is_keyed(line));
    }
    // Bare words are edges if a later line goes on from one of the first line's nodes.
    let is_row =
        |line: &Line| is_bare(line) || is_section(line) || keyed(line).is_some_and(|(_, list)| list.is_score());
    let bare = lines.len() - lines.iter().rev().take_while(|line| is_row(line)).count();
    let starts =
        (bare..lines.len().saturating_sub(1)).filter(|&start| is_bare(lines[start]) && !is_section(lines[start]));
    starts.take(8).find(|&start| {
        let (first, later) = (lines[start], &lines[start + 1..]);
        let is_mentioned =
            |line: &Line| first.iter().take(64).any(|token| token.is_atom() && token.word() == line[0].word());
        later.iter().any(is_mentioned)
            && lines[start..].iter().any(|line| !is_section(line) && line[1..].iter().any(is_name))
    })
}

pub(super) fn is_heading(line: Line) -> bool {
    line[0].is_word(HEADINGS)
}

/// `Scores:`, `EDGES` or `leaf,value`, between the rows.
fn is_section(line: Line) -> bool {
    let is_title = |token: &Token| {
        let word = token.word();
        token.is_atom() && word.len() > 1 && (field::named(&word).is_some() || number::is_among(&word, SECTIONS))
    };
    is_title(&line[0]) && line.iter().all(|token| is_title(token) || token.separates() || token.assigns())
}

/// The number in `D 11` or `D,,11`.
fn lone_number<'t>(line: Line<'t>) -> Option<&'t Token<'t>> {
    let [node, between @ .., number] = line.trimmed() else { return None };
    (is_name(node) && between.iter().all(Token::separates) && number.is_score()).then_some(number)
}

fn is_name(token: &Token) -> bool {
    token.is_atom() && !token.is_score()
}

fn is_bare(line: Line) -> bool {
    line[0].is_atom() && line.trimmed().len() > 1 && line.iter().all(|token| token.is_atom() || token.separates())
}

/// The node and what follows it in `A: …`, `A = …` and `A (max): …`.
fn keyed<'t>(line: Line<'t>) -> Option<(Line<'t>, Line<'t>)> {
    match line {
        [key, mark, _, ..] if key.is_atom() && mark.assigns() => Some((&line[..1], &line[2..])),
        [key, kind, mark, _, ..] if key.is_atom() && kind.is_group() && mark.assigns() => {
            Some((&line[..2], &line[3..]))
        }
        _ => None,
    }
}

pub(super) fn read(reader: &mut Reader, lines: &[Line], start: usize) -> Result<()> {
    lines[..start].iter().for_each(|title| reader.notes.skip(title.source()));
    let has_marks = !is_bare(lines[start]);
    let (mut trees, mut is_after_break): (Vec<Vec<Line>>, _) = (Vec::new(), false);
    for &line in &lines[start..] {
        if is_section(line) || (has_marks && is_remark(line)) {
            reader.notes.skip(line.source());
            is_after_break = true;
            continue;
        }
        is_after_break |= line[0].gap == Gap::BlankLine;
        match trees.last_mut() {
            Some(tree) if !starts_again(tree[0], line, std::mem::take(&mut is_after_break)) => tree.push(line),
            _ => trees.push(vec![line]),
        }
    }
    let candidates: Vec<Candidate> = trees.iter().map(|tree| Candidate::unnamed(tree[0].source())).collect();
    let mut graph = Graph::default();
    let lines = &trees[reader.choose(&candidates)?];
    let has_counts =
        !has_marks && lines.iter().all(|line| line.len() > 2 && line[1].source().parse() == Ok(line.len() - 2));
    let row = |line: &Line| NodeRow { node: line[0].text(), number: lone_number(line).map(Token::text) };
    let rows: Vec<NodeRow> = lines.iter().map(row).collect();
    let are_scores = score_rows(&rows)?;
    for ((line, row), is_score) in lines.iter().zip(rows).zip(are_scores) {
        if is_score && let Some(score) = row.number {
            let vertex = graph.vertex(row.node, &mut reader.notes)?;
            graph.set_score(vertex, score.number()?, &mut reader.notes)?;
            continue;
        }
        // A semicolon ends a statement if another follows, and is otherwise between children.
        let mut statements = line.split_by(TokenKind::Semicolon);
        statements.retain(|statement| !statement.is_empty());
        if !statements.iter().all(|statement| statement.has(TokenKind::Arrow) || keyed(statement).is_some()) {
            statements = vec![line];
        }
        for statement in statements {
            Statement { graph: &mut graph, notes: &mut reader.notes, has_counts }.read(statement.trimmed())?;
        }
    }
    graph.unfold(reader)
}

/// A heading such as `Scores:` or `Tree 2`, or a sentence.
fn is_remark(line: Line) -> bool {
    let is_sentence =
        line.len() > 2 && line[..3].iter().all(|token| token.kind == TokenKind::Word) && !line.has(TokenKind::Comma);
    let is_title = line[0].is_word("tree example test case") && is_bare(line);
    !line.has(TokenKind::Arrow) && (line[line.len() - 1].assigns() || is_heading(line) || is_title || is_sentence)
}

/// A second tree starts where the first edge comes again, or where, after a break, the first node gets another list.
fn starts_again(first: Line, line: Line, is_after_break: bool) -> bool {
    let (Some(first), Some(line)) = (first_edges(first), first_edges(line)) else { return false };
    let repeats_edge = first[1].word() == line[1].word() && is_name(line[1]);
    first[0].word() == line[0].word() && (repeats_edge || (is_after_break && first.len() > 2 && line.len() > 2))
}

/// A parent and its first children. A whole path repeats edges by its nature, and so gives `None`.
fn first_edges<'t>(line: Line<'t>) -> Option<Vec<&'t Token<'t>>> {
    let statement = line.split(|token| token.kind == TokenKind::Semicolon).next()?;
    let is_path = statement.iter().filter(|token| token.kind == TokenKind::Arrow).count() > 1;
    let listed = statement
        .iter()
        .flat_map(|token| if token.kind == TokenKind::Square { &token.inner } else { std::slice::from_ref(token) });
    Some(listed.filter(|token| token.is_atom()).take(3).collect::<Vec<_>>()).filter(|atoms| atoms.len() > 1 && !is_path)
}

struct Statement<'s, 'a> {
    graph: &'s mut Graph,
    notes: &'s mut Notes<'a>,
    has_counts: bool,
}

impl Statement<'_, '_> {
    fn read(&mut self, statement: Line) -> Result<()> {
        if statement.has(TokenKind::Arrow) {
            return self.read_chain(statement);
        }
        let (key, list) = match keyed(statement) {
            Some(parts) => parts,
            None if matches!(statement, [_, details] if details.is_group()) => return self.node(statement).map(drop),
            None if !statement.is_empty() && is_bare(statement) => {
                let parent = self.node(&statement[..1])?;
                return self.read_bare(parent, &statement[1..]);
            }
            None => {
                return Err(Fault::unexpected(statement.source(), "edges such as A -> B, C, or a score such as B = 3"));
            }
        };
        let parent = self.node(key)?;
        if list.is_score() || list.stated_kind().is_some() {
            self.graph.describe(parent, &list[0].text(), self.notes)
        } else if list[0].is_score() && list.iter().any(Token::assigns) {
            // `x = 3, y = 5` scores several nodes, while `B: x = 3, y = 5` lists children.
            self.nodes(statement).map(drop)
        } else {
            self.link(parent, list)
        }
    }

    /// An input file may give a node's kind, or the count of its children, before them.
    fn read_bare(&mut self, parent: usize, mut list: Line) -> Result<()> {
        list = &list[usize::from(list[0].separates())..];
        if let Some(kind) = list[..1].stated_kind() {
            self.graph[parent].node.kind = Some(kind);
            list = &list[1..];
        }
        if self.has_counts && !list.is_empty() {
            self.notes.set_aside("Read as counts of children", list[0].source());
            list = &list[1..];
        }
        self.link(parent, list)
    }

    fn link(&mut self, parent: usize, children: Line) -> Result<()> {
        if !self.link_outcomes(parent, children)? {
            self.nodes(children)?.into_iter().try_for_each(|child| self.graph.link(parent, child).map(drop))?;
        }
        Ok(())
    }

    /// Takes `B (0.9), C (0.1)` or `0.9: B, 0.1: C`, if the fractions add up to 1.
    fn link_outcomes(&mut self, parent: usize, children: Line) -> Result<bool> {
        let outcomes = children.split(Token::separates).map(|child| outcome::split(child, Role::Parent));
        let (probabilities, nodes): (Vec<_>, Vec<_>) =
            outcomes.collect::<Option<Vec<_>>>().unwrap_or_default().into_iter().unzip();
        if !is_distribution(&probabilities) {
            return Ok(false);
        }
        self.notes
            .add("Fractions beside a node's children that add up to 1 were read as a chance node's probabilities.");
        self.graph[parent].node.kind.get_or_insert(Kind::Chance);
        for (probability, node) in probabilities.into_iter().zip(nodes) {
            let child = self.node(&node)?;
            self.graph.link(parent, child)?.probability = Some(probability.into());
        }
        Ok(true)
    }

    fn read_chain(&mut self, chain: Line) -> Result<()> {
        let stages = chain.split_by(TokenKind::Arrow);
        if let [[_], children] = stages[..] {
            let parent = self.node(stages[0])?;
            if self.link_outcomes(parent, children)? {
                return Ok(());
            }
        }
        let mut parent = None;
        for (index, stage) in stages.iter().enumerate() {
            let (children, goes_on) = (self.nodes(stage)?, index + 1 < stages.len());
            if children.is_empty() {
                return Err(Fault::at(chain.source(), "an arrow has a loose end. Expected a node on each side."));
            } else if goes_on && children.len() > 1 {
                return Err(Fault::at(stage.source(), "an arrow starts at several nodes. Expected one parent."));
            }
            for (parent, &child) in parent.into_iter().cycle().zip(&children) {
                if !(stages.len() > 2 && self.graph.repeats_path(parent, child) && !stage.is_score()) {
                    self.graph.link(parent, child)?;
                }
            }
            parent = Some(children[0]);
        }
        Ok(())
    }

    fn nodes(&mut self, list: Line) -> Result<Vec<usize>> {
        let mut vertices: Vec<usize> = Vec::new();
        for entry in list.inside().unwrap_or(list).entries()? {
            match (vertices.last(), entry.inside()) {
                (Some(&vertex), Some(fact)) if fact.is_score() && number::is_number(self.graph.key(vertex)) => {
                    self.notes.add("A number with another in brackets was read as a name with its score.");
                    self.graph.describe(vertex, &fact.text(), self.notes)?;
                }
                (Some(&vertex), Some(fact)) => self.graph.describe(vertex, &fact.text(), self.notes)?,
                _ if entry[0].is_word("&") || entry[0].kind == TokenKind::Pipe => {}
                _ => vertices.push(self.node(entry)?),
            }
        }
        Ok(vertices)
    }

    /// `B`, `B (min)`, `x = 3` or `x[3]`.
    fn node(&mut self, node: Line) -> Result<usize> {
        if !node[0].is_atom() {
            return Err(Fault::unexpected(node.source(), "a name or a score"));
        }
        let vertex = self.graph.vertex(node[0].text(), self.notes)?;
        match &node[1..] {
            [] => {}
            [mark, fact @ ..] if mark.assigns() => self.graph.describe(vertex, &fact.text(), self.notes)?,
            [group] if group.is_group() => {
                let label = std::iter::successors(Some(&group.inner[..]), |label| label.inside()).last();
                self.graph[vertex].label = label.map(|label| Box::<Text>::new(label.text()));
            }
            rest => return Err(Fault::unexpected(rest.source(), "a kind or a score in brackets")),
        }
        Ok(vertex)
    }
}

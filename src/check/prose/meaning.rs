//! Finds the facts in one line, from the words around its numbers and names.

use super::clause::{Clause, Gap, Item, Sentence, Word};
use super::fact::{Claim, Fact, Form, MoveForm, Standing};
use super::vocabulary::Topic;
use crate::check::error::LineError;
use crate::check::log::{Leaf, Printed};
use crate::check::names::Names;
use crate::tree::{NodeId, ROOT};
use crate::wording::excerpt;

const ABOUT_THE_END: [Topic; 3] = [Topic::Result, Topic::Best, Topic::Chosen];
const NOT_READ: [Topic; 5] = [Topic::Skipped, Topic::Cutoff, Topic::Input, Topic::Other, Topic::Unit];

pub(super) fn facts_in(line: u32, mut sentence: Sentence, names: &Names) -> Vec<Fact> {
    if let Some(word) = slip_in(&sentence, names) {
        let claim = Claim::Leaves(Form::Bare, Err(LineError::NeitherScoreNorName(excerpt(word))));
        return vec![Fact { line, pattern: String::new(), claim }];
    }
    tidy(&mut sentence);
    let Some(first) = sentence.clauses.first() else { return Vec::new() };
    let gives_result = first.says(&[Topic::Result])
        || (first.says(&[Topic::Best]) && first.says(&[Topic::Value]) && !sentence.has_details);
    if first.says(&[Topic::Cutoff]) && !gives_result {
        return Vec::new();
    }
    let mut reader = FactReader { line, names, facts: Vec::new(), subject: None, standing: None };
    if sentence.has_details {
        reader.standing = Some(Standing::Running);
    }
    if !reader.read_leaf_line(&sentence.clauses) {
        let mut words: &[Word] = &[];
        for clause in &sentence.clauses {
            // In “the value of S is 11”, the words before S also speak of 11.
            if clause.words.iter().any(|word| word.topic != Topic::Filler) {
                words = &clause.words;
            }
            reader.read_clause(&Clause { words: words.into(), ..clause.clone() });
        }
    }
    reader.facts
}

/// One strange word in a bare list is a slip for a score or a name.
fn slip_in<'a>(sentence: &'a Sentence, names: &Names) -> Option<&'a str> {
    let first = sentence.clauses.first().filter(|first| first.words.is_empty())?;
    let words: Vec<&Word> = sentence.clauses.iter().flat_map(|clause| &clause.words).chain(&sentence.ending).collect();
    let is_of_tree = |item: &Item| match item {
        Item::Name(_) => true,
        Item::Number(number) => number.score().is_some_and(|score| names.has_score(score)),
    };
    match words[..] {
        [word] if word.topic == Topic::Unknown && is_of_tree(&first.items[0]) => Some(&word.text),
        _ => None,
    }
}

/// Drops a line's own number, gives the last clause the words after it that speak of it, and settles what a search's
/// name means.
fn tidy(Sentence { clauses, ending, .. }: &mut Sentence) {
    if matches!(&clauses[..], [first, _, ..] if first.words.is_empty() && matches!(first.items[..], [Item::Number(_)]) && !clauses[1].words.is_empty())
    {
        clauses.remove(0);
    }
    let Some(last) = clauses.last_mut() else { return };
    let topics: Vec<Topic> = ending.iter().map(|word| word.topic).filter(|&topic| topic != Topic::Filler).collect();
    let is_about_last =
        matches!(topics[..], [Topic::Skipped] | [Topic::Skipped, Topic::Read] | [Topic::Unit] | [Topic::Leaf, ..]);
    if last.words.is_empty() || is_about_last {
        last.words.append(ending);
    }
    for clause in clauses {
        let is_visit = clause.says(&[Topic::Read, Topic::Node]) && clause.names().next().is_some();
        let topic = if is_visit || clause.says(&[Topic::Leaf]) { Topic::Filler } else { Topic::Result };
        clause.words.iter_mut().filter(|word| word.topic == Topic::Search).for_each(|word| word.topic = topic);
    }
}

struct FactReader<'a> {
    line: u32,
    names: &'a Names<'a>,
    facts: Vec<Fact>,
    /// The node that the line has named so far.
    subject: Option<NodeId>,
    /// What an earlier clause has settled of any value in the line.
    standing: Option<Standing>,
}

impl FactReader<'_> {
    fn push(&mut self, clause: &Clause, claim: Claim) {
        // MAX and MIN print the same line but for their own names.
        let words = clause.words.iter().filter(|word| !word.text.starts_with("max") && !word.text.starts_with("min"));
        let pattern = words.map(|word| word.text.as_str()).collect::<Vec<_>>().join(" ");
        self.facts.push(Fact { line: self.line, pattern, claim });
    }

    fn push_leaves(&mut self, clause: &Clause, form: Form, items: &[Item]) {
        let leaves = leaves_among(items, self.names);
        if !leaves.as_ref().is_ok_and(Vec::is_empty) {
            self.push(clause, Claim::Leaves(form, leaves));
        }
    }

    /// Reads a line that calls one thing a leaf, and says whether this is such a line.
    fn read_leaf_line(&mut self, clauses: &[Clause]) -> bool {
        let Some(place) = clauses.iter().position(|clause| clause.says(&[Topic::Leaf])) else { return false };
        let clause = &clauses[place];
        let is_about_more = |clause: &Clause| clause.says(&ABOUT_THE_END) || clause.says(&NOT_READ);
        if clauses[..=place].iter().any(is_about_more) || clause.says(&[Topic::Many, Topic::Values]) || is_list(clause)
        {
            return false;
        }
        let later = &clauses[place + 1..];
        if later.first().is_some_and(|next| {
            next.says(&[Topic::Skipped]) && next.numbers().count() == 1 && clause.numbers().count() == 0
        }) {
            return true;
        }
        // A program may print all its leaves on one line.
        let repeats =
            |next: &Clause| next.words.iter().map(|word| &word.text).eq(clause.words.iter().map(|word| &word.text));
        if later.first().is_some_and(repeats) {
            for one in &clauses[place..] {
                if !self.read_leaf_line(std::slice::from_ref(one)) {
                    self.read_clause(one);
                }
            }
            return true;
        }
        let is_leaf = |name: &&str| self.names.only(name).is_none_or(|node| self.names.tree.is_leaf(node));
        let name = clauses[..=place].iter().flat_map(Clause::names).filter(is_leaf).last();
        let gives_score = |clause: &&Clause| {
            clause.says(&[Topic::Value]) && !is_about_more(clause) && !clause.says(&[Topic::Running])
        };
        let stated = clauses[place..].iter().filter(gives_score).find_map(|clause| clause.numbers().next_back());
        let returned =
            later.first().filter(|next| !is_about_more(next) && name.is_none()).and_then(|next| next.numbers().next());
        let score = stated.or(clause.numbers().next_back()).or(returned);
        let items: Vec<Item> =
            name.map(|name| Item::Name(name.into())).into_iter().chain(score.cloned().map(Item::Number)).collect();
        self.push_leaves(clause, Form::CalledLeaf, &items);
        true
    }

    fn read_clause(&mut self, clause: &Clause) {
        // In “total value” and “value count”, the last word decides.
        let deciding = clause
            .words
            .iter()
            .rfind(|word| NOT_READ.contains(&word.topic) || matches!(word.topic, Topic::Value | Topic::Result));
        let is_skipped = clause.says(&[Topic::Skipped, Topic::Input]) && !clause.says(&[Topic::Result]);
        // In “the value of the best path”, the first one does.
        let is_value_of = clause.words.windows(2).any(|pair| pair[0].topic == Topic::Value && pair[1].text == "of");
        let is_about_value = is_value_of && !clause.says(&[Topic::Leaf, Topic::Node]) && !is_list(clause);
        if !is_about_value && (is_skipped || deciding.is_some_and(|word| NOT_READ.contains(&word.topic))) {
            self.subject =
                self.subject.or(clause.names().find_map(|name| self.names.only(name)).filter(|&node| node != ROOT));
        } else if clause.says(&[Topic::Move, Topic::Chosen]) && !self.is_visit_to_leaf(clause) {
            self.read_move(clause);
        } else if is_list(clause) {
            self.read_list(clause);
        } else {
            self.read_single(clause);
        }
    }

    fn is_visit_to_leaf(&self, clause: &Clause) -> bool {
        let is_leaf = |name| self.names.only(name).is_some_and(|node| self.names.tree.is_leaf(node));
        clause.says(&[Topic::Read]) && !clause.says(&ABOUT_THE_END) && clause.names().any(is_leaf)
    }

    fn read_move(&mut self, clause: &Clause) {
        let is_chosen = clause.says(&ABOUT_THE_END);
        if self.subject.is_some_and(|node| node != ROOT) {
            return;
        }
        if !is_chosen {
            self.standing = Some(Standing::OfAMove);
        }
        // “MAX chooses 1” may come from any node, but a name shows whether the move is the root's.
        let names_choice = clause.says(&[Topic::Chosen]) && clause.names().next().is_some();
        let is_running =
            !names_choice && (clause.says(&[Topic::Running, Topic::Read]) || self.standing == Some(Standing::Running));
        match &clause.items[..] {
            [.., Item::Number(value)] if clause.says(&[Topic::Value]) => self.push_value(clause, value),
            [item, rest @ ..] => {
                if is_running {
                    self.standing.get_or_insert(Standing::Running);
                } else {
                    let form = if is_chosen { MoveForm::Chosen } else { MoveForm::Mentioned };
                    self.push(clause, Claim::Move(form, item.clone()));
                }
                if let (Item::Name(_), [Item::Number(value)]) = (item, rest) {
                    self.push_value(clause, value);
                }
            }
            [] => {}
        }
    }

    fn read_list(&mut self, clause: &Clause) {
        let is_answer = clause.says(&[Topic::Value, Topic::Result, Topic::Best])
            && !clause.says(&[Topic::Leaf, Topic::Read, Topic::Many, Topic::Values]);
        let is_tuple = clause.words.is_empty() && clause.gaps[0] == Gap::Parenthesis;
        match &clause.items[..] {
            [Item::Number(first), Item::Number(second)] if is_answer || is_tuple => {
                if self.subject.is_none() && self.standing.is_none() && !clause.says(&[Topic::Running]) {
                    self.push(clause, Claim::Pair(first.clone(), second.clone()));
                }
                if is_answer {
                    return;
                }
            }
            [Item::Number(value), Item::Name(_), ..] if is_answer || (is_tuple && clause.items.len() == 2) => {
                return self.push_value(clause, value);
            }
            _ => {}
        }
        let form = if clause.words.is_empty() {
            Form::Bare
        } else if clause.words.windows(2).any(|pair| pair[0].topic == Topic::Read && pair[1].topic == Topic::Whole) {
            Form::ValueList
        } else if clause.says(&[Topic::Read]) {
            Form::ReadList
        } else if clause.says(&[Topic::Best, Topic::Running, Topic::Whole]) {
            return;
        } else if clause.says(&[Topic::Values]) || (clause.says(&[Topic::Leaf]) && clause.says(&[Topic::Many])) {
            Form::ValueList
        } else if clause.says(&[Topic::Leaf, Topic::Many, Topic::Node]) {
            Form::List
        } else {
            Form::Unknown
        };
        self.push_leaves(clause, form, &clause.items);
    }

    /// The clause has a number, a name, or a name with its number.
    fn read_single(&mut self, clause: &Clause) {
        let number = clause.numbers().next_back();
        if let Some(name) = clause.names().next() {
            let node = self.names.only(name);
            let is_leaf = node.is_none_or(|node| self.names.tree.is_leaf(node));
            let is_first = self.subject.is_none() && self.facts.is_empty();
            if is_leaf && !clause.says(&ABOUT_THE_END) && (is_first || clause.says(&[Topic::Read])) {
                let form = match (clause.words.is_empty(), number) {
                    (true, Some(_)) => Form::CalledLeaf,
                    (true, None) => Form::Bare,
                    (false, _) => Form::Visited,
                };
                self.push_leaves(clause, form, &clause.items);
            }
            self.subject = self.subject.or(node);
            if node == Some(ROOT) && !clause.says(&ABOUT_THE_END) {
                self.standing.get_or_insert(Standing::Running);
            }
            // “Result: (B, 5)” names the move, and not the node that the value belongs to.
            if clause.gaps[0] == Gap::Parenthesis && clause.says(&[Topic::Result]) {
                self.subject = None;
            }
        }
        let Some(number) = number else { return };
        if self.subject.is_some_and(|node| node != ROOT) || clause.says(&[Topic::Many, Topic::Values]) {
            return;
        }
        let items = [Item::Number(number.clone())];
        if self.subject.is_some() || clause.says(&[Topic::Result, Topic::Best]) {
            self.push_value(clause, number);
        } else if clause.says(&[Topic::Read]) {
            self.push_leaves(clause, Form::Visited, &items);
            if clause.says(&[Topic::Value]) || clause.words.last().is_some_and(|word| word.text == "to") {
                self.push(clause, Claim::Value(Standing::Guessed, number.clone()));
            }
        } else if clause.says(&[Topic::Value, Topic::Running]) {
            self.push_value(clause, number);
        } else if clause.says(&[Topic::Node]) {
            self.push_leaves(clause, Form::Visited, &items);
        } else if self.facts.is_empty() && (number.score().is_some() || clause.words.is_empty()) {
            self.push_leaves(clause, if clause.words.is_empty() { Form::Bare } else { Form::Unknown }, &items);
            self.push(clause, Claim::Value(Standing::Guessed, number.clone()));
        }
    }

    fn push_value(&mut self, clause: &Clause, value: &Printed) {
        let is_running = clause.says(&[Topic::Running]) || !clause.says(&[Topic::Value, Topic::Result]);
        let own = if is_running { Standing::Running } else { Standing::Stated };
        self.push(clause, Claim::Value(self.standing.unwrap_or(own), value.clone()));
    }
}

/// `D = 3` is one leaf, and so is `Leaf 0: 3`.
fn is_list(clause: &Clause) -> bool {
    match clause.items[..] {
        [] | [_] | [Item::Name(_), Item::Number(_)] => false,
        [Item::Number(_), Item::Number(_)] => match clause.gaps[1] {
            Gap::Colon => false,
            Gap::Arrow => !clause.says(&[Topic::Leaf]),
            _ => true,
        },
        _ => true,
    }
}

/// A name may have its score after it. Inner nodes are left out.
fn leaves_among(items: &[Item], names: &Names) -> Result<Vec<Leaf>, LineError> {
    let tree = names.tree;
    let mut items = items.iter().peekable();
    let mut leaves = Vec::new();
    while let Some(item) = items.next() {
        let node = match item {
            Item::Name(name) => names.only(name).ok_or_else(|| LineError::SharedName(excerpt(name)))?,
            Item::Number(score) => {
                leaves.push(Leaf::Scored(score.clone()));
                continue;
            }
        };
        match items.next_if(|next| matches!(next, Item::Number(_))) {
            _ if !tree.is_leaf(node) => {}
            Some(Item::Number(score)) if !Leaf::Scored(score.clone()).is(tree, node) => {
                leaves.push(Leaf::Scored(Printed::Garbled(format!("{} = {score}", tree.name(node)))));
            }
            _ => leaves.push(Leaf::Named(node)),
        }
    }
    Ok(leaves)
}

//! What a student's file defines, and which of its functions can reach which.

use serde::Deserialize;

use super::protocol::Tracing;

#[derive(Default, Deserialize)]
pub(super) struct Outline {
    pub functions: Vec<Function>,
    pub classes: Vec<Class>,
    pub imports: Vec<String>,
    /// These names follow a dot somewhere in the file.
    pub attributes: Vec<String>,
    /// These are the first and last lines of each `for` loop.
    pub loops: Vec<(u32, u32)>,
    /// For each function, these are the places in `functions` of all that it may lead to.
    #[serde(skip)]
    reached: Vec<Vec<usize>>,
}

#[derive(Deserialize)]
pub(super) struct Function {
    pub name: String,
    pub class: Option<String>,
    pub is_nested: bool,
    pub line: u32,
    pub last_line: u32,
    pub parameters: Vec<String>,
    /// This many of the parameters have no default.
    pub required: usize,
    /// It calls these names, or passes them on.
    pub mentions: Vec<String>,
    pub has_loop: bool,
    pub is_empty: bool,
}

#[derive(Deserialize)]
pub(super) struct Class {
    pub name: String,
    pub bases: Vec<String>,
}

/// Gives a name in lower case with no underscores, so that `getAction` and `get_action` are one.
pub(super) fn plain(name: &str) -> String {
    name.to_ascii_lowercase().replace('_', "")
}

pub(super) fn has_word(name: &str, words: &[&str]) -> bool {
    let name = plain(name);
    words.iter().any(|word| name.contains(word))
}

impl Function {
    pub fn is_top_level(&self) -> bool {
        self.class.is_none() && !self.is_nested
    }
}

impl Outline {
    pub fn with_call_graph(mut self) -> Self {
        let direct: Vec<Vec<usize>> = self.functions.iter().map(|caller| self.callees(caller)).collect();
        let reach = |start: &Vec<usize>| {
            let mut is_reached = vec![false; direct.len()];
            let mut waiting = start.clone();
            while let Some(next) = waiting.pop() {
                if !std::mem::replace(&mut is_reached[next], true) {
                    waiting.extend(&direct[next]);
                }
            }
            (0..direct.len()).filter(|&place| is_reached[place]).collect()
        };
        self.reached = direct.iter().map(reach).collect();
        self
    }

    /// Where several classes have a method of one name, the caller's own is meant.
    fn callees(&self, caller: &Function) -> Vec<usize> {
        let named = |name: &String| {
            let all: Vec<usize> =
                (0..self.functions.len()).filter(|&place| self.functions[place].name == *name).collect();
            let own: Vec<usize> =
                all.iter().copied().filter(|&place| self.functions[place].class == caller.class).collect();
            if own.is_empty() { all } else { own }
        };
        caller.mentions.iter().flat_map(named).collect()
    }

    fn place(&self, line: u32) -> Option<usize> {
        self.functions.iter().position(|function| function.line == line)
    }

    pub fn starting_at(&self, line: u32) -> Option<&Function> {
        self.place(line).map(|place| &self.functions[place])
    }

    /// Gives the innermost function that holds the line.
    pub fn around(&self, line: u32) -> Option<&Function> {
        self.functions.iter().rfind(|function| (function.line..=function.last_line).contains(&line))
    }

    /// A later definition replaces an earlier one.
    pub fn top_level(&self, name: &str) -> Option<&Function> {
        self.functions.iter().rfind(|function| function.is_top_level() && function.name == name)
    }

    pub fn class(&self, name: &str) -> Option<&Class> {
        self.classes.iter().rfind(|class| class.name == name)
    }

    /// Gives the class, and then those of the file that it inherits from.
    pub fn lineage<'a>(&'a self, class: &'a Class) -> Vec<&'a Class> {
        let mut lineage = vec![class];
        let mut done = 0;
        while let Some(&class) = lineage.get(done) {
            for base in class.bases.iter().filter_map(|base| self.class(base)) {
                if lineage.iter().all(|known| known.name != base.name) {
                    lineage.push(base);
                }
            }
            done += 1;
        }
        lineage
    }

    /// The name is given in its [`plain`] form.
    pub fn method(&self, class: &Class, name: &str) -> Option<&Function> {
        self.lineage(class).into_iter().find_map(|class| {
            self.functions.iter().rfind(|function| {
                !function.is_nested && function.class.as_ref() == Some(&class.name) && plain(&function.name) == name
            })
        })
    }

    /// Both functions are named by their first lines.
    pub fn leads(&self, from: u32, to: u32) -> bool {
        self.place(from).zip(self.place(to)).is_some_and(|(from, to)| self.reached[from].contains(&to))
    }

    pub fn is_recursive(&self, function: &Function) -> bool {
        self.leads(function.line, function.line)
    }

    pub fn leads_to_recursion(&self, function: &Function) -> bool {
        self.functions.iter().any(|other| self.leads(function.line, other.line) && self.is_recursive(other))
    }

    /// Gives each set of functions that call one another, by their first lines.
    pub fn recursions(&self) -> Vec<Vec<u32>> {
        let mut sets: Vec<Vec<u32>> = Vec::new();
        for function in self.functions.iter().filter(|function| self.is_recursive(function)) {
            match sets.iter_mut().find(|set| self.leads(set[0], function.line) && self.leads(function.line, set[0])) {
                Some(set) => set.push(function.line),
                None => sets.push(vec![function.line]),
            }
        }
        sets
    }

    /// Records the recursive functions, all that lead to them, and whatever else is wanted.
    pub fn tracing(&self, is_wanted: impl Fn(&Function) -> bool) -> Tracing {
        let traced = self.functions.iter().filter(|function| is_wanted(function) || self.leads_to_recursion(function));
        let traced = traced.map(|function| function.line).chain([0]).collect();
        Tracing { traced, recursive: self.recursions().concat() }
    }

    /// Gives the `for` loops that hold the line within its own function, from the outermost inward.
    pub fn loops_around(&self, line: u32) -> Vec<(u32, u32)> {
        let start = self.around(line).map_or(0, |function| function.line);
        self.loops.iter().copied().filter(|&(first, last)| start < first && (first..=last).contains(&line)).collect()
    }
}

//! The whole search, with α and β at each inner node that it visits. They earn marks as the values do.

use super::whole_search;
use crate::choice::Choice;
use crate::practice::Answer;
use crate::practice::answer::Visit;
use crate::practice::marking::Slip;
use crate::practice::question::blanks::{Blanks, Field};
use crate::practice::question::verdict::{Fault, Verdict};
use crate::practice::question::{About, Asking, Posed, QuestionKind, Spot, names};
use crate::scene::Look;
use crate::search::{Label, Trace, Window};
use crate::sorting::Sorting;
use crate::tree::NodeId;

pub(super) const ABOUT: About = About { title: "The whole search, with α and β", pose, ..whole_search::ABOUT };

struct WithWindows<'a> {
    trace: &'a Trace,
    search: Box<dyn QuestionKind + 'a>,
}

fn pose<'a>(asking: &Asking, trace: &'a Trace) -> Posed<'a> {
    asking.check_plain_pruning(trace)?;
    if trace.tree().first_chance_node().is_some() {
        return Err(asking.needs("a tree with no chance node"));
    }
    Ok(Box::new(WithWindows { trace, search: (whole_search::ABOUT.pose)(asking, trace)? }))
}

impl QuestionKind for WithWindows<'_> {
    fn trace(&self) -> &Trace {
        self.trace
    }

    fn task(&self) -> String {
        format!("{} Also give each such node its α and β, as they are on entry or as it returns.", self.search.task())
    }

    fn task_with_fields(&self) -> String {
        format!("{} Also give α and β as each node is entered.", self.search.task_with_fields())
    }

    fn how(&self) -> [&'static str; 2] {
        [
            "Choose a node to give it 5, ≥5 or ≤5, and then fill in its window here. Choose a branch to prune it.",
            self.search.how()[1],
        ]
    }

    fn key(&self) -> Answer {
        let mut key = self.search.key();
        for (node, window) in self.windows() {
            key.change_entry(node, |entry| entry.window = Some(window));
        }
        key
    }

    fn key_in_words(&self) -> String {
        let one =
            |(node, window): (NodeId, Window)| format!("{} has {}", self.trace.tree().title(node), window.typeset());
        format!("{} On entry, {}.", self.search.key_in_words(), self.windows().map(one).collect::<Vec<_>>().join("; "))
    }

    fn judge(&self, answer: &Answer) -> Verdict {
        let plain = self.search.judge(answer);
        let is_window = |fault: &&Fault| fault.kind == Slip::WrongWindow.keyword();
        let wrong: Vec<NodeId> = plain.faults.iter().filter(is_window).map(|fault| fault.node).collect();
        let mut without_windows = answer.clone();
        without_windows.entries.values_mut().for_each(|entry| entry.window = None);
        let (earned, parts) = self.search.judge(&without_windows).credit;

        let (mut faults, mut right, mut asked) = (plain.faults, 0, 0);
        for (node, _) in self.windows() {
            asked += 1;
            if has_window(answer, node) {
                right += u32::from(!wrong.contains(&node));
            } else {
                let text = format!("The window at {} was left blank.", self.trace.tree().title(node));
                faults.push(Fault {
                    node,
                    kind: Slip::WrongWindow.keyword(),
                    step: self.trace.steps_of(node)[0],
                    text,
                });
            }
        }
        faults.order_by_key(|fault| fault.step);
        // The windows are worth one half, and the cuts and values the other.
        Verdict { marks: plain.marks, ..Verdict::new(faults, (earned * asked + right * parts, 2 * parts * asked)) }
    }

    fn blanks(&self) -> Blanks {
        let (mut blanks, tree) = (self.search.blanks(), self.trace.tree());
        // Fields for only the visited nodes would show which are pruned.
        for node in tree.nodes().filter(|&node| !tree.is_leaf(node)) {
            let window = Visit::of(self.trace, node).map(|visit| visit.on_entry);
            for (name, end) in [("α", window.map(|window| window.alpha)), ("β", window.map(|window| window.beta))] {
                let texts = end.map_or(vec!["pruned".into()], |end| {
                    Field::of_claims(&[Label::Exactly(end.score)]).accepted_texts()
                });
                blanks.fields.push((format!("{name} on entering {}", tree.title(node)), Field::Text(texts)));
            }
        }
        blanks
    }

    fn paper_lines(&self) -> Vec<String> {
        Vec::new()
    }

    fn look(&self, spot: Spot) -> Look {
        self.search.look(spot)
    }

    fn is_telling(&self) -> bool {
        self.search.is_telling()
    }

    fn takes_cuts(&self) -> bool {
        true
    }

    fn needs_windows(&self) -> bool {
        true
    }

    fn fields(&self, answer: &Answer) -> Vec<NodeId> {
        self.search.fields(answer)
    }

    fn pick(&self, answer: &mut Answer, node: NodeId) {
        self.search.pick(answer, node);
    }

    fn still_to_do(&self, answer: &Answer, blank: Option<String>) -> Option<String> {
        let mut bare = self.fields(answer);
        bare.retain(|&node| !has_window(answer, node));
        bare.order();
        let windows =
            (!bare.is_empty()).then(|| format!("Still without a window: {}.", names(self.trace.tree(), &bare, ", ")));
        self.search.still_to_do(answer, blank).or(windows)
    }
}

impl WithWindows<'_> {
    /// Gives each inner node that the search visits, with its window on entry.
    fn windows(&self) -> impl Iterator<Item = (NodeId, Window)> {
        let inner = self.trace.tree().nodes().filter(|&node| !self.trace.tree().is_leaf(node));
        inner.filter_map(|node| Some((node, Visit::of(self.trace, node)?.on_entry)))
    }
}

fn has_window(answer: &Answer, node: NodeId) -> bool {
    answer.entries.get(&node).is_some_and(|entry| entry.window.is_some())
}

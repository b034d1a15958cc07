//! Holds logs to the real search, and looks for a habit or other rules that would explain them.

use super::scope::Scope;
use crate::sorting::Sorting;

use super::advice::move_fault;
use super::comparing::{Difference, Model};
use super::error::CheckError;
use super::imitation::{Imitation, PlainTree, Style, habits_that_fit, imitate};
use super::log::{Log, Move, Printed, Reads};
use super::report::{Aspect, Failure, Report, Subject};
use crate::choice::Choice;
use crate::document::Document;
use crate::practice::{Habit, Method, moments_with};
use crate::search::{Algorithm, Order, Prune, RuleKey, Rules, Trace, search};
use crate::tree::{NodeId, ROOT, Tree};

/// One tree, with what the program printed for it.
pub(super) struct Case {
    document: Document,
    trace: Trace,
    log: Log,
}

impl Case {
    pub fn new(document: Document, trace: Trace, mut log: Log) -> Self {
        // Nobody chooses at a chance node or a leaf.
        if trace.tree().kind(ROOT).player().is_none() {
            log.choice = None;
        }
        Self { document, trace, log }
    }

    fn difference_from(&self, trace: &Trace) -> Option<Difference> {
        self.log.difference(&Model::of(trace))
    }

    fn fits(&self, habit: Habit, method: Method) -> bool {
        let Some(moments) = moments_with(habit, self.trace.tree(), method) else { return false };
        self.log.fits_student(&self.trace, moments)
    }

    fn is_like(&self, imitation: &Imitation) -> bool {
        let tree = self.trace.tree();
        let has_its_leaves = match &self.log.reads {
            Some(Reads::Listed(leaves)) => {
                let read = imitation.visited.iter().map(|&node| node as NodeId).filter(|&node| tree.is_leaf(node));
                read.clone().count() == leaves.len() && read.zip(leaves).all(|(node, leaf)| leaf.is(tree, node))
            }
            _ => true,
        };
        let has_its_value = |value: &Printed| value.score().is_some_and(|score| score.approximate() == imitation.value);
        let has_its_move = |choice: &Move| imitation.may_play(choice.child(tree).map(|child| child as usize));
        has_its_leaves && self.log.value.iter().all(has_its_value) && self.log.choice.iter().all(has_its_move)
    }

    fn has_right_answers(&self) -> bool {
        let answers = Log { reads: None, choice: self.log.choice.clone(), value: self.log.value.clone() };
        answers.difference(&Model::of(&self.trace)).is_none()
    }

    fn has_right_search(&self) -> bool {
        Log { choice: None, ..self.log.clone() }.difference(&Model::of(&self.trace)).is_none()
    }

    fn has(&self, aspect: Aspect) -> bool {
        match aspect {
            Aspect::Value => self.log.value.is_some(),
            Aspect::Move => self.log.choice.is_some(),
            Aspect::Leaves => self.log.reads.is_some(),
        }
    }
}

pub(super) fn search_to_check(document: &Document, tree: &Tree) -> Result<Trace, CheckError> {
    if !document.rules.algorithm.proves_scores() {
        return Err(CheckError::OtherSearch(document.rules.algorithm));
    }
    Ok(document.search(tree)?)
}

pub(super) fn judge_all(subject: Subject, logs: Vec<(Tree, Log)>, rules: Rules) -> Result<Report, CheckError> {
    let mut cases = Vec::new();
    for (tree, mut log) in logs {
        if Scope::of(rules) == Scope::Answers {
            log.reads = None;
        }
        let document = Document::of_tree(&tree, Scope::plain(rules));
        let trace = search_to_check(&document, &tree)?;
        cases.push(Case::new(document, trace, log));
    }
    Ok(judge(subject, &cases))
}

/// The cases all have the same rules.
pub(super) fn judge(subject: Subject, cases: &[Case]) -> Report {
    let wrong: Vec<_> = cases.iter().filter_map(|case| Some((case, case.difference_from(&case.trace)?))).collect();
    let judged = Aspect::ALL.iter().copied().filter(|&aspect| cases.iter().any(|case| case.has(aspect))).collect();
    let mut report =
        Report { subject, judged, trees: cases.len() as u32, wrong_trees: wrong.len() as u32, ..Report::default() };
    let Some((case, difference)) = wrong.into_iter().min_by_key(|(case, _)| case.trace.tree().leaf_count()) else {
        return report;
    };
    let (step, stray) = case.log.turning_point(&case.trace, &difference);
    let Difference { place, expected, found, .. } = difference;
    let move_fault = case.log.wrong_move(&Model::of(&case.trace)).and_then(|choice| move_fault(choice, &case.trace));
    report.failure = Some(Failure { document: case.document.clone(), step, place, expected, found, stray, move_fault });

    let rules = case.document.rules;
    // A habit on paper is a way to search, so none explains a right search that ends in a wrong move.
    if !cases.iter().all(Case::has_right_search) {
        report.habits = habits(cases, rules);
    }
    report.right_under = right_under(cases, rules);
    if report.habits.is_empty() && report.right_under.is_empty() {
        report.habits = habits_of_programs(cases, rules);
    }
    // On one tree, a habit may fit by chance.
    report.may_be_another_search = (report.habits.is_empty() || cases.len() == 1)
        && report.right_under.is_empty()
        && cases.iter().all(|case| case.log.has_answer() && case.has_right_answers());
    report
}

fn habits(cases: &[Case], rules: Rules) -> Vec<Habit> {
    // Negamax reads what alpha-beta reads. The simulated students know no other search, and no option.
    let rules =
        if rules.algorithm == Algorithm::Negamax { Rules { algorithm: Algorithm::AlphaBeta, ..rules } } else { rules };
    if rules != rules.basic() {
        return Vec::new();
    }
    // Where a tie prunes, the fail rule changes no leaf and not the root's value, so a program may follow either.
    let has_table = cases.iter().any(|case| matches!(case.log.reads, Some(Reads::Table(_))));
    let is_fail_free = rules.prune == Prune::Equal && !has_table;
    let fitting = |rules: Rules| -> Vec<Habit> {
        let explains = |habit: &Habit| {
            habit.methods(rules).into_iter().any(|method| cases.iter().all(|case| case.fits(*habit, method)))
        };
        Habit::ON_PAPER.iter().copied().filter(explains).collect()
    };
    let habits = fitting(rules);
    if habits.is_empty() && is_fail_free { fitting(Rules { fail: rules.fail.other(), ..rules }) } else { habits }
}

fn habits_of_programs(cases: &[Case], rules: Rules) -> Vec<Habit> {
    let is_plain = |case: &Case| {
        case.trace.tree().first_chance_node().is_none() && matches!(case.log.reads, None | Some(Reads::Listed(_)))
    };
    if rules != rules.basic() || rules.order != Order::Given || !cases.iter().all(is_plain) {
        return Vec::new();
    }
    let trees: Vec<PlainTree> = cases.iter().map(|case| PlainTree::of(case.trace.tree())).collect();
    let has_leaves = cases.iter().any(|case| case.has(Aspect::Leaves));
    let mut styles = Style::all();
    if has_leaves {
        styles.retain(|style| style.prunes == rules.prunes() && style.carries_root_bound);
    }
    let fits = |slip, style| {
        let imitations = cases.iter().zip(&trees).map(|(case, tree)| (case, imitate(tree, style, slip)));
        imitations.map(|(case, imitation)| case.is_like(&imitation).then(|| imitation.move_count())).sum()
    };
    let mut habits = habits_that_fit(&styles, fits);
    habits.retain(|habit| !Habit::ON_PAPER.contains(habit));
    habits
}

fn right_under(cases: &[Case], rules: Rules) -> Vec<(RuleKey, String)> {
    let order = if rules.order == Order::Given { Order::Reversed } else { Order::Given };
    let algorithm = if rules.prunes() { Algorithm::Minimax } else { Algorithm::AlphaBeta };
    let changes = [
        (RuleKey::Algorithm, algorithm.keyword()),
        (RuleKey::Prune, rules.prune.other().keyword()),
        (RuleKey::Fail, rules.fail.other().keyword()),
        (RuleKey::Root, rules.root.unwrap_or_default().opponent().keyword()),
        (RuleKey::Order, order.keyword()),
    ];
    let subset =
        |bits: u32| (0..).zip(changes).filter(|(place, _)| bits >> place & 1 == 1).map(|(_, change)| change).collect();
    let mut subsets: Vec<Vec<(RuleKey, &str)>> = (1..1 << changes.len()).map(subset).collect();
    subsets.order_by_key(Vec::len);
    let is_right = |changes: &Vec<(RuleKey, &str)>| {
        let other = changes.iter().fold(rules, |rules, (key, value)| rules.with(*key, value));
        let again = |case: &Case| search(case.trace.tree(), &Rules { depth: None, ..other }).ok();
        cases.iter().all(|case| again(case).is_some_and(|trace| case.difference_from(&trace).is_none()))
    };
    subsets.into_iter().find(is_right).into_iter().flatten().map(|(key, value)| (key, value.into())).collect()
}

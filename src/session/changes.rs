//! Every change of tree or rules. Each becomes a [`Plan`], which is searched first and lands only if that works.

use super::plan::Change;
use super::{NavigationAction, pasting};
use crate::game::Method;
use crate::search::RuleKey;
use crate::session::dialogs::Pasted;
use crate::session::plan::{Landing, Plan};
use crate::session::{Purpose, TreeChange};
use std::rc::Rc;

use super::saved_trees::Origin;
use super::workspace::{
    Direction, {self},
};
use super::{DialogAction, Notice, PlaybackAction, SelectionAction, Session, WhatIfChoices};
use crate::document::{Document, END, Example, Link, Source, View};
use crate::explain::rule_changes;
use crate::jobs::{FoundTree, JobError, Request, Solution};
use crate::search::{Algorithm, Prune, Rules};
use crate::tree::{Edit, NodeId};
use crate::wording::counted;

impl Session {
    pub(super) fn change(&mut self, change: Change) {
        // A visit shows only in Explore and Present. Elsewhere a change is meant for the user's own tree.
        if !matches!(self.view(), View::Explore | View::Present) && !self.has_own_search() {
            self.end_visit();
        }
        match change {
            Change::Undo | Change::Redo | Change::Edit(_) | Change::SwapPlayers if self.hides_open_tree() => {}
            Change::SetRules(rules) => self.set_rules(rules),
            Change::SetEvaluation(_) if self.solution().document.position().is_none() || self.hides_open_tree() => {}
            Change::SetEvaluation(position) => {
                let document = Document { source: Source::Game(position), ..self.solution().document.clone() };
                self.start(Plan::new(document, Landing::Revise(None)));
            }
            Change::SetPruning(false) => self.set_rules(Rules { algorithm: Algorithm::Minimax, ..self.rules() }),
            Change::SetPruning(true) if self.has_own_search() => {
                self.set_rules(Rules { algorithm: Algorithm::AlphaBeta, ..self.rules() });
            }
            Change::SetPruning(true) => self.set_rules(self.workspace.with_pruning(self.rules())),
            Change::ReplayWithPruning => {
                self.change(Change::SetPruning(true));
                self.handle(PlaybackAction::Seek(END).into());
                self.handle(PlaybackAction::PlayOrPause.into());
            }
            Change::SetLabels(labels) => self.workspace.set_labels(labels),
            Change::Edit(edit) => self.revise(workspace::edited(self.solution(), edit)),
            Change::SwapPlayers => self.revise(workspace::with_players_swapped(self.solution())),
            Change::Rewrite(found) if self.hides_open_tree() => self.create(*found),
            Change::Rewrite(found) => {
                let plan = self.plan_for(*found, |_| Landing::Revise(None));
                self.dialogs.apply(DialogAction::Close);
                self.start(plan);
            }
            Change::Undo if self.workspace.visit_from().is_some() => self.end_visit(),
            Change::Undo => self.go_through_history(Direction::Back),
            Change::Redo => self.go_through_history(Direction::Forward),
            Change::Create(found) => self.create(*found),
            Change::LoadExample(example) => self.load_example(example),
            Change::OpenSaved(id) => match self.saved_trees.get(&id).map(|saved| saved.link()) {
                Some(Ok(link)) => self.open(link),
                Some(Err(error)) => self.notice = Some(Notice::problem(error)),
                None => {}
            },
            Change::Paste(text) => pasting::paste(self, Pasted { text, encoding_note: None }, "Pasted text"),
            Change::OpenFile { name, bytes } => self.work_on(Request::Decode(bytes), Purpose::OpenFile(name)),
            Change::Resume(plan) => self.start(*plan),
        }
    }

    fn hides_open_tree(&self) -> bool {
        !self.feature().draws_tree() || self.has_own_search()
    }

    /// The rules that the user's next tree starts from. A visit's are not theirs.
    pub fn course_rules(&self) -> Rules {
        self.workspace.open().document.rules
    }

    fn set_rules(&mut self, rules: Rules) {
        if self.has_own_search() {
            self.feature().set_rules(self, rules);
        } else if rules != self.rules() && !self.hides_open_tree() {
            let document = &self.solution().document;
            let suited =
                if rules.algorithm == document.rules.algorithm { rules } else { with_other_search(document, rules) };
            match document.with_rules(suited) {
                Ok(document) => self.start(Plan { asked: rules, ..Plan::new(document, Landing::Revise(None)) }),
                Err(error) => self.notice = Some(Notice::problem(error)),
            }
        }
    }

    fn revise(&mut self, revision: Result<workspace::Revision, workspace::EditError>) {
        match revision {
            Ok(workspace::Revision { document, tree, edit, side_effect }) => {
                let plan = Plan {
                    tree: Some(tree),
                    has_side_effect: side_effect.is_some(),
                    ..Plan::new(document, Landing::Revise(edit))
                };
                self.start(plan.noting(&side_effect.unwrap_or_default()));
            }
            Err(error @ workspace::EditError::AtDepthLimit { .. }) if self.solution().document.position().is_none() => {
                let unlimited = Change::SetRules(Rules { depth: None, ..self.rules() });
                self.notice = Some(Notice::problem(error).offering("Remove the limit", unlimited));
            }
            Err(error) => self.notice = Some(Notice::problem(error)),
        }
    }

    fn go_through_history(&mut self, direction: Direction) {
        if let Some(document) = self.workspace.next_in_history(direction) {
            self.start(Plan::new(document.clone(), Landing::History(direction)));
        }
    }

    /// Moves the link to this view, if it draws a tree.
    fn in_this_view(&self, link: Link) -> Link {
        let view = if self.feature().draws_tree() { self.view() } else { View::Explore };
        self.feature_of(view).keep_settings(self, Link { view, labels: self.workspace.labels(), ..link })
    }

    /// Opens a tree that brings rules of its own, which the user has not asked for.
    fn open(&mut self, link: Link) {
        let plan =
            Plan::new(link.document.clone(), Landing::Open { link: self.in_this_view(link), origin: Origin::Seen });
        self.start(Plan { asked: self.course_rules(), is_new_page: true, may_mend_rules: true, ..plan });
    }

    pub(super) fn create(&mut self, found: FoundTree) {
        let plan = self.plan_for(found, |link| Landing::Open { link, origin: Origin::Made });
        self.start(Plan { is_new_page: true, ..plan });
    }

    fn plan_for(&self, found: FoundTree, landing: impl FnOnce(Link) -> Landing) -> Plan {
        let asked = self.course_rules();
        let document = self.feature().document_for(self, &found);
        let plan = Plan::new(document.clone(), landing(self.in_this_view(Link::to(document, 0))));
        Plan { note: found.report(), tree: found.tree, asked, may_mend_rules: true, ..plan }
    }

    /// The course's conventions stay, but for any that would make the example's caption false.
    fn load_example(&mut self, example: &'static Example) {
        let mut document = Document::new(example.source(), example.rules(self.course_rules()));
        let under_default_ties = Rules { prune: Prune::default(), ..document.rules };
        let trace = document
            .tree()
            .ok()
            .and_then(|tree| Document { rules: under_default_ties, ..document.clone() }.search(&tree).ok());
        if trace.is_some_and(|trace| trace.tie_rule_matters()) {
            document.rules.prune = Prune::default();
        }
        self.open(Link::to(document, 0));
    }

    pub(super) fn start(&mut self, mut plan: Plan) {
        if let Some(solution) = self.solution_at_hand(&plan.document) {
            return self.land(plan, solution.clone());
        }
        let tree = plan.tree.take().or_else(|| self.tree_at_hand(&plan.document));
        self.work_on(Request::Search { document: plan.document.clone(), tree }, Purpose::Plan(Box::new(plan)));
    }

    pub(super) fn refuse(&mut self, mut plan: Plan, error: JobError) {
        let too_large = matches!(error, JobError::GameTooLarge { .. }).then(|| plan.document.clone());
        let label = match &error {
            JobError::ChanceNode(_) => {
                plan.document.rules = plan.document.rules.with_algorithm(Algorithm::AlphaBeta);

                Some("Use alpha-beta".into())
            }
            JobError::Conflict(conflict) => {
                let mended = conflict.mend(plan.document.rules);
                plan.document = plan.document.with_rules(mended).unwrap_or(Document { rules: mended, ..plan.document });
                // A typed cycle is more often a slip than a loop, so the user has to say which.
                if plan.may_mend_rules && conflict.key != RuleKey::Loops {
                    return self.start(plan);
                }
                let is_new_list = plan.document.rules.rollouts != self.solution().document.rules.rollouts;
                if is_new_list
                    && matches!(plan.landing, Landing::Revise(_))
                    && mended.iterations < plan.asked.iterations
                {
                    let iterations = counted(mended.iterations, "iteration", "iterations");
                    let note = format!("The list has results for {iterations}, so the search now stops there.");
                    return self.start(Plan { asked: mended, note, has_side_effect: true, ..plan });
                }

                let is_a_change = self.solution().document != plan.document;
                is_a_change.then(|| format!("Use “{}”", conflict.key.stated(&mended)))
            }
            JobError::GameTooLarge { deepest: depth } | JobError::TooManyCaptures(depth) => {
                let deepest = if matches!(error, JobError::TooManyCaptures(_)) { depth - 1 } else { *depth };
                plan.document.rules.depth = Some(deepest);
                if let Landing::Visit { link, from: View::Play } = &mut plan.landing {
                    link.document = plan.document.clone();
                    let note = format!(
                        "The tree of that search is too large, so this one is {} deep, the most that fits. It may choose another move.",
                        counted(deepest, "ply", "plies")
                    );
                    return self.start(Plan { asked: plan.document.rules, note, ..plan });
                }
                Some(if deepest == *depth { "Use that depth".into() } else { format!("Use a depth of {deepest}") })
            }
            _ => None,
        };
        let (notice, retry) =
            (Notice::problem(error), Change::Resume(Box::new(Plan { asked: plan.document.rules, ..plan })));
        let mut notice = if let Some(label) = label { notice.offering(&label, retry) } else { notice };
        if let Some(document) = too_large.filter(|_| !self.is_in_lesson()) {
            notice = offering_no_tree(notice, document);
        }
        self.notice = Some(notice);
        self.playback.pause();
    }

    /// The one place where the tree or the rules on the screen are replaced.
    pub(super) fn land(&mut self, plan: Plan, solution: Rc<Solution>) {
        let Plan { landing, mut asked, note, has_side_effect, is_new_page, .. } = plan;
        let (before, rules) = (self.workspace.open().clone(), solution.document.rules);
        self.notice = None;
        match landing {
            Landing::Revise(edit) => {
                // An edit makes a visit the user's own tree, and so its rules the user's rules.
                if self.workspace.visit_from().is_some() && !solution.document.has_same_tree(&self.solution().document)
                {
                    asked = before.document.rules;
                }
                self.land_revision(solution, edit);
            }
            Landing::History(direction) => self.land_in_history(solution, direction),
            Landing::Open { link, origin } => self.land_open(solution, &link, origin),
            Landing::Visit { link, from } => {
                self.workspace.begin_visit(solution, from, self.own_step());
                self.land_at(&link);
            }
            Landing::Restore(step) => {
                self.workspace.restore_open(solution);
                return self.playback.jump_to(step, &self.workspace.open().trace);
            }
            Landing::RestoreVisit { from, step } => {
                self.workspace.begin_visit(solution, from, self.own_step());
                return self.playback.jump_to(step, &self.workspace.shown().trace);
            }
        }
        if !before.document.has_same_tree(&self.workspace.open().document) {
            self.dialogs.outdate_draft();
        }
        if before.document.rules != self.course_rules() {
            self.announce(&TreeChange::OtherRules);
        }
        if is_new_page {
            self.start_new_page();
        }

        let unasked = rule_changes(&asked, &rules);
        let text = [note.as_str(), unasked.as_deref().unwrap_or("")].join(" ");
        if has_side_effect || unasked.is_some() {
            self.notice = Some(Notice::note(text.trim()).offering("Undo this", Change::Undo));
        } else if !note.is_empty() {
            self.notice.get_or_insert(Notice::note(note));
        }
    }

    pub(super) fn announce(&mut self, change: &TreeChange) {
        for feature in self.features() {
            feature.tree_changed(self, change);
        }
    }

    fn land_revision(&mut self, solution: Rc<Solution>, edit: Option<Edit>) {
        let (before, step) = (self.workspace.shown().clone(), self.own_step());
        let was_open = Rc::ptr_eq(&before, self.workspace.open());
        self.workspace.revise(solution.clone(), step, &mut self.saved_trees, self.now);
        self.playback.follow_change(&before.trace, &solution.trace);
        if was_open && self.workspace.visit_from().is_none() {
            self.announce(&TreeChange::Revised { before: &before, after: &solution, edit: edit.as_ref() });
        }

        let selected = self.selection.node().and_then(|node| match &edit {
            Some(edit) => Some(edit.follow(&before.tree)),
            None => before.document.has_same_tree(&solution.document).then(|| before.trace.tree().origin(node)),
        });
        // After an edit, x is the leaf's score again, and the ids of the branches may have moved.
        let branch =
            self.selection.what_if().branch.filter(|_| before.trace.tree().has_shape_of(solution.trace.tree()));
        self.selection.clear_node();
        if let Some(node) = selected.and_then(|node: NodeId| solution.trace.tree().with_origin(node)) {
            let is_new = matches!(edit, Some(Edit::AddChild(_) | Edit::AddSibling(_)));
            let action = if is_new { SelectionAction::Select(node) } else { SelectionAction::Inspect(node) };
            for action in [action, SelectionAction::AskWhatIf(WhatIfChoices { branch, score: None })] {
                self.selection.apply(action, solution.trace.tree(), super::selection::Scope::AnyNode);
            }
        }
    }

    fn land_in_history(&mut self, solution: Rc<Solution>, direction: Direction) {
        let (before, work) = (self.workspace.open().clone(), self.workspace.work().id.clone());
        let step = self.workspace.move_in_history(
            direction,
            solution.clone(),
            self.own_step(),
            &mut self.saved_trees,
            self.now,
        );
        self.playback.jump_to(step, &solution.trace);
        self.selection.clear();
        if work == self.workspace.work().id {
            self.announce(&TreeChange::Revised { before: &before, after: &solution, edit: None });
        } else {
            self.announce(&TreeChange::Replaced);
        }
    }

    fn land_open(&mut self, solution: Rc<Solution>, link: &Link, origin: Origin) {
        self.workspace.open_tree(solution, origin, self.own_step(), &mut self.saved_trees, self.now);
        self.workspace.forget_pruning_options();
        self.selection.clear();
        self.announce(&TreeChange::Replaced);
        self.feature_of(link.view).take_settings(self, link);
        self.land_at(link);
    }
}

/// The rules with those of other searches dropped. A game's rollouts go to its end, and other searches need its depth.
fn with_other_search(document: &Document, asked: Rules) -> Rules {
    let rules = asked.with_algorithm(asked.algorithm);
    match document.position() {
        Some(_) if rules.algorithm.samples() => Rules { depth: None, ..rules },
        Some(position) if !document.has_whole_tree() => {
            Rules { depth: rules.depth.or(position.game.about.play_depth).or(position.cut_at()), ..rules }
        }
        _ => rules,
    }
}

/// Play and solving backward keep no tree, so they reach further.
fn offering_no_tree(mut notice: Notice, document: Document) -> Notice {
    let follow = |link: Link| NavigationAction::Follow(link.into());
    let is_small = document.position().is_some_and(|position| Method::Backward.suits(&position.game.about));
    let mut play = Link { view: View::Play, ..Link::to(document.clone(), 0) };
    if is_small && document.rules.depth.is_none() {
        notice = notice.offering("Solve it backward", follow(Link::backward(&document)));
        play.play.against = Some(Method::Backward);
    }
    notice.offering("Open it in Play", follow(play))
}

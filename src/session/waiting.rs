//! The time between asking the worker for a tree and getting it. The old tree and its trace stay together until then.

use super::pasting;
use crate::session::Purpose;
use crate::session::dialogs::Pasted;
use crate::session::plan::Plan;
use std::rc::Rc;

use super::{Action, Change, NavigationAction, Notice, PlaybackAction, Session};
use crate::jobs::{Outcome, Reply, Request, Started};

#[derive(Clone)]
pub(super) struct Waiting {
    request: Rc<Request>,
    purpose: Purpose,
    /// What the user did meanwhile, which is meant for the new tree.
    queued: Vec<Action>,
}

/// A job's outcome. The request says which job, so a late one is ignored.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Delivery {
    pub request: Rc<Request>,
    pub outcome: Outcome,
}

impl Session {
    /// The job that the page has to get done, and deliver.
    pub fn awaited(&self) -> Option<&Rc<Request>> {
        self.waiting.as_ref().map(|waiting| &waiting.request)
    }

    pub(super) fn is_reading_paste(&self) -> bool {
        self.waiting.as_ref().is_some_and(|waiting| matches!(waiting.purpose, Purpose::Paste(_)))
    }

    /// Whether stored work is still on its way back. The state is not whole until then.
    pub fn is_restoring(&self) -> bool {
        self.waiting.as_ref().is_some_and(|waiting| waiting.purpose.is_restoring())
    }

    pub fn work_on(&mut self, request: Request, purpose: Purpose) {
        self.wait_for(request.start(), purpose);
    }

    pub fn wait_for(&mut self, started: Started, purpose: Purpose) {
        match started {
            Started::Finished(outcome) => self.finish(purpose, outcome),
            Started::NeedsWorker(request) => {
                self.playback.pause();
                self.waiting = Some(Waiting { request, purpose, queued: Vec::new() });
            }
        }
    }

    /// Starts the plan after the one that is being waited for, if there is one.
    pub(super) fn start_in_turn(&mut self, plan: Plan) {
        match &mut self.waiting {
            Some(waiting) => waiting.queued.push(Change::Resume(Box::new(plan)).into()),
            None => self.start(plan),
        }
    }

    fn finish(&mut self, purpose: Purpose, outcome: Outcome) {
        match (purpose, outcome) {
            (Purpose::Plan(plan), Ok(Reply::Solved(solution))) => self.land(*plan, solution),
            (Purpose::Plan(plan), Err(error)) => {
                if plan.is_restoring() {
                    self.abandon_restoring();
                }
                self.refuse(*plan, error);
            }
            (Purpose::Paste(pasted), outcome) => {
                pasting::finish_paste(self, pasted, outcome.ok().and_then(Reply::into_tree))
            }
            (Purpose::OpenFile(name), Ok(Reply::Text(file))) => {
                pasting::paste(self, Pasted { text: file.text.into(), encoding_note: file.note }, &name)
            }
            (Purpose::OpenFile(name), Err(error)) => self.notice = Some(Notice::problem(format!("{name}: {error}"))),
            (Purpose::Then(take), Ok(reply)) => take(self, reply),
            (Purpose::Then(_), Err(error)) => self.notice = Some(Notice::problem(error)),
            (Purpose::Plan(_) | Purpose::OpenFile(_), Ok(_)) => {
                unreachable!("each request has one kind of reply")
            }
        }
    }

    /// Gives the action back if it is to be applied now. Another tree overtakes the one that is on its way.
    pub(super) fn unless_queued(&mut self, action: Action) -> Option<Action> {
        let Some(waiting) = &mut self.waiting else { return Some(action) };
        let is_other_tree = match &action {
            Action::Change(change) => {
                matches!(
                    change,
                    Change::Create(_)
                        | Change::LoadExample(_)
                        | Change::OpenSaved(_)
                        | Change::Paste(_)
                        | Change::OpenFile { .. }
                )
            }
            Action::Navigation(action) => matches!(action, NavigationAction::Arrive { .. }),
            _ => false,
        };
        match action {
            _ if is_other_tree && !waiting.purpose.is_restoring() => self.waiting = None,
            Action::Deliver(_) | Action::Cancel | Action::Notify(_) | Action::DismissSaveWarning => {}
            Action::Dialog(_) | Action::SavedTree(_) | Action::OpenFiles(_) => {}
            Action::Playback(PlaybackAction::Tick | PlaybackAction::SetSpeed(_)) => {}
            _ => {
                waiting.queued.push(action);
                return None;
            }
        }
        Some(action)
    }

    pub(super) fn deliver(&mut self, Delivery { request, outcome }: Delivery) {
        let Some(Waiting { purpose, queued, .. }) =
            self.waiting.take_if(|waiting| Rc::ptr_eq(&waiting.request, &request))
        else {
            return self.features().into_iter().for_each(|feature| feature.deliver(self, &request, &outcome));
        };
        let (seen, work) = (self.solution().clone(), self.workspace.work().id.clone());
        let queued = if outcome.is_err() && !purpose.is_restoring() { Vec::new() } else { queued };
        self.finish(purpose, outcome);
        let has_same_nodes = self.workspace.work().id == work && self.tree().has_shape_of(seen.trace.tree());
        for action in queued {
            match action {
                Action::Change(Change::SetRules(chosen)) => {
                    self.handle(Change::SetRules(self.rules().changed_as(&seen.document.rules, &chosen)).into());
                }
                // These were aimed at nodes that the user could see.
                Action::Change(Change::Edit(_)) | Action::Selection(_) if !has_same_nodes => {}
                Action::View(action) if action.0.is_aimed_at_nodes() && !has_same_nodes => {}
                _ => self.handle(action),
            }
        }
    }

    pub(super) fn cancel(&mut self) {
        match self.waiting.take() {
            Some(waiting) if waiting.purpose.is_restoring() => self.abandon_restoring(),
            Some(Waiting { purpose: Purpose::Paste(pasted), .. }) => self.dialogs.keep_pasted(pasted),
            Some(_) => {}
            None => self.features().into_iter().for_each(|feature| feature.cancel(self)),
        }
    }

    /// If the stored tree cannot be had, the default one must not be saved in its place.
    fn abandon_restoring(&mut self) {
        self.workspace.forget_history();
        self.workspace.restart_work(self.saved_trees.new_id());
    }
}

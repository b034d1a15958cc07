//! The time between asking for heavy work and getting it. The old tree and its trace stay together until then.

use std::fmt;
use std::rc::Rc;

use super::changes::Change;
use super::{Action, App, Notice, Outcome, Request, Started};

#[derive(Clone)]
pub(crate) struct Waiting {
    pub job: Rc<Request>,
    /// `None` while text is being read, which is before there is a document to change to.
    change: Option<Change>,
    /// What the user did meanwhile, which is meant for the new tree.
    queued: Vec<Action>,
}

/// A job with its result. The job says which wait the result is for.
#[derive(Clone)]
pub(crate) struct Delivery(pub Rc<Request>, pub Outcome);

impl App {
    pub(super) fn work_on(&mut self, job: Request, change: Option<Change>) {
        match job.clone().start() {
            Started::Finished(done) => self.finish(&job, change, done),
            Started::NeedsWorker(heavy) => {
                (self.is_playing, self.waiting) = (false, Some(Waiting { job: heavy, change, queued: Vec::new() }))
            }
        }
    }

    pub fn notify_once_landed(&mut self, notice: Notice) {
        match &mut self.waiting {
            Some(waiting) => waiting.queued.push(Action::Notify(Some(notice))),
            None => self.notice = Some(notice),
        }
    }

    /// Gives the action back if it is to be applied now.
    pub(super) fn unless_queued(&mut self, action: Action) -> Option<Action> {
        use Action::*;
        let Some(waiting) = &mut self.waiting else { return Some(action) };
        match action {
            Load(_) | LoadExample(_) | LoadRead(..) | Paste(_) | Arrive(_) | Follow(_) => self.waiting = None,
            Deliver(_) | Cancel | Tick | Notify(_) | OpenDialog(_) | SetDraft(_) | SetSpeed(_) => {}
            _ => {
                waiting.queued.push(action);
                return None;
            }
        }
        Some(action)
    }

    pub(super) fn deliver(&mut self, Delivery(job, done): Delivery) {
        if let Some(Waiting { change, queued, .. }) = self.waiting.take_if(|waiting| Rc::ptr_eq(&waiting.job, &job)) {
            let (is_refused, seen, work) = (done.is_err(), self.solution.clone(), self.work);
            self.finish(&job, change, done);
            let are_nodes_the_same = self.work == work && self.tree().has_shape_of(seen.trace.tree());
            for action in queued.into_iter().filter(|_| !is_refused) {
                match action {
                    Action::SetRules(chosen) => {
                        self.apply(Action::SetRules(self.rules().changed_as(&seen.document.rules, &chosen)))
                    }
                    // These were aimed at nodes that the user could see.
                    Action::Edit(_) | Action::Select(_) | Action::Inspect(_) | Action::Practise(_)
                        if !are_nodes_the_same => {}
                    _ => self.apply(action),
                }
            }
        }
    }
}

impl PartialEq for Delivery {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Delivery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Delivery")
    }
}

//! Talks to a Python that has the student's file, and starts another if that one has to be stopped.

use serde::de::DeserializeOwned;

use super::error::CodeError;
use super::outline::Outline;
use super::protocol::{Failure, FailureKind, Outcome, Request};
use super::report::Assignment;
use crate::choice::Choice;

/// Ticks stop a loop long before this. It is for a single operation that never ends, such as `9 ** 9 ** 9`.
const SECONDS_TO_LOAD: u32 = 20;
const SECONDS_FOR_A_BATCH: u32 = 40;

/// The command line has `python3`, and the page has Pyodide in a worker.
pub(crate) trait Python {
    /// After any error, the next request goes to a new Python.
    async fn ask(&mut self, request: String, seconds: u32) -> Result<String, Silence>;
}

pub(crate) enum Silence {
    TimedOut,
    Died,
    /// It could not be started, for this reason.
    Unavailable(String),
}

pub(super) struct Runner<'a, P> {
    python: &'a mut P,
    pub source: &'a str,
    pub outline: Outline,
    loaded_as: Option<Assignment>,
    is_fresh: bool,
}

impl<'a, P: Python> Runner<'a, P> {
    pub async fn reading(python: &'a mut P, source: &'a str) -> Result<Self, CodeError> {
        let mut runner = Self { python, source, outline: Outline::default(), loaded_as: None, is_fresh: false };
        runner.outline = runner.prepare::<Outline>(&Request::Read { source }).await?.with_call_graph();
        Ok(runner)
    }

    /// Gives the failures of the statements that were passed over.
    pub async fn load(&mut self, assignment: Assignment) -> Result<Vec<Failure>, CodeError> {
        self.loaded_as = Some(assignment);
        self.prepare(&Request::Load { assignment: assignment.keyword() }).await
    }

    async fn prepare<T: DeserializeOwned>(&mut self, request: &Request<'_>) -> Result<T, CodeError> {
        let reply: Result<Result<T, Failure>, Failure> = self.send(request, SECONDS_TO_LOAD).await?;
        reply.and_then(|reply| reply).map_err(|failure| {
            CodeError::of(&failure)
                .unwrap_or_else(|| CodeError::Unloadable(failure.line().unwrap_or(1), failure.in_words()))
        })
    }

    /// The inner error says how Python itself was lost.
    pub async fn ask<T: DeserializeOwned>(&mut self, request: &Request<'_>) -> Result<Result<T, Failure>, CodeError> {
        if std::mem::take(&mut self.is_fresh) {
            self.prepare::<Outline>(&Request::Read { source: self.source }).await?;
            if let Some(assignment) = self.loaded_as {
                self.load(assignment).await?;
            }
        }
        self.send(request, SECONDS_FOR_A_BATCH).await
    }

    /// There may be fewer outcomes than cases, since a batch ends once it has failed enough.
    pub async fn outcomes(&mut self, request: &Request<'_>) -> Result<Vec<Outcome>, CodeError> {
        let outcomes: Vec<Outcome> =
            self.ask(request).await?.unwrap_or_else(|lost| vec![Outcome { failure: Some(lost), ..Outcome::default() }]);
        let refusal = outcomes.iter().find_map(|outcome| CodeError::of(outcome.failure.as_ref()?));
        refusal.map_or(Ok(outcomes), Err)
    }

    async fn send<T: DeserializeOwned>(
        &mut self,
        request: &Request<'_>,
        seconds: u32,
    ) -> Result<Result<T, Failure>, CodeError> {
        let request = serde_json::to_string(request).expect("a request's keys are all strings");
        let (kind, message) = match self.python.ask(request, seconds).await {
            Ok(reply) => {
                let unreadable = |error| CodeError::NoPython(format!("Python's reply cannot be read: {error}."));
                return serde_json::from_str(&reply).map(Ok).map_err(unreadable);
            }
            Err(Silence::Unavailable(reason)) => return Err(CodeError::NoPython(reason)),
            Err(Silence::TimedOut) => (FailureKind::Hang, String::new()),
            Err(Silence::Died) => (FailureKind::Crash, "Python itself ended, perhaps for lack of memory".into()),
        };
        self.is_fresh = true;
        Ok(Err(Failure { kind, message, frames: Vec::new() }))
    }
}

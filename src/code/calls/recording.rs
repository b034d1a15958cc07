//! The recorder's events, as a tree of calls.

use crate::code::protocol::{Called, Event, Fields, Returned, field};

pub(in crate::code) struct Call<'a> {
    pub called: &'a Called,
    pub returned: Option<&'a Returned>,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// These are the places of its first and last events.
    pub start: usize,
    pub end: usize,
    pub lines: Vec<LineRun<'a>>,
    /// Some of what it did was not recorded.
    pub is_partial: bool,
}

#[derive(Clone, Copy)]
pub(in crate::code) struct LineRun<'a> {
    pub event: usize,
    pub line: u32,
    pub changes: &'a Fields,
}

/// The calls are in the order in which they began.
pub(in crate::code) fn calls_in(events: &[Event]) -> Vec<Call<'_>> {
    let mut calls: Vec<Call> = Vec::new();
    let mut open: Vec<usize> = Vec::new();
    for (place, event) in events.iter().enumerate() {
        match (event, open.last().copied()) {
            (Event::Call(called), parent) => {
                let id = calls.len();
                if let Some(parent) = parent {
                    calls[parent].children.push(id);
                }
                open.push(id);
                calls.push(Call {
                    called,
                    returned: None,
                    parent,
                    children: Vec::new(),
                    start: place,
                    end: events.len() - 1,
                    lines: Vec::new(),
                    is_partial: false,
                });
            }
            (Event::Line { line, changes }, Some(call)) => {
                calls[call].lines.push(LineRun { event: place, line: *line, changes })
            }
            (Event::Skipped, Some(call)) => calls[call].is_partial = true,
            (Event::Return(_) | Event::Raise, Some(call)) => {
                calls[call].returned = if let Event::Return(returned) = event { Some(returned) } else { None };
                calls[call].end = place;
                open.pop();
            }
            _ => {}
        }
    }
    calls
}

impl<'a> Call<'a> {
    pub fn field(&self, path: &str) -> Option<&'a str> {
        field(&self.called.fields, path)
    }

    /// Gives its variables as they were just before the event.
    pub fn variables_before(&self, event: usize) -> Vec<(&'a str, &'a str)> {
        let mut variables: Vec<(&str, &str)> = Vec::new();
        let changes = self.lines.iter().take_while(|run| run.event < event).flat_map(|run| run.changes);
        for (name, text) in self.called.variables.iter().chain(changes) {
            match variables.iter_mut().find(|(known, _)| known == name) {
                Some(variable) => variable.1 = text,
                None => variables.push((name, text)),
            }
        }
        variables
    }

    pub fn last_change(&self, name: &str, before: usize) -> Option<LineRun<'a>> {
        self.lines.iter().copied().rfind(|run| run.event < before && field(run.changes, name).is_some())
    }

    pub fn lines_after(&self, event: usize) -> &[LineRun<'a>] {
        &self.lines[self.lines.partition_point(|run| run.event <= event)..]
    }
}

//! The calls to a course system, by the run-time API of SCORM 1.2.

use std::cell::RefCell;

use js_sys::{Array, Function, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use crate::ui::browser;

/// The standard has a package look so many frames up.
const MOST_FRAMES: usize = 7;

thread_local! {
    /// A session can be begun only once.
    static API: RefCell<Option<JsValue>> = const { RefCell::new(None) };
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(super) enum CourseError {
    #[error("No course system was found.")]
    Missing,
    /// It holds the system's own words, in brackets, if it gave any.
    #[error("The course system refused{0}.")]
    Refused(String),
}

fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(|value| value.is_object() || value.is_function())
}

fn find_api() -> Option<JsValue> {
    let frames =
        |start: JsValue| std::iter::successors(Some(start), |frame| property(frame, "parent")).take(MOST_FRAMES + 1);
    let own: Vec<JsValue> = frames(browser::window().into()).collect();
    let openers = own.iter().filter_map(|frame| property(frame, "opener")).flat_map(frames);
    own.iter()
        .cloned()
        .chain(openers)
        .find_map(|frame| property(&frame, "API").filter(|api| property(api, "LMSInitialize").is_some()))
}

/// Some systems answer with a boolean or a number, where the standard has a text.
fn call(api: &JsValue, method: &str, arguments: &[&str]) -> Option<String> {
    let arguments: Array = arguments.iter().copied().map(JsValue::from).collect();
    let answer = property(api, method)?.unchecked_into::<Function>().apply(api, &arguments).ok()?;
    answer
        .as_string()
        .or(answer.as_bool().map(|answer| answer.to_string()))
        .or(answer.as_f64().map(|answer| (answer as i64).to_string()))
}

fn refusal(api: &JsValue) -> CourseError {
    let code = call(api, "LMSGetLastError", &[]).filter(|code| code != "0");
    let words = code.and_then(|code| call(api, "LMSGetErrorString", &[&code])).filter(|words| !words.is_empty());
    CourseError::Refused(words.map_or(String::new(), |words| format!(" ({words})")))
}

fn ask(api: &JsValue, method: &str, arguments: &[&str]) -> Result<(), CourseError> {
    if call(api, method, arguments).as_deref() == Some("true") { Ok(()) } else { Err(refusal(api)) }
}

fn read(api: &JsValue, name: &str) -> Result<String, CourseError> {
    let value = call(api, "LMSGetValue", &[name]).unwrap_or_default();
    if call(api, "LMSGetLastError", &[]).is_none_or(|code| code == "0") { Ok(value) } else { Err(refusal(api)) }
}

/// Gives the student's id, and the state that was kept for them.
pub(super) fn begin() -> Result<(String, String), CourseError> {
    let api = find_api().ok_or(CourseError::Missing)?;
    // After a reload of the frame, the system may hold that the session has begun already. It then still answers.
    let begun = ask(&api, "LMSInitialize", &[""]);
    let student = read(&api, "cmi.core.student_id").ok().filter(|student| !student.is_empty());
    let Some(student) = student else { return Err(begun.err().unwrap_or_else(|| refusal(&api))) };
    let suspended = read(&api, "cmi.suspend_data")?;
    if matches!(read(&api, "cmi.core.lesson_status").as_deref(), Ok("not attempted" | "")) {
        ask(&api, "LMSSetValue", &["cmi.core.lesson_status", "incomplete"]).ok();
    }
    API.set(Some(api));
    Ok((student, suspended))
}

/// Sets each value, and has the system store them.
pub(super) fn send(values: &[(&str, &str)]) -> Result<(), CourseError> {
    let api = API.with_borrow(Clone::clone).ok_or(CourseError::Missing)?;
    // Unless the student leaves by suspending, a system may start them afresh the next time.
    ask(&api, "LMSSetValue", &["cmi.core.exit", "suspend"]).ok();
    values.iter().try_for_each(|(name, value)| ask(&api, "LMSSetValue", &[name, value]))?;
    ask(&api, "LMSCommit", &[""])
}

pub(super) fn finish() {
    if let Some(api) = API.take() {
        ask(&api, "LMSFinish", &[""]).ok();
    }
}

//! The clipboard, which is missing on plain HTTP and may be denied anywhere.

use js_sys::{Array, Function, Object, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use super::{try_call, when_settled, window};

fn write(method: &str, content: Option<JsValue>, done: impl FnOnce(bool) + 'static) {
    let clipboard = Reflect::get(&window().navigator(), &"clipboard".into()).ok();
    let promise = clipboard.zip(content).and_then(|(clipboard, content)| try_call(&clipboard, method, &content));
    when_settled(promise, move |result| done(result.is_some()));
}

pub(crate) fn copy_text(text: &str, done: impl FnOnce(bool) + 'static) {
    write("writeText", Some(text.into()), done);
}

pub(crate) fn copy_png(png: &Promise, done: impl FnOnce(bool) + 'static) {
    let items = || {
        let (parts, class) = (Object::new(), Reflect::get(&window(), &"ClipboardItem".into()).ok()?);
        Reflect::set(&parts, &"image/png".into(), png).ok()?;
        Some(Array::of1(&Reflect::construct(class.dyn_ref::<Function>()?, &Array::of1(&parts)).ok()?).into())
    };
    write("write", items(), done);
}

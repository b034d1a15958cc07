//! SVG to PNG, by way of a canvas.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use super::document;

const SHARPNESS: f64 = 3.0;
/// iOS has the tightest limits on a canvas.
const LONGEST_SIDE: f64 = 8_192.0;
const MOST_PIXELS: f64 = 16_000_000.0;

pub(in crate::ui) fn data_address(svg: &str) -> String {
    format!("data:image/svg+xml,{}", js_sys::encode_uri_component(svg))
}

/// A promise of the PNG. Safari copies an image only if it is promised in the click itself.
pub(in crate::ui) fn png(svg: &str) -> Promise {
    let address = data_address(svg);
    future_to_promise(async move {
        let image = HtmlImageElement::new()?;
        image.set_src(&address);
        JsFuture::from(image.decode()).await?;
        let (width, height) = (f64::from(image.width()), f64::from(image.height()));
        let scale = SHARPNESS.min(LONGEST_SIDE / width.max(height)).min((MOST_PIXELS / (width * height)).sqrt());
        let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        canvas.set_width((width * scale) as u32);
        canvas.set_height((height * scale) as u32);
        let pen: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
        pen.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width * scale, height * scale)?;
        let blob = JsFuture::from(Promise::new(&mut |resolve, reject| {
            if let Err(error) = canvas.to_blob(&resolve) {
                reject.call1(&JsValue::NULL, &error).ok();
            }
        }));
        blob.await.and_then(|blob| if blob.is_null() { Err(blob) } else { Ok(blob) })
    })
}

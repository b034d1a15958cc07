//! Marks the code that `scripts/build` moves out of the first download. In any other build the program is one file.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// This is in `assets/scripts/parts.js`. It fails with a sentence that says why.
    #[wasm_bindgen(js_name = loadPart)]
    fn load_part(name: &str) -> js_sys::Promise;
}

/// Starts to fetch a part at once. Waiting for it gives the reason if it did not arrive.
pub(crate) fn fetch(name: &str) -> impl Future<Output = Option<String>> + use<> {
    let arrival = wasm_bindgen_futures::JsFuture::from(load_part(name));
    async { arrival.await.err().map(|reason| reason.as_string().unwrap_or_default()) }
}

/// Gives a value whose code is in the part of this name, which must have been fetched.
macro_rules! from_part {
    ($part:ident, $type:ty, $value:expr) => {{
        #[cfg(split)]
        #[allow(unsafe_code)]
        #[wasm_split_helpers::wasm_split($part, wasm_split_path = crate::ui::split)]
        fn $part() -> $type {
            $value
        }
        #[cfg(not(split))]
        async fn $part() -> $type {
            $value
        }
        $part().await
    }};
}
pub(crate) use from_part;

/// The splitter's own loader needs a host that sends WASM under the right type, and cannot run from one file. So its
/// macro is given this one, which has nothing left to do.
#[cfg(split)]
#[allow(unsafe_code)]
pub(crate) mod rt {
    pub(crate) use wasm_split_helpers::rt::LoadCallbackFn;

    pub(crate) struct LazySplitLoader;

    impl LazySplitLoader {
        pub const unsafe fn new(_: wasm_split_helpers::rt::LoadFn) -> Self {
            Self
        }
    }

    pub(crate) async fn ensure_loaded(_: std::pin::Pin<&LazySplitLoader>) -> Result<(), std::convert::Infallible> {
        Ok(())
    }
}

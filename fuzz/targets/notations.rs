#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let prefix = std::env::var("FUZZ_PREFIX").unwrap_or_default();
    minimax_lab::internals::fuzz_notations(&[prefix.as_bytes(), bytes].concat());
});

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    minimax_lab::internals::fuzz_links(&(std::env::var("FUZZ_PREFIX").unwrap_or_default() + text));
});

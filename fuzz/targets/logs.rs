#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| minimax_lab::internals::fuzz_logs(input));

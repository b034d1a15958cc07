#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| minimax_lab::internals::fuzz_notations(input));

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| kabale_core::lab::check_import(bytes));

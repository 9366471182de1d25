//! Feeds every input to the reader and to the link parser.
#![no_main]

#[path = "../check/laws.rs"]
mod laws;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    laws::of_the_reader(bytes);
    laws::of_links(bytes);
});

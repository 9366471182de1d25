//! Feeds every input to the reader, to the link parser, and to a panel as its link's values.
#![cfg_attr(fuzzing, no_main)]

#[path = "../check/laws.rs"]
mod laws;

use squaredance::web::reopen;

const ROUTES: [&str; 9] = [
    "dance",
    "story",
    "shapes",
    "magic",
    "puzzle",
    "repair",
    "bimagic",
    "check",
    "magic-story",
];

#[cfg(not(fuzzing))]
fn main() {
    eprintln!("This is a fuzz target. docs/developers/reader.md says how to run it.");
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    laws::of_the_reader(bytes);
    reopen(&String::from_utf8_lossy(bytes));
    // The first byte picks a panel, so that the rest is spent on its values.
    if let Some((first, query)) = bytes.split_first() {
        let route = ROUTES[usize::from(*first) % ROUTES.len()];
        let link = reopen(&format!("#/{route}?{}", String::from_utf8_lossy(query)));
        assert!(link.starts_with("#/"), "{link}");
    }
});

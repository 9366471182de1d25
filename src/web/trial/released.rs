//! Records as a release stored them. Every later build must open them, so never edit one: add another.

use super::{Browser, Trial};
use crate::web::panel::Panel;
use crate::web::work::Store;
use crate::web::{check::Check, dance::Dance, magic::Magic, puzzle::Puzzles, shapes::Shapes};

/// Each line is a key without its `squaredance/work/1/`, a space, and the value.
const RECORDS: &str = "\
dance/1/main #/dance?order=12&bias=0.3&seed=42
shapes/2/board #/shapes?board=4:6,f,f,6&laid=0h1
shapes/3/hexagon #/shapes?shape=hexagon:2,3,4&seed=1
magic/4/round/5/0,2:-1,1:1,0 #/magic?step=2&mistakes=1&hints=0
magic/5/rule #/magic?rule=4,3:-2,1:1,0&order=5
magic/6/lesson #/magic?method=siamese&order=5&step=7
puzzle/7/solve #/puzzle?solve=8,_,6,_,_,_,_,_,_
puzzle/8/worksheet #/puzzle?order=3&level=easy&seed=1&count=2&heading=Monday
puzzle/9/entries/4/medium/7/1/1 #/puzzle?order=4&level=medium&seed=7&filled=13,8,1,12,15,_,6,_,_,_,_,_,_,_,_,_&hints=1
puzzle/10/repair #/repair?square=5,3,4,1,5,8,6,4,2&try=8,3,4,1,5,8,6,4,2
check/11/main #/check?text=Monday%0A2%207%206%0A9%205%201%0A4%203%208";

fn open<P: Panel>(address: &str) -> Trial<P> {
    let browser = Browser::default();
    for (key, value) in RECORDS.lines().filter_map(|line| line.split_once(' ')) {
        let key = format!("squaredance/work/1/{key}");
        browser.device.set(&key, value).unwrap();
    }
    let mut trial = Trial::open_in(browser, address);
    assert_eq!(trial.settle().notice(), None);
    trial
}

#[track_caller]
fn assert_has(text: String, part: &str) {
    assert!(text.contains(part), "no “{part}” in: {text}");
}

#[test]
fn the_dance_and_the_shapes_open_their_records() {
    assert_has(open::<Dance>("#/dance").link(), "order=12&bias=0.3&seed=42");
    let mut shapes = open::<Shapes>("#/shapes");
    assert_has(shapes.link(), "hexagon:2,3,4");
    let board = shapes.click("Draw a board").settle().link();
    assert_has(board, "board=4:6,f,f,6&laid=0h1");
}

#[test]
fn the_magic_panels_open_their_records() {
    let mut build = open::<Magic>("#/magic");
    assert_has(build.link(), "order=5&step=7");
    assert_has(build.click("Practice").link(), "step=2&mistakes=1");
    assert_has(build.click("Invent a rule").link(), "rule=4,3:-2,1:1,0");

    let mut puzzles = open::<Puzzles>("#/puzzle");
    assert_has(puzzles.click("Try it myself").link(), "try=8,3,4,");
    assert_has(puzzles.click("Solve my own").link(), "solve=8,_,6,");
    assert_has(puzzles.click("Worksheet").link(), "heading=Monday");
    let puzzle = open::<Puzzles>("#/puzzle?order=4&level=medium&seed=7");
    assert_eq!(puzzle.value("puzzle-1"), "8");

    assert_has(open::<Check>("#/check").text(), "Monday\n2 7 6");
}

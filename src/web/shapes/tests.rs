use super::Shapes;
use crate::regions::{Board, Hexagon};
use crate::web::event::{Event, Extent, File, Pointer, Spot, Touch};
use crate::web::panel::Effect;
use crate::web::story::Story;
use crate::web::trial::{Exploration, Trial};
use std::rc::Rc;

const CHESSBOARD: &str = "#/shapes?board=8:ff,ff,ff,ff,ff,ff,ff,ff";

fn open(link: &str) -> Trial<Shapes> {
    let mut trial = Trial::open(link);
    trial.settle();
    trial
}

fn says(trial: &mut Trial<Shapes>, words: &str) {
    let text = trial
        .settle()
        .text()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    assert!(text.contains(words), "no “{words}” in: {text}");
}

fn to_board(trial: &mut Trial<Shapes>, event: Event) {
    let view = trial.view();
    let canvas = view.find(&|node| node.tag() == "canvas").unwrap();
    trial.send(canvas.get("aria-label").unwrap(), event);
}

fn keys(trial: &mut Trial<Shapes>, keys: &[&str]) {
    for key in keys {
        to_board(trial, Event::Key((*key).to_owned()));
    }
}

/// A finger over a cell of the chessboard, which with its margin fills 880 pixels.
fn finger(trial: &mut Trial<Shapes>, id: i32, touch: Touch, (row, column): (u32, u32)) {
    let [y, x] = [row, column].map(|at| 90.0 + 100.0 * f64::from(at));
    let width = 880.0;
    let height = 880.0;
    let ratio = 1.0;
    let at = Spot { x, y };
    let within = Extent {
        width,
        height,
        ratio,
    };
    to_board(
        trial,
        Event::Pointer(Pointer {
            touch,
            id,
            at,
            within,
        }),
    );
}

fn drag(trial: &mut Trial<Shapes>, from: (u32, u32), to: (u32, u32)) {
    for (touch, cell) in [(Touch::Down, from), (Touch::Move, to), (Touch::Up, to)] {
        finger(trial, 1, touch, cell);
    }
}

fn saved(trial: &mut Trial<Shapes>, format: &str) -> (String, String) {
    trial
        .click("Save")
        .input("Format", format)
        .click("Save file")
        .settle()
        .click("Save");
    let file = trial.asked.iter().rev().find_map(|effect| match effect {
        Effect::Save { name, bytes, .. } => {
            Some((name.clone(), String::from_utf8_lossy(bytes).into()))
        }
        _ => None,
    });
    file.unwrap()
}

#[test]
fn the_four_rules_hold() {
    let plan = Exploration {
        links: &[
            "#/shapes?shape=hexagon:2,3,4&seed=1",
            "#/shapes?shape=rectangle:5,4&seed=2&step=9&beside=1",
            "#/shapes?board=4:6,f,f,6&laid=0h1",
            "#/shapes?board=5:1f,1f,1b,1f,1f&mode=random&seed=3&zoom=2",
        ],
        entries: &[
            "3",
            "6",
            "7",
            "##\n##",
            "1,1,1\n1,0,1\n1,1,1",
            "###\n##",
            "print",
        ],
        avoid: &["Size", "Pixels", "Save file"],
        walks: 6,
    };
    plan.run::<Shapes>();
}

#[test]
fn a_hexagon_shows_its_count_and_the_three_that_never_change() {
    let mut trial = open("#/shapes?shape=hexagon:2,3,4&seed=1");
    says(&mut trial, "490 tilings");
    says(&mut trial, "6 12 8 in every tiling");
    let stacks = Hexagon::new(2, 3, 4).unwrap().sample(1).unwrap();
    assert_eq!(
        saved(&mut trial, "4"),
        ("hexagon-2_3_4-seed-1.txt".into(), stacks.to_string())
    );
    // MacMahon's formula gives 9,265,037,718,181,937,012,241,727,284,450,000.
    says(
        &mut open("#/shapes?shape=hexagon:10,10,10&seed=1"),
        "about 9.3 × 10 to the power 33",
    );
}

#[test]
fn an_odd_area_is_refused_until_the_other_side_mends_it() {
    let mut trial = open("#/shapes?shape=rectangle:7,8&seed=1&beside=1");
    says(
        &mut trial,
        "56 cells, beside the 60 of the diamond of order 5",
    );
    trial.click("Sides and ellipse");
    says(trial.enter("Height", "9"), "an odd area, as 7 × 9 does");
    assert!(trial.link().contains("rectangle:7,8"));
    assert!(trial.enter("Width", "4").link().contains("rectangle:4,9"));
    assert!(!trial.text().contains("odd"));
}

#[test]
fn a_bad_link_names_its_cause() {
    for (settings, cause) in [
        ("shape=rectangle:3,3", "odd"),
        ("shape=hexagon:301,1,1", "above 300"),
        ("shape=circle:4", "rectangle:W,H or hexagon:A,B,C"),
        ("shape=hexagon:30,30,30&step=2", "small enough"),
        ("shape=hexagon:2,2,2&step=900", "past the end"),
        ("board=2:7", "must be a board"),
        ("board=2:3,3&laid=0h0,0v1", "lie apart"),
    ] {
        let trial = Trial::<Shapes>::open(&format!("#/shapes?{settings}"));
        assert!(
            trial.notice().is_some_and(|it| it.contains(cause)),
            "{settings}"
        );
    }
}

#[test]
fn a_large_shape_reports_progress_and_can_be_cancelled() {
    let mut trial = Trial::<Shapes>::open("#/shapes?shape=hexagon:150,150,150&seed=1");
    let parcels = trial.work();
    let view = trial.deliver(parcels).view();
    let share: f64 = view
        .find(&|it| it.tag() == "progress")
        .unwrap()
        .get("value")
        .unwrap()
        .parse()
        .unwrap();
    assert!(0.0 < share && share < 1.0);
    says(trial.click("Cancel"), "was cancelled");
}

#[test]
fn watching_shrinks_a_large_shape_and_ends_in_cubes() {
    let mut trial = open("#/shapes?shape=hexagon:20,20,20&seed=1");
    says(
        trial.click("Watch a small one being danced"),
        "will grow to order 8",
    );
    says(trial.key("End"), "three faces of cubes");
    assert!(trial.undo().link().contains("hexagon:20,20,20"));
}

#[test]
fn drawing_gives_the_reason_at_once_and_a_stroke_is_one_undo() {
    let mut trial = open(&format!("{CHESSBOARD}&mode=draw"));
    says(&mut trial, "12,988,816 tilings");
    drag(&mut trial, (0, 0), (0, 0));
    drag(&mut trial, (7, 7), (7, 7));
    assert!(!trial.is_waiting());
    says(&mut trial, "30 light cells and 32 dark");
    drag(&mut trial, (3, 0), (3, 7));
    assert!(trial.link().contains("8:7f,ff,ff,0,ff,ff,ff,fe"));
    says(
        trial.click("Undo").reload().click("Undo").click("Undo"),
        "12,988,816",
    );
}

#[test]
fn a_second_finger_pinches_and_draws_nothing() {
    let mut trial = open(&format!("{CHESSBOARD}&mode=draw"));
    finger(&mut trial, 1, Touch::Down, (3, 3));
    finger(&mut trial, 2, Touch::Down, (4, 4));
    finger(&mut trial, 2, Touch::Move, (5, 5));
    assert!(
        trial
            .link()
            .starts_with(&format!("{CHESSBOARD}&mode=draw&zoom="))
    );
}

#[test]
fn an_upright_domino_in_the_top_corner_forces_both_sides() {
    let mut trial =
        open(&crate::web::parts::tiling::board_link(&Board::diamond(4).unwrap(), &[]).to_string());
    says(&mut trial, "1,024 tilings");
    keys(&mut trial, &["ArrowDown", "Shift+ArrowDown"]);
    says(
        &mut trial,
        "That leaves 64 tilings , and 7 dominoes are forced",
    );
    keys(&mut trial, &[" "]);
    says(&mut trial, "1,024 tilings");
}

#[test]
fn dominoes_are_laid_by_touch_or_drag_and_kept_in_a_random_tiling() {
    let mut trial = open(CHESSBOARD);
    drag(&mut trial, (0, 1), (0, 1));
    drag(&mut trial, (0, 2), (0, 2));
    drag(&mut trial, (1, 0), (4, 0));
    assert!(trial.link().contains("laid=0h1,1v0"));
    says(
        &mut trial,
        "A dead end. The cell with a spot has no bare neighbour.",
    );
    trial.click("Undo").click("Random").settle();
    assert!(saved(&mut trial, "4").1.starts_with("WSS"));
}

#[test]
fn a_cell_tells_its_chances() {
    // Of the three tilings of 2 x 3, two start with an upright domino.
    let mut trial = open("#/shapes?board=3:7,7&mode=chances");
    keys(&mut trial, &["ArrowDown"]);
    says(&mut trial, "partner: right 33.3%, below 66.7%");
    assert!(saved(&mut trial, "5").1.contains("0,0,W,0.666666667"));
}

#[test]
fn a_refused_paste_or_file_names_its_cause_and_loses_nothing() {
    let mut trial = open(CHESSBOARD);
    says(trial.offer(&Event::Paste("###\n##".into())), "ragged");
    let name = "a.xlsx".into();
    let bytes = Rc::new(b"PK\x03\x04\0\0\xff".to_vec());
    says(
        trial.offer(&Event::File(Ok(File { name, bytes }))),
        "not a file of plain text",
    );
    says(&mut trial, "12,988,816");
    says(
        trial.offer(&Event::Paste("X X X\nX X X".into())),
        "3 tilings",
    );
    assert!(!trial.text().contains("plain text"));
    says(trial.click("Undo"), "12,988,816");
}

#[test]
fn each_starting_board_is_what_its_name_says() {
    let mut trial = open(CHESSBOARD);
    for (preset, verdict) in [
        ("1", "30 light cells and 32 dark"),
        ("2", "89 tilings"),
        ("3", "1,024 tilings"),
        ("5", "It can be tiled"),
        ("6", "cells with spots have only"),
        ("7", "The grid is empty"),
    ] {
        says(trial.input("Start from", preset), verdict);
    }
}

#[test]
fn a_refused_text_stays_in_its_box_until_the_board_changes() {
    let mut trial = open(CHESSBOARD);
    trial.click("Paste a board, or open a file");
    says(trial.enter("field-board", "##\n#?"), "line 2 has “?”");
    assert_eq!(trial.reload().value("field-board"), "##\n#?");
    says(trial.enter("field-board", "1,1\n1,1").reload(), "2 tilings");
    assert_eq!(trial.value("field-board"), "##\n##\n");
    assert!(!trial.text().contains("line 2"));
}

#[test]
fn a_full_grid_stretches_to_the_limit_and_no_further() {
    let mut trial = open("#/shapes?board=2:3,3");
    trial.click("Size of the grid");
    // The 65th Fibonacci number.
    says(trial.enter("Columns", "64"), "17,167,680,177,565 tilings");
    says(trial.enter("Rows", "65"), "from 1 to 64");
}

#[test]
fn the_story_s_links_open_what_its_figures_show() {
    let mut story = Trial::<Story>::open("#/story");
    story.click("cover-0").click("cover-1").click("Upright");
    let view = story.view();
    for (figure, settings, words) in [
        ("cover", "laid=0h0", "That leaves 18 tilings"),
        ("cut", "board=4:7,f,f,e", "6 light cells and 8 dark"),
        ("strips", "board=4:f,f", "5 tilings"),
        ("eight", "board=4:6,f,f,6", "8 tilings"),
        ("square", "palette=plain", "rectangle has"),
        ("forcing", "laid=0v", "dominoes are forced"),
        ("hexagon", "seed=", "hexagon has"),
    ] {
        let id = format!("figure-{figure}");
        let figure = view.find(&|it| it.get("id") == Some(&id)).unwrap();
        let link = figure.find(&|it| it.get("href").is_some()).unwrap();
        let mut trial = open(link.get("href").unwrap());
        assert!(
            trial.notice().is_none() && trial.link().contains(settings),
            "{id}"
        );
        says(&mut trial, words);
    }
}

#[test]
fn the_old_picture_keeps_its_count_while_a_large_one_is_made() {
    let mut trial = open("#/shapes?shape=hexagon:2,3,4&seed=1");
    let parcels = trial.input("Size", "13").work();
    let text = trial.deliver(parcels).text();
    assert!(text.contains("150 × 150 × 150") && text.contains("490"));
}

#[test]
fn sides_that_the_slider_makes_equal_can_be_had_back() {
    let mut trial = open("#/shapes?shape=hexagon:2,3,4&seed=1");
    trial.input("Size", "4").input("Size", "5");
    assert!(trial.link().contains("hexagon:8,8,8"));
    assert!(trial.undo().link().contains("hexagon:2,3,4"));
}

#[test]
fn the_hint_says_what_can_be_done_next() {
    let mut trial = open(CHESSBOARD);
    drag(&mut trial, (0, 1), (0, 1));
    says(&mut trial, "Now touch a cell beside it");
    drag(&mut trial, (1, 1), (1, 1));
    says(&mut trial, "The pale ones are forced");
    for (settings, hint) in [
        ("2:3,3&laid=0h0,1h0", "Touch a domino to lift it"),
        ("4:f,f&laid=0h1,1h0", "Touch a domino to lift it"),
        ("2:0,0&mode=draw", "drag to add cells"),
        ("3:7&mode=random", "Choose Draw"),
    ] {
        says(&mut open(&format!("#/shapes?board={settings}")), hint);
    }
}

#[test]
fn another_tiling_is_not_offered_where_there_is_none() {
    let mut trial = open("#/shapes?board=3:7&mode=random&seed=1");
    assert!(!trial.text().contains("Another tiling"));
    assert!(trial.key("n").link().ends_with("seed=1"));
}

#[test]
fn a_refusal_stands_by_the_box_and_ends_with_the_next_move() {
    let mut trial = open(CHESSBOARD);
    says(trial.offer(&Event::Paste("###\n##".into())), "ragged");
    let view = trial.click("Paste a board, or open a file").view();
    let fold = view.find(&|it| it.tag() == "details" && it.get("open").is_some());
    assert!((fold.unwrap().find(&|it| it.get("role") == Some("alert"))).is_some());
    drag(&mut trial, (0, 0), (0, 1));
    assert!(!trial.text().contains("ragged"));
}

#[test]
fn a_pasted_board_is_in_the_link_at_once() {
    let mut trial = open(CHESSBOARD);
    trial.click("Paste a board, or open a file");
    assert!(
        trial
            .enter("field-board", "###\n#.#")
            .link()
            .contains("board=3:7,5&")
    );
}

#[test]
fn dominoes_laid_by_hand_are_in_the_saved_text_and_csv() {
    let mut trial = open("#/shapes?board=3:7,6&laid=0v0");
    assert_eq!(saved(&mut trial, "4").1, "W##\nW#.\n");
    assert_eq!(saved(&mut trial, "5").1, "row,column,direction\n0,0,W\n");
}

#[test]
fn every_kind_is_there_the_next_day() {
    let mut trial = open("#/shapes?shape=hexagon:2,3,4&seed=1");
    trial.input("Size", "4").click("Draw a board");
    drag(&mut trial, (0, 0), (0, 1));
    let board = trial.link();
    let mut trial = trial.another_tab("#/shapes");
    assert_eq!(trial.link(), board);
    assert!(trial.click("Hexagon").link().contains("hexagon:6,6,6"));
}

#[test]
fn a_link_that_replaces_a_drawn_board_can_be_undone() {
    let mut trial = open(&format!("{CHESSBOARD}&mode=draw"));
    drag(&mut trial, (0, 0), (0, 1));
    let own = trial.link();
    assert_eq!(trial.go("#/shapes?board=2:3,3").undo().link(), own);
    // The board's own button does it too, long after the notice has gone.
    let mut trial = trial.another_tab("#/shapes?board=2:3,3&mode=draw");
    assert_eq!(trial.click("Undo").link(), own);
}

#[test]
fn lighter_cubes_are_linked_and_saved_and_have_no_ellipse() {
    let mut trial = Trial::<Shapes>::open("#/shapes?shape=hexagon:4,4,4&seed=1");
    let link = trial.input("Weight of a cube", "-4").settle().link();
    assert!(link.ends_with("q=0.36788"), "{link}");
    let (plan, look) = trial.panel().hexagon.on_show().unwrap();
    assert!(plan.region().q() == Some(0.36788) && !look.ellipse);
    assert_eq!(Trial::<Shapes>::open(&link).link(), link);
    assert!(!trial.input("Weight of a cube", "0").link().contains("q="));
    let rectangle = Trial::<Shapes>::open("#/shapes?shape=rectangle:4,4&q=0.5");
    assert!(rectangle.notice().unwrap().contains("is for a hexagon"));
}

#[test]
fn a_contest_grid_is_asked_about_and_a_board_can_be_swapped() {
    let mut trial = Trial::<Shapes>::open("#/shapes?board=2:3,3");
    trial.settle().click("Paste a board, or open a file");
    trial.offer(&Event::Paste("2 3\n..#\n...".into())).settle();
    assert!(trial.link().contains("board=2:3,3") && !trial.text().contains("Swap cells"));
    assert!(trial.click(". is a cell").link().contains("board=3:6,7"));
    assert!(trial.text().contains("set aside “2 3”"));
    assert!(
        trial
            .click("Swap cells and gaps")
            .link()
            .contains("board=3:1,0")
    );
}

//! The panel, used as a reader would use it.

use super::Bimagic;
use crate::bimagic::{generate, search};
use crate::magic::Square;
use crate::web::html::Node;
use crate::web::panel::Effect;
use crate::web::trial::{Exploration, Trial};

const EXAMPLE: &str = "#/bimagic?a=3,4:207&b=1,5:349";
const ORDER: &str = "field-order";

fn open(link: &str) -> Trial<Bimagic> {
    let mut trial = Trial::open(link);
    trial.settle();
    trial
}

/// The square that the stage's table shows.
fn shown(trial: &Trial<Bimagic>) -> Square {
    let view = trial.view();
    let board = view.find(&|node| node.selector == "div.board").unwrap();
    let rows = &board.find(&|node| node.tag() == "tbody").unwrap().children;
    let cells = rows
        .iter()
        .flat_map(|row| &row.children)
        .filter(|cell| cell.selector == "td.cell");
    let number = |cell: &Node| {
        cell.find(&|node| !node.text.is_empty())
            .unwrap()
            .text
            .parse()
            .unwrap()
    };
    Square::new(cells.map(number).collect()).unwrap()
}

#[track_caller]
fn assert_says(trial: &Trial<Bimagic>, words: &str) {
    assert!(
        trial.text().contains(words),
        "“{words}” is not in {}",
        trial.text()
    );
}

#[test]
fn the_four_rules_hold_for_a_square() {
    let links = &[
        "#/bimagic?order=9&seed=1",
        "#/bimagic?order=8&seed=7&step=3",
        "#/bimagic?a=3,4:207&b=3,5:1",
        "#/bimagic?order=32&seed=1&method=search&at=40&cell=3,4",
    ];
    let avoid = &[
        "The census",
        "Browse the gallery ↓",
        "Associative",
        "Pandiagonal",
        "Page",
        "Save as PNG",
        "Go further: every generator of balanced series",
    ];
    Exploration {
        links,
        entries: &["8", "9", "2", "32", "72", "361"],
        avoid,
        walks: 2,
    }
    .run::<Bimagic>();
}

#[test]
fn the_four_rules_hold_for_the_census() {
    let links = &["#/bimagic?order=9&seed=1&census=published&gallery=3,4&page=3"];
    let avoid = &["Go further: every generator of balanced series"];
    Exploration {
        links,
        entries: &["9"],
        avoid,
        walks: 1,
    }
    .run::<Bimagic>();
}

#[test]
fn the_page_shows_the_square_that_the_library_makes() {
    for order in [8, 9, 13, 16] {
        let trial = open(&format!("#/bimagic?order={order}&seed=7"));
        assert_eq!(Ok(shown(&trial)), generate(order, 7));
    }
    let mut trial = open("#/bimagic?order=16&seed=7");
    trial
        .click("Seed and method")
        .input("Search, even where there is a formula", "on")
        .settle();
    assert_eq!(trial.link(), "#/bimagic?order=16&seed=7&method=search");
    assert_eq!(Ok(shown(&trial)), search(16, 7));
    trial.click("Save").click("Save as CSV");
    assert!(
        matches!(&trial.asked[..], [Effect::Save { name, .. }] if name == "bimagic-order-16-seed-7-method-search.csv")
    );
}

#[test]
fn every_story_opens_with_the_plan_and_has_a_short_sentence_for_each_step() {
    for link in [
        "order=8&seed=7",
        "a=3,4:207&b=1,5:349",
        "a=1,2:1&b=any:99",
        "order=9",
        "order=13",
        "order=33",
        "order=72",
    ] {
        let mut trial = open(&format!("#/bimagic?seed=1&{link}"));
        assert_says(trial.click("Restart"), "The columns The rows The diagonals");
        let story = trial.panel().story().unwrap();
        let mut captions = story.captions.clone();
        assert!(
            captions
                .iter()
                .all(|it| (20..=135).contains(&it.chars().count())),
            "{captions:?}"
        );
        captions.dedup();
        assert_eq!(captions.len(), story.steps.len());
        for caption in &captions[1..] {
            assert!(trial.click("Next step").stage().contains(caption));
        }
    }
}

#[test]
fn a_released_step_lands_on_the_same_moment() {
    for (step, words) in [
        (0, "Each line must be a series"),
        (1, "Only 240 series are balanced"),
        (4, "Group 3 has 48 series. Flip the marked bits (XOR 13)"),
        (8, "Column 2 will hold"),
        (22, "Row 8 will hold"),
        (86, "Row 8 and column 8 share just one number, 17."),
        (87, "semi-bimagic"),
        (88, "Coccoz square"),
        (93, "This is 5 of 5"),
        (94, "Pair 1 of 7"),
        (101, "Take pair 1"),
        (104, "the standard one"),
        (105, "Made just now"),
    ] {
        assert_says(&open(&format!("{EXAMPLE}&step={step}")), words);
    }
    // All the rows have slid, and then all the columns.
    let mut trial = open(&format!("{EXAMPLE}&step=102"));
    assert_says(&trial, "The two rows");
    assert_says(trial.click("Next step"), "The two columns");
    assert!(
        shown(&open(&format!("{EXAMPLE}&step=103")))
            .properties()
            .bimagic
    );
    // This seed has no Coccoz square, which used to take a step to say.
    assert_says(&open("#/bimagic?seed=7&step=88"), "semi-bimagic");
    assert_says(&open("#/bimagic?seed=7&step=89"), "This is 1 of");
    assert!(matches!(
        open(&format!("{EXAMPLE}&step=106")).asked[..],
        [Effect::Say(_)]
    ));
}

#[test]
fn a_formula_works_out_the_cell_that_is_picked() {
    for (order, words) in [(27, "Add 1: "), (72, " = ")] {
        let number = crate::words::grouped(generate(order, 7).unwrap().get(19, 2));
        let trial = open(&format!("#/bimagic?order={order}&seed=7&cell=20,3&at=1"));
        assert!(
            trial.stage().contains("Row 20, column 3")
                && trial.stage().contains(&format!("{words}{number}."))
        );
    }
}

#[test]
fn the_heat_map_zooms_towards_the_picked_cell_and_another_order_starts_whole() {
    let mut trial = open("#/bimagic?order=49&seed=7&cell=1,49");
    let number = crate::words::grouped(generate(49, 7).unwrap().get(0, 48));
    assert_says(&trial, &format!("Row 1, column 49: {number} "));
    let link = trial.key("+").link();
    assert!(link.contains("zoom=2&centre=0.5,-0.5"), "{link}");
    assert!(!trial.key("0").link().contains("zoom"));
    trial.key("+").enter(ORDER, "25");
    assert_eq!(trial.link(), "#/bimagic?order=25&seed=7");
}

#[test]
fn the_aside_opens_at_the_group_of_the_series_on_show() {
    let mut trial = open(&format!("{EXAMPLE}&at=10"));
    let before = trial.stage();
    assert!(before.contains("A second generator"));
    let text = trial.text();
    let group = ["1", "5"]
        .into_iter()
        .find(|it| text.contains(&format!("in group {it}")))
        .unwrap();
    trial.click(&format!("An aside: this series is in group {group}"));
    assert_says(&trial, &format!("Group {group} has 48 series"));
    assert_eq!(trial.click("Back to the story").stage(), before);
}

#[test]
fn a_search_says_which_line_it_is_on_and_can_be_cancelled() {
    let mut trial = Trial::<Bimagic>::open("#/bimagic?order=33&seed=1");
    let mut answers = trial.work();
    let last = answers.split_off(2);
    assert_says(trial.deliver(answers), "Finding column 2 of 33");
    assert_says(trial.click("Cancel").deliver(last), "was cancelled");
    assert!(!trial.text().contains("Made just now"));
    assert_says(trial.click("Start again").settle(), "68 of 68 lines right");
}

#[test]
fn show_how_starts_a_cancelled_search_again() {
    let mut trial = Trial::<Bimagic>::open("#/bimagic?order=33&seed=1");
    assert!(trial.click("Cancel").click("Show how").is_waiting());
    let answers = trial.work();
    assert_says(trial.deliver(answers), "The plan: get the columns right");
}

#[test]
fn a_cell_that_is_picked_for_the_formula_brings_the_formula_into_sight() {
    use super::{Action, STAGES, board::Look};
    for (at, expected) in [(1, true), (2, false)] {
        let mut trial = open(&format!("#/bimagic?order=9&seed=1&at={at}"));
        trial.act(Action::Look(Look::Cell(Some((7, 7)))));
        let reveals = matches!(&trial.asked[..], [Effect::Reveal(id)] if id == STAGES);
        assert_eq!(reveals, expected);
    }
}

#[test]
fn show_how_waits_for_a_square_that_a_reload_is_making_again() {
    let mut trial = open("#/bimagic?order=9&seed=1");
    trial.reload().click("Show how").wait(9.0);
    let answers = trial.work();
    assert_says(trial.deliver(answers), "At this order a formula settles");
    assert_says(trial.wait(5.0), "Write a cell’s row and column in base 3");
}

#[test]
fn a_refused_order_keeps_its_message_after_another_square() {
    let mut trial = open("#/bimagic?order=9&seed=1");
    trial.enter(ORDER, "6").click("Make another").settle();
    assert_says(&trial, "The order cannot be 6");
    assert_eq!(
        (trial.value(ORDER).as_str(), shown(&trial).order()),
        ("6", 9)
    );
}

#[test]
fn a_dead_end_claims_nothing_and_shows_the_way_out() {
    for (link, why) in [
        ("b=3,5:1", "both use group 3"),
        ("b=any:99", "has only"),
        ("b=1,5:349&pair=8", "no pair 8"),
    ] {
        let mut trial = open(&format!("#/bimagic?a=3,4:207&{link}"));
        assert!(trial.stage().contains(why) && !trial.text().contains("checked"));
        assert!(
            shown(trial.click("Try the nearest choice that works").settle())
                .properties()
                .bimagic
        );
        assert_says(trial.undo().settle(), why);
    }
}

#[test]
fn going_further_keeps_the_finished_tables() {
    let mut trial = open("#/bimagic?order=9&seed=1&census=published");
    trial.input("Go further: every generator of balanced series", "on");
    assert!(trial.is_waiting());
    assert_says(&trial, "1,233 [1,233]");
    assert_says(trial.fail("it broke"), "5,376 squares, page 1 of 448");
}

#[test]
fn the_gallery_keeps_its_place_and_its_cards_lead_to_their_stories() {
    let mut trial = open("#/bimagic?order=9&seed=1&census=published");
    let before = trial.click("1,233").click("Next page").text();
    assert!(before.contains("1,233 squares, page 2 of 103"));
    assert_eq!(
        trial.go("#/elsewhere").reload().back().settle().text(),
        before
    );

    let card = shown(trial.click("Show square 13").settle());
    assert!(trial.link().starts_with("#/bimagic?order=8&a="));
    let numbers: Vec<_> = card.cells().iter().map(i64::to_string).collect();
    assert!(before.contains(&format!("{} 13 Show", numbers.join(" "))));
}

#[test]
fn a_count_that_leads_to_no_squares_says_why() {
    use super::{Action, census, gallery};
    use crate::bimagic::Collection;
    let mut trial = open("#/bimagic?order=9&seed=1&census=published");
    let mut reasons = [0; 2];
    for (a, b) in
        Collection::all().flat_map(|a| Collection::all().skip(a.index()).map(move |b| (a, b)))
    {
        let select = gallery::Action::Select(gallery::Selection::Pair(a, b));
        let text = trial
            .act(Action::Census(census::Action::Gallery(select)))
            .text();
        let says = [
            "Both collections use group",
            "They make 120 semi-bimagic squares, but",
        ]
        .map(|it| text.contains(it));
        assert_eq!(says.contains(&true), !text.contains("page 1 of"));
        (0..2).for_each(|at| reasons[at] += usize::from(says[at]));
    }
    // Of the 55 pairs, 15 have four different groups.
    assert!(reasons[0] == 40 && reasons[1] > 0, "{reasons:?}");
}

#[test]
fn a_trimagic_square_takes_the_nearest_order_and_refuses_others() {
    let mut trial = open("#/bimagic?order=9&seed=7");
    trial.input("Trimagic: magic when cubed too", "on").settle();
    assert_eq!(trial.link(), "#/bimagic?order=32&seed=7&trimagic=1");
    assert_eq!(
        trial.panel().square(),
        crate::bimagic::trimagic(32, 7).ok().as_ref()
    );
    assert_says(&trial, "their cubes to 8,606,720,000.");
    assert_says(
        trial.enter(ORDER, "16"),
        "32, 64, 81, 125, 128 for a trimagic square",
    );
    let refused = Trial::<Bimagic>::open("#/bimagic?order=16&trimagic=1");
    assert!(
        refused
            .notice()
            .is_some_and(|it| it.contains("for a trimagic square"))
    );
}

#[test]
fn the_gallery_fills_once_it_is_seen_and_the_tables_wait_to_be_asked_for() {
    let mut effects = crate::web::panel::Effects::new(0);
    let unseen = super::census::Census::open(&mut crate::link::Link::default(), &mut effects);
    assert_eq!(unseen.wants().count(), 0);
    // In a trial the whole page is in view.
    let mut trial = open("#/bimagic?order=9&seed=1");
    assert_says(&trial, "5,376 squares, page 1 of 448");
    assert_eq!(trial.link(), "#/bimagic?order=9&seed=1");
    assert!(!trial.text().contains("[1,233]"));
    assert_says(trial.click("The census"), "1,233 [1,233]");
}

#[test]
fn make_another_keeps_the_square_while_the_order_is_refused() {
    let mut trial = open("#/bimagic?order=9&seed=7");
    trial.enter(ORDER, "7").click("Make another");
    assert_eq!(trial.link(), "#/bimagic?order=9&seed=7");
    assert_ne!(
        trial.enter(ORDER, "9").click("Make another").link(),
        "#/bimagic?order=9&seed=7"
    );
}

use super::slate::total;
use super::{MANUSCRIPT, MagicStory, facts, service};
use crate::link::Link;
use crate::magic::{Line, Square};
use crate::web::event::Event;
use crate::web::html::Node;
use crate::web::panel::{Effect, Effects};
use crate::web::trial::{Exploration, Trial};

fn open(work: &str) -> Trial<MagicStory> {
    let mut trial = Trial::open(&format!("#/magic-story?threads=1&{work}"));
    trial.settle();
    trial
}

fn figure<'a>(view: &'a Node, name: &str) -> &'a Node {
    let found = view.find(&|node| node.get("id") == Some(&format!("figure-{name}")));
    found.unwrap_or_else(|| panic!("no figure {name}"))
}

fn caption(trial: &Trial<MagicStory>, name: &str) -> String {
    let view = trial.view();
    let caption = figure(&view, name).find(&|node| node.selector == "p.caption");
    caption.unwrap().children[0].text.clone()
}

/// The full grid that a figure shows, read from what it tells a screen reader.
fn shown(trial: &Trial<MagicStory>, name: &str) -> Square {
    let view = trial.view();
    let tiles = figure(&view, name).find(&|node| node.get("role") == Some("img"));
    let words = tiles.unwrap().get("aria-label").unwrap().split([' ', ';']);
    Square::new(words.filter_map(|word| word.parse().ok()).collect()).unwrap()
}

fn touch(trial: &mut Trial<MagicStory>, grid: &str, cell: usize) {
    trial.send(&format!("{grid}-{cell}"), Event::Click);
}

#[test]
fn the_four_rules_hold() {
    Exploration {
        links: &["#/magic-story?chapter=3"],
        entries: &[],
        avoid: &[],
        walks: 1,
    }
    .run::<MagicStory>();
}

#[test]
fn the_facts_agree_with_published_counts() {
    let trial = open("");
    let counts = trial.panel().counts().unwrap();
    let facts = facts::all(Some(counts));
    for (name, published) in [
        ("triples", "8"),
        ("squares_3", "8"),
        ("quads", "86"),
        ("squares_4", "880"),
        ("squared_8", "11,180"),
        ("series_8", "38,039"),
    ] {
        assert!(facts.contains(&(name, published.into())), "{name}");
    }
    // OEIS A052456 and A052457.
    let lines = Vec::from_iter(service::LINE_ORDERS.filter_map(|order| counts.lines_of(order)));
    let magic = Vec::from_iter(lines.iter().map(|it| it.magic));
    assert_eq!(magic, [8, 86, 1394, 32_134, 957_332, 35_154_340]);
    let series = Vec::from_iter(lines.iter().map(|it| it.series));
    assert_eq!(series, [0, 2, 8, 98, 1844, 38_039]);
}

#[test]
fn every_figure_is_there_and_its_link_opens() {
    let view = open("").view();
    for name in MANUSCRIPT.figure_names() {
        let way_out = figure(&view, name).find(&|node| node.get("class") == Some(" open"));
        let Some(address) = way_out.and_then(|node| node.get("href")) else {
            continue;
        };
        let mut link = Link::parse(address);
        let mut routes = crate::web::app::ROUTES.iter();
        let route = routes.find(|route| route.names[0] == link.route()).unwrap();
        (route.open)(&mut link, &mut Effects::new(0));
        assert_eq!(link.problems(), [""; 0], "{name}");
    }
}

#[test]
fn no_answer_is_on_show_until_the_reader_commits() {
    let is_withheld = |trial: &Trial<MagicStory>, words: &str| {
        let view = trial.view();
        let prose = view.find(&|node| node.is_markup && node.text.contains(words));
        prose.unwrap().get("class") == Some(" withheld")
    };
    let mut trial = open("");
    for (answer, words) in [
        ("It depends", "there is no choice at all"),
        ("7", "5 is in the centre"),
        ("Choose for me", "there are no others"),
        ("One of each", "Latin\nsquare"),
        ("One line", "Only the middle run"),
        ("50,000", "found all 880"),
        ("They will", "Squaring favours"),
        ("1 in 10", "38,039 series"),
        ("Weave all", "Sixteen lines are right"),
    ] {
        assert!(is_withheld(&trial, words), "{words}");
        assert!(!is_withheld(trial.click(answer), words), "{words}");
    }
}

#[test]
fn four_choices_and_then_two_give_eight_different_magic_squares() {
    let mut squares = std::collections::BTreeSet::new();
    let mut trial = open("");
    for (two, four) in [0, 2, 6, 8]
        .into_iter()
        .flat_map(|two| (0..9).map(move |four| (two, four)))
    {
        trial.act(super::Action::Three(super::three::Action::Corners(
            Vec::new(),
        )));
        touch(&mut trial, "finish", two);
        touch(&mut trial, "finish", four);
        if caption(&trial, "finish").contains("it is magic") {
            squares.insert(shown(&trial, "finish"));
        }
    }
    assert_eq!(squares.len(), 8);
    assert!(
        squares
            .iter()
            .all(|it| it.properties().magic && it.properties().normal)
    );
}

#[test]
fn the_walk_takes_only_the_right_cell_and_says_why() {
    let mut trial = open("placed=5");
    touch(&mut trial, "walk", 2);
    assert!(caption(&trial, "walk").contains("from 5 is taken"));
    touch(&mut trial, "walk", 11);
    touch(&mut trial, "walk", 11);
    assert!(caption(&trial, "walk").contains("6 stepped down"));
}

#[test]
fn every_start_keeps_all_but_the_rising_diagonal_and_five_keep_that_too() {
    let mut trial = open("breaks=skipped");
    let mut magic = 0;
    for start in 0..25 {
        touch(&mut trial, "start", start);
        let square = shown(&trial, "start");
        let wrong = Vec::from_iter(Line::main(5).filter(|&line| total(&square, line, 1) != 65));
        let is_said_to_be_magic = caption(&trial, "start").contains("is magic");
        assert_eq!(
            wrong,
            Vec::from_iter((!is_said_to_be_magic).then_some(Line::Rising(0)))
        );
        magic += usize::from(is_said_to_be_magic);
    }
    assert_eq!(magic, 5);
}

#[test]
fn the_reader_weaves_a_bimagic_square_and_only_fitting_diagonals_straighten() {
    let mut trial = open("");
    assert!(!shown(&trial, "weave").properties().semi_magic);
    for _ in 0..8 {
        trial.click("Weave a row");
    }
    assert!(shown(&trial, "weave").properties().semi_bimagic);
    let threads = trial.panel().weaving.threads().unwrap().clone();
    let letter = |at: usize| char::from(b'A' + at as u8).to_string();
    let mut made = Vec::new();
    let count = threads.diagonals.len();
    for (first, second) in (0..count).flat_map(|first| (0..first).map(move |it| (first, it))) {
        trial.click(&letter(first)).click(&letter(second));
        if caption(&trial, "diagonals").contains("These two fit") {
            made.push(shown(trial.click("Straighten them"), "diagonals"));
        }
        trial.click(&letter(first)).click(&letter(second));
    }
    assert_eq!(made.len(), threads.fittings.len());
    assert!(
        made.iter()
            .all(|it| it.properties().bimagic && it.properties().normal)
    );
    assert!(threads.trimagic.properties().trimagic);
}

#[test]
fn the_handout_prints_and_is_the_same_whatever_the_reader_has_found() {
    let handout = |trial: &Trial<MagicStory>| {
        let view = trial.view();
        let handout = view.find(&|node| node.selector == "div.handout").unwrap();
        assert!(
            handout
                .find(&|node| node.selector == "svg.qr-code")
                .is_some()
        );
        crate::web::trial::page::words(handout, &|_| true)
    };
    let mut trial = open("");
    assert_eq!(trial.click("Print a handout").asked, [Effect::Print]);
    let words = handout(&trial);
    assert_eq!(
        words,
        handout(&open("sum=2&centre=5&placed=25&corners=0,2"))
    );
    assert!(
        ["65", "34", "880", "eight", "Latin"]
            .iter()
            .all(|it| !words.contains(it))
    );
}

#[test]
fn a_link_to_a_chapter_keeps_the_readers_answers() {
    let mut trial = open("");
    let woven = shown(trial.click("Weave all"), "weave");
    let mut later = trial.another_tab("#/magic-story?chapter=4");
    assert_eq!(shown(later.settle(), "weave"), woven);
}

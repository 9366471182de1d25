use super::board::{Hand, tilings};
use super::covering::{self, diamond, rectangle};
use super::freezing::{KINDS_ORDER, kinds_tiling};
use super::{Action, MANUSCRIPT, Story, facts};
use crate::aztec::{Direction, Recipe};
use crate::link::Link;
use crate::regions::Board;
use crate::web::event::Event;
use crate::web::html::Node;
use crate::web::panel::{Effect, Effects, Panel};
use crate::web::trial::{Exploration, Trial};

fn fact(name: &str) -> String {
    facts::all()
        .into_iter()
        .find(|fact| fact.0 == name)
        .unwrap()
        .1
}

fn open() -> Trial<Story> {
    let mut trial = Trial::open("#/story");
    trial.settle();
    trial
}

fn figure<'a>(view: &'a Node, name: &str) -> &'a Node {
    view.find(&|node| node.get("id") == Some(&format!("figure-{name}")))
        .unwrap_or_else(|| panic!("no figure {name}"))
}

#[test]
fn the_four_rules_hold() {
    Exploration {
        links: &["#/story?chapter=3"],
        entries: &[],
        avoid: &["Order", "Side", "Weight"],
        walks: 3,
    }
    .run::<Story>();
}

#[test]
fn the_facts_agree_with_exact_counts_and_published_figures() {
    assert_eq!(fact("chessboard"), "12,988,816");
    assert_eq!(fact("small_count"), rectangle(4, 4).count().to_string());
    assert_eq!(fact("strip_counts"), "1, 2, 3, 5, 8, 13, 21");
    assert_eq!(fact("tilings_3"), tilings(&diamond(3)).len().to_string());
    assert_eq!(
        fact("tilings_4").replace(',', ""),
        diamond(4).count().to_string()
    );
    let all = diamond(5).count();
    let broken = diamond(5)
        .without(&[diamond(5).domino((0, 4), (1, 4)).unwrap()])
        .count();
    assert_eq!(fact("forcing_odds"), (all / broken).to_string());
    let huge =
        crate::regions::BigUint::from(2_u8).pow(covering::coins(super::freezing::REVEAL_ORDER));
    assert_eq!(fact("reveal_digits"), huge.to_string().len().to_string());
}

#[test]
fn every_figure_is_there_and_opens_in_its_panel() {
    let view = open().view();
    assert_eq!(MANUSCRIPT.figure_names().count(), 17);
    for name in MANUSCRIPT.figure_names() {
        let link = figure(&view, name)
            .find(&|node| node.get("class") == Some(" open"))
            .unwrap()
            .get("href")
            .unwrap();
        let mut parsed = Link::parse(link);
        let route = crate::web::app::ROUTES
            .iter()
            .find(|route| route.names[0] == parsed.route())
            .unwrap();
        (route.open)(&mut parsed, &mut Effects::new(0));
        assert!(
            parsed.problems().is_empty(),
            "{name}: {:?}",
            parsed.problems()
        );
    }
}

#[test]
fn the_dots_are_where_the_prose_says() {
    let (step, _) = kinds_tiling();
    assert_eq!(step.tiling(), Recipe::new(5).sample(KINDS_ORDER).unwrap());
    for domino in step.dominoes() {
        let is_left_or_top = Board::is_dark(domino.cells()[0]);
        assert_eq!(
            is_left_or_top,
            matches!(domino.direction, Direction::North | Direction::West)
        );
    }
}

#[test]
fn the_tinted_bricks_are_the_frozen_share() {
    for seed in 0..20 {
        let tiling = Recipe::new(seed).sample(25).unwrap();
        let frozen = crate::aztec::Frozen::of(&tiling);
        let bricks = tiling.dominoes().filter(|&it| frozen.holds(it)).count();
        assert_eq!(
            bricks as f64,
            (frozen.measures().frozen_share * 650.0).round()
        );
    }
}

#[test]
fn all_eight_tilings_can_be_found_by_hand_and_survive_a_reload() {
    let mut trial = open();
    for tiling in tilings(&diamond(2)) {
        assert!(!trial.text().contains("You have found all"));
        let touches = tiling
            .iter()
            .flat_map(|domino| domino.cells())
            .map(Hand::Touch);
        for hand in [Hand::Clear].into_iter().chain(touches) {
            trial.act(Action::Covering(covering::Action::Eight(hand)));
        }
    }
    assert!(trial.reload().text().contains("You have found all 8."));
}

#[test]
fn tossing_reaches_each_order_with_a_coin_for_every_hole() {
    let mut trial = open();
    let mut tosses = 0;
    while !trial.text().contains("a tiling of order 3.") {
        let text = trial.text();
        let labels = [
            "Toss a coin",
            "Look for collisions",
            "Find the holes",
            "Slide",
            "Grow",
        ];
        let next = labels
            .into_iter()
            .find(|label| text.contains(&format!("{label} Open in Dance")))
            .unwrap();
        tosses += u32::from(next == "Toss a coin");
        trial.click(next);
    }
    assert_eq!(
        tosses,
        covering::coins(3) + 1,
        "the first dance has a collision"
    );
}

#[test]
fn a_figure_out_of_view_asks_for_nothing() {
    let effects = &mut Effects::new(0);
    let mut story = Story::open(&mut Link::default(), effects);
    assert!(story.wants().is_empty() && !story.is_moving());
    story.update(
        Action::Dancing(super::dancing::Action::ShuffleSeen(true)),
        effects,
    );
    assert!(story.is_moving());
    story.update(
        Action::Dancing(super::dancing::Action::ShuffleSeen(false)),
        effects,
    );
    assert!(!story.is_moving());
}

#[test]
fn a_chapter_has_its_own_link() {
    let mut trial = Trial::<Story>::open("#/story?chapter=8");
    assert!(
        trial
            .asked
            .contains(&Effect::Reveal("chapter-8".to_owned()))
    );
    assert_eq!(
        trial.send("The dance", Event::Click).link(),
        "#/story?chapter=6"
    );
    assert!(
        Trial::<Story>::open("#/story?chapter=11")
            .notice()
            .unwrap()
            .contains("from 1 to 10")
    );
}

#[test]
fn an_answer_is_hidden_until_the_reader_commits_or_skips() {
    let in_sight = |trial: &Trial<Story>| {
        let is_shown = |node: &Node| !node.get("class").is_some_and(|it| it.contains("withheld"));
        crate::web::trial::page::words(&trial.view(), &is_shown)
    };
    let mut trial = open();
    for (button, answer) in [
        ("Show them all", "There are 8 in all"),
        ("Just show me", "Each step doubles the count"),
        ("Tidy in the middle", "We say that the corners are"),
        ("Just show me", "a tall, narrow"),
    ] {
        assert!(!in_sight(&trial).contains(answer), "{answer}");
        assert!(in_sight(trial.click(button)).contains(answer), "{answer}");
    }
}

#[test]
fn the_opening_leads_straight_to_the_answer() {
    assert_eq!(
        open().click("Skip to the answer").link(),
        "#/story?chapter=5"
    );
}

#[test]
fn back_leaves_a_chapter_and_keeps_the_figures() {
    let mut trial = open();
    trial.click("Load the coin").click("Grow tall");
    assert_eq!(trial.back().link(), "#/story");
    assert!(trial.text().contains("Yes. At bias"));
}

#[test]
fn dominoes_and_answers_are_there_the_next_day() {
    let mut trial = open();
    trial
        .click("cover-0")
        .click("cover-1")
        .click("Show them all")
        .click("16,384")
        .click("Grow wide");
    let text = trial.another_tab("#/story?chapter=2").settle().text();
    for kept in ["14 cells to cover", "Not quite", "It grows tall instead"] {
        assert!(text.contains(kept), "{kept}");
    }
}

#[test]
fn the_bubble_opens_only_after_the_prediction() {
    let mut trial = open();
    let link = |trial: &Trial<Story>| {
        let view = trial.view();
        let way_out = figure(&view, "bubble").find(&|node| node.get("class") == Some(" open"));
        way_out.unwrap().get("href").unwrap().to_owned()
    };
    assert!(!trial.text().contains("A bubble opens"));
    assert!(trial.click("Freeze").text().contains("A bubble opens"));
    assert!(link(&trial).contains("two-periodic=1&"));
    assert!(link(trial.wait(5.0)).contains("two-periodic=0.5&"));
    assert!(
        trial
            .input("Weight", "100")
            .text()
            .contains("the circle is back")
    );
}

#[test]
fn a_link_to_another_chapter_replaces_nothing() {
    let mut trial = Trial::<Story>::open("#/story?chapter=10");
    trial.click("Do neither");
    assert_eq!(trial.go("#/story?chapter=8").undoable(), None);
    assert!(trial.pieces()[0].link.to_string().contains("middle="));
}

use super::Magic;
use crate::magic::construct::{Cell, Placement};
use crate::web::panel::Effect;
use crate::web::trial::{Exploration, Trial, page};

fn open(query: &str) -> Trial<Magic> {
    Trial::open(&format!("#/magic?{query}"))
}

/// Chooses cells, each by its place in reading order.
fn tap<'a>(trial: &'a mut Trial<Magic>, cells: &[usize]) -> &'a mut Trial<Magic> {
    for cell in cells {
        trial.click(&format!("magic-cell-{cell}"));
    }
    trial
}

#[track_caller]
fn says(trial: &Trial<Magic>, words: &str) {
    assert!(trial.text().contains(words), "{}", trial.text());
}

#[test]
fn the_four_rules_hold() {
    Exploration {
        links: &[
            "#/magic?order=5&step=7",
            "#/magic",
            "#/magic?order=3&mode=practice",
            "#/magic?order=6&mode=practice&step=35",
            "#/magic?mode=compare",
            "#/magic?order=3&mode=invent&pick=start",
            "#/magic?order=4&rule=0,2:2,2:1,0",
        ],
        entries: &[
            "1",
            "2",
            "4",
            "5",
            "6",
            "0,0:0,0:0,0",
            "1,2:-2,1:1,0",
            "4,4:1,1:0,1",
        ],
        avoid: &[],
        walks: 12,
    }
    .run::<Magic>();
}

#[test]
fn it_opens_on_a_magic_square_and_an_empty_grid_has_no_sums() {
    let mut trial = Trial::<Magic>::open("#/magic");
    says(&trial, "15 8 1 6 15 3 5 7 15 4 9 2 15 15 15 15 15");
    let view = trial.key("Home").view();
    assert!(view.find(&|node| node.text == "0").is_none());
}

#[test]
fn a_step_lights_its_rule_and_a_filled_cell_leads_back_to_its_step() {
    let mut trial = open("order=3&step=6");
    assert!(
        trial
            .key("ArrowRight")
            .stage()
            .contains("Off the corner Go one down instead.")
    );
    assert!(trial.click("4").stage().contains("Already taken"));
    assert_eq!(trial.link(), "#/magic?method=siamese&order=3&step=4");
}

#[test]
fn a_round_survives_reload_and_every_other_mode_and_order() {
    let mut trial = open("mode=practice");
    tap(&mut trial, &[1, 4, 8]).key("h").reload();
    let before = trial.stage();
    for mode in ["Watch", "Side by side", "Invent a rule"] {
        assert_eq!(
            trial.click(mode).click("Practice").stage(),
            before,
            "{mode}"
        );
    }
    trial.click("Larger square").click("Smaller square");
    assert_eq!(trial.click("Clear the grid").undo().stage(), before);
    tap(&mut trial, &[3, 6, 4, 2, 5, 0, 7]).reload();
    says(&trial, "adds up to 15. You made 1 mistake and took 1 hint.");
}

#[test]
fn a_double_tap_counts_once() {
    let mut trial = open("mode=practice");
    assert!(
        tap(&mut trial, &[1, 1])
            .link()
            .contains("step=1&mistakes=0")
    );
    assert!(
        tap(&mut trial, &[4, 4])
            .link()
            .contains("step=1&mistakes=1")
    );
}

#[test]
fn a_link_with_no_score_claims_none_for_its_numbers() {
    says(
        tap(&mut open("mode=practice&step=7"), &[0, 7]),
        "From 8 on, you made 0",
    );
    assert!(!open("mode=practice&step=9").text().contains("mistakes"));
}

#[test]
fn links_carry_the_hint_the_wrong_cell_a_refusal_and_the_speed() {
    let shared = |trial: &Trial<Magic>| Trial::<Magic>::open(&trial.link());
    let mut trial = open("mode=practice&step=1");
    says(&shared(trial.key("h")), "off the top: come back in");
    says(&shared(trial.key("h")), "2 wraps round to the bottom row");
    says(
        &shared(tap(&mut trial, &[4])),
        "Step aside only for a taken cell",
    );
    let mut other = shared(trial.click("Watch").key("]").input("Method", "3"));
    says(&other, "needs an order of 6, 10, 14 and so on, not 3");
    assert_eq!(other.value("Speed"), "3");
    assert!(
        other
            .click("Change to order 6")
            .link()
            .contains("method=lux&order=6")
    );
    assert!(!other.text().contains("does not fit"));
}

#[test]
fn side_by_side_answers_an_even_order_and_stays() {
    let mut trial = open("order=4");
    assert!(
        trial
            .click("Side by side")
            .link()
            .contains("order=5&mode=compare")
    );
    assert!(matches!(&trial.asked[..], [Effect::Say(why)] if why.contains("odd order")));
    says(trial.enter("Order", "6"), "must be odd for Side by side");
    assert!(
        trial
            .click("Larger square")
            .link()
            .contains("order=7&mode=compare")
    );
    assert!(!trial.text().contains("must be odd"));
    says(trial.key("End"), "mirror image");
}

#[test]
fn an_order_picks_a_method_that_fits() {
    let mut trial = open("method=middle-right");
    for (order, method) in [("8", "complement"), ("10", "lux"), ("1", "middle-right")] {
        assert!(
            trial.enter("Order", order).link().contains(method),
            "{order}"
        );
    }
    says(trial.click("Larger square"), "no magic square of order 2");
}

#[test]
fn every_unusable_value_in_a_link_is_named() {
    for (query, key) in [
        ("method=siamese&order=4", "method"),
        ("order=4&mode=compare", "mode"),
        ("step=11", "step"),
        ("order=3&rule=3,0:1,1:1,0", "rule"),
        ("rule=0,2:-2,1:1,0&method=siamese", "method"),
        ("pick=move", "pick"),
        ("wanted=siamese", "wanted"),
        ("mode=practice&wrong=1", "wrong"),
    ] {
        let trial = open(query);
        assert!(
            trial.notice().unwrap().contains(&format!("“{key}”")),
            "{query}"
        );
    }
}

#[test]
fn three_cells_make_the_knights_rule() {
    let mut trial = open("order=5");
    tap(trial.click("Invent a rule"), &[2, 2, 18]);
    says(&trial, "From 5, your move meets 1 again");
    assert!(tap(&mut trial, &[16]).link().contains("rule=0,2:-2,1:1,0"));
    says(trial.wait(0.1), "is taken by 1, so 6 goes one down from 5");
    says(trial.wait(60.0), "it is pandiagonal");
    says(&trial, "10 18 1 14 22");
    says(&trial, "every start does");
    says(trial.click("Siamese"), "from 5 of the 25 start cells");
}

#[test]
fn a_double_tap_does_not_pick_a_taken_cell_for_the_break_move() {
    let mut trial = open("order=5&mode=invent&pick=start");
    tap(&mut trial, &[2, 8, 8]);
    let answer = "That cell holds 2. Choose an empty one for 6.";
    assert!(matches!(&trial.asked[..], [Effect::Say(it)] if it == answer));
    assert!(trial.link().contains("pick=break"));
}

#[test]
fn a_rule_that_is_chosen_beside_the_grid_brings_the_grid_into_sight() {
    let mut trial = open("order=5&mode=invent");
    let reveals = |trial: &Trial<Magic>| {
        let is_grid = |it: &Effect| matches!(it, Effect::Reveal(id) if id == "magic-grid");
        trial.asked.iter().any(is_grid)
    };
    assert!(reveals(trial.click("Start in row 2, column 2: magic")));
    assert!(reveals(trial.click("Knight’s move")));
}

#[test]
fn your_own_rule_says_where_to_make_one() {
    let mut trial = open("order=5");
    trial.input("Method", "7");
    assert!(matches!(&trial.asked[..], [Effect::Say(it)] if it.contains("Invent a rule")));
}

#[test]
fn the_end_says_which_lines_work_or_where_the_rule_is_stuck() {
    // 1 6 8 / 9 2 4 / 5 7 3, whose falling diagonal is 6.
    says(
        &open("order=3&rule=0,0:1,1:-1,0"),
        "The sum is 15 in every row, every column and only the rising diagonal.",
    );
    says(
        &open("order=5&rule=0,2:1,1:2,2"),
        "Stuck: 6 has nowhere to go. One down and one right from 5 is taken by 1, \
         and two down and two right by 2.",
    );
}

#[test]
fn a_preset_can_be_undone_and_any_square_saved() {
    let mut trial = open("order=3&rule=0,0:1,1:-1,0");
    trial
        .click("Knight’s move")
        .click("Save")
        .click("Save as CSV");
    let [.., Effect::Save { name, bytes, .. }] = &trial.asked[..] else {
        panic!("{:?}", trial.asked);
    };
    assert_eq!(name, "rule_0,2_-2,1_1,0-5.csv");
    assert!(bytes.starts_with(b"10,18,1,14,22\n"));
    assert!(trial.undo().link().contains("order=3&rule=0,0:1,1:-1,0"));
}

#[test]
fn the_eight_rules_of_order_3_can_be_collected_once_each() {
    let mut trial = open("order=3&rule=0,0:-1,1:1,0");
    says(&trial, "You have 0.");
    says(
        trial.click("Start in row 1, column 2: magic"),
        "You have 1.",
    );
    trial.click("Type a rule");
    says(trial.enter("field-rule", "0,1:2,1:-2,0"), "You have 1.");
    for rule in (0..9).flat_map(|index| Placement::magic_from(Cell::at(index, 3), 3)) {
        trial.enter("field-rule", &rule.to_string());
    }
    says(trial.reload(), "You found all 8");
}

#[test]
fn practice_says_when_a_different_rule_starts_there() {
    let mut trial = open("mode=practice");
    says(tap(&mut trial, &[0]), "The walk does not start there.");
    says(tap(&mut trial, &[5]), "A different rule starts there");
    tap(
        trial.click("Practise that rule"),
        &[5, 0, 7, 6, 4, 2, 1, 8, 3],
    );
    says(&trial, "2 7 6 15 9 5 1 15 4 3 8");
    says(&trial, "0 mistakes");
}

#[test]
fn released_links_show_the_same_grids() {
    let links = include_str!("../../../tests/release/links.json");
    let links: Vec<serde_json::Value> = serde_json::from_str(links).unwrap();
    let mut checked = 0;
    for entry in links
        .iter()
        .filter(|it| it["link"].as_str().unwrap().starts_with("#/magic"))
    {
        let trial = Trial::<Magic>::open(entry["link"].as_str().unwrap());
        let texts = |key: &str| {
            entry[key]
                .as_array()
                .into_iter()
                .flatten()
                .flat_map(|it| it.as_str())
        };
        let panel = trial.panel();
        for (expected, recipe) in texts("grids").zip(panel.lesson.recipes()) {
            let expected = expected.split(' ').map(|cell| cell.parse().unwrap_or(0));
            assert!(
                expected.eq(recipe.after(panel.position()).cells().to_vec()),
                "{entry}"
            );
            checked += 1;
        }
        texts("says").for_each(|words| says(&trial, words));
        assert!(
            texts("keeps").all(|value| trial.link().contains(value)),
            "{entry}"
        );
        assert_eq!(trial.notice(), None);
    }
    assert_eq!(checked, 12);
}

#[test]
fn each_lux_letter_is_drawn_with_its_numbers_where_conway_puts_them() {
    let view = open("method=lux").view();
    let drawn = page::all(&view)
        .into_iter()
        .filter(|node| node.tag() == "li");
    let blocks = drawn.filter_map(|item| {
        let mut numbers = page::all(item);
        numbers.retain(|node| node.tag() == "text");
        numbers.sort_by_key(|node| ["y", "x"].map(|axis| node.get(axis)?.parse::<i32>().ok()));
        let block = numbers.iter().map(|node| page::words(node, &|_| true));
        Some(block.collect::<String>()).filter(|block| !block.is_empty())
    });
    assert_eq!(Vec::from_iter(blocks), ["4 1 2 3 ", "1 4 2 3 ", "1 4 3 2 "]);
}

#[test]
fn undoing_a_cleared_grid_from_another_order_touches_only_that_grid() {
    let mut trial = Trial::<Magic>::open("#/magic?order=3&mode=practice");
    tap(&mut trial, &[1, 8]);
    trial.click("Clear the grid").enter("Order", "5");
    tap(&mut trial, &[2]);
    says(trial.undo(), "1 is in place");
    says(trial.enter("Order", "3"), "2 is in place");
    says(trial.enter("Order", "5").redo(), "1 is in place");
    says(trial.enter("Order", "3"), "Where does 1 go?");
}

#[test]
fn stepping_the_order_under_an_invented_rule_can_be_undone() {
    let mut trial = Trial::<Magic>::open("#/magic?order=5&rule=4,3:-2,1:1,0");
    let before = trial.link();
    trial.click("Smaller square");
    assert_eq!(trial.undoable(), Some("Rule fitted to the new order"));
    assert_eq!(trial.undo().link(), before);
}

#[test]
fn a_round_and_a_rule_are_there_tomorrow_though_another_mode_was_on_show() {
    let mut today = Trial::<Magic>::open("#/magic?order=5&mode=practice");
    tap(&mut today, &[2, 23]);
    let mut tomorrow = today.click("Watch").another_tab("#/magic");
    says(tomorrow.click("Practice"), "2 is in place");

    let rule = "4,3:-2,1:1,0";
    today.click("Invent a rule").click("Type a rule");
    today.enter("field-rule", rule).click("Side by side");
    let mut tomorrow = today.another_tab("#/magic");
    assert!(tomorrow.click("Invent a rule").link().contains(rule));
}

#[test]
fn a_family_steps_between_the_orders_that_have_it_and_explains_the_rest() {
    let mut trial = open("order=3");
    says(
        trial.input("Method", "5"),
        "there is no most-perfect square of order 3",
    );
    trial.click("Change to order 4").click("Larger square");
    assert!(
        trial
            .link()
            .starts_with("#/magic?method=most-perfect&order=8")
    );
    says(trial.enter("Order", "10"), "a quarter of the total");
    says(
        trial.click("Larger square"),
        "no most-perfect square of order 11",
    );
    assert!(
        trial
            .click("Larger square")
            .link()
            .contains("method=most-perfect&order=12")
    );
}

#[test]
fn every_step_of_a_family_has_its_rule_in_the_list_and_can_be_practised() {
    use crate::magic::construct::{Construction, Method};
    for (method, order) in [
        (Method::Pandiagonal, 5),
        (Method::Pandiagonal, 9),
        (Method::MostPerfect, 4),
        (Method::Bordered, 6),
    ] {
        let mut trial = open(&format!("method={method}&order={order}&mode=practice"));
        let rules = super::prose::rules(trial.panel().lesson);
        for step in Construction::new(method, order).unwrap().steps() {
            assert!(
                rules.iter().any(|it| it.0 == step.rule),
                "{method} {step:?}"
            );
            trial.act(super::Action::Choose(step.cell));
        }
        says(&trial, &format!("it is {method}. You made 0 mistakes"));
    }
}

#[test]
fn a_picture_is_saved_with_the_magic_line_if_that_is_on_show() {
    for (path, file, strokes) in [(0, "siamese-3.svg", 14), (1, "siamese-3-line.svg", 14 + 8)] {
        let mut trial = open(&format!("order=3&path={path}"));
        trial.click("Save").click("Save as SVG").settle();
        let [.., Effect::Save { name, bytes, .. }] = &trial.asked[..] else {
            panic!("nothing was saved");
        };
        let drawn = String::from_utf8_lossy(bytes).matches("<polyline").count();
        assert_eq!((name.as_str(), drawn), (file, strokes));
    }
}

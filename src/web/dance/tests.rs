use super::{Action, Dance, ShuffleAction};
use crate::aztec::{Direction, Recipe};
use crate::export::Format;
use crate::web::html::Node;
use crate::web::job::JobAction;
use crate::web::panel::Effect;
use crate::web::parts::ViewerAction;
use crate::web::saving;
use crate::web::trial::{Exploration, Trial};

const EDGE: &str = "Dive into the frost";
const LANDSCAPE: &str = "See it as a landscape";
const BUBBLE: &str = "Open a bubble";

pub(super) const TABLE: &str = "A table of weights";

pub(super) fn open(link: &str) -> Trial<Dance> {
    let mut trial = Trial::open(link);
    trial.settle();
    trial
}

pub(super) fn canvas(trial: &Trial<Dance>, attribute: &str) -> String {
    let view = trial.view();
    view.find(&|node| node.tag() == "canvas")
        .unwrap()
        .get(attribute)
        .unwrap()
        .to_owned()
}

#[test]
fn the_four_rules_hold() {
    let plan = Exploration {
        links: &[
            "#/dance?order=3&seed=7&target=60",
            "#/dance?order=45&seed=7&target=70&onward=1&zoom=3&centre=0.2,0.1",
            "#/dance?order=6&seed=7&weights=0.3,1;1,0.3",
            "#/dance?order=14&seed=7&random-weights=layers:1&view=chances&zoom=6",
        ],
        entries: &["0,3", "7", "41", "1", "1 0.5\n0.5 1", "print"],
        // These have explorations of their own, on smaller jobs.
        avoid: &[
            "Save", "Sweep", "Average", "Measure", EDGE, LANDSCAPE, BUBBLE, "Bubble", "Bubbles",
            "Islands", "Stripes", "Volume", "Random", "Layers", "Split",
        ],
        walks: 8,
    };
    plan.run::<Dance>();
}

#[test]
fn the_bare_address_opens_on_moving_dominoes_and_plays_to_its_end() {
    let mut trial = Trial::<Dance>::open("#/dance");
    assert!(trial.text().contains("Aztec diamond") && trial.text().contains("20 dominoes"));
    assert!(!trial.text().contains("arctic circle"));
    for _ in 0..2000 {
        let parcels = trial.wait(0.05).work();
        trial.deliver(parcels);
    }
    assert_eq!(canvas(&trial, "data-order"), "500");
    assert!(trial.stage().contains("arctic circle"));
}

#[test]
fn a_link_that_plays_grows_to_its_picture_and_its_zoom() {
    let link = "#/dance?order=30&bias=0.5&seed=1&ellipse=1";
    let mut trial = Trial::<Dance>::open(&format!("{link}&zoom=8&play=1"));
    assert_eq!(canvas(&trial, "data-order"), "4");
    assert_eq!(trial.wait(60.0).link(), format!("{link}&target=30&zoom=8"));
}

#[test]
fn a_link_that_plays_keeps_its_order_through_a_pause_and_a_reload() {
    for more in ["", "&two-periodic=0.5&target=30"] {
        let mut trial = Trial::<Dance>::open(&format!("#/dance?order=12&seed=1&play=1{more}"));
        trial.wait(1.0).click("Pause").reload().click("Play");
        assert!(trial.wait(60.0).link().contains("order=12&"), "{more}");
    }
}

#[test]
fn weights_that_are_removed_or_cancelled_give_back_the_view_and_the_target() {
    let mut trial = open("#/dance?order=50&seed=7&target=80&view=colours");
    let link = trial.link();
    assert!(
        trial
            .click("Weights")
            .click("Bubble")
            .link()
            .contains("view=fluctuations")
    );
    let cancel = ShuffleAction::Viewer(ViewerAction::Job(JobAction::Cancel));
    assert_eq!(trial.act(Action::Shuffle(cancel)).link(), link);
    trial.click("Your own").enter(TABLE, "1 2\n3 4");
    assert_eq!(trial.settle().click("None").link(), link);
}

#[test]
fn the_counts_are_the_librarys_in_close_up_and_from_the_worker() {
    for order in [12, 90] {
        let tiling = Recipe::new(5)
            .with_bias(0.3)
            .unwrap()
            .sample(order)
            .unwrap();
        let trial = open(&format!("#/dance?order={order}&seed=5&bias=0.3"));
        let upright = trial.panel().shuffle.summary().unwrap().vertical_pairs;
        assert_eq!(upright, tiling.count(Direction::West));
    }
}

#[test]
fn a_drag_overrules_a_half_typed_or_refused_bias() {
    let mut trial = open("#/dance?order=8&seed=7");
    trial
        .input("Exact bias", "0.25")
        .input("Bias", "0.7")
        .settle();
    assert_eq!(
        [trial.value("Exact bias"), canvas(&trial, "data-bias")],
        ["0.7"; 2]
    );
    assert!(
        trial
            .enter("Exact bias", "7")
            .text()
            .contains("The bias must be")
    );
    assert!(!trial.key(".").text().contains("The bias must be"));
    assert!(
        trial
            .enter("Exact bias", "0,3")
            .link()
            .contains("bias=0.3&")
    );
}

#[test]
fn a_weighted_dance_never_raises_its_target_unseen() {
    let mut trial = open("#/dance?order=6&seed=7&weights=0.3,1;1,0.3");
    let link = trial.link();
    assert_eq!(trial.key("ArrowRight").link(), link);
    assert!(matches!(&trial.asked[..], [Effect::Say(reason)] if reason.contains("weights hold")));
}

#[test]
fn weights_keep_a_paused_dance_at_its_order() {
    let mut trial = open("#/dance?order=50&seed=7");
    let link = trial
        .click("Weights")
        .click("Your own")
        .enter(TABLE, "0.5 1")
        .settle()
        .link();
    assert!(link.contains("order=50&") && link.contains("0.5"), "{link}");
}

#[test]
fn an_embed_answers_a_key_whose_box_it_does_not_show() {
    let mut trial = open("#/dance?order=5&seed=7&embed=1");
    assert!(
        trial
            .key("j")
            .whole_text()
            .contains("only in the full page")
    );
}

#[test]
fn stepping_back_retraces_every_phase() {
    let mut trial = open("#/dance?order=0&seed=7");
    let forward: Vec<_> = (0..30)
        .map(|_| (trial.stage(), trial.key("ArrowRight").settle()).0)
        .collect();
    for earlier in forward.iter().rev() {
        assert_eq!(trial.key("ArrowLeft").settle().stage(), *earlier);
    }
}

#[test]
fn what_a_link_cannot_use_is_named() {
    for (values, key) in [
        ("turns=3:99:99", "turns"),
        ("two-periodic=0.3&biases=2:0.1", "biases"),
        ("phase=holes-9", "phase"),
        ("palette=mauve", "palette"),
    ] {
        let trial = open(&format!("#/dance?order=6&seed=7&{values}"));
        assert!(trial.notice().unwrap().contains(key), "{values}");
        assert!(!trial.link().contains(values));
    }
}

#[test]
fn with_onward_ticked_the_caption_and_the_formula_each_name_their_bias() {
    let mut trial = open("#/dance?order=50&seed=7&onward=1");
    let text = trial
        .input("Bias", "0.8")
        .click("Laboratory")
        .settle()
        .text();
    assert!(text.contains("This was danced at bias 0.5. The next step has bias 0.8."));
    assert!(text.contains("At bias b = 0.5"));
}

#[test]
fn restart_forgets_the_zoom() {
    let mut trial = open("#/dance?order=30&seed=7&zoom=4&centre=0.3,0.2");
    assert!(
        !trial
            .click("Restart")
            .click("Go to the end")
            .link()
            .contains("zoom")
    );
}

#[test]
fn a_long_jump_shows_a_preview_and_cancel_returns() {
    let mut trial = open("#/dance?order=50&seed=7");
    let link = trial.link();
    let parcels = trial.key("j").enter("Jump to order", "1100").work();
    assert!(
        trial
            .deliver(parcels)
            .text()
            .contains("Showing order 400 while dancing to 1,100")
    );
    assert_eq!(trial.key("Escape").settle().link(), link);
    assert_eq!(
        canvas(trial.enter("Jump to order", "1100").settle(), "data-order"),
        "1100"
    );
}

#[test]
fn a_new_seed_can_be_undone_with_its_turned_pairs() {
    let mut trial = open("#/dance?order=1&seed=7");
    let link = trial.act(Action::Steer(true)).act(Action::Turn).link();
    assert!(link.ends_with("turns=1:0:0"));
    assert!(!trial.key("n").link().contains("turns"));
    assert_eq!(trial.undo().link(), link);
}

#[test]
fn a_saved_file_is_of_the_dance_on_show_and_names_its_target() {
    let mut trial = open("#/dance?order=20&seed=1&two-periodic=0.3&target=101");
    trial.act(Action::Save(saving::Action::Format(Format::Json)));
    trial.click("Save").click("Save file").key("n").settle();
    let [Effect::Save { name, bytes, .. }] = &trial.asked[..] else {
        panic!("{:?}", trial.asked)
    };
    assert_eq!(
        name,
        "aztec-order-20-bias-0.5-seed-1-two-periodic-0.3-target-101.json"
    );
    let file: serde_json::Value = serde_json::from_slice(bytes).unwrap();
    let shown = trial.undo().settle().panel().shuffle.summary().unwrap();
    assert!(file["target"] == 101 && file["east"] == shown.vertical_pairs);
}

#[test]
fn an_average_takes_the_sliders_bias_and_keeps_its_seed_in_the_link() {
    let mut trial = open("#/dance?order=8&seed=7&onward=1&average=10:0.5");
    let text = trial.input("Bias", "0.8").click("Average").settle().text();
    assert!(text.contains("300 tilings of order 10, at bias 0.8, from seed 7."));
    assert!(trial.key("n").link().ends_with("average=10:0.8:7"));
}

#[test]
fn what_was_set_aside_from_weights_is_told_while_they_hold() {
    let mut trial = open("#/dance?order=6&seed=7");
    let note = "the last column is empty";
    trial
        .click("Weights")
        .click("Your own")
        .enter(TABLE, "0.3,1,\n1,0.4,");
    assert!(trial.settle().text().contains(note));
    assert!(trial.reload().settle().text().contains(note));
    assert!(!trial.click("None").settle().text().contains(note));
}

#[test]
fn each_sight_is_reached_by_degrees_and_back_returns() {
    let mut trial = open("#/dance?order=200&seed=7");
    let start = trial.link();
    for (card, setting) in [
        (EDGE, "zoom=14."),
        (LANDSCAPE, "view=surface"),
        (BUBBLE, "view=phases"),
    ] {
        assert!(
            trial.click(card).link().contains(setting),
            "{}",
            trial.link()
        );
        let parcels = trial.wait(1.0).work();
        let on_the_way = trial.deliver(parcels).view();
        let picture = |view: &Node| {
            view.find(&|node| node.tag() == "canvas")
                .unwrap()
                .drawing
                .clone()
        };
        assert!(picture(&on_the_way).is_some() && canvas(&trial, "aria-busy") == "true");
        assert!(
            picture(&on_the_way) != picture(&trial.settle().view()),
            "{card}"
        );
        assert_eq!(trial.back().settle().link(), start);
    }
}

#[test]
fn the_bias_under_onward_and_typed_weights_can_be_undone_alone() {
    let mut trial = open("#/dance?order=8&seed=7&biases=20:0.9");
    let steered = trial.input("Bias", "0.3").key("e").undo().link();
    assert!(
        steered.contains("ellipse=0") && steered.ends_with("biases=20:0.9"),
        "{steered}"
    );

    let mut trial = open("#/dance?order=6&seed=7&weights=0.3,1;1,0.4");
    let link = trial.link();
    trial.enter(TABLE, "1 2\n3 4");
    assert_ne!(trial.link(), link);
    assert_eq!(trial.undo().link(), link);
}

#[test]
fn undo_saves_no_file_again() {
    let mut trial = open("#/dance?order=4&seed=7");
    trial
        .click("Save")
        .click("Save file")
        .key("n")
        .settle()
        .undo()
        .settle();
    let is_download = |effect: &&Effect| matches!(effect, Effect::Save { .. });
    assert_eq!(trial.asked.iter().filter(is_download).count(), 1);
}

#[test]
fn the_link_plays_only_when_the_reader_watched_it_grow() {
    let copied = |trial: &mut Trial<Dance>| match trial.key("l").asked.pop() {
        Some(Effect::Copy { text, .. }) => text,
        other => panic!("{other:?}"),
    };
    let mut trial = Trial::<Dance>::open("#/dance?order=0&seed=7&target=6");
    let whole = "#/dance?order=6&bias=0.5&seed=7&ellipse=1&target=6";
    assert_eq!(
        copied(trial.click("Play").wait(3.0)),
        format!("{whole}&play=1")
    );
    assert!(!copied(trial.click("Pause")).contains("play"));
    assert_eq!(
        copied(trial.click("Play").wait(60.0)),
        format!("{whole}&play=1")
    );
    assert_eq!(copied(trial.click("Restart").click("Go to the end")), whole);
}

#[test]
fn the_menu_gives_a_qr_code_and_an_embed_code_with_its_rights() {
    let mut trial = open("#/dance?order=8&seed=7");
    assert!(trial.key("q").whole_text().contains("Scan to open this"));
    trial
        .key("Escape")
        .click_in_shell("Menu")
        .click_in_shell("Copy embed code");
    let Some(Effect::Copy { text, .. }) = trial.asked.pop() else {
        panic!("nothing was copied")
    };
    assert!(
        text.contains("&amp;embed=1") && text.contains(r#"allow="fullscreen; clipboard-write""#)
    );
}

#[test]
fn watching_the_front_page_leaves_yesterdays_work_and_changing_it_can_be_undone() {
    let mut yesterday = open("#/dance?order=6&seed=1&weights=1,8;3,0.25");
    let work = yesterday.enter("Exact bias", "0.3").link();
    let mut today = yesterday.another_tab("");
    today.wait(2.0).click("Pause").click("Weights").reload();
    assert_eq!(today.another_tab("#/dance").link(), work);

    let changed = today.enter("Exact bias", "0.9").link();
    assert!(today.whole_text().contains("in place of your work"));
    assert_eq!(today.another_tab("#/dance").link(), changed);
    assert_eq!(today.undo().link(), work);
    assert_eq!(today.another_tab("").click("New seed").undo().link(), work);
}

#[test]
fn a_typed_table_has_a_button_that_applies_it() {
    let mut trial = open("#/dance?order=6&seed=1&weights=1,8;3,0.25");
    assert!(!trial.text().contains("Apply"));
    trial.input(TABLE, "1 7\n3 2").click("Apply");
    assert!(trial.link().contains("weights=1,7;3,2"), "{}", trial.link());
    assert!(!trial.text().contains("Apply"));
}

use super::presets::{Chosen, Preset};
use crate::aztec::{Plan, Recipe, Weights};
use crate::web::dance::Dance;
use crate::web::dance::tests::{TABLE, canvas, open};
use crate::web::event::{Event, File};
use crate::web::panel::{Effect, Panel};
use crate::web::trial::Trial;
use std::rc::Rc;

fn drop_file<'a>(trial: &'a mut Trial<Dance>, name: &str, bytes: &[u8]) -> &'a mut Trial<Dance> {
    let name = name.to_owned();
    let bytes = Rc::new(bytes.to_vec());
    trial.offer(&Event::File(Ok(File { name, bytes })))
}

#[test]
fn every_preset_is_known_again_from_its_weights_and_melts_to_the_plain_diamond() {
    let plain = Recipe::new(0).chances(6).unwrap();
    for preset in Preset::ALL {
        let at = |strength| Chosen {
            strength,
            ..preset.as_it_opens()
        };
        let recipe = |strength| Recipe::new(0).with_weights(at(strength).weights(6).unwrap());
        let plan = Plan {
            recipe: recipe(0.37),
            order: 6,
            target: 6,
        };
        let known = Chosen::recognise(&plan).unwrap();
        assert!(
            known.preset == preset && (known.strength - 0.37).abs() < 1e-3,
            "{known:?}"
        );
        let difference = |strength| {
            let table = recipe(strength)
                .chances(6)
                .unwrap()
                .domino_table()
                .flatten()
                .collect::<Vec<_>>();
            let pairs = table.into_iter().zip(plain.domino_table().flatten());
            pairs
                .map(|(one, other)| (one - other).abs())
                .fold(0.0, f64::max)
        };
        assert!(
            difference(0.0) < 1e-12 && difference(0.5) > 0.05,
            "{preset:?}"
        );
    }
}

#[test]
fn a_preset_goes_to_its_own_order_and_can_be_undone() {
    let mut trial = open("#/dance?order=5&seed=7");
    let before = trial.link();
    let link = trial.click("Weights").click("Layers").link();
    assert!(
        link.contains("order=150&") && link.contains("random-weights=layers:1.5"),
        "{link}"
    );
    assert_eq!(trial.undo().link(), before);
}

#[test]
fn the_curve_belongs_to_the_frame_on_show_and_to_the_target() {
    for view in ["arrows", "fluctuations"] {
        let mut trial = open(&format!(
            "#/dance?order=30&seed=1&two-periodic=0.5&view={view}"
        ));
        let label = |trial: &Trial<Dance>| canvas(trial, "aria-label");
        assert!(label(&trial).contains("4 frozen regions and 1 smooth bubble"));
        // The close-up shows the new tiling at once, and the worker's picture shows it later.
        trial.input("Strength", "0");
        assert_eq!(label(&trial).contains("1 smooth bubble"), view != "arrows");
        assert!(label(trial.settle()).contains("0 smooth bubbles"));
        assert!(!label(trial.key("Shift+ArrowLeft").settle()).contains("curve"));
    }
}

#[test]
fn weights_with_no_curve_say_why() {
    for (weights, reason) in [
        ("q=1.01", "do not repeat"),
        ("weights=1,1:1:0:1", "forbid some dominoes"),
        (
            "weights=1e-9,1e-9,1,1;1,1e-9,1e-9,1&view=phases",
            "so it is not drawn",
        ),
    ] {
        let trial = open(&format!("#/dance?order=16&seed=1&{weights}"));
        assert!(trial.text().contains(reason), "{weights}: {}", trial.text());
    }
}

#[test]
fn a_cell_gives_its_exact_chances() {
    let mut trial = open("#/dance?order=1&seed=1&bias=0.3&view=chances");
    // The middle of the picture is the corner of the bottom right cell.
    let text = trial.key("c").text().replace('\u{a0}', " ");
    assert!(
        text.contains("above 30.0%, left 70.0%, right under 0.1%, below under 0.1%"),
        "{text}"
    );
}

#[test]
fn orders_past_a_limit_are_answered_at_once() {
    let mut trial = open("#/dance?order=12&seed=1&q=1.01");
    trial.key("j").enter("Jump to order", "901");
    assert!(trial.text().contains("at most 900 under these weights") && !trial.is_waiting());
    let linked = Trial::<Dance>::open("#/dance?order=901&q=1.01");
    assert!(linked.notice().unwrap().contains("at most 900"));
    let high = Trial::<Dance>::open("#/dance?order=1001&seed=1&view=chances");
    let settings = &high.panel().shuffle.settings;
    assert!(high.link().contains("view=chances") && !settings.shown_look().view.needs_chances());
}

#[test]
fn long_work_on_the_chances_shows_progress_and_cancel_returns_to_the_last_view() {
    let mut trial = open("#/dance?order=400&seed=1&view=surface");
    let link = trial.link();
    let parcels = trial.key("v").work();
    assert!(
        trial
            .deliver(parcels)
            .text()
            .contains("Working out the chances")
    );
    assert_eq!(trial.key("Escape").link(), link);
}

#[test]
fn a_dropped_table_waits_to_be_told_its_layout() {
    let mut trial = open("#/dance?order=6&seed=7");
    let before = trial.link();
    let text = drop_file(&mut trial, "mine.csv", b"1,2\n3,4").text();
    assert!(text.contains("What does each number in “mine.csv” weigh?"));
    assert_eq!((trial.link(), trial.undoable()), (before, None));
    assert!(trial.click("a domino").link().ends_with("weights=1:4:2:3"));
    assert!(trial.text().contains("period of 1 × 1 blocks"));
    assert!(trial.click("a block").link().ends_with("weights=1,2;3,4"));
    let link = trial.link();
    assert!(
        drop_file(&mut trial, "bad.csv", b"1,-2")
            .text()
            .contains("-2")
    );
    assert_eq!(trial.link(), link);
    assert!(trial.enter(TABLE, "5 6").link().ends_with("weights=5,6"));
}

#[test]
fn a_large_array_goes_to_its_own_order_and_the_link_says_that_it_cannot_hold_it() {
    let header = "{'descr': '<f8', 'fortran_order': False, 'shape': (34, 34), }\n";
    let mut file = [
        b"\x93NUMPY\x01\x00",
        &[header.len() as u8, 0][..],
        header.as_bytes(),
    ]
    .concat();
    file.extend((1..=34 * 34).flat_map(|weight| f64::from(weight).to_le_bytes()));
    let mut trial = open("#/dance?order=6&seed=7");
    drop_file(&mut trial, "table.npy", &file).settle();
    assert!(!trial.asked.iter().any(|it| matches!(it, Effect::Say(_))));
    assert_eq!(canvas(&trial, "data-order"), "17");
    let weights = &trial.panel().shuffle.settings.plan.recipe.weights;
    assert_eq!(*weights, Weights::from_npy(&file).ok());
    assert!(trial.panel().link_caveat().is_some() && trial.text().contains("send its file"));
}

//! The dance's controls, keys and gestures: each changes the settings, and shows them.

use super::DancePanel;
use super::service::PREVIEW_ORDER;
use super::settings::{self, Settings};
use crate::aztec::{Weights, plain::Hole};
use crate::picture::{Camera, View, Viewport};
use crate::web::dom::{El, by_id};
use crate::web::gestures::{self, Gesture};
use crate::web::panel::{Handle, Panel};
use crate::web::shell;
use crate::words;
use std::f64::consts::{FRAC_PI_2, TAU};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

/// A drag of one CSS pixel turns the surface by this many radians.
const TURN_RATE: f64 = 0.008;
/// A key pans by this many CSS pixels.
const KEY_PAN: f64 = 60.0;

pub fn listen(handle: &Handle<DancePanel>) {
    let canvas = by_id("dance-canvas");
    handle.on_resize(&canvas);
    gestures::listen(handle, &canvas, DancePanel::gesture);
    handle.on_click("dance-zoom-in", |panel| panel.zoom(2.0));
    handle.on_click("dance-zoom-out", |panel| panel.zoom(0.5));
    handle.on_click("dance-fit", |panel| {
        panel.settings.set_camera(Camera::default())
    });
    handle.on_click("dance-cancel", DancePanel::cancel_jump);
    handle.on_click("dance-new-seed", DancePanel::draw_seed);
    handle.on_click("dance-turn", |panel| {
        panel.turn_pair(by_id("dance-pair").value().parse().ok())
    });
    handle.on_click("dance-unturn", |panel| panel.settings.recipe.turns.clear());
    handle.on(&by_id("dance-steer"), "toggle", |_, _| ());

    let on_input = |id, change: fn(&mut Settings, &El)| {
        let control = by_id(id);
        handle.on(&control.clone(), "input", move |panel, _| {
            change(&mut panel.settings, &control)
        });
    };
    on_input("dance-bias", |settings, slider| {
        forgive("dance-bias-exact", "dance-bias-problem");
        settings.set_bias(slider.value().parse().unwrap_or(0.5));
    });
    on_input("dance-ellipse", |settings, switch| {
        settings.look.ellipse = switch.checked()
    });
    on_input("dance-frozen", |settings, switch| {
        settings.look.frozen = switch.checked()
    });
    on_input("dance-onward", |settings, switch| {
        settings.onward = switch.checked();
        settings.set_bias(settings.slider_bias());
    });
    on_input("dance-two-periodic", |settings, slider| {
        forgive("dance-weights", "dance-weights-problem");
        let a = slider.value().parse().ok().filter(|&a| a < 1.0);
        settings.set_weights(a.and_then(|a| Weights::two_periodic(a).ok()));
    });
    let on_choice = |attribute: &str, choose: fn(&mut Settings, &str)| {
        for button in by_id("dance").find_all(&format!("[{attribute}]")) {
            let value = button.get_attribute(attribute).unwrap_or_default();
            handle.on(&button, "click", move |panel, _| {
                choose(&mut panel.settings, &value)
            });
        }
    };
    on_choice("data-view", |settings, name| {
        settings.look.view = View::named(name).unwrap_or(View::Arrows)
    });
    on_choice("data-weights", |settings, preset| {
        forgive("dance-weights", "dance-weights-problem");
        settings.set_weights(preset.parse().ok());
    });

    let problem = by_id("dance-problem");
    handle.on_field(
        "dance-bias-exact",
        "The bias",
        &by_id("dance-bias-problem"),
        |panel, text| settings::read_bias(text).map(|bias| panel.settings.set_bias(bias)),
    );
    handle.on_field("dance-order", "The order", &problem, |panel, text| {
        let order = settings::read_order(text, 0)?;
        if panel.settings.recipe.weights.is_some() {
            panel.settings.target = order.max(1);
        }
        panel.jump(order);
        Ok(())
    });
    handle.on_field("dance-target", "The target", &problem, |panel, text| {
        settings::read_order(text, 1).map(|target| panel.set_target(target))
    });
    handle.on_field("dance-seed", "The seed", &problem, |panel, text| {
        words::seed(text).map(|seed| panel.settings.set_seed(seed))
    });
    handle.on_field(
        "dance-weights",
        "The weights",
        &by_id("dance-weights-problem"),
        |panel, text| {
            let weights = (!text.trim().is_empty()).then(|| settings::read_weights(text));
            weights
                .transpose()
                .map(|weights| panel.settings.set_weights(weights))
        },
    );
    // J and T lead into these fields. Leaving them gives the keys back to the dance.
    for field in ["dance-order", "dance-target"].map(by_id) {
        handle.on(&field.clone(), "keyup", move |panel, event| {
            let key = event.unchecked_ref::<KeyboardEvent>().key();
            if key == "Escape" {
                panel.cancel_jump();
            }
            let is_refused = field.get_attribute("aria-invalid").as_deref() == Some("true");
            if key == "Escape" || key == "Enter" && !is_refused {
                let _ = field.blur();
            }
        });
    }
}

/// Another control has set what a field was refused for, so the field may follow again.
fn forgive(field: &str, problem: &str) {
    by_id(field).state("aria-invalid", false);
    by_id(problem).message(None);
}

pub fn press(panel: &mut DancePanel, key: &str) -> bool {
    let settings = &mut panel.settings;
    let nudged = |hundredths: f64| {
        ((settings.slider_bias() * 100.0).round() + hundredths).clamp(0.0, 100.0) / 100.0
    };
    let pan = |right: f64, down: f64| Gesture::Move {
        about: [0.0; 2],
        zoom: 1.0,
        by: [-right * KEY_PAN, -down * KEY_PAN],
    };
    match key {
        "," => settings.set_bias(nudged(-1.0)),
        "." => settings.set_bias(nudged(1.0)),
        "e" => settings.look.ellipse ^= true,
        "v" => settings.look.view = View::ALL[(settings.look.view as usize + 1) % View::ALL.len()],
        "0" => settings.set_camera(Camera::default()),
        "+" | "=" => panel.zoom(2.0),
        "-" => panel.zoom(0.5),
        "w" => panel.gesture(pan(0.0, -1.0)),
        "a" => panel.gesture(pan(-1.0, 0.0)),
        "s" => panel.gesture(pan(0.0, 1.0)),
        "d" => panel.gesture(pan(1.0, 0.0)),
        "n" => panel.draw_seed(),
        "j" => by_id("dance-order").select_text(),
        "t" => by_id("dance-target").select_text(),
        "Escape" if panel.feed.progress().is_some() => panel.cancel_jump(),
        _ => return false,
    }
    true
}

pub fn render(settings: &Settings, progress: Option<f64>) {
    let Settings { recipe, look, .. } = settings;
    let bias = settings.slider_bias().to_string();
    by_id("dance-bias").set_value(&bias);
    by_id("dance-bias-exact").offer_value(&bias);
    by_id("dance-order").offer_value(&settings.order.to_string());
    by_id("dance-target").offer_value(&settings.target.to_string());
    by_id("dance-seed").offer_value(&recipe.seed.to_string());
    by_id("dance-ellipse").set_checked(look.ellipse);
    by_id("dance-frozen").set_checked(look.frozen);
    by_id("dance-onward")
        .set_checked(settings.onward)
        .flag("disabled", recipe.weights.is_some());
    by_id("dance-unturn").flag("disabled", recipe.turns.is_empty());
    for button in by_id("dance").find_all("[data-view]") {
        button.state(
            "aria-pressed",
            button.get_attribute("data-view").as_deref() == Some(look.view.name()),
        );
    }

    let weights = recipe.weights.as_ref();
    let a = weights.map_or(Some(1.0), Weights::as_two_periodic);
    by_id("dance-two-periodic").set_value(&a.unwrap_or(1.0).to_string());
    by_id("dance-a").text(&a.map_or("–".to_owned(), |a| a.to_string()));
    by_id("dance-weights").offer_value(&weights.map_or(String::new(), |it| {
        it.to_string().replace(',', " ").replace(';', "\n")
    }));

    by_id("dance-canvas").class(
        "grabs",
        look.camera.zoom > 1.0 || look.view == View::Surface,
    );
    by_id("dance-busy").show(progress.is_some());
    by_id("dance-preview").text(&format!("Preview at order {PREVIEW_ORDER}"));
    by_id("dance-progress").attr("value", &words::fixed(progress.unwrap_or(0.0), 3));
}

/// Pairs are framed, and can be turned, only while their fold is open.
pub fn is_steering() -> bool {
    by_id("dance-steer").has_attribute("open")
}

/// Lists the new pairs, for turning one without a pointer.
pub fn offer_pairs(holes: &[Hole]) {
    let list = by_id("dance-pair");
    let holes = if is_steering() { holes } else { &[] };
    let names: Vec<String> = holes
        .iter()
        .map(|hole| format!("Row {}, column {}", hole.row + 1, hole.column + 1))
        .collect();
    if list.text_content().unwrap_or_default() != names.concat() {
        list.clear();
        for (index, name) in names.iter().enumerate() {
            list.add("option", "")
                .attr("value", &index.to_string())
                .text(name);
        }
    }
    list.flag("disabled", holes.is_empty());
    by_id("dance-turn").flag("disabled", holes.is_empty());
}

impl DancePanel {
    fn draw_seed(&mut self) {
        shell::remember(&self.link());
        forgive("dance-seed", "dance-problem");
        self.settings.set_seed(shell::fresh_seed());
    }

    fn zoom(&mut self, zoom: f64) {
        self.gesture(Gesture::Move {
            about: [0.0; 2],
            zoom,
            by: [0.0; 2],
        });
    }

    fn gesture(&mut self, gesture: Gesture) {
        let (size, old) = (self.screen.fit(), self.settings.look.camera);
        match gesture {
            Gesture::Move { zoom, by, .. } if self.settings.look.view == View::Surface => {
                let angles = [
                    (old.angles[0] - by[0] * TURN_RATE).rem_euclid(TAU),
                    (old.angles[1] - by[1] * TURN_RATE).clamp(0.0, FRAC_PI_2),
                ];
                self.settings.set_camera(Camera {
                    zoom: old.zoom * zoom,
                    angles,
                    ..old
                });
            }
            Gesture::Move { about, zoom, by } => {
                let new = Camera {
                    zoom: old.zoom * zoom,
                    ..old
                }
                .clamped(self.settings.order);
                let radius =
                    |camera| Viewport::radius([size.width, size.height], camera) / size.ratio;
                // The point under the hand stays under it.
                let centre = [0, 1].map(|axis| {
                    old.centre[axis] + about[axis] / radius(old)
                        - (about[axis] + by[axis]) / radius(new)
                });
                self.settings.set_camera(Camera { centre, ..new });
            }
            Gesture::Tap(at) if self.settings.is_close_up() && is_steering() => {
                let (order, middle) = (
                    self.settings.order,
                    [size.width, size.height].map(|side| f64::from(side) / 2.0),
                );
                let viewport = size.viewport(old, order.into());
                let [column, row] = [0, 1].map(|axis| {
                    viewport.cells_from_centre(axis, middle[axis] + at[axis] * size.ratio)
                        + f64::from(order)
                });
                let spans = |start: u32, at: f64| (0.0..2.0).contains(&(at - f64::from(start)));
                let hit = self
                    .steps
                    .get(&self.settings, order)
                    .holes
                    .iter()
                    .position(|hole| spans(hole.row, row) && spans(hole.column, column));
                self.turn_pair(hit);
            }
            Gesture::Tap(_) => {}
        }
    }

    /// Turns one of the newest pairs, if the dance rests on a whole order.
    fn turn_pair(&mut self, index: Option<usize>) {
        let order = self.settings.order;
        if let Some(index) = index.filter(|_| {
            self.settings.is_close_up() && self.settings.phase.is_none() && !self.motion.playing
        }) && let Some(hole) = self
            .steps
            .get(&self.settings, order)
            .holes
            .get(index)
            .copied()
        {
            self.settings.toggle_turn(hole.turn(order));
        }
    }
}

//! The controls for choosing generators by hand.

use super::settings::{collection, generator, place};
use super::story::Story;
use super::{BimagicPanel, on_button, part, press};
use crate::bimagic::{Choice, Collection, Outcome, Partner, Pick, published};
use crate::web::panel::Handle;

pub fn mount(handle: &Handle<BimagicPanel>) {
    for menu in ["a-collection", "b-collection"] {
        for collection in Collection::all() {
            let name = collection.to_string();
            let option = part(menu).add("option", "");
            option.attr("value", &name).text(&format!("Gen {name}"));
        }
    }
    let complaint = part("choice-complaint");
    let on_field = |id, name, accept| handle.on_field(id, name, &complaint, accept);
    for id in ["bimagic-a-collection", "bimagic-a-number"] {
        on_field(id, "Generator A", |panel, _| {
            edit(panel, &|choice| {
                Ok(Choice {
                    a: picked("a")?,
                    fit: 0,
                    ..choice
                })
            })
        });
    }
    for id in ["bimagic-b-collection", "bimagic-b-number"] {
        on_field(id, "Generator B", |panel, _| {
            let b = Partner::Conjugate(picked("b")?);
            edit(panel, &|choice| {
                Ok(Choice {
                    b,
                    fit: 0,
                    ..choice
                })
            })
        });
    }
    on_field("bimagic-completion", "The completion", |panel, text| {
        edit(panel, &|choice| {
            let b = Partner::Completion(place(text, choice.a.completions().len().max(1))?);
            Ok(Choice {
                b,
                fit: 0,
                ..choice
            })
        })
    });
    on_field("bimagic-pair", "The pair", |panel, text| {
        edit(panel, &|choice| {
            Ok(Choice {
                fit: place(text, choice.fits().max(1))?,
                ..choice
            })
        })
    });
    on_button(handle, "route", |panel, route| {
        panel.forget_refusals();
        let _ = edit(panel, &|choice| Ok(choice.by_route(route == 0)));
    });
    handle.on_click("bimagic-example", |panel| {
        if let Some(choice) = published::example() {
            panel.jump_to(choice);
        }
    });
    for (name, next_focus) in [("nearest", "pair"), ("escape", "stages")] {
        handle.on(&part(name), "click", move |panel, _| {
            if let Some(nearest) = panel.story.as_ref().and_then(|story| story.nearest) {
                panel.forget_refusals();
                panel.choose(nearest);
                // The button is about to vanish.
                let _ = part(next_focus).flag("disabled", false).focus();
                part("pair").set_value("1");
            }
        });
    }
}

fn picked(side: &str) -> Result<Pick, String> {
    let collection = collection(&part(&format!("{side}-collection")).value());
    let number = part(&format!("{side}-number")).value();
    generator(collection.ok_or("needs a collection")?, &number)
}

fn edit(
    panel: &mut BimagicPanel,
    change: &dyn Fn(Choice) -> Result<Choice, String>,
) -> Result<(), String> {
    if let Some(story) = &panel.story {
        panel.choose(change(story.choice)?);
    }
    Ok(())
}

pub fn render(story: &Story) {
    let choice = story.choice;
    let show_number = |name: &str, index: usize| {
        part(name).offer_value(&(index + 1).to_string());
    };
    let show_count = |name: &str, count: usize| {
        part(name)
            .attr("max", &count.max(1).to_string())
            .flag("disabled", count == 0);
        part(&format!("{name}-count")).text(&count.to_string());
    };
    let show_pick = |side: &str, pick: Pick| {
        let menu = part(&format!("{side}-collection"));
        menu.state("aria-invalid", false)
            .set_value(&pick.collection.to_string());
        show_number(&format!("{side}-number"), pick.index);
    };
    show_pick("a", choice.a);
    let completes = matches!(choice.b, Partner::Completion(_));
    press(&part("route"), completes.into());
    part("by-conjugating").show(!completes);
    part("by-completing").show(completes);
    match choice.b {
        Partner::Conjugate(b) => show_pick("b", b),
        Partner::Completion(index) => {
            show_number("completion", index);
            show_count("completion", choice.a.completions().len());
        }
    }
    show_number("pair", choice.fit);
    show_count(
        "pair",
        match &story.outcome {
            Outcome::Conjugate { fits, .. } => fits.len(),
            _ => 0,
        },
    );
    part("outcome").text(&story.verdict());
    for button in [part("nearest"), part("escape")] {
        button.show(story.nearest.is_some());
        if let Some(nearest) = story.nearest {
            button.text(&format!("Try the nearest that works: {nearest}"));
        }
    }
}

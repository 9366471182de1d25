//! What surrounds the panels: the tabs, the header's buttons and their keys.

use super::dom::{self, El, by_id};
use super::{modules, share, shell};
use crate::{link::Link, words};
use gloo_events::EventListener;
use web_sys::Event;

/// Long enough for the dance to have started, and soon enough to be there when a tab is clicked.
const SQUARES_DELAY_MS: i32 = 1500;

pub fn start() {
    EventListener::new(&dom::window(), "hashchange", |_| reveal()).forget();
    EventListener::new(&dom::document(), "click", on_click).forget();
    EventListener::new(&dom::document(), "keydown", on_key).forget();
    reveal();
    dom::later(SQUARES_DELAY_MS, Box::new(modules::load_squares));
}

/// Shows the section that the address names. Failing that, the one on show stays.
fn reveal() {
    let (link, sections) = (
        Link::parse(&shell::fragment()),
        by_id("app").find_all("main > section"),
    );
    let name = if link.route().is_empty() {
        sections[0].id()
    } else {
        link.route().to_owned()
    };
    by_id("notice").show(false);
    let Some(shown) = sections.iter().find(|section| section.id() == name) else {
        return shell::notify(&format!(
            "The link names a panel {}, and there is none.",
            words::quoted(&name)
        ));
    };
    if shown.hidden() {
        dom::window().scroll_to_with_x_and_y(0.0, 0.0);
    }
    for (section, tab) in sections.iter().zip(by_id("tabs").find_all("a")) {
        section.show(section == shown);
        tab.attr(
            "aria-current",
            if section == shown { "page" } else { "false" },
        );
        if section == shown {
            dom::document().set_title(&format!(
                "{} · Square Dance",
                tab.text_content().unwrap_or_default()
            ));
        }
    }
    // Whichever module owns the panel ends this wait.
    by_id("app").class("starting", true);
    if *shown != sections[0] {
        modules::load_squares();
    }
}

fn on_click(event: &Event) {
    if El::hit(event, "[data-copy-link]").is_some() {
        copy_link();
    } else if let Some(button) = El::hit(event, "#full-screen") {
        // Left with the focus, it would take the Space that is meant for the dance.
        let _ = button.blur();
        toggle_full_screen();
    } else if let Some(panel) =
        El::hit(event, "[data-reveals] :is(button, a)").and(El::hit(event, ".panel"))
    {
        // On a narrow screen these controls are below the picture that they replace.
        if panel.find(".stage").get_bounding_client_rect().top() < 0.0 {
            panel.scroll_into_view();
        }
    } else if El::hit(event, "#notice button").is_some() {
        by_id("notice").show(false);
    }
}

fn on_key(event: &Event) {
    match shell::free_key(event).map(shell::key_name).as_deref() {
        Some("f") => toggle_full_screen(),
        Some("l") => copy_link(),
        Some("?") => by_id("show-keys").click(),
        _ => {}
    }
}

fn copy_link() {
    if by_id("app")
        .find_all(".panel.unlinkable:not([hidden])")
        .is_empty()
    {
        share::copy("Link", &dom::window().location().href().unwrap_or_default());
    } else {
        shell::notify("This square is too large for a link. Copy it, or save it as CSV.");
    }
}

fn toggle_full_screen() {
    let document = dom::document();
    if document.fullscreen_element().is_some() {
        document.exit_fullscreen();
    } else if !document.fullscreen_enabled() || by_id("app").request_fullscreen().is_err() {
        shell::notify("This browser does not let the page fill the screen.");
    }
}

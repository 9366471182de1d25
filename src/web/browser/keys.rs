//! Gives each key to the control that has the focus, to the panel's shortcuts, or to the browser.

use super::events::{is_text_box, is_within, send, target};
use super::{change, sight, with_shell};
use crate::web::event::Event;
use crate::web::html::Reaction;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

/// The key's name as in [`Event::Key`], unless it belongs to the browser.
fn key_name(press: &KeyboardEvent) -> Option<String> {
    let key = js_sys::Reflect::get(press, &"key".into())
        .ok()?
        .as_string()?;
    let is_character = key.chars().count() == 1;
    // Option and AltGr are how many keyboards type brackets. Windows reports AltGr as Ctrl and Alt.
    let is_symbol = is_character && !key.starts_with(char::is_alphanumeric);
    if press.is_composing() || press.alt_key() && !is_symbol {
        return None;
    }
    let has_ctrl = press.meta_key() || press.ctrl_key() && !press.alt_key();
    let has_shift = press.shift_key() && (has_ctrl || !is_character);
    let key = if is_character {
        key.to_ascii_lowercase()
    } else {
        key
    };
    let prefix = |held, name| if held { name } else { "" };
    Some(format!(
        "{}{}{key}",
        prefix(has_ctrl, "Ctrl+"),
        prefix(has_shift, "Shift+")
    ))
}

pub fn on_key(event: &web_sys::Event) {
    let press = event.unchecked_ref::<KeyboardEvent>();
    let target = target(event);
    with_shell(|shell| shell.input.note_key());
    let Some(key) = key_name(press) else { return };
    if send(&target, Event::Key(key.clone())) {
        return event.prevent_default();
    }
    let undoes_paste =
        key == "Ctrl+z" && with_shell(|shell| shell.input.has_taken_paste) == Some(true);
    if is_text_box(&target) && !undoes_paste {
        let is_enter = key == "Enter" && target.tag_name() == "INPUT";
        if is_enter {
            send(&target, Event::Commit);
        }
        // Finishing with a field gives the keys back to the panel, and puts a phone's keyboard away.
        let is_refused = target.get_attribute("aria-invalid").as_deref() == Some("true");
        if is_enter && !is_refused || key == "Escape" {
            let _ = target.unchecked_ref::<HtmlElement>().blur();
        } else if is_enter {
            show_refusal(&target);
        }
        return;
    }
    let owners = match key.trim_start_matches("Shift+") {
        " " => "select, button, summary, [type=checkbox], [type=file], .wide",
        "Enter" => "select, button, summary, a, [type=file]",
        "Home" | "End" => "select, [type=range], .wide",
        arrow if arrow.starts_with("Arrow") => "select, [type=range]",
        _ => "select",
    };
    let action = with_shell(|shell| shell.app.action_for(&key)).flatten();
    if let Some(action) = action.filter(|_| !is_within(&target, owners)) {
        event.prevent_default();
        // A held key must not flood Undo.
        let replaces = with_shell(|shell| shell.app.panel().replaces(&*action)).flatten();
        if !(press.repeat() && replaces.is_some()) {
            change(|shell| shell.react(Reaction::Act(action)));
        }
    }
}

/// A refusal stands under its field, which may be at the very bottom of the screen.
fn show_refusal(field: &Element) {
    if let Some(refusal) = field
        .parent_element()
        .and_then(|it| it.next_element_sibling())
    {
        sight::bring_into_sight(&refusal);
    }
}

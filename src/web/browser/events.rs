//! Turns the browser's events into the app's. One listener on the document serves every element.

use super::sliders::Sliders;
use super::taps::DoubleTaps;
use super::{Shell, change, document, keys, later, settle, sight, window, with_shell};
use crate::web::event::{Event, Extent, Kind, Pointer, Spot, Touch};
use crate::web::html::Reaction;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, HtmlInputElement, MouseEvent, PointerEvent};

const TEXT_BOX: &str = "textarea, input:not([type=range], [type=checkbox], [type=file])";
/// How long a press may hold back the commit of the field that it left.
const LONGEST_PRESS_MS: i32 = 600;

#[derive(Default)]
pub struct Input {
    is_pressed: bool,
    /// A field's commit waits for the click that left it, or the button could move away first.
    held: Option<Reaction>,
    hovered: Option<Element>,
    device: Device,
    double_taps: DoubleTaps,
    sliders: Sliders,
    /// The panel took the last paste into a box, so the browser's own Undo knows nothing of it.
    pub has_taken_paste: bool,
}

impl Input {
    /// A key ends any press, so a slider that was being ignored hears its arrows.
    pub fn note_key(&mut self) {
        self.device = Device::Keyboard;
        self.sliders = Sliders::default();
    }
}

/// What the reader used last.
#[derive(Clone, Copy, Default, PartialEq)]
enum Device {
    #[default]
    Keyboard,
    Mouse,
    Finger,
}

pub fn listen() {
    let listeners: [(_, fn(&web_sys::Event)); 13] = [
        ("click", on_click),
        ("input", on_input),
        ("keydown", keys::on_key),
        ("focusin", on_focus),
        ("focusout", on_leave),
        ("mousedown", |_| {
            with_shell(|shell| shell.input.is_pressed = true);
        }),
        ("mouseup", |_| {
            with_shell(|shell| shell.input.is_pressed = false);
            later(0, Box::new(release_held));
        }),
        ("pointerover", on_hover),
        ("pointerdown", |event| on_pointer(event, Touch::Down)),
        ("pointermove", |event| on_pointer(event, Touch::Move)),
        ("pointerup", |event| on_pointer(event, Touch::Up)),
        ("pointercancel", |event| on_pointer(event, Touch::Cancel)),
        ("contextrestored", |_| {
            with_shell(|shell| shell.tree.repaint());
        }),
    ];
    for (kind, listener) in listeners {
        super::listen(&document(), kind, listener);
    }
}

pub fn target(event: &web_sys::Event) -> Element {
    let element = event.target().and_then(|target| target.dyn_into().ok());
    element
        .or_else(|| document().document_element())
        .unwrap_throw()
}

pub fn is_text_box(element: &Element) -> bool {
    element.matches(TEXT_BOX) == Ok(true)
}

pub fn is_within(element: &Element, selector: &str) -> bool {
    matches!(element.closest(selector), Ok(Some(_)))
}

/// Gives an event to the listeners round `target`. Returns whether one took it.
pub fn send(target: &Element, event: Event) -> bool {
    send_placed(target, event.kind(), &|_| event.clone()).is_some()
}

pub fn send_placed(
    target: &Element,
    kind: Kind,
    event: &dyn Fn(&Element) -> Event,
) -> Option<Element> {
    let (reaction, element) = with_shell(|shell| shell.tree.react(target, kind, event))??;
    change(|shell| match reaction {
        Reaction::Act(action) if !kind.is_deliberate() => {
            shell.app.inform(action, &mut shell.effects);
        }
        reaction => shell.react(reaction),
    });
    Some(element)
}

fn on_focus(event: &web_sys::Event) {
    // A box that follows a playing figure holds a passing value, which typing should replace.
    if with_shell(|shell| shell.app.panel().is_moving()) == Some(true) {
        sight::focused_field().inspect(|field| field.select());
    }
    send(&target(event), Event::Focus);
}

pub fn commit_focused_field() {
    if let Some(field) = document().active_element().filter(is_text_box) {
        send(&field, Event::Commit);
    }
}

/// Takes what is being typed in any box but `target`, before `target` is acted on.
fn commit_other_field(target: &Element) {
    if document().active_element().as_ref() != Some(target) {
        commit_focused_field();
    }
}

/// A control that was worked by pointer gives the keys back to the panel.
fn give_keys_back(control: &Element) {
    if with_shell(|shell| shell.input.device).is_some_and(|it| it != Device::Keyboard) {
        let _ = control.unchecked_ref::<HtmlElement>().blur();
    }
}

fn release_held() {
    if let Some(Some(commit)) = with_shell(|shell| shell.input.held.take()) {
        change(|shell| shell.react(commit));
    }
}

fn on_leave(event: &web_sys::Event) {
    let field = target(event);
    let is_pressed = with_shell(|shell| {
        let commit = shell.tree.react(&field, Kind::Commit, &|_| Event::Commit);
        shell.input.held = commit.map(|(commit, _)| commit).or(shell.input.held.take());
        shell.input.is_pressed
    });
    if is_pressed == Some(true) {
        later(LONGEST_PRESS_MS, Box::new(release_held));
    } else {
        release_held();
    }
    // While it had the focus, the box did not follow its setting.
    if is_text_box(&field) {
        later(0, Box::new(settle));
    }
}

fn on_click(event: &web_sys::Event) {
    let target = target(event);
    let is_meant = with_shell(|shell| {
        let is_touch = shell.input.device == Device::Finger;
        let taps = &mut shell.input.double_taps;
        let is_meant = taps.admit(event.unchecked_ref(), &target, is_touch);
        shell.app.is_tap_repeated = is_meant && taps.was_repeat;
        is_meant
    });
    if is_meant == Some(false) {
        if !is_text_box(&target) {
            give_keys_back(&document().active_element().unwrap_or(target));
        }
        return event.prevent_default();
    }
    let click =
        || with_shell(|shell| shell.tree.react(&target, Kind::Click, &|_| Event::Click)).flatten();
    let as_aimed = click();
    release_held();
    // Safari leaves the focus in a field when a button is tapped.
    if is_within(&target, "button, a, summary") {
        commit_other_field(&target);
    }
    // The commit may have changed what the button does, or taken the button away.
    if let Some((reaction, element)) = click().or(as_aimed) {
        if !is_text_box(&target) {
            event.prevent_default();
        }
        // Left with the focus, a clicked button would take the Space that is meant for play.
        let is_by_pointer = event.unchecked_ref::<MouseEvent>().detail() > 0;
        if is_by_pointer && element.matches("button:not([tabindex]), summary") == Ok(true) {
            let _ = element.unchecked_ref::<HtmlElement>().blur();
        }
        change(|shell| shell.react(reaction));
    } else if is_within(&target, "a") {
        with_shell(Shell::keep);
    }
}

fn on_input(event: &web_sys::Event) {
    let target = target(event);
    let control = target.unchecked_ref::<HtmlInputElement>();
    if control.type_() == "file" {
        return;
    }
    take_input(&target);
    // A box of several lines takes a paste at once, since Enter does not finish it.
    let how = js_sys::Reflect::get(event, &"inputType".into()).ok();
    let how = how.and_then(|it| it.as_string()).unwrap_or_default();
    if target.tag_name() == "TEXTAREA" && matches!(&*how, "insertFromPaste" | "insertFromDrop") {
        send(&target, Event::Commit);
    } else if target.matches("select, [type=checkbox]") == Ok(true) {
        give_keys_back(&target);
    }
}

/// Tells the panel what a control now holds.
fn take_input(target: &Element) {
    let control = target.unchecked_ref::<HtmlInputElement>();
    let value = control.value();
    let found = with_shell(|shell| {
        shell.tree.note_input(target, &value);
        shell.input.has_taken_paste = false;
        // The patch then puts the thumb back where the panel has it.
        if shell.input.sliders.withholds(control) {
            return;
        }
        let input = shell
            .tree
            .react(target, Kind::Input, &|_| Event::Input(value.clone()));
        let reactions = [shell.input.held.take(), input.map(|(input, _)| input)];
        reactions
            .into_iter()
            .flatten()
            .for_each(|reaction| shell.react(reaction));
    });
    if found.is_some() {
        settle();
    }
}

fn on_hover(event: &web_sys::Event) {
    if event.unchecked_ref::<PointerEvent>().pointer_type() == "touch" {
        return;
    }
    let moved = with_shell(|shell| {
        let over = shell.tree.listener(&target(event), Kind::Hover);
        (
            std::mem::replace(&mut shell.input.hovered, over.clone()),
            over,
        )
    });
    if let Some((left, over)) = moved.filter(|(left, over)| left != over) {
        left.map(|element| send(&element, Event::Hover(false)));
        over.map(|element| send(&element, Event::Hover(true)));
    }
}

fn on_pointer(event: &web_sys::Event, touch: Touch) {
    let (event, target) = (event.unchecked_ref::<PointerEvent>(), target(event));
    let id = event.pointer_id();
    let meant_slider = with_shell(|shell| {
        let input = &mut shell.input;
        let is_stray = touch == Touch::Down && input.double_taps.strays_onto(event, &target);
        input.sliders.follow(event, &target, touch, is_stray)
    });
    if let Some(Some(slider)) = meant_slider {
        take_input(&slider);
    }
    match touch {
        Touch::Down => {
            let is_picture = with_shell(|shell| {
                shell.input.device = match &*event.pointer_type() {
                    "mouse" => Device::Mouse,
                    _ => Device::Finger,
                };
                shell.tree.listener(&target, Kind::Pointer).is_some()
            });
            if is_picture == Some(true) {
                commit_other_field(&target);
            }
        }
        // After a tap, a slider takes the focus only once the finger has lifted.
        Touch::Up | Touch::Cancel if target.matches("[type=range]") == Ok(true) => {
            let slider = target.clone();
            later(0, Box::new(move || give_keys_back(&slider)));
        }
        _ => {}
    }
    let is_ours = match touch {
        Touch::Down => event.button() == 0,
        Touch::Move | Touch::Up => target.has_pointer_capture(id),
        Touch::Cancel => true,
    };
    let pointer = |element: &Element| {
        let at = spot(element, event);
        let within = size(element);
        Event::Pointer(Pointer {
            touch,
            id,
            at,
            within,
        })
    };
    if is_ours
        && let Some(element) = send_placed(&target, Kind::Pointer, &pointer)
        && touch == Touch::Down
    {
        let _ = element.set_pointer_capture(id);
    }
}

pub fn spot(element: &Element, event: &MouseEvent) -> Spot {
    let rect = element.get_bounding_client_rect();
    Spot {
        x: f64::from(event.client_x()) - rect.left(),
        y: f64::from(event.client_y()) - rect.top(),
    }
}

pub fn size(element: &Element) -> Extent {
    let rect = element.get_bounding_client_rect();
    let ratio = window().device_pixel_ratio();
    Extent {
        width: rect.width(),
        height: rect.height(),
        ratio,
    }
}

//! Makes the page match a view, touching only what differs from the last one.
//!
//! The browser's translator edits the page too. It swaps text nodes for `<font>` elements, and
//! moves or copies the elements within a sentence. So when any part of a sentence changes, the
//! patch checks that the page still holds our nodes. If not, it puts the whole sentence back, and
//! the translator takes it afresh.

use super::{canvas, document, observers};
use crate::web::event::{Event, Kind};
use crate::web::html::{Node, Reaction};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, HtmlInputElement};

const SVG: &str = "http://www.w3.org/2000/svg";

/// The view that is on the page, and the page's nodes in the same shape.
pub struct Tree {
    view: Node,
    page: Mounted,
}

struct Mounted {
    dom: web_sys::Node,
    children: Vec<Mounted>,
}

impl Tree {
    pub fn replacing(placeholder: &Element, view: Node) -> Self {
        let page = create(&view, false);
        let _ = placeholder.replace_with_with_node_1(&page.dom);
        Self { view, page }
    }

    pub fn patch(&mut self, view: Node) {
        patch(&mut self.page, &self.view, &view, false);
        self.view = view;
    }

    /// The innermost listener round `target` that makes something of the event. `event` is given
    /// that listener's element.
    pub fn react(
        &self,
        target: &web_sys::Node,
        kind: Kind,
        event: &dyn Fn(&Element) -> Event,
    ) -> Option<(Reaction, Element)> {
        self.path(target)
            .into_iter()
            .rev()
            .find_map(|(node, element)| {
                let reaction = node.hears(kind).then(|| node.react(&event(element)))??;
                Some((reaction, element.clone()))
            })
    }

    /// The innermost element round `target` that listens for this kind of event.
    pub fn listener(&self, target: &web_sys::Node, kind: Kind) -> Option<Element> {
        let found = self
            .path(target)
            .into_iter()
            .rfind(|(node, _)| node.hears(kind));
        found.map(|(_, element)| element.clone())
    }

    /// The first listener anywhere for this kind of event.
    pub fn first(&self, kind: Kind) -> Option<&Node> {
        self.view.find(&|node| node.hears(kind))
    }

    /// Notes what the reader has put in a control, so that the next patch can overrule it.
    pub fn note_input(&mut self, target: &web_sys::Node, value: &str) {
        let mut node = &mut self.view;
        let mut mounted = &self.page;
        while let Some(at) = mounted.holding(target) {
            node = &mut node.children[at];
            mounted = &mounted.children[at];
        }
        if node.get("value").is_some() {
            node.set("value", &value);
        }
    }

    /// Paints every canvas again, after the browser has discarded their pixels.
    pub fn repaint(&self) {
        fn repaint(node: &Node, mounted: &Mounted) {
            if let Some(drawing) = &node.drawing {
                canvas::paint(mounted.dom.unchecked_ref(), drawing);
            }
            node.children
                .iter()
                .zip(&mounted.children)
                .for_each(|(it, on)| repaint(it, on));
        }
        repaint(&self.view, &self.page);
    }

    fn path(&self, target: &web_sys::Node) -> Vec<(&Node, &Element)> {
        let mut node = &self.view;
        let mut mounted = &self.page;
        let mut path = Vec::new();
        while let Some(at) = mounted.holding(target) {
            node = &node.children[at];
            mounted = &mounted.children[at];
            path.push((node, mounted.dom.unchecked_ref()));
        }
        path
    }
}

impl Mounted {
    fn holding(&self, target: &web_sys::Node) -> Option<usize> {
        self.children
            .iter()
            .position(|child| child.dom.contains(Some(target)))
    }
}

fn create(node: &Node, in_svg: bool) -> Mounted {
    let dom = match node.tag() {
        "" => document().create_text_node(&node.text).into(),
        tag if in_svg || tag == "svg" => document()
            .create_element_ns(Some(SVG), tag)
            .unwrap_throw()
            .into(),
        tag => document().create_element(tag).unwrap_throw().into(),
    };
    let mut mounted = Mounted {
        dom,
        children: Vec::new(),
    };
    if !node.selector.is_empty() {
        set_class(mounted.dom.unchecked_ref(), node);
        update(&mut mounted, &Node::default(), node, in_svg);
    }
    mounted
}

/// Returns whether the sentence round this node, if it stands in one, has changed.
fn patch(mounted: &mut Mounted, old: &Node, new: &Node, in_svg: bool) -> bool {
    let identity = |node: &Node| (node.selector, node.is_markup);
    // A new text gets a new node, so that a late translation of the old one lands nowhere.
    let is_new_text = new.selector.is_empty() && old.text != new.text;
    if is_new_text || identity(old) != identity(new) || old.get("data-key") != new.get("data-key") {
        let fresh = create(new, in_svg);
        let _ = mounted
            .dom
            .unchecked_ref::<Element>()
            .replace_with_with_node_1(&fresh.dom);
        release(&std::mem::replace(mounted, fresh), old);
        return true;
    }
    if new.selector.is_empty() {
        return false;
    }
    let has_new_words = update(mounted, old, new, in_svg);
    if has_new_words && !is_as_written(mounted, new) {
        rewrite(mounted, new);
    }
    new.is_inline() && (has_new_words || old.text != new.text || old.attributes != new.attributes)
}

/// Whether the element holds just the nodes that were put in it, down through its sentence.
fn is_as_written(mounted: &Mounted, node: &Node) -> bool {
    if node.is_markup {
        return true;
    }
    let mut next = mounted.dom.first_child();
    for (child, node) in mounted.children.iter().zip(&node.children) {
        let is_intact = match node.selector {
            "" => child.dom.node_value().as_ref() == Some(&node.text),
            _ => !node.is_inline() || is_as_written(child, node),
        };
        if !is_intact || next.as_ref() != Some(&child.dom) {
            return false;
        }
        next = child.dom.next_sibling();
    }
    next.is_none()
}

/// Puts back the element's own words. A child that is in its place stays, and so keeps the focus.
fn rewrite(mounted: &mut Mounted, node: &Node) {
    if node.is_markup {
        return set_markup(mounted.dom.unchecked_ref(), node);
    }
    for (child, node) in mounted.children.iter_mut().zip(&node.children) {
        if node.selector.is_empty() {
            *child = create(node, false);
        } else if node.is_inline() {
            rewrite(child, node);
        }
    }
    let Mounted { dom, children } = mounted;
    let present = std::iter::successors(dom.first_child(), web_sys::Node::next_sibling);
    for found in present.collect::<Vec<_>>() {
        if children.iter().all(|child| child.dom != found) {
            let _ = dom.remove_child(&found);
        }
    }
    let mut next = dom.first_child();
    for child in children {
        if next.as_ref() != Some(&child.dom) {
            let _ = dom.insert_before(&child.dom, next.as_ref());
        }
        next = child.dom.next_sibling();
    }
}

fn set_markup(element: &Element, node: &Node) {
    // A translator would take the variable a for the English word.
    element.set_inner_html(&node.text.replace("<var>", "<var translate=no>"));
}

/// Returns whether a child has come, gone or changed its words.
fn update(mounted: &mut Mounted, old: &Node, new: &Node, in_svg: bool) -> bool {
    let in_svg = in_svg || new.tag() == "svg";
    let mut has_new_words = old.children.len() != new.children.len();
    for (at, child) in new.children.iter().enumerate() {
        if let Some(before) = old.children.get(at) {
            has_new_words |= patch(&mut mounted.children[at], before, child, in_svg);
        } else {
            mounted.children.push(create(child, in_svg));
            let _ = mounted.dom.append_child(&mounted.children[at].dom);
        }
    }
    let kept = new.children.len();
    for (gone, node) in mounted
        .children
        .drain(kept..)
        .zip(old.children.iter().skip(kept))
    {
        let _ = mounted.dom.remove_child(&gone.dom);
        release(&gone, node);
    }

    // Attributes come after children, since a list cannot take a value before it has its options.
    let element = mounted.dom.unchecked_ref::<HtmlElement>();
    if old.attributes != new.attributes {
        update_attributes(element, old, new);
    }
    if matches!(new.get("type"), Some("checkbox")) {
        element
            .unchecked_ref::<HtmlInputElement>()
            .set_checked(new.get("checked").is_some());
    }
    if new.is_markup && old.text != new.text {
        set_markup(element, new);
    }
    if let Some(drawing) = new.drawing.as_ref().filter(|_| old.drawing != new.drawing) {
        canvas::paint(element.unchecked_ref(), drawing);
    }
    for kind in observers::OBSERVED {
        if old.hears(kind) != new.hears(kind) {
            observers::observe(element, kind, new.hears(kind));
        }
    }
    has_new_words
}

fn update_attributes(element: &HtmlElement, old: &Node, new: &Node) {
    let is_control = matches!(new.tag(), "input" | "textarea" | "select");
    for (name, _) in old
        .attributes
        .iter()
        .filter(|(name, _)| new.get(name).is_none())
    {
        let _ = element.remove_attribute(name);
    }
    for (name, value) in new
        .attributes
        .iter()
        .filter(|(name, value)| old.get(name) != Some(value))
    {
        match *name {
            "class" | "checked" => {}
            "value" if is_control => {}
            // Through the style object, which a host's policy on inline styles leaves alone.
            "style" => element.style().set_css_text(value),
            _ => drop(element.set_attribute(name, value)),
        }
    }
    if old.get("class") != new.get("class") {
        set_class(element, new);
    }
    // Last, since a slider clamps its value to its range. The binding works on all three controls.
    let control = element.unchecked_ref::<HtmlInputElement>();
    if let Some(value) = new
        .get("value")
        .filter(|value| is_control && control.value() != *value)
    {
        control.set_value(value);
    }
}

fn set_class(element: &Element, node: &Node) {
    let fixed = node.selector[node.tag().len()..].replace('.', " ");
    let classes = fixed + node.get("class").unwrap_or("");
    let _ = match classes.trim_start() {
        "" => element.remove_attribute("class"),
        classes => element.set_attribute("class", classes),
    };
}

fn release(mounted: &Mounted, node: &Node) {
    for kind in observers::OBSERVED
        .into_iter()
        .filter(|&kind| node.hears(kind))
    {
        observers::observe(mounted.dom.unchecked_ref(), kind, false);
    }
    mounted
        .children
        .iter()
        .zip(&node.children)
        .for_each(|(child, node)| release(child, node));
}

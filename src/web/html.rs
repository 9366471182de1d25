//! What a view returns: a tree of elements, as a plain value that tests can read and operate.

use super::drawing::Drawing;
use super::event::{Event, Extent, File, Kind, Pointer, Wheel};
use std::{any::Any, fmt::Display, marker::PhantomData, rc::Rc};

/// An element or a text, whose events become actions of type `A`.
///
/// Children are matched to those of the last view by position. So give a list that changes length
/// an element of its own, and write a child that comes and goes as an `Option`.
pub struct Html<A>(pub(super) Box<Node>, PhantomData<A>);

/// `Html` with its type of action erased, so that one copy of the code serves every panel.
#[derive(Default)]
pub struct Node {
    /// `tag.class.class`, or empty for a text.
    pub selector: &'static str,
    pub text: String,
    /// Whether `text` is the element's markup, which only `Html::markup` can say.
    pub is_markup: bool,
    pub attributes: Vec<(&'static str, String)>,
    pub children: Vec<Node>,
    pub listeners: Vec<(Kind, Listener)>,
    pub drawing: Option<Drawing>,
}

pub type Listener = Rc<dyn Fn(&Event) -> Option<Reaction>>;

/// What comes of an event.
pub enum Reaction {
    Act(Box<dyn Any>),
    /// The focus moves to the element with this id.
    Focus(String),
    /// The control is disabled, for this reason.
    Explain(String),
}

/// An element, from its tag and any fixed classes: `el("p.note")`.
pub fn el<A>(selector: &'static str) -> Html<A> {
    Html::from_node(Node::element(selector))
}

/// What can stand inside an element.
pub trait Child<A> {
    fn into_html(self) -> Html<A>;
}

impl<A> Child<A> for Html<A> {
    fn into_html(self) -> Self {
        self
    }
}

impl<A> Child<A> for String {
    fn into_html(self) -> Html<A> {
        Html::from_node(Node::of_text(self))
    }
}

impl<A> Child<A> for &str {
    fn into_html(self) -> Html<A> {
        self.to_owned().into_html()
    }
}

/// An absent child keeps its place, so that its neighbours keep their focus.
impl<A, C: Child<A>> Child<A> for Option<C> {
    fn into_html(self) -> Html<A> {
        self.map_or_else(|| "".into_html(), C::into_html)
    }
}

impl<A> Html<A> {
    pub(super) fn from_node(node: Box<Node>) -> Self {
        Self(node, PhantomData)
    }

    pub fn child(mut self, child: impl Child<A>) -> Self {
        self.0.adopt(child.into_html().0);
        self
    }

    pub fn children<C: Child<A>>(self, children: impl IntoIterator<Item = C>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    /// Adds anything that can be displayed, as text.
    pub fn text(self, text: impl Display) -> Self {
        self.child(text.to_string())
    }

    /// Fills the element with prose written as HTML. Being static, it cannot hold a reader's text.
    pub fn markup(self, markup: &'static str) -> Self {
        self.markup_with(markup, &[])
    }

    /// The same, with each `{name}` replaced by its value, as text.
    pub fn markup_with(mut self, markup: &'static str, values: &[(&str, String)]) -> Self {
        self.0.set_markup(markup, values);
        self
    }

    /// Sets an attribute. `value` and `checked` hold the control to what the state says.
    pub fn attr(mut self, name: &'static str, value: impl Display) -> Self {
        self.0.set(name, &value);
        self
    }

    /// Sets a boolean attribute, such as `open`, if `on`.
    pub fn flag(self, name: &'static str, on: bool) -> Self {
        if on { self.attr(name, "") } else { self }
    }

    /// Adds a class, if `on`.
    pub fn class(mut self, name: &str, on: bool) -> Self {
        if on {
            self.0.append("class", format_args!(" {name}"));
        }
        self
    }

    pub fn style(mut self, property: &str, value: impl Display) -> Self {
        self.0.append("style", format_args!("{property}:{value};"));
        self
    }

    /// The name that a screen reader gives it.
    pub fn label(self, label: impl Display) -> Self {
        self.attr("aria-label", label)
    }

    /// When its key changes the element is made anew, so its CSS animations start again.
    pub fn key(self, key: impl Display) -> Self {
        self.attr("data-key", key)
    }

    /// Marks a part of the stage that a link does not carry, such as a draft or an Undo button.
    pub fn unlinked(self) -> Self {
        self.attr("data-unlinked", "")
    }

    /// Tells the browser's translator to leave it alone, as it must a grid, a formula or a seed.
    pub fn untranslated(self) -> Self {
        self.attr("translate", "no")
    }

    /// What a `canvas` shows.
    pub fn drawing(mut self, drawing: Drawing) -> Self {
        self.0.drawing = Some(drawing);
        self
    }

    /// Given a reason, the controls in it look disabled, and answer a touch with that reason.
    pub fn disabled(mut self, reason: Option<&str>) -> Self {
        if let Some(reason) = reason {
            self.0.disable(&reason.into());
            self.0.set("title", &reason);
        }
        self
    }

    /// Lets keys move the focus: `target` gives the id of the element that a key leads to.
    pub fn leads(mut self, target: impl Fn(&str) -> Option<String> + 'static) -> Self {
        let listener = move |event: &Event| match event {
            Event::Key(key) => target(key).map(Reaction::Focus),
            _ => None,
        };
        self.0.listeners.push((Kind::Key, Rc::new(listener)));
        self
    }
}

impl<A: 'static> Html<A> {
    /// Wraps a piece's actions in those of whatever holds it.
    pub fn map<B: 'static>(mut self, wrap: impl Fn(A) -> B + 'static) -> Html<B> {
        let wrap: Wrap = Rc::new(move |action| match action.downcast() {
            Ok(action) => Box::new(wrap(*action)),
            Err(other) => other,
        });
        self.0.wrap(&wrap);
        Html::from_node(self.0)
    }

    /// Listens for one kind of event, here or inside. With no action, the event passes outward.
    pub fn on(mut self, kind: Kind, respond: impl Fn(&Event) -> Option<A> + 'static) -> Self {
        let listener = move |event: &Event| Some(Reaction::Act(Box::new(respond(event)?)));
        self.0.listeners.push((kind, Rc::new(listener)));
        self
    }

    /// Gives the same action for every event of one kind.
    pub fn at(self, kind: Kind, action: A) -> Self
    where
        A: Clone,
    {
        self.on(kind, move |_| Some(action.clone()))
    }

    pub fn on_click(self, action: A) -> Self
    where
        A: Clone,
    {
        self.at(Kind::Click, action)
    }
}

/// Defines a typed listener for each kind of event that carries a value.
macro_rules! listeners {
    ($($(#[$doc:meta])* $name:ident: $kind:ident($value:ty),)*) => {
        impl<A: 'static> Html<A> {$(
            $(#[$doc])*
            pub fn $name(self, respond: impl Fn($value) -> A + 'static) -> Self {
                self.on(Kind::$kind, move |event| match event {
                    Event::$kind(value) => Some(respond(value.clone())),
                    _ => None,
                })
            }
        )*}
    };
}

listeners! {
    /// Each change to a field, slider or list.
    on_input: Input(String),
    /// A mouse comes over it (true), or leaves.
    on_hover: Hover(bool),
    /// A press on it, and that pointer's moves until it lifts. Set its `touch-action` to suit.
    on_pointer: Pointer(Pointer),
    /// The wheel zooms it, and no longer scrolls the page.
    on_wheel: Wheel(Wheel),
    /// Its size, at first and at each change.
    on_resize: Resize(Extent),
    /// It scrolls into view (true), or out.
    on_seen: Seen(bool),
    /// Text is pasted or dropped anywhere on the page but in a field, or in this very field.
    on_paste: Paste(String),
    /// A file is chosen in it, or dropped anywhere on the page. The error is a sentence.
    on_file: File(Result<File, String>),
}

impl<A: 'static> Html<A> {
    /// A key pressed while the focus is inside, named as in [`Event::Key`].
    pub fn on_key(self, respond: impl Fn(&str) -> Option<A> + 'static) -> Self {
        self.on(Kind::Key, move |event| match event {
            Event::Key(key) => respond(key),
            _ => None,
        })
    }
}

type Wrap = Rc<dyn Fn(Box<dyn Any>) -> Box<dyn Any>>;

impl Node {
    fn element(selector: &'static str) -> Box<Self> {
        Box::new(Self {
            selector,
            ..Self::default()
        })
    }

    fn of_text(text: String) -> Box<Self> {
        Box::new(Self {
            text,
            ..Self::default()
        })
    }

    pub fn tag(&self) -> &'static str {
        self.selector.split('.').next().unwrap_or(self.selector)
    }

    /// Whether it is a text, or an element that stands within a sentence.
    pub fn is_inline(&self) -> bool {
        matches!(
            self.tag(),
            "" | "a"
                | "b"
                | "em"
                | "i"
                | "kbd"
                | "small"
                | "span"
                | "strong"
                | "sub"
                | "sup"
                | "var"
        )
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        let found = self.attributes.iter().find(|(other, _)| *other == name);
        found.map(|(_, value)| value.as_str())
    }

    pub fn hears(&self, kind: Kind) -> bool {
        self.listeners.iter().any(|(other, _)| *other == kind)
    }

    /// What its own listeners make of an event.
    pub fn react(&self, event: &Event) -> Option<Reaction> {
        let mut listeners = self.listeners.iter();
        listeners.find_map(|(kind, listener)| (*kind == event.kind()).then(|| listener(event))?)
    }

    /// The first node, from this one down, that passes `test`.
    pub fn find(&self, test: &dyn Fn(&Self) -> bool) -> Option<&Self> {
        let inside = || self.children.iter().find_map(|child| child.find(test));
        test(self).then_some(self).or_else(inside)
    }

    #[expect(
        clippy::boxed_local,
        reason = "callers pass a pointer, which keeps them small"
    )]
    fn adopt(&mut self, child: Box<Self>) {
        self.children.push(*child);
    }

    pub fn set(&mut self, name: &'static str, value: &dyn Display) {
        self.attributes.retain(|(other, _)| *other != name);
        self.attributes.push((name, value.to_string()));
    }

    fn append(&mut self, name: &'static str, more: std::fmt::Arguments) {
        let joined = format!("{}{more}", self.get(name).unwrap_or(""));
        self.set(name, &joined);
    }

    fn set_markup(&mut self, markup: &str, values: &[(&str, String)]) {
        let mut pieces = markup.split('{');
        self.text = pieces.next().unwrap_or("").to_owned();
        for piece in pieces {
            let (name, rest) = piece.split_once('}').unwrap_or(("", piece));
            let value = values.iter().find(|(other, _)| *other == name);
            debug_assert!(value.is_some(), "no value for {{{name}}}");
            self.text += &value
                .map_or(name, |(_, value)| value)
                .replace('&', "&amp;")
                .replace('<', "&lt;");
            self.text += rest;
        }
        self.is_markup = true;
    }

    fn disable(&mut self, reason: &Rc<str>) {
        if self.hears(Kind::Click) || self.hears(Kind::Input) {
            self.listeners.clear();
            for kind in [Kind::Click, Kind::Input] {
                let reason = Rc::clone(reason);
                let explain = move |_: &Event| Some(Reaction::Explain(reason.to_string()));
                self.listeners.push((kind, Rc::new(explain)));
            }
            self.set("aria-disabled", &true);
        }
        for child in &mut self.children {
            child.disable(reason);
        }
    }

    fn wrap(&mut self, wrap: &Wrap) {
        for (_, listener) in &mut self.listeners {
            let inner = Rc::clone(listener);
            let wrap = Rc::clone(wrap);
            *listener = Rc::new(move |event| match inner(event)? {
                Reaction::Act(action) => Some(Reaction::Act(wrap(action))),
                other => Some(other),
            });
        }
        for child in &mut self.children {
            child.wrap(wrap);
        }
    }
}

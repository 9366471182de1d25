//! What the panel is teaching: an order, a way to build and a mode, and how each moves the others.

use crate::magic::construct::{Construction, Method, Misfit, Placement, Recipe, Scheme};
use crate::web::prelude::*;

/// Past this the numbers have four digits, and no screen shows the square legibly.
pub const LARGEST: usize = 31;

pub const ORDER: Setting<usize> = Setting {
    key: "order",
    label: "Order",
    subject: "The order",
    keyboard: Keyboard::Digits,
    read: |text| field::whole_number(text, 1..=LARGEST as u64).map(|order| order as usize),
};

pub const RULE: Setting<Placement> = Setting {
    key: "rule",
    label: "Start : move : break move",
    subject: "The rule",
    keyboard: Keyboard::Text,
    read: Placement::read,
};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Watch,
    Practice,
    /// Both placement methods, in lockstep.
    Compare,
    Invent,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Watch, Self::Practice, Self::Compare, Self::Invent];

    /// Its name in links.
    pub fn name(self) -> &'static str {
        match self {
            Self::Watch => "watch",
            Self::Practice => "practice",
            Self::Compare => "compare",
            Self::Invent => "invent",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Watch => "Watch",
            Self::Practice => "Practice",
            Self::Compare => "Side by side",
            Self::Invent => "Invent a rule",
        }
    }
}

/// The rule always starts inside the grid, and only odd orders are compared.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub order: usize,
    pub mode: Mode,
    /// The ordinary method for odd orders. Each even order has only one.
    odd_method: Method,
    /// A method for a rarer square, if one is chosen. It always fits the order.
    pub family: Option<Method>,
    /// The reader's own rule, which is kept while a method is in use.
    pub rule: Placement,
    pub uses_rule: bool,
}

impl Lesson {
    pub fn given(link: &mut Link) -> Self {
        let method = link.read("method", Method::named);
        let usual = match link.text(RULE.key) {
            Some(_) => 5,
            None => method.map_or(3, |method| nearest_order(method, 3)),
        };
        let order = ORDER.given(link).unwrap_or(usual);
        let mut lesson = Self {
            order,
            mode: Mode::Watch,
            odd_method: Method::Siamese,
            family: None,
            rule: Placement::siamese(order),
            uses_rule: false,
        };
        match method.map(|method| lesson.by_method(method)) {
            Some(Ok(chosen)) => lesson = chosen,
            // Order 2 has no square, but the next odd order should still have this method.
            Some(Err(Misfit::OrderTwo)) => {
                let at_three = method.and_then(|it| lesson.at_order(3).by_method(it).ok());
                lesson.odd_method = at_three.map_or(lesson.odd_method, |it| it.odd_method);
            }
            None => {}
            Some(Err(misfit)) => link.complain("method", &format!("does not fit: {misfit}")),
        }
        if let Some(rule) = link.read(RULE.key, |text| lesson.read_rule(text)) {
            lesson.rule = rule;
            lesson.uses_rule = true;
            lesson.mode = Mode::Invent;
            if method.is_some() {
                link.complain("method", "cannot be used with a rule");
            }
        }
        match link.read("mode", |text| field::one_of(text, &Mode::ALL, Mode::name)) {
            Some(Mode::Compare) if order.is_multiple_of(2) || lesson.uses_rule => {
                link.complain("mode", "can be compare only at an odd order, with no rule");
            }
            Some(mode) => lesson = lesson.in_mode(mode),
            None => {}
        }
        lesson
    }

    pub fn link(self) -> Link {
        let has_rule = self.follows_rule();
        let usual = if has_rule { Mode::Invent } else { Mode::Watch };
        Link::to("magic")
            .with_some("method", (!has_rule).then(|| self.method()))
            .with(ORDER.key, self.order)
            .with_some(RULE.key, has_rule.then_some(self.rule))
            .with_some("mode", (self.mode != usual).then(|| self.mode.name()))
    }

    pub fn read_order(self, text: &str) -> Result<usize, String> {
        match (ORDER.read)(text)? {
            order if self.mode == Mode::Compare && order.is_multiple_of(2) => Err(format!(
                "must be odd for Side by side, not {order}: both of its methods need a middle row"
            )),
            order => Ok(order),
        }
    }

    pub fn read_rule(self, text: &str) -> Result<Placement, String> {
        let rule = Placement::read(text)?;
        let last = self.order - 1;
        let (row, column) = (rule.start.row, rule.start.column);
        rule.on(self.order).map(|_| rule).map_err(|_| {
            format!("must start in a row and a column from 0 to {last}, not at {row},{column}")
        })
    }

    pub fn method(self) -> Method {
        match (self.family, Construction::of_order(self.order)) {
            (Some(family), _) => family,
            (_, Ok(construction)) if self.order.is_multiple_of(2) => construction.method(),
            _ => self.odd_method,
        }
    }

    /// Whether the reader has changed the rule that inventing starts from.
    pub fn has_invention(self) -> bool {
        self.rule != Placement::siamese(self.order)
    }

    /// Whether the reader's own rule is on show.
    pub fn follows_rule(self) -> bool {
        self.uses_rule && self.mode != Mode::Compare
    }

    /// The placement rule on show, named or not. With the order, it settles the square.
    pub fn placement(self) -> Option<Placement> {
        match self.uses_rule {
            true => Some(self.rule),
            false => Placement::of(self.method(), self.order),
        }
    }

    pub fn at_order(mut self, order: usize) -> Self {
        self.rule = self.rule.resized(self.order, order);
        self.order = order;
        self.family.take_if(|family| !family.fits(order));
        self
    }

    pub fn by_method(mut self, method: Method) -> Result<Self, Misfit> {
        Construction::new(method, self.order)?;
        self.family = Method::FAMILIES.contains(&method).then_some(method);
        if self.order % 2 == 1 && self.family.is_none() {
            self.odd_method = method;
        }
        self.uses_rule = false;
        Ok(self)
    }

    /// Comparing moves on from an even order to the next odd one.
    pub fn in_mode(mut self, mode: Mode) -> Self {
        self.mode = mode;
        self.uses_rule |= mode == Mode::Invent;
        self.family.take_if(|_| mode == Mode::Compare);
        self.at_order(self.order | usize::from(mode == Mode::Compare))
    }

    /// What is on show: one recipe, two when comparing, and no method at order 2.
    pub fn recipes(self) -> Vec<Recipe> {
        let build = |method| Construction::new(method, self.order).map(Recipe::Method);
        let recipes = match self.mode {
            Mode::Compare => vec![build(Method::Siamese), build(Method::MiddleRight)],
            _ if self.uses_rule => vec![self.rule.on(self.order).map(Recipe::Invented)],
            _ => vec![build(self.method())],
        };
        recipes.into_iter().flatten().collect()
    }

    pub fn recipe(self) -> Option<Recipe> {
        self.recipes().first().copied()
    }

    /// A step for each number, and one more for the outcome or the mirror.
    pub fn last_step(self) -> usize {
        self.recipe().map_or(0, |recipe| recipe.last() + 1)
    }

    /// How the numbers are laid, unless the reader's own rule lays them.
    pub fn scheme(self) -> Option<Scheme> {
        match self.recipe()? {
            Recipe::Method(construction) => Some(construction.scheme()),
            Recipe::Invented(_) => None,
        }
    }

    /// The first of `orders` that can be shown without leaving this mode or this family.
    pub fn next_order(self, mut orders: impl Iterator<Item = usize>) -> Option<usize> {
        orders.find(|&order| match self.family {
            Some(family) if !self.uses_rule => family.fits(order),
            _ => self.mode != Mode::Compare || order % 2 == 1,
        })
    }
}

/// The order from 3 up that `method` takes and is nearest to `order`.
pub fn nearest_order(method: Method, order: usize) -> usize {
    let fitting = (3..=LARGEST).filter(|&other| method.fits(other));
    fitting
        .min_by_key(|other| other.abs_diff(order))
        .unwrap_or(order)
}

pub fn method_label(method: Method) -> &'static str {
    match method {
        Method::Siamese => "Siamese",
        Method::MiddleRight => "Middle-right",
        Method::Complement => "Complement",
        Method::Lux => "Conway’s LUX",
        Method::Pandiagonal => "Pandiagonal",
        Method::MostPerfect => "Most-perfect",
        Method::Bordered => "Bordered",
    }
}

/// Reads a count of at most `most` from a link.
pub fn count(link: &mut Link, key: &str, most: usize) -> Option<usize> {
    let count = link.read(key, |text| field::whole_number(text, 0..=most as u64));
    count.map(|count| count as usize)
}

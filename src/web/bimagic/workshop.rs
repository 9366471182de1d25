//! The controls for choosing generators by hand.

use super::link::{PLENTY, place};
use super::worked::Worked;
use crate::bimagic::{Choice, Collection, Partner, Pick, published};
use crate::web::prelude::*;

/// The boxes, which mirror the choice. A completion or a pair that does not exist is a dead end,
/// which the story explains.
#[derive(Clone, Copy)]
pub enum Number {
    OfA,
    OfB,
    Completion,
    Pair,
}

impl Number {
    fn setting(self) -> Setting<usize> {
        const GENERATORS: usize = published::GENERATORS;
        match self {
            Self::OfA => setting::<GENERATORS>("a", "Number of A", "A’s number"),
            Self::OfB => setting::<GENERATORS>("b", "Number of B", "B’s number"),
            Self::Completion => setting::<PLENTY>("completion", "Completion", "The completion"),
            Self::Pair => setting::<PLENTY>("pair", "Pair of diagonals", "The pair"),
        }
    }
}

fn setting<const MOST: usize>(
    key: &'static str,
    label: &'static str,
    subject: &'static str,
) -> Setting<usize> {
    Setting {
        key,
        label,
        subject,
        keyboard: Keyboard::Digits,
        read: |text| Ok(place(text, MOST)? + 1),
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Workshop {
    a: Field<usize>,
    b: Field<usize>,
    completion: Field<usize>,
    pair: Field<usize>,
}

#[derive(Clone)]
pub enum Change {
    Edit(Number, Edit),
    /// One part of the choice changes.
    Adjust(Choice),
    /// A whole new choice, by a button.
    Replace(Choice),
}

impl Workshop {
    pub fn follow(&mut self, choice: Choice) {
        self.a.follow(choice.a.index + 1);
        match choice.b {
            Partner::Conjugate(b) => self.b.follow(b.index + 1),
            Partner::Completion(index) => self.completion.follow(index + 1),
        }
        self.pair.follow(choice.fit + 1);
    }

    /// Returns the new choice, if there is one.
    pub fn update(&mut self, change: Change, choice: Option<Choice>) -> Option<Choice> {
        let (number, edit) = match change {
            Change::Edit(number, edit) => (number, edit),
            Change::Adjust(choice) => return Some(choice),
            Change::Replace(choice) => {
                *self = Self::default();
                return Some(choice);
            }
        };
        let field = match number {
            Number::OfA => &mut self.a,
            Number::OfB => &mut self.b,
            Number::Completion => &mut self.completion,
            Number::Pair => &mut self.pair,
        };
        let index = field.edit(edit, &number.setting())? - 1;
        let mut choice = Choice { fit: 0, ..choice? };
        match (number, &mut choice.b) {
            (Number::OfA, _) => choice.a.index = index,
            (Number::Pair, _) => choice.fit = index,
            (_, Partner::Conjugate(Pick { index: b, .. }) | Partner::Completion(b)) => *b = index,
        }
        Some(choice)
    }

    /// `worked` is missing for a moment after each change. The controls stay, and keep their focus.
    pub fn view(&self, choice: Choice, worked: Option<&Worked>) -> Html<Change> {
        let field = |field: &Field<usize>, number: Number| {
            (field.view(&number.setting())).map(move |edit| Change::Edit(number, edit))
        };
        let adjusted = |a, b| Change::Adjust(Choice { a, b, fit: 0 });
        let collections = |label, pick: Pick, put: &dyn Fn(Pick) -> Change| {
            let option = |collection| {
                let name = format!("Gen {collection}");
                let change = put(Pick { collection, ..pick });
                (name, collection == pick.collection, change)
            };
            el("div.row").child(select(label, Collection::all().map(option)))
        };
        let a = collections("Collection of A", choice.a, &|a| adjusted(a, choice.b));
        let with_b = |b| adjusted(choice.a, Partner::Conjugate(b));
        let completes = matches!(choice.b, Partner::Completion(_));
        let b = match choice.b {
            Partner::Conjugate(b) => {
                collections("Collection of B", b, &with_b).child(field(&self.b, Number::OfB))
            }
            Partner::Completion(_) => {
                el("div.row").child(field(&self.completion, Number::Completion))
            }
        };
        let other = worked.map_or(choice, |worked| worked.by_other_route);
        let route = |(name, on)| (name, on, Change::Adjust(if on { choice } else { other }));
        let routes = [("Conjugate two", !completes), ("Complete one", completes)].map(route);
        let outcome = worked.map(|worked| {
            let all = words::counted(worked.completions as u64, "completion", "completions");
            let all = completes.then(|| format!("A has {all}. "));
            all.unwrap_or_default() + &worked.verdict
        });
        let example = worked.and_then(|worked| worked.example).unwrap_or(choice);
        let example = button("Load the published example", Change::Replace(example));
        el("div")
            .child(super::choice("Route", routes))
            .child(a.child(field(&self.a, Number::OfA)))
            .child(b.child(field(&self.pair, Number::Pair)))
            .child(el("div.row").child(example))
            .child(el("p").attr("role", "status").child(outcome))
            .child(worked.and_then(way_out))
            .child(note(
                "A generator is eight series that use each number once. Gen 3,4 holds those with four from group 3 and \
                 four from group 4. Two are conjugate if each series of one meets each of the other once. To complete A \
                 is to find any eight series, in a group or not, that can be its rows.",
            ))
    }
}

pub fn way_out(worked: &Worked) -> Option<Html<Change>> {
    let change = Change::Replace(worked.nearest?);
    let nearest = button("Try the nearest choice that works", change);
    Some(el("div.row").child(nearest.class("primary", true)))
}

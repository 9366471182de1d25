//! The controls for choosing generators by hand.

use super::link::place;
use super::worked::Worked;
use crate::bimagic::{Choice, Collection, Partner, Pick, published};
use crate::web::prelude::*;

/// The boxes, which mirror the choice. A completion or a pair that does not exist is a dead end,
/// which the story explains.
const BOXES: [Setting<usize>; 4] = [
    setting::<{ published::GENERATORS }>(["a", "Number of A", "A’s number"]),
    setting::<{ published::GENERATORS }>(["b", "Number of B", "B’s number"]),
    setting::<PLENTY>(["completion", "Completion", "The completion"]),
    setting::<PLENTY>(["pair", "Pair of diagonals", "The pair"]),
];

/// More completions or pairs than there ever are.
pub const PLENTY: usize = 9999;

const fn setting<const MOST: usize>([key, label, subject]: [&'static str; 3]) -> Setting<usize> {
    Setting {
        key,
        label,
        subject,
        keyboard: Keyboard::Digits,
        read: |text| Ok(place(text, MOST)? + 1),
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Workshop([Field<usize>; 4]);

#[derive(Clone)]
pub enum Change {
    Box(usize, Edit),
    /// One part of the choice changes.
    Adjust(Choice),
    /// A whole new choice, by a button.
    Replace(Choice),
}

impl Workshop {
    pub fn follow(&mut self, choice: Choice) {
        self.0[0].follow(choice.a.index + 1);
        match choice.b {
            Partner::Conjugate(b) => self.0[1].follow(b.index + 1),
            Partner::Completion(index) => self.0[2].follow(index + 1),
        }
        self.0[3].follow(choice.fit + 1);
    }

    /// Returns the new choice, if there is one.
    pub fn update(&mut self, change: Change, choice: Option<Choice>) -> Option<Choice> {
        let (at, index) = match change {
            Change::Box(at, edit) => (at, self.0[at].edit(edit, &BOXES[at])? - 1),
            Change::Adjust(choice) => return Some(choice),
            Change::Replace(choice) => {
                *self = Self::default();
                return Some(choice);
            }
        };
        let mut choice = Choice { fit: 0, ..choice? };
        match (at, &mut choice.b) {
            (0, _) => choice.a.index = index,
            (3, _) => choice.fit = index,
            (_, Partner::Conjugate(Pick { index: b, .. }) | Partner::Completion(b)) => *b = index,
        }
        Some(choice)
    }

    /// `worked` is missing for a moment after each change. The controls stay, and keep their focus.
    pub fn view(&self, choice: Choice, worked: Option<&Worked>) -> Html<Change> {
        let field = |at: usize| (self.0[at].view(&BOXES[at])).map(move |it| Change::Box(at, it));
        let adjusted = |a, b| Change::Adjust(Choice { a, b, fit: 0 });
        let collections = |label, pick: Pick, put: &dyn Fn(Pick) -> Change| {
            let option = |collection| {
                let (name, change) = (
                    format!("Gen {collection}"),
                    put(Pick { collection, ..pick }),
                );
                (name, collection == pick.collection, change)
            };
            el("div.row").child(select(label, Collection::all().map(option)))
        };
        let a = collections("Collection of A", choice.a, &|a| adjusted(a, choice.b));
        let with_b = |b| adjusted(choice.a, Partner::Conjugate(b));
        let (completes, b) = match choice.b {
            Partner::Conjugate(b) => (false, collections("Collection of B", b, &with_b)),
            Partner::Completion(_) => (true, el("div.row")),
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
            .child(a.child(field(0)))
            .child(b.child(field(1 + usize::from(completes))).child(field(3)))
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

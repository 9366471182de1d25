//! The panel's settings, and their form in a link.

use super::service::Source;
use super::story::{Lines, MethodStep, Story};
use super::worked::Family;
use crate::bimagic::{Choice, Collection, Construction, Partner, Pick, TRIMAGIC_ORDERS, published};
use crate::web::prelude::*;

/// More completions, pairs, steps or pages than there ever are.
pub const PLENTY: usize = 9999;

pub const ORDER: Setting<usize> = Setting {
    key: "order",
    label: "Order, 8–128",
    subject: "The order",
    keyboard: Keyboard::Digits,
    read: |text| match field::whole_number(text, 2..=7) {
        Ok(order) => Err(format!(
            "cannot be {order}: no bimagic square has fewer than 8 rows"
        )),
        Err(_) => Ok(field::whole_number(text, 8..=128)? as usize),
    },
};

pub const SEED: Setting<u64> = Setting {
    key: "seed",
    label: "Seed",
    subject: "The seed",
    keyboard: Keyboard::Digits,
    read: field::seed,
};

/// Finds a step as the first release counted them, when order 8 alone had a story. Returns its
/// position, and the family if that moment is now the aside on bits. `None` if it is past the end.
pub fn released_step(step: usize, story: &Story) -> Option<(usize, Option<Family>)> {
    let step = match step {
        _ if story.worked().is_none() => return (step == 0).then_some((story.last(), None)),
        1..=6 => return Some((1, Some(Family::numbered(step as u8 - 1)))),
        _ => step.saturating_sub(6),
    };
    // It had no plan. It always had a step for the Coccoz square, and one slide for each axis.
    let mut positions = Vec::new();
    for (at, &step) in story.steps.iter().enumerate() {
        let is_row_slide = |step: &MethodStep| {
            matches!(
                step,
                MethodStep::Slide {
                    lines: Lines::Rows,
                    ..
                }
            )
        };
        match step {
            MethodStep::Plan | MethodStep::Slide { .. } => {}
            MethodStep::Semi if story.step(at + 1) != MethodStep::Coccoz => {
                positions.extend([at, at])
            }
            MethodStep::Chosen => {
                positions.extend([at, story.steps.iter().rposition(is_row_slide).unwrap_or(at)])
            }
            MethodStep::Standard => positions.extend([at - 1, at]),
            _ => positions.push(at),
        }
    }
    Some((*positions.get(step)?, None))
}

/// Reads an order at which a trimagic square can be made.
pub fn read_trimagic_order(text: &str) -> Result<usize, String> {
    let order = (ORDER.read)(text)
        .ok()
        .filter(|it| TRIMAGIC_ORDERS.contains(it));
    order.ok_or_else(|| {
        let orders = TRIMAGIC_ORDERS.map(|order| order.to_string()).join(", ");
        format!(
            "must be one of {orders} for a trimagic square, not {}",
            words::quoted(text)
        )
    })
}

/// Whether the link asks for the search.
pub fn read_method(link: &mut Link, order: usize) -> bool {
    let method = link.read("method", |text| {
        match field::one_of(text, &["auto", "search"], |name| name)? == "search" {
            true if Construction::search(order).is_err() => {
                Err("cannot be “search” below order 10".into())
            }
            searches => Ok(searches),
        }
    });
    method == Some(true)
}

pub fn read_source(link: &mut Link, order: usize) -> Source {
    if order != 8 {
        for key in ["a", "b", "pair", "bits"] {
            link.read(key, |_| Err::<(), _>("is only for order 8".into()));
        }
        return Source::Seed;
    }
    let partner = |text: &str| match text.strip_prefix("any:") {
        Some(number) => place(number, PLENTY).map(Partner::Completion),
        None => pick(text).map(Partner::Conjugate),
    };
    let (a, b) = (link.read("a", pick), link.read("b", partner));
    let pair = link.read("pair", |text| place(text, PLENTY));
    match (a, b, pair.unwrap_or(0)) {
        (None, None, _) if pair.is_none() => Source::Seed,
        (Some(a), Some(b), fit) => Source::Chosen(Choice { a, b, fit }),
        (a, b, fit) => Source::Partly(a, b, fit),
    }
}

pub fn write_source(link: Link, source: Source, seed: u64) -> Link {
    let (link, a, b, fit) = match source {
        Source::Seed | Source::Gallery(_) => return link.with("seed", seed),
        Source::Partly(a, b, fit) => (link.with("seed", seed), a, b, fit),
        Source::Chosen(Choice { a, b, fit }) => (link, Some(a), Some(b), fit),
    };
    let pick = |pick: Pick| format!("{}:{}", pick.collection, pick.index + 1);
    let b = b.map(|b| match b {
        Partner::Conjugate(b) => pick(b),
        Partner::Completion(index) => format!("any:{}", index + 1),
    });
    link.with_some("a", a.map(pick))
        .with_some("b", b)
        .with("pair", fit + 1)
}

/// People count from 1, and lists from 0.
pub fn place(text: &str, count: usize) -> Result<usize, String> {
    Ok(field::whole_number(text, 1..=count as u64)? as usize - 1)
}

pub fn collection(name: &str) -> Option<Collection> {
    Collection::all().find(|collection| collection.to_string() == name)
}

fn pick(text: &str) -> Result<Pick, String> {
    let (name, number) = text.split_once(':').unwrap_or_default();
    let collection = collection(name).ok_or_else(|| {
        let text = words::quoted(text);
        format!("must be two groups and a number, such as 3,4:17, not {text}")
    })?;
    let index = place(number, published::GENERATORS)?;
    Ok(Pick { collection, index })
}

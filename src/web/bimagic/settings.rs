//! What decides the square, and its form in a link.

use crate::bimagic::{Catalogue, Choice, Collection, Construction, Partner, Pick};
use crate::link::Link;
use crate::web::shell;
use crate::words;

/// More than any generator has. A number past the last completion is explained by the story.
const MOST_COMPLETIONS: usize = 9999;

#[derive(Clone, Copy, Default)]
pub struct Settings {
    pub order: usize,
    pub seed: u64,
    /// At order 8, this takes the seed's place.
    pub choice: Option<Choice>,
}

impl Settings {
    pub fn read(link: &mut Link) -> Self {
        let order = link.read("order", order).unwrap_or(8);
        let seed = link
            .read("seed", words::seed)
            .unwrap_or_else(shell::fresh_seed);
        let (a, b) = (link.read("a", pick), link.read("b", partner));
        let chosen = order == 8 && (a.is_some() || b.is_some() || link.text("pair").is_some());
        let choice = chosen.then(|| {
            let seeded = Choice::seeded(seed);
            let (a, b) = (a.unwrap_or(seeded.a), b.unwrap_or(seeded.b));
            let choice = Choice { a, b, fit: 0 };
            let fit = link.read("pair", |text| place(text, choice.fits().max(1)));
            Choice {
                fit: fit.unwrap_or(0),
                ..choice
            }
        });
        Self {
            order,
            seed,
            choice,
        }
    }

    pub fn write(&self, link: Link) -> Link {
        let link = link.with("order", self.order);
        let Some(choice) = self.choice.filter(|_| self.order == 8) else {
            return link.with("seed", self.seed);
        };
        let pick = |pick: Pick| format!("{}:{}", pick.collection, pick.index + 1);
        let b = match choice.b {
            Partner::Conjugate(b) => pick(b),
            Partner::Completion(index) => format!("any:{}", index + 1),
        };
        link.with("a", pick(choice.a))
            .with("b", b)
            .with("pair", choice.fit + 1)
    }
}

pub fn order(text: &str) -> Result<usize, String> {
    let order = words::whole_number(text, 1..=u32::MAX.into()).map_err(|_| {
        format!(
            "must be a whole number such as 8, not {}",
            words::quoted(text)
        )
    })?;
    match Construction::of(order as usize) {
        Ok(_) => Ok(order as usize),
        Err(cause) => Err(format!("cannot be {order}: {cause}")),
    }
}

/// People count from 1, and lists from 0.
pub fn place(text: &str, count: usize) -> Result<usize, String> {
    Ok(words::whole_number(text, 1..=count as u64)? as usize - 1)
}

pub fn generator(collection: Collection, text: &str) -> Result<Pick, String> {
    let index = place(text, Catalogue::get().collection(collection).len())?;
    Ok(Pick { collection, index })
}

pub fn collection(name: &str) -> Option<Collection> {
    Collection::all().find(|collection| collection.to_string() == name)
}

fn pick(text: &str) -> Result<Pick, String> {
    let parts = text.split_once(':');
    match parts.and_then(|(name, number)| Some((collection(name)?, number))) {
        Some((collection, number)) => generator(collection, number),
        None => Err(format!(
            "must be two groups and a number, such as 3,4:17, not {}",
            words::quoted(text)
        )),
    }
}

fn partner(text: &str) -> Result<Partner, String> {
    match text.strip_prefix("any:") {
        Some(number) => place(number, MOST_COMPLETIONS).map(Partner::Completion),
        None => pick(text).map(Partner::Conjugate),
    }
}

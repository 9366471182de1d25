//! A round of practice: the reader places each number.

use super::lesson::{Lesson, count};
use crate::magic::construct::{Cell, Method, Placement, Recipe};
use crate::web::prelude::*;

const HIGHEST_SCORE: usize = 999_999;

/// What has happened since the last number went in.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Help {
    #[default]
    None,
    /// The first hint.
    Rule,
    /// The second hint.
    Cell,
    /// A wrong cell. For the number 1, also a magic rule that does start there.
    Mistake(Cell, Option<Placement>),
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub placed: usize,
    pub help: Help,
    mistakes: usize,
    hints: usize,
    /// How many numbers came with a link that had no score.
    given: usize,
}

impl Round {
    pub fn given(link: &mut Link, recipe: Recipe) -> Self {
        let placed = count(link, "step", recipe.last()).unwrap_or(0);
        let mistakes = count(link, "mistakes", HIGHEST_SCORE);
        let mut round = Self {
            placed,
            help: [Help::None, Help::Rule, Help::Cell][count(link, "hint", 2).unwrap_or(0)],
            mistakes: mistakes.unwrap_or(0),
            hints: count(link, "hints", HIGHEST_SCORE).unwrap_or(0),
            given: count(link, "given", placed).unwrap_or(mistakes.map_or(placed, |_| 0)),
        };
        let order = recipe.order();
        if let Some(index) = count(link, "wrong", order * order - 1) {
            let cell = Cell::at(index, order);
            match recipe.step(placed + 1) {
                Some(step) if step.cell != cell => round.help = round.mistake(cell, order),
                _ => link.complain("wrong", "must be a cell where the next number does not go"),
            }
        }
        round
    }

    pub fn write(self, link: Link) -> Link {
        let link = link
            .with("step", self.placed)
            .with("mistakes", self.mistakes)
            .with("hints", self.hints)
            .with_some("given", (self.given > 0).then_some(self.given));
        match self.help {
            Help::Rule => link.with("hint", 1),
            Help::Cell => link.with("hint", 2),
            Help::None | Help::Mistake(..) => link,
        }
    }

    pub fn wrong_cell(self) -> Option<Cell> {
        match self.help {
            Help::Mistake(cell, _) => Some(cell),
            _ => None,
        }
    }

    pub fn attempt(&mut self, recipe: Recipe, chosen: Cell) {
        let cell_of = |number| recipe.step(number).map(|step| step.cell);
        let is_second_tap = [cell_of(self.placed), self.wrong_cell()].contains(&Some(chosen));
        if cell_of(self.placed + 1) == Some(chosen) {
            self.placed += 1;
            self.help = Help::None;
        } else if self.placed < recipe.last() && !is_second_tap {
            self.mistakes = HIGHEST_SCORE.min(self.mistakes + 1);
            self.help = self.mistake(chosen, recipe.order());
        }
    }

    fn mistake(self, cell: Cell, order: usize) -> Help {
        let other = || {
            let methods = Method::ALL.into_iter().filter(|method| method.fits(order));
            let mut named = methods.filter_map(|method| Placement::of(method, order));
            let named = named.find(|rule| rule.start == cell);
            named.or_else(|| Placement::magic_from(cell, order).next())
        };
        Help::Mistake(cell, (self.placed == 0).then(other).flatten())
    }

    pub fn hint(&mut self, recipe: Recipe) {
        if self.placed < recipe.last() && self.help != Help::Cell {
            self.hints = HIGHEST_SCORE.min(self.hints + 1);
            self.help = match self.help {
                Help::None => Help::Rule,
                // A mistake has been given the rule already.
                _ => Help::Cell,
            };
        }
    }

    pub fn caption(self, recipe: Recipe) -> String {
        let placed = self.placed;
        let Some(step) = recipe.step(placed + 1) else {
            let share = match self.given {
                given if given == placed => return recipe.outcome(),
                0 => "You".to_owned(),
                given => format!("From {} on, you", given + 1),
            };
            return format!(
                "{} {share} made {} and took {}.",
                recipe.outcome(),
                words::counted(self.mistakes as u64, "mistake", "mistakes"),
                words::counted(self.hints as u64, "hint", "hints"),
            );
        };
        match self.help {
            Help::None if placed == 0 => "Where does 1 go? Choose its cell.".to_owned(),
            Help::None => format!("{placed} is in place. Where does {} go?", step.number),
            Help::Mistake(_, Some(_)) => format!(
                "A different rule starts there, and makes a magic square too. For this one, {}",
                recipe.hint(step).to_ascii_lowercase()
            ),
            Help::Mistake(chosen, None) => recipe.objection(step, chosen).unwrap_or_default(),
            Help::Rule => recipe.hint(step),
            Help::Cell => recipe.narrate(step.number).unwrap_or_default(),
        }
    }
}

/// A round for each square that has been tried, so that looking at another loses nothing.
/// Each has the name under which it is kept on the device.
#[derive(Default, Serialize, Deserialize)]
pub struct Rounds(Vec<(String, Round)>);

fn round_name(lesson: Lesson) -> String {
    match (lesson.placement(), lesson.family) {
        (Some(rule), _) => format!("round/{}/{rule}", lesson.order),
        (None, Some(family)) => format!("round/{}/{family}", lesson.order),
        (None, None) => format!("round/{}", lesson.order),
    }
}

impl Rounds {
    fn find(&self, lesson: Lesson) -> Option<Round> {
        let wanted = round_name(lesson);
        let found = self.0.iter().find(|(name, _)| *name == wanted);
        found.map(|(_, round)| *round)
    }

    pub fn get(&self, lesson: Lesson) -> Round {
        self.find(lesson).unwrap_or_default()
    }

    /// A round that has been cleared stays in the list, so that its clearing is kept too.
    pub fn set(&mut self, lesson: Lesson, round: Round) {
        let wanted = round_name(lesson);
        match self.0.iter_mut().find(|(name, _)| *name == wanted) {
            Some((_, old)) => *old = round,
            None if round == Round::default() => {}
            None => self.0.push((wanted, round)),
        }
    }

    /// Takes up the round that this device has for the lesson's square, unless one is under way.
    pub fn recall(&mut self, lesson: Lesson, recipe: Recipe, effects: &Effects) {
        if self.find(lesson).is_none()
            && let Some(mut kept) = effects.kept(&round_name(lesson))
        {
            self.set(lesson, Round::given(&mut kept, recipe));
        }
    }

    pub fn work(&self) -> impl Iterator<Item = Work> {
        (self.0.iter()).map(|(name, round)| Work::new(name, round.write(Link::to("magic"))))
    }
}

//! A partly filled square with its sums: to look at, or to type in.

use crate::magic::construct::Cell;
use crate::magic::solve::words::{capital, signed};
use crate::magic::{Line, Partial, Unit, WrittenGrid};
use crate::text::Number;
use crate::text::field::{self, PastedLine, is_many};
use crate::web::event::{Event, Kind};
use crate::web::prelude::*;

/// What is singled out about one cell.
#[derive(Clone, Copy)]
pub enum Mark {
    Selected,
    Wrong,
    /// A hint or a step is about it.
    Target,
    Changed,
    /// It is one of the given numbers that cannot all stand.
    Clash,
    /// The given numbers leave it open.
    Free,
}

impl Mark {
    fn class(self) -> &'static str {
        match self {
            Self::Selected => "selected",
            Self::Wrong => "wrong",
            Self::Target => "target",
            Self::Changed => "changed",
            Self::Clash => "clash",
            Self::Free => "free",
        }
    }
}

/// How a square is shown.
#[derive(Default)]
pub struct Marks<'a> {
    /// The numbers that came with the puzzle, which cannot be typed over.
    pub given: Option<&'a Partial>,
    /// Numbers that stand behind the empty boxes, and count in the sums.
    pub found: Option<&'a Partial>,
    /// What each line should add up to.
    pub sum: Option<i128>,
    /// What `found` and `sum` are amounts of.
    pub unit: Unit,
    /// The given numbers as they were written, if they may be fractions.
    pub written: Option<&'a WrittenGrid>,
    pub hides_sums: bool,
    pub lit: &'a [Line],
    pub clashing: &'a [Line],
    pub cells: &'a [(usize, Mark)],
}

impl Marks<'_> {
    fn is_given(&self, at: usize) -> bool {
        self.given.is_some_and(|given| given.cells()[at].is_some())
    }

    /// `content` gives what stands in each cell.
    pub fn table<A>(
        &self,
        label: &str,
        grid: &Partial,
        content: &dyn Fn(usize) -> Html<A>,
    ) -> Html<A> {
        let order = grid.order();
        let cell = |row, column| {
            let at = row * order + column;
            let is_on = |line: &Line| grid.places(*line).any(|other| other == at);
            let cell = square::cell()
                .class("given", self.is_given(at))
                .class("open", self.given.is_some() && !self.is_given(at))
                .class("lit", self.lit.iter().any(is_on))
                .class("wrong", self.clashing.iter().any(is_on));
            let mark =
                |cell: Html<A>, &(other, mark): &(_, Mark)| cell.class(mark.class(), other == at);
            self.cells.iter().fold(cell, mark).child(content(at))
        };
        let sum = |line| {
            let total = grid.total(line);
            let blanks = grid.blanks_along(line).count();
            let is_right = self.sum.filter(|_| blanks == 0).map(|sum| sum == total);
            let shown = (blanks < order).then(|| self.unit.signed(total));
            square::sum(shown.unwrap_or_default(), is_right)
                .class("lit", self.lit.contains(&line))
                .class("wrong", self.clashing.contains(&line))
        };
        square::table(label, order, &cell, (!self.hides_sums).then_some(&sum))
    }
}

pub fn blank(order: usize) -> Partial {
    Partial::new(vec![None; order * order]).expect("no square has order 0")
}

/// A square that cannot be typed in.
pub fn table<A>(label: &str, grid: &Partial, marks: &Marks) -> Html<A> {
    marks.table(label, grid, &|at| {
        let written = marks.written.and_then(|it| it.cells()[at]).map(shown);
        written
            .or(grid.cells()[at].map(|it| marks.unit.signed(it)))
            .into_html()
    })
}

/// What each cell's box holds, number or not.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct EntryGrid {
    texts: Vec<String>,
    takes_fractions: bool,
    /// The cell that last had the focus.
    pub selected: Option<usize>,
    /// The cell whose entry may be unfinished.
    pub typing: Option<usize>,
}

#[derive(Clone)]
pub enum GridAction {
    Select(usize),
    Type(usize, String),
    Commit,
    Negate,
    /// A row or a column was pasted in one box, and goes in these cells.
    Fill(Vec<(usize, Option<Number>)>),
    /// More than that was pasted in one box. Whatever holds the grid must read them.
    Paste(String),
}

impl EntryGrid {
    pub fn of(grid: &Partial) -> Self {
        let text = |number: &Option<i64>| number.map(signed).unwrap_or_default();
        Self {
            texts: grid.cells().iter().map(text).collect(),
            takes_fractions: false,
            selected: None,
            typing: None,
        }
    }

    /// A grid that takes fractions and decimals too.
    pub fn of_written(grid: &WrittenGrid) -> Self {
        Self {
            texts: grid
                .cells()
                .iter()
                .map(|it| it.map(shown).unwrap_or_default())
                .collect(),
            takes_fractions: true,
            selected: None,
            typing: None,
        }
    }

    /// Reads one cell. The error is a clause.
    fn entry(&self, at: usize) -> Result<Option<Number>, String> {
        let text = self.texts[at].trim();
        let entry = field::cell(&self.texts[at])?;
        // Where only whole numbers go, a letter is a slip of the hand and no unknown.
        let is_whole = entry.map_or(!text.contains(char::is_alphabetic), |it| {
            it.whole().is_some()
        });
        match is_whole || self.takes_fractions {
            true => Ok(entry),
            false => Err(format!("{} is not a whole number", words::quoted(text))),
        }
    }

    /// The numbers, with a blank for whatever is not one. The error is a clause.
    pub fn written(&self) -> Result<WrittenGrid, &'static str> {
        let numbers = (0..self.texts.len()).map(|at| self.entry(at).ok().flatten());
        Vec::from_iter(numbers).try_into()
    }

    /// The same, as amounts of the grid's unit.
    pub fn partial(&self) -> Partial {
        let order = self.texts.len().isqrt();
        self.written()
            .map_or_else(|_| blank(order), |it| it.amounts())
    }

    /// The cells as a link has them.
    pub fn to_link(&self) -> String {
        let entry = |at| {
            self.entry(at)
                .ok()
                .flatten()
                .map_or("_".into(), |it| it.to_string())
        };
        Vec::from_iter((0..self.texts.len()).map(entry)).join(",")
    }

    fn write(&mut self, at: usize, entry: Option<Number>) {
        let is_plain = |it: &Number| self.takes_fractions || it.whole().is_none();
        let entry = entry.map(|it| {
            if is_plain(&it) {
                shown(it)
            } else {
                signed(it.whole().unwrap_or(0))
            }
        });
        (self.texts[at], self.typing) = (entry.unwrap_or_default(), None);
    }

    /// Takes back these cells alone, so that what was typed in others since then stays.
    pub fn take_cells_from(&mut self, earlier: &Self, cells: impl Iterator<Item = usize>) {
        if self.texts.len() == earlier.texts.len() {
            cells.for_each(|at| self.texts[at].clone_from(&earlier.texts[at]));
            self.typing = None;
        }
    }

    pub fn set(&mut self, at: usize, number: Option<i64>) {
        (self.texts[at], self.typing) = (number.map(signed).unwrap_or_default(), None);
    }

    /// Writes a given number, and leaves any typing elsewhere as it is.
    pub fn fix(&mut self, at: usize, number: i64) {
        self.texts[at] = signed(number);
    }

    /// Ends any typing, and writes its number in the usual way.
    pub fn commit(&mut self) {
        if let Some(at) = self.typing.take()
            && let Ok(entry) = self.entry(at)
        {
            self.write(at, entry);
        }
    }

    /// Why a cell is refused. A fraction that is still being typed is not.
    fn refusal(&self, at: usize) -> Option<String> {
        let is_begun = self.typing == Some(at) && self.texts[at].trim().ends_with('/');
        self.entry(at).err().filter(|_| !is_begun)
    }

    /// The first cell that holds something other than a number.
    pub fn first_refused(&self) -> Option<usize> {
        (0..self.texts.len()).find(|&at| self.refusal(at).is_some())
    }

    /// A clause that names that cell, and says what is wrong with it.
    pub fn complaint(&self) -> Option<String> {
        let at = self.first_refused()?;
        let name = Cell::at(at, self.texts.len().isqrt());
        Some(format!("in {name}, {}", self.refusal(at)?))
    }

    pub fn fault(&self) -> Option<String> {
        let clause = self
            .complaint()
            .or(self.written().err().map(String::from))?;
        Some(format!("{}.", capital(clause)))
    }

    /// For `Panel::link_caveat`, since a link holds only the numbers.
    pub fn caveat(&self) -> Option<&'static str> {
        let is_as_linked = |at: usize| {
            self.entry(at)
                .is_ok_and(|it| it.map(shown).unwrap_or_default() == self.texts[at])
        };
        (!(0..self.texts.len()).all(is_as_linked))
            .then_some("It leaves the cells that are not numbers blank.")
    }

    /// `id` is the one given to [`Self::view`]. Returns whether an entry has changed.
    pub fn update(&mut self, action: GridAction, id: &str, effects: &mut Effects) -> bool {
        let number = |at: Option<usize>| Some((at?, self.entry(at?).ok()??));
        match action {
            GridAction::Select(at) => {
                self.selected = Some(at);
                // That selects the text, so that typing replaces it.
                effects.focus(format!("{id}-{at}"));
            }
            GridAction::Type(at, text) if at < self.texts.len() => {
                (self.texts[at], self.selected, self.typing) = (text, Some(at), Some(at));
                return true;
            }
            GridAction::Fill(cells) => {
                cells
                    .into_iter()
                    .for_each(|(at, entry)| self.write(at, entry));
                return true;
            }
            GridAction::Type(..) | GridAction::Paste(_) => {}
            GridAction::Commit => self.commit(),
            GridAction::Negate => match number(self.selected) {
                Some((at, number)) => {
                    let text = shown(number);
                    let negated = text
                        .strip_prefix('−')
                        .map_or(format!("−{text}"), String::from);
                    (self.texts[at], self.typing) = (negated, None);
                    effects.focus(format!("{id}-{at}"));
                    return true;
                }
                _ => effects.say("Type a number in a cell first, then change its sign."),
            },
        }
        false
    }

    /// The boxes' ids start with `id`. With given numbers, a phone's keyboard stays away, since a
    /// puzzle offers its numbers as buttons.
    pub fn view(&self, id: &'static str, label: &str, marks: &Marks) -> Html<GridAction> {
        let grid = self.partial();
        let given = marks.given.cloned().map(std::rc::Rc::new);
        let order = grid.order();
        let is_typing = self.typing.is_some();
        let is_puzzle = given.is_some();
        let keyboard = match (is_puzzle, self.takes_fractions) {
            (true, _) => "none",
            (false, true) => "decimal",
            (false, false) => "numeric",
        };
        marks.table(label, marks.found.unwrap_or(&grid), &|at| {
            if marks.is_given(at) {
                return self.texts[at].as_str().into_html();
            }
            let is_refused = self.refusal(at).is_some();
            let found = marks.found.and_then(|found| found.cells()[at]);
            let entry = square::entry(at / order, at % order, &self.texts[at], is_refused)
                .map(move |text| GridAction::Type(at, text))
                .attr("inputmode", keyboard)
                .attr(
                    "placeholder",
                    found.map(|it| marks.unit.signed(it)).unwrap_or_default(),
                )
                .on(Kind::Paste, move |event| match event {
                    Event::Paste(text) if is_many(text) => {
                        let line = PastedLine::read(text).and_then(|it| it.placed(order, at));
                        Some(line.map_or_else(|| GridAction::Paste(text.clone()), GridAction::Fill))
                    }
                    _ => None,
                })
                .at(Kind::Focus, GridAction::Select(at))
                .on(Kind::Commit, move |_| {
                    is_typing.then_some(GridAction::Commit)
                });
            let given = given.clone();
            let is_open = move |at: usize| given.as_ref().is_none_or(|it| it.cells()[at].is_none());
            square::navigable(entry, id, order, at, is_open)
        })
    }
}

/// A phone's digits have no minus, so this is shown on touch screens.
pub fn sign_button() -> Html<GridAction> {
    let button = button("±", GridAction::Negate).class("sign", true);
    button.label("Change the cell’s sign")
}

/// With a true minus sign.
fn shown(number: Number) -> String {
    number.to_string().replace('-', "−")
}

/// Reads a link's cells as they stand, so that a bad one can be mended in its box.
pub fn read_texts(text: &str, takes_fractions: bool) -> Result<EntryGrid, String> {
    let texts: Vec<_> = text.split([',', ';']).collect();
    let blank = Partial::new(vec![None; texts.len()]);
    let count = texts.len();
    let blank = blank.ok_or_else(|| format!("must fill a square, which {count} cells do not"))?;
    let mut grid = EntryGrid {
        takes_fractions,
        ..EntryGrid::of(&blank)
    };
    for (at, text) in texts.into_iter().enumerate() {
        grid.texts[at] = text.to_owned();
        if let Ok(entry) = grid.entry(at) {
            grid.write(at, entry);
        }
    }
    Ok(grid)
}

/// Reads what [`written`] wrote. The error is a clause that follows the key's name.
pub fn read(text: &str) -> Result<Partial, String> {
    let grid = read_texts(text, false)?;
    grid.complaint().map_or_else(|| Ok(grid.partial()), Err)
}

/// The cells as a link has them: `8,_,6,…`.
pub fn written(grid: &Partial) -> String {
    grid.to_string().trim_end().replace([' ', '\n'], ",")
}

//! The squares behind a count of the census, a page at a time.

use super::board::shaded;
use super::link::{PLENTY, collection, place};
use crate::bimagic::analysis::{Lines, Reach};
use crate::bimagic::{Collection, OrderEight, Report, Scope};
use crate::web::prelude::*;
use std::{fmt, rc::Rc};

pub const ID: &str = "gallery";
const PAGE: usize = 12;

/// A square, with what the gallery picks it by.
#[derive(Clone, Serialize, Deserialize)]
pub struct Card {
    grid: OrderEight,
    /// The collections of its rows and of its columns.
    sides: [Option<Collection>; 2],
    is_associative: bool,
    pandiagonal: Option<OrderEight>,
}

impl Card {
    pub fn of(grid: OrderEight) -> Self {
        let Reach { rows, columns } = Reach::of(&grid);
        let sides = [rows, columns].map(|lines| match lines {
            Lines::Collection(collection) => Some(collection),
            _ => None,
        });
        Self {
            grid,
            sides,
            is_associative: grid.is_associative(),
            pandiagonal: grid.pandiagonal_arrangement(),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Selection {
    #[default]
    All,
    Conjugated,
    Pair(Collection, Collection),
    Collection(Collection),
}

impl Selection {
    fn holds(self, card: &Card) -> bool {
        match self {
            Self::All => true,
            Self::Conjugated => !card.sides.contains(&None),
            Self::Pair(a, b) => [[a, b], [b, a]]
                .map(|it| it.map(Some))
                .contains(&card.sides),
            Self::Collection(collection) => card.sides.contains(&Some(collection)),
        }
    }

    /// Its name in links and files.
    fn name(self) -> Option<String> {
        match self {
            Self::All => None,
            Self::Conjugated => Some("conjugated".into()),
            Self::Pair(a, b) => Some(format!("{a}:{b}")),
            Self::Collection(collection) => Some(collection.to_string()),
        }
    }

    fn read(text: &str) -> Result<Self, String> {
        let selection = match text.split_once(':') {
            Some((a, b)) => collection(a)
                .zip(collection(b))
                .map(|(a, b)| Self::Pair(a, b)),
            None if text == "conjugated" => Some(Self::Conjugated),
            None => collection(text).map(Self::Collection),
        };
        let text = words::quoted(text);
        selection.ok_or(format!(
            "must be like 3,4 or 3,4:1,5, or “conjugated”, not {text}"
        ))
    }
}

impl fmt::Display for Selection {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::All => out.write_str("A gallery of order 8"),
            Self::Conjugated => out.write_str("Squares from two conjugate generators"),
            Self::Pair(a, b) => write!(out, "Squares from Gen {a} with Gen {b}"),
            Self::Collection(collection) => write!(out, "Squares from Gen {collection}"),
        }
    }
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Gallery {
    selection: Selection,
    only_associative: bool,
    only_pandiagonal: bool,
    /// Past the last page, the last is shown.
    page: usize,
}

#[derive(Clone)]
pub enum Action {
    Select(Selection),
    OnlyAssociative(bool),
    OnlyPandiagonal(bool),
    Page(usize),
    Save(Format),
    /// For the panel: tell how this square is made.
    Show(OrderEight),
}

#[derive(Clone, Copy)]
pub enum Format {
    Text,
    Csv,
}

impl Gallery {
    pub fn open(link: &mut Link) -> Self {
        Self {
            selection: link.read("gallery", Selection::read).unwrap_or_default(),
            only_associative: link.flag("associative") == Some(true),
            only_pandiagonal: link.flag("pandiagonal") == Some(true),
            page: link.read("page", |text| place(text, PLENTY)).unwrap_or(0),
        }
    }

    pub fn write(&self, link: Link) -> Link {
        let mut link = link.with_some("gallery", self.selection.name());
        for key in self.filters_on() {
            link = link.with(key, 1);
        }
        link.with_some("page", (self.page > 0).then_some(self.page + 1))
    }

    /// By their names in links and files.
    fn filters_on(&self) -> Vec<&'static str> {
        let associative = self.only_associative.then_some("associative");
        let pandiagonal = self.only_pandiagonal.then_some("pandiagonal");
        associative.into_iter().chain(pandiagonal).collect()
    }

    pub fn update(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::Select(selection) => {
                self.selection = selection;
                self.page = 0;
                effects.focus(ID);
                effects.reveal(ID);
            }
            Action::OnlyAssociative(on) => (self.only_associative, self.page) = (on, 0),
            Action::OnlyPandiagonal(on) => (self.only_pandiagonal, self.page) = (on, 0),
            Action::Page(page) => self.page = page,
            Action::Save(_) | Action::Show(_) => {}
        }
    }

    /// The cards that pass, each with the arrangement to show.
    fn squares<'a>(&self, cards: &'a [Card]) -> Vec<(&'a Card, &'a OrderEight)> {
        let shown = |card: &'a Card| match self.only_pandiagonal {
            _ if !self.selection.holds(card) || self.only_associative && !card.is_associative => {
                None
            }
            true => Some((card, card.pandiagonal.as_ref()?)),
            false => Some((card, &card.grid)),
        };
        cards.iter().filter_map(shown).collect()
    }

    /// A square on each line, in a file whose name says which they are.
    pub fn save(&self, scope: Scope, cards: &[Card], format: Format, effects: &mut Effects) {
        let (ending, media_type, between) = match format {
            Format::Csv => ("csv", "text/csv", ","),
            Format::Text => ("txt", "text/plain", " "),
        };
        let selection = (self.selection.name()).map(|it| it.replace(',', "").replace(':', "-"));
        let mut name = vec!["bimagic-squares"];
        name.extend((scope == Scope::All).then_some("all"));
        name.extend(selection.as_deref());
        name.extend(self.filters_on());
        let squares = self.squares(cards).into_iter();
        let lines = String::from_iter(squares.map(|(_, grid)| grid.on_one_line(between) + "\n"));
        let name = format!("{}.{ending}", name.join("-"));
        effects.save(name, media_type, Rc::new(lines.into()));
    }

    fn why_empty(&self, report: &Report, cards: &[Card]) -> String {
        let unfiltered = cards.iter().filter(|it| self.selection.holds(it)).count();
        match self.selection {
            Selection::Pair(a, b) if unfiltered == 0 => match a.shared_group(b) {
                Some(group) => format!(
                    "None. Both collections use group {group}, and no two such generators can be the rows and columns of one square."
                ),
                None => format!(
                    "None. They make {} semi-bimagic squares, but not one of those has two diagonals that fit.",
                    report.conjugation(a, b).semi_bimagic
                ),
            },
            _ => format!(
                "None of these {} squares is {}.",
                words::grouped(unfiltered),
                self.filters_on().join(" and ")
            ),
        }
    }

    pub fn view(&self, result: Option<&(Report, Vec<Card>)>) -> Html<Action> {
        let squares = result.map_or(Vec::new(), |(_, cards)| self.squares(cards));
        let last = squares.len().saturating_sub(1) / PAGE;
        let page = self.page.min(last);
        let count = result.map(|(report, cards)| match squares.len() {
            0 => self.why_empty(report, cards),
            count => {
                let count = words::counted(count as u64, "square", "squares");
                format!("{count}, page {} of {}", page + 1, last + 1)
            }
        });
        let filter = |label, on: bool, set: fn(bool) -> Action| switch(label, on, set(!on));
        let filters = [
            filter(
                "Associative",
                self.only_associative,
                Action::OnlyAssociative,
            ),
            filter(
                "Pandiagonal",
                self.only_pandiagonal,
                Action::OnlyPandiagonal,
            ),
        ];
        let back = Action::Page(page.saturating_sub(1));
        let on = Action::Page(page + 1);
        let back = icon_button(icons::BACK, "Previous page", back);
        let on = icon_button(icons::NEXT, "Next page", on);
        let leaf = slider("Page", 1.0..=(last + 1) as f64, 1.0, (page + 1) as f64);
        let pages = el("div.pages")
            .child(back.disabled((page == 0).then_some("This is the first page.")))
            .child(leaf.map(|page| Action::Page((page as usize).saturating_sub(1))))
            .child(on.disabled((page == last).then_some("This is the last page.")));
        let save = el("div.saves")
            .child(button("Save as text", Action::Save(Format::Text)))
            .child(button("Save as CSV", Action::Save(Format::Csv)))
            .disabled(squares.is_empty().then_some("There is nothing to save."));
        let widen = (self.selection != Selection::All)
            .then(|| button("Show all", Action::Select(Selection::All)));
        let cards = (page * PAGE..(page + 1) * PAGE).filter_map(|at| match result {
            Some(_) => squares.get(at).map(|&(its, grid)| card(at + 1, its, grid)),
            None => Some(el("li.unfilled")),
        });
        el("div.gallery")
            .child(el("h2").attr("id", ID).attr("tabindex", -1).text(self.selection))
            .child(el("div.row").children(filters).child(pages).child(save).child(widen))
            .child(el("p.count").attr("role", "status").child(count))
            .child(el("ul.cards").children(cards))
            .child(note(
                "Your browser makes every square that Coccoz’s method can reach. In an associative square, opposite cells add to 65. “Pandiagonal” keeps \
                 those that can be arranged so that the broken diagonals are magic too, and shows that arrangement.",
            ))
    }
}

fn card(number: usize, card: &Card, grid: &OrderEight) -> Html<Action> {
    let name = format!("square {}", words::grouped(number));
    let cell = |row: usize, column: usize| {
        let number = grid.0[row][column];
        square::cell().child(shaded(el("span.tile"), number.into(), 64).text(number))
    };
    // A story ends in the standard position, which need not be the pandiagonal one.
    let has_story = *grid == card.grid && card.sides != [None; 2];
    let show = button("Show", Action::Show(*grid)).label(format_args!("Show {name}"));
    let check = link("Check", &Link::to_check(&(*grid).into())).class("button", true);
    let foot = el("p")
        .child(el("span").child(words::grouped(number)))
        .child(has_story.then_some(show))
        .child(check.label(format_args!("Check {name}")));
    el("li")
        .child(square::table(&name, 8, &cell, None))
        .child(foot)
}

//! The squares behind a count. A page of cards is refilled, so thousands cost no more than a few.

use super::service::Traits;
use super::{BimagicPanel, add_button, on_button, part};
use crate::bimagic::analysis::{Lines, Reach};
use crate::bimagic::{Choice, Collection, Grid, Report};
use crate::link::Link;
use crate::web::dom::El;
use crate::web::panel::Handle;
use crate::web::share;
use crate::web::square_table::SquareTable;
use crate::words::{counted, grouped};
use std::fmt;

const PAGE: usize = 12;

#[derive(Clone, Copy)]
pub enum Selection {
    All,
    Conjugated,
    Pair(Collection, Collection),
    Collection(Collection),
}

impl Selection {
    fn holds(self, reach: Reach) -> bool {
        let sides = [reach.rows, reach.columns];
        let uses = |collection| sides.contains(&Lines::Collection(collection));
        match self {
            Self::All => true,
            Self::Conjugated => matches!(sides, [Lines::Collection(_), Lines::Collection(_)]),
            Self::Pair(a, b) => uses(a) && uses(b),
            Self::Collection(collection) => uses(collection),
        }
    }
}

impl fmt::Display for Selection {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Bimagic squares from ")?;
        match self {
            Self::All => out.write_str("the whole run"),
            Self::Conjugated => out.write_str("two conjugate generators"),
            Self::Pair(a, b) => write!(out, "Gen {a} with Gen {b}"),
            Self::Collection(collection) => write!(out, "Gen {collection}"),
        }
    }
}

pub struct Gallery {
    selection: Selection,
    /// Those that pass the selection and the filters, if they have been picked out.
    squares: Option<Vec<(Grid, Reach)>>,
    page: usize,
    shown_page: Option<usize>,
    cards: Vec<(El, SquareTable)>,
}

impl Gallery {
    pub fn mount(handle: &Handle<BimagicPanel>) -> Self {
        handle.on(&part("filters"), "change", |panel, _| {
            panel.census.gallery.refilter()
        });
        handle.on(&part("page"), "input", |panel, _| {
            panel.census.gallery.page = part("page").value().parse().unwrap_or(1_usize) - 1;
        });
        on_button(handle, "pages", |panel, forward| {
            let page = &mut panel.census.gallery.page;
            *page = (*page + 2 * forward).saturating_sub(1);
        });
        on_button(handle, "downloads", |panel, csv| {
            panel.census.gallery.download(csv == 1)
        });
        on_button(handle, "cards", |panel, card| {
            let gallery = &panel.census.gallery;
            let square = gallery.squares().get(gallery.page * PAGE + card);
            if let Some(choice) = square.and_then(|(grid, _)| Choice::of(grid)) {
                let _ = part("stages").focus();
                panel.jump_to(choice);
            }
        });
        Self {
            selection: Selection::All,
            squares: None,
            page: 0,
            shown_page: None,
            cards: Vec::new(),
        }
    }

    pub fn open(&mut self, selection: Selection) {
        self.selection = selection;
        self.refilter();
        let _ = part("gallery-title").focus();
        part("gallery").scroll_into_view_with_bool(true);
    }

    pub fn reset(&mut self) {
        self.selection = Selection::All;
        self.refilter();
    }

    fn refilter(&mut self) {
        (self.squares, self.page, self.shown_page) = (None, 0, None);
    }

    fn squares(&self) -> &[(Grid, Reach)] {
        self.squares.as_deref().unwrap_or_default()
    }

    /// A square on each line.
    fn download(&self, csv: bool) {
        let (name, media_type, between) = match csv {
            true => ("bimagic-squares.csv", "text/csv", ","),
            false => ("bimagic-squares.txt", "text/plain", " "),
        };
        let lines = self
            .squares()
            .iter()
            .map(|(grid, _)| grid.on_one_line(between) + "\n");
        share::download(name, media_type, lines.collect::<String>().as_bytes());
    }

    pub fn render(&mut self, result: Option<&(Report, Vec<Traits>)>) {
        part("gallery").show(result.is_some());
        let Some((report, traits)) = result else {
            return;
        };
        let selection = self.selection;
        let squares = self
            .squares
            .get_or_insert_with(|| pick_out(selection, report, traits));
        let pages = squares.len().div_ceil(PAGE).max(1);
        self.page = self.page.min(pages - 1);
        if self.shown_page.replace(self.page) == Some(self.page) {
            return;
        }
        part("gallery-title").text(&selection.to_string());
        let count = counted(squares.len() as u64, "square", "squares");
        part("count").text(&format!(
            "{count}, page {} of {}",
            grouped(self.page + 1),
            grouped(pages)
        ));
        part("page")
            .attr("max", &pages.to_string())
            .set_value(&(self.page + 1).to_string());
        for button in part("downloads").find_all("button") {
            button.flag("disabled", squares.is_empty());
        }
        while self.cards.len() < PAGE {
            self.cards.push(new_card(self.cards.len()));
        }
        for (at, (card, table)) in (self.page * PAGE..).zip(&self.cards) {
            card.show(at < squares.len());
            if let Some(&(grid, reach)) = squares.get(at) {
                fill_card(card, table, at + 1, grid, reach);
            }
        }
    }
}

fn pick_out(selection: Selection, report: &Report, traits: &[Traits]) -> Vec<(Grid, Reach)> {
    let [associative, pandiagonal] = ["associative", "pandiagonal"].map(|id| part(id).checked());
    let all = report.grids.iter().zip(traits);
    all.filter(|(_, traits)| selection.holds(traits.reach) && (traits.associative || !associative))
        .filter_map(|(&grid, traits)| {
            Some((
                if pandiagonal {
                    traits.pandiagonal?
                } else {
                    grid
                },
                traits.reach,
            ))
        })
        .collect()
}

fn new_card(place: usize) -> (El, SquareTable) {
    let card = part("cards").add("li", "");
    let table = SquareTable::new(&card.add("div", ""), "", 8, false);
    let foot = card.add("p", "");
    foot.add("span", "");
    add_button(&foot, place, "Show");
    foot.add("a", "button").text("Check");
    (card, table)
}

fn fill_card(card: &El, table: &SquareTable, number: usize, grid: Grid, reach: Reach) {
    let name = format!("square {}", grouped(number));
    table.table().attr("aria-label", &name);
    for (at, cell) in grid.0.as_flattened().iter().enumerate() {
        let text = cell.to_string();
        table.cell(at / 8, at % 8).text(&text).css("--level", &text);
    }
    card.find("span").text(&grouped(number));
    // A story ends in the standard position, which need not be the pandiagonal one.
    let has_story = grid == grid.standard()
        && Collection::all().any(|one| Selection::Collection(one).holds(reach));
    card.find("button")
        .attr("aria-label", &format!("Show {name}"))
        .show(has_story);
    let link = card.find("a");
    link.attr("aria-label", &format!("Check {name}"))
        .attr("href", &Link::to_check(&grid.into()).to_string());
}

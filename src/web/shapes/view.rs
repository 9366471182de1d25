//! The panel's layout, and the parts that all three kinds share.

use super::counting::tilings;
use super::{Action, Kind, PALETTE, SEED, Shapes};
use crate::picture::{Look, Scene};
use crate::web::prelude::*;

const INTAKE: &str = "Paste a board, or open a file";

impl Kind {
    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Hexagon => "Hexagon",
            Self::Rectangle => "Rectangle",
            Self::Board => "Draw a board",
        }
    }

    fn lede(self) -> &'static str {
        match self {
            Self::Hexagon => {
                "Fill a hexagon with three kinds of lozenge, at random, and you see <b>cubes stacked in a corner</b>. \
                 Make it large, and its six corners freeze."
            }
            Self::Rectangle => {
                "Cover a rectangle with dominoes at random, and it is <b>mixed right into its corners</b>. \
                 Only the diamond’s corners freeze into brickwork."
            }
            Self::Board => {
                "Draw any board, holes and all. <b>Can dominoes cover it</b>, and in how many ways?"
            }
        }
    }
}

const HOW_SHAPES: &str = "\
    <p>The shape is laid inside an Aztec diamond, and the diamond is danced as usual. But each coin is loaded, \
    so that no domino ends up across the shape’s border. What lies inside is then an exact sample: every \
    tiling of the shape is equally likely. The method is James Propp’s.</p>\
    <p>For the hexagon, one of the four kinds of domino is kept out as well. The other three join up as lozenges do. \
    A tiling is a stack of cubes in an <var>a</var> × <var>b</var> × <var>c</var> box, so it always shows \
    <var>ab</var> tops, <var>bc</var> left faces and <var>ca</var> right faces. Cohn, Larsen and Propp proved that \
    it freezes outside the ellipse.</p>\
    <p>The counts are exact. They come from Kasteleyn’s formula for the rectangle, and MacMahon’s for the hexagon.</p>";

const HOW_BOARDS: &str = "\
    <p>Colour the board as a chessboard. A tiling pairs each light cell with a dark neighbour. That fails only if some \
    cells of one colour have fewer neighbours than their own number, and then those cells are marked.</p>\
    <p>Kasteleyn found that the number of tilings is the determinant of a table of which cells are neighbours, with \
    well-chosen signs. The inverse of that table gives each domino’s chance. A random tiling is built one domino \
    at a time from those chances, so every tiling is equally likely.</p>\
    <p>With the keyboard, go to the board and move with the arrows. Space acts on a cell. Shift with an arrow draws a \
    line, or lays a domino.</p>";

impl Shapes {
    pub(super) fn layout(&self) -> Layout<Action> {
        let kind = self.kind;
        let lede = el("p").markup(kind.lede());
        let another = self
            .is_random()
            .then(|| button("Another tiling", Action::NewSeed).class("primary", true));
        let fold = |title, content: &dyn Fn() -> Html<Action>| {
            self.folds.view(title, Action::Fold, content)
        };
        let (picture, caption, main, controls) = match self.shape() {
            Some(shape) => {
                let wrap = move |action| Action::Shape(kind, action);
                let main = el("div.row.sizing")
                    .child(shape.size_slider().map(wrap))
                    .child(another);
                (
                    shape.picture().map(wrap),
                    shape.caption(tilings(&self.count)).map(wrap),
                    main,
                    el("div")
                        .child(shape.controls().map(wrap))
                        .child(fold("Sides and ellipse", &|| {
                            shape.sides_and_ellipse().map(wrap)
                        })),
                )
            }
            None => {
                let board = &self.board;
                let wrap = Action::Board;
                // On a phone the open fold is a screen below the main controls.
                let refusal = board.refusal().filter(|_| !self.folds.is_open(INTAKE));
                let refusal = refusal.map(|it| it.map(Action::Board));
                let main = el("div.tools")
                    .child(board.modes().map(wrap))
                    .child(refusal)
                    .child(
                        board
                            .actions()
                            .map(wrap)
                            .child(another)
                            .child(board.zoom_buttons().map(wrap)),
                    );
                let controls = el("div")
                    .child(board.presets().map(wrap))
                    .child(fold("Size of the grid", &|| board.sides().map(wrap)))
                    .child(fold(INTAKE, &|| board.intake().map(wrap)));
                (
                    board.picture().map(wrap),
                    board.caption(tilings(&self.count)).map(wrap),
                    main,
                    controls,
                )
            }
        };
        let how = if kind == Kind::Board {
            HOW_BOARDS
        } else {
            HOW_SHAPES
        };
        let failure = self.count.status("Counting", |()| (0.0, String::new()));
        let failure = failure.filter(|_| !self.count.is_running());
        Layout {
            name: "shapes",
            title: "Other shapes",
            lede,
            // Each kind's canvas is made anew, and so reports its size.
            stage: vec![picture.key(kind.name()), caption],
            main: vec![
                main,
                el("div").child(failure.map(|it| it.map(Action::Count))),
            ],
            more: vec![
                controls,
                fold("How it works", &|| el("div").markup(how)),
                fold("Exact count", &|| self.exact_count()),
                fold("Seed and colours", &|| self.seed_and_colours()),
                self.saving.view(self.on_show()).map(Action::Save),
            ],
        }
    }

    fn exact_count(&self) -> Html<Action> {
        let Some((_, digits)) = self.count.done() else {
            return note(match self.count.request() {
                Some(_) => "It has not been counted yet.",
                None => "There is nothing to count just now.",
            });
        };
        let length = words::counted(digits.len() as u64, "digit", "digits");
        let number = el("p.digits")
            .untranslated()
            .attr("tabindex", 0)
            .attr("role", "group")
            .label("The number of tilings");
        el("div")
            .child(number.child(digits.as_str()))
            .child(el("div.row").child(button(format!("Copy {length}"), Action::CopyCount)))
    }

    fn seed_and_colours(&self) -> Html<Action> {
        el("div")
            .child(self.seed.view(&SEED).map(Action::EditSeed))
            .child(tiling::palette_choice(self.palette.get()).map(Action::Palette))
            .child(self.palette.view(&PALETTE).map(Action::EditPalette))
    }
}

/// A scene that the page draws for itself.
pub fn drawn(scene: &dyn Scene, look: &Look, raster: Raster) -> Drawing {
    let viewport = raster.viewport(look.camera, scene.bounds());
    let mut drawing = raster.blank();
    scene.draw(look, &viewport, &mut |shape| drawing.shapes.push(shape));
    drawing
}

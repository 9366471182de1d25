//! A board, with whatever is laid, worked out or pointed at on it.

use crate::aztec::Domino;
use crate::picture::dominoes::{AT_REST, CERTAIN, CellRect, Pen, Pose};
use crate::picture::palette::{self, GREY, INK, Rgb, WHITE};
use crate::picture::{Bounds, Draw, Look, Point, Scene, Shape, Viewport};
use crate::regions::{Board, Cell, Obstacle};

/// Light, dark, and not coloured. They are opaque, so that dark cells stay dark on dark paper.
const CELLS: [Rgb; 3] = [[0xdd, 0xe0, 0xe5], [0x8d, 0x96, 0xa6], [0xc6, 0xcb, 0xd4]];
const TROUBLE: Rgb = [0xd1, 0x2f, 0x4f];
const CHOSEN: Rgb = [0x9a, 0x7b, 0xd8];

#[derive(Clone, Copy)]
pub struct Sketch<'a> {
    pub board: &'a Board,
    pub is_chessboard: bool,
    /// Whether the gaps show faintly, as places to draw.
    pub shows_gaps: bool,
    pub laid: &'a [Domino],
    /// Drawn smaller and paler than those that are laid.
    pub forced: &'a [Domino],
    /// A map of chances, or a sample with every chance 1. The laid dominoes then carry a dot.
    pub chances: &'a [(Domino, f64)],
    pub obstacle: Option<&'a Obstacle>,
    pub chosen: Option<Cell>,
    pub cursor: Option<Cell>,
}

impl<'a> Sketch<'a> {
    pub fn of(board: &'a Board, laid: &'a [Domino]) -> Self {
        Self {
            board,
            is_chessboard: false,
            shows_gaps: false,
            laid,
            forced: &[],
            chances: &[],
            obstacle: None,
            chosen: None,
            cursor: None,
        }
    }

    pub fn grid(&self) -> CellRect {
        CellRect {
            rows: self.board.height(),
            columns: self.board.width(),
        }
    }

    fn draw_cells(&self, pen: &Pen, draw: Draw) {
        let whole = self.chances.iter().filter(|it| it.1 >= CERTAIN);
        let covered: Vec<_> = whole.map(|it| it.0).chain(self.laid.to_vec()).collect();
        let (bare, [rows, columns]) = (
            self.board.without(&covered),
            self.grid().in_view(pen.viewport),
        );
        for cell in rows.flat_map(|row| columns.clone().map(move |it| (row as u32, it as u32))) {
            let shade = if self.is_chessboard {
                Board::is_dark(cell).into()
            } else {
                2
            };
            match (bare.has(cell), self.chances.is_empty()) {
                (true, true) => draw(square(pen, cell, 1.0, CELLS[shade], 1.0)),
                (true, false) => draw(square(pen, cell, 1.0, GREY, 0.16)),
                _ if self.shows_gaps && !self.board.has(cell) => {
                    draw(square(pen, cell, 0.16, GREY, 0.45));
                }
                _ => {}
            }
        }
    }

    /// A disc on each cell that cannot all be covered, and a ring on each neighbour that they share.
    fn draw_obstacle(&self, obstacle: &Obstacle, pen: &Pen, draw: Draw) {
        let mut mark = |cell, radius: f32, colour| {
            let radius = radius * pen.viewport.scale as f32;
            draw(Shape::disc(middle(pen, cell), radius, colour, 1.0));
        };
        match obstacle {
            Obstacle::Colours { light, dark } => {
                let bare = self.board.without(self.laid);
                let surplus = bare
                    .cells()
                    .filter(|&it| Board::is_dark(it) == (dark > light));
                surplus.for_each(|cell| mark(cell, 0.13, TROUBLE));
            }
            Obstacle::Crowded { cells, neighbours } => {
                cells.iter().for_each(|&cell| mark(cell, 0.3, TROUBLE));
                for &cell in neighbours {
                    mark(cell, 0.3, TROUBLE);
                    mark(cell, 0.21, WHITE);
                }
            }
        }
    }
}

impl Scene for Sketch<'_> {
    fn bounds(&self) -> Bounds {
        Bounds::centred(self.board.width().into(), self.board.height().into())
    }

    fn shapes(&self, look: &Look, viewport: &Viewport, draw: Draw) {
        let pen = Pen::new(viewport, self.grid(), look);
        let scale = viewport.scale as f32;
        self.draw_cells(&pen, draw);
        let ends = |domino: Domino| domino.cells().map(|cell| middle(&pen, cell));
        pen.chances(self.chances, draw);
        for &domino in self.forced {
            let size = 0.78;
            let opacity = 0.7;
            pen.domino(
                domino,
                Pose {
                    size,
                    opacity,
                    ..AT_REST
                },
                draw,
            );
        }
        for &domino in self.laid {
            pen.domino(domino, AT_REST, draw);
            if !self.chances.is_empty() {
                let ([one, other], ground) = (ends(domino), look.palette.colour(domino.direction));
                let colour = if palette::is_dark(ground) { WHITE } else { INK };
                draw(Shape::disc((one + other) * 0.5, 0.12 * scale, colour, 1.0));
            }
        }
        if let Some(obstacle) = self.obstacle {
            self.draw_obstacle(obstacle, &pen, draw);
        }
        if let Some(cell) = self.chosen {
            draw(square(&pen, cell, 1.0, CHOSEN, 1.0));
        }
        if let Some(cell) = self.cursor {
            let corners = [
                (-1.0, -1.0),
                (1.0, -1.0),
                (1.0, 1.0),
                (-1.0, 1.0),
                (-1.0, -1.0),
            ];
            let corners =
                corners.map(|(x, y)| middle(&pen, cell) + Point::new(x, y) * (scale / 2.0));
            for (width, colour) in [(5.0, WHITE), (2.4, INK)] {
                draw(Shape::Line {
                    points: corners.to_vec(),
                    width: width * viewport.pen,
                    colour,
                    opacity: 1.0,
                });
            }
        }
    }
}

fn middle(pen: &Pen, (row, column): Cell) -> Point {
    pen.at(f64::from(row) + 0.5, f64::from(column) + 0.5)
}

/// A cell, at this share of its size.
pub(in crate::picture) fn square(
    pen: &Pen,
    cell: Cell,
    size: f32,
    colour: Rgb,
    opacity: f32,
) -> Shape {
    let half = (pen.viewport.scale as f32 - pen.viewport.gap()) / 2.0 * size;
    Shape::Tile {
        centre: middle(pen, cell),
        half: Point::new(half, half),
        radius: 0.14 * half,
        colour,
        opacity,
    }
}

//! The released items for the dance, its laws and other shapes. Most of this is checked by compiling.
#![allow(
    clippy::type_complexity,
    reason = "each type spells out a released signature"
)]

use serde::{Serialize, de::DeserializeOwned};
use squaredance::aztec::{self, Direction, Domino, Recipe};
use squaredance::regions::{BigUint, Cell, Error, Obstacle, Tiling};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

#[test]
fn dances() {
    use aztec::plain::{Hole, PlainDance, Step};
    use aztec::{Dance, Error, Tiling};
    implements!(Dance, PlainDance => Clone);
    implements!(Dance => AsRef<Tiling>);
    implements!(Step => Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned);
    implements!(Hole => Copy + Debug + Eq + Serialize + DeserializeOwned);

    let _: fn(&Recipe, u32) -> Result<Dance, Error> = Dance::new;
    let _: fn(&Dance) -> &Tiling = Dance::tiling;
    let _: fn(Dance) -> Tiling = Dance::into_tiling;
    let _: fn(&Dance) -> u32 = Dance::order;
    let _: fn(&mut Dance, u32) -> Result<(), Error> = Dance::advance_to;
    let _: fn(&Recipe, u32) -> Result<PlainDance, Error> = PlainDance::new;
    let _: fn(&PlainDance) -> Tiling = PlainDance::tiling;
    let _: fn(&mut PlainDance) -> Result<&Step, Error> = PlainDance::step;
    let _: fn(Step) -> (u32, Option<f64>, Vec<Hole>) = |it| (it.order, it.bias, it.holes);
    let _: fn(Step) -> [Vec<Domino>; 2] = |it| [it.clashed, it.sliders];
    let _: fn(&Step) -> (u32, Vec<Domino>) = |it| (it.rounds(), it.dominoes().collect());
    let _: fn(Hole) -> ([u32; 3], bool) = |it| ([it.row, it.column, it.round], it.vertical);
    let _: fn(Hole) -> [Domino; 2] = Hole::pair;
    let _: fn(&Tiling) -> Vec<Vec<Option<i32>>> = |it| it.heights().collect();
    let _: fn(Direction) -> &'static str = Direction::name;
    let _: fn(u32) -> Error = Error::PastTarget;
}

#[test]
fn laws() {
    use aztec::laws::{Ellipse, FrozenEdge, Position};
    use aztec::{Corner, Frozen, Measures};
    implements!(Ellipse, Position => Copy + Debug + PartialEq);
    implements!(Corner, FrozenEdge => Copy + Debug + Eq);
    implements!(Frozen => Clone + Debug + Eq);
    implements!(Measures => Copy + Debug + PartialEq + Serialize + DeserializeOwned);

    let _: fn(&aztec::Tiling) -> Frozen = Frozen::of;
    let _: fn(&Frozen, Direction) -> u32 = Frozen::distance;
    let _: fn(&Frozen) -> Measures = Frozen::measures;
    let _: fn(&Frozen, Direction) -> Vec<Corner> = Frozen::border;
    let _: fn(i32, i32) -> Corner = |x, y| Corner { x, y };
    let _: fn(Measures) -> [f64; 3] = |it| [it.width, it.height, it.frozen_share];
    let _: fn(Measures) -> [f64; 4] = |it| it.tangent_x;

    let ellipse = Ellipse { bias: 0.25 };
    assert_eq!([ellipse.width(), ellipse.height()], [3_f64.sqrt(), 1.0]);
    assert_eq!(ellipse.tangent_point(), Position { x: 0.75, y: 0.25 });
    assert_eq!(ellipse.north_share(Position { x: 0.0, y: 0.25 }), 0.5);
    assert!((ellipse.frozen_share() - 0.3198).abs() < 1e-4);
    let edge = FrozenEdge { order: 200_u32 };
    assert!((edge.unit() - 3.282).abs() < 1e-3 && (edge.scaled(135.0) + 1.9565).abs() < 1e-3);
    assert_eq!([FrozenEdge::MEAN, FrozenEdge::DEVIATION], [-1.771, 0.902]);
}

#[test]
fn shapes() {
    use squaredance::regions::{Hexagon, MAX_ORDER, Rectangle, Shape, Stacks};
    type Progress<'a> = &'a mut dyn FnMut(f64);
    implements!(Hexagon, Rectangle, Shape => Copy + Debug + Eq + Hash);
    implements!(Stacks, Tiling => Clone + Debug + Eq + Hash + Display);
    implements!(Shape => Display + FromStr<Err = Error>);
    implements!(Error => Clone + Eq + std::error::Error + From<Obstacle>);
    const { assert!(MAX_ORDER >= 2000_u32 && Rectangle::MAX_COUNTED_AREA >= 1_000_000_u32) };

    let _: fn(u32, u32, u32) -> Result<Hexagon, Error> = Hexagon::new;
    let _: [fn(Hexagon) -> [u32; 3]; 2] = [Hexagon::sides, Hexagon::lozenges];
    let _: fn(Hexagon, u64) -> Result<Stacks, Error> = Hexagon::sample;
    let _: fn(Hexagon, u64, Progress) -> Result<Stacks, Error> = Hexagon::sample_with_progress;
    let _: fn(Hexagon) -> BigUint = Hexagon::count;
    let _: fn(&Stacks) -> (Hexagon, u64) = |it| (it.hexagon(), it.cubes());
    let _: fn(&Stacks) -> Vec<&[u16]> = |it| it.rows().collect();
    let _: fn(u32, u32) -> Result<Rectangle, Error> = Rectangle::new;
    let _: [fn(Rectangle) -> u32; 2] = [Rectangle::width, Rectangle::height];
    let _: fn(Rectangle) -> Option<Obstacle> = Rectangle::obstacle;
    let _: fn(Rectangle, u64) -> Result<Tiling, Error> = Rectangle::sample;
    let _: fn(Rectangle, u64, Progress) -> Result<Tiling, Error> = Rectangle::sample_with_progress;
    let _: fn(Rectangle) -> Result<BigUint, Error> = Rectangle::count;
    let _: fn(Rectangle, Progress) -> Result<BigUint, Error> = Rectangle::count_with_progress;
    let _: [fn(&Tiling) -> u32; 2] = [Tiling::width, Tiling::height];
    let _: fn(&Tiling, u32, u32) -> Option<Domino> = Tiling::domino_at;
    let _: fn(&Tiling) -> Vec<Domino> = |it| it.dominoes().collect();
    let _: fn(&Tiling, Direction) -> u64 = Tiling::count;
    let _: fn(Shape) -> u32 = Shape::order;
    let _: fn(Shape) = |(Shape::Rectangle(_) | Shape::Hexagon(_))| ();
    let _: fn(String) -> Error = Error::Shape;
    let _: fn(Obstacle) -> Error = Error::Untileable;
    let _: fn(u32) -> [Error; 2] = |order| [Error::Memory { order }, Error::Rounding];

    assert_eq!(Hexagon::new(0, 1, 1), Err(Error::ZeroSide));
    assert_eq!(Hexagon::new(2000, 1, 1), Err(Error::Sides { most: 2001 }));
    let area = 1002 * 1000;
    let count = Rectangle::new(1002, 1000).unwrap().count();
    assert_eq!(count, Err(Error::CountedArea { area }));
}

#[test]
fn boards() {
    use squaredance::regions::{Board, ReadError};
    implements!(Board => Clone + Debug + Eq + Hash + Display + FromStr<Err = ReadError>);
    implements!(Obstacle => Clone + Debug + Eq + Display);
    implements!(ReadError => Clone + Eq + std::error::Error);
    const { assert!(Board::MAX_SIDE >= 64_u32) };

    let _: fn(u32, u32) -> Result<Board, Error> = Board::rectangle;
    let _: fn(u32) -> Result<Board, Error> = Board::diamond;
    let _: [fn(&Board) -> u32; 3] = [Board::width, Board::height, Board::area];
    let _: fn(&Board, (u32, u32)) -> bool = Board::has;
    let _: fn(&mut Board, Cell, bool) = Board::set;
    let _: fn(&Board) -> Vec<Cell> = |it| it.cells().collect();
    let _: fn(Cell) -> bool = Board::is_dark;
    let _: fn(&Board, Cell, Cell) -> Option<Domino> = Board::domino;
    let _: fn(&Board, &[Domino]) -> Board = Board::without;
    let _: fn(&Board) -> Option<Obstacle> = Board::obstacle;
    let _: fn(&Board, &[Domino]) -> Result<Vec<Domino>, Obstacle> = Board::forced;
    let _: fn(&Board) -> BigUint = Board::count;
    let _: fn(&Board) -> Result<Vec<(Domino, f64)>, Error> = Board::chances;
    let _: fn(&Board, u64) -> Result<Tiling, Error> = Board::sample;
    let _: fn(Vec<Cell>, Vec<Cell>) -> Obstacle =
        |cells, neighbours| Obstacle::Crowded { cells, neighbours };
    let _: fn(usize, String) -> ReadError = |line, mark| ReadError::Mark { line, mark };
    let _: fn(usize) -> ReadError = |line| ReadError::EmptyLine { line };
    let _: fn(usize, usize) -> ReadError = |width, height| ReadError::Size { width, height };
    let _: fn([usize; 4]) -> ReadError = |[line, found, other_line, expected]| ReadError::Ragged {
        line,
        found,
        other_line,
        expected,
    };

    let strip = Board::from_fn(3, 1, |_: Cell| true).unwrap();
    assert_eq!(
        strip.obstacle(),
        Some(Obstacle::Colours { light: 2, dark: 1 })
    );
    let (width, height) = (0, 1);
    assert_eq!(
        Board::rectangle(0, 1),
        Err(Error::BoardSize { width, height })
    );
    assert_eq!("".parse::<Board>(), Err(ReadError::Empty));
}

//! Normal magic squares of every order but 2, built one number at a time.
//!
//! In every method step k places the number k. Both directions are closed forms, from a number to
//! its cell and from a cell to its number, so any step costs the same and nothing is stored.
//!
//! A [`Placement`] is a rule of your own, which may or may not be magic.

mod bordered;
mod coach;
mod complement;
mod invented;
mod knight;
mod lux;
mod method;
mod narration;
mod placement;
mod recipe;
mod step;
mod tour;
mod zigzag;

pub(crate) use bordered::Ring;
pub use invented::{BadRule, Move, Placement};
pub(crate) use lux::letter_at;
pub use method::{Method, Misfit};
pub(crate) use placement::Walk;
pub(crate) use recipe::Recipe;
pub use step::{Cell, Rule, Step};
pub use tour::{Stuck, Tour};

use super::Square;

/// The largest order that can be built.
pub const MAX_ORDER: usize = 5000;

/// What every line of a normal magic square adds up to: n(n² + 1)/2.
pub(crate) fn constant(order: usize) -> u64 {
    let order = order as u64;
    order * (order * order + 1) / 2
}

/// A method, and an order that it fits.
///
/// ```
/// use squaredance::magic::construct::{Construction, Method, Rule};
/// let siamese = Construction::new(Method::Siamese, 3)?;
/// assert_eq!(siamese.square().to_string(), "8 1 6\n3 5 7\n4 9 2\n");
/// assert_eq!(siamese.step(4).unwrap().rule, Rule::Taken);
/// assert_eq!(Construction::of_order(10)?.method(), Method::Lux);
/// # Ok::<(), squaredance::magic::construct::Misfit>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Construction {
    method: Method,
    order: usize,
}

/// How the numbers are laid. The pandiagonal method has one way for odd orders and one for even.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scheme {
    Diagonal,
    Complement,
    Lux,
    Knight,
    Zigzag,
    Rings,
}

impl Construction {
    /// The Siamese method at order 3, which gives the Lo Shu square.
    pub(crate) const LO_SHU: Self = Self {
        method: Method::Siamese,
        order: 3,
    };

    /// Pairs a method with an order, or says why they do not go together.
    pub fn new(method: Method, order: usize) -> Result<Self, Misfit> {
        let fitting = Self::of_order(order)?.method;
        if method.fits(order) {
            Ok(Self { method, order })
        } else if Method::FAMILIES.contains(&method) {
            Err(Misfit::NoSuchSquare { method, order })
        } else {
            Err(Misfit::WrongMethod {
                method,
                order,
                fitting,
            })
        }
    }

    /// Picks the first of [`Method::ALL`] that fits.
    pub fn of_order(order: usize) -> Result<Self, Misfit> {
        if !(1..=MAX_ORDER).contains(&order) {
            return Err(Misfit::OutOfRange(order));
        }
        let method = Method::ALL.into_iter().find(|method| method.fits(order));
        let method = method.ok_or(Misfit::OrderTwo)?;
        Ok(Self { method, order })
    }

    /// The method.
    pub fn method(self) -> Method {
        self.method
    }

    /// The number of rows.
    pub fn order(self) -> usize {
        self.order
    }

    /// The largest number, n², which is also the number of steps.
    pub fn last(self) -> usize {
        self.order * self.order
    }

    /// What every line adds up to: n(n² + 1)/2.
    pub fn constant(self) -> u64 {
        constant(self.order)
    }

    /// Where `number` goes and why. `None` unless it is from 1 to n².
    pub fn step(self, number: usize) -> Option<Step> {
        (1..=self.last())
            .contains(&number)
            .then(|| match self.scheme() {
                Scheme::Diagonal => self.walk().step(number),
                Scheme::Complement => complement::step(self.order, number),
                Scheme::Lux => lux::step(self.walk(), number),
                Scheme::Knight => knight::step(self.order, number),
                Scheme::Zigzag => zigzag::step(self.order, number),
                Scheme::Rings => bordered::step(self.order, number),
            })
    }

    /// Every step, from 1.
    pub fn steps(self) -> impl DoubleEndedIterator<Item = Step> {
        (1..=self.last()).filter_map(move |number| self.step(number))
    }

    /// The finished square.
    pub fn square(self) -> Square {
        self.after(self.last())
    }

    /// The grid after this many steps, with 0 in the cells that are still empty.
    pub fn after(self, steps: usize) -> Square {
        Square::from_fn(self.order, |row, column| {
            let number = self.number_at(Cell { row, column });
            if number <= steps { number as i64 } else { 0 }
        })
    }

    /// The number that ends up in a cell of the square.
    pub(crate) fn number_at(self, cell: Cell) -> usize {
        match self.scheme() {
            Scheme::Diagonal => self.walk().number_at(cell),
            Scheme::Complement => complement::number_at(self.order, cell),
            Scheme::Lux => lux::number_at(self.walk(), cell),
            Scheme::Knight => knight::number_at(self.order, cell),
            Scheme::Zigzag => zigzag::number_at(self.order, cell),
            Scheme::Rings => bordered::number_at(self.order, cell),
        }
    }

    pub(crate) fn scheme(self) -> Scheme {
        match self.method {
            Method::Siamese | Method::MiddleRight => Scheme::Diagonal,
            Method::Complement => Scheme::Complement,
            Method::Lux => Scheme::Lux,
            Method::Pandiagonal if self.order % 2 == 1 => Scheme::Knight,
            Method::Pandiagonal | Method::MostPerfect => Scheme::Zigzag,
            Method::Bordered => Scheme::Rings,
        }
    }

    /// The move to `step`'s cell from the number before it, in the knight's walk or the zigzag.
    pub(crate) fn move_to(self, step: Step) -> Option<Move> {
        match self.scheme() {
            _ if step.number == 1 => None,
            Scheme::Knight => Some(knight::move_to(self.order, step)),
            Scheme::Zigzag => Some(zigzag::move_to(self.order, step)),
            _ => None,
        }
    }

    /// The diagonal walk behind the placement rules and LUX. LUX walks over 2×2 blocks.
    pub(crate) fn walk(self) -> Walk {
        match self.method {
            Method::MiddleRight => Walk::middle_right(self.order),
            Method::Lux => Walk::siamese(self.order / 2),
            _ => Walk::siamese(self.order),
        }
    }
}

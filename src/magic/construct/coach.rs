//! Practice: why a chosen cell is wrong, and a hint that stops short of the answer.

use super::narration::corner_words;
use super::{Cell, Construction, Method, Move, Recipe, Rule, Scheme, Step, Tour, bordered};

impl Recipe {
    /// Why `step`'s number does not go in `chosen`, with all smaller numbers placed.
    /// `None` if it does go there.
    pub fn objection(self, step: Step, chosen: Cell) -> Option<String> {
        if chosen == step.cell {
            return None;
        }
        let fault = match self.after(step.number - 1).get(chosen.row, chosen.column) {
            0 => match self {
                Self::Method(construction) => construction.fault(step, chosen),
                Self::Invented(tour) => tour.fault(step, chosen),
            },
            holder => format!("That cell already holds {holder}."),
        };
        Some(format!("{fault} {}", self.hint(step)))
    }

    /// The rule that settles `step`.
    pub fn hint(self, step: Step) -> String {
        match self {
            Self::Method(construction) => construction.hint(step),
            Self::Invented(tour) => tour.hint(step),
        }
    }
}

impl Tour {
    fn hint(self, Step { number, rule, cell }: Step) -> String {
        let last = number - 1;
        let other = self.rule.break_move;
        let tried = self.move_from(last);
        match rule {
            Rule::Start => format!("Begin in {cell}."),
            Rule::Taken => format!("{tried} is taken: go {other} instead."),
            Rule::Wraps => format!("{tried} is off the grid: come back in at the other side."),
            _ => format!("Go {} from {last}.", self.rule.main_move),
        }
    }

    fn fault(self, step: Step, chosen: Cell) -> String {
        let last = step.number - 1;
        if step.rule == Rule::Start {
            "This rule does not start there.".to_owned()
        } else if self.moved(self.cell_of(last), self.rule.break_move, 1) == chosen {
            "The break move is only for a taken cell.".to_owned()
        } else {
            format!("The move from {last} does not lead there.")
        }
    }
}

impl Construction {
    fn fault(self, step: Step, chosen: Cell) -> String {
        match self.scheme() {
            Scheme::Diagonal => self.placement_fault(step, chosen),
            Scheme::Complement => self.complement_fault(step, chosen),
            Scheme::Lux => self.lux_fault(step, chosen),
            Scheme::Knight | Scheme::Zigzag => self.move_fault(step, chosen),
            Scheme::Rings => bordered::fault(self.order, step, chosen).to_owned(),
        }
    }

    /// Says what move the chosen cell would have been.
    fn move_fault(self, step: Step, chosen: Cell) -> String {
        match self.step(step.number - 1) {
            Some(last) => {
                let made = Move::between(last.cell, chosen, self.order);
                format!("That is {made} from {}.", last.number)
            }
            None => "The walk does not start there.".to_owned(),
        }
    }

    /// The rule that settles `step`, without its cell.
    fn hint(self, step: Step) -> String {
        if matches!(
            self.scheme(),
            Scheme::Knight | Scheme::Zigzag | Scheme::Rings
        ) {
            return format!("{}.", self.reason(step));
        }
        let Step { number, rule, cell } = step;
        let last = number - 1;
        let (from, unit) = match self.method {
            Method::Lux => (format!("the block of {last}"), "block"),
            _ => (last.to_string(), "cell"),
        };
        let aside = self.aside_words();
        let outcome = match rule {
            Rule::Start => return format!("Begin in the {unit} at {}.", self.start_words()),
            Rule::Stays => return format!("Cell {number} is not shaded, so {number} stays in it."),
            Rule::Crosses => {
                return format!("Cell {number} is shaded, so go to the cell opposite it.");
            }
            Rule::L | Rule::U | Rule::X => {
                let letter = rule.name();
                let corner = corner_words(cell);
                return format!("After {last}, the {letter} goes to the {corner} of its block.");
            }
            Rule::OffTop => "is off the top: come back in at the bottom, one along".to_owned(),
            Rule::OffRight => "is off the right: come back in at the left, one higher".to_owned(),
            Rule::OffCorner => format!("is off the corner: go {aside} {from} instead"),
            Rule::Taken => format!("is taken: go {aside} {from} instead"),
            _ => return format!("Go one {unit} up and one right from {from}."),
        };
        format!("Up and right from {from} {outcome}.")
    }

    /// Names the likely slip: stepping aside too soon or the wrong way, or half of the move.
    fn placement_fault(self, step: Step, chosen: Cell) -> String {
        let walk = self.walk();
        let last = step.number - 1;
        if step.rule == Rule::Start {
            return "The walk does not start there.".to_owned();
        }
        let is = |down, right| walk.moved(walk.cell_of(last), down, right) == chosen;
        let (aside, other_aside) = match self.method {
            Method::Siamese => (is(1, 0), is(0, -1)),
            _ => (is(0, -1), is(1, 0)),
        };
        let blocked = matches!(step.rule, Rule::Taken | Rule::OffCorner);
        let fault = match blocked {
            true if other_aside => "That is how the other placement rule steps aside.",
            false if aside => "Step aside only for a taken cell or the corner.",
            false if is(-1, 0) => "That is up, but not right.",
            false if is(0, 1) => "That is right, but not up.",
            _ => return format!("The move from {last} does not lead there."),
        };
        fault.to_owned()
    }

    fn complement_fault(self, step: Step, chosen: Cell) -> String {
        let number = step.number;
        let count = chosen.index(self.order) + 1;
        if count == number {
            "A shaded cell does not keep its own number.".to_owned()
        } else if count + number == self.last() + 1 {
            "Only the numbers of shaded cells cross over.".to_owned()
        } else {
            format!("That is cell {count} in reading order.")
        }
    }

    fn lux_fault(self, step: Step, chosen: Cell) -> String {
        let letter = self.letter_of(step.cell).name();
        match (chosen.block() == step.cell.block(), step.number % 4 == 1) {
            (true, true) => {
                let corner = corner_words(step.cell);
                format!("That is the right block, but its {letter} begins at the {corner}.")
            }
            (true, false) => "That is the right block, but the wrong corner.".to_owned(),
            (false, true) => "That is the wrong block.".to_owned(),
            (false, false) => "Fill all four cells of a block before leaving it.".to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn objection(method: Method, order: usize, number: usize, at: (usize, usize)) -> String {
        let construction = Construction::new(method, order).unwrap();
        let (step, (row, column)) = (construction.step(number).unwrap(), at);
        Recipe::Method(construction)
            .objection(step, Cell { row, column })
            .unwrap()
    }

    #[test]
    fn every_cell_but_the_right_one_is_refused() {
        let methods = Method::ALL.into_iter().chain(Method::FAMILIES);
        for (method, order) in methods.zip([5, 5, 8, 10, 9, 8, 6]) {
            let construction = Construction::new(method, order).unwrap();
            for step in construction.steps() {
                let accepted = (0..order * order)
                    .map(|index| Cell::at(index, order))
                    .filter(|&cell| Recipe::Method(construction).objection(step, cell).is_none());
                assert_eq!(accepted.collect::<Vec<_>>(), [step.cell]);
            }
        }
    }

    #[test]
    fn the_likely_slips_are_named() {
        use Method::*;
        for (method, order, number, at, expected) in [
            (Siamese, 3, 1, (1, 1), "middle of the top row"),
            (Siamese, 3, 2, (1, 1), "only for a taken cell"),
            (Siamese, 3, 2, (2, 1), "up, but not right"),
            (Siamese, 3, 2, (0, 2), "right, but not up"),
            (Siamese, 3, 4, (0, 1), "already holds 1"),
            (Siamese, 5, 6, (1, 0), "other placement rule"),
            (MiddleRight, 3, 2, (1, 1), "only for a taken cell"),
            (MiddleRight, 3, 7, (2, 2), "directly left of 6"),
            (Complement, 4, 1, (0, 0), "does not keep"),
            (Complement, 4, 2, (3, 2), "Only the numbers of shaded"),
            (Complement, 4, 2, (1, 0), "cell 5 in reading order"),
            (Lux, 6, 1, (0, 2), "L begins at the top right"),
            (Lux, 6, 2, (1, 3), "wrong corner"),
            (Lux, 6, 2, (5, 5), "all four cells"),
            (Lux, 6, 5, (2, 2), "wrong block"),
            (
                Pandiagonal,
                5,
                2,
                (4, 3),
                "That is one up and one right from 1. 2 goes a knight’s move",
            ),
            (MostPerfect, 4, 1, (1, 1), "top left corner"),
            (Bordered, 5, 1, (1, 1), "another ring"),
            (Bordered, 5, 2, (1, 4), "kept for its partner"),
            (Bordered, 5, 18, (4, 4), "does not face its partner"),
        ] {
            let said = objection(method, order, number, at);
            assert!(said.contains(expected), "{method} {number}: {said}");
        }
    }
}

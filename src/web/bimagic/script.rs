//! Writes a story, in the worker: its steps, and a caption for each that fits three lines on a phone.

use super::frame::{goal, sum_of_cubes, sums};
use super::story::{How, Lines, MethodStep, Story};
use super::worked::Worked;
use crate::magic::{Line, Square};
use crate::words::grouped;

const SEMI: &str = "Every row and column is now a series: the square is semi-bimagic. Only the diagonals are still to find.";

impl Story {
    pub fn write(square: Option<Square>, how: How) -> Self {
        let mut story = Self {
            order: square.as_ref().map_or(8, Square::order),
            square,
            how,
            steps: Vec::new(),
            captions: Vec::new(),
        };
        story.steps = story.outline();
        story.captions = story.steps.iter().map(|&it| story.caption(it)).collect();
        story
    }

    fn outline(&self) -> Vec<MethodStep> {
        let order = self.order;
        let mut steps = vec![MethodStep::Plan];
        match &self.how {
            How::Digits(_) | How::Product(_) => {
                steps.push(MethodStep::Formula);
                steps.extend((0..self.layers()).map(MethodStep::Layer));
            }
            How::Search(_) => {
                steps.push(MethodStep::Series);
                steps.extend((0..order).map(MethodStep::Column));
                steps.extend((0..order).map(MethodStep::Row));
                steps.extend([MethodStep::Semi, MethodStep::Diagonal(0)]);
            }
            How::Coccoz(worked) => {
                steps.push(MethodStep::Series);
                steps.extend((0..8).map(MethodStep::Column));
                steps.extend((0..worked.generators[1].len()).map(MethodStep::Row));
                steps.extend(worked.woven.is_none().then_some(MethodStep::NoSquare));
            }
        }
        if let Some(woven) = self.woven() {
            steps.extend((0..64).map(MethodStep::Meet).chain([MethodStep::Semi]));
            steps.extend(woven.coccoz.is_some().then_some(MethodStep::Coccoz));
            steps.extend((0..woven.diagonals.len()).map(MethodStep::Diagonal));
            steps.extend((0..woven.pairs.len()).map(MethodStep::Pair));
            steps.extend(woven.orders.is_none().then_some(MethodStep::NoPair));
        }
        if let Some(sliding) = self.straightening() {
            steps.push(MethodStep::Chosen);
            for (axis, lines) in [Lines::Rows, Lines::Columns].into_iter().enumerate() {
                let moves = |&at: &usize| sliding.lines(axis, at) != sliding.lines(axis, at - 1);
                let slides = (1..=order / 2).filter(moves);
                steps.extend(slides.map(|pairs| MethodStep::Slide { lines, pairs }));
            }
            steps.extend(self.worked().map(|_| MethodStep::Standard));
        }
        steps.extend(self.square.is_some().then_some(MethodStep::Done));
        steps
    }

    fn layers(&self) -> usize {
        match &self.how {
            How::Digits(matrix) => matrix.formulas.len(),
            _ => 2,
        }
    }

    fn caption(&self, step: MethodStep) -> String {
        let order = self.order;
        let [sum, squares] = goal(order).map(grouped);
        match (step, &self.how) {
            (MethodStep::Done, How::Digits(_)) if let Some(square) = self.square.as_ref().filter(|it| it.properties().trimagic) => {
                let lines = 2 * order + 2;
                let cubes = grouped(sum_of_cubes(square, Line::Row(0)));
                format!("Made just now, and checked: all {lines} lines add to {sum}, their squares to {squares}, and their cubes to {cubes}.")
            }
            (MethodStep::Done, _) => {
                let totals = self.square.iter().flat_map(|square| sums(square, Line::Row(0)));
                let totals: Vec<_> = totals.map(grouped).collect();
                let lines = 2 * order + 2;
                let totals = totals.join(", and their squares to ");
                format!("Made just now, and checked: all {lines} lines add to {totals}.")
            }
            (MethodStep::Plan, How::Digits(_) | How::Product(_)) => {
                "The columns, the rows and the two diagonals must all come right. At this order a formula settles them at once.".into()
            }
            (MethodStep::Plan, _) => "The plan: get the columns right, then the rows, then the two diagonals. No stage spoils the one before.".into(),
            (MethodStep::Slide { lines, pairs }, _) => {
                let far = order + 1 - pairs;
                let (lines, why) = match lines {
                    Lines::Rows => ("rows", "A whole line keeps its sums as it moves."),
                    Lines::Columns => ("columns", "The diagonals straighten from the corners in."),
                };
                format!("The two {lines} of a rectangle slide to places {pairs} and {far}. {why}")
            }
            (MethodStep::Formula, How::Digits(matrix)) => {
                format!("Write a cell’s row and column in base {}. Each line of this matrix mixes their digits into one digit of its number.", matrix.base)
            }
            (MethodStep::Layer(at), How::Digits(_)) => {
                let law = match at {
                    0 => "Each line has every value equally often, which fixes its sum.",
                    _ => "Along a line it pairs evenly with each other digit, which fixes the sum of squares.",
                };
                format!("Digit {} of {}, in every cell. {law}", at + 1, self.layers())
            }
            (MethodStep::Formula, _) => "This square is the product of two smaller bimagic squares, of orders 8 and 9.".into(),
            (MethodStep::Layer(0), _) => "Each cell of the first factor grows into a block of 9 × 9. Its number says which run of 81 numbers goes there.".into(),
            (MethodStep::Layer(_), _) => "In every block, the second factor says how that run is laid out. Each line crosses whole lines of both factors.".into(),
            (MethodStep::Series, How::Coccoz(worked)) => format!(
                "Each line must be a series: eight numbers that add to {sum}, with squares that add to {squares}. Here is one of {}.",
                grouped(worked.series)
            ),
            (MethodStep::Series, _) => format!("Start with the numbers in order. Each line must become a series: its sum {sum}, and its squares {squares}."),
            (_, How::Coccoz(worked)) => self.by_coccoz(step, worked),
            (MethodStep::Column(at) | MethodStep::Row(at), _) if at + 1 == order => {
                let line = if step == MethodStep::Row(at) { "row" } else { "column" };
                format!("The last {line} takes the numbers that are left, and so cannot help being a series.")
            }
            (MethodStep::Column(at), _) => format!("Column {}: numbers trade places along their rows, until both its sums are right.", at + 1),
            (MethodStep::Row(at), _) => format!("Row {}: numbers trade places up and down their columns, so each column keeps its sums.", at + 1),
            (MethodStep::Semi, How::Search(searched)) if searched.effort.squares > 1 => format!(
                "Every row and column is a series. It took {} such squares to find one with the diagonals that it needs.",
                grouped(searched.effort.squares)
            ),
            (MethodStep::Semi, _) => SEMI.into(),
            (MethodStep::Diagonal(_), _) => "The first diagonal is a series with one number in every row and every column. It is scattered, for now.".into(),
            _ => "The second must fit the first: between them they take the corners of rectangles, such as this one.".into(),
        }
    }

    fn by_coccoz(&self, step: MethodStep, worked: &Worked) -> String {
        let (diagonals, pairs) = self
            .woven()
            .map_or((0, 0), |it| (it.diagonals.len(), it.pairs.len()));
        let [first, second] =
            [0, 1].map(|at| self.listed_diagonals(step).get(at).map_or(0, |at| at + 1));
        match step {
            MethodStep::Column(0) => "Take eight series that between them use each number once. They make a generator, A, and will be the columns.".into(),
            MethodStep::Row(0) => "A second generator, B, will be the rows. Each of its series must share just one number with each of A’s.".into(),
            MethodStep::Column(at) => format!("Column {} will hold this series of A, in some order.", at + 1),
            MethodStep::Row(at) => format!("Row {} will hold this series of B, in some order.", at + 1),
            MethodStep::Meet(at) => format!(
                "Row {} and column {} share just one number, {}. It goes where they cross.",
                at / 8 + 1,
                at % 8 + 1,
                self.woven().map_or(0, |woven| woven.semi.cells()[at])
            ),
            MethodStep::Semi => SEMI.into(),
            MethodStep::Coccoz => "A bonus: these lines can slide into a Coccoz square, where both diagonals of every 2 × 2 block add to 65.".into(),
            MethodStep::Diagonal(at) => format!("A series with one number in every row and column could become a diagonal. This is {} of {diagonals}.", at + 1),
            MethodStep::Pair(at) => format!("Pair {} of {pairs}: diagonals {first} and {second} fit, for they take the corners of four rectangles.", at + 1),
            MethodStep::Chosen => format!("Each pair gives a different bimagic square. Take pair {}: diagonals {first} and {second}.", worked.choice.fit + 1),
            MethodStep::Standard => "It is bimagic. Of the 1,536 ways to rearrange it, the standard one has the least diagonal number top left.".into(),
            _ => worked.verdict.clone(),
        }
    }
}

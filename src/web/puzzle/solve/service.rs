//! The worker's side: solving a grid and wording what is found.

use crate::magic::solve::words::capital;
use crate::magic::solve::{Answers, Clash, Problem, Solution};
use crate::magic::{Line, Partial, Square};
use crate::web::prelude::*;
use crate::web::puzzle::walk::{Explanation, Told};

/// A solution, as the page shows it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Findings {
    /// As it was solved, which may be in a finer unit than was asked.
    pub problem: Problem,
    pub summary: String,
    /// The grid and the sum once every step is taken.
    pub settled: Partial,
    pub sum: Option<i128>,
    pub explanation: Explanation,
    pub clashing: Vec<Line>,
    /// The cells at which the lines clash, or else those that are still free.
    pub marked: Vec<usize>,
    pub is_impossible: bool,
    /// Whether there is more than one answer, or may be.
    pub has_many: bool,
    pub squares: Vec<Square>,
    /// What follows "Answer 3 of 100", if those are not all.
    pub rest: String,
    /// Empty unless they are fewer than the answers, and all keep the given numbers in place.
    pub standard_forms: Vec<Square>,
}

impl From<Solution> for Findings {
    fn from(solution: Solution) -> Self {
        let known = solution.known_after(solution.steps.len());
        let mut explanation = Explanation::new(solution.known_after(0), &solution.steps);
        explanation.written = Some(solution.problem.given());
        let mut summary = solution.summary();
        let mut rest = String::new();
        let mut clashing = Vec::new();
        let mut marked = Vec::new();
        match &solution.answers {
            Answers::None(clash) => {
                clashing = clash.lines().to_vec();
                marked = match *clash {
                    Clash::Repeat(first, second) => vec![first, second],
                    Clash::Crossing(cell, _) => vec![cell],
                    Clash::Forced { cell, .. } => Vec::from_iter(cell),
                    _ => Vec::new(),
                };
                let last = known.sum.filter(|_| !solution.steps.is_empty());
                explanation.steps.extend(last.map(|sum| Told {
                    cell: None,
                    number: sum,
                    lines: clashing.clone(),
                    hint: String::new(),
                    reason: format!("But now {}. So there is no answer.", known.clash(clash)),
                }));
            }
            Answers::Exactly(1) if solution.problem.sum.is_none() => {
                let sum = known.signed(known.sum.unwrap_or_default());
                summary += &format!(" Every line adds up to {sum}.");
            }
            &Answers::Exactly(count) if count > solution.squares.len() as u64 => {
                rest = format!(" that were kept, out of {}.", words::grouped(count));
            }
            Answers::Exactly(_) => {}
            Answers::AtLeast { .. } => rest = " that were kept. There may be many more.".into(),
            Answers::Endless { free, examples, .. } => {
                marked.clone_from(free);
                summary += " The free cells are hatched.";
                rest = format!(" listed, out of endlessly many. {}", examples.sentence());
            }
        }
        let given = solution.problem.grid.cells();
        let keeps_given = |form: &Square| {
            let mut pairs = given.iter().zip(form.cells());
            pairs.all(|(given, cell)| given.is_none_or(|given| given == *cell))
        };
        let forms = solution.standard_forms().filter(|forms| {
            (1..solution.squares.len()).contains(&forms.len()) && forms.iter().all(keeps_given)
        });
        if let Some(forms) = &forms {
            let count = words::grouped(forms.len());
            summary += &format!(" Turns and reflections aside, that is {count}.");
        }
        Self {
            summary,
            settled: known.grid,
            sum: known.sum,
            explanation,
            clashing,
            marked,
            is_impossible: matches!(solution.answers, Answers::None(_)),
            has_many: !matches!(solution.answers, Answers::None(_) | Answers::Exactly(1)),
            squares: solution.squares,
            rest,
            standard_forms: forms.unwrap_or_default(),
            problem: solution.problem,
        }
    }
}

#[derive(Default)]
pub struct Solving;

impl Service for Solving {
    const NAME: &'static str = "solve";
    type Request = Problem;
    /// How many numbers have been tried.
    type Progress = u64;
    /// The error is a sentence on why the grid was not taken on.
    type Reply = Result<Findings, String>;

    fn run(&mut self, problem: Problem, outbox: &mut Outbox<Self>) -> Result<Self::Reply, Halt> {
        let solution = problem.solve_with_progress(|tries| outbox.progress(|| tries));
        Ok(solution
            .map(Findings::from)
            .map_err(|cause| format!("{}.", capital(cause))))
    }
}

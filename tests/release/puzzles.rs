//! The released items for puzzles, the solver, the verdict, standard forms and rules of one's own.
//! Most of this is checked by compiling.

use serde::{Serialize, de::DeserializeOwned};
use squaredance::magic::{Line, Partial, Properties, Square, construct};
use std::fmt::{Debug, Display};
use std::hash::Hash;

#[test]
fn grids_and_lines() {
    use squaredance::magic::read::{PartialReading, ReadError, read_partial};
    implements!(Partial => Clone + Debug + Eq + Display + Serialize + DeserializeOwned);
    implements!(Line => Copy + Debug + Eq + Serialize + DeserializeOwned);

    let _: fn(Vec<Option<i64>>) -> Option<Partial> = Partial::new;
    let _: fn(&Square) -> Partial = |square| square.into();
    let _: fn(&Partial) -> (usize, &[Option<i64>]) = |it| (it.order(), it.cells());
    let _: fn(&mut Partial, usize, Option<i64>) = Partial::set;
    let _: fn(&Partial) -> Option<Square> = Partial::full;
    let _: fn(&[u8]) -> Result<PartialReading, ReadError> = read_partial;
    let _: fn(PartialReading) -> (Vec<Partial>, Vec<String>) = |it| (it.grids, it.notes);
    let _: [fn(usize) -> Line; 2] = [Line::Row, Line::Column];

    assert_eq!(Line::DIAGONALS, [Line::Falling(0), Line::Rising(0)]);
    assert_eq!(Line::main(3).count(), 8);
    assert!(Line::Row(1).cells(2).eq([(1_usize, 0_usize), (1, 1)]));
}

#[test]
fn puzzles() {
    use squaredance::magic::puzzle::{Level, NoPuzzle, Numbers, ORDERS, Puzzle};
    use squaredance::magic::solve::Step;
    implements!(Level, Numbers, Puzzle => Clone + Debug + Eq + Serialize + DeserializeOwned);
    implements!(Level => Copy + Ord);
    implements!(NoPuzzle => Copy + Eq + std::error::Error);
    const { assert!(Numbers::LIMIT >= 1000_i64) };

    let _: fn(usize, Level, u64) -> Result<Puzzle, NoPuzzle> = Puzzle::new;
    let _: fn(usize, Level, u64) -> Result<Option<Puzzle>, NoPuzzle> =
        |order, level, seed| Ok(Puzzle::series(order, level, seed)?.next());
    let _: fn(Puzzle, Numbers) -> Puzzle = Puzzle::with_numbers;
    let _: fn(&Puzzle) -> (Partial, Square, Vec<Step>) = |it| (it.grid(), it.answer(), it.steps());
    let _: fn(&Puzzle, &Partial) -> Option<Step> = Puzzle::next_step;
    let _: fn(Level) = |(Level::Easy | Level::Medium | Level::Hard)| ();

    assert!(ORDERS.contains(&3_usize) && ORDERS.contains(&6));
    assert_eq!(Level::ALL.map(Level::name), ["easy", "medium", "hard"]);
    assert_eq!(Level::Hard.check(3), Err(NoPuzzle::NoneHard));
    assert_eq!(Level::Easy.check(2), Err(NoPuzzle::Order(2)));
    assert_eq!(Numbers::new(1, 1), Some(Numbers::NORMAL));
    let numbers = Numbers::new(2, 3).unwrap();
    assert_eq!(
        [numbers.start(), numbers.step(), numbers.sum(3)],
        [2, 3, 42_i64]
    );
}

#[test]
fn solving() {
    use squaredance::magic::solve::*;
    implements!(
        Problem, Solution, Answers, Examples, Step, Reason, Fit, Case, Clash
        => Clone + Debug + Eq + Serialize + DeserializeOwned
    );
    implements!(Refusal => Copy + Eq + std::error::Error);
    const { assert!(MAX_ORDER >= 31_usize && MAX_SEARCH_ORDER >= 6_usize) };
    const { assert!(MAX_LISTED >= 10_000_usize && MAX_EXAMPLES >= 100_usize) };

    let _: fn(Problem) -> Result<Solution, Refusal> = |it| it.solve_with_progress(|_: u64| ());
    let _: fn(Problem) -> (Partial, bool, Option<i64>) = |it| (it.grid, it.any, it.sum);
    let _: fn(Solution) -> (Problem, Vec<Step>) = |it| (it.problem, it.steps);
    let _: fn(&Solution) -> (Vec<String>, String) = |it| (it.reasons(), it.summary());
    let _: fn(Step) -> (Option<usize>, i128, Reason) = |it| (it.cell, it.number, it.reason);
    let _: fn(Fit) -> (Line, Vec<i64>) = |it| (it.line, it.numbers);
    let _: fn(Case) -> (i64, Vec<Step>, Clash) = |it| (it.number, it.steps, it.clash);
    let _: fn(&Clash) -> &[Line] = Clash::lines;
    let _: [fn(usize) -> Refusal; 2] = [Refusal::TooBig, Refusal::TooBigToSearch];
    let _: fn(construct::Cell) -> Refusal = Refusal::TooLarge;
    let _: fn(Answers) -> bool = |it| {
        matches!(
            it,
            Answers::None(Clash::Sum(_) | Clash::Repeat(_, _) | Clash::Line(_))
                | Answers::None(Clash::Crossing(_, _) | Clash::Together(_) | Clash::Forced { .. })
                | Answers::None(Clash::NotWhole(_) | Clash::Search(_))
                | Answers::AtLeast {
                    count: 1_u64,
                    limit: 1_u64,
                    ..
                }
                | Answers::Endless {
                    examples: Examples::Different,
                    choices: 1_usize,
                    ..
                }
                | Answers::Endless {
                    examples: Examples::Other { proved: true },
                    ..
                }
        )
    };
    let _: fn(Reason) -> bool = |it| {
        use Reason::{Crossing, Line, OnlyPlace, Search, Together, Trial};
        matches!(
            it,
            Line(_) | Crossing(_) | OnlyPlace(_) | Together(_) | Trial { .. } | Search
        )
    };

    let problem = Problem::new(Partial::new(vec![None; 9]).unwrap());
    assert!(problem.is_normal());
    assert_eq!([problem.limit, DEFAULT_LIMIT], [20_000_000_u64; 2]);
    let solution = problem.solve().unwrap();
    assert_eq!(solution.answers, Answers::Exactly(8));
    let forms: Option<Vec<Square>> = solution.standard_forms();
    assert_eq!((solution.squares.len(), forms.unwrap().len()), (8, 1));
}

#[test]
fn verdicts() {
    use squaredance::magic::verdict::{Entries, Evidence, LineSum, Property, Verdict};
    implements!(
        Verdict, Entries, Evidence, LineSum, Property
        => Clone + Debug + Eq + Serialize + DeserializeOwned
    );
    implements!(Property => Copy + Hash + Display);
    implements!(LineSum => Display);

    let _: fn(&Square) -> Verdict = Verdict::of;
    let _: fn(&Square, Property) -> Verdict = Verdict::on;
    let _: fn(Verdict) -> (String, Vec<String>) = |it| (it.headline, it.remarks);
    let _: fn(Verdict) -> (Properties, Entries) = |it| (it.properties, it.entries);
    let _: fn(Verdict) -> Evidence = |it| it.evidence;
    let _: fn(Entries) -> [Vec<i64>; 2] = |it| [it.repeated, it.missing];
    let _: fn(Evidence) -> (Property, bool, u32) = |it| (it.property, it.holds, it.power);
    let _: fn(Evidence) -> (String, Vec<usize>) = |it| (it.sentence, it.cells);
    let _: fn(Evidence) -> Vec<LineSum> = |it| it.lines;
    let _: fn(&Evidence) -> Vec<&LineSum> = |it| it.faults().collect();
    let _: fn(LineSum) -> (Line, String, Option<String>) = |it| (it.line, it.sum, it.off_by);
    let _: fn(Property, &Properties) -> bool = Property::holds;

    use Property::*;
    let released = [
        SemiMagic,
        Magic,
        SemiBimagic,
        Bimagic,
        Trimagic,
        Associative,
        Pandiagonal,
        Normal,
        Distinct,
    ];
    assert!(released.iter().all(|it| Property::ALL.contains(it)));
    assert_eq!(
        released.map(Property::name).join(" "),
        "semi-magic magic semi-bimagic bimagic trimagic associative pandiagonal normal distinct"
    );
}

#[test]
fn standard_forms() {
    use squaredance::magic::standard::*;
    implements!(Symmetry, Relation, Likeness => Copy + Debug + Eq + Serialize + DeserializeOwned);
    implements!(Symmetry, Likeness => Display);
    implements!(Seen => Clone + Debug + Default);

    let _: [fn(&Square) -> Square; 2] = [form, complement];
    let _: fn(&Square) -> bool = is_standard;
    let _: fn(&Square) -> Symmetry = to_standard;
    let _: fn(Symmetry, &Square) -> Square = Symmetry::apply;
    let _: fn(&mut Seen, &Square) -> Option<Likeness> = Seen::add;
    let _: fn(Likeness) -> (usize, usize, Relation) = |it| (it.square, it.earlier, it.relation);
    let _: [fn(Symmetry) -> Relation; 2] = [Relation::Same, Relation::Complement];
    let _: Relation = Relation::StandardPosition;

    use Symmetry::*;
    let turns = [Identity, QuarterTurn, HalfTurn, QuarterTurnBack];
    let mirrors = [
        MirrorLeftRight,
        MirrorTopBottom,
        MirrorFalling,
        MirrorRising,
    ];
    assert_eq!(Symmetry::ALL[..], [turns, mirrors].concat());
}

#[test]
fn rules_and_the_search() {
    use construct::{BadRule, Cell, Misfit, Move, Placement, Step, Stuck, Tour};
    use squaredance::bimagic::{OrderError, search};
    implements!(Move, Placement => Copy + Debug + Eq + Display + Serialize + DeserializeOwned);
    implements!(Placement => std::str::FromStr<Err = BadRule>);
    implements!(Tour, Stuck => Copy + Debug + Eq);
    implements!(BadRule, Stuck => Clone + Eq + std::error::Error);

    let _: fn(Placement, usize) -> Result<Tour, Misfit> = Placement::on;
    let _: [fn(Tour) -> usize; 2] = [Tour::order, Tour::last];
    let _: fn(Tour, usize) -> Option<Step> = Tour::step;
    let _: fn(Tour) -> Result<Square, Stuck> = Tour::square;
    let _: fn(Stuck) -> usize = |it| it.last;
    let _: fn(usize, u64) -> Result<Square, OrderError> = search;

    let knight = Placement {
        start: Cell { row: 0, column: 2 },
        main_move: Move { down: -2, right: 1 },
        break_move: Move { down: 1, right: 0 },
    };
    assert_eq!("0,2:-2,1:1,0".parse(), Ok(knight));
}

#[test]
fn a_problem_that_the_first_release_stored_still_loads() {
    use squaredance::magic::solve::Problem;
    let stored = r#"{"grid":{"order":1,"cells":[null]},"any":false,"sum":null,"limit":9}"#;
    let problem: Problem = serde_json::from_str(stored).unwrap();
    assert_eq!(problem.solve().unwrap().squares[0].cells(), [1]);
}

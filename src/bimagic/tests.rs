//! The parts of the method that are private to the crate.

use super::analysis::{Analysis, Lines, analyse};
use super::grid::UNMOVED;
use super::*;
use crate::magic::{Line, Square};

const C1: OrderEight = OrderEight([
    [1, 43, 52, 26, 38, 23, 16, 61],
    [39, 13, 22, 64, 49, 4, 27, 42],
    [57, 19, 12, 34, 47, 30, 5, 56],
    [31, 53, 46, 8, 60, 9, 18, 35],
    [54, 2, 7, 51, 29, 48, 41, 28],
    [44, 32, 25, 45, 3, 50, 55, 6],
    [20, 40, 33, 21, 10, 59, 62, 15],
    [14, 58, 63, 11, 24, 37, 36, 17],
]);
const C2: OrderEight = OrderEight([
    [1, 26, 52, 43, 38, 16, 61, 23],
    [39, 64, 22, 13, 49, 27, 42, 4],
    [57, 34, 12, 19, 47, 5, 56, 30],
    [31, 8, 46, 53, 60, 18, 35, 9],
    [54, 51, 7, 2, 29, 41, 28, 48],
    [14, 11, 63, 58, 24, 36, 17, 37],
    [44, 45, 25, 32, 3, 55, 6, 50],
    [20, 21, 33, 40, 10, 62, 15, 59],
]);

fn pick(collection: usize, index: usize) -> Pick {
    let collection = Collection::all().nth(collection).unwrap();
    Pick { collection, index }
}

#[test]
fn the_published_example_is_rebuilt_from_its_generators() {
    let choice = published::example().unwrap();
    let Outcome::Conjugate {
        semi,
        diagonals,
        fits,
    } = choice.outcome()
    else {
        panic!("A and B are conjugate");
    };
    let groups = [semi.columns, semi.rows].map(|lines| lines.collection().unwrap().groups());
    assert_eq!(groups, [[3, 4], [1, 5]]);
    assert_eq!((semi.grid(), semi.coccoz_square()), (C1, Some(C2)));
    assert_eq!((diagonals.len(), fits.len()), (5, 7));
    for square in [C1, C2].map(Square::from) {
        assert!(square.properties().semi_bimagic && !square.properties().bimagic);
    }
    let c2 = Square::from(C2);
    for line in Line::DIAGONALS {
        assert!(c2.power_sum(line, 1) == 260 && c2.power_sum(line, 2) != 11_180);
    }
}

#[test]
fn of_the_1800_conjugated_squares_312_have_a_coccoz_square() {
    let catalogue = Catalogue::get();
    let mut count = 0;
    for a in Collection::all() {
        for b in Collection::all().skip(a.index()) {
            for (in_a, in_b) in catalogue.conjugates(a, b) {
                let (columns, rows) =
                    (catalogue.collection(a)[in_a], catalogue.collection(b)[in_b]);
                let semi = Semi { rows, columns };
                let Some(grid) = semi.coccoz_square() else {
                    continue;
                };
                let across =
                    |at: usize| grid.0[at / 8][at % 8] + grid.0[(at / 8) ^ 1][(at % 8) ^ 1];
                assert!((0..64).all(|at| across(at) == 65));
                assert_eq!(grid.semi_standard(), semi.grid().semi_standard());
                count += 1;
            }
        }
    }
    assert_eq!(count, 312);
}

#[test]
fn the_semi_bimagic_standard_position_is_trumps() {
    let OrderEight(cells) = C1.semi_standard();
    assert!(cells[0][0] == 64 && cells[0][7] < cells[7][0]);
    assert!((1..8).all(|at| cells[0][at] < cells[0][at - 1] && cells[at][0] < cells[at - 1][0]));
    assert_eq!(C2.transposed().semi_standard(), OrderEight(cells));
}

#[test]
fn a_dead_end_offers_the_nearest_choice_that_works() {
    let example = published::example().unwrap();
    let Partner::Conjugate(b) = example.b else {
        panic!("the example conjugates");
    };
    let b = Partner::Conjugate(Pick {
        index: b.index + 1,
        ..b
    });
    let slip = Choice { b, ..example };
    assert!(matches!(slip.outcome(), Outcome::Clash { .. }));
    assert_eq!(slip.nearest_productive(), Some(example));

    for collection in 0..10 {
        let a = pick(collection, 359);
        for b in [Partner::Conjugate(a), Partner::Completion(9999)] {
            let choice = Choice { a, b, fit: 0 };
            assert_eq!(choice.square(), None);
            let square = choice.nearest_productive().unwrap().square().unwrap();
            assert!(Square::from(square).properties().bimagic);
        }
    }
}

#[test]
fn a_semi_bimagic_square_leads_to_bimagic_ones() {
    let Some(Analysis::SemiBimagic { diagonals, squares }) = analyse(&C2.into()) else {
        panic!("C2 is semi-bimagic");
    };
    assert_eq!((diagonals.len(), squares.len()), (5, 7));
    for square in squares {
        let Some(Analysis::Bimagic { standard, reach }) = analyse(&square) else {
            panic!("{square} should be bimagic");
        };
        assert_eq!(standard, square);
        let sentence = reach.to_string();
        assert!(
            ["conjugating", "Gen 3,4", "Gen 1,5"]
                .iter()
                .all(|part| sentence.contains(part))
        );
    }
    assert_eq!(analyse(&generate(9, 0).unwrap()), None);
}

#[test]
fn diagonals_are_found_when_the_columns_are_not_balanced() {
    let report = Census::new(Scope::Collections).finish();
    let unbalanced = |grid: &&OrderEight| analysis::Reach::of(grid).columns == Lines::Unbalanced;
    let grid = report.grids.iter().find(unbalanced).unwrap();
    let spoilt = grid.permuted([1, 2, 0, 3, 4, 5, 6, 7], UNMOVED);
    let Some(Analysis::SemiBimagic { squares, .. }) = analyse(&spoilt.into()) else {
        panic!("moving rows keeps it semi-bimagic");
    };
    assert!(squares.contains(&(*grid).into()));
}

#[test]
fn the_gallery_filters_agree_with_the_general_checker() {
    let mut counts = [0; 2];
    for grid in Census::new(Scope::Collections).finish().grids {
        let properties = Square::from(grid).properties();
        assert_eq!(grid.is_associative(), properties.associative);
        counts[0] += usize::from(properties.associative);
        match grid.pandiagonal_arrangement() {
            Some(arranged) => {
                assert!(Square::from(arranged).properties().pandiagonal);
                assert_eq!(arranged.standard(), grid);
                counts[1] += 1;
            }
            None => assert!(!properties.pandiagonal),
        }
    }
    assert_eq!(counts, [135, 1039]);
}

#[test]
fn a_square_of_the_census_leads_back_to_its_choices_by_either_route() {
    let report = Census::new(Scope::Collections).finish();
    for grid in report.grids.iter().step_by(50) {
        let choice = Choice::of(grid).unwrap();
        assert_eq!(choice.square(), Some(*grid));
        assert_eq!(choice.by_route(false).square(), Some(*grid));
        let conjugating = choice.by_route(true);
        assert!(matches!(conjugating.b, Partner::Conjugate(_)) && conjugating.square().is_some());
    }
}

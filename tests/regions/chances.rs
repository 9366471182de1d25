//! Chances, forced dominoes and obstacles, against the list of all tilings.

use super::reference::{Pairs, assert_covers, neighbours, tilings};
use super::{board, everywhere, punctured, small_boards};
use num_traits::ToPrimitive;
use squaredance::aztec::Domino;
use squaredance::regions::{Board, Cell, Error, Obstacle};
use std::collections::{BTreeMap, BTreeSet};

/// How many of the tilings have each domino.
fn tally<'a>(tilings: impl IntoIterator<Item = &'a Pairs>) -> BTreeMap<[Cell; 2], usize> {
    let mut tally = BTreeMap::new();
    for &pair in tilings.into_iter().flatten() {
        *tally.entry(pair).or_default() += 1;
    }
    tally
}

#[everywhere]
fn a_chance_is_the_share_of_tilings_with_that_domino() {
    for board in small_boards().filter(|board| board.obstacle().is_none()) {
        let all = tilings(&board);
        let (tally, chances) = (tally(&all), board.chances().unwrap());
        assert_eq!(chances.len(), tally.len(), "\n{board}");
        for (domino, chance) in chances {
            let share = tally[&domino.cells()] as f64 / all.len() as f64;
            assert!((chance - share).abs() < 1e-9, "{domino:?}\n{board}");
            assert_eq!(chance == 1.0, share == 1.0);
        }
    }
}

/// Frozen corners and holes are what make the matrix hard to invert.
#[everywhere]
fn the_largest_boards_are_sampled_and_their_chances_agree_with_exact_counts() {
    let mut holed_diamond = Board::diamond(32).unwrap();
    for cell in [(20, 30), (40, 33)] {
        holed_diamond.set(cell, false);
    }
    let whole = Board::rectangle(64, 64).unwrap();
    for board in [
        whole,
        punctured(64, 64, 60, 1),
        Board::diamond(32).unwrap(),
        holed_diamond,
    ] {
        let chances = board
            .chances()
            .unwrap_or_else(|error| panic!("{error}\n{board}"));
        let mut sums = BTreeMap::<Cell, f64>::new();
        for (domino, chance) in &chances {
            for cell in domino.cells() {
                *sums.entry(cell).or_default() += chance;
            }
        }
        assert!(board.cells().all(|cell| (sums[&cell] - 1.0).abs() < 4e-9));
        let (domino, chance) = chances[chances.len() / 3];
        let share = (board.without(&[domino]).count() << 60_u32) / board.count();
        assert!((chance - share.to_f64().unwrap() / 2_f64.powi(60)).abs() < 1e-9);
        assert_covers(&board.sample(1).unwrap(), board.cells());
    }
}

#[everywhere]
fn laid_dominoes_force_those_that_all_remaining_tilings_share() {
    let (mut forcing, mut dead_ends) = (0, 0);
    for board in small_boards().step_by(7) {
        let all = tilings(&board);
        let places = board
            .cells()
            .flat_map(|cell| neighbours(cell).map(|it| (cell, it)));
        let places: Vec<Domino> = places
            .filter_map(|(one, other)| board.domino(one, other))
            .collect();
        for (at, &first) in places.iter().enumerate().step_by(3) {
            let rest = board.without(&[first]);
            let second = places[at..]
                .iter()
                .find(|it| it.cells().iter().all(|&cell| rest.has(cell)));
            let laid: Vec<_> = [first]
                .into_iter()
                .chain(second.copied().filter(|_| at % 2 == 0))
                .collect();
            let has_laid = |pairs: &&Pairs| laid.iter().all(|it| pairs.contains(&it.cells()));
            let remaining: Vec<_> = all.iter().filter(has_laid).collect();
            assert_eq!(board.without(&laid).count(), remaining.len().into());
            let Ok(forced) = board.forced(&laid) else {
                assert!(remaining.is_empty());
                dead_ends += u32::from(!all.is_empty());
                continue;
            };
            let mut shared = tally(remaining.iter().copied());
            shared.retain(|pair, count| {
                *count == remaining.len() && laid.iter().all(|it| it.cells() != *pair)
            });
            assert!(!remaining.is_empty());
            assert!(
                forced.iter().map(|it| it.cells()).eq(shared.into_keys()),
                "{laid:?}\n{board}"
            );
            forcing += u32::from(!forced.is_empty());
        }
    }
    assert!(forcing > 100 && dead_ends > 100, "{forcing} {dead_ends}");
}

#[everywhere]
fn an_obstacle_is_a_proof_and_there_is_one_whenever_there_is_no_tiling() {
    let mut met = [0; 2];
    for board in small_boards() {
        let Some(obstacle) = board.obstacle() else {
            assert!(!tilings(&board).is_empty(), "\n{board}");
            continue;
        };
        assert_eq!(board.sample(1), Err(Error::Untileable(obstacle.clone())));
        match obstacle {
            Obstacle::Colours { light, dark } => {
                let odd = board
                    .cells()
                    .filter(|(row, column)| (row + column) % 2 == 1);
                assert_eq!((dark, light + dark), (odd.count() as u32, board.area()));
                assert_ne!(light, dark);
                met[0] += 1;
            }
            Obstacle::Crowded {
                cells,
                neighbours: named,
            } => {
                let beside = cells.iter().flat_map(|&cell| neighbours(cell));
                let beside: BTreeSet<_> = beside.filter(|&cell| board.has(cell)).collect();
                assert!(cells.is_sorted_by(|one, next| one < next));
                assert!(cells.iter().all(|&cell| board.has(cell)));
                assert!(beside.iter().eq(&named) && named.len() + 1 == cells.len());
                met[1] += 1;
            }
        }
    }
    assert!(met.iter().all(|&met| met >= 25), "{met:?}");
}

#[everywhere]
fn a_chessboard_without_one_cell_of_each_colour_can_be_tiled() {
    assert!((0..200).all(|seed| punctured(8, 8, 2, seed).obstacle().is_none()));
}

#[everywhere]
fn an_obstacle_is_put_into_words() {
    for (rows, words) in [
        ("### ### ###", "its area, 9, is odd"),
        (".### #### #### ###.", "6 light cells and 8 dark"),
        ("#..#", "the cell in row 1, column 1 has no neighbour"),
        (".#..#. ###### ......", "2 cells of one colour"),
    ] {
        let said = board(rows).obstacle().unwrap().to_string();
        assert!(said.contains(words), "{said}");
    }
}

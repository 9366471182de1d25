//! Each part of the search against a plain twin, and the record that it keeps.

use super::cover::{self, Cells};
use super::lines::few_choices;
use super::*;
use crate::magic::Line;
use std::collections::BTreeSet;
use std::convert::Infallible;
use std::ops::ControlFlow::Continue;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// Every way to take one item from each list.
fn every_choice<T: Copy>(lists: &[Vec<T>]) -> Vec<Vec<T>> {
    lists.iter().fold(vec![Vec::new()], |starts, list| {
        let longer = |start: &Vec<T>| {
            list.iter()
                .map(|&item| [start, &[item][..]].concat())
                .collect::<Vec<_>>()
        };
        starts.iter().flat_map(longer).collect()
    })
}

#[test]
fn meeting_in_the_middle_finds_what_trying_everything_does() {
    let mut dice = Dice::new(1);
    let mut answers = 0;
    for count in (1..=9).cycle().take(60) {
        let mut group = || {
            (0..=dice.below(5))
                .map(|_| dice.below(60) as i64 - 30)
                .collect()
        };
        let groups: Vec<Vec<i64>> = (0..count).map(|_| group()).collect();
        let places: Vec<_> = groups
            .iter()
            .map(|it| Vec::from_iter(0..it.len()))
            .collect();
        let total: i64 = groups.iter().map(|group| group[0]).sum();
        let mut expected = every_choice(&places);
        expected.retain(|picks| {
            total
                == groups
                    .iter()
                    .zip(picks)
                    .map(|(it, &at)| it[at])
                    .sum::<i64>()
        });
        let mut found = Vec::new();
        let Continue(()) = meet::each::<Infallible>(&groups, total, |picks| {
            found.push(picks);
            Continue(())
        });
        found.sort();
        assert_eq!(found, expected);
        answers += found.len();
    }
    assert!(answers > 300);
}

/// A published count: OEIS A052457.
#[test]
fn the_goal_is_met_by_the_eight_series_of_order_five() {
    let goal = Goal::new(5);
    let keys: Vec<_> = (1..=25).map(|number| goal.key(number)).collect();
    let mut series = BTreeSet::new();
    let Continue(()) = goal.each::<Infallible>(&vec![keys; 5], |picks| {
        if picks.is_sorted_by(|x, y| x < y) {
            series.insert(picks);
        }
        Continue(())
    });
    assert_eq!(series.len(), 8);
}

#[test]
fn the_cover_finds_what_trying_everything_does() {
    let mut dice = Dice::new(2);
    // With eight lists it must take a step before they count as short.
    for (count, length) in [(1, 3), (2, 9), (4, 20), (8, 4)] {
        let mut set = || -> Cells { (0..3).fold(0, |set, _| set | 1 << dice.below(128)) };
        let mut lists: Vec<Vec<_>> = (0..count)
            .map(|_| (0..length).map(|_| set()).collect())
            .collect();
        let mut expected = every_choice(&lists[..count - 1]);
        expected.retain(|sets| {
            (0..sets.len()).all(|at| sets[..at].iter().all(|it| it & sets[at] == 0))
        });
        // The longest list is the one that is left out.
        lists[count - 1] = vec![0; 2 * length];
        let mut found = Vec::new();
        cover::each::<()>(lists, &mut |sets| {
            found.push(sets.to_vec());
            Continue(())
        });
        for covers in [&mut found, &mut expected] {
            covers.iter_mut().for_each(|sets| sets.sort());
            covers.sort();
        }
        assert!(!found.is_empty() && found == expected);
    }
}

#[test]
fn the_last_columns_always_fit_a_set_of_cells() {
    for (order, stage) in
        SEARCH_ORDERS.flat_map(|order| [(order, Stage::Columns), (order, Stage::Rows)])
    {
        let too_wide = vec![vec![0; 128 / order + 1]; order];
        assert!(
            meet::choices(&too_wide) > few_choices(stage),
            "order {order}"
        );
    }
}

#[test]
fn each_stage_of_the_record_keeps_what_the_last_one_won() {
    let order = 23;
    let mut reports = Vec::new();
    let record = run(order, 1, &mut |progress| reports.push(progress));
    let set = |square: &Square, line| BTreeSet::from_iter(square.along(line));
    for at in 0..order {
        let start = (at * order) as i64;
        let (row, column) = (Line::Row(at), Line::Column(at));
        assert!(
            set(&record.generator, row)
                .into_iter()
                .eq(start + 1..=start + order as i64)
        );
        assert_eq!(set(&record.generator, column), set(&record.semi, column));
    }
    assert!(record.semi.properties().semi_bimagic && !record.semi.properties().bimagic);
    assert!(record.square().properties().bimagic);

    let said: Vec<_> = reports.iter().map(Progress::to_string).collect();
    assert_eq!(
        said[..2],
        ["Finding column 1 of 23", "Finding column 2 of 23"]
    );
    assert!(said.contains(&"Finding row 20 of 23".into()));
    assert_eq!(reports.last().map(Progress::lines), Some((46, 48)));
    let went_back = reports
        .windows(2)
        .filter(|two| two[1].lines() < two[0].lines());
    assert!(record.effort.put_back > 0);
    assert_eq!(went_back.count(), record.effort.put_back as usize);
}

#[test]
fn a_hopeless_stage_gives_up() {
    let goal = Goal::new(12);
    let mut search = Search {
        order: 12,
        goal,
        patterns: Patterns::new(),
        dice: Dice::new(0),
        effort: Effort::default(),
        progress: &mut |_| {},
    };
    // No column can be a series with these numbers.
    let grid = vec![(1..=12).map(|number| goal.key(number)).collect(); 12];
    assert_eq!(search.lines(Stage::Rows, grid, |_, _| Some(())), None);
}

#[test]
fn the_replay_wins_a_line_at_a_time_and_ends_on_the_square() {
    for order in [13, 14] {
        let record = run(order, 1, &mut |_| {});
        let is_right = |square: &Square, line| {
            [1, 2].map(|power| square.power_sum(line, power) == record.semi.power_sum(line, power))
                == [true; 2]
        };
        let lines: Vec<_> = (0..order)
            .map(Line::Column)
            .chain((0..order).map(Line::Row))
            .collect();
        for found in 0..=2 * order {
            let square = record.after(found);
            assert!(square.properties().normal);
            assert!(lines[..found].iter().all(|&line| is_right(&square, line)));
        }
        assert!(record.after(0).cells().is_sorted());
        assert_eq!(record.after(order), record.generator);

        let sliding = record.straightening();
        let end = record.square();
        assert_eq!(sliding.after([0, 0]), record.after(2 * order));
        assert_eq!(sliding.after([order / 2; 2]), end);
        assert_eq!(
            sliding.diagonals(),
            Line::DIAGONALS.map(|line| Vec::from_iter(end.along(line)))
        );
    }
}

//! Making weights, and naming them.

use super::enumeration::lopsided;
use crate::aztec::{Direction, Disorder, Error, Weights};
use crate::link::Link;

fn npy(element: &str, is_fortran: &str, shape: &str, data: &[u8]) -> Vec<u8> {
    let header =
        format!("{{'descr': {element}, 'fortran_order': {is_fortran}, 'shape': {shape}, }}\n");
    [
        b"\x93NUMPY\x01\x00",
        &[header.len() as u8, 0][..],
        header.as_bytes(),
        data,
    ]
    .concat()
}

#[track_caller]
fn assert_refused(made: Result<Weights, Error>, cause: &str) {
    let refusal = made.unwrap_err().to_string();
    assert!(refusal.contains(cause), "{refusal}");
}

#[test]
fn a_domino_table_is_read_from_npy_of_any_real_type() {
    let expected = Ok("1:6:2:5,3:8:4:7".parse().unwrap());
    let by_rows = [1_u8, 2, 3, 4, 5, 6, 7, 8];
    let by_columns = [1_u8, 5, 2, 6, 3, 7, 4, 8];
    let doubles = by_rows.map(|it| f64::from(it).to_le_bytes());
    let singles = by_columns.map(|it| f32::from(it).to_be_bytes());
    let whole = by_rows.map(|it| i16::from(it).to_le_bytes());
    for file in [
        npy("'<f8'", "False", "(2, 4)", doubles.as_flattened()),
        npy("'>f4'", "True", "(2, 4)", singles.as_flattened()),
        npy("'<i2'", "False", "(2L, 4L)", whole.as_flattened()),
        npy("'|u1'", "True", "(2, 4)", &by_columns),
    ] {
        assert_eq!(Weights::from_npy(&file), expected);
    }
}

#[test]
fn a_bad_npy_file_is_refused_with_the_cause() {
    let huge = "(4294967295, 4294967295)";
    for (file, cause) in [
        (b"1 2\n3 4".to_vec(), "not in NumPy's"),
        (npy("'|u1'", "False", "(4,)", &[1; 4]), "shape “(4,)”"),
        (
            npy("'|u1'", "False", "(1, 2, 2)", &[1; 4]),
            "two dimensions",
        ),
        (npy("'<c16'", "False", "(1, 1)", &[1; 16]), "“<c16”"),
        (npy("[('a', '<f8')]", "False", "(1, 1)", &[1; 8]), "records"),
        (npy("'<f8'", "False", "(2, 2)", &[1; 30]), "32 bytes"),
        (npy("'<f8'", "False", huge, &[]), "the file has 0"),
        (npy("'<f8'", "False", "(0, 5)", &[]), "at least one"),
        (
            npy("'|i1'", "False", "(2, 2)", &[1, 1, 253, 1]),
            "row 2 has -3 in column 1",
        ),
        (
            npy("'|u1'", "False", "(1, 4001)", &[1; 4001]),
            "at most 4,000 x 4,000",
        ),
    ] {
        assert_refused(Weights::from_npy(&file), cause);
    }
    let whole = npy("'|b1'", "False", "(2, 2)", &[1; 4]);
    assert!((0..whole.len()).all(|end| Weights::from_npy(&whole[..end]).is_err()));
}

#[test]
fn bad_weights_are_refused_with_their_place() {
    let dominoes = |rows: &[&[f64]]| Weights::from_domino_table(rows);
    assert_refused(dominoes(&[&[1.0, 2.0], &[3.0]]), "row 2 has 1");
    assert_refused(
        dominoes(&[&[1.0, 1.0, f64::NAN]]),
        "row 1 has NaN in column 3",
    );
    assert_refused(
        dominoes(&[&[1.0], &[f64::INFINITY]]),
        "row 2 has inf in column 1",
    );
    assert_refused(dominoes(&[]), "at least one");
    let spoilt = |i, j, side| 1.0 - 2.0 * f64::from((i, j, side) == (2, 1, Direction::West));
    assert_refused(
        Weights::from_fn(3, 3, spoilt),
        "west side of block (2, 1) has -1",
    );
    assert_refused(
        Weights::from_fn(2001, usize::MAX, spoilt),
        "at most 2,000 x 2,000",
    );
    assert_refused(Weights::volume(0.0), "q from 1e-12");
    assert_refused(Weights::random(Disorder::Each(f64::NAN), 0), "strength");
    assert_refused(
        Weights::random(Disorder::Gamma(1.0, 0.0), 0),
        "gamma shapes",
    );
    let volume = Weights::volume(2.0).unwrap();
    assert_refused(
        Weights::split(&volume, &Weights::even()),
        "a table in each half",
    );
    for text in ["each", "each:x", "layers:1,2", "normal:1", "each:-1"] {
        assert!(text.parse::<Disorder>().is_err(), "{text}");
    }
}

fn link_to(weights: &Weights) -> Link {
    let settings = weights.settings().into_iter();
    let link = settings.fold(Link::to("dance"), |link, (key, value)| {
        link.with(key, value)
    });
    Link::parse(&link.to_string())
}

#[test]
fn every_kind_survives_a_link() {
    let table: Weights = "1e-300,0;2:3:4:1e100,1".parse().unwrap();
    for weights in [
        Weights::split(&table, &Weights::two_periodic(0.2).unwrap()).unwrap(),
        table,
        Weights::volume(1.01).unwrap(),
        Weights::random(Disorder::Gamma(0.2, 0.25), u64::MAX).unwrap(),
        Weights::from_domino_table(&lopsided(32, 32, 0)).unwrap(),
    ] {
        let mut link = link_to(&weights);
        assert!(weights.fit_in_a_link());
        assert_eq!(Weights::from_link(&mut link), Some(weights));
        assert_eq!(link.problems(), [""; 0]);
    }
    let mut link = Link::parse("#/dance?q=2&random-weights=layers:1.5&weights-seed=4");
    assert_eq!(Weights::from_link(&mut link), Weights::volume(2.0).ok());
    assert_eq!(
        link.problems(),
        ["In the link, “random-weights” gives way to “q”."]
    );
}

#[test]
fn a_long_table_is_named_by_a_digest() {
    let mut table = lopsided(40, 30, 0);
    let weights = Weights::from_domino_table(&table).unwrap();
    table[39][29] += 1e-12;
    let other = Weights::from_domino_table(&table).unwrap();
    let mut link = link_to(&weights);
    assert!(link.text("weights-digest").unwrap().starts_with("20x15-"));
    assert!(!weights.fit_in_a_link() && link != link_to(&other));
    assert_eq!(Weights::from_link(&mut link), None);
    assert!(link.problems()[0].contains("too long for a link"));
}

//! What a paper needs: heights, frozen edges, palettes, and files that can be made again.

use super::{command, printed};
use serde_json::Value;
use squaredance::aztec::{Dance, Recipe, Weights};

fn bytes(arguments: &str) -> Vec<u8> {
    let output = command(arguments).output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
    output.stdout
}

#[test]
fn heights_are_one_numpy_array_of_consecutive_seeds() {
    let file = bytes("--order 3 --seed 5 --count 7 --threads 2 --format heights");
    let (header, values) = file.split_at(10 + usize::from(u16::from_le_bytes([file[8], file[9]])));
    assert!(
        header.starts_with(b"\x93NUMPY\x01\x00")
            && header.ends_with(b"\n")
            && header.len() % 64 == 0
    );
    assert_eq!(
        str::from_utf8(&header[10..]).unwrap().trim_end(),
        "{'descr': '<f4', 'fortran_order': False, 'shape': (7, 7, 7), }"
    );
    let read = values
        .chunks(4)
        .map(|bytes| f32::from_le_bytes(bytes.try_into().unwrap()));
    let expected = (5..12).flat_map(|seed| {
        let tiling = Recipe::new(seed).sample_plainly(3).unwrap();
        tiling.heights().flatten().collect::<Vec<_>>()
    });
    assert!(
        read.map(|height| (!height.is_nan()).then_some(height as i32))
            .eq(expected)
    );
}

#[test]
fn frozen_distances_are_where_the_boundary_meets_the_axes() {
    assert!(
        printed("--order 4 --bias 0 --seed 1 --format stats --frozen")
            .ends_with("\"frozen\":{\"north\":0,\"south\":0,\"east\":4,\"west\":4}}\n")
    );
    let boundary = printed("--order 40 --seed 1 --count 5 --format boundary");
    let mut lines = boundary.lines();
    assert_eq!(lines.next(), Some("region,x,y,order,bias,seed"));
    let rows: Vec<Vec<&str>> = lines.map(|line| line.split(',').collect()).collect();
    for line in printed("--order 40 --seed 1 --count 5 --format stats --frozen").lines() {
        let stats: Value = serde_json::from_str(line).unwrap();
        for (region, along, sign) in [
            ("north", 2, 1),
            ("south", 2, -1),
            ("east", 1, 1),
            ("west", 1, -1),
        ] {
            let on_axis = (rows.iter())
                .filter(|row| row[0] == region && stats["seed"] == row[5] && row[3 - along] == "0");
            let nearest = on_axis
                .map(|row| sign * row[along].parse::<i64>().unwrap())
                .min();
            assert_eq!(nearest, stats["frozen"][region].as_i64());
        }
    }
}

#[test]
fn a_target_gives_a_tiling_on_the_way_there() {
    let recipe = Recipe::new(1).with_weights(Weights::two_periodic(0.3).unwrap());
    let mut dance = Dance::new(&recipe, 101).unwrap();
    dance.advance_to(20).unwrap();
    let text = printed("--order 20 --seed 1 --two-periodic 0.3 --target 101");
    assert_eq!(text, dance.tiling().to_string());
    assert_ne!(text, printed("--order 20 --seed 1 --two-periodic 0.3"));
}

#[test]
fn the_keys_of_a_json_file_are_the_flags_that_make_it_again() {
    for arguments in [
        "--two-periodic 0.3 --target 101 --turns 1:0:0",
        "--biases 3:0.9,5:0.1 --bias 0.2",
    ] {
        let file = printed(&format!("--order 9 --seed 4 --format json {arguments}"));
        let values: Value = serde_json::from_str(&file).unwrap();
        let flags = [
            "order", "bias", "seed", "weights", "target", "biases", "turns",
        ]
        .map(|key| {
            let value = values.get(key)?.to_string();
            Some(format!("--{key} {} ", value.trim_matches('"')))
        });
        let flags: String = flags.into_iter().flatten().collect();
        assert_eq!(printed(&format!("{flags}--format json")), file);
        assert_ne!(printed(flags.trim_end()), printed("--order 9 --seed 4"));
    }
}

#[test]
fn svg_and_tikz_state_each_colour_once() {
    let picture = |format| {
        printed(&format!(
            "--order 8 --seed 1 --palette 102030,405060,708090,a0b0c0 --format {format}"
        ))
    };
    let (svg, tikz) = (picture("svg"), picture("tikz"));
    for (hex, rgb) in [("#102030", "{16,32,48}"), ("#a0b0c0", "{160,176,192}")] {
        assert_eq!(
            (svg.matches(hex).count(), tikz.matches(rgb).count()),
            (1, 1)
        );
    }
    let stats: Value = serde_json::from_str(&printed("--order 8 --seed 1 --format stats")).unwrap();
    assert!(svg.contains(".north { color: #102030 }"));
    assert_eq!(stats["north"], svg.matches("class=\"north\"").count());
    assert_eq!(stats["west"], tikz.matches(r"\fill[tilewest,").count());
}

#[test]
fn a_pdf_holds_a_shape_for_each_domino_and_no_image() {
    let pdf = bytes("--order 6 --seed 1 --no-ellipse --format pdf");
    let find = |word: &[u8]| pdf.windows(word.len()).position(|it| it == word);
    assert!(pdf.starts_with(b"%PDF-") && find(b"/Image").is_none());
    assert!(find(b"(Aztec diamond of order 6, bias 0.5, seed 1, no-ellipse)").is_some());
    let stream = flate2::read::ZlibDecoder::new(&pdf[find(b"stream\n").unwrap() + 7..]);
    assert_eq!(
        std::io::read_to_string(stream)
            .unwrap()
            .matches("\nf\n")
            .count(),
        42
    );
}

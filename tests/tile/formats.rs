use super::{command, printed};
use squaredance::aztec::Recipe;
use std::fs;

#[test]
fn a_certain_coin_gives_the_one_possible_tiling_in_each_format() {
    let print = |format| printed(&format!("--order 2 --bias 0 --seed 7 --format {format}"));
    assert_eq!(print("text"), ".NN.\nNNNN\nSSSS\n.SS.\n");
    assert_eq!(
        print("csv"),
        "row,column,direction\n0,1,N\n1,0,N\n1,2,N\n2,0,S\n2,2,S\n3,1,S\n"
    );
    let stats = r#"{"order":2,"bias":0,"seed":"7","north":3,"south":3,"east":0,"west":0"#;
    assert_eq!(print("stats"), format!("{stats}}}\n"));
    assert_eq!(
        print("json"),
        format!("{stats},\"rows\":[\".NN.\",\"NNNN\",\"SSSS\",\".SS.\"]}}\n")
    );
}

#[test]
fn a_count_gives_consecutive_seeds_on_any_number_of_threads() {
    let first = u64::MAX - 1;
    let plain = |index| {
        Recipe::new(first.wrapping_add(index))
            .with_bias(0.3)
            .unwrap()
            .sample_plainly(9)
            .unwrap()
            .to_string()
    };
    for (count, threads) in [(600, 1), (600, 2), (600, 5), (3, 5)] {
        let expected = (0..count).map(plain).collect::<Vec<_>>().join("\n");
        assert!(
            printed(&format!(
                "--order 9 --bias 0.3 --seed {first} --count {count} --threads {threads}"
            )) == expected
        );
    }
}

#[test]
fn a_drawn_seed_is_shown_and_repeats_the_run() {
    let output = command("--order 30").output().unwrap();
    let shown = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        printed(&format!("--order 30 --{}", shown.trim())).as_bytes(),
        output.stdout
    );
}

#[test]
fn a_weights_file_means_the_same_in_any_encoding() {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) = (
        folder.path().join("weights"),
        "\u{feff}0.25,1\r\n1,0.25\r\n",
    );
    for bytes in [
        text.as_bytes().to_vec(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        fs::write(&path, bytes).unwrap();
        let output = command("--order 20 --seed 1 --weights")
            .arg(&path)
            .output()
            .unwrap();
        assert_eq!(
            output.stdout,
            printed("--order 20 --seed 1 --two-periodic 0.25").as_bytes()
        );
        assert_ne!(output.stdout, printed("--order 20 --seed 1").as_bytes());
    }
}

#[test]
fn a_png_is_chosen_by_extension_and_has_the_frozen_corners() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("figure.PNG");
    assert!(
        command("--order 200 --seed 5 --size 600 -o")
            .arg(&path)
            .status()
            .unwrap()
            .success()
    );
    let mut reader = png::Decoder::new(std::io::Cursor::new(fs::read(&path).unwrap()))
        .read_info()
        .unwrap();
    assert_eq!(
        reader.info().uncompressed_latin1_text[0].text,
        "Aztec diamond of order 200, bias 0.5, seed 5"
    );
    let mut pixels = vec![0; 600 * 600 * 3];
    reader.next_frame(&mut pixels).unwrap();
    let at = |x: usize, y: usize| &pixels[3 * (600 * y + x)..][..3];
    assert_eq!(
        [at(300, 40), at(300, 560), at(5, 5)],
        [[0xf2, 0xb4, 0x40], [0x35, 0x63, 0xae], [255; 3]]
    );
    // The ellipse crosses the axis at 1/sqrt 2 of the way out.
    assert!((90..96).any(|y| at(300, y).iter().all(|&part| part < 120)));
}

#[test]
fn vector_pictures_hold_a_shape_for_each_domino() {
    assert_eq!(
        printed("--order 6 --seed 1 --no-ellipse --format svg")
            .matches("<rect")
            .count(),
        42
    );
    assert_eq!(
        printed("--order 6 --seed 1 --format tikz")
            .matches(r"\fill")
            .count(),
        42 + 8
    );
}

#[test]
fn tall_text_agrees_with_each_cell_looked_up_alone() {
    let tiling = Recipe::new(4).sample(150).unwrap();
    let line = |row| {
        let letter = |column| {
            let domino = tiling.domino_at(row, column);
            domino.map_or('.', |domino| domino.direction.letter())
        };
        (0..300).map(letter).chain(['\n']).collect::<String>()
    };
    assert!(printed("--order 150 --seed 4") == (0..300).map(line).collect::<String>());
}

#[test]
fn what_is_set_aside_from_a_weights_file_is_told() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "Trial A,,\n0.25,1,\n1,0.25,\n").unwrap();
    let output = command("--order 20 --seed 1 --weights")
        .arg(file.path())
        .output()
        .unwrap();
    assert_eq!(
        output.stdout,
        printed("--order 20 --seed 1 --two-periodic 0.25").as_bytes()
    );
    assert_eq!(
        String::from_utf8(output.stderr).unwrap(),
        "Line 1: set aside “Trial A”.\n\
         Line 2: the last column is empty, so the weights repeat after 2 columns.\n"
    );
}

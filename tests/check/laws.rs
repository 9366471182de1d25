//! What must be true of any input at all. The fuzzer uses these too.

use squaredance::link::Link;
use squaredance::magic::read::read;

/// A refusal names a line that exists, messages are printable, and a square reads back as itself.
pub fn of_the_reader(bytes: &[u8]) {
    let messages = match read(bytes) {
        Err(error) => {
            assert!(
                error
                    .line()
                    .is_none_or(|line| (1..=bytes.len()).contains(&line))
            );
            vec![error.to_string()]
        }
        Ok(reading) => {
            assert!(!reading.squares.is_empty());
            for square in &reading.squares {
                let cells: Vec<String> = square.cells().iter().map(i64::to_string).collect();
                let again = read(cells.join(",").as_bytes()).unwrap();
                assert_eq!(again.squares, std::slice::from_ref(square));
                let properties = square.properties();
                assert_eq!(properties.sum.is_some(), properties.semi_magic);
            }
            reading.notes
        }
    };
    for message in messages {
        assert!(!message.contains(char::is_control), "{message:?}");
    }
}

/// Any text is a link, and any text survives as a value in one.
pub fn of_links(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let mut link = Link::parse(&text);
    let refused = link.text("ellipse").is_some() && link.flag("ellipse").is_none();
    assert_eq!(link.problems().len(), usize::from(refused));
    let written = Link::to("check").with("square", &text).to_string();
    assert_eq!(Link::parse(&written).text("square"), Some(&*text));
}

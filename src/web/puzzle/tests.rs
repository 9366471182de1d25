use super::Puzzles;
use crate::magic::puzzle::{Level, Numbers, Puzzle};
use crate::web::event::Event;
use crate::web::html::Node;
use crate::web::panel::Effect;
use crate::web::trial::{Exploration, Trial};

const MEDIUM: &str = "#/puzzle?order=4&level=medium&seed=7";

fn open(link: &str) -> Trial<Puzzles> {
    let mut trial = Trial::open(link);
    trial.settle();
    trial
}

#[track_caller]
fn says(trial: &mut Trial<Puzzles>, words: &str) {
    let text = trial.settle().text();
    assert!(text.contains(words), "no “{words}” in: {text}");
}

/// Each square on show, row by row, with `None` for a blank.
fn squares(trial: &Trial<Puzzles>) -> Vec<Vec<Option<i64>>> {
    fn gather(node: &Node, squares: &mut Vec<Vec<Option<i64>>>) {
        if node.selector == "table.square" {
            squares.push(Vec::new());
        } else if node.selector == "td.cell" {
            let entry = node.find(&|it| it.tag() == "input" || !it.text.is_empty());
            let text = entry.map_or("", |it| it.get("value").unwrap_or(&it.text));
            let number = text.replace('−', "-").parse().ok();
            squares.last_mut().unwrap().push(number);
        }
        node.children.iter().for_each(|it| gather(it, squares));
    }
    let mut squares = Vec::new();
    gather(&trial.view(), &mut squares);
    squares
}

fn filled(cells: &[i64]) -> Vec<Option<i64>> {
    cells.iter().copied().map(Some).collect()
}

/// The id of each blank's box in [`MEDIUM`], with its answer.
fn blanks() -> Vec<(String, i64)> {
    let puzzle = Puzzle::new(4, Level::Medium, 7).unwrap();
    let blank = |at| (format!("puzzle-{at}"), puzzle.answer().cells()[at]);
    puzzle.grid().blanks().map(blank).collect()
}

#[test]
fn the_four_rules_hold() {
    Exploration {
        links: &[
            "#/puzzle?order=3&level=medium&seed=7",
            "#/puzzle?order=4&level=hard&seed=1&start=-8&hint=line",
            "#/puzzle?order=3&seed=2&at=2",
            "#/puzzle?order=3&seed=1&count=2",
            "#/repair",
            "#/repair?square=4,9,2,3,5,7,8,1,5&hide=1",
        ],
        entries: &["1", "2", "5", "7", "−3", "-", "0", "4 9 2\n3 5 7\n8 1 6"],
        avoid: &["5 × 5", "6 × 6", "Solve my own", "Open in the solver"],
        walks: 6,
    }
    .run::<Puzzles>();
}

#[test]
fn a_puzzle_is_solved_by_typing_and_by_touch() {
    let mut trial = open(MEDIUM);
    let blanks = blanks();
    says(&mut trial, "add up to 34");
    for (index, (cell, number)) in blanks.iter().enumerate() {
        assert!(!trial.text().contains("Solved"));
        if index % 2 == 0 {
            trial.enter(cell, &number.to_string());
        } else {
            trial.send(cell, Event::Focus).click(&number.to_string());
        }
    }
    says(trial.reload(), "Solved!");
    assert!(!trial.text().contains("hint"));
}

#[test]
fn undo_takes_back_a_whole_number_and_a_clearing() {
    let mut trial = open(MEDIUM);
    let blanks = blanks();
    let (first, second) = (&blanks[0].0, &blanks[1].0);
    trial
        .enter(first, "3")
        .input(second, "1")
        .enter(second, "12");
    trial.click("Clear my entries");
    assert_eq!(trial.link(), MEDIUM);
    assert_eq!(trial.reload().click("Undo").value(second), "12");
    trial.click("Undo");
    assert_eq!([trial.value(first), trial.value(second)], ["3", ""]);
    trial.click("New puzzle").settle();
    assert_eq!(trial.undo().value(first), "3");
}

#[test]
fn hints_name_a_line_then_the_number_and_finish_a_hard_puzzle() {
    let mut trial = open("#/puzzle?order=4&level=hard&seed=3&start=-15&step=2");
    let puzzle = Puzzle::new(4, Level::Hard, 3).unwrap();
    let puzzle = puzzle.with_numbers(Numbers::new(-15, 2).unwrap());
    let mut known = puzzle.known();
    let steps = puzzle.steps();
    for step in &steps {
        says(trial.click("Hint"), &known.hint(step));
        assert!(!trial.text().contains(&known.reason(step)));
        says(trial.click("Tell me more"), &known.reason(step));
        assert_eq!(open(&trial.link()).stage(), trial.stage());
        trial.click("Fill it in");
        known.take(step);
    }
    assert_eq!(squares(&trial), [filled(puzzle.answer().cells())]);
    let ending = format!("You took {} hints.", steps.len());
    says(
        &mut trial,
        "Solved! Every row, every column and both diagonals add up to 0.",
    );
    says(trial.reload(), &ending);
}

#[test]
fn a_wrong_entry_is_named_before_any_hint() {
    let mut trial = open(MEDIUM);
    let blanks = blanks();
    let cell = &blanks[0].0;
    let wrong = blanks[1].1;
    says(trial.enter(cell, "17"), "is not one of the missing numbers");
    says(trial.enter(cell, "x"), "“x” is not a whole number");
    trial.enter(cell, &wrong.to_string());
    says(
        trial.enter(&blanks[1].0, &wrong.to_string()),
        "is also in row",
    );
    says(trial.click("Hint"), "is not right");
    assert_eq!(trial.click("Take it out").value(cell), "");
    assert_eq!(trial.value(&blanks[1].0), wrong.to_string());
}

#[test]
fn a_hint_names_the_entry_that_it_takes_out() {
    let blanks = blanks();
    let (first, second) = (&blanks[0].0, &blanks[1].0);
    let mut trial = open(MEDIUM);
    trial
        .enter(first, &blanks[2].1.to_string())
        .enter(second, "99");
    says(trial.click("Hint"), "is not right");
    assert!(!trial.text().contains("The 99"));
    says(trial.click("Take it out"), "The 99");

    let mut trial = open(&format!("{MEDIUM}&hint=number"));
    says(trial.enter(first, "x").click("Hint"), "The entry in row");
    assert_eq!(trial.click("Take it out").value(first), "");
}

#[test]
fn show_me_reaches_the_answer_and_leaves_the_entries_alone() {
    let mut trial = open(MEDIUM);
    let cell = &blanks()[0].0;
    let puzzle = Puzzle::new(4, Level::Medium, 7).unwrap();
    trial.enter(cell, "3").click("Show me");
    says(&mut trial, &puzzle.known().reason(&puzzle.steps()[0]));
    trial.click("Play").wait(100.0);
    assert_eq!(squares(&trial), [filled(puzzle.answer().cells())]);
    assert_eq!(trial.click("Back to my puzzle").value(cell), "3");
}

#[test]
fn the_solver_takes_the_puzzle_and_leaves_it_as_it_was() {
    let (mut trial, (cell, number)) = (open(MEDIUM), &blanks()[0]);
    let link = trial.enter(cell, &number.to_string()).link();
    let cells = link.split("filled=").nth(1).unwrap();
    trial.click("Save").click("Open in the solver").settle();
    assert_eq!(trial.link(), format!("#/puzzle?solve={cells}"));
    assert_eq!(trial.reload().click("Puzzle").link(), link);
}

#[test]
fn order_three_says_that_it_has_no_hard_puzzle() {
    let trial = open("#/puzzle?order=3&level=hard&seed=1");
    assert!(trial.notice().unwrap().contains("no hard puzzle"));
    let mut trial = open("#/puzzle?order=4&level=hard&seed=1");
    says(trial.click("3 × 3"), "Order 3 has no hard puzzle");
    let link = trial.click("Hard").link();
    assert_eq!(link, "#/puzzle?order=3&level=medium&seed=1");
}

#[test]
fn a_worksheet_has_its_puzzles_then_their_answers_and_its_link() {
    let mut trial = open(MEDIUM);
    trial
        .click("Worksheet")
        .enter("How many", "7")
        .click("Print");
    assert!(!trial.asked.contains(&Effect::Print));
    says(&mut trial, &format!("again: {MEDIUM}&count=7"));
    let puzzles = || Puzzle::series(4, Level::Medium, 7).unwrap().take(7);
    let grids = puzzles().map(|it| it.grid().cells().to_vec());
    let answers = puzzles().map(|it| filled(it.answer().cells()));
    assert_eq!(squares(&trial), Vec::from_iter(grids.chain(answers)));
    assert_eq!(trial.text().matches("Name").count(), 2);
    assert!(trial.click("Print").asked.contains(&Effect::Print));
}

#[test]
fn repair_prices_all_eight() {
    let mut trial = open("#/repair");
    says(&mut trial, "The cheapest repair costs 3 + 1 + 3 = 7.");
    says(&mut trial, "square after a quarter turn, mirrored.");
    says(trial.click("Cost 13"), "= 13, which is 6 more");
    assert!(trial.link().ends_with("show=4"));
    says(trial.click("All fives"), "8 squares tie");
    assert_eq!(trial.text().matches("the cheapest ").count(), 8 + 1);
    let extreme = ["-9223372036854775808"; 9].join(",");
    let mut trial = open(&format!("#/repair?square={extreme}"));
    says(&mut trial, "= 83,010,348,331,692,982,317.");
}

#[test]
fn repair_keeps_its_answer_until_asked() {
    let mut trial = open(MEDIUM);
    trial.click("Repair");
    assert_eq!(squares(&trial).len(), 2);
    assert!(!trial.text().contains("Cost"));
    let mut fill = |cells: [i64; 9], words| {
        for (at, number) in cells.iter().enumerate() {
            trial.enter(&format!("attempt-{at}"), &number.to_string());
        }
        says(&mut trial, words);
    };
    fill([5; 9], "So far it costs");
    fill([8, 1, 6, 3, 5, 7, 4, 9, 2], "= 17. There is a cheaper way.");
    fill(
        [8, 3, 4, 1, 5, 9, 6, 7, 2],
        "Repaired! It costs 3 + 1 + 3 = 7",
    );
    says(trial.click("Show the answer"), "Cost 17");
}

#[test]
fn repair_keeps_a_bad_cell_and_links_to_what_is_on_screen() {
    let mut trial = open("#/repair");
    trial.enter("repair-0", "9").enter("repair-5", "2.5");
    says(
        trial.reload(),
        "row 2, column 3, “2.5” is not a whole number",
    );
    assert_eq!(trial.value("repair-5"), "2.5");
    assert_eq!(trial.link(), "#/repair?square=9,3,4,1,5,_,6,4,2");
    assert!(!trial.text().contains("Cost"));
    says(
        trial.enter("repair-5", "").reload(),
        "column 3 needs a number",
    );
    trial.enter("repair-5", "1").click("Change the cell’s sign");
    says(&mut trial, "1 + 10 + 3 = 14");

    let trial = open("#/repair?square=1,2,3,4,x,6,7,8,9");
    assert!(trial.notice().unwrap().contains("row 2, column 2"));
    assert_eq!(trial.value("repair-4"), "x");
    let trial = open("#/repair?square=1,2,3,4");
    assert!(trial.notice().unwrap().contains("nine whole numbers"));
}

#[test]
fn a_paste_can_be_undone_and_its_refusal_does_not_linger() {
    let mut trial = open("#/repair");
    let paste = |text: &str| Event::Paste(text.to_owned());
    trial.send("repair-3", paste("[[4, 9, 2],\n [3, 5, 7],\n [8, 1, 6]]"));
    says(&mut trial, "already magic");
    assert_eq!(trial.undo().value("repair-0"), "5");
    says(trial.offer(&paste("1 2\n3 4")), "this one is 2 × 2");
    let refusal = Effect::Say("That could not be used, so nothing was replaced.".into());
    assert_eq!(trial.asked.last(), Some(&refusal));
    assert!(!trial.input("repair-0", "8").text().contains("2 × 2"));
}

#[test]
fn a_paste_lands_where_it_was_made_and_never_on_later_typing() {
    let mut trial = open("#/repair?hide=1");
    let paste = |text: &str| Event::Paste(text.to_owned());
    trial.send("attempt-0", paste("8,3,4,\n1,5,9,\n6,7,2"));
    says(&mut trial, "Repaired! It costs 3 + 1 + 3 = 7");
    trial.send("repair-0", paste("8 _ 6\n3 5 7\n4 9 2"));
    says(&mut trial, "row 1, column 2 needs a number");
    let late = trial.offer(&paste("1 1 1 1 1 1 1 1 1")).work();
    trial.input("repair-1", "3").deliver(late);
    says(&mut trial, "Reading was cancelled");
    assert_eq!(trial.link(), "#/repair?square=8,3,6,3,5,7,4,9,2&hide=1");
}

#[test]
fn a_link_finds_the_entries_made_on_this_device() {
    let mut today = open(MEDIUM);
    let cell = &blanks()[0].0;
    today.enter(cell, "3").click("New puzzle").settle();
    assert_eq!(today.another_tab(MEDIUM).settle().value(cell), "3");
    today.undo().settle().click("Clear my entries");
    assert_eq!(today.another_tab(MEDIUM).settle().value(cell), "");
}

#[test]
fn a_link_offers_undo_only_if_it_replaces_the_work_of_its_own_mode() {
    let mut trial = open("#/repair");
    trial.enter("repair-0", "9").click("Worksheet").settle();
    assert_eq!(trial.go(MEDIUM).undoable(), None);
    let mut tomorrow = trial.another_tab("#/repair?square=1,1,1,1,1,1,1,1,1");
    assert_eq!(tomorrow.undo().value("repair-0"), "9");
}

#[test]
fn a_link_from_show_me_keeps_the_entries() {
    let mut trial = open(MEDIUM);
    let cell = &blanks()[0].0;
    let link = trial.enter(cell, "3").click("Show me").settle().link();
    assert_eq!(open(&link).click("Back to my puzzle").value(cell), "3");
}

#[test]
fn undo_in_one_mode_leaves_the_work_in_another() {
    let mut trial = open("#/repair");
    trial.click("All fives").click("Worksheet").settle();
    trial.enter("How many", "2").undo();
    assert_eq!(trial.value("repair-1"), "3");
    assert_eq!(trial.click("Worksheet").value("How many"), "2");
}

#[test]
fn a_double_tap_on_the_last_hint_does_not_start_a_new_puzzle() {
    let mut trial = open(MEDIUM);
    let blanks = blanks();
    for (cell, number) in &blanks[1..] {
        trial.enter(cell, &number.to_string());
    }
    trial.click("Hint").settle().click("Tell me more");
    says(trial.double_click("Fill it in"), "Solved!");
}

#[test]
fn a_worksheet_follows_the_puzzle_and_keeps_its_own_words() {
    let mut today = open(&format!("{MEDIUM}&count=2"));
    today
        .click("Heading and instruction")
        .enter("Heading", "Carrés <magiques>")
        .enter("Instruction", "Chaque ligne\nfait {sum}.");
    says(&mut today, "Chaque ligne fait 34.");
    let sheet = today.link();
    today.click("Puzzle").click("Easy").click("Medium");

    let mut tomorrow = today.another_tab("#/puzzle");
    tomorrow.click("3 × 3").click("Worksheet");
    says(
        &mut tomorrow,
        "Carrés <magiques> Name Chaque ligne fait 15.",
    );
    assert_eq!(tomorrow.undo().link(), sheet);
    tomorrow.click("Heading and instruction");
    says(tomorrow.enter("Heading", &"x".repeat(41)), "at most 40");
}

#[test]
fn the_solver_keeps_the_numbers_of_the_puzzle() {
    let mut trial = Trial::<Puzzles>::open("#/puzzle?order=4&level=easy&seed=2&start=0");
    trial.settle().click("Save").click("Open in the solver");
    let text = trial.settle().reload().settle().text();
    assert!(
        text.contains("One answer with the numbers 0 to 15. Every line adds up to 30."),
        "{text}"
    );
}

#[test]
fn print_waits_for_the_puzzles_and_not_for_a_refused_count() {
    let prints = |trial: &Trial<Puzzles>| {
        trial
            .asked
            .iter()
            .filter(|it| **it == Effect::Print)
            .count()
    };
    let mut trial = open(&format!("{MEDIUM}&count=1"));
    assert_eq!(
        prints(trial.enter("How many", "100").click("Print").settle()),
        0
    );
    assert_eq!(prints(trial.enter("How many", "2").click("Print")), 0);
    assert_eq!(prints(trial.settle()), 1);
    trial.enter("How many", "3").click("Print").click("Puzzle");
    assert_eq!(prints(trial.click("Worksheet").settle()), 1);
}

#[test]
fn a_worksheet_follows_its_heading_as_it_is_typed() {
    let mut trial = open(&format!("{MEDIUM}&count=1"));
    trial
        .click("Heading and instruction")
        .input("Heading", "Class 5B");
    assert!(trial.stage().contains("Class 5B"));
}

#[test]
fn a_pasted_row_fills_the_blanks_of_a_puzzles_row() {
    let puzzle = Puzzle::new(4, Level::Medium, 7).unwrap();
    let answer = puzzle.answer();
    let row = Vec::from_iter(answer.cells()[4..8].iter().map(i64::to_string)).join("\t");
    let cell = format!(
        "puzzle-{}",
        puzzle.grid().blanks().find(|&at| at >= 4).unwrap()
    );
    let mut trial = open(MEDIUM);
    trial.send(&cell, Event::Paste(row));
    assert_eq!(squares(&trial)[0][4..8], filled(&answer.cells()[4..8]));
    assert_eq!(trial.click("Undo").link(), MEDIUM);
}

//! The Magic panel: constructions to watch, practise, compare and invent.

mod board;
mod invent;
mod lesson;
mod practice;
mod prose;
mod sketch;
#[cfg(test)]
mod tests;
mod view;

use super::prelude::*;
use super::square_saving::{FileAction, OnShow, Save, SquareSaving};
use crate::export::SquarePicture;
use crate::magic::construct::{Cell, Method, Placement, Recipe};
use invent::{Pick, rules_to_find};
use lesson::{Lesson, Mode, ORDER, RULE};
use practice::{Round, Rounds};

pub const SERVICES: &[ServiceEntry] = &[];

/// The id of the grid, or of the first of two.
const GRID: &str = "magic-grid";
/// The id of a practice round's caption and buttons.
const ROUND: &str = "magic-round";
/// The name under which the reader's own rule is kept, whether or not it is on show.
const OWN_RULE: &str = "rule";

const SECONDS_PER_STEP: f64 = 2.0;

#[derive(Serialize, Deserialize)]
pub struct Magic {
    lesson: Lesson,
    /// The boxes for the lesson's order and rule.
    order: Field<usize>,
    rule: Field<Placement>,
    /// A method that was chosen and does not fit. It stays chosen until an order suits it.
    wanted: Option<Method>,
    player: Player,
    rounds: Rounds,
    picking: Option<Pick>,
    /// The magic rules of order 3 that the reader has followed to their end.
    found: Vec<Placement>,
    /// The cell that takes the keyboard's focus, by its place in reading order.
    cursor: usize,
    /// Whether the magic line is drawn, and whether each run has a colour.
    path: bool,
    runs: bool,
    fit: bool,
    saving: SquareSaving,
    folds: Folds,
    /// Whether the newest number came by a single step forward, and so is seen to travel.
    #[serde(skip)]
    travels: bool,
}

#[derive(Clone)]
pub enum Action {
    Mode(Mode),
    Order(Edit),
    Resize(usize),
    Method(Method),
    OwnRule,
    Transport(Command),
    /// A cell is chosen, for the next number or for a part of the rule.
    Choose(Cell),
    Steer(usize),
    Hint,
    /// Empties the practice grid of this lesson.
    Clear(Lesson),
    Pick(Option<Pick>),
    StartAt(Cell),
    /// A whole rule, and its order.
    Preset(usize, Placement),
    Rule(Edit),
    Path,
    Runs,
    Fit,
    /// The square of this recipe is copied or saved.
    Save(Recipe, Save),
    File(FileAction),
    Fold(&'static str),
}

impl Panel for Magic {
    type Action = Action;

    fn open(link: &mut Link, effects: &mut Effects) -> Self {
        let mut lesson = Lesson::given(link);
        if let Some(mut kept) = effects.kept(OWN_RULE).filter(|_| !lesson.uses_rule) {
            lesson.rule = Lesson::given(&mut kept).at_order(lesson.order).rule;
        }
        let last = lesson.last_step();
        let player = match lesson.mode {
            // There the link's step is the round's.
            Mode::Practice => {
                let mut player = Player::new(SECONDS_PER_STEP, Speed::given(link));
                player.cue(None, false);
                player
            }
            _ => Player::open(link, "step", last, SECONDS_PER_STEP, effects),
        };
        let is_found = |rule: &Placement| effects.kept(&found_name(*rule)).is_some();
        let mut panel = Self {
            lesson,
            order: Field::new(lesson.order),
            rule: Field::new(lesson.rule),
            wanted: link.read("wanted", Method::named),
            player,
            rounds: Rounds::default(),
            picking: None,
            found: rules_to_find().filter(is_found).collect(),
            cursor: 0,
            path: link.flag("path") == Some(true),
            runs: link.flag("runs") == Some(true),
            fit: link.flag("fit") == Some(true),
            saving: SquareSaving::default(),
            folds: Folds::default(),
            travels: false,
        };
        let has_list = matches!(lesson.mode, Mode::Watch | Mode::Practice);
        let is_idle = |method: &mut Method| !has_list || method.fits(lesson.order);
        if panel.wanted.take_if(is_idle).is_some() {
            link.complain("wanted", "must be a method that Watch or Practice refuses");
        }
        // The tab shows what a magic square is, and a rule's link shows what comes of it.
        if !link.is_bare() && !lesson.uses_rule {
            panel.player.cue_by_default(0);
        }
        panel.player.arrive(last);
        if let Some(recipe) = panel.practised() {
            panel.rounds.set(lesson, Round::given(link, recipe));
            panel.rounds.recall(lesson, recipe, effects);
        }
        match link.read("pick", |text| field::one_of(text, &Pick::ALL, Pick::name)) {
            Some(_) if lesson.mode != Mode::Invent => link.complain("pick", "needs a rule"),
            pick => panel.pick(pick),
        }
        panel.collect();
        panel
    }

    fn link(&self) -> Link {
        let link = self.lesson.link();
        let round = self.round();
        let link = match self.lesson.mode {
            Mode::Practice => {
                let wrong = round.wrong_cell().map(|cell| cell.index(self.lesson.order));
                round.write(link).with_some("wrong", wrong)
            }
            _ => link.with("step", self.player.position()),
        };
        (self.player.speed.write(link))
            .with_some("pick", self.picking.map(Pick::name))
            .with_some("wanted", self.wanted)
            .with_some("path", self.path.then_some(1))
            .with_some("runs", self.runs.then_some(1))
            .with_some("fit", self.fit.then_some(1))
    }

    fn playing_link(&self) -> Option<Link> {
        let is_watched = self.lesson.mode != Mode::Practice;
        (self.player.replaying(self.link(), "step")).filter(|_| is_watched)
    }

    fn update(&mut self, action: Action, effects: &mut Effects) {
        let lesson = self.lesson;
        let position = self.position();
        match action {
            Action::Mode(mode) => self.change_mode(mode, effects),
            Action::Order(edit) => {
                let read = |text: &str| lesson.read_order(text);
                if let Some(order) = self.order.edit_with(edit, ORDER.subject, &read) {
                    self.resize(order);
                }
            }
            Action::Resize(order) => self.resize(order),
            Action::Method(method) => {
                let chosen = lesson.by_method(method);
                self.wanted = chosen.is_err().then_some(method);
                self.teach(chosen.unwrap_or(lesson));
            }
            Action::OwnRule => {
                self.adopt(lesson.rule);
                if !lesson.has_invention() {
                    effects.say("So far yours is the Siamese rule. Change it in “Invent a rule”.");
                }
            }
            Action::Transport(command) => {
                let ends_stage = |step| lesson.recipe().is_some_and(|it| it.ends_stage(step));
                self.player.command(command, &ends_stage);
                self.picking = None;
            }
            Action::Choose(cell) => self.choose(cell, effects),
            Action::Steer(index) => {
                self.cursor = index;
                effects.focus(board::cell_id(index));
            }
            Action::Hint => {
                self.practise(Round::hint);
                effects.keep_in_sight(ROUND);
            }
            Action::Clear(lesson) => self.rounds.set(lesson, Round::default()),
            Action::Pick(pick) => self.pick(pick),
            // On a phone these two stand a screen below the grid.
            Action::StartAt(start) => {
                self.show_rule(Placement {
                    start,
                    ..lesson.rule
                });
                effects.reveal(GRID);
            }
            Action::Preset(order, rule) => {
                self.resize(order);
                self.show_rule(rule);
                effects.reveal(GRID);
            }
            Action::Rule(edit) => {
                let read = |text: &str| lesson.read_rule(text);
                if let Some(rule) = self.rule.edit_with(edit, RULE.subject, &read) {
                    self.show_rule(rule);
                }
            }
            Action::Path => self.path = !self.path,
            Action::Fit => self.fit = !self.fit,
            Action::Runs => self.runs = !self.runs,
            Action::Save(recipe, save) => self.save(recipe, save, effects),
            Action::File(action) => self.saving.update(action, effects),
            Action::Fold(title) => self.folds.toggle(title),
        }
        if let Some(recipe) = self.practised().filter(|_| self.lesson != lesson) {
            self.rounds.recall(self.lesson, recipe, effects);
        }
        self.travels &= self.lesson == lesson;
        self.note_step(position);
    }

    fn view(&self) -> Html<Action> {
        let option = |mode: Mode| (mode.label(), mode == self.lesson.mode, Action::Mode(mode));
        with_modes(Mode::ALL.map(option), self.layout().view())
    }

    fn work(&self) -> Vec<Work> {
        let own_rule = |rule| Link::to("magic").with(RULE.key, rule);
        let mut work = vec![
            Work::new("lesson", self.link()),
            Work::new(
                OWN_RULE,
                own_rule(self.lesson.rule).with(ORDER.key, self.lesson.order),
            ),
        ];
        work.extend(self.rounds.work());
        let found = |&rule| Work::new(found_name(rule), own_rule(rule).with(ORDER.key, 3));
        work.extend(self.found.iter().map(found));
        work
    }

    fn undo(&mut self, action: &Action, earlier: Self) {
        if let Action::Clear(lesson) = *action {
            return self.rounds.set(lesson, earlier.rounds.get(lesson));
        }
        // A rule belongs with its order, and is seen in the mode where it was replaced.
        self.lesson = earlier.lesson;
        self.wanted = earlier.wanted;
        self.picking = earlier.picking;
        self.order = earlier.order;
        self.rule = earlier.rule;
        self.player = earlier.player;
        self.cursor = earlier.cursor;
    }

    fn replaces(&self, action: &Action) -> Option<&'static str> {
        match action {
            Action::Clear(_) => Some("Grid cleared"),
            Action::Preset(..) => Some("Rule replaced"),
            Action::StartAt(_) if self.lesson.has_invention() => Some("Start moved"),
            Action::Resize(order) if self.bends_rule(*order) => {
                Some("Rule fitted to the new order")
            }
            Action::Order(Edit::Commit) => {
                let order = self.order.pending(&ORDER)?;
                self.bends_rule(order)
                    .then_some("Rule fitted to the new order")
            }
            Action::Rule(Edit::Commit) if self.rule.is_ready(&RULE) => Some("Rule replaced"),
            _ => None,
        }
    }

    fn wants(&self) -> Vec<JobRequest<Action>> {
        Vec::from_iter(self.saving.want().map(|want| want.map(Action::File)))
    }

    fn shortcuts(&self) -> Vec<Shortcut<Action>> {
        let mut keys = match self.lesson.mode {
            Mode::Practice => vec![shortcut("h", "A hint", Action::Hint)],
            _ => transport::shortcuts(Action::Transport),
        };
        keys.push(shortcut("p", "Draw the magic line", Action::Path));
        keys
    }

    fn is_moving(&self) -> bool {
        self.player.is_playing()
    }

    fn tick(&mut self, seconds: f64) {
        let position = self.position();
        self.player.tick(seconds);
        self.note_step(position);
    }
}

fn found_name(rule: Placement) -> String {
    format!("found/{rule}")
}

impl Magic {
    /// Whether the reader's own rule would not come back from a visit to this order.
    fn bends_rule(&self, order: usize) -> bool {
        let back = self.lesson.at_order(order).at_order(self.lesson.order);
        self.lesson.has_invention() && back.rule != self.lesson.rule
    }

    fn round(&self) -> Round {
        self.rounds.get(self.lesson)
    }

    /// What is being practised, in that mode.
    fn practised(&self) -> Option<Recipe> {
        (self.lesson.recipe()).filter(|_| self.lesson.mode == Mode::Practice)
    }

    /// The step on show.
    fn position(&self) -> usize {
        match self.lesson.mode {
            Mode::Practice => self.round().placed,
            _ => self.player.position(),
        }
    }

    fn note_step(&mut self, before: usize) {
        if self.position() != before {
            self.travels = self.position() == before + 1;
        }
        self.collect();
    }

    /// Adds the rule to those found, if it has just been seen to be magic at order 3.
    fn collect(&mut self) {
        if self.lesson.order == 3
            && self.position() >= 9
            && let Some(Recipe::Invented(tour)) = self.lesson.recipe()
            && tour.is_magic()
            && !self.found.contains(&tour.rule)
        {
            self.found.push(tour.rule);
        }
    }

    /// Moves to another lesson. A new square is shown finished if the last one was, or else empty.
    fn teach(&mut self, lesson: Lesson) {
        let before = std::mem::replace(&mut self.lesson, lesson);
        if lesson.recipes() != before.recipes() {
            let was_finished = self.player.position() == before.last_step();
            let last = lesson.last_step();
            self.player.load(if was_finished { last } else { 0 }, last);
        }
        if lesson.order != before.order {
            self.cursor = 0;
        }
        self.order.follow(lesson.order);
        self.rule.follow(lesson.rule);
        self.pick(self.picking);
    }

    fn change_mode(&mut self, mode: Mode, effects: &mut Effects) {
        let before = self.lesson;
        let mut lesson = self.lesson.in_mode(mode);
        if mode == before.mode {
            return;
        }
        if lesson.order != before.order {
            effects.say(format!(
                "Side by side needs an odd order, so it is now {}.",
                lesson.order
            ));
        }
        let is_untouched = !lesson.has_invention();
        // A reader who only looked in on inventing goes back to their method.
        if is_untouched && self.picking == Some(Pick::Start) {
            lesson.uses_rule = false;
        }
        self.picking = (mode == Mode::Invent && is_untouched).then_some(Pick::Start);
        self.wanted = None;
        self.order.set(lesson.order);
        self.teach(lesson);
        let position = if mode == Mode::Compare {
            1
        } else {
            self.player.position()
        };
        self.player.seek(position);
    }

    fn resize(&mut self, order: usize) {
        let lesson = self.lesson.at_order(order);
        let family = self.lesson.family.filter(|_| !lesson.uses_rule);
        let wish = self.wanted.take().or(family);
        let wished = wish.map(|method| lesson.by_method(method));
        // A family stays chosen at an order that has none, so that the reason can be given.
        self.wanted = wish.filter(|it| Method::FAMILIES.contains(it) && !it.fits(order));
        self.order.set(order);
        self.rule.set(lesson.rule);
        self.teach(wished.and_then(Result::ok).unwrap_or(lesson));
    }

    fn adopt(&mut self, rule: Placement) {
        let mut lesson = self.lesson;
        lesson.rule = rule;
        lesson.uses_rule = true;
        self.wanted = None;
        self.rule.set(rule);
        self.teach(lesson);
    }

    /// Adopts a rule, and goes to its outcome.
    fn show_rule(&mut self, rule: Placement) {
        self.picking = None;
        self.adopt(rule);
        self.player.seek(self.lesson.last_step());
    }

    /// Winds the grid back to where a part of the rule is first needed.
    fn pick(&mut self, pick: Option<Pick>) {
        self.picking = pick;
        if let (Some(pick), Some(Recipe::Invented(tour))) = (pick, self.lesson.recipe()) {
            self.player.seek(pick.position(tour));
        }
    }

    fn choose(&mut self, cell: Cell, effects: &mut Effects) {
        self.cursor = cell.index(self.lesson.order);
        let (Some(pick), Some(Recipe::Invented(tour))) = (self.picking, self.lesson.recipe())
        else {
            self.practise(|round, recipe| round.attempt(recipe, cell));
            if self.round().wrong_cell().is_some() {
                effects.keep_in_sight(ROUND);
            }
            return;
        };
        let mut rule = self.lesson.rule;
        let placed = pick.position(tour);
        let holder = (1..=placed).find(|&number| tour.cell_of(number) == cell);
        if let Some(number) = holder.filter(|_| tour.order() > 1) {
            let next = placed + 1;
            return effects.say(format!(
                "That cell holds {number}. Choose an empty one for {next}."
            ));
        }
        pick.apply(&mut rule, tour, cell);
        self.picking = pick.next();
        self.adopt(rule);
        if self.picking.is_none() {
            self.player.seek(tour.run() + 1);
            effects.focus(GRID);
            if !effects.reduced_motion && self.player.position() < self.lesson.last_step() {
                self.player.seek(tour.run());
                self.player.command(Command::PlayOrPause, &|_| false);
            }
        }
    }

    fn practise(&mut self, change: impl FnOnce(&mut Round, Recipe)) {
        if let Some(recipe) = self.practised() {
            let mut round = self.round();
            change(&mut round, recipe);
            self.rounds.set(self.lesson, round);
        }
    }

    fn save(&mut self, recipe: Recipe, save: Save, effects: &mut Effects) {
        let name = match recipe {
            Recipe::Method(construction) => construction.method().to_string(),
            Recipe::Invented(_) => format!("rule_{}", self.lesson.rule).replace(':', "_"),
        };
        match recipe.square() {
            Ok(square) => {
                let name = format!("{name}-{}", square.order());
                let picture = SquarePicture::new(square, self.path);
                self.saving.save(save, OnShow { picture, name }, effects);
            }
            Err(_) => effects.say(recipe.outcome()),
        }
    }
}

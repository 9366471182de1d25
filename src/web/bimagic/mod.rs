//! The Bimagic panel: one square, how it was made, and the census of all that Coccoz's method reaches.

mod board;
mod census;
mod figures;
mod frame;
mod gallery;
mod heat;
mod link;
mod script;
mod service;
mod story;
#[cfg(test)]
mod tests;
mod view;
mod worked;
mod workshop;

use super::prelude::*;
use super::square_saving::{FileAction, OnShow, Save, SquareSaving};
use crate::bimagic::{Choice, Construction, TRIMAGIC_ORDERS};
use crate::export::SquarePicture;
use crate::magic::Square;
use board::{LARGEST_TABLE, Look, SquareView};
use census::{Census, Counter};
use link::{ORDER, PLENTY, SEED};
use service::{Maker, Request, Source};
use story::{MethodStep, Story};
use worked::Family;
use workshop::{Change, Workshop};

pub const SERVICES: &[ServiceEntry] = &[offer::<Maker>(), offer::<Counter>()];

/// The id of the list of stages, which stands just above the picture.
const STAGES: &str = "bimagic-stages";

#[derive(Serialize, Deserialize)]
pub struct Bimagic {
    order: Field<usize>,
    seed: Field<u64>,
    /// Whether to search even where there is a formula.
    searches: bool,
    /// While this is set, the order is one of [`TRIMAGIC_ORDERS`].
    is_trimagic: bool,
    source: Source,
    job: Job<Maker>,
    /// Until the square has come: the `step` of a link from the first release.
    released_step: Option<usize>,
    player: Player,
    /// The step that was on show before this one, from which the numbers slide.
    #[serde(skip)]
    came_from: Option<usize>,
    /// What the aside on bits shows, if it is open.
    bits: Option<Family>,
    board: SquareView,
    workshop: Workshop,
    census: Census,
    saving: SquareSaving,
    folds: Folds,
}

#[derive(Clone)]
pub enum Action {
    Order(Edit),
    Seed(Edit),
    Search(bool),
    Trimagic(bool),
    Another,
    Job(JobAction<Maker>),
    Tell,
    Transport(Command),
    Bits(Option<Family>),
    Look(Look),
    Workshop(Change),
    Save(Save),
    File(FileAction),
    Check,
    Census(census::Action),
    Fold(&'static str),
}

impl Panel for Bimagic {
    type Action = Action;

    fn open(link: &mut Link, effects: &mut Effects) -> Self {
        let is_trimagic = link.flag("trimagic") == Some(true);
        let order = match is_trimagic {
            true => (link.read(ORDER.key, link::read_trimagic_order)).unwrap_or(TRIMAGIC_ORDERS[0]),
            false => ORDER.given(link).unwrap_or(8),
        };
        let mut panel = Self {
            order: Field::new(order),
            seed: Field::new(SEED.given(link).unwrap_or_else(|| effects.fresh_seed())),
            searches: link::read_method(link, order),
            is_trimagic,
            source: link::read_source(link, order),
            job: Job::Idle,
            released_step: None,
            player: Player::new(story::SECONDS_PER_STEP, Speed::default()),
            came_from: None,
            bits: None,
            board: SquareView::open(link, order),
            workshop: Workshop::default(),
            census: Census::open(link, effects),
            saving: SquareSaving::default(),
            folds: Folds::default(),
        };
        if is_trimagic && std::mem::take(&mut panel.searches) {
            link.complain("method", "cannot be “search” for a trimagic square");
        }
        panel.make();
        panel.player = Player::open(link, "at", PLENTY, story::SECONDS_PER_STEP, effects);
        let step = link.read("step", |text| field::whole_number(text, 0..=PLENTY as u64));
        let is_needed = panel.player.linked_step().is_none();
        panel.released_step = step.map(|step| step as usize).filter(|_| is_needed);
        let family = |text: &str| Ok(Family::numbered(field::whole_number(text, 0..=5)? as u8));
        panel.bits = link.read("bits", family).filter(|_| order == 8);
        panel
    }

    fn link(&self) -> Link {
        let at = self
            .player
            .linked_step()
            .filter(|_| !self.player.is_at_end());
        let link = self
            .square_link()
            .with_some("at", at)
            .with_some("step", self.released_step);
        let link = self
            .board
            .write(link.with_some("bits", self.bits.map(Family::number)));
        self.census.write(self.player.speed.write(link))
    }

    fn playing_link(&self) -> Option<Link> {
        self.player.replaying(self.link(), "at")
    }

    fn update(&mut self, action: Action, effects: &mut Effects) {
        match action {
            Action::Order(edit) => {
                let old = self.order.get();
                let read = if self.is_trimagic {
                    link::read_trimagic_order
                } else {
                    ORDER.read
                };
                let order = self.order.edit_with(edit, ORDER.subject, &read);
                if order.is_some_and(|new| new != old) {
                    self.board.reset();
                    self.take(Source::Seed);
                }
            }
            Action::Seed(edit) => {
                if self.seed.edit(edit, &SEED).is_some() {
                    self.take(Source::Seed);
                }
            }
            Action::Search(searches) => {
                self.searches = searches;
                self.make();
            }
            Action::Trimagic(on) => self.set_trimagic(on, effects),
            Action::Another if self.order.is_refused() => effects.focus(ORDER.id()),
            Action::Another => {
                self.seed.set(effects.fresh_seed());
                self.take(Source::Seed);
            }
            Action::Job(action) => {
                if self.job.update(action).is_some() {
                    self.arrive(effects);
                }
            }
            Action::Tell => {
                // In case it was cancelled.
                self.make();
                self.came_from = None;
                self.bits = None;
                self.released_step = None;
                self.player.cue(Some(0), !effects.reduced_motion);
                self.begin(effects);
                effects.reveal(STAGES);
            }
            Action::Transport(command) => self.command(command),
            Action::Bits(family) => {
                self.command(Command::Seek(self.player.position()));
                self.bits = family;
                effects.reveal(STAGES);
            }
            Action::Look(look) => {
                let picked = self.board.cell;
                self.board.update(look, self.order.get());
                if matches!(look, Look::MagicLine(true)) {
                    effects.reveal(STAGES);
                }
                // On a phone, the square to pick from is a screen below the formula.
                let step = self.story().map(|it| it.step(self.player.position()));
                if self.board.cell != picked && step == Some(MethodStep::Formula) {
                    effects.reveal(STAGES);
                }
            }
            Action::Workshop(change) => {
                // The button that leads out of a dead end is about to vanish.
                if matches!(change, Change::Replace(_)) {
                    effects.focus(STAGES);
                }
                if let Some(choice) = self.workshop.update(change, self.choice()) {
                    self.take(Source::Chosen(choice));
                }
            }
            Action::File(action) => self.saving.update(action, effects),
            Action::Save(save) => {
                let link = self.square_link().to_string();
                let name = link[2..].replace(|it: char| !it.is_alphanumeric(), "-");
                if let Some(square) = self.square() {
                    let picture = SquarePicture::new(square.clone(), self.board.has_line);
                    self.saving.save(save, OnShow { picture, name }, effects);
                }
            }
            Action::Check => drop(self.square().map(|it| effects.go(Link::to_check(it)))),
            Action::Census(census::Action::Gallery(gallery::Action::Show(grid))) => {
                self.order.set(8);
                self.is_trimagic = false;
                self.board.reset();
                self.take(Source::Gallery(grid));
                effects.focus(STAGES);
                effects.reveal(STAGES);
            }
            Action::Census(action) => self.census.update(action, effects),
            Action::Fold(title) => self.folds.toggle(title),
        }
    }

    fn view(&self) -> Html<Action> {
        self.page()
    }

    fn replaces(&self, action: &Action) -> Option<&'static str> {
        let is_by_hand = self.source != Source::Seed;
        match action {
            Action::Another => Some("New square"),
            Action::Seed(Edit::Commit) if self.seed.is_ready(&SEED) => Some("New square"),
            Action::Order(Edit::Commit) | Action::Seed(Edit::Commit) | Action::Trimagic(true)
                if is_by_hand =>
            {
                Some("New square")
            }
            Action::Workshop(Change::Replace(_))
            | Action::Census(census::Action::Gallery(gallery::Action::Show(_))) => {
                Some("New generators")
            }
            _ => None,
        }
    }

    /// Each step replaces the square, and none touches the census.
    fn undo(&mut self, _: &Action, mut earlier: Self) {
        std::mem::swap(&mut self.census, &mut earlier.census);
        std::mem::swap(&mut self.folds, &mut earlier.folds);
        std::mem::swap(&mut self.saving, &mut earlier.saving);
        earlier.player.speed = self.player.speed;
        *self = earlier;
    }

    fn wants(&self) -> Vec<JobRequest<Action>> {
        let census = self.census.wants().map(|want| want.map(Action::Census));
        let square = self.job.want().map(|want| want.map(Action::Job));
        let file = self.saving.want().map(|want| want.map(Action::File));
        square.into_iter().chain(census).chain(file).collect()
    }

    fn shortcuts(&self) -> Vec<Shortcut<Action>> {
        let mut keys = transport::shortcuts(Action::Transport);
        keys.push(shortcut("n", "Make another", Action::Another));
        if self.order.get() > LARGEST_TABLE {
            keys.extend(Lens::shortcuts(|action| Action::Look(Look::Lens(action))));
        }
        keys
    }

    fn is_moving(&self) -> bool {
        self.player.is_playing()
    }

    fn tick(&mut self, seconds: f64) {
        let position = self.player.position();
        self.player.tick(seconds * self.haste());
        self.moved_from(position);
    }
}

impl Bimagic {
    fn story(&self) -> Option<&Story> {
        self.job.done().map(|(_, story)| story)
    }

    fn square(&self) -> Option<&Square> {
        self.story()?.square.as_ref()
    }

    fn haste(&self) -> f64 {
        (self.story()).map_or(1.0, |story| story.haste(self.player.position()))
    }

    /// At order 8, the generators and diagonals, once they are known.
    fn choice(&self) -> Option<Choice> {
        match self.source {
            Source::Chosen(choice) => Some(choice),
            _ => Some(self.story()?.worked()?.choice),
        }
    }

    fn request(&self) -> Request {
        let order = self.order.get();
        let seed = self.seed.get();
        let source = self.source;
        let searched = Construction::search(order).ok().filter(|_| self.searches);
        let trimagic = Construction::trimagic(order)
            .ok()
            .filter(|_| self.is_trimagic);
        let construction = trimagic
            .or(searched)
            .or(Construction::of(order).ok())
            .expect("the box takes only orders that can be made");
        Request {
            construction,
            seed,
            source,
        }
    }

    /// The link that makes this square, with nothing about how it is shown.
    fn square_link(&self) -> Link {
        let construction = self.request().construction;
        let seed = self.seed.get();
        let order = construction.order();
        let is_usual = self.is_trimagic || Construction::of(order) == Ok(construction);
        let link = Link::to("bimagic").with(ORDER.key, order);
        link::write_source(link, self.source, seed)
            .with_some("method", (!is_usual).then_some("search"))
            .with_some("trimagic", self.is_trimagic.then_some(1))
    }

    /// A trimagic square may need another order, and takes the nearest.
    fn set_trimagic(&mut self, on: bool, effects: &mut Effects) {
        let old = self.order.get();
        let nearest = TRIMAGIC_ORDERS
            .into_iter()
            .min_by_key(|it| it.abs_diff(old));
        let order = nearest.filter(|_| on).unwrap_or(old);
        if order != old {
            effects.say(format!(
                "The nearest order that has a trimagic formula is {order}."
            ));
            self.board.reset();
        }
        self.is_trimagic = on;
        self.order.set(order);
        self.take(Source::Seed);
        effects.reveal(STAGES);
    }

    fn take(&mut self, source: Source) {
        self.source = source;
        self.make();
    }

    /// Asks for the square that the settings describe. Its story will open at the end.
    fn make(&mut self) {
        let request = self.request();
        if self.job.request() != Some(&request) {
            self.released_step = None;
            self.came_from = None;
            self.bits = None;
            self.player.cue(None, false);
        }
        self.job.start(request);
        self.choice()
            .inspect(|&choice| self.workshop.follow(choice));
    }

    fn arrive(&mut self, effects: &mut Effects) {
        if let Some(choice) = self.choice() {
            self.workshop.follow(choice);
            // From here on the link names the choice in full.
            if self.source != Source::Seed {
                self.source = Source::Chosen(choice);
            }
            let request = self.request();
            if let Job::Done(asked, _) = &mut self.job {
                *asked = request;
            }
        }
        self.begin(effects);
    }

    /// Opens the story at the player's cue, once it has come.
    fn begin(&mut self, effects: &mut Effects) {
        let Some((_, story)) = self.job.done() else {
            return;
        };
        let released = (self.released_step.take()).map(|step| link::released_step(step, story));
        if let Some(Some((position, bits))) = released {
            self.player.cue_by_default(position);
            self.bits = self.bits.or(bits);
        }
        if !self.player.arrive(story.last()) || released == Some(None) {
            effects.say(
                "The link names a step beyond the end of this square’s story, so here is the end.",
            );
        }
    }

    fn command(&mut self, command: Command) {
        let position = self.player.position();
        match self.job.done() {
            Some((_, story)) => self.player.command(command, &|at| story.starts_a_stage(at)),
            None => self.player.speed = self.player.speed.after(command),
        }
        match command {
            Command::Speed(_) | Command::Slower | Command::Faster => {}
            _ => self.bits = None,
        }
        self.moved_from(position);
    }

    fn moved_from(&mut self, position: usize) {
        if self.player.position() != position {
            self.came_from = Some(position);
        }
    }
}

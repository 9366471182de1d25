//! The Dance panel. Small orders are danced and drawn here in close-up; the rest come from a worker.

mod caption;
mod controls;
mod export;
mod feed;
mod lab;
mod playback;
mod readouts;
mod screen;
mod service;
mod settings;
mod steps;

pub use export::ExportService;
pub use lab::LabService;
pub use service::DanceService;

use super::dom;
use super::panel::{Handle, Panel};
use super::transport::{Command, Progress, Transport};
use crate::link::Link;
use crate::picture::close_up::{Moment, Phase};
use service::{Summary, Wanted};
use settings::Settings;

pub struct DancePanel {
    settings: Settings,
    motion: playback::Motion,
    steps: steps::Steps,
    feed: feed::Feed,
    screen: screen::Screen,
    transport: Transport,
    lab: lab::Lab,
    exporter: export::Exporter,
}

impl Panel for DancePanel {
    const ROUTE: &'static str = "dance";

    fn mount(handle: &Handle<Self>) -> Self {
        controls::listen(handle);
        Self {
            settings: Settings::read(&mut Link::default()),
            motion: playback::Motion::default(),
            steps: steps::Steps::default(),
            feed: feed::Feed::new(handle),
            screen: screen::Screen::find(),
            transport: Transport::mount(handle, "dance-transport", "phase", "order"),
            lab: lab::Lab::mount(handle),
            exporter: export::Exporter::mount(handle),
        }
    }

    fn open(&mut self, link: &mut Link) {
        self.settings = Settings::read(link);
        self.lab.open(link, &self.settings.recipe);
        self.motion = playback::Motion::default();
        if link.is_bare() {
            // With no motion allowed, the first sight is a finished picture.
            if dom::prefers_reduced_motion() {
                self.settings.order = 24
            } else {
                self.command(Command::PlayOrPause)
            }
        }
    }

    fn link(&self) -> Link {
        self.lab.write(self.settings.link())
    }

    fn render(&mut self) {
        self.settle_phase();
        let (summary, caption) = if self.settings.is_close_up() {
            self.show_close_up()
        } else {
            self.show_from_worker()
        };
        let Settings {
            order,
            target,
            speed,
            ..
        } = self.settings;
        let playing = self.motion.playing;
        self.transport.render(
            &Progress {
                position: order as usize,
                last: target as usize,
                playing,
                speed,
            },
            &caption,
        );
        controls::render(&self.settings, self.feed.progress());
        if let Some(summary) = summary {
            readouts::render(&summary, &self.settings.look, playing);
        }
        let is_busy = self.is_animating() || self.feed.is_behind();
        dom::by_id("dance-canvas").state("aria-busy", is_busy);
        self.lab.render();
        self.exporter.render();
    }

    fn command(&mut self, command: Command) {
        self.obey(command);
    }

    fn key(&mut self, key: &str) -> bool {
        controls::press(self, key)
    }

    fn is_animating(&self) -> bool {
        self.motion.playing || self.motion.progress < 1.0
    }

    fn tick(&mut self, seconds: f64) {
        self.advance(seconds);
    }
}

impl DancePanel {
    fn show_close_up(&mut self) -> (Option<Summary>, String) {
        let settings = &self.settings;
        self.feed.rest(settings);
        let tiling = self
            .steps
            .get(settings, settings.order)
            .tiling()
            .unwrap_or_default();
        let step = self.steps.get(settings, settings.step_order());
        let phase = if self.motion.gliding {
            Phase::Glide
        } else {
            settings.phase.unwrap_or(Phase::Fill)
        };
        let moment = Moment {
            step,
            phase,
            progress: self.motion.progress as f32,
        };
        let at_rest = settings.phase.is_none() && !self.motion.playing && moment.progress >= 1.0;
        self.screen
            .draw_close_up(settings, moment, at_rest.then_some(&tiling));
        controls::offer_pairs(if at_rest { &step.holes } else { &[] });
        (
            Some(Summary::of(&settings.recipe, &tiling, &settings.look)),
            caption::close_up(settings, moment),
        )
    }

    fn show_from_worker(&mut self) -> (Option<Summary>, String) {
        let (settings, size) = (&self.settings, self.screen.fit());
        let (recipe, look) = (settings.recipe.clone(), settings.look);
        self.feed.want(Wanted {
            recipe,
            target: settings.target,
            order: settings.order,
            look,
            size,
        });
        controls::offer_pairs(&[]);
        let frame = self.feed.frame();
        if let Some(frame) = frame {
            self.screen.draw_frame(settings, frame);
        }
        let summary = frame.map(|frame| frame.summary.clone());
        (
            summary,
            caption::far(
                settings,
                frame,
                self.feed.progress().is_some(),
                self.motion.playing,
            ),
        )
    }
}

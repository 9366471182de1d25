//! Buttons, switches, sliders and messages.

use super::icons::icon;
use crate::link::Link;
use crate::web::event::{Event, Kind};
use crate::web::html::{Child, Html, el};
use crate::web::job::{Job, JobAction};
use crate::web::service::Service;
use crate::words;
use std::ops::RangeInclusive;

/// Add the class `primary` to a panel's one main action.
pub fn button<A: Clone + 'static>(label: impl Child<A>, action: A) -> Html<A> {
    el("button").child(label).on_click(action)
}

pub fn icon_button<A: Clone + 'static>(path: &'static str, label: &str, action: A) -> Html<A> {
    let button = el("button.icon").label(label).attr("title", label);
    button.child(icon(path)).on_click(action)
}

/// Add the class `button` to make it look like one.
pub fn link<A>(label: impl Child<A>, to: &Link) -> Html<A> {
    el("a").attr("href", to).child(label)
}

/// A checkbox. `toggled` is the action that sets the opposite of `on`.
pub fn switch<A: Clone + 'static>(label: impl Child<A>, on: bool, toggled: A) -> Html<A> {
    let input = el("input").attr("type", "checkbox").flag("checked", on);
    el("label.switch")
        .child(input.at(Kind::Input, toggled))
        .child(el("span").child(label))
}

/// One of two to five, side by side. Each option is a label, whether it is chosen, and its action.
pub fn choice<A: Clone + 'static, L: Child<A>>(
    label: &str,
    options: impl IntoIterator<Item = (L, bool, A)>,
) -> Html<A> {
    let buttons = options
        .into_iter()
        .map(|(label, chosen, action)| button(label, action).attr("aria-pressed", chosen));
    let group = el("div.choice").attr("role", "group").label(label);
    group.children(buttons)
}

/// One of many, from a list. The options are as for [`choice`].
pub fn select<A: Clone + 'static, L: Child<A>>(
    label: &str,
    options: impl IntoIterator<Item = (L, bool, A)>,
) -> Html<A> {
    select_in_groups(label, [(None, Vec::from_iter(options))])
}

/// The same, with the options in groups, which may have headings.
pub fn select_in_groups<A: Clone + 'static, L: Child<A>>(
    label: &str,
    groups: impl IntoIterator<Item = (Option<&'static str>, Vec<(L, bool, A)>)>,
) -> Html<A> {
    let mut list = el("select").label(label).attr("value", "");
    let mut actions = Vec::new();
    for (heading, options) in groups {
        let mut elements = Vec::new();
        for (label, chosen, action) in options {
            elements.push(el("option").attr("value", actions.len()).child(label));
            if chosen {
                list = list.attr("value", actions.len());
            }
            actions.push(action);
        }
        list = match heading {
            Some(heading) => list.child(el("optgroup").attr("label", heading).children(elements)),
            None => list.children(elements),
        };
    }
    let list = list.on(Kind::Input, move |event| match event {
        Event::Input(index) => actions.get(index.parse::<usize>().ok()?).cloned(),
        _ => None,
    });
    el("label.field").child(el("span").child(label)).child(list)
}

/// A bare slider, which gives each value as it is dragged. `label` is for screen readers.
pub fn slider(label: &str, range: RangeInclusive<f64>, step: f64, value: f64) -> Html<f64> {
    el("input")
        .attr("type", "range")
        .label(label)
        .attr("min", range.start())
        .attr("max", range.end())
        .attr("step", step)
        .attr("value", value)
        .on(Kind::Input, |event| match event {
            Event::Input(text) => text.parse().ok(),
            _ => None,
        })
}

pub fn note<A>(text: impl Child<A>) -> Html<A> {
    el("p.note").child(text)
}

/// A problem, for as long as its cause lasts.
pub fn problem<A>(sentence: Option<impl Child<A>>) -> Option<Html<A>> {
    let alert = |sentence| el("p.problem").attr("role", "alert").child(sentence);
    sentence.map(|sentence| alert(sentence).unlinked())
}

impl<S: Service> Job<S> {
    /// Progress with Cancel, or why the job ended early, with a way to run it again.
    /// `doing` names it, as in "Counting". `describe` gives the share done, and any detail.
    pub fn status(
        &self,
        doing: &str,
        describe: impl FnOnce(&S::Progress) -> (f64, String),
    ) -> Option<Html<JobAction<S>>> {
        let cancel = JobAction::Cancel;
        let retry = JobAction::Retry;
        Some(match self {
            Self::Idle | Self::Done(..) => return None,
            Self::Running(_, progress) => {
                working(doing, progress.as_ref().map(describe)).child(button("Cancel", cancel))
            }
            Self::Stopped(..) => stopped(doing, None).child(button("Start again", retry)),
            Self::Failed(_, cause) => stopped(doing, Some(cause)).child(button("Try again", retry)),
        })
    }
}

/// It fades in after a moment, so that a quick job does not flash.
pub fn working<A>(doing: &str, progress: Option<(f64, String)>) -> Html<A> {
    let bar = el("progress").label(doing);
    let (bar, detail) = match progress {
        Some((share, detail)) => (bar.attr("value", words::fixed(share, 3)), detail),
        None => (bar, String::new()),
    };
    let text = el("span").text(format_args!("{doing}… {detail}"));
    el("div.status.working").unlinked().child(text).child(bar)
}

/// Says that a job was cancelled, or failed for this cause.
pub fn stopped<A>(doing: &str, cause: Option<&str>) -> Html<A> {
    let sentence = match cause {
        Some(cause) => format!("{doing} failed: {}.", cause.trim_end_matches('.')),
        None => format!("{doing} was cancelled."),
    };
    el("div.status")
        .class("problem", cause.is_some())
        .attr("role", "alert")
        .unlinked()
        .child(el("span").child(sentence))
}

//! The two forms of output: JSON and the worked solution.

use std::time::Instant;

use maximin_core::internal::budget::Stopped;
use maximin_core::internal::explain::document::{Role, Section};
use maximin_core::internal::explain::strategic::SO_FAR;
use maximin_core::internal::explain::{View, explain_only};
use maximin_core::internal::game::about;
use maximin_core::internal::notation::understood;
use maximin_core::internal::render::text;
use maximin_core::internal::solve::{analyse, applicable, record};
use maximin_core::{Analysis, Reading, Report};

use crate::arguments::{Method, Request};
use crate::deadline;

const WIDTH: usize = 80;

pub struct Output {
    pub text: String,
    /// For standard error.
    pub notes: Vec<String>,
    pub unfinished: Vec<Analysis>,
}

pub fn json(Reading { game, .. }: Reading, request: &Request, deadline: Option<Instant>) -> Output {
    let mut pending = applicable(&game, request.wanted());
    let wanted = pending.clone();
    let (findings, _) = deadline::run(deadline, request.only.clone().unwrap_or_default(), move |allowance, send| {
        analyse(&game, &wanted, allowance, &mut |analysis, found| send((analysis, found)));
    });
    let mut report = Report::default();
    for (analysis, found) in findings {
        pending.retain(|other| *other != analysis);
        record(&mut report, analysis, found);
    }
    pending.into_iter().for_each(|analysis| record(&mut report, analysis, Err(Stopped::Interrupted)));
    let text = serde_json::to_string(&report).expect("a report has only strings for keys") + "\n";
    Output { text, notes: Vec::new(), unfinished: report.unfinished }
}

pub fn worked(reading: Reading, request: &Request, deadline: Option<Instant>) -> Output {
    let (understood, game) = (understood(&reading), reading.game);
    let words = [&understood, &about(&game).title, &about(&game).story].into_iter().filter(|words| !words.is_empty());
    let heading: String = words.map(|words| text::paragraph(words, WIDTH) + "\n\n").collect();
    let (mut pending, wanted) = (applicable(&game, request.wanted()), request.wanted().to_vec());
    let (emitted, unfinished) =
        deadline::run(deadline, request.only.clone().unwrap_or_default(), move |allowance, send| {
            explain_only(&game, &View::default(), &wanted, allowance, send)
        });
    let mut sections = latest(emitted);
    let is_idle = pending.is_empty() && sections.is_empty();
    let mut notes = Vec::from_iter(is_idle.then(|| "nothing that --only names applies to this game.".into()));
    let unfinished = unfinished.unwrap_or_else(|| {
        // Each analysis ends with a section of working, and any such section shows that the game was read.
        let done = || {
            sections
                .iter()
                .filter(|section| section.role == Role::Work && section.title != SO_FAR)
                .map(|section| section.analysis)
        };
        pending.retain(|analysis| !done().any(|done| done == *analysis || *analysis == Analysis::Game));
        pending
    });
    let footer = choose_method(&mut sections, request.method, &mut notes);
    Output { text: heading + &text::render(&sections, WIDTH) + &footer, notes, unfinished }
}

/// A later section takes the place of an earlier one with its id.
fn latest(emitted: Vec<Section>) -> Vec<Section> {
    let mut sections: Vec<Section> = Vec::new();
    for section in emitted {
        match sections.iter_mut().find(|earlier| earlier.id == section.id) {
            Some(earlier) => *earlier = section,
            None => sections.push(section),
        }
    }
    sections
}

/// Keeps the method that was asked for, and returns a line that offers the others.
fn choose_method(sections: &mut Vec<Section>, method: Method, notes: &mut Vec<String>) -> String {
    let mut offered: Vec<&str> = sections.iter().filter(|one| one.role == Role::Method).map(|one| one.id).collect();
    let chosen = match (method, offered.first()) {
        (Method::All, _) | (_, None) => return String::new(),
        (Method::Named(id), _) if offered.contains(&id) => id,
        (Method::Named(id), Some(&simplest)) => {
            notes.push(format!("--method {id} does not apply to this game, so {simplest} is shown."));
            simplest
        }
        (Method::Simplest, Some(&simplest)) => simplest,
    };
    sections.retain(|section| section.role != Role::Method || section.id == chosen);
    offered.retain(|id| *id != chosen);
    if offered.is_empty() {
        String::new()
    } else {
        format!("\nOther methods for --method: {}, all.\n", offered.join(", "))
    }
}

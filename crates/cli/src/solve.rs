//! `maximin solve`: the results, or the worked solution.

use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;

use itertools::Itertools;
use maximin_core::{Analysis, Game, Reading, Report};
use maximin_document::render::{svg, text};
use maximin_document::{Block, Role, Section, add_decimals};
use maximin_games::Analyses;
use maximin_games::report::Skipped;
use maximin_notation::understood;
use maximin_teach::handout::{self, Solution, handout};
use maximin_teach::table::strategic::SO_FAR;
use maximin_teach::{ALL_METHODS, Author, Look, View, csv, family, gathered};

use crate::arguments::{Solve, Target};
use crate::terminal::{Failure, OUT_OF_TIME, note, print, tell};
use crate::{deadline, input, paper};

const WIDTH: usize = 80;

struct Output {
    text: String,
    unfinished: Vec<Analysis>,
}

pub fn run(request: &Solve) -> Result<ExitCode, Failure> {
    let target = request.target()?;
    request.figures.check(target)?;
    let deadline = request.time_limit.and_then(|limit| Instant::now().checked_add(limit));
    let reading = input::read(&request.source, request.vary.as_deref())?;
    let Output { text, unfinished } = match target {
        Target::Json | Target::Csv => results(reading.game, request, target, deadline),
        _ => working(reading, request, target, deadline)?,
    };
    if unfinished.is_empty() {
        return Ok(print(&text, ExitCode::SUCCESS));
    }
    let status = print(&text, OUT_OF_TIME.into());
    let keys = unfinished.iter().map(|analysis| analysis.key()).join(", ");
    tell(&format!("out of time: unfinished: {keys}. Raise --time-limit, or ask for less with --only."));
    Ok(status)
}

fn applicable(game: &Game, request: &Solve) -> Vec<Analysis> {
    Analyses::of(game, Default::default()).applicable(request.wanted())
}

fn how_to_ask(analysis: &str) -> String {
    format!("Ask for it with --only {analysis}.")
}

fn results(game: Game, request: &Solve, target: Target, deadline: Option<Instant>) -> Output {
    let (mut pending, game) = (applicable(&game, request), Arc::new(game));
    let (wanted, solved) = (pending.clone(), Arc::clone(&game));
    let (parts, _) = deadline::run(deadline, request.only.clone(), move |allowance, send| {
        let analyses = Analyses::of(&solved, allowance);
        wanted.iter().for_each(|&analysis| send(analyses.report(&[analysis])));
    });
    let (mut report, not_reached) = (Report::default(), pending.split_off(parts.len()));
    parts.into_iter().for_each(|part| report.merge(part));
    report.unfinished.extend(not_reached);
    report.advise(|analysis| how_to_ask(analysis.key()));
    unused_settings(request, &[]).iter().for_each(|message| note(message));
    let text = if target == Target::Csv { csv::results(&game, &report) } else { report.to_json() };
    Output { text, unfinished: report.unfinished }
}

fn working(reading: Reading, request: &Solve, target: Target, deadline: Option<Instant>) -> Result<Output, Failure> {
    let (understood, game) = (understood(&reading), Arc::new(reading.game));
    let solved = Arc::clone(&game);
    let words = [&understood, &game.about.title, &game.about.story].into_iter().filter(|words| !words.is_empty());
    let heading: String = words.map(|words| text::paragraph(words, WIDTH) + "\n\n").collect();
    let (mut pending, wanted) = (applicable(&game, request), request.wanted().to_vec());
    let view = request.view();
    let is_drawn = matches!(target, Target::Handout(_) | Target::Svg);
    let (emitted, ending) = deadline::run(deadline, request.only.clone(), move |allowance, send| {
        let mut author = Author::new(&wanted, allowance, send);
        let analyses = Analyses::of(&solved, allowance);
        maximin_teach::explain(&analyses, &view, &mut author);
        (author.unfinished, is_drawn.then(|| family(&analyses).solved_drawing(&view.look)).flatten())
    });
    let (unfinished, drawing) = ending.map_or((None, None), |(unfinished, drawing)| (Some(unfinished), drawing));
    let mut sections = gathered(|emit| emitted.into_iter().for_each(emit));
    for block in sections.iter_mut().flat_map(|section| &mut section.blocks) {
        if let Block::Skipped { analysis: key, reason } = block
            && let Some(analysis) = Analysis::from_key(key)
        {
            *reason = format!("{} {}", Skipped::over_budget(analysis).reason, how_to_ask(key));
        }
    }
    let mut notes = Vec::new();
    if pending.is_empty() && sections.is_empty() {
        notes.push("nothing that --only names applies to this game.".into());
    }
    let unfinished = unfinished.unwrap_or_else(|| {
        // The deadline left the solver behind. An analysis is finished if its working arrived, and `game` if any did.
        let is_worked =
            |section: &&Section| matches!(section.role, Role::Work | Role::Further) && !section.blocks.is_empty();
        let done = sections.iter().filter(is_worked).filter(|section| section.title != SO_FAR);
        pending.retain(|&analysis| {
            !done.clone().any(|done| done.analysis == analysis.key() || analysis == Analysis::Game)
        });
        pending
    });
    let view = request.view();
    let footer = choose_method(&mut sections, &view, &mut notes);
    notes.extend(unused_settings(request, &sections));
    let text = match target {
        Target::Handout(markup) => {
            view.select_picture(&mut sections);
            paper::write(&handout(&game, &Solution { sections, drawing }, &view.look), markup, &request.figures)?
        }
        Target::Svg => figure(&game, &Solution { sections, drawing }, &view.look)?,
        _ => {
            if view.look.decimals {
                sections.iter_mut().flat_map(|section| &mut section.blocks).for_each(add_decimals);
            }
            heading + &text::render(&sections, WIDTH) + &footer
        }
    };
    notes.iter().for_each(|message| note(message));
    Ok(Output { text, unfinished })
}

/// A note on each `--option` that none of `sections` has read.
fn unused_settings(request: &Solve, sections: &[Section]) -> Vec<String> {
    let has = |block: &Block, key: &str| matches!(block, Block::Controls(all) if all.iter().any(|one| one.key == key));
    let is_unused = |key: &String| !sections.iter().flat_map(|section| &section.blocks).any(|block| has(block, key));
    let unused = request.option.iter().map(|(setting, _)| setting.to_string()).filter(is_unused);
    unused.map(|key| format!("--option {key} is not used: it is no setting of a topic that is worked here.")).collect()
}

/// The SVG of the picture that `look` names. By default that is the tree, the board, or a table's first picture.
fn figure(game: &Game, solution: &Solution, look: &Look) -> Result<String, String> {
    let (pictures, name) = (handout::figures(&solution.sections), look.picture.as_deref());
    let names: Vec<&str> = pictures.iter().map(|(section, _)| section.id).collect();
    let picture = pictures.into_iter().find(|(section, _)| name.is_none_or(|name| name == section.id));
    match handout::drawing(game, solution, look).filter(|_| name.is_none()).or(picture.map(|(_, drawing)| drawing)) {
        Some(drawing) => Ok(svg::write(&drawing)),
        None if names.is_empty() => {
            Err("this game has no such picture. Try --to latex or --to html for its tables.".into())
        }
        None => Err(format!("--figure for this game takes: {}.", names.join(", "))),
    }
}

/// Keeps the method that was asked for, or else the simplest, and returns the lines that offer the others.
fn choose_method(sections: &mut Vec<Section>, view: &View, notes: &mut Vec<String>) -> String {
    let others = view.select(sections).join(", ");
    let is_missing = |id: &&str| *id != ALL_METHODS && sections.iter().all(|section| section.id != *id);
    if let Some(id) = view.method.as_deref().filter(is_missing) {
        notes.push(match sections.iter().find(|section| section.role == Role::Method) {
            Some(simplest) => format!("--method {id} does not apply to this game, so {} is shown.", simplest.id),
            None => format!("--method {id} does not apply to this game."),
        });
    }
    if others.is_empty() {
        return others;
    }
    format!("\n{}\n", text::paragraph(&format!("More with --method: {others}, all."), WIDTH))
}

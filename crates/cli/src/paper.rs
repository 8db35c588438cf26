//! Writing a handout, with the figures and the notes that go with it.

use std::fs;

use maximin_document::render::{latex, markdown};
use maximin_document::{Handout, Markup};

use crate::arguments::{FigureDir, Target};
use crate::terminal::{Failure, note};

impl FigureDir {
    pub fn check(&self, target: Target) -> Result<(), &'static str> {
        match (&self.figure_dir, target) {
            (None, _) | (_, Target::Handout(Markup::Markdown)) => Ok(()),
            _ => Err("--figure-dir is for Markdown. Add --to markdown, or leave it out."),
        }
    }
}

/// The text to print.
pub fn write(handout: &Handout, markup: Markup, figures: &FigureDir) -> Result<String, Failure> {
    let Some(folder) = &figures.figure_dir else {
        let text = handout.write(markup);
        if let Some(message) = (markup == Markup::Latex).then(|| latex::engine_note(&text)).flatten() {
            note(&message);
        }
        return Ok(text);
    };
    let (text, files) = markdown::with_figure_files(handout, folder);
    for markdown::FigureFile { path, svg } in files {
        fs::create_dir_all(folder)
            .and_then(|()| fs::write(&path, svg))
            .map_err(|error| Failure::Output(format!("cannot write {path}: {error}.")))?;
    }
    Ok(text)
}

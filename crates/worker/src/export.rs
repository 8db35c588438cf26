//! The job that writes a game, its solution or its figures as files.

use maximin_document::render::{markdown, svg};
use maximin_document::{Handout, Markup};
use maximin_games::table::nature::Outlook;
use maximin_games::{Analyses, Analysis, Game};
use maximin_notation::Format;
use maximin_teach::handout::{self, Solution, handout};
use maximin_teach::table::nature::Decision;
use maximin_teach::{View, csv, family, working};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// The key of a [`Format`].
    Notation(String),
    GameCsv,
    ResultsCsv,
    ResultsJson,
    Handout {
        medium: Medium,
        working: Working,
        is_solved: bool,
    },
    Figures(View),
}

/// What a handout is written as.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Medium {
    /// A fragment for the page to print.
    Print,
    File(Markup),
    /// Markdown, and then each figure that it links to.
    Archive,
}

/// The reader's choices, which the solution in a handout follows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Working {
    pub view: View,
    /// The matrix is worked as a decision against nature too.
    pub outlook: Option<Outlook>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct File {
    /// What a figure shows or, in an archive, its path. Other files have no title.
    pub title: String,
    pub content: String,
}

impl File {
    fn untitled(content: String) -> Self {
        Self { title: String::new(), content }
    }

    pub(super) fn of(handout: &Handout, medium: Medium) -> Vec<Self> {
        match medium {
            Medium::Print => vec![Self::untitled(handout.fragment())],
            Medium::File(markup) => vec![Self::untitled(handout.write(markup))],
            Medium::Archive => {
                let (text, figures) = markdown::with_figure_files(handout, "figures");
                let figures = figures.into_iter().map(|figure| Self { title: figure.path, content: figure.svg });
                [Self::untitled(text)].into_iter().chain(figures).collect()
            }
        }
    }
}

pub(super) fn write(game: &Game, analyses: &Analyses, request: &Request) -> Vec<File> {
    let text = match request {
        Request::Notation(key) => {
            Format::from_key(key).filter(|format| format.applies_to(game)).unwrap_or(Format::Text).write(game)
        }
        Request::GameCsv => csv::game(game),
        Request::ResultsCsv => csv::results(game, &analyses.report(Analysis::ALL)),
        Request::ResultsJson => analyses.report(Analysis::ALL).to_json(),
        Request::Handout { medium, working, is_solved } => {
            let solution = if *is_solved { working.solution(analyses) } else { Solution::default() };
            return File::of(&handout(game, &solution, &working.view.look), *medium);
        }
        Request::Figures(view) => return figures(game, analyses, view),
    };
    vec![File::untitled(text)]
}

impl Working {
    fn solution(&self, analyses: &Analyses) -> Solution {
        let mut solution = Solution::of(analyses, &self.view);
        if let (Analyses::Table(analyses), Some(outlook)) = (analyses, &self.outlook) {
            solution.sections.extend(Decision::of(analyses.table, outlook).iter().flat_map(Decision::sections));
        }
        solution
    }
}

fn figures(game: &Game, analyses: &Analyses, view: &View) -> Vec<File> {
    let file = |title: &str, drawing| File { title: title.into(), content: svg::write(&drawing) };
    let solution = Solution { sections: Vec::new(), drawing: family(analyses).solved_drawing(&view.look) };
    match (handout::drawing(game, &solution, &view.look), analyses) {
        (Some(drawing), Analyses::Tree(_)) => vec![file("Tree", drawing)],
        (Some(drawing), _) => vec![file("Board", drawing)],
        (None, _) => {
            let sections = working(analyses, view);
            handout::figures(&sections).into_iter().map(|(section, drawing)| file(&section.title, drawing)).collect()
        }
    }
}

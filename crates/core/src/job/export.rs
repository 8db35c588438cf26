//! The job that writes a game, its solution or its figures as files.

use serde::{Deserialize, Serialize};

use crate::analysis::Allowance;
use crate::explain::document::{Role, Section};
use crate::explain::nature::Decision;
use crate::explain::{View, explain, gathered};
use crate::game::Form;
use crate::handout::{Handout, Markup, of_game, of_sections};
use crate::nature::Outlook;
use crate::notation::Format;
use crate::render::{csv, svg};
use crate::{Game, solve};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// The key of a [`Format`].
    Notation(String),
    GameCsv,
    ResultsCsv,
    ResultsJson,
    /// With no markup, a fragment for the page to print.
    Handout(Option<Markup>, Option<Working>),
    Figures(View),
}

/// The reader's choices, which the solution in a handout follows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Working {
    pub view: View,
    pub method: Option<String>,
    /// The matrix is worked as a decision against nature too.
    pub outlook: Option<Outlook>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct File {
    /// What a figure shows. Other files have no title.
    pub title: String,
    pub content: String,
}

impl File {
    pub(super) fn untitled(content: String) -> Self {
        Self { title: String::new(), content }
    }

    pub(super) fn of(handout: &Handout, markup: Option<Markup>) -> Self {
        Self::untitled(markup.map_or_else(|| handout.fragment(), |markup| handout.write(markup)))
    }
}

pub(super) fn write(game: &Game, request: &Request, allowance: Allowance) -> Vec<File> {
    let text = match request {
        Request::Notation(key) => {
            Format::from_key(key).filter(|format| format.applies_to(game)).unwrap_or(Format::Text).write(game)
        }
        Request::GameCsv => csv::game(game),
        Request::ResultsCsv => csv::results(game, &solve(game)),
        Request::ResultsJson => solve(game).to_json(),
        Request::Handout(markup, working) => {
            let sections = working.as_ref().map_or(Vec::new(), |working| working.sections(game, allowance));
            return vec![File::of(&Handout::of(game, &sections), *markup)];
        }
        Request::Figures(view) => return figures(game, view, allowance),
    };
    vec![File::untitled(text)]
}

impl Working {
    fn sections(&self, game: &Game, allowance: Allowance) -> Vec<Section> {
        let mut sections = gathered(|emit| explain(game, &self.view, allowance, emit));
        let methods = || sections.iter().filter(|section| section.role == Role::Method).map(|section| section.id);
        let chosen = methods().find(|id| Some(*id) == self.method.as_deref()).or_else(|| methods().next());
        sections.retain(|section| section.role != Role::Method || Some(section.id) == chosen);
        if let (Form::Table(table), Some(outlook)) = (&game.form, &self.outlook) {
            sections.extend(Decision::of(table, outlook).iter().flat_map(Decision::sections));
        }
        sections
    }
}

fn figures(game: &Game, view: &View, allowance: Allowance) -> Vec<File> {
    let file = |title: &str, drawing| File { title: title.into(), content: svg::write(&drawing) };
    match (of_game(game), &game.form) {
        (Some(drawing), Form::Tree(_)) => vec![file("Tree", drawing)],
        (Some(drawing), _) => vec![file("Board", drawing)],
        (None, _) => {
            let sections = gathered(|emit| explain(game, view, allowance, emit));
            of_sections(&sections).into_iter().map(|(section, drawing)| file(&section.title, drawing)).collect()
        }
    }
}

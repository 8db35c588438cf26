//! What the page asks of its worker, and what comes back.

use maximin_document::control::Control;
use maximin_document::render::html;
use maximin_document::{Block, GamePart, Picture, Role, Section};
use maximin_exact::Rational;
use maximin_games::Analysis;
use maximin_games::impartial;
use maximin_games::mix::MixedStrategy;
use maximin_games::positional::strategy::Choice;
use maximin_games::positional::{Element, Move, Value};
use maximin_games::table::nature::Outlook;
use maximin_games::tree::Behaviour;
use maximin_notation::{Comma, Family};
use maximin_teach::Figure;
use maximin_teach::glossary::TERMS;
use maximin_teach::positional::Overlay;
use maximin_teach::table::strategic::Plan;
use maximin_teach::tree::figure::Expectations;
use maximin_teach::tree::trial::Trial;
use maximin_teach::walk::{Stage, Walk};
use maximin_teach::{Concept, View};
use serde::{Deserialize, Serialize};

use crate::inspection::Inspection;
use crate::paste::{Paste, Pasted};
use crate::thresholds::Thresholds;
use crate::{export, practice, sheet};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub text: String,
    pub comma: Option<Comma>,
    /// The parameter that an answer by cases follows, if not the first.
    pub varied: Option<String>,
    pub task: Task,
    /// Of the working, only the answer, the pictures and the open topics are wanted.
    pub is_brief: bool,
    /// The analyses that the user asked to continue past their budget.
    pub unlimited: Vec<Analysis>,
}

impl Job {
    pub fn new(text: &str, comma: Option<Comma>, task: Task) -> Self {
        Self { text: text.into(), comma, varied: None, task, is_brief: false, unlimited: Vec::new() }
    }

    /// Whether the results of one are still true of the other, though they may be worded differently.
    pub fn asks_the_same(&self, other: &Self) -> bool {
        let both_explain = matches!((&self.task, &other.task), (Task::Explain(_), Task::Explain(_)));
        let reads_alike = (&self.text, self.comma, &self.varied) == (&other.text, other.comma, &other.varied);
        (both_explain || self.task == other.task) && reads_alike
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// Reads the text, valid or not, for the editor of this family.
    Inspect(Family),
    Paste(Paste),
    Explain(View),
    Rescale {
        factor: Rational,
        shift: Rational,
    },
    OptimalPair,
    Eliminate(Plan),
    Supports([Vec<usize>; 2]),
    /// Ranks count from 0.
    Induction {
        concept: Option<Concept>,
        rank: u128,
    },
    Equilibrium {
        concept: Option<Concept>,
        rank: u128,
    },
    /// Says what breaks in the reader's strategies and beliefs, as a walk of one stage.
    Trial(Trial),
    MoveValues,
    Overlay,
    /// One of a board's strategies, after the reader's replies to it.
    Unfold {
        strategy: usize,
        replies: Vec<Choice>,
    },
    /// In a Waiter game, an empty `offer` asks for Waiter's offer, and any other for Client's pick.
    ComputerMove {
        offer: Vec<Element>,
        seed: u32,
        /// A search has settled this position or the one before it.
        thorough: bool,
    },
    /// Whether each of these moves wins an impartial game.
    Judge(Vec<impartial::Move>),
    RuleTable,
    GameTree,
    Lecture(View),
    Practice(practice::Request),
    /// A decision against nature, as a lecture or all at once.
    Decide {
        outlook: Outlook,
        stepwise: bool,
    },
    Export(export::Request),
    Sheet(sheet::Request),
}

impl Task {
    /// Whether the two differ in nothing but the settings of their topics.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Explain(one), Self::Explain(other)) | (Self::Lecture(one), Self::Lecture(other)) => {
                *one == View { settings: one.settings.clone(), ..other.clone() }
            }
            _ => self == other,
        }
    }

    /// Whether the task is worth running only while the text is a valid game.
    pub fn needs_game(&self) -> bool {
        !matches!(self, Self::Inspect(_) | Self::Paste(_) | Self::Sheet(_))
    }

    /// Whether the task writes the worked solution: for the page or its board, as a lecture, a key or a file.
    pub fn writes_document(&self) -> bool {
        matches!(self, Self::Explain(_) | Self::Unfold { .. } | Self::Lecture(_) | Self::Practice(_) | Self::Export(_))
    }

    /// Whether the task gives a part of what a lecture or a file shows too, so that Continue holds for all of them.
    pub fn shows_solution(&self) -> bool {
        self.writes_document() || matches!(self, Self::Equilibrium { .. } | Self::MoveValues)
    }
}

/// A job is answered by any number of sections, and then ends as done or failed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Section(Rendered),
    Reply(Reply),
    /// Follows the working or the lecture of a game with parameters.
    Thresholds(Thresholds),
    Done,
    Failed(String),
}

/// A result that a tool shows in its own way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::EnumTryAs)]
pub enum Reply {
    Inspection(Box<Inspection>),
    Pasted(Option<Pasted>),
    OptimalPair([MixedStrategy; 2]),
    Walk(RenderedWalk),
    Equilibrium(PickedEquilibrium),
    /// All the claims that are settled so far.
    MoveValues(Vec<(Element, Value)>),
    Overlay(Overlay),
    Unfolded(Box<Unfolded>),
    ComputerMove(ComputerMove),
    Verdicts(Vec<(impartial::Move, bool)>),
    /// The computer’s move in an impartial game.
    Choice(impartial::Move),
    Practice(practice::Answer),
    Files(Vec<export::File>),
    /// The text of each generated game.
    Variants(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RenderedWalk {
    pub stages: Vec<RenderedStage>,
    pub choices: Vec<(GamePart, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RenderedStage {
    pub title: String,
    pub html: String,
    /// The figure that stands under `html`.
    pub figure: Option<Figure>,
    pub marks: Marks,
    pub plot: Option<(Figure, usize)>,
}

/// What a [`Stage`] shows on the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    /// A walk is under way, even if it has marked nothing yet.
    pub is_shown: bool,
    pub notes: Vec<(GamePart, String)>,
    pub lit: Vec<GamePart>,
    pub struck: Vec<GamePart>,
    pub circled: Vec<GamePart>,
    pub claims: Vec<(GamePart, usize)>,
    pub behaviour: Option<Behaviour>,
    pub expectations: Option<Expectations>,
    pub overlay: Option<Overlay>,
}

impl From<Stage> for RenderedStage {
    fn from(stage: Stage) -> Self {
        let figure = stage.figure().and_then(figure_of);
        let Stage { title, kept, blocks, lit, struck, notes, circled, claims, behaviour, expectations, overlay, plot } =
            stage;
        let words = Vec::from_iter(kept.into_iter().chain(blocks).filter(|block| !matches!(block, Block::Figure(_))));
        Self {
            title,
            html: html::Glossed::new(TERMS).blocks(&words),
            figure,
            marks: Marks { is_shown: true, notes, lit, struck, circled, claims, behaviour, expectations, overlay },
            plot: plot.and_then(|(picture, layers)| Some((figure_of(&picture)?, layers))),
        }
    }
}

impl From<Walk> for Event {
    fn from(walk: Walk) -> Self {
        Self::Reply(Reply::Walk(RenderedWalk {
            stages: walk.stages.into_iter().map(RenderedStage::from).collect(),
            choices: walk.choices.iter().map(|(part, label)| (*part, html::prose(label))).collect(),
        }))
    }
}

/// A section that is ready to show, so the page's own thread has little left to do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rendered {
    pub id: String,
    pub title: String,
    pub role: Role,
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Part {
    Html(String),
    Figure(Box<Figure>),
    Controls(Vec<Control>),
}

impl From<Section> for Event {
    fn from(section: Section) -> Self {
        let (mut parts, mut html) = (Vec::new(), html::Glossed::new(TERMS));
        for block in section.blocks {
            match (block, parts.last_mut()) {
                (Block::Figure(picture), _) => parts.extend(figure_of(&picture).map(Box::new).map(Part::Figure)),
                (Block::Controls(controls), _) => parts.push(Part::Controls(controls)),
                (block, Some(Part::Html(markup))) => markup.push_str(&html.block(&block)),
                (block, _) => parts.push(Part::Html(html.block(&block))),
            }
        }
        Self::Section(Rendered { id: section.id.into(), title: section.title, role: section.role, parts })
    }
}

fn figure_of(picture: &Picture) -> Option<Figure> {
    picture.downcast().cloned()
}

/// The id of the one section that a tool's task gives.
pub const TOOL: &str = "tool";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PickedEquilibrium {
    pub concept: Concept,
    /// How many there are of this kind, in decimal.
    pub count: String,
    /// `None` when there is none.
    pub behaviour: Option<Behaviour>,
    pub expectations: Option<Expectations>,
    pub html: String,
    /// The concepts that the tree has.
    pub offered: Vec<Concept>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ComputerMove {
    /// The rest of the mover's turn, or Client's pick as one round.
    pub moves: Vec<Move>,
    /// Waiter's offer, when that was asked for.
    pub offer: Vec<Element>,
    pub html: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unfolded {
    /// The title of each strategy that the position has.
    pub titles: Vec<String>,
    pub stage: RenderedStage,
    /// A reply of each case, with its name as markup.
    pub cases: Vec<(Choice, String)>,
    pub clickable: Vec<Element>,
}

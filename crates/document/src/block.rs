//! The small document model that every explanation is written in and every renderer reads.

use maximin_exact::Rational;
use serde::{Deserialize, Serialize};

use crate::control::Control;
use crate::figure::Picture;
use crate::part::GamePart;
use crate::prose::{Math, Prose};

/// One titled part of an explanation.
#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    /// Unique in its explanation. A later section with the same id replaces this one.
    pub id: &'static str,
    pub title: String,
    pub role: Role,
    /// The key of the analysis that this explains.
    pub analysis: &'static str,
    /// Empty for a method or a topic that is offered, and not yet worked.
    pub blocks: Vec<Block>,
}

impl Section {
    /// The first of its figures.
    pub fn figure(&self) -> Option<&Picture> {
        self.blocks.iter().find_map(|block| if let Block::Figure(figure) = block { Some(figure) } else { None })
    }
}

/// Where a section belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// The result, in a few lines.
    Answer,
    /// A part of the result, shown until the whole of it is known.
    Interim,
    /// A figure that stands right under the answer.
    Picture,
    /// A part of the working.
    Work,
    /// One of several ways to the same result, the simplest first. The reader picks one.
    Method,
    /// A topic beyond the usual answer, folded until the reader asks for it.
    Further,
}

impl Role {
    /// Whether such a section is the answer or a picture, and so no part of the working.
    pub fn is_in_brief(self) -> bool {
        matches!(self, Self::Answer | Self::Interim | Self::Picture)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// The main sentence of an answer.
    Headline(Prose),
    Heading(Prose),
    Paragraph(Prose),
    /// A remark that a reader can skip.
    Aside(Prose),
    /// Displayed formulas, one a line, each with a remark that may be empty.
    Formulas(Vec<(Math, Prose)>),
    List(Vec<Prose>),
    Table(MarkedTable),
    /// A mixture: its owner, and each strategy that it plays with the probability.
    Mixture {
        player: usize,
        name: String,
        weights: Vec<(usize, String, Rational)>,
    },
    Figure(Picture),
    /// A button on the page that opens another game, given as its text.
    Open {
        label: String,
        text: String,
    },
    /// Details that the page shows after a click on `summary`, and that paper shows in place.
    Folded {
        summary: String,
        blocks: Vec<Block>,
    },
    /// Numbered steps.
    Steps(Vec<Step>),
    /// Buttons on the page that pick one of the labels from 1 to `count`.
    Labels {
        count: usize,
        chosen: usize,
    },
    /// What the reader can set for the blocks that follow.
    Controls(Vec<Control>),
    /// The analysis ran out of its default budget; the reader can ask for it in full.
    Skipped {
        analysis: &'static str,
        reason: String,
    },
}

/// A [`Block::Folded`] where nothing can be clicked.
pub(crate) fn unfolded(summary: &str, details: &[Block]) -> Vec<Block> {
    [&[Block::Heading(summary.into())], details].concat()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// What lights up in the game when the reader points at this step.
    pub parts: Vec<GamePart>,
    pub blocks: Vec<Block>,
}

/// A table whose first cell in each row is that row's heading.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MarkedTable {
    pub caption: Prose,
    pub head: Vec<Cell>,
    pub rows: Vec<Vec<Cell>>,
    /// How many rows at the bottom, and columns at the right, stand behind a rule.
    pub margins: (usize, usize),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub content: Prose,
    pub mark: Mark,
    pub parts: Vec<GamePart>,
    /// What the page says under the table while the reader points at this cell.
    pub hint: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    Plain,
    /// In the row or column under discussion.
    Shaded,
    /// The entry that matters: a saddle point, a pivot, an equilibrium.
    Circled,
    /// Eliminated.
    Struck,
}

impl Cell {
    pub fn new(content: impl Into<Prose>) -> Self {
        Self { content: content.into(), ..Self::default() }
    }

    pub fn marked(self, mark: Mark, when: bool) -> Self {
        if when { Self { mark, ..self } } else { self }
    }

    pub fn at(self, part: GamePart) -> Self {
        Self { parts: vec![part], ..self }
    }
}

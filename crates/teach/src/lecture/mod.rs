//! A lecture: the game alone, then the sections that the page shows, cut into slides, and the answer last.
//!
//! A family may stage the sections that it knows, with marks on the game and slides of its own.

mod slides;

use std::mem::{replace, take};

use itertools::Itertools;
use maximin_document::control::in_words;
use maximin_document::{Block, Picture, Role, Section, Step, say};

use crate::walk::{Stage, Walk};

/// The most slides before the answer.
const MOST_SLIDES: usize = 400;

#[derive(Default)]
pub struct Lecture<'a> {
    sections: &'a [Section],
    stages: Vec<Stage>,
    /// The title and the marks of the slides to come.
    pub standing: Stage,
    /// The numbers of the step that is being recited, and of those that hold it.
    step_numbers: Vec<usize>,
    /// A heading that waits for the step under it.
    heading: Option<Block>,
    /// The last figure of the working, which stays beside the words after it until the next heading.
    figure: Option<Picture>,
}

impl<'a> Lecture<'a> {
    /// The `opening`, the working, the further topics and the picture. `stage` makes the slides of each section.
    pub fn of(opening: &[Block], sections: &'a [Section], mut stage: impl FnMut(&mut Self, &Section)) -> Self {
        let mut lecture = Self { sections, ..Self::default() };
        lecture.begin("The game");
        lecture.recite(opening);
        // A picture shows the solution, so it waits until the working has found it.
        for roles in [&[Role::Work, Role::Method][..], &[Role::Further], &[Role::Picture]] {
            for section in sections.iter().filter(|section| roles.contains(&section.role)) {
                lecture.begin(&section.title);
                stage(&mut lecture, section);
            }
        }
        lecture.begin("");
        lecture
    }

    /// A lecture that stages nothing.
    pub fn plain(opening: &[Block], sections: &'a [Section]) -> Walk {
        Self::of(opening, sections, |lecture, section| lecture.recite(&section.blocks)).conclude(None)
    }

    /// Starts a part of the lecture, with no marks on the game.
    pub fn begin(&mut self, title: &str) {
        self.standing = Stage { title: title.into(), ..Stage::default() };
        self.figure = None;
    }

    /// Shows all of `blocks`, on as many slides as they need. A step lights its parts of the game.
    pub fn recite(&mut self, blocks: &[Block]) {
        self.recite_marking(blocks, &mut |_, _, _| {});
    }

    /// As [`Self::recite`], but `mark` first changes the standing marks for each step, given its place in its list.
    pub fn recite_marking(&mut self, blocks: &[Block], mark: &mut dyn FnMut(&mut Stage, usize, &Step)) {
        let mut run = Vec::new();
        for block in unfolded(blocks) {
            let Block::Steps(steps) = block else {
                run.push(block);
                continue;
            };
            let heading = run.pop_if(|last| matches!(last, Block::Heading(_)));
            slides::cut(take(&mut run)).into_iter().for_each(|slide| self.show(slide));
            self.heading = heading.or(self.heading.take());
            for (at, step) in steps.iter().enumerate() {
                let lit = replace(&mut self.standing.lit, step.parts.clone());
                self.step_numbers.push(at + 1);
                mark(&mut self.standing, at, step);
                self.recite(&step.blocks);
                self.step_numbers.pop();
                self.standing.lit = lit;
            }
        }
        slides::cut(run).into_iter().for_each(|slide| self.show(slide));
    }

    /// Adds a slide on which `block` stands under the words of the slide before, while there is room for both.
    pub fn add(&mut self, block: Block) {
        let before = self.stages.last().filter(|last| last.title == self.standing.title);
        let kept = before.map(|last| [&last.kept[..], &last.blocks].concat()).unwrap_or_default();
        self.standing.kept = if slides::has_room(&kept, &block) { kept } else { Vec::new() };
        self.recite(&[block]);
        self.standing.kept.clear();
    }

    /// Whether some slide has shown each of `blocks`.
    pub fn has_shown(&self, blocks: &[Block]) -> bool {
        blocks.iter().all(|block| self.stages.iter().any(|stage| stage.blocks.contains(block)))
    }

    /// Ends with the answer, and a `legend` for the marks that stand on the game.
    pub fn conclude(mut self, legend: Option<Block>) -> Walk {
        if let left_out @ 2.. = self.stages.len().saturating_sub(MOST_SLIDES - 1) {
            self.stages.truncate(MOST_SLIDES - 1);
            let gap = say!(
                "A lecture has a limit of {MOST_SLIDES} slides before its answer, so the next {left_out} are left out. \
                 End the lecture to read the rest of the working."
            );
            let blocks = vec![Block::Paragraph(gap)];
            self.stages.push(Stage { title: "The rest of the working".into(), blocks, ..Stage::default() });
        }
        self.standing.title = "Answer".into();
        let answers = self.sections.iter().filter(|section| matches!(section.role, Role::Answer | Role::Interim));
        let blocks = answers.flat_map(|answer| answer.blocks.clone()).chain(legend).collect_vec();
        if slides::holds_answer(&blocks) {
            self.show(blocks);
        } else {
            // The End key leads to the last slide, so each has the headline.
            let headline = blocks.iter().take(1).filter(|block| matches!(block, Block::Headline(_)));
            let first = self.stages.len();
            self.recite(&blocks);
            self.stages[first..].iter_mut().skip(1).for_each(|stage| stage.kept = headline.clone().cloned().collect());
        }
        Walk { stages: self.stages, choices: Vec::new() }
    }

    fn show(&mut self, blocks: Vec<Block>) {
        let blocks = self.heading.take().into_iter().chain(blocks).filter(|block| !is_control(block)).collect_vec();
        if blocks.is_empty() {
            return;
        }
        let mut stage = Stage { blocks, ..self.standing.clone() };
        if !self.step_numbers.is_empty() {
            stage.title = format!("{}, step {}", stage.title, self.step_numbers.iter().join("."));
        }
        if let Some(figure) = stage.figure() {
            self.figure = Some(figure.clone());
        } else if matches!(stage.blocks[0], Block::Heading(_)) {
            self.figure = None;
        } else if let Some(figure) = &self.figure {
            stage.plot = Some((figure.clone(), Stage::ALL_LAYERS));
        }
        self.stages.push(stage);
    }
}

/// A button that would change the game or the view under the lecturer's hands, or controls with nothing to say.
fn is_control(block: &Block) -> bool {
    match block {
        Block::Controls(controls) => in_words(controls).is_empty(),
        _ => matches!(block, Block::Open { .. } | Block::Labels { .. }),
    }
}

/// A clicker cannot open a fold, so what is folded stands in place, as on paper.
fn unfolded(blocks: &[Block]) -> Vec<Block> {
    let open = |block: &Block| match block {
        Block::Folded { summary, blocks } => [vec![Block::Heading(summary.into())], unfolded(blocks)].concat(),
        other => vec![other.clone()],
    };
    blocks.iter().flat_map(open).collect()
}

#[cfg(test)]
mod tests {
    use maximin_document::render::html;

    use super::*;

    fn section(role: Role, blocks: Vec<Block>) -> Section {
        Section { id: "", title: format!("{role:?}"), role, analysis: "", blocks }
    }

    #[test]
    fn with_no_staging_the_working_comes_first_and_the_answer_last() {
        let roles = [Role::Answer, Role::Picture, Role::Work, Role::Further, Role::Method];
        let words = vec![Block::Paragraph("Words.".into())];
        let walk = Lecture::plain(&words, &roles.map(|role| section(role, words.clone())));
        let titles = walk.stages.into_iter().map(|stage| stage.title).collect_vec();
        assert_eq!(titles, ["The game", "Work", "Method", "Further", "Picture", "Answer"]);
    }

    #[test]
    fn a_lecture_past_its_limit_says_how_much_it_leaves_out() {
        let words = vec![Block::Paragraph("Words.".into())];
        let steps = vec![Step { parts: Vec::new(), blocks: words.clone() }; 500];
        let sections = [section(Role::Answer, words.clone()), section(Role::Work, vec![Block::Steps(steps)])];
        let stages = Lecture::plain(&words, &sections).stages;
        assert_eq!((stages.len(), &*stages[MOST_SLIDES].title), (MOST_SLIDES + 1, "Answer"));
        assert!(html::blocks(&stages[MOST_SLIDES - 1].blocks).contains("the next 102 are left out"));
    }
}

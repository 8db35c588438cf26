//! Writing a worked solution, one section at a time.

use maximin_document::{Block, Role, Section};
use maximin_exact::{Budget, Budgeted, Stopped};
use maximin_games::Analysis;
use maximin_games::analysis::{Allowance, Found, Unavailable};

use crate::length::{WORK_FOR_PRINTING, printing_work};
use crate::long_numbers::{EXACT, EXACT_TITLE, abridge};
use crate::topic_writer::TopicWriter;
pub use crate::view::View;

/// The sections that `write` emits. A later one takes the place of an earlier one with its id.
pub fn gathered(write: impl FnOnce(&mut dyn FnMut(Section))) -> Vec<Section> {
    let mut sections: Vec<Section> = Vec::new();
    write(&mut |section| match sections.iter_mut().find(|earlier| earlier.id == section.id) {
        Some(earlier) => *earlier = section,
        None => sections.push(section),
    });
    sections
}

/// A section before it is written.
#[derive(Clone, Copy)]
pub(crate) struct Topic {
    pub id: &'static str,
    pub title: &'static str,
    pub role: Role,
    pub analysis: Analysis,
}

pub(crate) const fn work(id: &'static str, title: &'static str, analysis: Analysis) -> Topic {
    Topic { id, title, role: Role::Work, analysis }
}

pub(crate) const fn method(id: &'static str, title: &'static str, analysis: Analysis) -> Topic {
    Topic { id, title, role: Role::Method, analysis }
}

pub(crate) const fn further(id: &'static str, title: &'static str, analysis: Analysis) -> Topic {
    Topic { id, title, role: Role::Further, analysis }
}

pub(crate) const ANSWER: Topic =
    Topic { id: "answer", title: "Answer", role: Role::Answer, analysis: Analysis::Solution };

/// Writes one section from a family's analyses.
pub(crate) type Writer<A> = fn(&A, &mut TopicWriter, &mut Budget) -> Found<()>;

/// Passes on the sections that are wanted, and keeps track of those that were stopped.
pub struct Author<'a> {
    wanted: &'a [Analysis],
    pub(crate) view: View,
    has_worked_method: bool,
    /// The analyses of the topics that have been explored or offered.
    explored: Vec<Analysis>,
    /// The answer as it was last written, and a line that ends every version of it.
    answer: Option<(Topic, Vec<Block>)>,
    postscript: Option<Block>,
    allowance: Allowance<'a>,
    emit: &'a mut dyn FnMut(Section),
    /// The analyses that the interrupt cut short.
    pub unfinished: Vec<Analysis>,
    /// The reader has the game beside the working, so what the page marks on it is left out.
    pub is_beside_game: bool,
    /// Only the answer, the pictures and open topics are written, as they are while a slider moves.
    pub is_brief: bool,
}

impl<'a> Author<'a> {
    pub fn new(wanted: &'a [Analysis], allowance: Allowance<'a>, emit: &'a mut dyn FnMut(Section)) -> Self {
        Self {
            wanted,
            view: View::default(),
            has_worked_method: false,
            explored: Vec::new(),
            answer: None,
            postscript: None,
            allowance,
            emit,
            unfinished: Vec::new(),
            is_beside_game: false,
            is_brief: false,
        }
    }

    pub(crate) fn wants(&self, analysis: Analysis) -> bool {
        analysis.is_among(self.wanted)
    }

    pub(crate) fn leaves_out(&self, topic: Topic) -> bool {
        self.is_brief && !topic.role.is_in_brief()
    }

    pub(crate) fn asked_by_name(&self, analysis: Analysis) -> bool {
        self.allowance.unlimited.contains(&analysis)
    }

    pub(crate) fn budget(&self, analysis: Analysis) -> Budget<'a> {
        self.allowance.budget(analysis)
    }

    /// A section without blocks does not apply to the game, and is left out.
    pub(crate) fn write(&mut self, topic: Topic, blocks: Vec<Block>) {
        if !blocks.is_empty() && self.wants(topic.analysis) {
            self.emit(topic, blocks);
        }
    }

    /// Writes what is known of a section, and says so if its analysis was `stopped` before the end.
    pub(crate) fn write_until(&mut self, topic: Topic, mut blocks: Vec<Block>, stopped: Option<Stopped>) {
        blocks.extend(stopped.into_iter().flat_map(|why| self.stopped(topic.analysis, why)));
        self.write(topic, blocks);
    }

    /// Adds a last line to the answer, whether that is written already or not.
    pub(crate) fn add_postscript(&mut self, line: Block) {
        if self.postscript.replace(line).is_none()
            && let Some((topic, blocks)) = self.answer.take()
        {
            self.emit(topic, blocks);
        }
    }

    pub(crate) fn emit(&mut self, topic: Topic, blocks: Vec<Block>) {
        if !self.leaves_out(topic) {
            self.send(topic, blocks);
        }
    }

    fn send(&mut self, topic @ Topic { id, title, role, analysis }: Topic, mut blocks: Vec<Block>) {
        if matches!(role, Role::Answer | Role::Interim) {
            self.answer = Some((topic, blocks.clone()));
            blocks.extend(self.postscript.clone());
        }
        let is_affordable = self.asked_by_name(analysis) || printing_work(&blocks) <= WORK_FOR_PRINTING;
        if !is_affordable {
            blocks.retain(|block| matches!(block, Block::Controls(_)));
            blocks.push(skipped(analysis));
        }
        let exact = if role == Role::Answer { abridge(&mut blocks, self.is_beside_game) } else { Vec::new() };
        self.has_worked_method |= role == Role::Method;
        (self.emit)(Section { id, title: title.into(), role, analysis: analysis.key(), blocks });
        self.write(work(EXACT, EXACT_TITLE, analysis), exact);
    }

    /// Passes on a section that another author has written.
    pub(crate) fn pass_on(&mut self, section: Section) {
        (self.emit)(section);
    }

    /// Writes a section whose work may run out.
    pub(crate) fn attempt(&mut self, topic: Topic, work: impl FnOnce(&mut Budget) -> Budgeted<Vec<Block>>) {
        if self.wants(topic.analysis) && !self.leaves_out(topic) {
            let blocks = work(&mut self.budget(topic.analysis)).unwrap_or_else(|why| self.stopped(topic.analysis, why));
            self.write(topic, blocks);
        }
    }

    /// Offers a method that applies to the game. Only the first, and the one that the reader picked, are worked.
    pub(crate) fn method(&mut self, topic: Topic, work: impl FnOnce(&mut Budget) -> Budgeted<Vec<Block>>) {
        if !self.has_worked_method || self.view.picks(topic.id) { self.attempt(topic, work) } else { self.offer(topic) }
    }

    /// Offers a topic beyond the usual answer. It is worked once the reader picks it, or asks for its analysis by name.
    pub(crate) fn on_request(&mut self, topic: Topic, work: impl FnOnce(&mut Budget) -> Budgeted<Vec<Block>>) {
        let is_requested = self.view.picks(topic.id) || self.asked_by_name(topic.analysis);
        if is_requested { self.attempt(topic, work) } else { self.offer(topic) }
    }

    /// As [`on_request`](Self::on_request), for a topic that has settings and follows a moving slider.
    /// If the work ends early, what it has written stays, so that the reader can still change a setting.
    pub(crate) fn explore(
        &mut self,
        topic: Topic,
        work: impl FnOnce(&mut TopicWriter, &mut Budget) -> Result<(), Unavailable>,
    ) {
        let is_requested = self.view.picks(topic.id) || self.is_named(topic);
        self.explored.push(topic.analysis);
        if self.wants(topic.analysis) && is_requested { self.run(topic, work) } else { self.offer(topic) }
    }

    /// As [`explore`](Self::explore), for a section that is written without being asked for.
    pub(crate) fn compose(
        &mut self,
        topic: Topic,
        work: impl FnOnce(&mut TopicWriter, &mut Budget) -> Result<(), Unavailable>,
    ) {
        if self.wants(topic.analysis) && !self.leaves_out(topic) {
            self.run(topic, work);
        }
    }

    /// [Explores](Self::explore) a further topic, and [composes](Self::compose) any other section.
    pub(crate) fn cover<A>(&mut self, topic: Topic, analyses: &A, write: Writer<A>) {
        let write = |out: &mut TopicWriter, budget: &mut Budget| write(analyses, out, budget);
        if topic.role == Role::Further { self.explore(topic, write) } else { self.compose(topic, write) }
    }

    fn run(&mut self, topic: Topic, work: impl FnOnce(&mut TopicWriter, &mut Budget) -> Result<(), Unavailable>) {
        let mut writer = TopicWriter::new(&self.view.settings);
        let ending = work(&mut writer, &mut self.budget(topic.analysis));
        let mut blocks = writer.blocks;
        match ending {
            Ok(()) => {}
            Err(Unavailable::Stopped(why)) => blocks.extend(self.stopped(topic.analysis, why)),
            Err(Unavailable::PastLimit(reason)) => blocks.push(Block::Paragraph(reason.into())),
        }
        if !blocks.is_empty() {
            self.send(topic, blocks);
        }
    }

    /// Whether the reader has asked for this very topic. An analysis's name stands for the first topic that explores it,
    /// but not on the page, where Continue names an analysis only to lift its budget.
    pub(crate) fn is_named(&self, topic: Topic) -> bool {
        let stands_for_analysis = !self.is_beside_game && !self.explored.contains(&topic.analysis);
        self.view.names(topic.id) || (stands_for_analysis && self.asked_by_name(topic.analysis))
    }

    /// Names a section without working it.
    pub(crate) fn offer(&mut self, topic: Topic) {
        if self.wants(topic.analysis) {
            self.emit(topic, Vec::new());
        }
    }

    /// What stands in for the rest of an analysis that ended early.
    pub(crate) fn stopped(&mut self, analysis: Analysis, why: Stopped) -> Vec<Block> {
        if why == Stopped::OutOfWork {
            return vec![skipped(analysis)];
        }
        if self.wants(analysis) && !self.unfinished.contains(&analysis) {
            self.unfinished.push(analysis);
        }
        Vec::new()
    }
}

/// What stands in for an analysis that ran out of its default budget.
pub fn skipped(analysis: Analysis) -> Block {
    let reason = "This takes longer than usual for a game of this size, so it is not finished.".into();
    Block::Skipped { analysis: analysis.key(), reason }
}

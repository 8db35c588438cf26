//! A strategy written out as numbered cases, as many as a reader can take in.

use itertools::Itertools;
use maximin_document::{Block, Prose, Step, say, sentences};
use maximin_games::positional::strategy::{Case, Cases, Next, Node, Reason, Strategy, Unfolding};
use maximin_games::positional::{Analyses, State};

use super::marks::{marks, news};
use super::sentences::Teller;
use crate::lecture::Lecture;
use crate::positional::words::{all_of, paragraph};
use crate::walk::Stage;

/// The most cases that are written.
const MOST_CASES: usize = 32;
/// Cases nest no deeper than LaTeX can set.
const MOST_LEVELS: usize = 4;

pub fn blocks(analyses: &Analyses) -> Vec<Block> {
    let Outline { preface, trees, notes } = Outline::of(analyses);
    preface.into_iter().chain(trees.into_iter().flat_map(|tree| tree.blocks)).chain(notes).collect()
}

/// A line for the answer, if the side to move has a strategy.
pub fn best_move(analyses: &Analyses) -> Option<Block> {
    analyses.strategies().ok()?.iter().find_map(|&Strategy { aim, ref root, .. }| {
        let (Next::Choose(choice, _) | Next::Closed(Reason::Completes(choice))) = &root.next else { return None };
        let choice = Teller { game: analyses.game, aim }.choice(aim.side, choice);
        Some(Block::Paragraph(say!("A best move: {choice}")))
    })
}

/// Each case is played on the board while it is told.
pub fn stage(analyses: &Analyses, lecture: &mut Lecture) {
    let (title, Outline { preface, trees, notes }) = (lecture.standing.title.clone(), Outline::of(analyses));
    lecture.recite(preface.as_slice());
    for tree in trees {
        let mut marks = tree.marks.into_iter().map(|marks| Stage { title: title.clone(), ..marks });
        lecture.standing = marks.next().unwrap_or_default();
        lecture.recite_marking(&tree.blocks, &mut |standing, _, step| {
            *standing = Stage { lit: step.parts.clone(), ..marks.next().unwrap_or_default() };
        });
    }
    lecture.begin(&title);
    lecture.recite(&notes);
}

struct Outline {
    /// Which replies are left out.
    preface: Option<Block>,
    trees: Vec<WrittenTree>,
    /// How the reasons work, and how the cases were checked.
    notes: Vec<Block>,
}

struct WrittenTree {
    blocks: Vec<Block>,
    /// The board after the opening words, and then after those of each step in reading order.
    marks: Vec<Stage>,
}

/// What is said once for all the cases.
#[derive(Default)]
struct Remarks {
    omissions: Vec<Prose>,
    explanations: Vec<Prose>,
}

fn add_new(said: &mut Vec<Prose>, sentences: impl IntoIterator<Item = Prose>) {
    for sentence in sentences {
        if !said.contains(&sentence) {
            said.push(sentence);
        }
    }
}

impl Outline {
    fn of(analyses: &Analyses) -> Self {
        let (strategies, mut remarks) = (analyses.strategies().unwrap_or_default(), Remarks::default());
        let trees = strategies.iter().map(|strategy| WrittenTree::of(analyses, strategy, &mut remarks)).collect();
        let is_checked = !strategies.is_empty() && strategies.iter().all(|strategy| !strategy.root.size.is_open);
        let check = is_checked.then(|| say!("A separate check has replayed every case against every reply."));
        Self {
            preface: (!remarks.omissions.is_empty()).then(|| paragraph(remarks.omissions)),
            trees,
            notes: remarks.explanations.into_iter().chain(check).map(Block::Aside).collect(),
        }
    }
}

impl WrittenTree {
    fn of(analyses: &Analyses, &Strategy { aim, ref root, leaves }: &Strategy, remarks: &mut Remarks) -> Self {
        let teller = Teller { game: analyses.game, aim };
        let levels = (2..=MOST_LEVELS).take_while(|&levels| count(root, levels) <= MOST_CASES).last().unwrap_or(1);
        let mut writer = Writer { teller, start: &analyses.state, marks: Vec::new(), remarks, is_cut: false };
        let start = Unfolding::new(root, analyses.state.clone().into());
        let cases = writer.case(Prose::default(), &start, start.clone(), levels).blocks;
        let extent = match root.size.is_open {
            true => Some(say!(leaves =>
                "The whole strategy is too large to work out here, so this is only its top."
                | "The whole strategy is too large to work out here: the work ran out after {leaves} cases. This is its top.")),
            false => writer.is_cut.then(|| say!("The strategy has {leaves} cases, so this is only its top.")),
        };
        let blocks = [Block::Heading(teller.title())].into_iter().chain(extent.map(Block::Paragraph)).chain(cases);
        Self { blocks: blocks.collect(), marks: writer.marks }
    }
}

/// How many steps it takes to write a tree down to so many levels.
fn count(node: &Node, levels: usize) -> usize {
    match &node.next {
        Next::Choose(_, rest) => count(rest, levels),
        Next::Await(cases) => match &cases.listed[..] {
            [only] => count(&only.answer, levels),
            _ if levels == 0 => 0,
            several => several.iter().map(|case| 1 + count(&case.answer, levels - 1)).sum(),
        },
        Next::Closed(_) | Next::Open => 0,
    }
}

struct Writer<'a> {
    teller: Teller<'a>,
    start: &'a State,
    marks: Vec<Stage>,
    remarks: &'a mut Remarks,
    /// Whether some cases were left out.
    is_cut: bool,
}

impl Writer<'_> {
    /// The case that the `condition` leads to, from the place `before` the reply, with its own cases.
    fn case(&mut self, condition: Prose, before: &Unfolding, at: Unfolding, levels: usize) -> Step {
        let mut words = vec![condition];
        let end = self.straight_line(at, &mut words);
        self.marks.push(marks(self.start, &end));
        let mut steps = Vec::new();
        match &end.node.next {
            Next::Await(cases) if !cases.listed.is_empty() && levels > 0 => {
                words.push(self.teller.symmetry(cases, &end));
                steps = self.steps(cases, &end, levels);
            }
            Next::Await(cases) if !cases.listed.is_empty() => {
                self.is_cut = true;
                words.push(say!("It goes on in {count} cases.", count = end.node.size.leaves));
            }
            _ => {}
        }
        let words = Some(sentences(words)).filter(|words| !words.is_empty()).map(Block::Paragraph);
        let steps = (!steps.is_empty()).then_some(Block::Steps(steps));
        Step { parts: news(before, &end), blocks: words.into_iter().chain(steps).collect() }
    }

    fn steps(&mut self, cases: &Cases, at: &Unfolding, levels: usize) -> Vec<Step> {
        let (teller, left_out) = (self.teller, cases.listed.len().saturating_sub(MOST_CASES));
        // "Any other reply" would be untrue beside cases that are left out, and the default is the last.
        let shown = if left_out > 1 { &cases.listed[..MOST_CASES] } else { &cases.listed };
        let step = |case: &Case| {
            let next = at.after(teller.game, &case.replies[0], &case.answer);
            self.case(teller.condition(cases, case, at), at, next, levels - 1)
        };
        let mut steps = shown.iter().map(step).collect_vec();
        if left_out > 1 {
            self.is_cut = true;
            self.marks.push(marks(self.start, at));
            let rest = Block::Paragraph(say!("The other replies make {left_out} more cases."));
            steps.push(Step { parts: Vec::new(), blocks: vec![rest] });
        }
        steps
    }

    /// Tells the moves until the tree ends or branches, and returns that place.
    fn straight_line(&mut self, mut at: Unfolding, words: &mut Vec<Prose>) -> Unfolding {
        let Teller { game, aim } = self.teller;
        loop {
            at = self.forcing_line(at, words);
            words.push(self.teller.standing(&at));
            match &at.node.next {
                Next::Await(cases) => add_new(&mut self.remarks.omissions, self.teller.omissions(cases)),
                next => add_new(&mut self.remarks.explanations, self.teller.explanation(next)),
            }
            at = match &at.node.next {
                Next::Choose(choice, rest) => {
                    words.push(self.teller.choice(aim.side, &at.shown(choice)));
                    at.after(game, choice, rest)
                }
                Next::Await(cases) if cases.listed.len() == 1 => {
                    let case = &cases.listed[0];
                    words.extend([self.teller.symmetry(cases, &at), self.teller.condition(cases, case, &at)]);
                    at.after(game, &case.replies[0], &case.answer)
                }
                _ => return at,
            };
        }
    }

    /// Tells a run of threats that each leave one reply.
    fn forcing_line(&self, mut at: Unfolding, words: &mut Vec<Prose>) -> Unfolding {
        let (Teller { game, aim }, mut line) = (self.teller, Vec::new());
        while let Next::Choose(claim, rest) = &at.node.next
            && let Next::Await(Cases { listed, threats, symmetries, .. }) = &rest.next
            && let [Case { replies, answer }] = &listed[..]
            && replies == threats
            && (replies.len(), replies[0].len(), symmetries.len()) == (1, 1, 0)
        {
            let [threat, block] = [(aim.side, claim), (aim.opponent(), &replies[0])]
                .map(|(side, choice)| all_of(game, side, &at.shown(choice)));
            line.push([threat, block]);
            at = at.after(game, claim, rest).after(game, &replies[0], answer);
        }
        let [holder, opponent] = self.teller.roles();
        words.push(match &line[..] {
            [] => Prose::default(),
            [[threat, block]] => say!("{holder} claims {threat}, and {opponent} must block at {block}."),
            _ => say!(
                "{holder} plays a *forcing line*, in which {opponent} must block each threat: {line}.",
                line = Prose::join(line.iter().map(|[threat, block]| say!("{threat} forces {block}")), ", ")
            ),
        });
        at
    }
}

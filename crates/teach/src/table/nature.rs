//! A matrix worked as a decision against nature. Losses stay losses throughout.

use maximin_document::labels::short;
use maximin_document::{
    Block, Cell, GamePart, Mark, MarkedTable, Math, Prose, Role, Section, Span, factor, math, over, say, sentences,
    tuple,
};
use maximin_exact::{Matrix, Rational};
use maximin_games::Analysis;
use maximin_games::table::nature::{Criterion, Outlook, Ranking, extremes, regrets};
use maximin_games::table::{Payoffs, Table};

use super::grid::grid;
use super::names::Names;
use super::wording::{weighted_sum, written};
use crate::lecture::Lecture;
use crate::walk::Walk;

const ACTS_SHOWN: usize = 20;
const TERMS_SHOWN: usize = 8;

pub struct Decision<'a> {
    names: Names<'a>,
    gains: &'a Matrix,
    rankings: Vec<(Criterion, Ranking)>,
}

fn title(criterion: &Criterion) -> &'static str {
    match criterion {
        Criterion::Wald => "Wald",
        Criterion::Maximax => "Maximax",
        Criterion::Hurwicz(_) => "Hurwicz",
        Criterion::Laplace => "Laplace",
        Criterion::Savage => "Savage",
        Criterion::Bayes(_) => "Bayes",
    }
}

impl<'a> Decision<'a> {
    pub fn of(table: &'a Table, outlook: &Outlook) -> Result<Self, String> {
        let Payoffs::ZeroSum { gains, .. } = &table.payoffs else {
            return Err("A decision against nature needs a matrix, with one number in each cell.".into());
        };
        let ranked = |criterion: Criterion| (criterion.clone(), criterion.rank(gains));
        let rankings = outlook.criteria(gains.columns())?.into_iter().map(ranked).collect();
        Ok(Self { names: Names(table), gains, rankings })
    }

    /// The comparison of the criteria, and then the working of each.
    pub fn sections(&self) -> Vec<Section> {
        let section = |id, role, blocks| Section { id, title: id.into(), role, analysis: Analysis::Game.key(), blocks };
        let working = self.rankings.iter().map(|(criterion, ranking)| {
            let blocks =
                [self.working(criterion, ranking), vec![Block::Paragraph(self.choice(criterion, ranking))]].concat();
            section(title(criterion), Role::Work, blocks)
        });
        [section("Decision against nature", Role::Answer, self.comparison())].into_iter().chain(working).collect()
    }

    pub fn lecture(&self) -> Walk {
        let (sections, mut rankings) = (self.sections(), self.rankings.iter());
        let act = |strategy: usize| GamePart::Strategy { player: 0, strategy };
        let stage = |lecture: &mut Lecture, section: &Section| {
            let (Some((criterion, ranking)), [working @ .., choice]) = (rankings.next(), &section.blocks[..]) else {
                return lecture.recite(&section.blocks);
            };
            lecture.standing.notes =
                (0..self.gains.rows()).map(|at| (act(at), short(&self.score(criterion, ranking, at), 12))).collect();
            lecture.recite(working);
            lecture.standing.lit = ranking.best.iter().copied().map(act).collect();
            lecture.add(choice.clone());
        };
        Lecture::of(&[Block::Paragraph(self.setting())], &sections, stage).conclude(None)
    }

    fn are_losses(&self) -> bool {
        self.names.0.written_as_losses()
    }

    fn score(&self, criterion: &Criterion, ranking: &Ranking, act: usize) -> Rational {
        if *criterion == Criterion::Savage {
            ranking.scores[act].clone()
        } else {
            written(self.names.0, &ranking.scores[act])
        }
    }

    fn setting(&self) -> Prose {
        let player = self.names.player(0);
        sentences([
            say!("{player} picks a row without knowing the column, which is a *state of nature* and no opponent."),
            if self.are_losses() { say!("Each entry is a loss.") } else { say!("Each entry is a gain.") },
        ])
    }

    fn comparison(&self) -> Vec<Block> {
        let row = |(criterion, ranking): &(Criterion, Ranking)| {
            let (acts, score) =
                (self.names.strategies(0, &ranking.best, "or"), self.score(criterion, ranking, ranking.best[0]));
            vec![Cell::new(title(criterion)), Cell::new(acts), Cell::new(score)]
        };
        let head = ["criterion", "picks", "score"].map(Cell::new).into();
        let table = MarkedTable { head, rows: self.rankings.iter().map(row).collect(), ..MarkedTable::default() };
        let has_prior = self.rankings.iter().any(|(criterion, _)| matches!(criterion, Criterion::Bayes(_)));
        let missing =
            (!has_prior).then(|| Block::Aside(say!("Bayes’s criterion needs a prior: a probability for each column.")));
        [Block::Paragraph(self.setting()), Block::Table(table)].into_iter().chain(missing).collect()
    }

    fn idea(&self, criterion: &Criterion) -> Prose {
        match (criterion, self.are_losses()) {
            (Criterion::Wald, true) => say!("A pessimist judges each row by its worst case, its largest loss."),
            (Criterion::Wald, false) => say!("A pessimist judges each row by its worst case, its smallest gain."),
            (Criterion::Maximax, true) => say!("An optimist judges each row by its best case, its smallest loss."),
            (Criterion::Maximax, false) => say!("An optimist judges each row by its best case, its largest gain."),
            (Criterion::Hurwicz(optimism), _) => say!(
                "Weigh each row’s best case by the *optimism* {optimism}, and its worst case by the remaining {rest}.",
                rest = Rational::ONE - optimism
            ),
            (Criterion::Laplace, _) => {
                say!("With no reason to think otherwise, take all states as equally likely, and average each row.")
            }
            (Criterion::Savage, true) => say!(
                "The *regret* of an entry is its distance from the smallest loss in its column. Judge each row by its largest regret."
            ),
            (Criterion::Savage, false) => say!(
                "The *regret* of an entry is its distance from the largest gain in its column. Judge each row by its largest regret."
            ),
            (Criterion::Bayes(prior), true) if prior.len() <= TERMS_SHOWN => {
                say!("Under the *prior* ${prior}$, find each row’s expected loss.", prior = tuple(prior))
            }
            (Criterion::Bayes(prior), false) if prior.len() <= TERMS_SHOWN => {
                say!("Under the *prior* ${prior}$, find each row’s expected gain.", prior = tuple(prior))
            }
            (Criterion::Bayes(_), true) => say!("Under the *prior*, find each row’s expected loss."),
            (Criterion::Bayes(_), false) => say!("Under the *prior*, find each row’s expected gain."),
        }
    }

    /// How the score of a row comes about, unless that is too long to write.
    fn sum(&self, criterion: &Criterion, act: usize) -> Option<Math> {
        let row: Vec<Rational> = self.gains.row(act).iter().map(|gain| written(self.names.0, gain)).collect();
        let extreme = |is_best: bool| {
            let (function, row) = (if is_best == self.are_losses() { "min" } else { "max" }, tuple(&row));
            math!("{function}{row}")
        };
        Some(match criterion {
            Criterion::Hurwicz(optimism) => {
                let cases = extremes(self.gains.row(act)).map(|gain| written(self.names.0, gain));
                weighted_sum([&(Rational::ONE - optimism), optimism].into_iter().zip(&cases))
            }
            _ if row.len() > TERMS_SHOWN => return None,
            Criterion::Savage => return None,
            Criterion::Wald => extreme(false),
            Criterion::Maximax => extreme(true),
            Criterion::Laplace => over(Prose::join(row.iter().map(factor), Span::Operator('+')), row.len()),
            Criterion::Bayes(prior) => weighted_sum(prior.iter().zip(&row)),
        })
    }

    fn regret_table(&self, ranking: &Ranking) -> Option<MarkedTable> {
        let regrets = regrets(self.gains);
        let mut table = grid(self.names, &self.names.0.everything(), |row, column| Cell::new(&regrets[(row, column)]))?;
        table.head.push(Cell::new("max"));
        for (act, row) in table.rows.iter_mut().enumerate() {
            row.push(Cell::new(&ranking.scores[act]).marked(Mark::Circled, ranking.best.contains(&act)));
        }
        Some(MarkedTable { caption: "Regrets".into(), margins: (0, 1), ..table })
    }

    fn working(&self, criterion: &Criterion, ranking: &Ranking) -> Vec<Block> {
        let line = |act: usize| {
            let score = self.score(criterion, ranking, act);
            let sum = self.sum(criterion, act).map_or_else(|| (&score).into(), |sum| math!("{sum} = {score}"));
            (sum, say!("for {strategy}", strategy = self.names.strategy(0, act)))
        };
        let table = (*criterion == Criterion::Savage).then(|| self.regret_table(ranking)).flatten();
        let scores = table
            .map_or_else(|| Block::Formulas((0..self.gains.rows().min(ACTS_SHOWN)).map(line).collect()), Block::Table);
        let rows = self.gains.rows();
        let cut = (rows > ACTS_SHOWN).then(|| Block::Aside(say!("These are the first {ACTS_SHOWN} of {rows} rows.")));
        [Block::Paragraph(self.idea(criterion)), scores].into_iter().chain(cut).collect()
    }

    fn choice(&self, criterion: &Criterion, ranking: &Ranking) -> Prose {
        let (score, acts) =
            (self.score(criterion, ranking, ranking.best[0]), self.names.strategies(0, &ranking.best, "or"));
        match self.are_losses() || *criterion == Criterion::Savage {
            true => say!("The smallest of these is {score}, so the choice is {acts}."),
            false => say!("The largest of these is {score}, so the choice is {acts}."),
        }
    }
}

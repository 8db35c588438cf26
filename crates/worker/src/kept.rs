//! The last game that a worker was asked about, with all that it has computed of it.

use maximin_exact::ReadError;
use maximin_games::analysis::Allowance;
use maximin_games::{Analyses, Analysis, Game};
use maximin_notation::{Comma, read_text};

use crate::job::Job;

/// A game, and all else that its analyses depend on.
struct Subject {
    text: String,
    comma: Option<Comma>,
    varied: Option<String>,
    unlimited: Vec<Analysis>,
    game: Game,
}

self_cell::self_cell!(
    struct Analysed {
        owner: Subject,
        #[not_covariant]
        dependent: Analyses,
    }
);

#[derive(Default)]
pub struct Kept(Option<Analysed>);

impl Kept {
    /// Gives `work` the game of `job` and its analyses, which are those of the last job if that had the same game.
    pub fn with_game(&mut self, job: &Job, work: impl FnOnce(&Game, &Analyses)) -> Result<(), ReadError> {
        let is_same = |last: &Analysed| {
            let Subject { text, comma, varied, unlimited, .. } = last.borrow_owner();
            (text, comma, varied, unlimited) == (&job.text, &job.comma, &job.varied, &job.unlimited)
        };
        let analysed = match self.0.take() {
            Some(last) if is_same(&last) => last,
            // Without parameters there is nothing to hand on, and a large game must go before the next is read.
            last => analyse(job, last.filter(|last| last.borrow_owner().game.parameters().is_some()))?,
        };
        self.0.insert(analysed).with_dependent(|subject, analyses| work(&subject.game, analyses));
        Ok(())
    }
}

/// The cases of the `last` game still hold if only the varied value has moved, unless the job lifts another budget.
fn analyse(job: &Job, last: Option<Analysed>) -> Result<Analysed, ReadError> {
    let Job { text, comma, varied, unlimited, .. } = job.clone();
    let mut game = read_text(&text, comma)?.game;
    if let Some(name) = &varied {
        game.vary(name);
    }
    let last = last.filter(|last| unlimited.iter().all(|analysis| last.borrow_owner().unlimited.contains(analysis)));
    let subject = Subject { text, comma, varied, unlimited, game };
    Ok(Analysed::new(subject, |Subject { game, unlimited, .. }| {
        let analyses = Analyses::of(game, Allowance { unlimited, ..Allowance::default() });
        if let Some(last) = &last {
            last.with_dependent(|_, earlier| match (&analyses, earlier) {
                (Analyses::Table(analyses), Analyses::Table(earlier)) => analyses.inherit(earlier),
                (Analyses::Tree(analyses), Analyses::Tree(earlier)) => analyses.inherit(earlier),
                (Analyses::Bayesian(analyses), Analyses::Bayesian(earlier)) => analyses.inherit(earlier),
                _ => {}
            });
        }
        analyses
    }))
}

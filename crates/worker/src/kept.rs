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
            let Subject { text, comma, unlimited, .. } = last.borrow_owner();
            (text, comma, unlimited) == (&job.text, &job.comma, &job.unlimited)
        };
        let analysed = self.0.take().filter(is_same).map_or_else(|| analyse(job), Ok)?;
        self.0.insert(analysed).with_dependent(|subject, analyses| work(&subject.game, analyses));
        Ok(())
    }
}

fn analyse(job: &Job) -> Result<Analysed, ReadError> {
    let game = read_text(&job.text, job.comma)?.game;
    let subject = Subject { text: job.text.clone(), comma: job.comma, unlimited: job.unlimited.clone(), game };
    Ok(Analysed::new(subject, |Subject { game, unlimited, .. }| {
        Analyses::of(game, Allowance { unlimited, ..Allowance::default() })
    }))
}

//! The questions on a table in which every cell or strategy of some kind is to be marked.

use maximin_document::{Block, GamePart, Prose, listed, say, sentences};
use maximin_exact::{Budgeted, positions};
use maximin_games::table::responses::best_responses_at;
use maximin_games::table::{Analyses, Payoffs, Table};

use super::names::Names;
use super::strategic::{not_an_equilibrium, reason};
use super::wording::{against, profile, some_of, strategy_parts};
use crate::exercise::{Attempt, Key, Marking, Question, Topic};

/// The most cells, and the most dominated strategies, that an answer names. All of them are marked on the table.
const NAMED: usize = 12;

/// A search of the table for all the parts of one kind.
pub struct Search<'a> {
    table: &'a Table,
    question: &'a Question,
    candidates: Vec<GamePart>,
    sought: Vec<GamePart>,
    answer: Vec<Block>,
}

impl<'a> Search<'a> {
    pub fn of(analyses: &'a Analyses, question: &'a Question) -> Budgeted<Self> {
        let table = analyses.table;
        if question.topic == Topic::Dominated {
            let everything = table.everything();
            let found = analyses.strict_rounds(false)?.removals.first().map_or(&[][..], |first_round| first_round);
            let sought = found.iter().map(|one| GamePart::Strategy { player: one.player, strategy: one.strategy });
            let answer = found.iter().take(NAMED).map(|one| Block::Paragraph(reason(table, &everything, one)));
            let more = (found.len() > NAMED).then(|| Block::Aside(say!("The others are marked on the table.")));
            let (candidates, answer) = (strategy_parts(&everything), answer.chain(more).collect());
            return Ok(Self { table, question, candidates, sought: sought.collect(), answer });
        }
        // The saddle points of a constant-sum table are its pure equilibria, in other words.
        let cells = match question.topic {
            Topic::Responses => positions(analyses.best_responses()?, |mark| mark >> question.player & 1 == 1),
            _ => analyses.pure_equilibria()?.clone(),
        };
        let answer =
            vec![Block::Paragraph(say!("Mark {cells}.", cells = some_of(&cells, NAMED, |at| profile(table, at))))];
        let candidates = (0..table.profile_count()).map(GamePart::Cell).collect();
        Ok(Self { table, question, candidates, sought: cells.into_iter().map(GamePart::Cell).collect(), answer })
    }

    /// The first step rules one candidate out, which works alike whether there is anything to find or not.
    pub fn key(self) -> Key {
        let first_step = match self.first_stray(&self.candidates) {
            Some(stray) => sentences([say!("Rule them out one at a time, like this."), self.objection(stray)]),
            None => say!("Mind the ties: nobody gains by a change that pays the same."),
        };
        let hints = vec![self.nudge(), self.method(), first_step];
        let none = || vec![Block::Paragraph(sentences([say!("There is none."), self.approval()]))];
        let answer = if self.sought.is_empty() { none() } else { self.answer };
        Key { hints, answer, attempt: Attempt::picking(self.sought) }
    }

    pub fn mark(&self, picks: &[GamePart]) -> Marking {
        if let Some(stray) = self.first_stray(picks) {
            return Marking::wrong(self.objection(stray));
        }
        let lacking = Vec::from_iter(self.sought.iter().filter(|part| !picks.contains(part)));
        let (player, name) = (self.question.player, Names(self.table).player(self.question.player));
        Marking::wrong(match lacking[..] {
            [] => return Marking::right(self.approval()),
            _ if picks.is_empty() => say!("There is at least one."),
            [&GamePart::Cell(at), ..] if self.question.topic == Topic::Responses => {
                match against(self.table, at, player) {
                    Some(others) => say!("Against {others}, {name} has a best response that is not marked."),
                    None => say!("{name} has a best response that is not marked."),
                }
            }
            _ => say!(count = lacking.len() =>
                "All that you marked is right, but 1 is missing." | "All that you marked is right, but {count} are missing."),
        })
    }

    fn first_stray(&self, parts: &[GamePart]) -> Option<GamePart> {
        parts.iter().copied().find(|part| !self.sought.contains(part) && self.candidates.contains(part))
    }

    /// Why a candidate is not one of those sought.
    fn objection(&self, stray: GamePart) -> Prose {
        match (stray, self.question.topic) {
            (GamePart::Strategy { player, strategy }, _) => not_dominated(self.table, player, strategy),
            (GamePart::Cell(at), Topic::Saddle) => not_a_saddle(self.table, at),
            (GamePart::Cell(at), Topic::Responses) => not_a_best_response(self.table, at, self.question.player),
            (GamePart::Cell(at), _) => not_an_equilibrium(self.table, at).unwrap_or_default(),
            _ => Prose::default(),
        }
    }

    fn approval(&self) -> Prose {
        let name = Names(self.table).player(self.question.player);
        match (self.question.topic, self.sought.is_empty()) {
            (Topic::Dominated, true) => say!("No strategy does worse than another against everything."),
            (Topic::Dominated, false) => {
                say!("Each of these does worse than another against everything, and no other does.")
            }
            (Topic::Responses, _) => say!("Each of these pays {name} the most against what the others do."),
            (_, true) => say!("In every cell, somebody gains by changing alone."),
            (_, false) => say!("In just these cells, nobody gains by changing alone."),
        }
    }

    fn nudge(&self) -> Prose {
        let name = Names(self.table).player(self.question.player);
        match self.question.topic {
            Topic::Dominated => say!("Would a player regret some strategy, whatever the others turn out to do?"),
            Topic::Responses => say!("Suppose that {name} knows what the others will do. What is best then?"),
            _ => say!("Suppose that a cell is announced in advance. Would anybody want to change alone?"),
        }
    }

    fn method(&self) -> Prose {
        let (name, are_losses) = (Names(self.table).player(self.question.player), self.table.written_as_losses());
        match self.question.topic {
            Topic::Saddle if are_losses => say!(
                "These are losses, so write the maximum of each row and the minimum of each column. Look for entries that are both."
            ),
            Topic::Saddle => {
                say!("Write the minimum of each row and the maximum of each column. Look for entries that are both.")
            }
            Topic::Responses => {
                let compare = match self.question.player {
                    0 => say!("Compare only {name}’s payoffs, down each column."),
                    1 => say!("Compare only {name}’s payoffs, along each row."),
                    _ => say!("Compare only {name}’s payoffs, in the same cell across the tables."),
                };
                sentences([compare, say!("Where several tie, mark them all.")])
            }
            Topic::Dominated => match self.table.payoffs {
                Payoffs::General(_) => say!(
                    "Compare two strategies of one player by that player’s own payoffs, against each choice of the others."
                ),
                _ if are_losses => say!(
                    "A row is dominated when all its entries are larger than another row’s, and a column when all are smaller than another column’s."
                ),
                _ => say!(
                    "A row is dominated when all its entries are smaller than another row’s, and a column when all are larger than another column’s."
                ),
            },
            _ => say!("Underline each player’s best responses. Look for cells in which every payoff is underlined."),
        }
    }
}

fn not_a_saddle(table: &Table, at: usize) -> Prose {
    let names = Names(table);
    let player = usize::from(best_responses_at(table, at, 1).1 > table.payoff(at, 1));
    let (better, own) = (best_responses_at(table, at, player).0[0], table.choices(at)[player]);
    let [entry, rival] = [own, better].map(|strategy| {
        table.written_at(at - own * table.stride(player) + strategy * table.stride(player)).swap_remove(0)
    });
    let (cell, strategy, name) = (profile(table, at), names.strategy(player, better), names.player(player));
    match (player, rival > entry) {
        (0, true) => say!(
            "{cell} is no saddle point: its column has {rival} at {strategy}, which is larger than {entry}, so {name} would switch."
        ),
        (0, false) => say!(
            "{cell} is no saddle point: its column has {rival} at {strategy}, which is smaller than {entry}, so {name} would switch."
        ),
        (_, true) => say!(
            "{cell} is no saddle point: its row has {rival} at {strategy}, which is larger than {entry}, so {name} would switch."
        ),
        (_, false) => say!(
            "{cell} is no saddle point: its row has {rival} at {strategy}, which is smaller than {entry}, so {name} would switch."
        ),
    }
}

fn not_a_best_response(table: &Table, at: usize, player: usize) -> Prose {
    let (names, (replies, best)) = (Names(table), best_responses_at(table, at, player));
    let (name, payoff) = (names.player(player), table.payoff(at, player));
    let [own, better] = [table.choices(at)[player], replies[0]].map(|strategy| names.strategy(player, strategy));
    match against(table, at, player) {
        Some(others) => say!("Against {others}, {name} gets {payoff} from {own}, but {best} from {better}."),
        None => say!("{name} gets {payoff} from {own}, but {best} from {better}."),
    }
}

/// For each rival, a place where the strategy does at least as well.
fn not_dominated(table: &Table, player: usize, strategy: usize) -> Prose {
    let (names, stride) = (Names(table), table.stride(player));
    let bases = table.opposing_profiles(player, &table.everything());
    let holds_out = |rival: usize| {
        let paid = |base: usize| [strategy, rival].map(|own| table.payoff(base + own * stride, player));
        let base = bases.iter().copied().find(|&base| paid(base).is_sorted_by(|own, other| own >= other))?;
        let [own, other] = paid(base);
        let (profile, rival) = (profile(table, base + strategy * stride), names.strategy(player, rival));
        Some(say!("{own} at {profile}, where {rival} pays {other}"))
    };
    let places = listed((0..table.count(player)).filter(|&rival| rival != strategy).filter_map(holds_out), "and");
    let (name, who) = (names.strategy(player, strategy), names.player(player));
    if places.is_empty() {
        return say!("{name} is {who}’s only strategy, so nothing can dominate it.");
    }
    say!("No strategy always beats {name}. It pays {who} {places}.")
}

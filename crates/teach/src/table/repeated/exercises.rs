//! The questions on a table that is repeated.

use std::cell::OnceCell;

use maximin_document::{Block, GamePart, say, sentences, tuple};
use maximin_exact::polygon::{Point, between};
use maximin_exact::{Budget, Budgeted, Rational, fraction};
use maximin_games::Analysis;
use maximin_games::analysis::Unavailable;
use maximin_games::table::Analyses;
use maximin_games::table::repeated::finite::{Horizon, MOST_CELLS};
use maximin_games::table::repeated::folk::Sustainability;
use maximin_games::table::repeated::grim::needing_patience;
use maximin_games::table::repeated::stage::worst_for_each;
use maximin_notation::typed_number;

use super::{endless, folk, opening};
use crate::exercise::{Attempt, Examiner, Input, Key, Marking, Question, Topic, typed};
use crate::grim::Pact;
use crate::table::names::Names;
use crate::table::wording::{self, some_of};

/// The most cells whose reward and threat an answer gives.
const CELLS_WORKED: usize = 3;

pub struct Repetition<'a> {
    analyses: &'a Analyses<'a>,
    /// The best cell that needs patience, if there is one.
    pact: OnceCell<Option<(usize, Pact)>>,
}

/// Grim trigger on the best cell that pure threats sustain, and that is no equilibrium by itself.
pub fn telling_pact(analyses: &Analyses, budget: &mut Budget) -> Budgeted<Option<(usize, Pact)>> {
    let threats = worst_for_each(&analyses.stage_equilibria(false)?);
    if threats.is_empty() {
        return Ok(None);
    }
    let candidates = needing_patience(&analyses.sustained(&endless::punishments(&threats), budget)?);
    if candidates.is_empty() {
        return Ok(None);
    }
    let cell = analyses.telling_cell(&candidates, budget)?;
    Ok(Some((cell, endless::pact(analyses.table, cell, &threats, &analyses.trigger(cell, &threats, budget)?))))
}

impl<'a> Repetition<'a> {
    pub fn of(analyses: &'a Analyses<'a>) -> Self {
        Self { analyses, pact: OnceCell::new() }
    }

    fn budget(&self) -> Budget<'a> {
        self.analyses.results.allowance.budget(Analysis::Repeated)
    }

    fn pact(&self) -> Option<&(usize, Pact)> {
        self.pact.get_or_init(|| telling_pact(self.analyses, &mut self.budget()).ok().flatten()).as_ref()
    }

    /// Two players, who both get more from the pact than from their punishments, have payoffs above their minmax values.
    fn both_can_gain(&self) -> bool {
        let gains =
            |pact: &Pact| pact.sides.iter().filter(|side| side.temptation.keep > side.temptation.punish).count();
        self.analyses.has_two_players() && self.pact().is_some_and(|(_, pact)| gains(pact) == 2)
    }

    fn twice(&self, budget: &mut Budget) -> Result<Horizon, Unavailable> {
        self.analyses.horizon(2, &Rational::ONE, false, budget)
    }

    fn payoff_key(&self, cell: usize, budget: &mut Budget) -> Result<Key, Unavailable> {
        let (table, minmax) = (self.analyses.table, self.analyses.minmax_point()?);
        let agreed = table.pair(cell);
        let mut equilibria = self.analyses.pure_equilibria()?.iter().map(|&cell| table.pair(cell));
        let threat = equilibria.find(|payoffs| *payoffs != agreed).unwrap_or_else(|| agreed.clone());
        // An equilibrium pays at least the minmax values, so all of the way there from the agreement will do.
        let way = (2..).map(|parts| between(&agreed, &threat, &fraction(1, parts)));
        let is_new = |point: &Point| (0..table.profile_count()).all(|cell| table.pair(cell) != *point);
        let point = way.take(table.profile_count() + 1).find(is_new).unwrap_or_else(|| agreed.clone());
        let lottery = self.analyses.lottery_paying(&point, budget)?.unwrap_or_default();
        let [row, column] = Names(table).both_players();
        let hints = vec![
            say!("Draw the cells’ payoffs as points. A lottery on cells pays a weighted average of them."),
            say!("Each player must get more than their minmax value, the least that the other can hold them to."),
            say!("The minmax value of {row} is {value}. Find that of {column}.", value = minmax[0]),
        ];
        let answer = [
            say!(
                "One answer is ${point}$, which is above the minmax values ${minmax}$.",
                point = tuple(&point),
                minmax = tuple(&minmax)
            ),
            folk::reaching(table, &lottery, &point),
        ];
        let attempt = Attempt::of_formulas(point.iter().map(ToString::to_string).collect());
        Ok(Key { hints, answer: answer.map(Block::Paragraph).into(), attempt })
    }

    fn mark_payoff(&self, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        let (table, minmax) = (self.analyses.table, self.analyses.minmax_point()?);
        let point = match [0, 1].map(|player| typed_number(typed::right_side(attempt.formula(player)))) {
            [Ok(first), Ok(second)] => [first, second],
            _ => return Ok(Marking::unusable(say!("Give a number for each player, such as 2 or 5/2."))),
        };
        let lottery = match self.analyses.folk_theorem(&point, budget)? {
            Sustainability::Feasible { lottery, .. } => lottery,
            Sustainability::Infeasible { normal, most } => {
                return Ok(Marking::wrong(sentences([
                    say!("That is not feasible."),
                    folk::beyond(table, &normal, &most, &point),
                ])));
            }
        };
        Ok(if let Some(player) = (0..2).find(|&player| point[player] <= minmax[player]) {
            let (name, payoff) = (Names(table).player(player), &point[player]);
            Marking::wrong(say!(
                "That is feasible, but {name} can make sure of {payoff} or more without any agreement."
            ))
        } else if lottery.len() == 1 {
            Marking::wrong(say!("Those can be sustained, but they are the payoffs of a cell. Mix two or more cells."))
        } else {
            Marking::right(sentences([
                folk::reaching(table, &lottery, &point),
                say!("Both get more than their minmax values."),
            ]))
        })
    }

    fn opening_key(&self, budget: &mut Budget) -> Result<Key, Unavailable> {
        let (table, horizon) = (self.analyses.table, &self.twice(budget)?);
        let open = openers(horizon);
        let named = some_of(&open, 8, |cell| wording::profile(table, cell));
        let mut answer = vec![Block::Paragraph(say!("The first round can be {named}."))];
        let backed = open.iter().filter(|&&cell| horizon.can_open(cell, 1) == Some(false));
        for &cell in backed.take(CELLS_WORKED) {
            answer.extend(opening::blocks(table, horizon, cell, 2, budget)?);
        }
        let paid = horizon.levels[1].continuations.len();
        let hints = vec![
            say!("Start with the second round, which has no future. Which profiles can be played there?"),
            say!(
                "A cell can come first if some equilibrium, as a reward, beats each player’s worst one by as much as that player gains by deviating."
            ),
            say!(paid => "The pure equilibria of one round all pay alike." | "The pure equilibria of one round have {paid} different lists of payoffs."),
        ];
        Ok(Key { hints, answer, attempt: Attempt::picking(open.into_iter().map(GamePart::Cell)) })
    }

    fn mark_opening(&self, picks: &[GamePart], budget: &mut Budget) -> Result<Marking, Unavailable> {
        let (table, horizon) = (self.analyses.table, &self.twice(budget)?);
        let (open, is_picked) = (openers(horizon), |cell: &usize| picks.contains(&GamePart::Cell(*cell)));
        if let Some(wrong) = (0..table.profile_count()).filter(is_picked).find(|cell| !open.contains(cell)) {
            return Ok(Marking::wrong(opening::obstacle(table, horizon, wrong, 2)));
        }
        Ok(match open.iter().all(is_picked) {
            true => Marking::right(say!("In each of these cells, the second round can make up for every deviation.")),
            false => Marking::wrong(say!(
                "At least one more cell can be played first. Try each with its best reward and harshest threats."
            )),
        })
    }
}

/// The cells that can be played in the first of two rounds.
pub fn openers(horizon: &Horizon) -> Vec<usize> {
    (0..horizon.outcomes.len()).filter(|&cell| horizon.can_open(cell, 2) == Some(true)).collect()
}

impl Examiner for Repetition<'_> {
    fn questions(&self) -> Vec<Question> {
        let (analyses, table) = (self.analyses, self.analyses.table);
        let is_plain = table.players.len() < 2 || table.profile_count() > MOST_CELLS || analyses.is_constant_sum();
        if is_plain || !analyses.pure_equilibria().is_ok_and(|all| !all.is_empty()) {
            return Vec::new();
        }
        let mut questions = Vec::from_iter(self.pact().map(|(_, pact)| pact.question()));
        if self.both_can_gain() {
            let prompt = say!(
                "The game is repeated for ever by very patient players. Give average payoffs that no cell pays, and that the *folk theorem* sustains: feasible, and above both minmax values."
            );
            let input = Input::Formulas(Names(table).player_labels().map(|name| format!("{name} gets")).into());
            questions.push(Question { topic: Topic::FolkPayoff, player: 0, prompt, input });
        }
        let prompt = say!(
            "The game is played twice, and the payoffs are added. Mark every cell that can be played in the *first round* of a subgame-perfect equilibrium in pure strategies."
        );
        questions.push(Question { topic: Topic::FirstRound, player: 0, prompt, input: Input::Cells });
        questions
    }

    fn analysis(&self, _: Topic) -> Analysis {
        Analysis::Repeated
    }

    fn key(&self, question: &Question) -> Result<Key, Unavailable> {
        let budget = &mut self.budget();
        match (question.topic, self.pact()) {
            (Topic::GrimTrigger, Some((_, pact))) => Ok(pact.key(budget)?),
            (Topic::FolkPayoff, Some((cell, _))) => self.payoff_key(*cell, budget),
            _ => self.opening_key(budget),
        }
    }

    fn mark(&self, question: &Question, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        match (question.topic, self.pact()) {
            (Topic::GrimTrigger, Some((_, pact))) => pact.mark(attempt, budget),
            (Topic::FolkPayoff, _) => self.mark_payoff(attempt, budget),
            _ => self.mark_opening(&attempt.picks, budget).or_else(|why| match why {
                Unavailable::Stopped(why) => Err(why),
                Unavailable::PastLimit(reason) => Ok(Marking::unusable(reason.into())),
            }),
        }
    }
}

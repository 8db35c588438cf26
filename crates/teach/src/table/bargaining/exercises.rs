//! The questions on bargaining. Each is answered with a payoff for each player.

use maximin_document::{Block, Prose, say, sentences, tuple};
use maximin_exact::polygon::Point;
use maximin_exact::{Budget, Budgeted, Rational, fraction};
use maximin_games::Analysis;
use maximin_games::analysis::Unavailable;
use maximin_games::table::Analyses;
use maximin_games::table::bargaining::offers::{Delay, Offers, Round};
use maximin_games::table::bargaining::{Problem, Solutions, split};
use maximin_notation::typed_number;

use super::offers::answer;
use super::offers_working::{backwards, stationary};
use super::side_payments::{payment, threat_value};
use super::solutions::{KALAI_SMORODINSKY, NASH};
use super::wording::solution;
use crate::exercise::{Attempt, Examiner, Input, Key, Marking, Question, Topic, typed};
use crate::table::names::Names;

/// Which questions apply is known only once the game is solved, so it has to be small.
const MOST_CELLS: usize = 100;
/// The length of the finite game of offers.
const ROUNDS: usize = 3;

pub struct Bargains<'a>(pub &'a Analyses<'a>);

impl Examiner for Bargains<'_> {
    fn questions(&self) -> Vec<Question> {
        let (analyses, names) = (self.0, Names(self.0.table));
        let is_small = analyses.table.profile_count() <= MOST_CELLS && analyses.may_bargain();
        let Some(Ok(Some(found))) = is_small.then(|| analyses.bargain()) else { return Vec::new() };
        let input = Input::Formulas(names.player_labels().map(|name| format!("Payoff to {name}")).into());
        let ask = |topic, prompt| Question { topic, player: 0, prompt, input: input.clone() };
        let from_status_quo = |name: &str| {
            let status_quo = tuple(&found.problem.status_quo);
            say!(
                "The players can agree on any lottery on the cells. Find the *{name}* from the status quo ${status_quo}$."
            )
        };
        let mut questions = vec![
            ask(Topic::NashBargain, from_status_quo(NASH)),
            ask(Topic::KalaiSmorodinsky, from_status_quo(KALAI_SMORODINSKY)),
            ask(
                Topic::TuValue,
                say!("Side payments are allowed, and each player first commits to a threat. Find the *TU value*."),
            ),
        ];
        if let Ok(Offers { pie, delay: Delay::Discount([own, other]), .. }) = self.offers() {
            let [row, column] = names.both_players();
            let terms = say!(
                "{row} and {column} take turns to offer a split of a pie of {pie}, and {row} starts. Their discount factors are {own} and {other}."
            );
            let finite = say!("If all {ROUNDS} offers are refused, both get 0. Find the subgame-perfect split.");
            let endless = say!("There is no last round. Find the subgame-perfect split.");
            questions.push(ask(Topic::Offers, sentences([terms.clone(), finite])));
            questions.push(ask(Topic::EndlessOffers, sentences([terms, endless])));
        }
        questions
    }

    fn is_usual(&self, _topic: Topic) -> bool {
        false
    }

    fn analysis(&self, _topic: Topic) -> Analysis {
        Analysis::Bargaining
    }

    fn key(&self, question: &Question) -> Result<Key, Unavailable> {
        let (payoffs, answer) = self.solved(question.topic)?;
        let attempt = Attempt::of_formulas(payoffs.iter().map(Rational::to_string).collect());
        Ok(Key { hints: hints(question.topic).into(), answer, attempt })
    }

    fn mark(&self, question: &Question, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        let read = |player: usize| {
            let who = Names(self.0.table).player(player);
            match typed::right_side(attempt.formula(player)) {
                "" => Err(say!("{who}’s payoff is missing.")),
                text => typed_number(text).map_err(|fault| say!("{who}’s payoff: {fault}")),
            }
        };
        let typed = match (read(0), read(1)) {
            (Ok(u), Ok(v)) => [u, v],
            (Err(fault), _) | (_, Err(fault)) => return Ok(Marking::unusable(fault)),
        };
        let (exact, _) = self.solved(question.topic)?;
        if typed == exact {
            return Ok(Marking::right(match question.topic {
                Topic::NashBargain => say!("No lottery has a greater product of gains."),
                Topic::KalaiSmorodinsky => {
                    say!("It is Pareto optimal, and gives both the same share of their greatest gain.")
                }
                Topic::TuValue => {
                    say!("The shares add up to the largest sum, and differ by the value of the threat game.")
                }
                _ => say!("The responder gets just what a refusal is worth, and the proposer keeps the rest."),
            }));
        }
        Ok(Marking::wrong(match question.topic {
            _ if typed::is_rounded(&typed, &exact) => sentences([say!("Your payoffs are close."), typed::exactness()]),
            Topic::NashBargain | Topic::KalaiSmorodinsky => self.flaw(question.topic, &typed, &exact, budget)?,
            topic => self.flaw_of_split(topic, &typed, &exact),
        }))
    }
}

impl Bargains<'_> {
    fn solutions(&self) -> Budgeted<&Solutions> {
        Ok(self.0.bargain()?.expect("these questions are asked only where both can gain"))
    }

    /// The pie is what side payments would add to the security levels, so it differs from table to table.
    fn offers(&self) -> Budgeted<Offers> {
        let pie = &self.0.greatest_welfare()?.0 - self.0.security_levels()?.iter().sum::<Rational>();
        Ok(Offers { pie, delay: Delay::Discount([fraction(1, 2), fraction(2, 3)]), refused: Point::default() })
    }

    /// The right payoffs, and the answer that shows them.
    fn solved(&self, topic: Topic) -> Budgeted<(Point, Vec<Block>)> {
        let (table, names) = (self.0.table, Names(self.0.table));
        let worked = |opening: &Round, working: Vec<Block>| {
            (opening.split.clone(), [vec![Block::Paragraph(answer(names, opening))], working].concat())
        };
        Ok(match topic {
            Topic::NashBargain | Topic::KalaiSmorodinsky => {
                let found = self.solutions()?;
                let (name, agreement) = if topic == Topic::NashBargain {
                    (NASH, &found.nash)
                } else {
                    (KALAI_SMORODINSKY, &found.kalai_smorodinsky)
                };
                (agreement.payoffs.clone(), vec![Block::Paragraph(solution(table, name, agreement))])
            }
            Topic::TuValue => {
                let (total, cells) = self.0.greatest_welfare()?;
                let value = split(total, &self.0.threat_game()?.threat_point);
                let words = sentences([threat_value(table, &value), payment(table, cells[0], &value)]);
                (value, vec![Block::Paragraph(words)])
            }
            Topic::Offers => {
                let game = self.offers()?;
                let rounds = Budget::without_limit(|budget| game.finite(ROUNDS, 0, budget));
                worked(&rounds[0], backwards(names, &game, &rounds))
            }
            _ => {
                let game = self.offers()?;
                let rounds = game.endless(0).expect("both players discount");
                worked(&rounds[0], stationary(names, &game, &rounds))
            }
        })
    }

    /// The first demand of a bargaining solution that the `typed` payoffs fail.
    fn flaw(&self, topic: Topic, typed: &Point, exact: &Point, budget: &mut Budget) -> Budgeted<Prose> {
        let (names, problem, feasible) =
            (Names(self.0.table), &self.solutions()?.problem, &self.0.feasible_payoffs()?.polygon);
        let (point, short) = (tuple(typed), names.player(usize::from(typed[1] < exact[1])));
        if !feasible.contains(typed, budget)? {
            return Ok(say!("No lottery on the cells pays ${point}$."));
        }
        if let Some(loser) = problem.gains(typed).iter().position(Rational::is_negative) {
            return Ok(say!("{who} gets less than the status quo, and would not agree.", who = names.player(loser)));
        }
        Ok(if Problem::new(feasible, typed, budget)?.is_some_and(|better| better.frontier != [typed.clone()]) {
            say!("${point}$ is not Pareto optimal: another lottery gives one player more, and neither less.")
        } else if topic == Topic::NashBargain {
            let product = problem.product(typed);
            say!("Your product of gains is {product}. It grows as you move along the frontier in {short}’s favour.")
        } else {
            say!("At ${point}$, {short} has a smaller share of their greatest gain than the other player has.")
        })
    }

    fn flaw_of_split(&self, topic: Topic, typed: &Point, exact: &Point) -> Prose {
        let (names, sum) = (Names(self.0.table), typed.iter().sum::<Rational>());
        let (adds_up, loser) = (sum == exact.iter().sum::<Rational>(), usize::from(typed[1] < exact[1]));
        let ([row, column], who) = (names.both_players(), names.player(loser));
        match topic {
            Topic::TuValue if !adds_up => say!("Your shares add up to {sum}, which is not the largest sum in a cell."),
            Topic::TuValue => {
                say!("The sum is right. But {who} has a threat that makes sure of more, whatever the other threatens.")
            }
            _ if !adds_up => say!("Your shares add up to {sum}, which is not the pie."),
            _ if loser == 1 => say!("{column} would refuse this, and do better by making the next offer."),
            _ => say!("{row} can offer less than this, and {column} would still accept."),
        }
    }
}

fn hints(topic: Topic) -> [Prose; 3] {
    let draw =
        say!("Plot the cells’ payoffs, and draw their convex hull. The solution is on its upper right boundary.");
    let refusal = say!("A responder accepts any offer that is as good as a refusal, so the proposer offers just that.");
    match topic {
        Topic::NashBargain => [
            draw,
            say!("Subtract the status quo from both payoffs, and maximise the product of these gains."),
            say!(
                "On each edge write the second payoff in terms of the first. The product is then a parabola. If its peak is off the edge, take the nearer end."
            ),
        ],
        Topic::KalaiSmorodinsky => [
            draw,
            say!(
                "Find the most that each can get while the other keeps the status quo. These two numbers are the ideal point."
            ),
            say!("Write the line from the status quo to the ideal point, and cross it with an edge of the frontier."),
        ],
        Topic::TuValue => [
            say!("With side payments the players choose the cell with the largest sum."),
            say!("Subtract the second payoff from the first in each cell, and find the value of that zero-sum game."),
            say!("The two shares add up to the largest sum, and their difference is that value."),
        ],
        Topic::Offers => [
            refusal,
            say!("Work backwards. A share in the next round is worth the discount factor times that share now."),
            say!("In the last round the proposer keeps the whole pie. What must they be offered one round earlier?"),
        ],
        _ => [
            refusal,
            say!("After two refusals the game is as it was. So each player asks to keep the same amount every time."),
            say!(
                "Call those amounts $x$ and $y$. The pie less $x$ equals the second player’s discount factor times $y$, and the other way round."
            ),
        ],
    }
}

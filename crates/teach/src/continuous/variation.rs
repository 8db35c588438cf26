//! Where a player's payoff rises and falls in their own choice, as a table.

use std::cmp::Ordering;

use itertools::Itertools;
use maximin_document::{Block, Cell, Mark, MarkedTable, Prose, algebra, math, say};
use maximin_exact::algebra::RationalFunction;
use maximin_exact::formula::{Piece, Piecewise};
use maximin_exact::{Budget, Budgeted, Real};
use maximin_games::analysis::Found;
use maximin_games::continuous::{Place, Response, Stage, places};

use super::calculus::multiplied_out;
use super::lesson::Lesson;
use super::names::Names;
use super::sets::first_interval;

const MOST_ROWS: usize = 25;

pub struct Variation {
    pub player: usize,
    pub places: Vec<Place>,
    /// The function of each piece that the places name.
    pub functions: Vec<RationalFunction>,
    /// The others' choices.
    pub profile: Vec<Real>,
}

impl Variation {
    pub fn against(lesson: &Lesson, player: usize, profile: &[Real], budget: &mut Budget) -> Found<Self> {
        let pieces = &lesson.analyses.payoffs()?[player].pieces;
        let functions = pieces.iter().map(|piece| piece.value.clone().unwrap_or_default()).collect();
        Ok(Self {
            player,
            places: lesson.analyses.places(player, profile, budget)?,
            functions,
            profile: profile.into(),
        })
    }

    /// The first mover's payoff with the later responses put in. `None` if a stretch has no formula for it, or two.
    pub fn of_leader(stage: &Stage, budget: &mut Budget) -> Budgeted<Option<Self>> {
        let mut all = Self { player: 0, places: Vec::new(), functions: Vec::new(), profile: vec![Real::ZERO] };
        for (piece, anticipated) in stage.anticipated.iter().enumerate() {
            let (Some(calculus), Some(interval)) = (&anticipated.calculus, first_interval(&anticipated.when)) else {
                return Ok(None);
            };
            // Where a later mover is indifferent at a single point, that point gets a row for each response.
            if all.places.last().is_some_and(|last| last.interval.high().is_none_or(|end| interval.low() < Some(end))) {
                return Ok(None);
            }
            let payoff =
                Piecewise { pieces: vec![Piece { conditions: Vec::new(), value: Some(calculus.payoff.clone()) }] };
            let own = places(&payoff, 0, &[interval], &all.profile, budget)?;
            all.places.extend(own.into_iter().map(|place| Place { piece, ..place }));
            all.functions.push(calculus.payoff.clone());
        }
        Ok(Some(all))
    }

    /// The payoff's formula, and a row for each point and each open interval. The best rows are marked.
    pub fn blocks(&self, names: &Names, budget: &mut Budget) -> Budgeted<Vec<Block>> {
        let (player, mut formulas) = (self.player, Vec::new());
        match self.places.len() {
            0 => return Ok(Vec::new()),
            1..=MOST_ROWS => {}
            count => return Ok(vec![Block::Aside(say!("The table of its {count} stretches is left out."))]),
        }
        for place in &self.places {
            formulas.push(self.in_own_choice(&self.functions[place.piece], budget)?);
        }
        let (u, x, mut blocks) = (names.payoff(player), names.choice(player), Vec::new());
        let has_pieces = !formulas.iter().flatten().all_equal();
        if let Some(formula) = formulas.iter().flatten().next().filter(|_| !has_pieces) {
            let [derivative, _] = names.derivatives(player);
            let slope =
                math!("{derivative} = {slope}", slope = multiplied_out(names, &formula.derivative(player, budget)?));
            let slope = Some(slope).filter(|_| names.game.choices[player].listed().is_empty());
            let lines = [math!("{u} = {value}", value = names.function(formula))].into_iter().chain(slope);
            blocks.push(Block::Formulas(lines.map(|line| (line, Prose::default())).collect()));
        }
        let top = if let Response::Best { payoff, .. } = Response::among(&self.places) { Some(payoff) } else { None };
        let row = |(at, place): (usize, &Place)| {
            let interval =
                Cell::new(say!("${interval}$", interval = algebra::interval(&place.interval, &names.all[player])));
            let formula = formulas[at].as_ref().map(|formula| say!("${formula}$", formula = names.function(formula)));
            let course = Cell::new(self.course(at)).marked(Mark::Circled, place.slope.is_eq() && place.height == top);
            [interval]
                .into_iter()
                .chain(has_pieces.then(|| Cell::new(formula.unwrap_or_default())))
                .chain([course])
                .collect()
        };
        let head = [say!("${x}$")].into_iter().chain(has_pieces.then(|| say!("Formula"))).chain([say!("${u}$")]);
        let rows = self.places.iter().enumerate().map(row).collect();
        blocks.push(Block::Table(MarkedTable { head: head.map(Cell::new).collect(), rows, ..MarkedTable::default() }));
        Ok(blocks)
    }

    /// What the payoff does at a place. The height that a slope nears is given unless the next row has it.
    fn course(&self, at: usize) -> Prose {
        let Place { slope, height, .. } = &self.places[at];
        let above = if slope.is_gt() { Some(at + 1) } else { at.checked_sub(1) };
        let is_reached =
            above.and_then(|at| self.places.get(at)).is_some_and(|next| next.slope.is_eq() && next.height == *height);
        match (slope, height) {
            (Ordering::Equal, Some(height)) => say!("${height}$"),
            (Ordering::Less, _) if is_reached => say!("falls"),
            (Ordering::Less, Some(height)) => say!("falls from ${height}$"),
            (Ordering::Less, None) => say!("falls from infinity"),
            _ if is_reached => say!("rises"),
            (_, Some(height)) => say!("rises towards ${height}$"),
            (_, None) => say!("rises without bound"),
        }
    }

    /// A function of the player's variable alone, if the others' choices that it mentions are rational.
    fn in_own_choice(&self, function: &RationalFunction, budget: &mut Budget) -> Budgeted<Option<RationalFunction>> {
        let mut function = function.clone();
        for other in function.variables().into_iter().filter(|&other| other != self.player) {
            let next = self.profile[other].as_rational().map(|value| function.substituted(other, value, budget));
            let Some(next) = next.transpose()?.flatten() else { return Ok(None) };
            function = next;
        }
        Ok(Some(function))
    }
}

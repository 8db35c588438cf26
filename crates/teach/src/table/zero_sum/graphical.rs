//! The working of the graphical method. The figure stands apart, under the answer.

use maximin_document::{Block, Math, Prose, listed, math, say, sentences};
use maximin_exact::Rational;
use maximin_games::table::zero_sum::envelope::Response;
use maximin_games::table::zero_sum::graphical::Graph;
use maximin_games::table::zero_sum::simplex::OptimalPair;

use super::matrix_game::MatrixGame;
use super::method::{balance, chain, conclusion, expanded, opening, simplified, solve_crossing};
use crate::table::domination::comparison;
use crate::table::letters::{indexed, letter};

const LINES_SHOWN: usize = 12;
const OTHER_RESPONSES_SHOWN: usize = 4;

struct Working<'a> {
    game: &'a MatrixGame<'a>,
    graph: &'a Graph,
    /// The row player seeks the peak of the lower envelope, and the column player the trough of the upper one.
    seeks_peak: bool,
    player: Prose,
    opponent: Prose,
    /// The probability that grows to the right.
    axis: Math,
}

pub fn blocks(game: &MatrixGame, graph: &Graph, answer: &OptimalPair) -> Vec<Block> {
    [opening(game, &graph.alive), parts(game, graph, answer).concat()].concat()
}

/// The lines, the envelope, its best point, the opponent's mixture and the conclusion.
fn parts(game: &MatrixGame, graph: &Graph, answer: &OptimalPair) -> [Vec<Block>; 5] {
    let (player, opponent) = (graph.player, 1 - graph.player);
    let [name, other] = [player, opponent].map(|player| game.names.player(player));
    let axis = indexed(letter(player), graph.ends[1]);
    let working = Working { game, graph, seeks_peak: player == 0, player: name, opponent: other, axis };
    let (x, response, found) = graph.solution(Some(answer));
    [
        working.lines(),
        working.envelope(),
        working.optimum(x),
        working.opponent(response),
        conclusion(game, &graph.alive, &found, answer),
    ]
}

impl Working<'_> {
    fn end(&self, side: usize) -> Prose {
        self.game.names.strategy(self.graph.player, self.graph.ends[side])
    }

    fn name(&self, line: usize) -> Prose {
        self.game.names.strategy(1 - self.graph.player, self.graph.strategy_of(line))
    }

    /// `f₂(p₁)`
    fn height(&self, line: usize, at: impl Clone + Into<Math>) -> Math {
        math!("{function}({at})", function = indexed(math!("f"), self.graph.strategy_of(line)),)
    }

    fn lines(&self) -> Vec<Block> {
        let (Self { player, opponent, axis, .. }, lines) = (self, &self.graph.lines);
        let ([left, right], row) = ([0, 1].map(|side| self.end(side)), self.game.names.player(0));
        let setting = say!(
            "{player} plays {right} with probability ${axis}$ and {left} with probability $1 - {axis}$. Against each of {opponent}’s strategies, {row}’s average gain is a straight line in ${axis}$."
        );
        let all = lines.len() <= LINES_SHOWN;
        let shown = if all { (0..lines.len()).collect() } else { self.graph.peak.lines.clone() };
        let formula = |&line: &usize| {
            let steps = [self.height(line, axis), expanded(&lines[line], axis), simplified(&lines[line], axis)];
            (chain(steps), say!("against {response}", response = self.name(line)))
        };
        let formulas = Block::Formulas(shown.iter().take(LINES_SHOWN).map(formula).collect());
        let rest = match self.seeks_peak {
            true => say!("Of the {count} lines, only some at the peak are written out.", count = lines.len()),
            false => say!("Of the {count} lines, only some at the trough are written out.", count = lines.len()),
        };
        let mut blocks = vec![Block::Heading(say!("The lines")), Block::Paragraph(setting), formulas];
        blocks.extend((!all).then_some(Block::Aside(rest)));
        blocks
    }

    fn envelope(&self) -> Vec<Block> {
        let (pieces, axis) = (self.graph.envelope.iter(), &self.axis);
        let course = pieces.map(|piece| {
            say!(
                "{response} for ${from} ≤ {axis} ≤ {to}$",
                response = self.name(piece.line),
                from = piece.from,
                to = piece.to
            )
        });
        let (player, opponent, course) = (&self.player, &self.opponent, listed(course, "and"));
        let text = match self.seeks_peak {
            true => say!(
                "At each ${axis}$, {opponent}’s best response is the lowest line. These parts form the *lower envelope*, which follows {course}. {player} picks its highest point."
            ),
            false => say!(
                "At each ${axis}$, {opponent}’s best response is the highest line. These parts form the *upper envelope*, which follows {course}. {player} picks its lowest point."
            ),
        };
        vec![Block::Heading(say!("{player}’s mixture", player = self.player)), Block::Paragraph(text)]
    }

    /// The equation of the corner of the envelope at `x`. There is none at an end.
    fn corner(&self, x: &Rational) -> Vec<(Math, Prose)> {
        let Some(corner) = self.graph.envelope.windows(2).find(|pieces| pieces[0].to == *x) else {
            return Vec::new();
        };
        let [before, after] = [corner[0].line, corner[1].line];
        let remark = say!("{before} meets {after}", before = self.name(before), after = self.name(after));
        solve_crossing([before, after].map(|line| &self.graph.lines[line]), &self.axis, remark)
    }

    fn optimum(&self, x: &Rational) -> Vec<Block> {
        let (peak, axis) = (&self.graph.peak, &self.axis);
        let mut formulas = self.corner(&peak.from);
        let lead = if peak.from != peak.to {
            formulas.extend(self.corner(&peak.to));
            let (response, from, to) = (self.name(peak.lines[0]), &peak.from, &peak.to);
            let flat = match self.seeks_peak {
                true => say!("The top is flat, along {response}."),
                false => say!("The bottom is flat, along {response}."),
            };
            sentences([flat, say!("Every ${axis}$ from {from} to {to} is optimal; take ${axis} = {x}$.")])
        } else if formulas.is_empty() {
            match (self.seeks_peak, x.is_zero()) {
                (true, true) => {
                    say!("The envelope falls all the way from the left end, so the peak is there, at ${axis} = {x}$.")
                }
                (true, false) => {
                    say!("The envelope falls all the way from the right end, so the peak is there, at ${axis} = {x}$.")
                }
                (false, true) => {
                    say!("The envelope rises all the way from the left end, so the trough is there, at ${axis} = {x}$.")
                }
                (false, false) => {
                    say!(
                        "The envelope rises all the way from the right end, so the trough is there, at ${axis} = {x}$."
                    )
                }
            }
        } else if self.seeks_peak {
            say!("The peak is a corner of the envelope, where its slope changes sign.")
        } else {
            say!("The trough is a corner of the envelope, where its slope changes sign.")
        };
        let (height, value) = (self.height(peak.lines[0], x), &peak.height);
        formulas.push((math!("v = {height} = {value}"), Prose::default()));
        let played = self.game.names.mixture_in_words(self.graph.player, &self.graph.own_mix(x));
        let result = say!("{player} plays {played}.", player = self.player);
        vec![Block::Paragraph(lead), Block::Formulas(formulas), Block::Paragraph(result)]
    }

    fn opponent(&self, response: &Response) -> Vec<Block> {
        let mut blocks = vec![
            Block::Heading(say!("{opponent}’s mixture", opponent = self.opponent)),
            Block::Paragraph(self.candidates()),
        ];
        blocks.extend(match *response {
            Response::Flat(line) => self.alone(line, true),
            Response::AtEnd(line) => self.alone(line, false),
            Response::Mixed { rising, falling, .. } => self.mixed([rising.min(falling), rising.max(falling)]),
        });
        blocks.extend(self.other_responses(response));
        blocks
    }

    fn candidates(&self) -> Prose {
        let peak = &self.graph.peak;
        let (opponent, lines) = (&self.opponent, listed(peak.lines.iter().map(|&line| self.name(line)), "and"));
        let only = match (peak.from == peak.to, self.seeks_peak) {
            (true, true) => say!("{opponent} can use only the lines through the peak: {lines}."),
            (true, false) => say!("{opponent} can use only the lines through the trough: {lines}."),
            (false, true) => say!("{opponent} can use only the lines along the whole top: {lines}."),
            (false, false) => {
                say!("{opponent} can use only the lines along the whole bottom: {lines}.")
            }
        };
        if peak.lines.len() == self.graph.lines.len() {
            return only;
        }
        sentences([only, say!("Any other would let {player} do better than $v$.", player = self.player)])
    }

    fn alone(&self, line: usize, is_level: bool) -> Vec<Block> {
        let (heights, value) = (&self.graph.lines[line], &self.graph.peak.height);
        let (response, player) = (&self.name(line), &self.player);
        let why = match (is_level, self.seeks_peak) {
            (true, _) => {
                say!("The line of {response} is level, so against it {player} can do no better than $v$.")
            }
            (false, true) => {
                say!(
                    "The line of {response} falls away from that end, so against it {player} can do no better than $v$."
                )
            }
            (false, false) => {
                say!(
                    "The line of {response} rises away from that end, so against it {player} can do no better than $v$."
                )
            }
        };
        let lead =
            sentences([why, say!("{opponent} needs no mixture and plays {response}.", opponent = self.opponent)]);
        let at_end = |(side, height): (usize, &Rational)| {
            let compared = if height == value { height.into() } else { comparison(height, value) };
            let (height, end) = (self.height(line, side), self.end(side));
            (math!("{height} = {compared} = v"), say!("against {end}"))
        };
        let formulas = [&heights.left, &heights.right].into_iter().enumerate().map(at_end).collect();
        vec![Block::Paragraph(lead), Block::Formulas(formulas)]
    }

    fn mixed(&self, lines: [usize; 2]) -> Vec<Block> {
        let graph = self.graph;
        let lead = if graph.peak.lines.len() == 2 {
            say!("One rises and one falls, so a mixture of the two can be level.")
        } else {
            let (one, other) = (self.name(lines[0]), self.name(lines[1]));
            say!("Two are enough, if one rises and one falls: their mixture can be level. Take {one} and {other}.")
        };
        let ends = [0, 1].map(|at| graph.alive[graph.player][at]);
        let (_, working) = balance(self.game, 1 - graph.player, lines.map(|line| graph.strategy_of(line)), ends);
        [vec![Block::Paragraph(lead)], working].concat()
    }

    fn other_responses(&self, chosen: &Response) -> Option<Block> {
        let responses = &self.graph.peak.responses;
        let others = responses.iter().filter(|response| *response != chosen).take(OTHER_RESPONSES_SHOWN);
        let others = listed(
            others.map(|response| self.game.mixture(1 - self.graph.player, &self.graph.opposing_mix(response))),
            "and",
        );
        let found = match responses.len() > OTHER_RESPONSES_SHOWN + 1 {
            true => say!("Other choices among these lines give {others}, among others."),
            false => say!("Other choices among these lines give {others}."),
        };
        let text = sentences([found, say!("Any average of these is optimal too.")]);
        (responses.len() > 1).then_some(Block::Aside(text))
    }
}

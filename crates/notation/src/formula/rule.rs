//! From the lines of a text to the players' sets and payoffs.

use std::collections::BTreeSet;

use maximin_exact::formula::{Term, names};
use maximin_exact::{Formula, Rational, ReadError, Undefined};
use maximin_games::continuous::{Choice, Continuous, State, States};
use maximin_games::game::About;
use maximin_games::limits;
use maximin_games::parameters::Parameters;

use super::lines::{after, is_in_turn, player_line};
use super::sets::{Set, SetReader};
use super::states;
use crate::bayesian::line::StateLine;
use crate::text::interval::{assignments, placed};
use crate::text::parameter::{NAME_ADVICE, unused_notes};
use crate::text::wrapper::is_fence;
use crate::text::{
    Heading, Line, bail, brief, content_lines, error, excerpt, too_many_digits, too_many_payoffs, too_many_players,
    unquoted,
};

const EXAMPLE: &str = "“player: Ann chooses x in 0..6 and gets x*(6 - x)”";

/// The game as its lines state it. All of its sets may be finite.
pub struct Rule<'a> {
    /// With states, its payoffs have their letters, so only [`in_state`](Self::in_state) can work them out.
    pub game: Continuous,
    pub states: Option<States>,
    pub state_lines: Vec<Line<'a>>,
    lines: Vec<PlayerLine<'a>>,
}

#[derive(Clone)]
struct PlayerLine<'a> {
    line: Line<'a>,
    name: &'a str,
    variable: &'a str,
    set: &'a str,
    payoff: &'a str,
}

impl<'a> PlayerLine<'a> {
    fn read(line: Line<'a>) -> Result<Self, ReadError> {
        let Some([name, variable, set, payoff]) = after("player", line.text).and_then(player_line) else {
            bail!(quoting line => "{text} does not give a player. Remove it, or write it as in {EXAMPLE}.");
        };
        let parts = [
            (name, "the player’s name"),
            (variable, "a variable"),
            (set, "a set, such as 0..6 or [0, inf)"),
            (payoff, "a payoff"),
        ];
        if let Some((part, what)) = parts.into_iter().find(|(part, _)| part.is_empty()) {
            return Err(placed(error!(quoting line => "{text} lacks {what}. Write it as in {EXAMPLE}."), line, part));
        }
        Ok(Self { line, name, variable, set, payoff })
    }

    /// The variable's name, which must not be among the earlier `names`.
    fn variable(&self, names: &[String]) -> Result<String, ReadError> {
        let (name, text) = (names::unescaped(self.variable), excerpt(self.variable));
        let error = match names::position(&name, names) {
            _ if !names::is_name(&name) => error!("{text} cannot name a variable. {NAME_ADVICE}"),
            Some(_) => error!("{text} is already a parameter or another player’s variable. Choose another name."),
            None => return Ok(name),
        };
        Err(placed(error, self.line, self.variable))
    }
}

impl<'a> Rule<'a> {
    /// The rule, with the words and the notes that go with it. The lines may come in any order.
    pub fn read(text: &'a str) -> Result<(Self, About, Vec<String>), ReadError> {
        let (mut heading, mut story, mut lines, mut in_turn) = (Heading::default(), Vec::new(), Vec::new(), None);
        let mut state_lines = Vec::new();
        for line in content_lines(text).filter(|line| !is_fence(line.text)) {
            if let Some(order) = after("order", line.text) {
                if in_turn.replace(is_in_turn(line, order)?).is_some() {
                    bail!(quoting line => "{text} gives the order again. Remove one of the two lines.");
                }
            } else if StateLine::of(line.text, &[]).is_some() {
                state_lines.push(line);
            } else if !heading.take(line, &mut story)? {
                lines.push(PlayerLine::read(line)?);
            }
            heading.refuse_symmetric()?;
            if heading.losses {
                bail!(quoting line => "{text} is for a matrix. Remove it, and write a loss with a minus.");
            } else if lines.len() > limits::PLAYERS {
                return Err(too_many_players());
            } else if state_lines.len() > limits::STATES {
                return Err(ReadError::over_limit(limits::STATES, "states"));
            }
        }
        if lines.is_empty() {
            bail!("The game has no players. Give each a line such as {EXAMPLE}.");
        }
        let Heading { about, players: listed, parameters, mut notes, .. } = heading;
        let players = players(&lines)?;
        if listed.is_some_and(|listed| listed != players) {
            notes.push(
                "The line “players:” was left out, as the “player:” lines give the names and their order.".into(),
            );
        }
        let variables = Vec::from_iter(lines.iter().map(|line| names::unescaped(line.variable)));
        let states = match state_lines.first() {
            Some(&line) if in_turn == Some(true) => bail!(quoting line =>
                "{text} needs players who move at once, since an earlier choice could give a type away. Let them move \
                together, or write the game as a tree."),
            Some(_) => Some(states::read(&state_lines, &players, &variables, &parameters, &mut notes)?),
            None => None,
        };
        let choices = choices(&lines, &parameters, states.as_ref(), &mut notes)?;
        let states = states.map(|states| States { choices: choices.clone(), ..states });
        let game = Continuous { players, parameters, choices, in_turn: in_turn.unwrap_or(false), states: None };
        Ok((Self { game, states, state_lines, lines }, About { story: story.join("\n"), ..about }, notes))
    }

    /// The rule that holds in one state.
    pub fn in_state(&self, states: &States, state: &State) -> Self {
        let (mut game, names) = (self.game.clone(), self.game.names());
        for (player, choice) in game.choices.iter_mut().enumerate() {
            choice.payoff =
                Formula::of_term(states.payoff_in(state, player, game.parameters.len(), &|own| own), &names);
        }
        Self { game, states: None, state_lines: Vec::new(), lines: self.lines.clone() }
    }

    /// The error for a player's payoff, when the first variables have these `values`.
    pub fn undefined(&self, why: Undefined, player: usize, values: &[Rational]) -> ReadError {
        let PlayerLine { line, payoff, .. } = self.lines[player];
        let values = assignments(&self.game.choices[player].payoff, &self.game.names(), values);
        placed(why.error(payoff, &values), line, payoff)
    }

    /// Refuses a payoff with a part that has no value, whatever the players choose.
    pub fn check_constants(&self) -> Result<(), ReadError> {
        let values = self.game.parameters.values();
        for (player, choice) in self.game.choices.iter().enumerate() {
            let mut fault = None;
            choice.payoff.term().substituted(&|at| values.get(at).cloned()).visit(&mut |term| {
                let own = match term {
                    Term::Reciprocal(divisor) if divisor.as_number().is_some() => term.value_at(&[]).err(),
                    Term::Power(base, exponent) => match (base.as_number(), exponent.as_number()) {
                        (Some(_), Some(_)) => term.value_at(&[]).err(),
                        (None, Some(exponent)) if !exponent.is_integer() => Some(Undefined::FractionalExponent),
                        _ => None,
                    },
                    _ => None,
                };
                fault = fault.or(own);
            });
            fault.map_or(Ok(()), |why| Err(self.undefined(why, player, &values)))?;
        }
        Ok(())
    }
}

fn players(lines: &[PlayerLine]) -> Result<Vec<String>, ReadError> {
    let mut players = Vec::new();
    for &PlayerLine { line, name, .. } in lines {
        if players.contains(&unquoted(name)) {
            let advice = "Each player chooses one number, so give each line a name of its own.";
            return Err(placed(error!("{text} has a line already. {advice}", text = excerpt(name)), line, name));
        }
        players.push(unquoted(name));
    }
    Ok(players)
}

fn choices(
    lines: &[PlayerLine],
    parameters: &Parameters,
    states: Option<&States>,
    notes: &mut Vec<String>,
) -> Result<Vec<Choice>, ReadError> {
    let mut names = parameters.names();
    for line in lines {
        names.push(line.variable(&names)?);
    }
    let (first_letter, letters) = (names.len(), states.map_or(&[][..], |states| &states.letters));
    names.extend_from_slice(letters);
    let (mut read, mut in_sets) = (Vec::new(), Vec::new());
    for &PlayerLine { line, set: part, payoff, .. } in lines {
        let mut reader = SetReader { line, part, parameters, mentioned: Vec::new(), moving_ends: [None, None] };
        let set = reader.read().map_err(|error| without_variables(error, &names, letters, line, part))?;
        let payoff = without_own_name(payoff, &names);
        let formula = Formula::read(payoff, &names).map_err(|fault| placed(fault.error(payoff), line, payoff))?;
        notes.extend(formula.doubt());
        in_sets.extend(reader.mentioned);
        read.push((set, reader.moving_ends, formula));
    }
    check_size(&Vec::from_iter(read.iter().map(|(set, ..)| set)))?;
    let mentions =
        |at| read.iter().any(|(_, ends, payoff)| ends.iter().flatten().chain([payoff]).any(|it| it.mentions(at)));
    let of_states =
        states.iter().flat_map(|states| &states.list).flat_map(|it| it.values.iter().chain([&it.probability]));
    let in_states = BTreeSet::from_iter(of_states.flat_map(Formula::variables));
    notes.extend(unused_notes(parameters, &|at| mentions(at) || in_sets.contains(&at) || in_states.contains(&at)));
    for (_, letter) in letters.iter().enumerate().filter(|(at, _)| !mentions(first_letter + at)) {
        notes.push(format!("The letter {} is in no payoff, so its values change nothing.", excerpt(letter)));
    }
    for (_, parameter) in parameters.list.iter().enumerate().filter(|(at, _)| in_sets.contains(at)) {
        let (name, value) = (&parameter.name, brief(&parameter.value));
        notes.push(format!("The strategies depend on {name}. An answer by cases keeps those of {name} = {value}."));
    }
    let choice = |(((set, moving_ends, payoff), line), variable): (((Set, _, _), &PlayerLine), String)| Choice {
        variable,
        domain: set.into_domain(),
        written_domain: line.set.into(),
        moving_ends,
        payoff,
    };
    Ok(read.into_iter().zip(lines).zip(names.split_off(parameters.len())).map(choice).collect())
}

/// A payoff may be introduced by a name of its own, as in `u(x, y) = xy`, which must not be taken for a comparison.
fn without_own_name<'a>(payoff: &'a str, names: &[String]) -> &'a str {
    let Some((left, right)) = payoff.split_once('=') else { return payoff };
    let own = left.split_once('(').filter(|_| left.trim_end().ends_with(')')).map_or(left, |(own, _)| own).trim();
    let is_new = names::is_name(&names::unescaped(own)) && Formula::read(own, names).is_err();
    if is_new && !right.starts_with('=') { right.trim_start() } else { payoff }
}

/// A set that mentions a player's variable or a state's letter must not be met with the advice to declare it.
fn without_variables(error: ReadError, names: &[String], letters: &[String], line: Line, part: &str) -> ReadError {
    let Some(variable) = error.undeclared().iter().find(|name| names::position(name, names).is_some()) else {
        return error;
    };
    let (set, advice) =
        (excerpt(part), "Use numbers and parameters in it, and put the condition in the payoff with if.");
    let error = match names::position(variable, letters) {
        Some(_) => error!("{set} depends on the state’s {variable}, which a set cannot. {advice}"),
        None => error!("{set} depends on the choice {variable}, which a set cannot. {advice}"),
    };
    placed(error, line, part)
}

fn check_size(sets: &[&Set]) -> Result<(), ReadError> {
    const DIGITS_IN_A_WORD: usize = 19;
    if sets.iter().map(|set| set.count()).fold(sets.len(), usize::saturating_mul) > limits::PAYOFFS {
        return Err(too_many_payoffs());
    }
    let digits = sets.iter().map(|set| set.count().saturating_mul(DIGITS_IN_A_WORD * (set.words() - 1)));
    if digits.fold(0, usize::saturating_add) > limits::DIGITS_IN_ALL { Err(too_many_digits()) } else { Ok(()) }
}

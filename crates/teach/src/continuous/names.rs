//! Players, their variables and their payoffs, as the working writes them.

use maximin_document::render::text::plain;
use maximin_document::scene::Ink;
use maximin_document::{GamePart, Math, Prose, Span, algebra, listed, math, over, say};
use maximin_exact::Real;
use maximin_exact::algebra::{Polynomial, RationalFunction};
use maximin_games::continuous::{Agent, Continuous, States};

use crate::length::shortened;

/// The solver puts the parameters at their values and numbers the players' variables from 0. The game's own formulas
/// number the parameters first. Each numbering has its own `Names`. In a game with states, each “player” here is one type.
pub struct Names<'a> {
    pub game: &'a Continuous,
    pub all: Vec<String>,
    /// The number of the first player's variable.
    first: usize,
}

impl<'a> Names<'a> {
    pub fn in_numbers(game: &'a Continuous) -> Self {
        Self { game, all: game.names().split_off(game.parameters.len()), first: 0 }
    }

    pub fn in_letters(game: &'a Continuous) -> Self {
        Self { game, all: game.names(), first: game.parameters.len() }
    }

    pub fn players(&self) -> std::ops::Range<usize> {
        0..self.game.players.len()
    }

    pub fn label(&self, player: usize) -> String {
        shortened(&self.game.players[player])
    }

    pub fn player(&self, player: usize) -> Prose {
        Span::Name { text: self.label(player), player: self.owner(player), part: Some(part(player)) }.into()
    }

    fn agent(&self, player: usize) -> Option<(&States, Agent)> {
        let states = self.game.states.as_deref()?;
        Some((states, states.agents().nth(player)?))
    }

    /// The player whose type this is. All of a player's types have one colour.
    pub fn owner(&self, player: usize) -> usize {
        self.agent(player).map_or(player, |(_, agent)| agent.player)
    }

    pub fn owner_label(&self, player: usize) -> String {
        self.agent(player)
            .map_or_else(|| self.label(player), |(states, agent)| shortened(&states.players[agent.player]))
    }

    pub fn ink(&self, player: usize) -> Ink {
        Ink::Player(self.owner(player))
    }

    /// What the solutions are called: `pure`, or `pure Bayesian`, equilibria.
    pub fn concept(&self) -> &'static str {
        if self.game.states.is_some() { "pure Bayesian" } else { "pure" }
    }

    pub fn variable(&self, player: usize) -> usize {
        self.first + player
    }

    pub fn choice(&self, player: usize) -> Math {
        algebra::name(&self.game.choices[player].variable)
    }

    /// `x, y and z`
    pub fn choices(&self, players: impl IntoIterator<Item = usize>) -> Prose {
        listed(players.into_iter().map(|player| Span::Math(self.choice(player))), "and")
    }

    /// A letter that the game does not use.
    pub fn spare(&self, wished: [char; 3]) -> Math {
        let letters = self.game.states.as_ref().map_or(&[][..], |states| &states.letters);
        let taken = [&self.game.names(), &self.all, letters].concat();
        let is_free = |letter: &char| !taken.iter().any(|name| name.starts_with(*letter));
        Span::Variable(wished.into_iter().find(is_free).unwrap_or('Φ')).into()
    }

    /// `u₂`, and for one of several types, with the subscript of its variable.
    pub fn payoff(&self, player: usize) -> Math {
        let letter = self.spare(['u', 'π', 'U']);
        let (number, variable) = (self.owner(player) + 1, &self.game.choices[player].variable);
        match self.agent(player).filter(|(states, agent)| states.types[agent.player].len() > 1) {
            Some(_) => algebra::name(&format!(
                "{}_{number}_{}",
                plain(&letter),
                variable.rsplit('_').next().unwrap_or_default()
            )),
            None if self.game.players.len() == 1 => letter,
            None => math!("{letter}_{number}"),
        }
    }

    /// The first and the second derivative of a player's payoff in their own variable.
    pub fn derivatives(&self, player: usize) -> [Math; 2] {
        let (u, x, d, twice) = (self.payoff(player), self.choice(player), Span::Variable('∂'), Span::Power(2));
        if self.game.players.len() == 1 || (self.game.in_turn && player == 0) {
            let prime = Span::Variable('′');
            return [math!("{u}{prime}({x})"), math!("{u}{prime}{prime}({x})")];
        }
        [self.partial(&u, player), over(math!("{d}{twice}{u}"), math!("{d}{x}{twice}"))]
    }

    pub fn partial(&self, quantity: &Math, player: usize) -> Math {
        let (d, x) = (Span::Variable('∂'), self.choice(player));
        over(math!("{d}{quantity}"), math!("{d}{x}"))
    }

    /// `x = (9 − y)/2`
    pub fn equation(&self, player: usize, side: &RationalFunction) -> Math {
        math!("{x} = {side}", x = self.choice(player), side = self.function(side))
    }

    pub fn function(&self, function: &RationalFunction) -> Math {
        algebra::function(function, &self.all)
    }

    pub fn polynomial(&self, polynomial: &Polynomial) -> Math {
        algebra::polynomial(polynomial, &self.all)
    }

    /// `x = y = 3 and z = 1/2`, for some of the players.
    pub fn assigned(&self, players: impl IntoIterator<Item = usize>, profile: &[Real]) -> Prose {
        equations(&Vec::from_iter(
            players.into_iter().map(|player| (self.choice(player), Math::from(&profile[player]))),
        ))
    }

    /// `a = 12 and c = 3`
    pub fn stated_values(&self) -> Prose {
        self.values_of(&Vec::from_iter(0..self.game.parameters.len()))
    }

    /// A sentence with the values of the parameters that a function mentions. It is empty if there are none.
    pub fn values_in(&self, function: &RationalFunction) -> Prose {
        let values = self.values_of(&Vec::from_iter(function.variables().into_iter().filter(|&one| one < self.first)));
        if values.is_empty() { values } else { say!("Here {values}.") }
    }

    fn values_of(&self, parameters: &[usize]) -> Prose {
        let named = parameters.iter().map(|&at| &self.game.parameters.list[at]);
        listed(named.map(|one| say!("${name} = {value}$", name = algebra::name(&one.name), value = one.value)), "and")
    }

    pub fn others(&self, player: usize) -> impl Iterator<Item = usize> + use<> {
        self.players().filter(move |&other| other != player)
    }

    /// The [`others`](Self::others), less the types that this one never meets.
    pub fn rivals(&self, player: usize) -> Vec<usize> {
        self.agent(player).map_or_else(|| self.others(player).collect(), |(states, agent)| states.rivals(agent))
    }
}

/// Each variable with its value. Neighbours with the same value share it.
pub fn equations(values: &[(Math, Math)]) -> Prose {
    let equation = |alike: &[(Math, Math)]| {
        let sides = alike.iter().map(|(choice, _)| choice).chain([&alike[0].1]);
        Span::Math(Prose::join(sides, Span::Operator('=')))
    };
    listed(values.chunk_by(|first, second| first.1 == second.1).map(equation), "and")
}

/// What lights a player's curves.
pub fn part(player: usize) -> GamePart {
    GamePart::Strategy { player, strategy: 0 }
}

/// `(3, 1/2)`
pub fn profile(numbers: &[Real]) -> Math {
    math!("({numbers})", numbers = Prose::join(numbers, ", "))
}

/// `√2 ≈ 1.4142`, or a fraction alone.
pub fn with_decimal(number: &Real) -> Math {
    match &algebra::real(number).0[..] {
        // The bare formula, or the Decimals option would write the decimal a second time.
        [Span::Surd { formula, decimal, .. }] => math!("{formula} ≈ {digits}", digits = decimal.replace('-', "−")),
        _ => number.into(),
    }
}

/// Mathematics as the text of a figure.
pub fn label(math: &Math) -> String {
    plain(math).replace('-', "−")
}

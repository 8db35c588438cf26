//! A sheet of variants, and its answer key.

use maximin_document::{Block, Handout, Piece, Prose, Role, on_paper};
use maximin_games::game::{About, Form};
use maximin_games::{Analyses, Game};
use maximin_notation::Format;
use serde::{Deserialize, Serialize};

use crate::dice::Dice;
use crate::generator::Drawn;
use crate::handout::exercise;
use crate::{View, auction, bayesian, coalitional, continuous, impartial, positional, table, tree, working};

/// The most variants on a sheet.
pub const MOST_VARIANTS: usize = 60;

struct Generator {
    key: &'static str,
    title: &'static str,
    task: &'static str,
    /// The `exercise` option of a link to such a game.
    questions: &'static str,
    /// One random game, if it happens to have the property.
    draw: fn(&mut Dice) -> Option<Drawn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    NoSaddle,
    Reducible,
    ThreeEquilibria,
    ThreePlayers,
    SymmetricPlayers,
    Threat,
    RepeatedDilemma,
    OneMove,
    TwoThresholds,
    GrimTrigger,
    TwoRounds,
    Replicator,
    Moran,
    TreeThresholds,
    Beliefs,
    Cournot,
    Bertrand,
    Stackelberg,
    Auction,
    UnknownOpponent,
    CorrelatedTypes,
    Signalling,
    Stable,
    Bargaining,
    Mediator,
    FictitiousPlay,
    CoreAndShapley,
    VotingPower,
    Bankruptcy,
    Nim,
    Subtraction,
}

impl Kind {
    pub const ALL: [Self; 31] = [
        Self::NoSaddle,
        Self::Reducible,
        Self::ThreeEquilibria,
        Self::TwoThresholds,
        Self::ThreePlayers,
        Self::SymmetricPlayers,
        Self::Mediator,
        Self::Stable,
        Self::Replicator,
        Self::Moran,
        Self::FictitiousPlay,
        Self::GrimTrigger,
        Self::TwoRounds,
        Self::RepeatedDilemma,
        Self::Bargaining,
        Self::Threat,
        Self::TreeThresholds,
        Self::Beliefs,
        Self::Signalling,
        Self::OneMove,
        Self::Cournot,
        Self::Bertrand,
        Self::Stackelberg,
        Self::UnknownOpponent,
        Self::CorrelatedTypes,
        Self::Auction,
        Self::CoreAndShapley,
        Self::VotingPower,
        Self::Bankruptcy,
        Self::Nim,
        Self::Subtraction,
    ];

    pub fn key(self) -> &'static str {
        self.generator().key
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.key() == key)
    }

    pub fn title(self) -> &'static str {
        self.generator().title
    }

    pub fn questions(self) -> &'static str {
        self.generator().questions
    }

    fn generator(self) -> Generator {
        match self {
            Self::NoSaddle => Generator {
                key: "no-saddle",
                title: "A matrix with no saddle point",
                task: "Show that the game has no saddle point. Find its value and an optimal mixture for each player.",
                questions: "saddle,solution",
                draw: table::generator::no_saddle,
            },
            Self::Reducible => Generator {
                key: "reducible",
                title: "A matrix that dominance reduces to 2×n",
                task: "Remove strictly dominated strategies until two rows are left. Then find the value and both optimal mixtures.",
                questions: "dominated,solution",
                draw: table::generator::reducible,
            },
            Self::ThreeEquilibria => Generator {
                key: "three-equilibria",
                title: "A game with exactly three equilibria",
                task: "Find all three equilibria of the game, with their payoffs.",
                questions: "equilibria,mixed",
                draw: table::generator::three_equilibria,
            },
            Self::ThreePlayers => Generator {
                key: "three-players",
                title: "A game in which three players mix",
                task: "Write each player’s indifference equation, and find all equilibria of the game.",
                questions: "equilibria,mixed",
                draw: table::many_players::generator::three_players,
            },
            Self::SymmetricPlayers => Generator {
                key: "symmetric-players",
                title: "A symmetric game of three players",
                task: "Find the pure equilibria, and every symmetric equilibrium in which the players mix.",
                questions: "equilibria,symmetric",
                draw: table::many_players::generator::symmetric,
            },
            Self::TwoThresholds => Generator {
                key: "two-thresholds",
                title: "A game with a parameter and two thresholds",
                task: "Find the values of c at which the equilibria change. Give all equilibria in each case, as formulas in c.",
                questions: "thresholds,condition,formula",
                draw: table::cases::generator::two_thresholds,
            },
            Self::Stable => Generator {
                key: "stable",
                title: "A symmetric game with a stable mixture",
                task: "Find the symmetric equilibria. Which are evolutionarily stable? Give an invader for each of the others.",
                questions: "stable,invader",
                draw: table::evolution::stable::generator::stable_mixture,
            },
            Self::Mediator => Generator {
                key: "mediator",
                title: "A game in which a mediator helps",
                task: "Write out the obedience inequalities. Find the largest sum of payoffs in a correlated equilibrium, and in a Nash equilibrium.",
                questions: "obedience,correlated",
                draw: table::correlated::generator::helpful_mediator,
            },
            Self::FictitiousPlay => Generator {
                key: "fictitious-play",
                title: "A matrix for fictitious play",
                task: "Work five rounds of fictitious play, with both choosing at once and starting from their first strategies. Which bounds on the value does the last round give?",
                questions: "fictitious",
                draw: table::learning::generator::restless_play,
            },
            Self::GrimTrigger => Generator {
                key: "grim-trigger",
                title: "A dilemma that is repeated for ever",
                task: "The game is repeated for ever. Find the least discount factor at which grim trigger sustains (A1, B1).",
                questions: "grim-trigger,folk-payoff",
                draw: table::repeated::generator::dilemma,
            },
            Self::TwoRounds => Generator {
                key: "two-rounds",
                title: "A game that is played twice",
                task: "The game is played twice, and the payoffs are added. Which cells can be played first in a subgame-perfect equilibrium in pure strategies, and by which reward and threat?",
                questions: "equilibria,first-round",
                draw: table::repeated::generator::two_rounds,
            },
            Self::Replicator => Generator {
                key: "replicator",
                title: "A phase portrait with three strategies",
                task: "One population plays this game. Find every rest point of the replicator dynamics with its stability, and sketch the phase portrait.",
                questions: "growth,rest-point,stability",
                draw: table::evolution::replicator::generator::triangle,
            },
            Self::Moran => Generator {
                key: "moran",
                title: "A Moran process with three members",
                task: "Three members play this game with each other, and a fitness is 1/2 plus half the average payoff. Find the fixation probabilities of a single A and of a single B in the Moran process.",
                questions: "fixation",
                draw: table::evolution::moran::exercises::variant,
            },
            Self::Bargaining => Generator {
                key: "bargaining",
                title: "A game with two bargaining solutions",
                task: "Find the Nash and Kalai-Smorodinsky solutions from the security levels, with their lotteries. Then find the TU value.",
                questions: "nash-bargain,kalai-smorodinsky,tu-value",
                draw: table::bargaining::generator::two_solutions,
            },
            Self::Threat => Generator {
                key: "threat",
                title: "A tree with a threat that is not credible",
                task: "Solve the game by backward induction. Then find an equilibrium with other payoffs, and the threat in it that is not credible.",
                questions: "induction",
                draw: tree::generator::threat,
            },
            Self::TreeThresholds => Generator {
                key: "tree-thresholds",
                title: "A tree with a parameter and two thresholds",
                task: "Solve the game by backward induction for every value of c. Give the equilibria and their payoffs in each case.",
                questions: "choice",
                draw: tree::parameters::generator::two_thresholds,
            },
            Self::UnknownOpponent => Generator {
                key: "unknown-opponent",
                title: "A game against an opponent of unknown type",
                task: "Find all three Bayesian equilibria, with the payoffs of each type.",
                questions: "expectation,responses,equilibria,mixed",
                draw: bayesian::generator::unknown_opponent,
            },
            Self::CorrelatedTypes => Generator {
                key: "correlated-types",
                title: "A game with correlated types",
                task: "Find each type’s beliefs by Bayes’ rule, and then the only Bayesian equilibrium.",
                questions: "posterior,expectation,equilibria",
                draw: bayesian::generator::correlated_types,
            },
            Self::Signalling => Generator {
                key: "signalling",
                title: "A signalling game",
                task: "Find all perfect Bayesian outcomes, with the beliefs that support them. Which pass the intuitive criterion?",
                questions: "pooling,separating,off-path,intuitive",
                draw: tree::signalling::generator::unintuitive,
            },
            Self::Beliefs => Generator {
                key: "beliefs",
                title: "A tree with beliefs off the path",
                task: "Find the weak perfect Bayesian equilibria in pure strategies, with all the beliefs that support each.",
                questions: "node-belief,belief-range,perfect-bayesian",
                draw: tree::beliefs::generator::entry,
            },
            Self::RepeatedDilemma => Generator {
                key: "repeated-dilemma",
                title: "A dilemma played by machines",
                task: "The game is repeated for ever. For which discount factors is tit for tat a Nash equilibrium? For which is it subgame perfect to play C, but D for two rounds after anybody deviates from C?",
                questions: "machine-nash,machine-perfect",
                draw: table::repeated::machines::generator::repeated_dilemma,
            },
            Self::OneMove => Generator {
                key: "one-move",
                title: "A position with one winning move",
                task: "Find the only move with which the player to move forces a win.",
                questions: "move",
                draw: positional::generator::one_move,
            },
            Self::Cournot => Generator {
                key: "cournot",
                title: "Two firms that choose quantities",
                task: "Find each firm’s best response, and the equilibrium with its payoffs.",
                questions: "reaction,equilibria",
                draw: continuous::generator::cournot,
            },
            Self::Bertrand => Generator {
                key: "bertrand",
                title: "Two firms that set prices for different goods",
                task: "Find each firm’s best response, and the equilibrium with its payoffs.",
                questions: "reaction,equilibria",
                draw: continuous::generator::bertrand,
            },
            Self::Auction => Generator {
                key: "auction",
                title: "A game of sealed bids with uniform values",
                task: "Find the symmetric equilibrium bid as a function of the value, and the seller’s expected revenue.",
                questions: "formula,revenue",
                draw: auction::generator::uniform_values,
            },
            Self::CoreAndShapley => Generator {
                key: "core-and-shapley",
                title: "A core that misses the Shapley value",
                task: "Find the core, the Shapley value and the nucleolus. Which coalition objects to the Shapley value?",
                questions: "shapley,core,nucleolus",
                draw: coalitional::generator::core_without_shapley,
            },
            Self::VotingPower => Generator {
                key: "voting-power",
                title: "A vote in which the two indices differ",
                task: "List the minimal winning coalitions. Find the Shapley-Shubik index and the rescaled Banzhaf index.",
                questions: "shapley,banzhaf",
                draw: coalitional::generator::vote,
            },
            Self::Bankruptcy => Generator {
                key: "bankruptcy",
                title: "An estate that four rules divide differently",
                task: "Divide the estate in proportion, by equal awards, by equal losses and by the Talmud rule. Then find the Shapley value.",
                questions: "worth,shapley,talmud",
                draw: coalitional::generator::estate,
            },
            Self::Nim => Generator {
                key: "nim",
                title: "Nim with three winning moves",
                task: "Find the nim-sum, and every winning move.",
                questions: "nim-value,move",
                draw: impartial::generator::nim,
            },
            Self::Subtraction => Generator {
                key: "subtraction",
                title: "A subtraction game with a short period",
                task: "Find the nim values of the small heaps and their period. Then find a winning move.",
                questions: "nim-value,move",
                draw: impartial::generator::subtraction,
            },
            Self::Stackelberg => Generator {
                key: "stackelberg",
                title: "A leader and a follower that choose quantities",
                task: "Find the follower’s best response, and the subgame-perfect play with its payoffs.",
                questions: "reaction,leader",
                draw: continuous::generator::stackelberg,
            },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    Exercises,
    Key,
    Both,
}

pub struct Sheet {
    kind: Kind,
    seed: u64,
    variants: Vec<(Game, Vec<Prose>)>,
}

impl Sheet {
    /// The variants all differ, and a longer sheet starts with those of a shorter one.
    pub fn new(kind: Kind, seed: u64, count: usize) -> Self {
        let Generator { task, draw, .. } = kind.generator();
        let (mut dice, mut variants) = (Dice::new(seed), Vec::<(Game, Vec<Prose>)>::new());
        while variants.len() < count.min(MOST_VARIANTS) {
            if let Some(drawn) =
                draw(&mut dice).filter(|drawn| variants.iter().all(|(game, _)| game.form != drawn.form))
            {
                let about = About { title: format!("Variant {}", variants.len() + 1), story: task.into() };
                variants.push((Game { about, form: drawn.form }, drawn.key));
            }
        }
        Self { kind, seed, variants }
    }

    /// The text of each game.
    pub fn texts(&self) -> Vec<String> {
        self.variants.iter().map(|(game, _)| Format::Text.write(game)).collect()
    }

    pub fn handout(&self, part: Part) -> Handout {
        let title = format!("{} (seed {})", self.kind.title(), self.seed);
        let key_title = format!("Answer key: {title}");
        let headed = |body: fn(&Game, &[Prose]) -> Vec<Piece>| -> Vec<Piece> {
            self.variants
                .iter()
                .map(|(game, key)| {
                    Piece::Together([vec![Piece::Heading(game.title().into())], body(game, key)].concat())
                })
                .collect()
        };
        let exercises = || headed(|game, _| exercise(game));
        match part {
            Part::Exercises => Handout::new(title, exercises()),
            Part::Key => Handout::new(key_title, headed(answer)),
            Part::Both => Handout::new(title, [exercises(), vec![Piece::Part(key_title)], headed(answer)].concat()),
        }
    }
}

fn answer(game: &Game, key: &[Prose]) -> Vec<Piece> {
    let mut blocks = Vec::new();
    if !matches!(game.form, Form::Positional(_)) {
        let sections = working(&Analyses::of(game, Default::default()), &View::default());
        blocks.extend(
            sections.into_iter().filter(|section| section.role == Role::Answer).flat_map(|section| section.blocks),
        );
    }
    let in_plain_type = |block| if let Block::Headline(text) = block { Block::Paragraph(text) } else { block };
    blocks.extend(key.iter().cloned().map(Block::Paragraph));
    on_paper(&Vec::from_iter(blocks.into_iter().map(in_plain_type)))
}

//! The terms that explain themselves in the page.

use maximin_document::glossary::Term;

const fn term(spellings: &'static [&'static str], also: &'static str, meaning: &'static str) -> Term {
    Term { spellings, also, meaning }
}

/// Where two spellings start alike, the longer comes first.
pub const TERMS: &[Term] = &[
    term(
        &["value of the game"],
        "price of the game",
        "What the first player can make sure of on average, and the second can hold them to.",
    ),
    term(
        &["lower value"],
        "maximin, lower price",
        "The most that the row player can make sure of with one row: the largest row minimum.",
    ),
    term(
        &["upper value"],
        "minimax, upper price",
        "The least that the column player can hold the row player to with one column: the smallest column maximum.",
    ),
    term(
        &["saddle point", "saddle points"],
        "solution in pure strategies",
        "An entry that is the smallest in its row and the largest in its column.",
    ),
    term(
        &["machine", "machines"],
        "finite automaton, Moore machine",
        "A strategy of a repeated game with a few states. Each state has an action, and each round’s play gives the next state.",
    ),
    term(
        &["tit for tat"],
        "TFT",
        "The strategy that cooperates first, and then does what the other did in the round before.",
    ),
    term(
        &["win-stay lose-shift"],
        "Pavlov, perfect tit for tat",
        "The strategy that repeats its action after the other cooperated, and changes it after the other defected.",
    ),
    term(
        &["one-shot deviation principle"],
        "one-deviation property, single-deviation principle",
        "With discounting, strategies are subgame perfect just when nobody gains, after any history, by changing one action alone.",
    ),
    term(
        &["stage game"],
        "one-shot game, constituent game",
        "The game that is played in each round of a repeated game.",
    ),
    term(
        &["discount factor"],
        "δ, patience, continuation probability",
        "How much a payoff counts for coming one round later. It may also be the chance that the game goes on.",
    ),
    term(
        &["grim trigger"],
        "Nash reversion, trigger strategy",
        "Keep to an agreement until somebody deviates, and then punish for ever.",
    ),
    term(
        &["minmax value", "minmax values"],
        "reservation payoff",
        "The least that the others can hold a player to, if that player responds as well as possible.",
    ),
    term(&["individually rational"], "enforceable", "Giving each player at least what they can make sure of alone."),
    term(
        &["folk theorem", "folk theorems"],
        "general feasibility theorem",
        "Patient players of an endless game can sustain feasible payoffs that give each of them more than a punishment would.",
    ),
    term(
        &["unravels"],
        "unravelling",
        "Cooperation fails in the last round, so in the one before it, and so on back to the first.",
    ),
    term(
        &["discounted average"],
        "normalised payoff",
        "The payoff that would give the same discounted sum if it came in every round.",
    ),
    term(
        &["parameter", "parameters"],
        "letter, exogenous variable",
        "A letter in the payoffs. It stands for a number that the players know, and do not choose.",
    ),
    term(
        &["threshold", "thresholds"],
        "critical value, cutoff",
        "A value of a parameter at which an equilibrium appears or vanishes, or starts to play other strategies.",
    ),
    term(
        &["case by case", "by cases"],
        "comparative statics",
        "An answer for every value of a parameter: its range is cut into intervals and points, each with its own formulas.",
    ),
    term(
        &["evolutionarily stable strategy", "evolutionarily stable strategies", "evolutionarily stable"],
        "ESS, uninvadable",
        "A mixture that earns more than any rare mutant does, once nearly all of a population plays it.",
    ),
    term(
        &["neutrally stable"],
        "NSS, weakly stable; Lyapunov stable",
        "Of a mixture: no rare mutant earns more. Of a rest point: paths near it stay near, but not all tend to it.",
    ),
    term(
        &["invasion barrier"],
        "critical share of mutants",
        "The share of a population below which a mutant earns less than the incumbent.",
    ),
    term(
        &["mutant", "mutants"],
        "entrant, invader",
        "A mixture that a small share of a population starts to play. The rest play the incumbent.",
    ),
    term(
        &["replicator dynamics"],
        "replicator equation, selection dynamics",
        "A model of a large population, in which a strategy’s share grows by as much as it earns above the average.",
    ),
    term(
        &["rest point", "rest points"],
        "fixed point, stationary state, steady state",
        "A state in which no share changes. It need not be a Nash equilibrium, since an unused strategy stays unused.",
    ),
    term(
        &["asymptotically stable"],
        "attractor, sink",
        "Every path that starts near such a rest point stays near it, and tends to it.",
    ),
    term(
        &["Jacobian matrix"],
        "linearisation",
        "The derivatives of each rate of change by each share. Its eigenvalues tell how small disturbances grow.",
    ),
    term(
        &["Moran process"],
        "birth-death process",
        "In each step one member of a finite population is copied, the fitter the likelier, and one at random is replaced.",
    ),
    term(
        &["fixation probability"],
        "absorption probability",
        "The probability that the descendants of some mutants take over the whole population.",
    ),
    term(
        &["pure strategy", "pure strategies"],
        "action",
        "One definite choice, with no randomness. In a tree it is a plan for every situation.",
    ),
    term(
        &["mixture", "mixtures", "mixed strategy"],
        "mixed strategy",
        "A probability for each of a player’s pure strategies.",
    ),
    term(
        &["support", "supports", "active strategies", "active strategy"],
        "active, essential or useful strategies",
        "The pure strategies that a mixture plays with positive probability. A belief supports a move that is best under it.",
    ),
    term(
        &["optimal strategy", "optimal strategies"],
        "maximin or minimax strategy",
        "A mixture that secures the value of the game, whatever the opponent does.",
    ),
    term(
        &["strictly dominated", "strictly dominates"],
        "strongly dominated",
        "Another strategy, or a mixture of others, pays more whatever the other players do.",
    ),
    term(
        &["weakly dominated", "weakly dominates"],
        "inadmissible",
        "Another strategy, or a mixture of others, is never worse, and sometimes strictly better.",
    ),
    term(&["dominant"], "dominating", "A strategy that dominates all the player’s other strategies."),
    term(
        &["lower envelope", "upper envelope"],
        "lower or upper boundary",
        "The worst of the lines at each mixture, for the player who mixes.",
    ),
    term(
        &["best response", "best responses"],
        "best reply",
        "A strategy that pays a player the most against what the others do.",
    ),
    term(
        &["extreme equilibrium", "extreme equilibria"],
        "vertex equilibrium",
        "A corner of a set of equilibria. Every equilibrium is made of averages of these.",
    ),
    term(
        &["symmetric equilibrium", "symmetric equilibria"],
        "",
        "An equilibrium in which all players play the same strategy, pure or mixed.",
    ),
    term(
        &["continuum", "continua"],
        "family of equilibria",
        "Infinitely many equilibria, between which the players can move by steps as small as they like.",
    ),
    term(&["isolated"], "locally unique", "No other equilibrium is arbitrarily near."),
    term(
        &["subgame-perfect", "subgame perfect"],
        "perfect in every subgame",
        "An equilibrium that stays one in every subgame, reached or not, so that no threat in it is empty.",
    ),
    term(
        &["equilibrium", "equilibria", "Nash equilibrium", "Nash equilibria"],
        "Nash equilibrium, equilibrium situation",
        "A strategy for each player such that nobody gains by changing alone.",
    ),
    term(
        &["Pareto optimal", "Pareto-optimal"],
        "efficient",
        "No other outcome is as good for everyone and better for someone.",
    ),
    term(
        &["rationalizable"],
        "rationalisable",
        "A best response to some belief about the others, who in turn play only such strategies.",
    ),
    term(
        &["security level", "security levels"],
        "maximin value, safety level",
        "The most that a player can make sure of, whatever the others do.",
    ),
    term(
        &["risk dominant", "risk-dominant", "risk dominates", "risk-dominates"],
        "",
        "Of two strict equilibria, the one with the larger product of the players’ losses from deviating.",
    ),
    term(
        &["completely labelled"],
        "fully labelled",
        "Every pure strategy is unplayed or a best response, which makes the pair of mixtures an equilibrium.",
    ),
    term(
        &["realisation plan", "realisation plans"],
        "realization plan",
        "For each sequence of a player’s own moves, the product of the probabilities that they give to those moves.",
    ),
    term(
        &["best-response correspondence"],
        "best-response function, reaction curve",
        "All the best responses to each mixture of the other player.",
    ),
    term(
        &["best-response polytope", "best-response polytopes"],
        "",
        "A player’s mixtures, each scaled so that no strategy of the other player pays more than 1 against it.",
    ),
    term(&["nondegenerate"], "generic", "No mixture has more pure best responses than it plays strategies."),
    term(&["common knowledge"], "", "Everyone knows it, everyone knows that everyone knows it, and so on."),
    term(&["degenerate"], "", "Some mixture has more pure best responses than it plays strategies."),
    term(
        &["payoff-dominant", "payoff dominant", "payoff-dominates"],
        "Pareto-dominant",
        "An equilibrium that every player prefers to the other.",
    ),
    term(
        &["equalising"],
        "equalizing, indifference",
        "A mixture against which all the opponent’s strategies in question pay the same.",
    ),
    term(
        &["slack variable", "slack variables"],
        "",
        "What is added to the smaller side of an inequality to make it an equation.",
    ),
    term(
        &["integer pivoting"],
        "fraction-free pivoting",
        "Pivoting that keeps every entry whole, by multiplying by the pivot and dividing by the one before.",
    ),
    term(&["belief", "beliefs"], "conjecture", "The probabilities that a player gives to what the others do."),
    term(
        &["behaviour strategy", "behaviour strategies"],
        "behavioural strategy",
        "A probability for each move, at each of a player’s information sets.",
    ),
    term(
        &["correlated equilibrium", "correlated equilibria"],
        "Aumann equilibrium",
        "A lottery on cells such that a player who is told only their own part never gains by playing something else.",
    ),
    term(
        &["coarse correlated equilibrium", "coarse correlated equilibria"],
        "Hannan set, weak correlated equilibrium",
        "A lottery on cells that pays each player at least what any one fixed strategy would against it.",
    ),
    term(
        &["obedience inequalities"],
        "incentive constraints",
        "The conditions that following each advice pays at least as much as any other strategy.",
    ),
    term(
        &["fictitious play"],
        "Brown–Robinson method",
        "In each round, every player takes a best response to the frequencies of the others’ earlier choices.",
    ),
    term(
        &["best-response dynamics"],
        "Cournot adjustment",
        "Again and again, players switch to a best response to the others’ last choices.",
    ),
    term(
        &["regret matching"],
        "Hart and Mas-Colell’s procedure",
        "Each strategy is drawn in proportion to how much more it would have earned so far.",
    ),
    term(&["regret"], "risk, opportunity loss", "How much more the best choice would have paid."),
    term(
        &["zero-sum", "constant-sum"],
        "antagonistic, strictly competitive",
        "The two payoffs always have the same total, so one player’s gain is the other’s loss.",
    ),
    term(
        &["normal form"],
        "strategic or matrix form",
        "The game as a table, in which each player picks a whole plan at the start.",
    ),
    term(
        &["subgame", "subgames"],
        "proper subtree",
        "A node with all that follows it, if that cuts through no information set.",
    ),
    term(
        &["backward induction"],
        "rollback, Zermelo’s algorithm",
        "Solving the last decisions first, and working back to the start.",
    ),
    term(
        &["information set", "information sets"],
        "information cell",
        "Nodes that the player who moves there cannot tell apart.",
    ),
    term(
        &["perfect information"],
        "",
        "Whoever moves knows all that has happened so far. It is not complete information, which is about knowing the payoffs.",
    ),
    term(&["imperfect information"], "hidden moves", "Some player moves without knowing all that has happened so far."),
    term(
        &["incomplete information"],
        "Bayesian game, private information",
        "Some player is unsure of the payoffs. It is not imperfect information, which is about unseen moves.",
    ),
    term(
        &["type", "types"],
        "signal, private information",
        "What a player knows about the state and the others may not, such as their own cost.",
    ),
    term(
        &["Bayesian equilibrium", "Bayesian equilibria"],
        "Bayesian Nash equilibrium, BNE",
        "An action or a mixture for every type, such that no type expects more by changing alone.",
    ),
    term(
        &["Bayes’ rule"],
        "conditioning, updating",
        "A belief is the prior of a case, divided by the total prior of the cases that are still possible.",
    ),
    term(
        &["expanded table"],
        "Bayesian normal form, ex ante game",
        "A game with types as one table: a strategy names an action for each type, and payoffs are averaged by the prior.",
    ),
    term(
        &["Harsanyi’s tree"],
        "Harsanyi transformation",
        "A game with types as a tree in which chance moves first, and each player sees only their own type.",
    ),
    term(&["assessment", "assessments"], "", "A strategy for each player, with a belief at each information set."),
    term(
        &["on the path", "off the path"],
        "on or off the equilibrium path",
        "An information set is on the path if play comes to it with positive probability. Off it, Bayes’ rule says nothing.",
    ),
    term(
        &["weak perfect Bayesian", "perfect Bayesian"],
        "weak sequential, weak PBE",
        "An equilibrium with beliefs that follow Bayes’ rule on the path, and under which each mover’s plan is best at every information set.",
    ),
    term(
        &["sequential equilibrium", "sequential equilibria", "sequential"],
        "Kreps and Wilson’s equilibrium",
        "A weak perfect Bayesian equilibrium whose beliefs are consistent. It is always subgame perfect.",
    ),
    term(
        &["consistent beliefs", "consistent belief", "consistent"],
        "",
        "Beliefs are consistent if they are the limit of Bayes’ rule as ever smaller trembles go to 0.",
    ),
    term(&["trembles", "tremble"], "mistakes", "Small probabilities of the moves that a strategy never makes."),
    term(&["perfect recall"], "", "Players never forget what they did or knew."),
    term(
        &["credible"],
        "sequentially rational",
        "A threat is credible if carrying it out would be best when the time comes.",
    ),
    term(
        &["winning set", "winning sets", "losing set", "losing sets"],
        "hyperedge, line",
        "One of the groups of cells, edges or other elements that the rules of a positional game are about.",
    ),
    term(
        &["position", "positions"],
        "state of play, situation",
        "What stands on the board, and whose turn it is. What a player claims is a cell, an edge or an element, which some texts also call a position.",
    ),
    term(
        &["pairing"],
        "pairing strategy",
        "Pairs of elements, one inside every winning set. Answering in the same pair blocks them all.",
    ),
    term(&["double threat"], "fork", "Two ways to complete a set with the next claim. One reply cannot block both."),
    term(
        &["forcing line"],
        "threat sequence",
        "A run of claims that each threaten to complete a set, so that each reply is forced.",
    ),
    term(&["discrepancy"], "imbalance", "The largest difference between the two players’ counts in any set."),
    term(
        &["state of nature"],
        "state of the world",
        "A circumstance that the decision maker does not know, and that nobody picks to help or harm.",
    ),
    term(
        &["first-order condition", "first-order conditions"],
        "FOC, stationarity",
        "The derivative of a payoff in the player’s own choice is 0. It finds candidates inside an interval, and misses its ends.",
    ),
    term(&["concave"], "concave down", "Its slope never rises, so a point where the slope is 0 is a highest point."),
    term(
        &["reaction curve", "reaction curves"],
        "best-response function, reaction function",
        "A player’s best response, drawn against the other’s choice. Two such curves meet at the equilibria.",
    ),
    term(
        &["contour", "contours"],
        "isoprofit or indifference curve",
        "A line through the profiles that pay one player the same.",
    ),
    term(&["sealed bids", "sealed bid"], "closed bids", "Bids that are made at once, so that nobody sees another’s."),
    term(&["first price"], "pay-as-bid auction", "The rule that the highest bidder wins and pays their own bid."),
    term(&["second price"], "Vickrey auction", "The rule that the highest bidder wins and pays the highest other bid."),
    term(&["all-pay"], "contest", "The rule that the highest bidder wins, and that all pay their own bids."),
    term(
        &["reserve"],
        "reserve price, minimum bid",
        "The least bid that the seller accepts. A lower one neither wins nor pays.",
    ),
    term(&["bid function"], "bidding strategy", "A bidder’s strategy: a bid for each value that they may have."),
    term(
        &["revenue equivalence"],
        "payoff equivalence",
        "With independent values from an interval, rules that pick the same winner and leave the lowest value with 0 bring the same expected revenue.",
    ),
    term(
        &["signalling game", "signalling games"],
        "sender–receiver game",
        "A game in which a sender who knows their type picks a message, and a receiver who sees only that replies.",
    ),
    term(
        &["pooling"],
        "uninformative equilibrium",
        "All types send the same message, so it tells the receiver nothing.",
    ),
    term(
        &["partly separating"],
        "semi-separating, hybrid, partial pooling",
        "The messages tell something about the type, but not all: a type mixes, or only some types pool.",
    ),
    term(&["separating"], "fully revealing", "No two types send the same message, so it reveals the type."),
    term(
        &["intuitive criterion"],
        "equilibrium dominance, Cho–Kreps criterion",
        "An unexpected message is not to be blamed on a type that could only lose by sending it.",
    ),
    term(&["status quo"], "disagreement point, threat point", "What the players get if they do not agree."),
    term(
        &["negotiation set"],
        "efficient and individually rational payoffs",
        "The Pareto-optimal payoffs that give each player at least the status quo.",
    ),
    term(
        &["Nash bargaining solution"],
        "Nash arbitration scheme",
        "The feasible payoffs with the greatest product of the two gains over the status quo.",
    ),
    term(
        &["Kalai-Smorodinsky solution"],
        "monotone solution",
        "The Pareto-optimal payoffs that give both players the same share of their greatest possible gain.",
    ),
    term(
        &["ideal point"],
        "utopia point",
        "For each player, the most that they can get while the other keeps the status quo. It is seldom feasible.",
    ),
    term(
        &["side payment", "side payments"],
        "transferable utility",
        "Payoff that one player hands to the other, as part of an agreement.",
    ),
    term(
        &["TU value"],
        "coco value, threat solution",
        "The shares of the largest sum of payoffs that differ by the value of the zero-sum game of payoff differences.",
    ),
    term(
        &["joint optimum"],
        "cartel or collusive outcome, social optimum",
        "The choices with the greatest sum of payoffs. It need not be an equilibrium.",
    ),
    term(
        &["prior"],
        "a priori distribution, common prior",
        "The probabilities of the states, before anyone has learnt anything.",
    ),
    term(
        &["coalitional game"],
        "cooperative game, game in characteristic function form, TU game",
        "A game that gives only what each coalition can get, which its members may divide as they please.",
    ),
    term(&["grand coalition"], "N", "The coalition of all the players."),
    term(
        &["imputation", "imputations"],
        "individually rational allocation",
        "A division of what all the players have together, in which nobody does worse than alone.",
    ),
    term(&["least core"], "smallest ε-core", "The allocations whose largest excess is as small as it can be."),
    term(&["core"], "stable allocations", "The allocations that no coalition can improve on by leaving."),
    term(
        &["excess", "excesses"],
        "complaint, dissatisfaction",
        "What a coalition would gain by leaving an allocation and acting alone.",
    ),
    term(
        &["nucleolus"],
        "Schmeidler’s solution",
        "The imputation whose excesses, sorted from the largest down, come first in dictionary order.",
    ),
    term(
        &["Shapley-Shubik index"],
        "Shapley value of a vote",
        "The share of all orders of the voters in which a voter is the one who makes the coalition win.",
    ),
    term(&["Shapley value"], "value", "What a player adds on arriving, averaged over all orders of arrival."),
    term(
        &["Banzhaf value", "Banzhaf index"],
        "Penrose index",
        "What a player adds to a coalition of the others, averaged over all those coalitions.",
    ),
    term(
        &["Harsanyi dividend"],
        "Möbius transform",
        "What a coalition is worth beyond the dividends of all its smaller parts.",
    ),
    term(
        &["superadditive", "subadditive"],
        "subadditive, said of costs",
        "Two coalitions with no common member do at least as well together as apart.",
    ),
    term(
        &["dummy", "dummies"],
        "null player, if they add nothing",
        "A player who adds just their own worth to every coalition. In a vote, one who never matters.",
    ),
    term(&["veto player", "veto players"], "vetoer", "A player without whom no coalition is worth anything."),
    term(
        &["Talmud rule"],
        "contested garment rule, for two",
        "Equal awards up to half the claims, and equal losses beyond.",
    ),
    term(
        &["Bird’s rule"],
        "Bird allocation",
        "In a cheapest tree, each town pays for its first link towards the provider.",
    ),
    term(&["impartial game"], "", "A game without chance or secrets, in which both players have the same moves."),
    term(
        &["P-position"],
        "losing position, cold position",
        "A position that the previous player wins: whoever is to move loses.",
    ),
    term(&["N-position"], "winning position, hot position", "A position that the next player, who is to move, wins."),
    term(
        &["nim value"],
        "Grundy value, nimber",
        "The size of the Nim heap that a position plays like in any sum, in normal play.",
    ),
    term(&["nim-sum"], "exclusive or", "The sum of numbers in binary, without carrying."),
    term(&["mex"], "minimum excludant", "The least whole number, from 0 up, that is not in a set."),
    term(&["misère play"], "", "The rule that whoever makes the last move loses. In normal play that player wins."),
    term(
        &["octal game"],
        "",
        "A game on heaps, with a digit for each amount taken. It adds 1 if nothing may be left, 2 if one heap may, and 4 if two may.",
    ),
];

#[cfg(test)]
mod tests {
    use maximin_document::glossary::starting;

    use super::*;

    #[test]
    fn every_spelling_finds_its_own_term_whole() {
        for (number, term) in TERMS.iter().enumerate() {
            for spelling in term.spellings {
                assert_eq!(starting(TERMS, &format!("{spelling}.")), Some((number, spelling.len())), "{spelling}");
            }
        }
        assert_eq!(starting(TERMS, "priority"), None);
    }
}

//! Every analysis, declared once.

/// Hands the catalogue to the macro `$declare`. [`Analysis`](crate::Analysis) and
/// [`Report`](crate::report::Report) are made from it, and from them the help text, `--only` and the types of
/// `maximin.js`.
///
/// An entry has the analysis's name, number and JSON key, its result in Rust and in TypeScript, its rank by cost, and its
/// default budget in millions of operations. Asking for it by name also lifts the budgets of those that it `needs`.
/// Then, for each family that has it, come two methods of that family's
/// `Analyses`: one tells whether it applies, and one reports it. `use` makes a result's types public. With
/// `and flatten`, each field of the result is a key of the JSON.
macro_rules! with_catalogue {
    ($declare:ident) => {
        $declare! {
            /// The table as it was read.
            Game = 0, game: Listing as "{ strategies: string[][]; payoffs: Exact[][] }", cost 1, work 200,
                [Table => report_listing] use table::report::{Listing};
            /// What the players of a tree know, and how many strategies they have.
            Structure = 8, structure: TreeStructure as "{ perfect_information: boolean; perfect_recall: boolean; \
                strategy_counts: string[]; reduced_strategy_counts?: string[] }", cost 1, work 200,
                [Tree => report_structure, Bayesian => report_structure] use tree::report::{TreeStructure};
            /// The pure subgame-perfect equilibria of a tree.
            SubgamePerfect = 9, subgame_perfect: SubgamePerfect as "{ count: string; payoffs: Exact[][] }", cost 1, work 200,
                needs [PureBayesianEquilibria], [Tree => report_subgame_perfect, Bayesian => report_subgame_perfect] use tree::report::{SubgamePerfect};
            /// Every perfect Bayesian outcome of a signalling game, and whether it passes the intuitive criterion.
            Signalling = 50, signalling: Vec<SignallingEquilibrium> as "{ \
                kind: 'pooling' | 'separating' | 'partly_separating'; sender: Exact[][]; replies: Exact[][]; \
                beliefs: Exact[][]; type_payoffs: Exact[]; intuitive: boolean; continuum?: number }[]", cost 1, work 200,
                [Tree if is_signalling_game => report_signalling] use tree::signalling::{SignallingEquilibrium, Separation};
            /// Where the subgame-perfect equilibria of a tree change as a parameter varies, and their payoffs in each case.
            InductionCases = 20, induction_cases: InductionCases as "{ parameter: string; thresholds: Real[]; cases: { \
                from: Real | null; to: Real | null; closed: [boolean, boolean]; count: string | null; \
                equilibria: { moves: number[][]; payoffs: string[] }[] | null }[] }", cost 2, work 200,
                [Tree if has_cases => report_induction_cases]
                use tree::cases::report::{InductionCases, TreeCase, TreeEquilibrium};
            /// What pure strategies guarantee in a two-player constant-sum table, and its saddle points.
            Bounds = 1, bounds: Bounds as "{ lower: Exact; upper: Exact; saddle_points: Profile[] }", cost 1, work 200,
                [Table if is_constant_sum => report_bounds] use table::zero_sum::bounds::{Bounds};
            /// The value of a two-player constant-sum game, and for a table one optimal pair.
            Solution = 2, solution: Solution as "{ value: Exact; strategies?: [Exact[], Exact[]] }", cost 1, work 1000,
                [Table if is_constant_sum => report_solution, Tree if has_value => report_solution,
                    Bayesian if has_value => report_solution]
                use table::report::{Solution};
            /// For each player of a two-player constant-sum table, every extreme optimal mixture.
            OptimalStrategies = 3, optimal_strategies: [Vec<Vec<Rational>>; 2] as "[Exact[][], Exact[][]]", cost 1, work 500,
                needs [Solution], [Table if is_constant_sum => report_optimal_strategies];
            /// What survives iterated strict elimination in a table.
            Dominance = 4, dominance: Dominance as "{ pure: number[][]; mixed: number[][] }", cost 2, work 200,
                [Table => report_dominance] use table::dominance::{Dominance};
            /// Every pure equilibrium of a table, or of an auction with known values, as one strategy for each player.
            PureEquilibria = 5, pure_equilibria: Vec<Vec<usize>> as "Profile[]", cost 1, work 200,
                [Table => report_pure_equilibria, Auction if has_known_values => report_pure_equilibria];
            /// The profiles of a table that cannot be improved for one player without loss to another.
            ParetoOptimal = 6, pareto_optimal: Vec<Vec<usize>> as "Profile[]", cost 1, work 200,
                [Table => report_pareto_optimal];
            /// Every extreme equilibrium of two players, once.
            Equilibria = 7, equilibria: Vec<Equilibrium> as "{ strategies: [Exact[], Exact[]]; payoffs: [Exact, Exact] }[]",
                cost 2, work 500, needs [Solution, OptimalStrategies],
                [Table if has_two_players => report_equilibria, Tree if has_two_players => report_equilibria,
                    Bayesian if has_two_players => report_equilibria]
                use table::bimatrix::{Equilibrium};
            /// Every isolated equilibrium of three or more players, with the `continua` and the supports left `undecided`.
            IsolatedEquilibria = 60, isolated_equilibria: ManyPlayerEquilibria as "MixedEquilibrium[]" and flatten,
                cost 2, work 500, needs [Dominance], [Table if has_many_players => report_isolated_equilibria]
                use table::many_players::{ManyPlayerEquilibria, MixedEquilibrium, MixedContinuum, UndecidedSupports,
                    ProvedNumber};
            /// The equilibria in which all mix alike, of a symmetric game with three or more players and two strategies.
            SymmetricEquilibria = 63, symmetric_equilibria: SymmetricEquilibria as "{ equilibria: { strategy: [Real, Real]; \
                payoff: Real }[]; every_mixture: boolean }", cost 1, work 200,
                [Table if has_symmetric_equilibria => report_symmetric_equilibria]
                use table::many_players::symmetric::{SymmetricEquilibria, SymmetricEquilibrium};
            /// The pure profiles of a tree that are Nash, subgame perfect, weak perfect Bayesian and sequential.
            Refinements = 45, refinements: Refinements as "{ nash: number[][][]; subgame_perfect: number[][][]; \
                weak_perfect_bayesian: number[][][]; sequential: number[][][]; undecided: number[][][]; \
                assessments: AssessedEquilibrium[] }", cost 2, work 200,
                [Tree if has_perfect_recall => report_refinements, Bayesian => report_refinements]
                use tree::beliefs::report::{Refinements, AssessedEquilibrium, MoveTremble};
            /// The equilibria of a two-player tree with imperfect information, as behaviour with beliefs.
            BehaviourEquilibria = 46, behaviour_equilibria: Vec<AssessedEquilibrium> as "AssessedEquilibrium[]",
                cost 2, work 200, needs [Equilibria], [Tree if has_behaviour_equilibria => report_behaviour_equilibria,
                    Bayesian if has_behaviour_equilibria => report_behaviour_equilibria];
            /// The least that each of two players can be held to, and the discount factors that grim trigger needs.
            Repeated = 12, repeated: Repeated as "{ minmax: [Exact, Exact]; pure_minmax: [Exact, Exact]; \
                grim_trigger: { profile: Profile; discount: Exact }[] }", cost 2, work 200,
                needs [Solution, PureEquilibria], [Table if has_two_players => report_repeated]
                use table::repeated::report::{Repeated, GrimTrigger};
            /// The rest points of the replicator dynamics of two players, with their stability.
            RestPoints = 69, rest_points: RestPoints as "{ populations: 1 | 2; isolated: { shares: Exact[][]; \
                stability: 'asymptotically_stable' | 'neutrally_stable' | 'unstable' | 'undecided' }[]; \
                continua: { corners: Exact[][][]; dimension: number; parts: { corners: Exact[][][]; \
                stability: 'neutrally_stable' | 'unstable' | 'undecided' }[] }[] }", cost 2, work 50,
                [Table if has_rest_points => report_rest_points]
                use table::evolution::replicator::{RestPoints, RestPoint, RestSet, RestPart, Stability};
            /// The Nash and Kalai-Smorodinsky solutions of two players who can both gain over their security levels.
            Bargaining = 74, bargaining: Bargaining as "{ status_quo: [Exact, Exact]; nash: [Exact, Exact]; \
                kalai_smorodinsky: [Exact, Exact] }", cost 2, work 200, needs [Solution, Repeated, ParetoOptimal],
                [Table if may_bargain => report_bargaining] use table::bargaining::{Bargaining};
            /// Over a table’s correlated equilibria, each player’s lowest and highest payoff, and the largest sum.
            Correlated = 64, correlated: Correlated as "{ lowest: Exact[]; highest: Exact[]; welfare: Exact; distributions: { \
                lowest: [Profile, Exact][][]; highest: [Profile, Exact][][]; welfare: [Profile, Exact][] } }", cost 2, work 500,
                needs [Solution, Dominance], [Table => report_correlated] use table::correlated::{Correlated, CorrelatedDistributions};
            /// Where the equilibria of a table or of a game with states change as a parameter varies, and their formulas in each case.
            Thresholds = 13, thresholds: Thresholds as "{ parameter: string; pure: Real[]; mixed?: Real[]; cases: { \
                from: Real | null; to: Real | null; closed: [boolean, boolean]; \
                equilibria: { strategies: string[][]; payoffs: string[] }[] | null; value?: string }[] }", cost 2, work 200,
                [Table if has_parameters => report_thresholds, Bayesian if has_parameters => report_thresholds]
                use table::cases::report::{Thresholds, TableCase, FormulaEquilibrium, Extent};
            /// Every evolutionarily stable strategy of a symmetric two-player table.
            StableStrategies = 67, stable_strategies: Vec<Vec<Rational>> as "Exact[][]", cost 2, work 200,
                needs [Dominance], [Table if is_symmetric => report_stable_strategies];
            /// Where the evolutionarily stable strategies change as a parameter varies, and their formulas in each case.
            StableCases = 68, stable_cases: StableCases as "{ parameter: string; thresholds: Real[]; cases: { \
                from: Real | null; to: Real | null; closed: [boolean, boolean]; strategies: string[][] | null }[] }",
                cost 2, work 100, needs [StableStrategies, Dominance], [Table if stays_symmetric => report_stable_cases]
                use table::evolution::stable::cases::{StableCases, StableCase};
            /// Every pure equilibrium of a game with states, as an action for each type of each player.
            PureBayesianEquilibria = 40, pure_bayesian_equilibria: Vec<Vec<Vec<usize>>> as "number[][][]", cost 1, work 500,
                [Bayesian => report_pure_bayesian_equilibria,
                    Auction if has_private_types => report_pure_bayesian_equilibria];
            /// All equilibria of two players in a game with states, mixed ones too, type by type.
            BayesianEquilibria = 41, bayesian_equilibria: BayesianEquilibria as "{ extreme: { strategies: Exact[][][]; \
                payoffs: Exact[]; type_payoffs: (Exact | null)[][] }[]; continua: number[][] }", cost 2, work 500,
                needs [PureBayesianEquilibria], [Bayesian if has_two_players => report_bayesian_equilibria]
                use bayesian::report::{BayesianEquilibria, BayesianEquilibrium};
            /// With strategies from intervals, every isolated pure equilibrium; in turn, every isolated subgame-perfect play.
            IntervalEquilibria = 30, interval_equilibria: Vec<Play> as "Play[]", cost 1, work 500,
                [Continuous => report_interval_equilibria] use continuous::report::{Play};
            /// The infinite families of equilibria, with strategies from intervals or in a table of three or more players.
            Continua = 31, continua: Vec<Continuum> as "Continuum[] | MixedContinuum[]", cost 1, work 500,
                needs [IntervalEquilibria, IsolatedEquilibria, Dominance],
                [Continuous => report_continua] use continuous::report::{Continuum, ChoiceRange, ChoiceBound};
            /// With strategies from intervals, the largest sum of payoffs and the profiles that reach it.
            JointOptimum = 32, joint_optimum: JointOptimum as "{ total: Real | null; isolated: Play[]; continua: Continuum[] }",
                cost 2, work 200, [Continuous if has_joint_optimum => report_joint_optimum]
                use continuous::report::{JointOptimum};
            /// With strategies from intervals, the least discount factor at which grim trigger holds a cartel together.
            Collusion = 71, collusion: Collusion as "{ agreement: Play | null; deviations: (Real | null)[]; \
                punishments: Real[]; discount: Real | null }", cost 2, work 50, needs [IntervalEquilibria, JointOptimum],
                [Continuous if can_collude => report_collusion] use continuous::collusion::{Collusion};
            /// The equilibria of an auction on a grid in undominated bids, with the seller’s revenue.
            EquilibriumBids = 55, equilibrium_bids: EquilibriumBids as "{ symmetric: boolean; values: Exact[][]; equilibria: { \
                bids: [Exact | null, Exact][][][]; payoffs: Exact[]; revenue: Exact }[]; complete: boolean }", cost 1, work 500,
                [Auction if has_grid => report_equilibrium_bids] use auction::report::{EquilibriumBids, AuctionEquilibrium};
            /// The symmetric equilibrium of an auction with uniform values, with the seller’s revenue and best reserve.
            BidFunction = 56, bid_function: BidFunction as "{ cutoff: Real; bid: string | null; payoff: Real; revenue: Real; \
                best_reserve: Exact; best_revenue: Exact }", cost 1, work 200,
                [Auction if has_uniform_values => report_bid_function] use auction::report::{BidFunction};
            /// What the seller expects from the same bidders at first price, at second price and at all-pay.
            Revenues = 57, revenues: Revenues as "{ first_price: Real[]; second_price: Real[]; all_pay: Real[] }", cost 2, work 200,
                needs [EquilibriumBids, BidFunction], [Auction => report_revenues] use auction::report::{Revenues};
            /// What each coalition of a table’s players can guarantee itself against the others.
            Guarantees = 91, guarantees: Vec<(Vec<usize>, Rational)> as "[number[], Exact][]", cost 2, work 200,
                needs [Solution, Repeated], [Table if has_coalitions => report_guarantees];
            /// The Shapley value of a coalitional game. In a vote it is the Shapley-Shubik index.
            Shapley = 80, shapley: Vec<Rational> as "Exact[]", cost 1, work 1000, [Coalitional => report_shapley];
            /// What each player adds to the coalitions of the others, on a plain average.
            Banzhaf = 81, banzhaf: Vec<Rational> as "Exact[]", cost 1, work 1000, needs [Shapley],
                [Coalitional => report_banzhaf];
            /// The Banzhaf index of a simple game, rescaled to sum to 1.
            RescaledBanzhaf = 82, rescaled_banzhaf: Vec<Rational> as "Exact[]", cost 1, work 200, needs [Shapley, Banzhaf],
                [Coalitional if is_simple => report_rescaled_banzhaf];
            /// The minimal winning coalitions of a simple game.
            MinimalWinning = 83, minimal_winning: Vec<Vec<usize>> as "number[][]", cost 2, work 100,
                [Coalitional if is_simple => report_minimal_winning];
            /// The least largest excess of a coalitional game: whether its core is empty, and a member or the proof.
            LeastCore = 84, least_core: LeastCore as "{ epsilon: Exact; core_is_empty: boolean; member: Exact[]; \
                balanced: [number[], Exact][] }", cost 2, work 500, needs [Shapley],
                [Coalitional if has_least_core => report_least_core] use coalitional::report::{LeastCore};
            /// The vertices of the core of a coalitional game.
            Core = 85, core: Vec<Vec<Rational>> as "Exact[][]", cost 2, work 200, needs [Shapley, LeastCore],
                [Coalitional => report_core];
            /// The nucleolus of a coalitional game that has imputations.
            Nucleolus = 86, nucleolus: Vec<Rational> as "Exact[]", cost 2, work 1000, needs [Shapley, Core],
                [Coalitional => report_nucleolus];
            /// Whether a coalitional game is superadditive, convex and so on, and its dummies, veto and symmetric players.
            Properties = 87, properties: Properties as "{ superadditive: boolean; convex: boolean; monotone: boolean; \
                simple: boolean; essential: boolean; dummies: number[]; veto_players: number[]; \
                symmetric_players: number[][] }", cost 2, work 300, needs [Shapley, Banzhaf],
                [Coalitional => report_properties] use coalitional::report::{Properties};
            /// An estate under the proportional, equal-awards, equal-losses and Talmud rules.
            DivisionRules = 88, division_rules: DivisionRules as "{ proportional: Exact[]; equal_awards: Exact[]; \
                equal_losses: Exact[]; talmud: Exact[] }", cost 1, work 200,
                [Coalitional if is_estate => report_division_rules] use coalitional::bankruptcy::{DivisionRules};
            /// What each town of a network pays under Bird’s rule.
            Bird = 89, bird: Vec<Rational> as "Exact[]", cost 1, work 200, [Coalitional if is_network => report_bird];
            /// Where a coalitional game with a parameter has a core, and its Shapley value as a formula.
            CoalitionCases = 90, coalition_cases: CoalitionCases as "{ parameter: string; thresholds: Real[]; core: { \
                from: Real | null; to: Real | null; closed: [boolean, boolean] }[]; shapley: { from: Real | null; \
                to: Real | null; closed: [boolean, boolean]; shares: string[] }[] }", cost 2, work 200,
                [Coalitional if has_cases => report_cases] use coalitional::report::{CoalitionCases, ShapleyCase};
            /// Who wins a positional or impartial game under best play.
            Outcome = 10, outcome: Outcome as "{ winner: string; value?: Exact }", cost 2, work 700,
                [Positional => report_outcome, Impartial => report_outcome] use positional::report::{Outcome};
            /// The nim value of an impartial game in normal play, in decimal digits.
            Grundy = 92, grundy: String as "string", cost 2, work 700, needs [Outcome],
                [Impartial if is_normal_play => report_grundy];
            /// Each position that the mover of an impartial game wins by moving to.
            WinningMoves = 93, winning_moves: Vec<Reached> as "(string[] | string | { board: number; \
                leaves: string[] | string })[]", cost 2, work 700, needs [Outcome],
                [Impartial => report_winning_moves] use impartial::report::{Reached};
            /// The name of each free element, with the outcome if the mover claims it next.
            /// JSON has an object from the name to the winner, or in a discrepancy game to the value.
            Moves = 11, moves: Vec<(String, Outcome)> as "Record<string, string>" via "crate::positional::report::by_element",
                cost 2, work 700,
                [Positional if has_claims => report_moves];
        }
    };
}

pub(crate) use with_catalogue;

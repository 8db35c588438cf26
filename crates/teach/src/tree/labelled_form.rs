//! A normal form as tables whose cells and headings point into the tree.

use maximin_document::{Block, Cell, GamePart, Mark, Prose, Span, say, sentences};
use maximin_exact::{Budget, Budgeted};
use maximin_games::game::{About, Form, Game};
use maximin_games::mix::MixedStrategy;
use maximin_games::table::{Formulas, Table};
use maximin_games::tree::NodeId;
use maximin_games::tree::nash::best_responses;
use maximin_games::tree::normal_form::{NormalForm, Plan, StrategyKind, planned_move, reached};
use maximin_games::tree::subgame_table::SubgameTable;
use maximin_notation::Format;

use super::names::{Names, distinct};
use super::plans;
use crate::table::strategic::stack::{is_readable, stack};

/// The most moves that one cell or heading lights.
const MOST_LIT: usize = 500;
/// The largest table that is offered as a game of its own.
pub const CELLS_TO_OPEN: usize = 10_000;
/// The largest reduced table that is searched for equilibria.
const CELLS_TO_SEARCH: usize = 250_000;

/// The two normal forms, where they are small enough to use.
pub struct LabelledForms<'a> {
    pub full: Option<LabelledForm<'a>>,
    pub reduced: Option<LabelledForm<'a>>,
}

impl<'a> LabelledForms<'a> {
    pub fn of(names: &'a Names<'a>, budget: &mut Budget) -> Budgeted<Self> {
        let reduced = LabelledForm::of(names, StrategyKind::Reduced, CELLS_TO_SEARCH, budget)?;
        Ok(Self { full: LabelledForm::of(names, StrategyKind::Full, CELLS_TO_OPEN, budget)?, reduced })
    }

    /// The form whose pure equilibria are listed. Only a full plan says what is threatened everywhere.
    pub fn fullest(&self) -> Option<&LabelledForm<'a>> {
        self.full.as_ref().or(self.reduced.as_ref())
    }
}

/// The normal form of the game, or of a subgame's top, whose strategies are named by their moves.
pub struct LabelledForm<'a> {
    pub names: &'a Names<'a>,
    pub form: &'a NormalForm,
    /// The cells that are Nash equilibria, in order.
    pub equilibria: &'a [usize],
    /// The players who pick the rows, the columns and the tables.
    pub movers: Vec<usize>,
    /// Where the subgame starts. `None` for a normal form of the whole game.
    subgame: Option<NodeId>,
    /// For each player, the name of each strategy.
    labels: Vec<Vec<String>>,
}

impl<'a> LabelledForm<'a> {
    /// `None` when the table would have more than `most_cells` cells.
    fn of(names: &'a Names<'a>, kind: StrategyKind, most_cells: usize, budget: &mut Budget) -> Budgeted<Option<Self>> {
        let Some(form) = names.analyses.normal_form(kind, most_cells)? else { return Ok(None) };
        let labels = labels(names, form, &names.structure.sets_of, budget)?;
        let (equilibria, movers) = (names.analyses.pure_equilibria(form)?, (0..form.plans.len()).collect());
        Ok(Some(Self { names, form, equilibria, movers, subgame: None, labels }))
    }

    /// `sets_of` has each player's information sets in the top of the subgame at `root`.
    pub fn of_subgame(
        names: &'a Names<'a>,
        root: NodeId,
        sets_of: &[Vec<usize>],
        SubgameTable { form, pure, movers, .. }: &'a SubgameTable,
        budget: &mut Budget,
    ) -> Budgeted<Self> {
        let labels = labels(names, form, sets_of, budget)?;
        Ok(Self { names, form, equilibria: pure, movers: movers.clone(), subgame: Some(root), labels })
    }

    /// The game among the movers, with its strategies named.
    pub fn table(&self) -> Table {
        let strategies = self.movers.iter().map(|&player| self.labels[player].clone()).collect();
        Table { strategies, ..self.form.table_of(&self.movers) }
    }

    /// The formulas behind the cells of a whole game's table, if it is small.
    pub fn formulas(&self) -> Option<Box<Formulas>> {
        self.subgame.is_none().then(|| self.form.formulas(self.names.tree)).flatten().map(Box::new)
    }

    /// Opens that game under this title.
    pub fn button(&self, title: &str) -> Block {
        let table = Table { formulas: self.formulas(), ..self.table() };
        let game = Game { about: About { title: title.into(), story: String::new() }, form: Form::Table(table) };
        let label = format!("Open the {form} as a strategic game", form = title.to_lowercase());
        Block::Open { label, text: Format::Text.write(&game) }
    }

    pub fn strategy(&self, player: usize, strategy: usize) -> Prose {
        Span::Name { text: self.labels[player][strategy].clone(), player, part: None }.into()
    }

    /// `(bh, ce)`
    pub fn profile(&self, profile: usize) -> Prose {
        let choices = self.form.table.choices(profile);
        self.names
            .together(self.movers.iter().map(|&player| (player, self.strategy(player, choices[player]))).collect())
    }

    /// `(bh, 1/2 ce + 1/2 cf)`, from a mixture for each mover.
    pub fn mixed_profile(&self, mixes: &[MixedStrategy]) -> Prose {
        let mixture = |(&player, weights): (&usize, &MixedStrategy)| {
            (player, plans::blend(weights, &|at| self.strategy(player, at)))
        };
        self.names.together(self.movers.iter().zip(mixes).map(mixture).collect())
    }

    /// The moves that are played in this cell: one path, or with chance several.
    pub fn paths(&self, profile: usize) -> Vec<GamePart> {
        let (tree, moves) = (self.names.tree, self.form.moves(self.names.tree, profile));
        let is_planned = |node| tree.parent(node).and_then(|(parent, _)| moves[tree.set_of(parent)?]).is_some();
        let nodes = reached(tree, |set| moves[set]).skip(1).filter(|&node| self.subgame.is_none() || is_planned(node));
        nodes.take(MOST_LIT).map(GamePart::Move).collect()
    }

    pub fn is_shown(&self) -> bool {
        is_readable(&Vec::from_iter(self.movers.iter().map(|&player| self.labels[player].len())))
    }

    /// The table with the best responses marked. There are no blocks if it is too large to read.
    pub fn blocks(&self, budget: &mut Budget) -> Budgeted<Vec<Block>> {
        if !self.is_shown() {
            return Ok(Vec::new());
        }
        let (table, marks) = (self.table(), best_responses(self.form, budget)?);
        let payoff = |at: usize, player: usize| {
            let number = Prose::from(self.form.table.payoff(at, player));
            let is_best = marks[at] >> player & 1 == 1 && self.labels[player].len() > 1;
            if is_best { Span::Best(number).into() } else { number }
        };
        let mut blocks = stack(&table, &table.everything(), |at| {
            let payoffs = Prose::join((0..self.labels.len()).map(|player| payoff(at, player)), ", ");
            Cell::new(payoffs).marked(Mark::Circled, self.equilibria.binary_search(&at).is_ok())
        });
        for block in &mut blocks {
            if let Block::Table(layer) = block {
                layer.head.iter_mut().chain(layer.rows.iter_mut().flatten()).for_each(|cell| self.point_at_tree(cell));
                for span in &mut layer.caption.0 {
                    if let Span::Name { player, part, .. } = span {
                        (*player, *part) = (self.movers[*player], None);
                    }
                }
            }
        }
        Ok(blocks)
    }

    /// A sentence on the first two strategies that pay the same because they differ only where they never lead.
    pub fn first_equivalent_pair(&self) -> Option<Prose> {
        let mut players = self.form.plans.iter().enumerate();
        players.find_map(|(player, plans)| (0..plans.len()).find_map(|strategy| self.equivalence(player, strategy)))
    }

    fn point_at_tree(&self, cell: &mut Cell) {
        if let [GamePart::Cell(profile)] = cell.parts[..] {
            cell.parts = self.paths(profile);
        } else if let [Span::Name { part: Some(GamePart::Strategy { player, strategy }), .. }] = cell.content.0[..] {
            let player = self.movers[player];
            let (content, parts) = (self.strategy(player, strategy), self.parts(&self.form.plans[player][strategy]));
            let hint = [self.description(player, strategy)].into_iter().chain(self.equivalence(player, strategy));
            *cell = Cell { content, parts, hint: without_colours(&sentences(hint)), mark: Mark::Plain };
        }
    }

    /// Whether the plan lets play come to each node.
    fn allowed(&self, plan: &Plan) -> Vec<bool> {
        let mut allowed = vec![false; self.names.tree.nodes().len()];
        reached(self.names.tree, |set| planned_move(plan, set)).for_each(|node| allowed[node] = true);
        allowed
    }

    fn parts(&self, plan: &Plan) -> Vec<GamePart> {
        let (Names { tree, structure, .. }, allowed) = (self.names, self.allowed(plan));
        let ends = plan.iter().flat_map(|&(set, chosen)| {
            structure.members[set].iter().filter_map(move |&node| tree.children(node).nth(chosen))
        });
        ends.take(MOST_LIT)
            .map(|end| if allowed[end] { GamePart::Move(end) } else { GamePart::Unreached(end) })
            .collect()
    }

    fn description(&self, player: usize, strategy: usize) -> Prose {
        let (names, plan) = (self.names, &self.form.plans[player][strategy]);
        let (name, player) = (self.strategy(player, strategy), names.player(player));
        match plan[..] {
            [] => say!("{player} never moves."),
            [(set, chosen)] => {
                say!(
                    "{player} plays {choice} {place}.",
                    choice = names.move_in_full(set, chosen),
                    place = names.set_place(set)
                )
            }
            _ => say!("The {count} moves of {player}’s plan {name} are lit in the tree.", count = plan.len()),
        }
    }

    /// Names a strategy that differs from this one only at a set that neither reaches.
    fn equivalence(&self, player: usize, strategy: usize) -> Option<Prose> {
        let plans = &self.form.plans[player];
        let allowed = self.allowed(&plans[strategy]);
        let is_ruled_out = |set: usize| self.names.structure.members[set].iter().all(|&node| !allowed[node]);
        let (twin, set) = plans.iter().enumerate().find_map(|(twin, other)| {
            let mut changed = plans[strategy].iter().filter(|&&(set, own)| planned_move(other, set) != Some(own));
            let &(set, _) = changed.next()?;
            (is_ruled_out(set) && changed.all(|&(set, _)| is_ruled_out(set))).then_some((twin, set))
        })?;
        Some(say!(
            "{strategy} and {twin} pay the same: they differ only {place}, where {player}’s own moves never lead. \
             A strategy also covers moves that are never reached.",
            strategy = self.strategy(player, strategy),
            twin = self.strategy(player, twin),
            place = self.names.set_place(set),
            player = self.names.player(player)
        ))
    }
}

/// For each player, the name of each plan for the sets in `sets_of`.
fn labels(names: &Names, form: &NormalForm, sets_of: &[Vec<usize>], budget: &mut Budget) -> Budgeted<Vec<Vec<String>>> {
    let mut labels = Vec::new();
    for (player, (plans, sets)) in form.plans.iter().zip(sets_of).enumerate() {
        budget.spend(plans.len().saturating_mul(20 * sets.len()))?;
        let moves = plans.iter().map(|plan| sets.iter().map(|&set| planned_move(plan, set)));
        let own = moves
            .map(|plan| names.label_over(player, sets, plan))
            .map(|label| budget.hold(label.len()).map(|()| label));
        labels.push(distinct(own.collect::<Budgeted<_>>()?));
    }
    if form.table.profile_count() <= CELLS_TO_OPEN {
        budget.spend_on_printing(form.table.numbers().entries())?;
    }
    Ok(labels)
}

/// A sentence of names and text, without its colours.
fn without_colours(prose: &Prose) -> String {
    let pieces = prose.0.iter().map(|span| match span {
        Span::Text(text) | Span::Name { text, .. } => text.as_str(),
        _ => "",
    });
    pieces.collect()
}

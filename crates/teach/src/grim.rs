//! The working of grim trigger, and the question on it. Tables and games on intervals share this.

use itertools::Itertools;
use maximin_document::algebra::{self, function_factor, real_factor};
use maximin_document::render::text::plain;
use maximin_document::scene::Ink;
use maximin_document::{Block, Math, Prose, Span, listed, math, over, say, sentences};
use maximin_exact::algebra::RationalFunction;
use maximin_exact::{Budget, Budgeted, End, Range, Rational, Real, fraction};
use maximin_games::grim::{InLetters, Temptation};

use crate::exercise::{Attempt, Input, Key, Marking, Question, Topic, typed};
use crate::plot::{Curve, Guide, Piece, Plot, Scale};
use crate::settings::Setting;
use crate::topic_writer::TopicWriter;

/// The most players with different payoffs who are worked, and drawn.
const WORKED: usize = 4;
const DRAWN: usize = 2;

/// A player who could break the agreement.
pub struct Side {
    pub name: Prose,
    pub temptation: Temptation,
    /// A sentence on their best deviation, and what it pays.
    pub deviation: Prose,
    /// The equilibrium that follows it.
    pub threat: Prose,
}

/// An agreement that is backed by grim trigger.
pub struct Pact {
    pub agreement: Prose,
    pub sides: Vec<Side>,
    pub least_discount: Option<Real>,
}

/// The control for the discount factor of an endless game.
pub fn discount(out: &mut TopicWriter) -> Rational {
    let range = Range { lower: Some(End::closed(Rational::ZERO)), upper: Some(End::open(Rational::ONE)) };
    out.number(Setting::Discount, "Discount factor δ", fraction(9, 10), &range)
}

/// `δ ≥ (5 − 3)/(5 − 1) = 1/2`
fn threshold(Temptation { keep, deviate, punish, .. }: &Temptation, least: &Real) -> Math {
    let less = |number: &Real| math!("{deviate} - {number}", number = real_factor(number));
    math!("δ ≥ {ratio} = {least}", ratio = over(less(keep), less(punish)))
}

impl Pact {
    /// The answer, the figure and the working.
    pub fn write(&self, out: &mut TopicWriter, budget: &mut Budget) -> Budgeted<()> {
        out.say(self.answer());
        let groups = self.groups(budget)?;
        let discount = Real::from(discount(out));
        out.extend(self.plot(&groups, &discount).map(Block::from));
        out.say(holds_at(&groups, &discount, budget)?.1);
        out.say(say!(
            "Under *grim trigger* the players keep to the agreement until somebody deviates, and then play an equilibrium of the *stage game* for ever, which is a credible threat. Each round counts $δ$ times as much as the one before, so 1 in every round is worth ${worth}$.",
            worth = for_ever(math!("1"))
        ));
        out.extend(self.working(&groups));
        Ok(())
    }

    pub fn answer(&self) -> Prose {
        let agreement = &self.agreement;
        match &self.least_discount {
            Some(least) if least.sign().is_eq() => {
                say!("Grim trigger sustains {agreement} at *every discount factor*.")
            }
            Some(least) => say!("Grim trigger sustains {agreement} if the *discount factor* is *$δ ≥ {least}$*."),
            None => say!("There is *no discount factor* from which on grim trigger sustains {agreement}."),
        }
    }

    /// The players who weigh the same three payoffs, together. Those who need the most patience come first.
    fn groups(&self, budget: &mut Budget) -> Budgeted<Vec<Group<'_>>> {
        let mut groups: Vec<Group> = Vec::new();
        for side in &self.sides {
            let is_alike = |group: &&mut Group| {
                let first = &group.sides[0].temptation;
                Temptation { player: first.player, ..side.temptation.clone() } == *first
            };
            match groups.iter_mut().find(is_alike) {
                Some(group) => group.sides.push(side),
                None => groups.push(Group { sides: vec![side], least: side.temptation.least_discount(budget)? }),
            }
        }
        groups.sort_by(|a, b| (b.least.is_none(), &b.least).cmp(&(a.least.is_none(), &a.least)));
        Ok(groups)
    }

    fn working(&self, groups: &[Group]) -> Vec<Block> {
        let mut blocks = groups.iter().take(WORKED).flat_map(Group::working).collect_vec();
        let rest = groups.iter().skip(WORKED).map(|group| group.sides.len()).sum::<usize>();
        if rest > 0 {
            let said = say!(rest => "The other player needs no more patience." | "The other {rest} players need no more patience.");
            blocks.push(Block::Aside(said));
        }
        if let Some(least) = self.least_discount.as_ref().filter(|least| groups.len() > 1 && least.sign().is_gt()) {
            blocks
                .push(Block::Paragraph(say!("Everybody must keep to it, so the largest bound counts: $δ ≥ {least}$.")));
        }
        blocks
    }

    fn plot(&self, groups: &[Group], discount: &Real) -> Option<Plot> {
        let (mut curves, mut heights) = (Vec::new(), Vec::new());
        for Group { sides, .. } in groups.iter().take(DRAWN) {
            let Temptation { player, keep, deviate, punish } = &sides[0].temptation;
            let [keep, deviate, punish] = [keep, deviate, punish].map(Real::to_f64);
            let name = plain(&sides[0].name);
            let line =
                |label, from, to| Curve::new(label, Ink::Player(*player), vec![Piece::segment([0.0, from], [1.0, to])]);
            curves.extend([
                line(format!("{name} keeps"), keep, keep),
                line(format!("{name} deviates"), deviate, punish).dashed(),
            ]);
            heights.extend([keep, deviate, punish]);
        }
        let description =
            "The average payoff from keeping to the agreement and from deviating, as the discount factor grows.";
        let x = Scale::new("δ", Rational::ZERO, Rational::ONE);
        let mut plot = Plot { curves, ..Plot::new(description, x, Scale::covering("Average payoff", heights)) };
        let guide = |at: &Real| Guide::new(at.to_f64(), plain(&math!("{at}")));
        plot.thresholds.extend(self.least_discount.iter().filter(|least| least.sign().is_gt()).map(guide));
        plot.present = Some(Guide::new(discount.to_f64(), format!("δ = {discount}")));
        Some(plot).filter(|plot| !plot.curves.is_empty() && plot.is_drawable())
    }

    /// The least discount factor as a formula in the parameters with these `names`.
    pub fn in_letters(&self, letters: &InLetters, names: &[String]) -> Vec<Block> {
        let name_of = |player| self.sides.iter().find(|side| side.temptation.player == player).map(|side| &side.name);
        let line = |(Temptation { player, keep, deviate, punish }, least): &(
            Temptation<RationalFunction>,
            RationalFunction,
        )| {
            let more = algebra::function(deviate, names);
            let less = |function: &RationalFunction| math!("{more} - {less}", less = function_factor(function, names));
            let (ratio, least) = (over(less(keep), less(punish)), algebra::function(least, names));
            let bound = if plain(&ratio) == plain(&least) {
                math!("δ ≥ {least}")
            } else {
                math!("δ ≥ {ratio} = {least}")
            };
            (bound, name_of(*player).map(|name| say!("for {name}")).unwrap_or_default())
        };
        let mut lines = letters.tempted.iter().map(line).collect_vec();
        if lines.iter().map(|(bound, _)| bound).all_equal() && lines.len() > 1 {
            lines = vec![(lines.swap_remove(0).0, Prose::default())];
        }
        let conditions = letters.conditions.iter().map(|one| Span::Math(algebra::inequality(one, names)));
        let conditions = listed(conditions, "and");
        let validity = match (letters.sufficient, conditions.is_empty()) {
            (true, true) => say!("With the same punishment, this holds throughout the parameters’ ranges."),
            (true, false) => say!("With the same punishment, this holds whenever {conditions}."),
            (false, true) => say!("At other values of the parameters this is only a candidate."),
            (false, false) => {
                say!("At other values of the parameters this is only a candidate, which needs {conditions}.")
            }
        };
        let largest = (lines.len() > 1).then(|| say!("The largest bound counts."));
        vec![Block::Formulas(lines), Block::Paragraph(sentences(largest.into_iter().chain([validity])))]
    }
}

struct Group<'a> {
    sides: Vec<&'a Side>,
    least: Option<Real>,
}

impl Group<'_> {
    fn working(&self) -> Vec<Block> {
        let Side { name, temptation, deviation, threat } = self.sides[0];
        let Temptation { keep, deviate, punish, .. } = temptation;
        let facts = say!(
            "{name} gets ${keep}$ a round under the agreement. {deviation} After that, {threat} pays ${punish}$ a round."
        );
        let others = listed(self.sides[1..].iter().map(|side| &side.name), "and");
        let same = if others.is_empty() { others } else { say!("The numbers are the same for {others}.") };
        let conclusion = match &self.least {
            Some(least) if least.sign().is_gt() => {
                let (kept, later) = (for_ever(keep.into()), for_ever(real_factor(punish)));
                let [now, then] = [deviate, punish].map(real_factor);
                return vec![
                    Block::Paragraph(sentences([facts, same])),
                    Block::Formulas(vec![
                        (math!("{kept} ≥ {deviate} + δ · {later}"), say!("keeping is worth no less than deviating")),
                        (math!("{keep} ≥ (1 - δ) · {now} + δ · {then}"), say!("times $1 - δ$, for averages")),
                        (threshold(temptation, least), Prose::default()),
                    ]),
                ];
            }
            Some(_) => say!("A deviation gains nothing at once and nothing later, whatever $δ$ is."),
            None if !temptation.is_tempted() => {
                say!("That is more than the agreement pays, so for $δ$ near 1 {name} deviates in order to be punished.")
            }
            None => say!("So a deviation gains at once and costs nothing later, and {name} deviates whatever $δ$ is."),
        };
        vec![Block::Paragraph(sentences([facts, conclusion, same]))]
    }
}

/// Whether the agreement holds at this `discount`, and why.
fn holds_at(groups: &[Group], discount: &Real, budget: &mut Budget) -> Budgeted<(bool, Prose)> {
    let mut first = None;
    for Group { sides, .. } in groups {
        let Side { name, temptation, .. } = sides[0];
        let (keep, deviate) = (&temptation.keep, temptation.after_deviating(discount, budget)?);
        let averages = say!("{name} averages ${keep}$ a round by keeping to it, and ${deviate}$ by deviating.");
        if deviate > *keep {
            return Ok((false, say!("At $δ = {discount}$ the agreement breaks. {averages}")));
        }
        first.get_or_insert(averages);
    }
    Ok((true, sentences([say!("At $δ = {discount}$ the agreement holds.")].into_iter().chain(first))))
}

fn for_ever(payoff: Math) -> Math {
    over(payoff, math!("1 - δ"))
}

/// The question on a pact whose least discount factor is above 0.
impl Pact {
    pub fn question(&self) -> Question {
        let threats = self.sides.iter().map(|side| &side.threat);
        let punishment = match threats.dedup().exactly_one() {
            Ok(threat) => say!("After any deviation they play {threat} for ever."),
            Err(_) => say!("After a deviation they play for ever the pure equilibrium that is worst for the deviator."),
        };
        let prompt = say!(
            "The game is repeated for ever, and the players agree on {agreement} in every round. {punishment} Find the least *discount factor* at which nobody gains by deviating.",
            agreement = self.agreement
        );
        Question { topic: Topic::GrimTrigger, player: 0, prompt, input: Input::Formulas(vec!["δ ≥".into()]) }
    }

    pub fn key(&self, budget: &mut Budget) -> Budgeted<Key> {
        let (groups, least) = (self.groups(budget)?, self.least_discount.clone().unwrap_or_default());
        let hints = vec![
            say!("For each player, set the gain from one deviation against the loss in all the rounds after it."),
            say!(
                "Keeping is worth ${kept}$ if it pays $u$ a round. Deviating is worth $d + δ · {later}$ if it pays $d$ once and then $p$.",
                kept = for_ever(math!("u")),
                later = for_ever(math!("p"))
            ),
            groups[0].sides[0].deviation.clone(),
        ];
        let answer = [vec![Block::Paragraph(self.answer())], self.working(&groups)].concat();
        let text = least.as_rational().map_or_else(|| least.decimal(9), ToString::to_string);
        Ok(Key { hints, answer, attempt: Attempt::of_formulas(vec![text]) })
    }

    pub fn mark(&self, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        let text = attempt.formula(0);
        let tried = match typed::real(text.rsplit(['≥', '>', '=']).next().unwrap_or(text)) {
            Ok(tried) => tried,
            Err(fault) => return Ok(Marking::unusable(fault)),
        };
        let least = self.least_discount.clone().unwrap_or_default();
        if typed::stands_for(&tried, &least) {
            return Ok(Marking::right(say!("There the gain from deviating just equals the loss that follows.")));
        } else if tried.sign().is_lt() || tried.compare(&Rational::ONE).is_ge() {
            return Ok(Marking::wrong(say!("A discount factor is at least 0, and less than 1.")));
        }
        let rounded =
            tried.as_rational().zip(least.as_rational()).and_then(|(tried, least)| typed::rounded_value(tried, least));
        let (holds, reason) = holds_at(&self.groups(budget)?, &tried, budget)?;
        let spare = holds.then(|| say!("Nobody is on the edge, so a smaller factor would do too."));
        Ok(Marking::wrong(rounded.unwrap_or_else(|| sentences([reason].into_iter().chain(spare)))))
    }
}

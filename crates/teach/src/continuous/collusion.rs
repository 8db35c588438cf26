//! Grim trigger in a game on intervals that is played for ever, and the question on it.

use std::cell::OnceCell;

use itertools::Itertools;
use maximin_document::control::items;
use maximin_document::render::text::plain;
use maximin_document::{Block, Prose, say, sentences};
use maximin_exact::algebra::RationalFunction;
use maximin_exact::{Budget, Budgeted, Real};
use maximin_games::Analysis;
use maximin_games::analysis::{Found, Unavailable};
use maximin_games::continuous::collusion::{Cartel, Trigger, TriggerInLetters};
use maximin_games::continuous::{Analyses, Play, Response};

use super::lesson::Lesson;
use super::names::{Names, equations};
use super::statement;
use crate::exercise::{Attempt, Examiner, Key, Marking, Question, Topic, typed};
use crate::grim::{Pact, Side};
use crate::settings::Setting;
use crate::topic_writer::{TopicWriter, optional};

/// The most equilibria that are offered by name as the threat.
const THREATS_OFFERED: usize = 8;
/// The most players whose payoffs are derived in letters.
const DERIVED: usize = 3;

pub fn write(lesson: &Lesson, out: &mut TopicWriter, budget: &mut Budget) -> Found<()> {
    let (analyses, names) = (lesson.analyses, &lesson.numbers);
    let (equilibria, cartel) = (analyses.equilibria()?, analyses.cartel()?.as_ref());
    if equilibria.is_empty() {
        out.say(say!("The game has no pure equilibrium, so grim trigger has *no threat* to fall back on."));
        return Ok(());
    }
    let listed = equilibria.listed().into_iter().take(THREATS_OFFERED).collect_vec();
    let always =
        |(at, play): (usize, &&Play)| ((at + 1).to_string(), format!("Always {}", plain(&choices(names, play))));
    let label = match (equilibria.isolated.is_empty(), equilibria.continua.is_empty()) {
        (_, true) => "The deviator’s worst equilibrium",
        (false, false) => "The deviator’s worst isolated equilibrium",
        (true, false) => "The deviator’s worst of those below",
    };
    let worst = ("worst".to_owned(), label.to_owned());
    let options = [worst].into_iter().chain(listed.iter().enumerate().map(always)).collect_vec();
    let rule = if listed.len() > 1 { out.choice(Setting::Threat, "Threat", &options) } else { 0 };
    let threats =
        &rule.checked_sub(1).map_or_else(|| equilibria.worst_for_each(), |at| vec![listed[at]; lesson.players().len()]);
    let Some(agreement) = &pick_agreement(lesson, cartel, out, budget)? else { return Ok(()) };
    let trigger = analyses.trigger(agreement, threats, budget)?;
    if let Some(player) = trigger.responses.iter().position(|response| *response == Response::Unbounded) {
        let (name, agreed) = (names.player(player), choices(names, agreement));
        out.say(say!("There is *no discount factor* at which {agreed} is sustained: against it, {name}’s payoff has no upper bound."));
        return Ok(());
    }
    let pact = pact(names, agreement, threats, &trigger);
    pact.write(out, budget)?;
    let origin = cartel.filter(|cartel| cartel.play == *agreement).map(|cartel| match cartel.is_equal {
        true => say!("Of all equal choices, these have the greatest sum of payoffs."),
        false => say!("The agreement is a joint optimum, with no side payments."),
    });
    let mut remarks = Vec::from_iter(origin);
    if rule == 0 && !equilibria.continua.is_empty() {
        remarks.push(say!("There are infinitely many equilibria, and one that is not tried may be a harsher threat."));
    }
    for threat in listed.iter().filter(|_| rule == 0 && listed.len() > 1).take(2) {
        let least = analyses.trigger(agreement, &vec![*threat; threats.len()], budget)?.least_discount;
        let other = least.filter(|least| Some(least) != trigger.least_discount.as_ref());
        remarks.extend(other.map(|least| {
            say!("With {threat} as the only threat, it takes $δ ≥ {least}$.", threat = choices(names, threat))
        }));
    }
    out.extend((!remarks.is_empty()).then(|| Block::Aside(sentences(remarks))));
    if let Some(letters) = optional(analyses.trigger_in_letters(agreement, threats, budget))?.flatten() {
        out.heading("The discount factor in letters");
        out.extend(derivation(lesson, &letters));
        out.extend(pact.in_letters(&letters.discount, &lesson.letters.all));
    }
    Ok(())
}

fn choices(names: &Names, play: &Play) -> Prose {
    names.assigned(names.players(), &play.strategies)
}

/// What the reader types, or else the choices of the `cartel`. If there are none, the section says so.
fn pick_agreement(
    lesson: &Lesson,
    cartel: Option<&Cartel>,
    out: &mut TopicWriter,
    budget: &mut Budget,
) -> Found<Option<Play>> {
    let (names, players) = (&lesson.numbers, lesson.players().len());
    let fractions =
        cartel.and_then(|cartel| cartel.play.strategies.iter().map(Real::as_rational).collect::<Option<Vec<_>>>());
    let read = |text: &str| {
        let mut numbers = items(text).into_iter().map(typed::real).collect::<Result<Vec<_>, _>>()?;
        if let [only] = &numbers[..] {
            numbers = vec![only.clone(); players];
        } else if numbers.len() != players {
            return Err(say!("Give one number for everybody, or one for each of the {players} players."));
        }
        let outside = lesson.players().find(|&player| !lesson.allows(player, &numbers[player]));
        let fault = |player| {
            say!("${x}$ must lie in {set}.", x = names.choice(player), set = statement::set(lesson.game, player))
        };
        outside.map(fault).map_or(Ok(numbers), Err)
    };
    let label = format!("Agreement ({})", names.all.join(", "));
    let Some(typed) = out.line(Setting::Agreement, &label, &fractions.unwrap_or_default().iter().join(", "), read)
    else {
        if cartel.is_none() {
            out.say(say!("No choices have the greatest sum of payoffs. Type those that the players agree on."));
        }
        return Ok(cartel.map(|cartel| cartel.play.clone()));
    };
    let play = lesson.analyses.play(&typed, budget)?;
    if play.is_none() {
        out.say(say!("At these choices a payoff divides by zero, so they are no outcome of the game."));
    }
    Ok(play)
}

fn pact(names: &Names, agreement: &Play, threats: &[&Play], trigger: &Trigger) -> Pact {
    let mut sides = Vec::new();
    for temptation in &trigger.temptations {
        let (player, most) = (temptation.player, &temptation.deviate);
        let (name, x, others) =
            (names.player(player), names.choice(player), names.assigned(names.others(player), &agreement.strategies));
        let deviation = match &trigger.responses[player] {
            Response::Best { choices, .. } => {
                say!(
                    "Against {others}, {name}’s best response is ${x} = {best}$, which pays ${most}$ in that round.",
                    best = choices[0].sample()
                )
            }
            Response::Approached { near: Some(near), .. } => say!(
                "Against {others}, {name}’s payoff comes ever closer to ${most}$ as ${x}$ nears ${near}$. No deviation pays just that, but all must be deterred, so this bound counts."
            ),
            _ => say!(
                "Against {others}, {name}’s payoff comes ever closer to ${most}$ as ${x}$ grows in size. No deviation pays just that, but all must be deterred, so this bound counts."
            ),
        };
        let threat = say!("the equilibrium {choices}", choices = choices(names, threats[player]));
        sides.push(Side { name, temptation: temptation.clone(), deviation, threat });
    }
    Pact { agreement: choices(names, agreement), sides, least_discount: trigger.least_discount.clone() }
}

/// The agreement in letters, and the three payoffs of each tempted player.
fn derivation(lesson: &Lesson, letters: &TriggerInLetters) -> Vec<Block> {
    let names = &lesson.letters;
    let written = |function: &RationalFunction| names.function(function);
    let agreed = equations(
        &lesson.players().map(|player| (names.choice(player), written(&letters.agreement[player]))).collect_vec(),
    );
    let tempted = letters.discount.tempted.iter().map(|(temptation, _)| temptation);
    let lines = tempted.unique_by(|one| (&one.keep, &one.deviate, &one.punish)).take(DERIVED).map(|one| {
        say!(
            "{name} gets ${keep}$ under it, ${deviate}$ by the best response ${response}$, and ${punish}$ in the punishment.",
            name = names.player(one.player),
            keep = written(&one.keep),
            deviate = written(&one.deviate),
            response = names.equation(one.player, &letters.deviations[one.player]),
            punish = written(&one.punish)
        )
    });
    vec![Block::Paragraph(sentences([say!("The agreement is {agreed}.")].into_iter().chain(lines)))]
}

/// Asks for the least discount factor of the cartel, if it needs patience and the threat is plain.
pub struct CartelExaminer<'a> {
    analyses: &'a Analyses<'a>,
    pact: OnceCell<Option<Pact>>,
}

impl<'a> CartelExaminer<'a> {
    pub fn of(analyses: &'a Analyses<'a>) -> Self {
        Self { analyses, pact: OnceCell::new() }
    }

    fn budget(&self) -> Budget<'a> {
        self.analyses.results.allowance.budget(Analysis::Collusion)
    }

    fn pact(&self) -> Option<&Pact> {
        let analyses = self.analyses;
        let find = || {
            let equilibria = analyses.can_collude().then(|| analyses.equilibria().ok())??;
            let threats = equilibria.continua.is_empty().then(|| equilibria.worst_for_each())?;
            let agreement = &analyses.cartel().ok()?.as_ref()?.play;
            let trigger = analyses.trigger(agreement, &threats, &mut self.budget()).ok()?;
            let needs_patience = trigger.least_discount.as_ref()?.sign().is_gt();
            needs_patience.then(|| pact(&Names::in_numbers(analyses.game), agreement, &threats, &trigger))
        };
        self.pact.get_or_init(find).as_ref()
    }
}

impl Examiner for CartelExaminer<'_> {
    fn questions(&self) -> Vec<Question> {
        Vec::from_iter(self.pact().map(Pact::question))
    }

    fn analysis(&self, _: Topic) -> Analysis {
        Analysis::Collusion
    }

    fn key(&self, _: &Question) -> Result<Key, Unavailable> {
        Ok(self.pact().expect("the question was asked").key(&mut self.budget())?)
    }

    fn mark(&self, _: &Question, attempt: &Attempt, budget: &mut Budget) -> Budgeted<Marking> {
        self.pact().expect("the question was asked").mark(attempt, budget)
    }
}

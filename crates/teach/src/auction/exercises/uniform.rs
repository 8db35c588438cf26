//! The questions on an auction with uniform values.

use maximin_document::{Block, say};
use maximin_exact::{Budget, Budgeted, Rational, Real, fraction};
use maximin_games::auction::Analyses;
use maximin_games::auction::uniform::CUTOFF;

use crate::auction::uniform::lesson::{Lesson, written};
use crate::exercise::{Attempt, Input, Key, Marking, Question, Topic, typed};

/// A round value that does not stay out.
fn asked_value(Lesson { game, found, .. }: &Lesson) -> Rational {
    let value = game.low + game.width() * fraction(3, 4);
    if found.cutoff.compare(&value).is_lt() { value } else { game.high.clone() }
}

fn lesson<'a>(analyses: &'a Analyses) -> Budgeted<Lesson<'a>> {
    Ok(Lesson::of(analyses)?.expect("questions are asked only if somebody bids"))
}

fn number_asked(lesson: &Lesson, topic: Topic, budget: &mut Budget) -> Budgeted<Real> {
    if topic == Topic::Revenue {
        Ok(lesson.found.revenue.clone())
    } else {
        lesson.found.bid_of(asked_value(lesson).into(), budget)
    }
}

pub fn questions(analyses: &Analyses) -> Vec<Question> {
    let question =
        |topic, prompt, label: &str| Question { topic, player: 0, prompt, input: Input::Formulas(vec![label.into()]) };
    let revenue =
        question(Topic::Revenue, say!("What revenue does the seller expect in the symmetric equilibrium?"), "Revenue");
    let lesson = match Lesson::of(analyses) {
        Ok(Some(lesson)) => lesson,
        Ok(None) => return Vec::new(),
        // Its key reports that the search was stopped.
        Err(_) => return vec![revenue],
    };
    let bid =
        say!("What does a bidder with value {value} bid in the symmetric equilibrium?", value = asked_value(&lesson));
    let function = say!("Give the equilibrium bid as a formula in the value $v$, for the values that do not stay out.");
    let function = (!lesson.found.bid.mentions(CUTOFF)).then(|| question(Topic::InLetters, function, "β(v)"));
    [question(Topic::Bid, bid, "Bid")].into_iter().chain(function).chain([revenue]).collect()
}

pub fn key(analyses: &Analyses, topic: Topic, budget: &mut Budget) -> Budgeted<Key> {
    let lesson @ Lesson { game, found, .. } = lesson(analyses)?;
    let chance = written(game, found.chance.clone(), budget)?;
    let hints = match topic {
        Topic::Revenue => vec![
            say!("The revenue is the number of bidders times what one of them expects to pay."),
            say!("A type’s expected payment $m(v)$ has the derivative $vG′(v)$, where $G$ is its chance of winning."),
            say!("The lowest value that bids just breaks even. Start $m$ from there, and average it over the values."),
        ],
        _ => vec![
            say!("Suppose that the others use a rising bid function, and choose which value $z$ to imitate."),
            say!("Write the expected payoff as a function of $z$. Its derivative must be 0 at your own value."),
            say!("Imitating $z$ wins if every other value is below $z$. The lowest value that bids just breaks even."),
        ],
    };
    let bid = written(game, found.bid.clone(), budget)?;
    let mut answer =
        vec![Block::Paragraph(say!("Value $v$ wins with probability ${chance}$, and bids $β(v) = {bid}$."))];
    answer.extend(lesson.on_letters());
    let typed = if topic == Topic::InLetters {
        found.bid.text(&["v".into()])
    } else {
        let number = number_asked(&lesson, topic, budget)?;
        answer.push(Block::Paragraph(match topic {
            Topic::Revenue => say!("The expected payments add up to ${number}$."),
            _ => say!("So $β({value}) = {number}$.", value = asked_value(&lesson)),
        }));
        number.as_rational().map_or_else(|| number.decimal(6), Rational::to_string)
    };
    Ok(Key { hints, answer, attempt: Attempt::of_formulas(vec![typed]) })
}

pub fn mark(analyses: &Analyses, topic: Topic, text: &str, budget: &mut Budget) -> Budgeted<Marking> {
    let lesson = lesson(analyses)?;
    if topic == Topic::InLetters {
        return Ok(match typed::function(text, &["v".into()]) {
            Err(why) => Marking::unusable(why),
            Ok(bid) if bid == lesson.found.bid => {
                Marking::right(say!("If the others bid so, no value gains by another bid."))
            }
            Ok(_) => Marking::wrong(say!(
                "If the others bid so, some value gains by another bid. Test the first-order condition, and the lowest value that bids."
            )),
        });
    }
    let (number, exact) = match typed::real(text) {
        Ok(number) => (number, number_asked(&lesson, topic, budget)?),
        Err(why) => return Ok(Marking::unusable(why)),
    };
    let rounded =
        number.as_rational().zip(exact.as_rational()).and_then(|(number, exact)| typed::rounded_value(number, exact));
    Ok(match (typed::stands_for(&number, &exact), topic) {
        (true, Topic::Revenue) => Marking::right(say!("That is the sum of the bidders’ expected payments.")),
        (true, _) => Marking::right(say!("Against the others’ equilibrium bids, no bid pays this value more.")),
        (false, _) if rounded.is_some() => Marking::wrong(rounded.unwrap_or_default()),
        (false, Topic::Revenue) => Marking::wrong(say!("The bidders’ expected payments do not add up to that.")),
        (false, _) if number > exact => {
            Marking::wrong(say!("Against the others’ equilibrium bids, a lower bid would pay more."))
        }
        (false, _) => Marking::wrong(say!("Against the others’ equilibrium bids, a higher bid would pay more.")),
    })
}

//! The bid function under each rule, and the expected payoff against the bid. Floats only draw here.

use maximin_document::{Block, say};
use maximin_exact::{Budget, Budgeted, Rational, Stopped, fraction};
use maximin_games::auction::{Analyses, Rule};
use maximin_notation::spelled;

use super::lesson::Lesson;
use crate::auction::drawing::{INKS, figure, payoff_plot};
use crate::plot::{Curve, Dot, End, Piece, Plot, Scale};

const SAMPLES: usize = 120;

/// The equilibrium in closed form, since a multiplied-out power loses its digits in floats.
struct Sketch {
    rule: Rule,
    count: i32,
    low: f64,
    high: f64,
    cutoff: f64,
}

impl Sketch {
    fn of(Lesson { game, found, .. }: &Lesson, rule: Rule) -> Self {
        Self {
            rule,
            count: game.count() as i32,
            low: game.low.to_f64(),
            high: game.high.to_f64(),
            cutoff: found.cutoff.to_f64(),
        }
    }

    fn all_below(&self, value: f64, count: i32) -> f64 {
        ((value - self.low) / (self.high - self.low)).powi(count)
    }

    fn chance(&self, value: f64) -> f64 {
        self.all_below(value, self.count - 1)
    }

    fn payment(&self, value: f64) -> f64 {
        let between = self.all_below(value, self.count) - self.all_below(self.cutoff, self.count);
        value * self.chance(value) - between * (self.high - self.low) / f64::from(self.count)
    }

    fn bid(&self, value: f64) -> f64 {
        match self.rule {
            Rule::FirstPrice if self.chance(value) > 0.0 => self.payment(value) / self.chance(value),
            Rule::FirstPrice | Rule::SecondPrice => value,
            Rule::AllPay => self.payment(value),
        }
    }

    /// The bid of a `pretended` value, and what it brings the true one.
    fn point(&self, value: f64, pretended: f64) -> [f64; 2] {
        [self.bid(pretended), value * self.chance(pretended) - self.payment(pretended)]
    }

    /// The payoff of every bid up to `last`.
    fn payoffs(&self, value: f64, last: f64) -> Vec<Piece> {
        let pretended = |at: usize| self.cutoff + (self.high - self.cutoff) * at as f64 / SAMPLES as f64;
        let mut points = Vec::from_iter((0..=SAMPLES).map(|at| self.point(value, pretended(at))));
        let ([least, _], [_, at_top]) = (points[0], points[SAMPLES]);
        points.push([last, if self.rule == Rule::SecondPrice { at_top } else { value - last }]);
        vec![Piece::segment([0.0, 0.0], [least, 0.0]), Piece::through(points)]
    }
}

pub fn bids(analyses: &Analyses, _: &mut Budget) -> Budgeted<Vec<Block>> {
    let Some(own @ Lesson { game, .. }) = Lesson::of(analyses)? else { return Ok(Vec::new()) };
    let mut curves = Vec::new();
    let others = Rule::ALL.into_iter().filter(|&rule| rule != game.auction.rule);
    for (rule, ink) in [game.auction.rule].into_iter().chain(others).zip(INKS) {
        let lesson = match Lesson::under(analyses, rule) {
            Ok(Some(lesson)) => lesson,
            Ok(None) | Err(Stopped::OutOfWork) => continue,
            Err(why) => return Err(why),
        };
        let sketch = Sketch::of(&lesson, rule);
        let start = if lesson.has_cutoff() { End::Closed } else { End::Plain };
        let piece = Piece::graph([sketch.cutoff, sketch.high], |value| sketch.bid(value)).ends(start, End::Plain);
        let curve = Curve::new(rule.name(), ink, vec![piece]);
        curves.push(if rule == game.auction.rule { curve } else { curve.dashed() });
    }
    let (x, y) = (
        Scale::new("value", game.low.clone(), game.high.clone()),
        Scale::new("bid", Rational::ZERO, game.high.clone()),
    );
    let plot =
        Plot { curves, ..Plot::new("The equilibrium bid against the value, under each of the three rules.", x, y) };
    let caption = match own.has_cutoff() {
        true => say!("The dashed curves are for the other rules. Values to the left of a curve stay out."),
        false => say!("The dashed curves are for the other rules."),
    };
    Ok(figure(plot, caption))
}

pub fn payoffs(analyses: &Analyses, _: &mut Budget) -> Budgeted<Vec<Block>> {
    let Some(lesson @ Lesson { game, .. }) = Lesson::of(analyses)? else { return Ok(Vec::new()) };
    let (sketch, mut curves, mut dots) = (Sketch::of(&lesson, game.auction.rule), Vec::new(), Vec::new());
    for (quarters, ink) in [4, 3, 2].into_iter().zip(INKS) {
        let exact = game.low + game.width() * fraction(quarters, 4);
        let value = exact.to_f64();
        curves.push(Curve::new(format!("value {}", spelled(&exact)), ink, sketch.payoffs(value, sketch.high)));
        dots.push(Dot::new(if value < sketch.cutoff { [0.0, 0.0] } else { sketch.point(value, value) }, "", ink));
    }
    let x = Scale::new("bid", Rational::ZERO, game.high.clone());
    let plot = payoff_plot(x, curves, dots, &game.auction.reserve);
    Ok(figure(
        plot,
        say!("The others keep to the equilibrium. No bid pays a value more than its own, which has the dot."),
    ))
}

//! Answering a job.

use maximin_games::{Analyses, Analysis, Game};
use maximin_notation::Family;
use maximin_teach::{Author, family, lecture};

use crate::inspection::Inspection;
use crate::job::{Event, Job, Reply, Task};
use crate::kept::Kept;
use crate::thresholds::Thresholds;
use crate::tool::out_of_budget;
use crate::{export, impartial, positional, practice, sheet, table, tree};

/// Sends the results of a job as they become known, and then its end.
pub fn run(job: &Job, send: &mut dyn FnMut(Event)) {
    run_keeping(&mut Kept::default(), job, send);
}

/// As [`run`], without computing again what is `kept` from earlier jobs.
pub fn run_keeping(kept: &mut Kept, job: &Job, send: &mut dyn FnMut(Event)) {
    let reply = match &job.task {
        Task::Inspect(editing) => Reply::Inspection(Box::new(Inspection::of(&job.text, job.comma, *editing))),
        Task::Paste(paste) => {
            Reply::Pasted(paste.onto(&job.text, &Inspection::of(&job.text, job.comma, Family::Table)))
        }
        Task::Sheet(request) => match request.file {
            Some((part, medium)) => Reply::Files(sheet::files(request, part, medium)),
            None => Reply::Variants(request.sheet().texts()),
        },
        _ => {
            let ended = kept.with_game(job, |game, analyses| run_on_game(job, game, analyses, send));
            return send(ended.map_or_else(|error| Event::Failed(error.to_string()), |()| Event::Done));
        }
    };
    send(Event::Reply(reply));
    send(Event::Done);
}

fn run_on_game(job: &Job, game: &Game, analyses: &Analyses, send: &mut dyn FnMut(Event)) {
    let (task, allowance) = (&job.task, analyses.allowance());
    match (task, analyses) {
        (Task::Explain(view), _) => {
            let emit = &mut |section| send(Event::from(section));
            let mut author = Author::new(Analysis::ALL, allowance, emit);
            (author.is_beside_game, author.is_brief) = (true, job.is_brief);
            maximin_teach::explain(analyses, view, &mut author);
        }
        (Task::Lecture(view), _) => send(lecture(analyses, view).into()),
        (Task::Practice(request), _) => {
            let (answer, stopped) = practice::answer(&*family(analyses).examiner(), request, allowance);
            send(Event::Reply(Reply::Practice(answer)));
            stopped.map(out_of_budget).into_iter().for_each(&mut *send);
        }
        (Task::Export(request), _) => send(Event::Reply(Reply::Files(export::write(game, analyses, request)))),
        (task, Analyses::Table(analyses)) => table::run_tool(task, analyses, send),
        (task, Analyses::Tree(analyses)) => tree::run_tool(task, analyses, send),
        (task, Analyses::Positional(analyses)) => positional::run_tool(task, analyses, send),
        (task, Analyses::Impartial(analyses)) => impartial::run_tool(task, analyses, send),
        (_, Analyses::Continuous(_) | Analyses::Bayesian(_) | Analyses::Auction(_) | Analyses::Coalitional(_)) => {}
    }
    if matches!(task, Task::Explain(_) | Task::Lecture(_)) {
        Thresholds::of(game, analyses).map(Event::Thresholds).into_iter().for_each(send);
    }
}

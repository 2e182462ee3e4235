//! Spreads batches over threads and writes their reports in order, with a bounded number in flight.

use std::{
    io,
    path::{Path, PathBuf},
    sync::{Arc, mpsc},
    thread,
};

use ninefold::text::Format;

use crate::{
    answers,
    args::{Args, Command},
    input::{self, STANDARD_INPUT},
    output::{Output, Report, Status},
};

type Job<'a> = Box<dyn FnOnce() -> Report + Send + 'a>;
/// Takes the next job, and says whether more are wanted.
type Submit<'a, 'job> = &'a mut dyn FnMut(Job<'job>) -> bool;

pub fn run(args: &Args) -> io::Result<Status> {
    let command = &args.command().unwrap_or_else(|error| error.exit());
    if let Command::Generate(options) = command {
        let (request, size) = (options.request(), command.batch_size());
        return execute(args.threads(), Output::new(false, Some(options.n)), |submit| {
            let mut batches =
                (0..options.n).step_by(size).map(|start| start..options.n.min(start.saturating_add(size as u64)));
            let _ = batches.all(|places| submit(Box::new(move || answers::generate(&request, places, args.json))));
        });
    }
    let standard_input = [PathBuf::from(STANDARD_INPUT)];
    let paths = if command.paths().is_empty() { &standard_input } else { command.paths() };
    let size = |path: &PathBuf| path.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
    let output = Output::new(command.format() == Some(Format::Acm) && !args.json, paths.iter().map(size).sum());
    execute(args.threads(), output, |submit| {
        let _ = paths.iter().all(|path| answer_file(path, command, args.json, submit));
    })
}

fn answer_file<'job>(path: &Path, command: &'job Command, json: bool, submit: Submit<'_, 'job>) -> bool {
    let source: Arc<str> = if path == STANDARD_INPUT { "standard input".into() } else { path.to_string_lossy().into() };
    let mut wanted = true;
    let result = input::read(path, &mut |records, bytes| {
        let records = Arc::new(records);
        // Equal batches, so that the threads finish together.
        let total = records.len();
        let size = total.div_ceil(total.div_ceil(command.batch_size()).max(1)).max(1);
        wanted = (0..total).step_by(size).all(|start| {
            let (records, source, end) = (records.clone(), source.clone(), total.min(start + size));
            submit(Box::new(move || {
                let mut report = answers::answer(command, json, &source, &records[start..end]);
                report.advance = (bytes * (end - start) / total) as u64;
                report
            }))
        });
        wanted
    });
    let Err(error) = result else { return wanted };
    submit(Box::new(move || {
        let mut report = Report::default();
        let is_puzzle = ninefold::text::read(&source).iter().any(|record| record.puzzle.is_ok());
        let advice = if is_puzzle { "; arguments name files, so pipe a puzzle in: echo PUZZLE | ninefold" } else { "" };
        report.complain(Status::BadInput, &source, format_args!("{error}{advice}"));
        report
    }))
}

fn execute<'job>(threads: usize, mut output: Output, produce: impl FnOnce(Submit<'_, 'job>)) -> io::Result<Status> {
    if threads == 1 {
        let mut written = Ok(());
        produce(&mut |job| {
            written = output.write(job());
            written.is_ok()
        });
        return written.and_then(|()| output.finish());
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().map_err(io::Error::other)?;
    // Each job has a channel for its report, and the channels queue in the order of the input.
    let (queue, in_order) = mpsc::sync_channel::<mpsc::Receiver<Report>>(threads * 4);
    let writer = thread::spawn(move || {
        in_order.into_iter().flatten().try_for_each(|report| output.write(report))?;
        output.finish()
    });
    pool.in_place_scope_fifo(move |scope| {
        produce(&mut |job| {
            let (sender, receiver) = mpsc::sync_channel(1);
            scope.spawn_fifo(move |_| drop(sender.send(job())));
            queue.send(receiver).is_ok()
        });
    });
    writer.join().expect("the writer does not panic")
}

use crate::{
    Record, containers::Containers, ledger::Pace, limit::too_many_bytes, lines::Lines, review::Review, scanner::Scanner,
};

/// Reads a stream of any length, in chunks cut anywhere. It holds one grid, or one JSON or XML document, at a time.
pub struct Reader {
    #[cfg(not(target_family = "wasm"))]
    decoder: encoding_rs::Decoder,
    lines: Lines,
    containers: Containers,
    scanner: Scanner,
    /// While there is one, the records wait for it.
    review: Option<Review>,
}

impl Default for Reader {
    /// It returns a line's record at once, and a drawn grid's when it has seen that no further row belongs to it.
    fn default() -> Self {
        Self::new(Pace::Usual)
    }
}

impl Reader {
    /// For a text whose end will come without an answer. It holds each record until the next, so that what follows
    /// a puzzle, such as a map of regions, can still change it. In the first MiB, errors wait for a second puzzle too.
    pub fn for_file() -> Self {
        Self::new(Pace::Patient)
    }

    /// For a writer that may wait for each answer. It returns a grid at its ninth row, unless the first may be a
    /// heading. A tenth row is then an error of its own.
    pub fn for_pipe() -> Self {
        Self::new(Pace::Eager)
    }

    fn new(pace: Pace) -> Self {
        Self {
            #[cfg(not(target_family = "wasm"))]
            decoder: encoding_rs::UTF_8.new_decoder(),
            lines: Lines::default(),
            containers: Containers::default(),
            scanner: Scanner::new(pace),
            review: (pace == Pace::Patient).then(Review::default),
        }
    }

    /// Takes the next bytes, in UTF-8 or UTF-16, and returns the records that they complete.
    pub fn push(&mut self, bytes: &[u8]) -> Vec<Record> {
        let text = self.decode(bytes, false);
        self.push_utf8(text.as_ref())
    }

    pub(crate) fn push_utf8(&mut self, text: &[u8]) -> Vec<Record> {
        self.split(text);
        if self.review.is_some() { Vec::new() } else { self.scanner.ledger().take_ready() }
    }

    /// Tells a reader [for a file](Self::for_file) that the writer has gone quiet, and may be waiting. It returns what
    /// one [for a pipe](Self::for_pipe) would have by now.
    pub fn pause(&mut self) -> Vec<Record> {
        if self.lines.is_in_a_line() {
            return Vec::new();
        }
        self.scanner.pause();
        let ledger = self.scanner.ledger();
        let found = ledger.take_all();
        let given_out = ledger.total() - found.len();
        let review = self.review.as_ref().filter(|_| !self.containers.has_parsed);
        let better = match &found[..] {
            [] => review.and_then(Review::killers_so_far),
            _ => review.and_then(|review| review.records(&found, ledger.has_prose())),
        };
        let records = better.map_or(found, |records| {
            // What the stages still hold is a part of those records.
            (self.containers, self.scanner) = (Containers::default(), Scanner::new(Pace::Patient));
            self.scanner.ledger().resume(given_out + records.len());
            numbered(records, given_out)
        });
        if !records.is_empty() {
            self.review = self.containers.is_idle().then(Review::default);
            self.containers.has_parsed = false;
        }
        records
    }

    /// Ends the stream and returns the last records. If it held no puzzle, that is an error record.
    pub fn finish(self) -> Vec<Record> {
        self.finish_and_count_prose().0
    }

    /// Also says how many lines were passed over as prose.
    pub fn finish_and_count_prose(mut self) -> (Vec<Record>, usize) {
        let rest = self.decode(&[], true);
        self.split(rest.as_ref());
        let Self { lines, mut containers, mut scanner, mut review, .. } = self;
        lines.finish(&mut |number, line| route(line, number, &mut containers, &mut scanner, &mut review));
        containers.finish(&mut scanner);
        let ledger = scanner.finish();
        let given_out = ledger.total() - ledger.ready().len();
        let (found, prose) = ledger.close();
        match review.filter(|_| !containers.has_parsed).and_then(|review| review.records(&found, prose > 0)) {
            Some(records) => (numbered(records, given_out), 0),
            None => (found, prose),
        }
    }

    fn split(&mut self, text: &[u8]) {
        self.scanner.ledger().expect(text.len() / 82);
        let Self { lines, containers, scanner, review, .. } = self;
        lines.push(text, &mut |number, line| route(line, number, containers, scanner, review));
    }

    #[cfg(not(target_family = "wasm"))]
    fn decode(&mut self, bytes: &[u8], is_last: bool) -> String {
        let mut text = String::with_capacity(self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
        let _ = self.decoder.decode_to_string(bytes, &mut text, is_last);
        text
    }

    /// The browser has a decoder of its own, and has used it.
    #[cfg(target_family = "wasm")]
    fn decode<'a>(&mut self, bytes: &'a [u8], _is_last: bool) -> &'a [u8] {
        bytes
    }
}

fn numbered(records: Vec<Record>, first: usize) -> Vec<Record> {
    records.into_iter().zip(first..).map(|(record, index)| record.numbered(index)).collect()
}

#[inline(always)]
fn route(
    line: Option<&[u8]>,
    number: usize,
    containers: &mut Containers,
    scanner: &mut Scanner,
    review: &mut Option<Review>,
) {
    let is_taken = line.is_some_and(|line| containers.is_idle() && scanner.takes_quickly(line, number));
    if !is_taken {
        take_slowly(line, number, containers, scanner);
    }
    if let Some(open) = review {
        let goes_on = line.is_some_and(|line| open.add(line, number, scanner.ledger().ready()));
        if !goes_on {
            *review = None;
        }
    }
}

#[inline(never)]
fn take_slowly(line: Option<&[u8]>, number: usize, containers: &mut Containers, scanner: &mut Scanner) {
    if let Some(line) = line {
        return containers.line(line, number, scanner);
    }
    containers.finish(scanner);
    scanner.found(Record::failed(number, too_many_bytes()));
}

//! Files and standard input, as a stream of records.

use std::{
    fs::File,
    io::{self, Read},
    iter,
    path::Path,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use ninefold::text::{Reader, Record};

/// Plain lines of this many bytes make one batch, so the thread that reads them also solves them.
const CHUNK_BYTES: usize = 1 << 16;
/// A writer that is quiet for this long is taken to be waiting for an answer.
const PAUSE: Duration = Duration::from_millis(10);

pub const STANDARD_INPUT: &str = "-";

/// The records that some bytes of the input completed.
pub struct Chunk {
    pub records: Vec<Record>,
    pub bytes: usize,
}

enum Source {
    File(File),
    Stream { chunks: mpsc::Receiver<io::Result<Vec<u8>>>, is_paused: bool },
}

enum Event {
    Bytes,
    Pause,
    End,
}

/// The chunks of a file, each as soon as it comes. An error is the last item.
pub fn read(path: &Path) -> impl Iterator<Item = io::Result<Chunk>> + Send + use<> {
    let (mut state, mut buffer) = (Some(Source::open(path).map(|source| (source, Reader::default()))), Vec::new());
    iter::from_fn(move || {
        Some(state.take()?.and_then(|(mut source, mut reader)| {
            let chunk = match source.next(&mut buffer)? {
                Event::Bytes => Chunk { records: reader.push(&buffer), bytes: buffer.len() },
                Event::Pause => Chunk { records: reader.pause(), bytes: 0 },
                Event::End => return Ok(Chunk { records: reader.finish(), bytes: 0 }),
            };
            state = Some(Ok((source, reader)));
            Ok(chunk)
        }))
    })
}

impl Source {
    fn open(path: &Path) -> io::Result<Self> {
        let stream = |source| Self::Stream { chunks: read_in_background(source), is_paused: false };
        if path == STANDARD_INPUT {
            return Ok(stream(Box::new(io::stdin())));
        }
        let file = File::open(path)?;
        Ok(if path.is_file() { Self::File(file) } else { stream(Box::new(file)) })
    }

    /// Waits for what comes next. Any bytes replace those in `buffer`.
    fn next(&mut self, buffer: &mut Vec<u8>) -> io::Result<Event> {
        match self {
            Self::File(file) => {
                buffer.resize(CHUNK_BYTES, 0);
                let length = file.read(buffer)?;
                buffer.truncate(length);
                Ok(if length == 0 { Event::End } else { Event::Bytes })
            }
            Self::Stream { chunks, is_paused } => {
                let received = if *is_paused { chunks.recv().map_err(Into::into) } else { chunks.recv_timeout(PAUSE) };
                *is_paused = received.is_err();
                match received {
                    Ok(bytes) => *buffer = bytes?,
                    Err(RecvTimeoutError::Timeout) => return Ok(Event::Pause),
                    Err(RecvTimeoutError::Disconnected) => return Ok(Event::End),
                }
                Ok(Event::Bytes)
            }
        }
    }
}

/// A read cannot time out, but waiting on a channel can.
fn read_in_background(mut source: Box<dyn Read + Send>) -> mpsc::Receiver<io::Result<Vec<u8>>> {
    let (sender, receiver) = mpsc::sync_channel(2);
    thread::spawn(move || {
        let mut buffer = vec![0; CHUNK_BYTES];
        loop {
            let chunk = match source.read(&mut buffer) {
                Ok(0) => return,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result.map(|length| buffer[..length].to_vec()),
            };
            if sender.send(chunk).is_err() {
                return;
            }
        }
    });
    receiver
}

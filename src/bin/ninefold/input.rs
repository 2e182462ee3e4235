//! Files and standard input, as a stream of records.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use ninefold::text::{Reader, Record};

const CHUNK_BYTES: usize = 1 << 17;
/// A writer that is quiet for this long is taken to be waiting for an answer.
const PAUSE: Duration = Duration::from_millis(10);

pub const STANDARD_INPUT: &str = "-";

/// Passes on the records of each chunk as it comes, until `take` says to stop.
pub fn read(path: &Path, take: &mut dyn FnMut(Vec<Record>, usize) -> bool) -> io::Result<()> {
    let mut reader = Reader::default();
    if path != STANDARD_INPUT && path.is_file() {
        let mut file = File::open(path)?;
        let mut buffer = vec![0; CHUNK_BYTES];
        while let length @ 1.. = file.read(&mut buffer)? {
            if !take(reader.push(&buffer[..length]), length) {
                return Ok(());
            }
        }
    } else {
        let source: Box<dyn Read + Send> =
            if path == STANDARD_INPUT { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let chunks = read_in_background(source);
        let mut paused = false;
        loop {
            let received = if paused { chunks.recv().map_err(Into::into) } else { chunks.recv_timeout(PAUSE) };
            paused = received.is_err();
            let (records, length) = match received {
                Ok(chunk) => chunk.map(|chunk| (reader.push(&chunk), chunk.len()))?,
                Err(RecvTimeoutError::Timeout) => (reader.pause(), 0),
                Err(RecvTimeoutError::Disconnected) => break,
            };
            if !take(records, length) {
                return Ok(());
            }
        }
    }
    take(reader.finish(), 0);
    Ok(())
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

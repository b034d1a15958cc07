//! Runs a student's program within limits. This is no sandbox: the program can do whatever its user can.

use super::CommandError;
use std::ffi::OsString;
use std::io::{Read, Write};
use std::ops::ControlFlow;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

const MOST_MEGABYTES: usize = 16;
/// The rest of a longer line is dropped, since no line that is judged comes near this.
const LONGEST_LINE: usize = 1 << 16;
const LAST_ERROR_LINES: usize = 8;
const POLL: Duration = Duration::from_millis(5);
/// A process that has escaped its group may hold a stream open, so the stream's end is awaited only this long.
const LAST_WORDS: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
enum Stream {
    Output,
    Errors,
}

/// How a program ended, if that was not well.
#[derive(thiserror::Error, Debug)]
enum Trouble {
    #[error("The program printed more than {MOST_MEGABYTES} MB, which is the limit, and was stopped.")]
    Flood,
    #[error("The program crashed ({0}).")]
    Crash(ExitStatus),
    #[error(
        "The program was still running after {0} s, which is the limit, and was stopped. It may loop for ever, or go on waiting after its input has ended."
    )]
    Hang(u64),
}

/// Hands on each line of the output as it comes, and keeps only the end of the errors.
struct Listener<F> {
    hear: F,
    line: Vec<u8>,
    errors: Vec<u8>,
    bytes_by_stream: [usize; 2],
}

impl<F: FnMut(&str) -> ControlFlow<()>> Listener<F> {
    /// A break with no trouble means that the hearer has had enough.
    fn take(&mut self, stream: Stream, bytes: &[u8]) -> ControlFlow<Option<Trouble>> {
        self.bytes_by_stream[stream as usize] += bytes.len();
        if self.bytes_by_stream[stream as usize] > MOST_MEGABYTES << 20 {
            return ControlFlow::Break(Some(Trouble::Flood));
        }
        if let Stream::Errors = stream {
            self.errors.extend_from_slice(bytes);
            self.errors.drain(..self.errors.len().saturating_sub(LONGEST_LINE));
            return ControlFlow::Continue(());
        }
        for &byte in bytes {
            if byte == b'\n' || byte == b'\r' {
                self.end_line().map_break(|()| None)?;
            } else if self.line.len() < LONGEST_LINE {
                self.line.push(byte);
            }
        }
        ControlFlow::Continue(())
    }

    fn end_line(&mut self) -> ControlFlow<()> {
        // Every line that is judged has two words.
        let has_two_words = self.line.iter().any(|byte| !byte.is_ascii_graphic());
        let flow =
            if has_two_words { (self.hear)(&String::from_utf8_lossy(&self.line)) } else { ControlFlow::Continue(()) };
        self.line.clear();
        flow
    }

    fn last_errors(&self) -> String {
        let errors = String::from_utf8_lossy(&self.errors);
        let last_lines: Vec<&str> = errors.lines().rev().take(LAST_ERROR_LINES).collect();
        let shown =
            |line: &str| line.chars().take(200).map(|c| if c.is_control() { ' ' } else { c }).collect::<String>();
        last_lines.iter().rev().map(|line| format!("\n  | {}", shown(line))).collect()
    }
}

/// Gives `hear` each line that the program prints, and stops the program if it breaks. The result says why the program
/// did not end well, with the end of what it wrote to stderr. This fails only if the program cannot be started.
pub(super) fn run(
    program: &[OsString],
    input: String,
    seconds: u64,
    hear: impl FnMut(&str) -> ControlFlow<()>,
) -> Result<Option<String>, CommandError> {
    let mut command = Command::new(&program[0]);
    // Python would otherwise hold its output back, and lose it if it has to be stopped.
    command.args(&program[1..]).env("PYTHONUNBUFFERED", "1");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = start_in_group(&mut command)
        .map_err(|error| format!("{} cannot be started: {error}.", program[0].display()))?;
    let mut stdin = child.stdin.take().expect("the stream is piped");
    // A program that never reads would block this for ever.
    thread::spawn(move || stdin.write_all(input.as_bytes()));
    // The channel is short, so a program that prints faster than it is heard has to wait.
    let (sender, chunks) = sync_channel(4);
    forward(child.stdout.take().expect("the stream is piped"), Stream::Output, sender.clone());
    forward(child.stderr.take().expect("the stream is piped"), Stream::Errors, sender);

    let mut listener = Listener { hear, line: Vec::new(), errors: Vec::new(), bytes_by_stream: [0; 2] };
    let trouble = listen(&mut child, &chunks, &mut listener, seconds);
    stop(&mut child);
    Ok(trouble.map(|trouble| format!("{trouble}{}", listener.last_errors())))
}

/// Starts a program so that it, and whatever it starts, can be stopped. An interrupt stops them too.
pub(super) fn start_in_group(command: &mut Command) -> std::io::Result<Child> {
    static LATEST: AtomicU32 = AtomicU32::new(0);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    let child = command.spawn()?;
    LATEST.store(child.id(), Ordering::Relaxed);
    let on_interrupt = || {
        stop_group(LATEST.load(Ordering::Relaxed));
        std::process::exit(130);
    };
    // Only the first call can set a handler, and that one serves every later program.
    ctrlc::set_handler(on_interrupt).ok();
    Ok(child)
}

fn forward(mut pipe: impl Read + Send + 'static, stream: Stream, sender: SyncSender<(Stream, Vec<u8>)>) {
    thread::spawn(move || {
        let mut buffer = [0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if sender.send((stream, buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    });
}

fn listen(
    child: &mut Child,
    chunks: &Receiver<(Stream, Vec<u8>)>,
    listener: &mut Listener<impl FnMut(&str) -> ControlFlow<()>>,
    seconds: u64,
) -> Option<Trouble> {
    let start = Instant::now();
    let mut trouble = None;
    let mut ended: Option<Instant> = None;
    while ended.is_none_or(|ended| ended.elapsed() < LAST_WORDS) {
        match chunks.recv_timeout(POLL) {
            Ok((stream, bytes)) => {
                if let ControlFlow::Break(trouble) = listener.take(stream, &bytes) {
                    return trouble;
                }
            }
            Err(RecvTimeoutError::Disconnected) if ended.is_some() => break,
            Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL),
            Err(RecvTimeoutError::Timeout) => {}
        }
        if ended.is_none() {
            trouble = match child.try_wait() {
                Ok(Some(status)) => (!status.success()).then_some(Trouble::Crash(status)),
                Ok(None) if start.elapsed().as_secs() < seconds => continue,
                _ => Some(Trouble::Hang(seconds)),
            };
            stop(child);
            ended = Some(Instant::now());
        }
    }
    // The last line may have no line end. One that was cut short by trouble means nothing.
    if trouble.is_none() {
        let _ = listener.end_line();
    }
    trouble
}

pub(super) fn stop(child: &mut Child) {
    stop_group(child.id());
    child.kill().and_then(|()| child.wait()).ok();
}

/// The program may have started others, as `java` and `sh` do.
fn stop_group(id: u32) {
    #[cfg(unix)]
    nix::sys::signal::killpg(nix::unistd::Pid::from_raw(id as i32), nix::sys::signal::SIGKILL).ok();
    #[cfg(not(unix))]
    let _ = id;
}

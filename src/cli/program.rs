//! Runs a student's program within limits. This is no sandbox: the program can do whatever its user can.

use std::ffi::OsString;
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

const MOST_MEGABYTES: usize = 16;
const LAST_ERROR_LINES: usize = 8;
const POLL: Duration = Duration::from_millis(5);

pub(super) struct Run {
    pub output: String,
    /// Why it did not end well, as a sentence, with the end of what it wrote to stderr.
    pub trouble: Option<String>,
}

/// What a stream has given so far.
struct Collector {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Collector {
    fn of(stream: Option<impl Read + Send + 'static>) -> Self {
        let (bytes, mut stream) = (Arc::new(Mutex::new(Vec::new())), stream.expect("the stream is piped"));
        let shared = bytes.clone();
        let reader = thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(length @ 1..) = stream.read(&mut buffer) {
                let mut bytes = shared.lock().expect("no holder panics");
                if bytes.len() <= MOST_MEGABYTES << 20 {
                    bytes.extend_from_slice(&buffer[..length]);
                }
            }
        });
        Self { bytes, reader }
    }

    fn is_full(&self) -> bool {
        self.bytes.lock().expect("no holder panics").len() > MOST_MEGABYTES << 20
    }

    /// A process that has escaped its group may hold the stream open, so its end is awaited only briefly.
    fn text(&self) -> String {
        let deadline = Instant::now() + Duration::from_secs(1);
        while !self.reader.is_finished() && Instant::now() < deadline {
            thread::sleep(POLL);
        }
        String::from_utf8_lossy(&self.bytes.lock().expect("no holder panics")).into_owned()
    }
}

/// Fails only if the program cannot be started.
pub(super) fn run(program: &[OsString], input: String, seconds: u64) -> Result<Run, String> {
    let mut command = Command::new(&program[0]);
    // Python would otherwise hold its output back, and lose it if it has to be stopped.
    command.args(&program[1..]).env("PYTHONUNBUFFERED", "1");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let mut child = command.spawn().map_err(|error| format!("{} cannot be started: {error}.", program[0].display()))?;

    let id = child.id();
    let on_interrupt = move || {
        stop_group(id);
        std::process::exit(130);
    };
    ctrlc::set_handler(on_interrupt).ok();
    let mut stdin = child.stdin.take().expect("the stream is piped");
    // A program that never reads would block this for ever.
    thread::spawn(move || stdin.write_all(input.as_bytes()));
    let (stdout, stderr) = (Collector::of(child.stdout.take()), Collector::of(child.stderr.take()));

    let trouble = wait(&mut child, seconds, || stdout.is_full() || stderr.is_full());
    stop_group(id);
    child.kill().and_then(|()| child.wait()).ok();
    let errors = stderr.text();
    let last_lines: Vec<&str> = errors.lines().rev().take(LAST_ERROR_LINES).collect();
    let quoted = last_lines.iter().rev().map(|line| {
        format!("\n  | {}", line.chars().take(200).map(|c| if c.is_control() { ' ' } else { c }).collect::<String>())
    });
    Ok(Run { output: stdout.text(), trouble: trouble.map(|trouble| trouble + &quoted.collect::<String>()) })
}

fn wait(child: &mut Child, seconds: u64, has_flooded: impl Fn() -> bool) -> Option<String> {
    let start = Instant::now();
    loop {
        if has_flooded() {
            return Some(format!(
                "The program printed more than {MOST_MEGABYTES} MB, which is the limit, and was stopped."
            ));
        }
        match child.try_wait() {
            Ok(Some(status)) => return (!status.success()).then(|| format!("The program crashed ({status}).")),
            Ok(None) if start.elapsed().as_secs() < seconds => thread::sleep(POLL),
            _ => {
                return Some(format!(
                    "The program was still running after {seconds} s, which is the limit, and was stopped. It may loop for ever, or go on waiting after its input has ended."
                ));
            }
        }
    }
}

/// The program may have started others, as `java` and `sh` do.
fn stop_group(id: u32) {
    #[cfg(unix)]
    nix::sys::signal::killpg(nix::unistd::Pid::from_raw(id as i32), nix::sys::signal::SIGKILL).ok();
    #[cfg(not(unix))]
    let _ = id;
}

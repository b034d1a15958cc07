//! Runs the Python package with the user's own Python. This is no sandbox: the student's file can do whatever they can.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, ErrorKind, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use tempfile::TempDir;

use super::program::{start_in_group, stop};
use crate::code::{PACKAGE, Python, Silence};

const VERSION_TEST: &str = "import sys; sys.exit(sys.version_info < (3, 9))";

pub(super) struct LocalPython {
    program: OsString,
    running: Option<Running>,
}

struct Running {
    child: Child,
    requests: ChildStdin,
    replies: Receiver<String>,
    /// It holds the package, and whatever files the student's code writes.
    _folder: TempDir,
}

impl Drop for Running {
    fn drop(&mut self) {
        stop(&mut self.child);
    }
}

impl LocalPython {
    pub fn new(program: OsString) -> Self {
        Self { program, running: None }
    }

    fn start(&self) -> std::io::Result<Running> {
        let quiet =
            |command: &mut Command| command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status();
        if !quiet(Command::new(&self.program).args(["-c", VERSION_TEST]))?.success() {
            return Err(std::io::Error::other("it is not Python 3.9 or later"));
        }
        let folder = tempfile::tempdir()?;
        for (path, text) in PACKAGE {
            let path = folder.path().join(path);
            std::fs::create_dir_all(path.parent().unwrap_or(folder.path()))?;
            std::fs::write(path, text)?;
        }
        // A relative path is the user's, and must not be looked for in the new folder.
        let has_folder = std::path::Path::new(&self.program).components().count() > 1;
        let mut command =
            Command::new(if has_folder { std::path::absolute(&self.program)?.into() } else { self.program.clone() });
        // A fixed seed keeps the order of sets, so that a case goes the same way when it is run again.
        command
            .args(["-B", "-m", "lab_runner"])
            .current_dir(&folder)
            .env("PYTHONHASHSEED", "0")
            .env("PYTHONPATH", folder.path());
        let mut child = start_in_group(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::inherit()))?;
        let output = BufReader::new(child.stdout.take().expect("the stream is piped"));
        let (sender, replies) = channel();
        std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Ok(Running { requests: child.stdin.take().expect("the stream is piped"), child, replies, _folder: folder })
    }

    fn unavailable(&self, error: &std::io::Error) -> Silence {
        let reason = if error.kind() == ErrorKind::NotFound {
            "it is not installed, or not on the PATH".into()
        } else {
            error.to_string()
        };
        let program = self.program.display();
        Silence::Unavailable(format!(
            "Checking a Python file needs Python 3.9 or later, but “{program}” cannot be used: {reason}. Name another with --python."
        ))
    }
}

impl Python for LocalPython {
    async fn ask(&mut self, request: String, seconds: u32) -> Result<String, Silence> {
        let mut running = match self.running.take() {
            Some(running) => running,
            None => self.start().map_err(|error| self.unavailable(&error))?,
        };
        writeln!(running.requests, "{request}").map_err(|_| Silence::Died)?;
        let reply = running.replies.recv_timeout(Duration::from_secs(seconds.into()));
        let reply = reply
            .map_err(|error| if error == RecvTimeoutError::Timeout { Silence::TimedOut } else { Silence::Died })?;
        self.running = Some(running);
        Ok(reply)
    }
}

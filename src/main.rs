//! The `minimax-lab` command.

fn main() -> std::process::ExitCode {
    minimax_lab::run_command_line()
}

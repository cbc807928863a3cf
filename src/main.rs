//! The `cordon` command.

fn main() -> std::process::ExitCode {
    cordon::main()
}

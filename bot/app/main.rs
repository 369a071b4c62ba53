fn main() -> std::process::ExitCode {
    foxgeese::process::cli::main()
}

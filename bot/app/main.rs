fn main() -> std::process::ExitCode {
    foxgeese::cli::main()
}

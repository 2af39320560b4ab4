use clap::Parser;

fn main() -> std::process::ExitCode {
    menagerie::Cli::parse().run()
}

//! Has no code, only dependencies.
//!
//! Cargo unifies features among the packages that one command names. Without this crate, `cargo run -p codegen` after a
//! build of the workspace would build some 65 crates again, with fewer features.

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::process::Command;

    fn crates_with_features(selection: &str) -> BTreeSet<String> {
        let mut cargo = Command::new(env!("CARGO"));
        let output = cargo
            .args(["tree", "--offline", "--prefix=none", "--format={p} {f}"])
            .args(selection.split(' '))
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout)
            .unwrap()
            .lines()
            .map(|line| line.trim_end_matches("(*)").trim().to_owned())
            .collect()
    }

    #[test]
    fn the_generator_needs_no_build_of_its_own() {
        let own = crates_with_features("--package=codegen --edges=no-dev");
        let all = crates_with_features("--workspace");
        let apart: Vec<_> = own.difference(&all).collect();
        assert!(
            own.len() > 1 && apart.is_empty(),
            "add what the workspace has beyond these to codegen/features: {apart:#?}"
        );
    }
}

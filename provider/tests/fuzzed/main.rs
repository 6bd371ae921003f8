//! Runs each fuzz target on its seeds and on the inputs that once made it fail.

// A failed assertion is how a fuzz target reports.
#![allow(clippy::unwrap_used)]

mod targets;

macro_rules! replay {
    ($($target:ident),*) => {$(
        #[test]
        fn $target() {
            let inputs = std::fs::read_dir(concat!("../fuzz/inputs/", stringify!($target))).unwrap();
            let inputs: Vec<_> = inputs.map(|entry| std::fs::read(entry.unwrap().path()).unwrap()).collect();
            assert!(!inputs.is_empty());
            let running = move || inputs.iter().for_each(|input| targets::$target(input));
            // As large a stack as the provider has.
            std::thread::Builder::new().stack_size(32 << 20).spawn(running).unwrap().join().unwrap();
        }
    )*};
}

replay!(import_id, msgpack, quantity, specs, stored_state);

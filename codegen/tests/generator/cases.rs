//! Tables whose every row is a test.

/// A module with a test for each row, which calls `$check` with the row's arguments.
macro_rules! cases {
    ($module:ident, $check:ident, { $($name:ident: $arguments:tt,)* }) => {
        mod $module {
            $(
                #[test]
                fn $name() {
                    super::$check $arguments;
                }
            )*
        }
    };
}

pub(crate) use cases;

//! The limits on one text.

use keelson_schema::MAX_DEPTH;

use crate::Problem;

pub const MAX_VALUES: usize = 10_000_000;
pub const MAX_TEXT_MIB: usize = 256;
pub const MAX_ALIASED: usize = 1_000_000;

#[derive(Clone, Copy, Default)]
pub struct Size {
    pub values: usize,
    pub bytes: usize,
}

#[derive(Default)]
pub struct Budget {
    pub spent: Size,
    aliased: usize,
}

impl Budget {
    /// Counts one value with `bytes` of text. `depth` is that of a list or a map, and for a scalar that of its holder.
    pub fn spend(&mut self, bytes: usize, depth: usize) -> Result<(), Problem> {
        self.add(Size { values: 1, bytes }, depth)
    }

    /// Counts the copy that an alias makes.
    pub fn spend_on_alias(&mut self, size: Size, depth: usize) -> Result<(), Problem> {
        self.aliased += size.values;
        if self.aliased > MAX_ALIASED {
            return Err(Problem::TooManyAliases);
        }
        self.add(size, depth)
    }

    fn add(&mut self, size: Size, depth: usize) -> Result<(), Problem> {
        self.spent.values += size.values;
        self.spent.bytes += size.bytes;

        if depth > MAX_DEPTH {
            Err(Problem::TooDeep)
        } else if self.spent.values > MAX_VALUES {
            Err(Problem::TooManyValues)
        } else if self.spent.bytes > MAX_TEXT_MIB << 20 {
            Err(Problem::TooMuchText)
        } else {
            Ok(())
        }
    }
}

//! The limits on one text.

use keelson_schema::MAX_DEPTH;

const MAX_VALUES: usize = 10_000_000;
const MAX_TEXT_MIB: usize = 256;
const MAX_ALIASED: usize = 1_000_000;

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
    /// For one value with `bytes` of text, inside `depth` lists and maps if it is none itself.
    pub fn spend(&mut self, bytes: usize, depth: usize) -> Result<(), String> {
        self.add(Size { values: 1, bytes }, depth)
    }

    pub fn spend_on_alias(&mut self, size: Size, depth: usize) -> Result<(), String> {
        self.aliased += size.values;
        if self.aliased > MAX_ALIASED {
            return Err(format!("its aliases expand to more than {MAX_ALIASED} values. Use fewer, or split it"));
        }
        self.add(size, depth)
    }

    fn add(&mut self, size: Size, depth: usize) -> Result<(), String> {
        self.spent = Size { values: self.spent.values + size.values, bytes: self.spent.bytes + size.bytes };
        Err(match self.spent {
            _ if depth > MAX_DEPTH => format!("it is nested more than {MAX_DEPTH} levels deep"),
            Size { values, .. } if values > MAX_VALUES => format!("it has more than {MAX_VALUES} values. Split it"),
            Size { bytes, .. } if bytes > MAX_TEXT_MIB << 20 => {
                format!("it has more than {MAX_TEXT_MIB} MiB of text. Split it")
            }
            _ => return Ok(()),
        })
    }
}

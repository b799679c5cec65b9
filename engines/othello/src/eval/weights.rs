//! The weights file is this module's [`Weights`], byte for byte and little-endian. It is used as it lies
//! in the binary, so it costs no time at the start and no memory of the process's own.

use super::shapes::ROWS;

/// The channels of a row.
pub const WIDTH: usize = 64;
/// Each is of two channels.
pub const PRODUCTS: usize = WIDTH / 2;
/// The units of the hidden layer.
pub const HIDDEN: usize = 32;
/// One for each number of empty squares, from 1.
pub const PHASES: usize = 60;

/// From sums of 22 binary places to hidden units of 10.
pub(crate) const HIDDEN_SHIFT: i32 = 12;
/// From an output of 22 binary places, in which 1 is 16 discs, to eighths of a disc.
pub(crate) const OUTPUT_SHIFT: i32 = 15;

/// Names the format and its version.
const MAGIC: &[u8] = b"Parlour Othello weights 2\n";

/// All of the network. Its numbers are fixed-point, with the binary places that each field names.
#[repr(C, align(64))]
pub struct Weights {
    header: [u8; 64],
    /// 6 places.
    pub rows: [[i8; WIDTH]; ROWS],
    /// By empty squares, less one.
    pub phases: [Phase; PHASES],
}

/// The weights for one number of empty squares.
#[repr(C, align(64))]
pub struct Phase {
    /// What each turn's rows are added to; 6 places.
    pub biases: [i8; WIDTH],
    /// What is taken from the pooled sums; 6 places.
    pub thresholds: [u8; WIDTH],
    /// For each pair of products, each unit's two weights; 10 places.
    pub hidden_weights: [[i16; 2 * HIDDEN]; PRODUCTS / 2],
    /// 22 places.
    pub hidden_biases: [i32; HIDDEN],
    /// 12 places.
    pub output_weights: [i16; HIDDEN],
    /// From the products straight to the output; 10 places.
    pub direct_weights: [i16; PRODUCTS],
    /// 22 places.
    pub output_bias: i32,
    padding: [u8; 60],
}

#[repr(C, align(64))]
struct File([u8; size_of::<Weights>()]);

static EMBEDDED: File = File(*include_bytes!("../../weights.bin"));

const _: () = assert!(cfg!(target_endian = "little"), "the weights file is little-endian");

impl Weights {
    /// The weights that the engine plays with.
    pub fn embedded() -> &'static Self {
        // SAFETY: `File` has the size and alignment of `Weights`, which is plain integers.
        unsafe { &*std::ptr::from_ref(&EMBEDDED).cast() }
    }

    /// All zero, for a trainer to fill.
    pub fn blank() -> Box<Self> {
        // SAFETY: `Weights` is plain integers, for which zero is valid.
        let mut weights: Box<Self> = unsafe { Box::new_zeroed().assume_init() };
        weights.header[..MAGIC.len()].copy_from_slice(MAGIC);
        weights
    }

    /// Takes a file of the right version and size.
    pub fn read(file: &[u8]) -> Option<Box<Self>> {
        (file.len() == size_of::<Self>() && file.starts_with(MAGIC)).then(|| {
            let mut weights = Self::blank();
            // SAFETY: the lengths are equal, the box is new, and any bytes are valid integers.
            unsafe {
                file.as_ptr().copy_to_nonoverlapping(std::ptr::from_mut(&mut *weights).cast(), file.len())
            };
            weights
        })
    }

    /// The contents of its file.
    pub fn as_file(&self) -> &[u8] {
        // SAFETY: every field fills whole lines of 64 bytes, so there is no hidden padding.
        unsafe { std::slice::from_raw_parts(std::ptr::from_ref(self).cast(), size_of::<Self>()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_file_of_this_version_is_read() {
        let file = Weights::embedded().as_file();
        assert!(Weights::read(file).unwrap().as_file() == file && file.len() < 16_000_000);
        assert!(Weights::read(&file[..file.len() - 1]).is_none());
        assert!(Weights::read(&vec![0; file.len()]).is_none());
    }
}

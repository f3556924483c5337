//! For `#[serde(with)]`: a long list as one run of bytes, which a page unpacks several times as
//! fast as item by item.

use serde::{Deserializer, Serializer};

/// An item as a few 32-bit words.
pub trait Words: Sized {
    /// Hands over its words.
    fn write(&self, put: &mut dyn FnMut(u32));
    /// The items that these words stand for.
    fn read_all(words: Vec<u32>) -> Vec<Self>;
}

impl Words for u32 {
    fn write(&self, put: &mut dyn FnMut(u32)) {
        put(*self);
    }

    fn read_all(words: Vec<u32>) -> Vec<Self> {
        words
    }
}

/// Writes the list.
pub fn serialize<T: Words, S: Serializer>(items: &[T], serializer: S) -> Result<S::Ok, S::Error> {
    let mut bytes = Vec::with_capacity(4 * items.len());
    for item in items {
        item.write(&mut |word| bytes.extend_from_slice(&word.to_le_bytes()));
    }
    serializer.serialize_bytes(&bytes)
}

/// Reads it back.
pub fn deserialize<'de, T: Words, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    serde_bytes::deserialize(deserializer).map(|bytes: Vec<u8>| T::read_all(words(&bytes)))
}

fn words(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect()
}

//! Flat columns of numbers, which pass between the page and the worker without being encoded. Both ends are of one
//! release, so nothing is checked.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Columns come out in the order in which they went in.
pub(crate) trait WireBuffer {
    fn put(&mut self, words: &[u32]);
    fn put_bytes(&mut self, bytes: &[u8]);
    /// The length of the next column.
    fn next_len(&self) -> usize;
    fn take_into(&mut self, words: &mut [u32]);
    fn take_bytes(&mut self) -> Vec<u8>;

    fn take(&mut self) -> Vec<u32> {
        let mut words = vec![0; self.next_len()];
        self.take_into(&mut words);
        words
    }

    fn take_word(&mut self) -> u32 {
        self.take()[0]
    }

    fn put_text(&mut self, text: &str) {
        self.put_bytes(text.as_bytes());
    }

    fn take_text(&mut self) -> String {
        String::from_utf8(self.take_bytes()).unwrap_or_default()
    }
}

impl dyn WireBuffer + '_ {
    /// For what is small enough to encode.
    pub fn put_value(&mut self, value: &impl Serialize) {
        self.put_bytes(&postcard::to_allocvec(value).expect("a message can be encoded"));
    }

    pub fn take_value<T: DeserializeOwned>(&mut self) -> T {
        postcard::from_bytes(&self.take_bytes()).expect("the other end encoded this message")
    }

    /// A column that was put flattened.
    pub fn take_rows<const WIDTH: usize>(&mut self) -> Vec<[u32; WIDTH]> {
        let mut rows = vec![[0; WIDTH]; self.next_len() / WIDTH];
        self.take_into(rows.as_flattened_mut());
        rows
    }

    pub fn put_option<T>(&mut self, value: Option<&T>, pack: fn(&T, &mut dyn WireBuffer)) {
        self.put(&[value.is_some().into()]);
        value.into_iter().for_each(|value| pack(value, self));
    }

    pub fn take_option<T>(&mut self, unpack: fn(&mut dyn WireBuffer) -> T) -> Option<T> {
        (self.take_word() == 1).then(|| unpack(self))
    }
}

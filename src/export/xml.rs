//! XML that is written piece by piece, with every text and attribute escaped.

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesEnd, BytesStart, BytesText, Event};

use crate::export::Piece;
use crate::export::svg::without_forbidden_characters;

type Attributes<'a> = &'a [(&'a str, &'a str)];

pub(super) struct Xml(Writer<Vec<u8>>);

impl Xml {
    pub fn new() -> Self {
        Self(Writer::new(Vec::new()))
    }

    pub fn declaration(&mut self) {
        self.write(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)));
        self.new_line();
    }

    /// A later piece may close it.
    pub fn open(&mut self, name: &str, attributes: Attributes) {
        self.write(Event::Start(start(name, attributes)));
    }

    pub fn close(&mut self, name: &str) {
        self.write(Event::End(BytesEnd::new(name)));
    }

    pub fn element(&mut self, name: &str, attributes: Attributes, contents: impl FnOnce(&mut Self)) {
        self.open(name, attributes);
        contents(self);
        self.close(name);
    }

    pub fn text(&mut self, name: &str, attributes: Attributes, text: &str) {
        let text = without_forbidden_characters(text);
        self.element(name, attributes, |xml| xml.write(Event::Text(BytesText::new(&text))));
    }

    pub fn empty(&mut self, name: &str, attributes: Attributes) {
        self.write(Event::Empty(start(name, attributes)));
    }

    pub fn new_line(&mut self) {
        self.write(Event::Text(BytesText::from_escaped("\n")));
    }

    /// What has been written since the last piece.
    pub fn piece(&mut self) -> Piece {
        Piece::Text(String::from_utf8(std::mem::take(self.0.get_mut())).expect("it was written from strings"))
    }

    fn write(&mut self, event: Event) {
        self.0.write_event(event).expect("memory can be written to");
    }
}

fn start<'a>(name: &'a str, attributes: Attributes) -> BytesStart<'a> {
    let mut start = BytesStart::new(name);
    for &(key, value) in attributes {
        start.push_attribute((key, without_forbidden_characters(value).as_str()));
    }
    start
}

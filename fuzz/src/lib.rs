//! What the targets share: a fuzzer's bytes read as documents and options, and the checks on spans.

use easygist::{Analysis, BlockKind, Dictionary, Document, Level, MarkedBlock, SourceSpan, Span};
use std::sync::LazyLock;

pub fn built_pack(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../pkg/packs/{name}.pack", env!("CARGO_MANIFEST_DIR"))).expect("the package is built")
}

pub static DICTIONARY: LazyLock<Dictionary> =
    LazyLock::new(|| Dictionary::read(&built_pack("en")).expect("its pack is sound"));

/// The first bytes of an input choose the options. The rest is text, so any text file is a seed.
const HEADER: usize = 12;

pub struct Case {
    choices: Vec<u8>,
    /// Parted at each U+0001.
    pub texts: Vec<String>,
}

impl Case {
    pub fn new(bytes: &[u8]) -> Self {
        let (choices, text) = bytes.split_at(HEADER.min(bytes.len()));
        let texts = String::from_utf8_lossy(text).split('\u{1}').map(String::from).collect();
        Self { choices: choices.to_vec(), texts }
    }

    pub fn byte(&mut self) -> u8 {
        self.choices.pop().unwrap_or_default()
    }

    pub fn pick<T: Clone>(&mut self, values: &[T]) -> T {
        values[usize::from(self.byte()) % values.len()].clone()
    }

    pub fn level(&mut self) -> Level {
        self.pick(&Level::ALL)
    }

    /// Any span of up to 510 bytes, which may be no span of the text.
    pub fn span(&mut self) -> Span {
        let start = u32::from(self.byte());
        Span { start, end: start + u32::from(self.byte()) }
    }

    /// `None` if the input is refused.
    pub fn analysis(&mut self) -> Option<Analysis> {
        use BlockKind::*;
        let mut documents: Vec<_> = self.texts.iter().map(|text| Document::from(text.as_str())).collect();
        match self.byte() % 8 {
            0 => documents[0].title = self.texts.last().cloned(),
            1 => {
                let kind = self.pick(&[Paragraph, Heading, Item, Caption, Code, Other]);
                documents[0].blocks = Some(vec![MarkedBlock { span: self.span(), kind }]);
            }
            _ => {}
        }
        Analysis::new(documents).ok()
    }

    /// Panics unless the spans are in order, disjoint, not empty, and slices of their texts.
    pub fn assert_ordered(&self, spans: impl IntoIterator<Item = SourceSpan>) {
        let mut reached = (0, 0);
        for SourceSpan { document, start, end } in spans {
            assert!((document, start) >= reached);
            assert!(!self.texts[document as usize][start as usize..end as usize].is_empty());
            reached = (document, end);
        }
    }

    /// Panics unless the sentences and their hard words have true spans and their scores are on the scale.
    pub fn assert_sentences<'a>(&self, sentences: impl Iterator<Item = &'a easygist::Sentence> + Clone) {
        self.assert_ordered(sentences.clone().map(|s| SourceSpan { document: s.document, start: s.start, end: s.end }));
        for sentence in sentences {
            let (document, words) = (sentence.document, &sentence.hard_words);
            assert!((1.0..=5.0).contains(&sentence.easiness) && !sentence.text.is_empty());
            assert!(words.iter().all(|word| sentence.start <= word.start && word.end <= sentence.end));
            self.assert_ordered(words.iter().map(|word| SourceSpan { document, start: word.start, end: word.end }));
        }
    }
}

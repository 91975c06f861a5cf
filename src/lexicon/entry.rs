//! One word form's row.

bitflags::bitflags! {
    /// What a form can be. The `MOSTLY` flags give its lemma's commonest part of speech, where that is clear.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
    pub struct Readings: u16 {
        const NOUN = 1;
        const VERB = 1 << 1;
        const ADJECTIVE = 1 << 2;
        const ADVERB = 1 << 3;
        const PLURAL = 1 << 4;
        const THIRD_PERSON = 1 << 5;
        const PAST = 1 << 6;
        const PAST_PARTICIPLE = 1 << 7;
        const PRESENT_PARTICIPLE = 1 << 8;
        const COMPARATIVE = 1 << 9;
        const SUPERLATIVE = 1 << 10;
        const MOSTLY_NOUN = 1 << 11;
        const MOSTLY_VERB = 1 << 12;
        const MOSTLY_ADJECTIVE = 1 << 13;
        const MOSTLY_ADVERB = 1 << 14;
    }
}

/// One word form's row. The default is that of a word that the lexicon lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// The Zipf frequency in eighths, under [`Self::DICTIONARY`] and [`Self::CET4`].
    frequency: u8,
    /// The difficulty in eighths below [`Self::HARDEST`], under [`Self::NAME`].
    ease: u8,
    class: u8,
    edit: u8,
}

impl Entry {
    /// The difficulty of a word that the lexicon lacks.
    pub const HARDEST: f32 = 6.0;
    /// Frequency and difficulty are stored in this many steps to the unit.
    pub const STEPS: f32 = 8.0;
    pub const DICTIONARY: u8 = 0x80;
    pub const CET4: u8 = 0x40;
    pub const NAME: u8 = 0x80;
    const VALUE: u8 = 0x3f;

    #[inline]
    pub fn from_bytes([frequency, ease, class, edit]: [u8; 4]) -> Self {
        Self { frequency, ease, class, edit }
    }

    #[inline]
    pub fn is_known(self) -> bool {
        self.frequency > 0
    }

    /// log10 of its occurrences in a billion words; 0 if unknown.
    #[inline]
    pub fn zipf(self) -> f32 {
        f32::from(self.frequency & Self::VALUE) / Self::STEPS
    }

    /// Nearly always a name ("london", "john"). A few are dictionary words too ("smith").
    #[inline]
    pub fn is_name(self) -> bool {
        self.ease & Self::NAME != 0
    }

    /// An English word or inflection, function words included; not a mere name, a foreign word or a misspelling.
    #[inline]
    pub fn is_dictionary_word(self) -> bool {
        self.frequency & Self::DICTIONARY != 0
    }

    /// It or its lemma is in the syllabus of China's College English Test, band 4.
    #[inline]
    pub fn is_cet4(self) -> bool {
        self.frequency & Self::CET4 != 0
    }

    /// How hard it is as an ordinary word, from 1 (A1) to 6 (C2).
    #[inline]
    pub fn difficulty(self) -> f32 {
        Self::HARDEST - f32::from(self.ease & Self::VALUE) / Self::STEPS
    }

    /// Shared by the forms that have the same [`Readings`]; 0 for those with none.
    #[inline]
    pub fn class(self) -> u8 {
        self.class
    }

    pub(super) fn edit(self) -> u8 {
        self.edit
    }
}

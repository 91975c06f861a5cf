//! Penn Treebank tags, phrase labels and trees.

use std::fmt;

macro_rules! symbols {
    ($(#[$doc:meta])* $name:ident { $($variant:ident $text:literal),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $name { $($variant),* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// As treebanks write it.
            pub fn name(self) -> &'static str {
                [$($text),*][self as usize]
            }

            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|symbol| symbol.name() == name)
            }
        }
    };
}

symbols! {
    /// A part of speech.
    Tag {
        Noun "NN", PluralNoun "NNS", ProperNoun "NNP", PluralProperNoun "NNPS",
        Verb "VB", Gerund "VBG", Participle "VBN", Past "VBD", Present "VBP", ThirdPerson "VBZ", Modal "MD",
        Adjective "JJ", Comparative "JJR", Superlative "JJS",
        Adverb "RB", ComparativeAdverb "RBR", SuperlativeAdverb "RBS",
        Pronoun "PRP", PossessivePronoun "PRP$", Existential "EX", Determiner "DT", Predeterminer "PDT", Number "CD",
        WhDeterminer "WDT", WhPronoun "WP", WhPossessive "WP$", WhAdverb "WRB",
        Preposition "IN", To "TO", Particle "RP", Conjunction "CC", Possessive "POS", Interjection "UH",
        Foreign "FW", Affix "AFX", Address "ADD", ListMarker "LS", Symbol "SYM", Currency "$",
        Stop ".", Comma ",", Colon ":", Hyphen "HYPH", OpenQuote "``", CloseQuote "''",
        OpenBracket "-LRB-", CloseBracket "-RRB-", OtherMark "NFP",
    }
}

impl Tag {
    pub fn is_noun(self) -> bool {
        self <= Self::PluralProperNoun
    }

    pub fn is_verb(self) -> bool {
        (Self::Verb..=Self::Modal).contains(&self)
    }

    /// A verb with a tense, of which a full clause has one.
    pub fn is_finite(self) -> bool {
        (Self::Past..=Self::Modal).contains(&self)
    }

    pub fn is_adjective(self) -> bool {
        (Self::Adjective..=Self::Superlative).contains(&self)
    }

    pub fn is_adverb(self) -> bool {
        (Self::Adverb..=Self::SuperlativeAdverb).contains(&self)
    }

    pub fn is_punctuation(self) -> bool {
        self >= Self::Stop
    }
}

symbols! {
    /// A kind of phrase.
    Label {
        Clause "S", Question "SQ", InvertedClause "SINV", WhQuestion "SBARQ", Subordinate "SBAR", Fragment "FRAG",
        NounPhrase "NP", Nominal "NML", VerbPhrase "VP", PrepositionPhrase "PP", AdjectivePhrase "ADJP",
        AdverbPhrase "ADVP", Quantity "QP", WhNounPhrase "WHNP", WhAdverbPhrase "WHADVP", WhPrepositionPhrase "WHPP",
        Parenthesis "PRN", Particle "PRT", Interjection "INTJ", UnlikeCoordination "UCP", ConjunctionPhrase "CONJP",
    }
}

impl Label {
    /// A subject and its predicate, in any order.
    pub fn is_clause(self) -> bool {
        self <= Self::InvertedClause
    }
}

/// A phrase over the tokens `start..end` of its sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Constituent {
    pub label: Label,
    pub start: u32,
    pub end: u32,
}

/// A tree as flat lists, so that nothing that handles it recurses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tree {
    /// One for each token.
    pub tags: Vec<Tag>,
    /// Each comes after those inside it, so the last is the whole sentence.
    pub constituents: Vec<Constituent>,
    /// The most phrases that hold any one token.
    pub depth: u32,
}

impl Tree {
    pub fn count(&self, label: Label) -> usize {
        self.constituents.iter().filter(|constituent| constituent.label == label).count()
    }
}

/// Penn brackets over the tags: `(S (NP PRP) (VP VBD) .)`.
impl fmt::Display for Tree {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut brackets = vec![(String::new(), 0); self.tags.len()];
        for constituent in self.constituents.iter().rev() {
            brackets[constituent.start as usize].0.extend(["(", constituent.label.name(), " "]);
            brackets[constituent.end as usize - 1].1 += 1;
        }
        for (index, (tag, (opening, closing))) in self.tags.iter().zip(brackets).enumerate() {
            write!(formatter, "{}{opening}{}{}", if index == 0 { "" } else { " " }, tag.name(), ")".repeat(closing))?;
        }
        Ok(())
    }
}

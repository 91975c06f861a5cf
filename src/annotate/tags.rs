//! Penn Treebank tags and Universal Dependencies relations.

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

    pub fn is_common_noun(self) -> bool {
        self <= Self::PluralNoun
    }

    pub fn is_plural(self) -> bool {
        matches!(self, Self::PluralNoun | Self::PluralProperNoun)
    }

    /// "who", "which", "where" and their kin.
    pub fn is_interrogative(self) -> bool {
        (Self::WhDeterminer..=Self::WhAdverb).contains(&self)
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
    /// What a word is to its head, by Universal Dependencies. Content words are the heads: in "she is in the car",
    /// "car" is the root, with "is" as its copula and "in" as its case.
    Relation {
        Root "root", Subject "nsubj", PassiveSubject "nsubj:pass", ClausalSubject "csubj", Expletive "expl",
        Object "obj", IndirectObject "iobj", ClausalComplement "ccomp", OpenComplement "xcomp",
        Oblique "obl", BareOblique "obl:unmarked", Agent "obl:agent", AdverbialClause "advcl", Adverb "advmod",
        Auxiliary "aux", PassiveAuxiliary "aux:pass", Copula "cop", Marker "mark", Particle "compound:prt",
        NounModifier "nmod", Possessor "nmod:poss", Title "nmod:desc", Apposition "appos", Number "nummod",
        NounClause "acl", RelativeClause "acl:relcl", Adjective "amod", Determiner "det", Case "case",
        Conjunct "conj", Coordinator "cc", Compound "compound", Flat "flat", Fixed "fixed",
        Parataxis "parataxis", List "list", Discourse "discourse", Vocative "vocative", Punctuation "punct",
        Other "dep",
    }
}

impl Relation {
    pub fn is_subject(self) -> bool {
        (Self::Subject..=Self::ClausalSubject).contains(&self)
    }

    /// An auxiliary or a copula, which carries the tense for its head.
    pub fn is_auxiliary(self) -> bool {
        (Self::Auxiliary..=Self::Copula).contains(&self)
    }

    /// It hangs a clause under another, where coordination and parataxis set two side by side.
    pub fn subordinates(self) -> bool {
        use Relation::*;
        matches!(self, ClausalSubject | ClausalComplement | AdverbialClause | NounClause | RelativeClause)
    }
}

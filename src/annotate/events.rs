//! What kind of thing a verb tells, and which words set the terms on which it holds.

use super::{Tag, TokenView};
use crate::text::Class;

impl TokenView<'_> {
    /// Whether it is a verb for something that is done or happens, and not for a state.
    #[inline(never)]
    pub fn is_action(self) -> bool {
        const STATES: &str = "be do remain seem appear look feel stand know want need require lack consider believe think \
            like love live contain include mean last happen occur follow";
        self.tag().is_verb() && !self.word().stop && !self.has_lemma_among(STATES)
    }

    /// Whether it is the verb of a clause in the past or the perfect that tells of no habit.
    #[inline(never)]
    pub fn is_past_action(self) -> bool {
        let is_past = self.finite_verb().is_some_and(|tense| tense.tag() == Tag::Past || tense.is_among("has have"));
        let is_habit = |child: Self| child.is_among("often usually always sometimes once twice");
        is_past && self.is_action() && !self.children().any(is_habit)
    }

    /// Whether it tells of one thing that happened, and still says so without its time or its reason, as "began" does not.
    pub fn is_past_event(self) -> bool {
        self.is_past_action() && !self.has_lemma_among("come begin start end arise emerge take become")
    }

    /// A day, a month or a year.
    pub fn is_date(self) -> bool {
        self.is_in(Class::CALENDAR) || self.tag() == Tag::Number && self.word().length == 4
    }

    /// Whether it is a participle that sets the terms on which a statement holds: "given", "compared".
    pub fn sets_terms(self) -> bool {
        self.is_among(
            "given provided compared assuming depending judging excluding including considering barring providing citing \
             counting using taken adjusted measured seen viewed left used looking put stated expressed defined regarding \
             concerning according",
        )
    }

    /// Whether a later phrase may say exactly what it makes first, greatest or forbidden.
    #[inline(never)]
    pub fn limits(self) -> bool {
        const LIMITS: &str = "first last only ever most least more less fewer than too enough so such same both between \
            either every all any few each ban banned bans prevent prevented stop stopped avoid avoided refused failed fail \
            denied illegal unable impossible rejected opposed against record rare rarely seldom unusual";
        self.is_among(LIMITS) || matches!(self.tag(), Tag::Superlative | Tag::Comparative | Tag::ComparativeAdverb)
    }

    /// Whether it is a verb that can tell the result of a whole statement: "..., forcing them to leave".
    pub fn tells_result(self) -> bool {
        self.has_lemma_among(
            "cause allow prompt force mean suggest indicate result lead enable spark trigger make reduce increase",
        )
    }

    /// Whether it is a verb that gives a statement as someone's saying or as a study's finding.
    pub fn gives_source(self) -> bool {
        self.has_lemma_among(
            "say tell add note argue claim warn explain insist report announce estimate predict believe suggest stress \
             admit acknowledge write conclude confirm reveal show find",
        ) && self.tag().is_verb()
    }
}

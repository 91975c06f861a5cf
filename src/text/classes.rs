//! The closed classes of English words that the rules need, in a table built at compile time.

use crate::hash;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Class: u64 {
        /// Carries grammar, not content.
        const FUNCTION = 1;
        /// A function word after which a sentence cannot end.
        const LEADS_ON = 1 << 1;
        /// A function word that other languages rarely share.
        const ONLY_ENGLISH = 1 << 2;
        /// A function word of another language that is written in Latin letters.
        const FOREIGN = 1 << 3;
        /// An abbreviation that never ends a sentence: "Dr.", "vs.".
        const TITLE = 1 << 4;
        /// An abbreviation that may end one: "Inc.", "etc.". An emoji may as well.
        const ABBREVIATION = 1 << 5;
        /// An abbreviation only before a number: "No. 5", "fig. 2".
        const BEFORE_NUMBER = 1 << 6;
        /// An abbreviation only with a capital: "Mass.", "Ill.".
        const IF_CAPITAL = 1 << 7;
        /// A verb that reports speech.
        const SPEECH = 1 << 8;
        /// A day or a month.
        const CALENDAR = 1 << 9;
        /// A pronoun that stands for someone named earlier.
        const PERSONAL = 1 << 10;
        /// A word that points at something said earlier: "this", "such".
        const POINTER = 1 << 11;
        /// At a sentence's start, it ties the sentence to the one before: "but", "however".
        const CONNECTIVE = 1 << 12;
        /// A full stop, question mark, exclamation mark or ellipsis.
        const TERMINAL = 1 << 13;
        /// A closing quotation mark or bracket.
        const CLOSER = 1 << 14;
        /// The writer or the reader: "I", "we", "you".
        const SPEAKER = 1 << 15;
        /// A form of "be", "have" or "do", a modal, or another verb that is a function word.
        const AUXILIARY = 1 << 16;
        const PREPOSITION = 1 << 17;
        const ARTICLE = 1 << 18;
        const COORDINATOR = 1 << 19;
        /// Title Case may leave it in lower case.
        const MINOR = 1 << 20;
        /// It makes one word with what follows its hyphen: "co-", "non-".
        const PREFIX = 1 << 21;
        /// It may stand inside a name: "van", "de".
        const NAME_PARTICLE = 1 << 22;
        /// An abbreviation that ends a name: "Inc.", "St.".
        const NAME_SUFFIX = 1 << 23;
        /// The punctuation of ordinary prose.
        const PUNCTUATION = 1 << 24;
        /// "He" or "she".
        const GENDERED = 1 << 25;
        /// It sets a thing beside one that was mentioned: "other", "same".
        const CONTRASTING = 1 << 26;
        /// At a sentence's start, it turns against the one before.
        const ADVERSATIVE = 1 << 27;
        /// It says that something is not so.
        const REFUTING = 1 << 28;
        /// It tells what people once took to be so.
        const BELIEVED = 1 << 29;
        /// It can point at a place on the page: "below", "Table 2".
        const ON_PAGE = 1 << 30;
        const INTERROGATIVE = 1 << 31;
        const NEGATION = 1 << 32;
        /// It makes a statement less than sure.
        const HEDGE = 1 << 33;
        /// It sets a condition.
        const CONDITIONAL = 1 << 34;
        /// It gives what follows as someone's claim, belief or finding.
        const REPORTING = 1 << 35;
        /// It speaks of some or all of a kind, and not of ones that can be pointed at again.
        const QUANTIFIER = 1 << 36;
        /// A noun for a stretch of time.
        const TIME = 1 << 37;
    }
}

const LISTS: &[(Class, &str)] = &[
    (
        Class::FUNCTION.union(Class::LEADS_ON),
        "a an the of to in on at by for from with into onto upon and or nor but than as that whose its their our your \
         my between among during against toward towards via per because although whether if is are was were has have \
         had be been",
    ),
    (
        Class::FUNCTION,
        "i me mine myself we us ours ourselves you yours yourself yourselves he him his himself she her hers herself \
         it itself they them theirs themselves this these those who whom which what when where why how there here \
         am being having do does did doing done can could may might must shall should will would ca wo cannot not no \
         yes all any both each either neither every few many more most much other others another several some such \
         same own one someone something anyone anything everyone everything nobody nothing none somebody anybody \
         everybody about above across after along around before behind below beside besides beyond despite down \
         except inside like near off out outside over since through throughout till under unless until up within \
         without while whereas though so yet also however therefore thus hence moreover furthermore meanwhile \
         nevertheless nonetheless instead otherwise indeed then now again already always almost ever never often \
         once only just even still too very quite rather really perhaps maybe else well whatever whenever wherever \
         said say says get got mr. mrs. ms. mr mrs ms etc. e.g. i.e.",
    ),
    (
        Class::ONLY_ENGLISH,
        "the and that with this it you they from which were been has have would their there what when she his not are \
         of its your should could these those into than about",
    ),
    (
        Class::FOREIGN,
        "le les des du une un et est sont dans pour avec sur pas que qui ce cette ces il elle ils nous vous je au aux \
         ne se sa ses mais ou tres suis de la el los las una del y en es por para con su sus muy pero como esta este \
         esto lo hay mi mas der das dem und ist sind nicht ein eine einen einem einer ich sie wir zu mit von auf \
         fur auch sich im wird werden aus bei nach zum zur di che della dei delle gli sono nel nella anche questo piu \
         uma os da dos nao em na ao sao foi seu sua eu het een van niet zijn ik voor ook te aan naar och att \
         ett som av det jag inte og ikke jeg til pa nie jest ze jak oraz jsou ve bir bu icin ile cok yang dan itu ini \
         dengan untuk tidak dari saya ja ei oli etta az egy hogy nem si din cu sunt ang ng mga kwa za wa cua khong",
    ),
    (
        Class::TITLE,
        "mr mrs ms mx messrs mme mlle dr drs prof profs gov govs sen sens reps gen lt col sgt capt cmdr cpl pvt maj \
         adm brig supt insp atty rev fr hon pres mt vs cf viz e.g i.e eg ie attn det asst assoc tbsp tsp approx spc pfc msgr",
    ),
    (
        Class::ABBREVIATION,
        "inc corp co ltd bros cos plc jr sr esq st ste ave blvd rd ft dept univ assn govt etc al jan feb apr jun jul \
         aug sep sept oct nov dec tues thur thurs fri calif fla ga ariz colo conn ind kan ky md mich minn mont neb nev okla \
         tenn va vt wis wyo lb lbs oz sq pp vol vols eds eq eqn eqs figs resp incl est esp ibid misc tel ext hrs mins \
         yrs pt ph.d v spp",
    ),
    (
        Class::BEFORE_NUMBER,
        "sat sun apt rs rm bldg no nos fig p ch chap sec sect art ref refs para tab ex b c d sc ca mar op ver ed min max",
    ),
    (Class::IF_CAPITAL, "sat sun mass ill miss wash ore ark ala del pa la mo tex rep mon tue wed thu"),
    (
        Class::SPEECH,
        "said says say asked asks ask shouted shouts cried replied replies answered whispered called yelled screamed \
         exclaimed demanded wondered muttered added adds told wrote writes recalls recalled laughed snapped gasped \
         inquired roared thought explained continued repeated",
    ),
    (
        Class::CALENDAR,
        "monday tuesday wednesday thursday friday saturday sunday january february march april may june july august \
         september october november december jan. feb. mar. apr. jun. jul. aug. sep. sept. oct. nov. dec.",
    ),
    (Class::PERSONAL, "he she they his her their him them"),
    (Class::POINTER, "it its this that these those such both neither another others"),
    (
        Class::CONNECTIVE,
        "but however and also yet or nor so then still thus therefore hence moreover furthermore meanwhile instead \
         nevertheless nonetheless besides otherwise likewise similarly consequently additionally conversely indeed \
         accordingly finally again plus alternatively afterwards afterward thereafter subsequently secondly thirdly \
         lastly anyway which",
    ),
    (Class::TERMINAL, ". ! ? ... 。"),
    (Class::CLOSER, "” ) ] }"),
    (Class::SPEAKER, "i me my we us our you your"),
    (
        Class::AUXILIARY,
        "is are was were am has have had do does did will would can could may might must should said says got 're 've \
         'll 'm 'd n't",
    ),
    (
        Class::PREPOSITION,
        "about above across after against along among around at before behind below beside between beyond by despite \
         during for from in inside into like near of off on onto outside over per since through throughout to toward \
         towards under until upon via with within without",
    ),
    (Class::ARTICLE, "a an the"),
    (Class::COORDINATOR, "and but or nor"),
    (Class::MINOR, "a an the and but or nor as at by for from in into of off on over per to up via vs vs. with"),
    (Class::PREFIX, "anti bi co de e eco ex inter mid mini multi neo non post pre pro re semi sub tri un"),
    (Class::NAME_PARTICLE, "de la le du des del della di da dos y el van von der"),
    (Class::NAME_SUFFIX, "inc. ltd. co. corp. st. ave. rd."),
    (Class::PUNCTUATION, ". , “ ” - — ' ? ! ( ) : ; % $ £ € ..."),
    (Class::GENDERED, "he she his her him"),
    (Class::CONTRASTING, "other same latter former similar"),
    (Class::ADVERSATIVE, "but however yet now instead"),
    (Class::REFUTING, "opposite wrong myth untrue false mistaken"),
    (Class::BELIEVED, "believed assumed thought"),
    (Class::ON_PAGE, "here above below following figure fig. table section"),
    (Class::INTERROGATIVE, "what which who whom whose when where why how"),
    (
        Class::NEGATION,
        "not n't no never nor neither none nobody nothing nowhere cannot without hardly scarcely barely \
         dont doesnt didnt isnt arent wasnt werent hasnt havent cant couldnt shouldnt wouldnt wont",
    ),
    (
        Class::HEDGE,
        "may might could perhaps maybe possibly probably allegedly reportedly apparently supposedly purportedly \
         presumably likely unlikely alleged",
    ),
    (Class::CONDITIONAL, "if unless whether provided assuming suppose supposing imagine whenever otherwise"),
    (
        Class::REPORTING,
        "according saying tell tells telling claim claims claimed argue argues argued believe believes believed think \
         thinks suggest suggests suggested warn warns warned insist insists insisted allege alleges estimate estimates \
         estimated reported reports fear fears feared hope hopes hoped expect expects expected predict predicts \
         predicted deny denies denied admit admits admitted explain explains noted notes announced stated testified \
         accused accuses maintains contends contend concluded reckons",
    ),
    (
        Class::QUANTIFIER,
        "some many most few fewer all every each any several both either only more less such other another",
    ),
    (
        Class::TIME,
        "second minute hour day night week month year decade century time morning evening moment seconds minutes hours days weeks months years decades",
    ),
];

const SLOTS: usize = 2048;

const CLASS_BITS: u32 = 40;

/// Open addressing. A hash's middle bits choose the slot, which holds its upper bits, and the classes below them.
static TABLE: [u64; SLOTS] = {
    let mut table = [0; SLOTS];
    let mut list = 0;
    while list < LISTS.len() {
        let (class, mut rest) = LISTS[list];
        while !rest.is_empty() {
            let mut length = 0;
            while length < rest.len() && rest.as_bytes()[length] != b' ' {
                length += 1;
            }
            let (key, tail) = rest.split_at(length);
            let hash = hash::word(key);
            table[slot_of(&table, hash)] |= hash >> CLASS_BITS << CLASS_BITS | class.bits();
            rest = tail.trim_ascii_start();
        }
        list += 1;
    }
    table
};

const fn slot_of(table: &[u64; SLOTS], hash: u64) -> usize {
    let mut slot = (hash >> 16) as usize % SLOTS;
    while table[slot] != 0 && table[slot] >> CLASS_BITS != hash >> CLASS_BITS {
        slot = (slot + 1) % SLOTS;
    }
    slot
}

impl Class {
    /// The classes of the key with this `hash::word`.
    #[inline]
    pub fn of(hash: u64) -> Self {
        Self::from_bits_truncate(TABLE[slot_of(&TABLE, hash)])
    }

    /// The classes of a word as it is written.
    pub fn of_written(word: &str) -> Self {
        let mut lower = [0; 16];
        let Some(key) = lower.get_mut(..word.len()) else { return Self::empty() };
        key.copy_from_slice(word.as_bytes());
        key.make_ascii_lowercase();
        str::from_utf8(key).map_or(Self::empty(), |key| Self::of(hash::word(key)))
    }
}

//! The text layer: blocks, sentences, shown text, language and spans.
#![cfg(not(target_arch = "wasm32"))]

use easygist::internals::Inspect;
use easygist::internals::text::{Corpus, Edit, EditKind, Piece, Shape, Shown, indices};
use easygist::internals::{lexicon::Lexicon, models::Models};
use easygist::{Analysis, BlockKind, Document, ErrorCode, MarkedBlock, Span};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn read(document: impl Into<Document>) -> Corpus {
    let mut corpus = Corpus::empty(Lexicon::read(Models::embedded().lexicon), 0);
    corpus.append(document.into()).unwrap();
    corpus
}

fn shown(text: &str) -> Vec<String> {
    let corpus = read(text);
    (0..corpus.sentences.len()).map(|sentence| corpus.shown(sentence)).collect()
}

fn kinds(document: impl Into<Document>) -> Vec<BlockKind> {
    read(document).blocks.iter().map(|block| block.kind).collect()
}

#[test]
fn sentences_end_at_each_bar_and_nowhere_else() {
    for marked in [
        "They live on Elm St. near St. Mary's church.|It is quiet there.",
        "She moved to the U.S.|Her sister stayed.",
        "We met at 5 p.m. Tuesday in Washington, D.C.|Nobody came.",
        "He works for Tindle & Co.|The pay is good.",
        "The answer was no.|Room No. 5 stayed shut.",
        "So do I.|Tom does not.",
        "Take vitamin C.|Doctors say that it helps.",
        "Use a cold liquid, i.e. Water from the tap.|Then wait.",
        "It grows in E. coli at 37 °C.|Yields are low.",
        "The suit, Doe v. Harlan, failed.|An appeal is due.",
        "The vote (it was close. Very close) ended at noon.|We left.",
        "He waited...|Nobody came.",
        "\"Who are you?\" the old man asked.|\"A friend!\" I said.",
        "She asked, \"Is it far?\"|Nobody knew.",
        "'Stop,' he said.|'It's the boys' boat.'|We stopped.",
        "It runs on Node.js and reads main.rs first.|See example.org/help.",
        "What a day! 🎉|We slept well.",
        "It costs $.50 or 1,000.25 yen.|2019 was cheaper.",
        "Fry it for 2 min. on each side.|See Fig. S1 and Ch. IV for more.",
        "At 5 a.m. Mr. Smith left Apt. 4B.|Jeopardy! was on.",
        "This was shown by Lee et al.|Later work disagreed.",
        "It ended after World War I.|Germany paid.",
        "We met in Jan.|Snow was falling.",
        "I love it 😍|We will go again.",
        "Step 1. Open the box.|Step 2. Take the lamp.",
        "It is sold in the U.S.|Doctors say that the U.S. Navy said so.",
        "He lives at 12 Elm Dr.|The shop is on Main St.|Parking is free.",
        "We meet on Sat. 5 June in the sun.|3 friends will come.",
        "Smith et al. (2016) disagree.|Jones Jr. does not.",
    ] {
        assert_eq!(shown(&marked.replace('|', " ")), marked.split('|').collect::<Vec<_>>());
    }
}

#[test]
fn shown_text_is_ready_to_read() {
    for (written, wanted) in [
        (
            "The uni-\nversity made a well-\nknown oﬃce for pre-\nand post-war work.",
            "The university made a well-known office for pre- and post-war work.",
        ),
        (
            "A soft hy\u{ad}phen, a zero\u{200b}width space and\u{a0}two  gaps.",
            "A soft hyphen, a zerowidth space and two gaps.",
        ),
        ("The tower[1] fell [2, 3] in 1902.[citation needed][4]:12–13", "The tower fell in 1902."),
        (
            "As shown in [3], x[1] lies in [0, 1] and \"[t]he rest\" does not.",
            "As shown in [3], x[1] lies in [0, 1] and \"[t]he rest\" does not.",
        ),
        (
            "The mayor visited the port of New\nYork and gave a speech.",
            "The mayor visited the port of New York and gave a speech.",
        ),
        (
            "The storm that crossed the coast on Monday destroyed\n200 homes in the town.",
            "The storm that crossed the coast on Monday destroyed 200 homes in the town.",
        ),
        ("Last week my brother said\nI should buy a new car.", "Last week my brother said I should buy a new car."),
        ("The infor\u{ad}\nmation was fine.", "The information was fine."),
        ("Smoking harms the heart.3,4", "Smoking harms the heart."),
        ("It covers 40 km² of the forest.¹²", "It covers 40 km² of the forest."),
        (
            "A **bold**, _slanted_ ~~old~~ [link](https://example.org/a_(b)) to `code` ![logo](a.png) here.",
            "A bold, slanted link to code here.",
        ),
        ("Both 2 * 3 * 4 and snake_case_name stay.", "Both 2 * 3 * 4 and snake_case_name stay."),
        ("``It's a `fix' _ no more,'' he said.", "\"It's a 'fix' — no more,\" he said."),
        (
            "> A quoted line that goes on and on to the\n> next line of the mail.",
            "A quoted line that goes on and on to the next line of the mail.",
        ),
    ] {
        assert_eq!(shown(written), [wanted]);
    }
}

#[test]
fn the_items_of_a_list_may_share_a_line() {
    for list in [
        "1. Open the box 2. Take the lamp 3. Plug it in",
        "a) Open the box b) Take the lamp c) Plug it in",
        "• Open the box • Take the lamp • Plug it in",
    ] {
        assert_eq!(shown(list), ["Open the box", "Take the lamp", "Plug it in"]);
    }
    assert_eq!(shown("1. Set the dial to 2. Then wait."), ["Set the dial to 2.", "Then wait."]);
}

#[test]
fn a_dateline_stands_apart_from_its_story() {
    for dateline in [
        "OSLO, May 4 (Reuters) -",
        "SANTA FE, N.M. —",
        "Paris (AFP) --",
        "Feb. 3, 2015 --",
        "(CNN)",
        "(The Valley Times)",
    ] {
        let story = "The harbour will close for two weeks in June.";
        assert_eq!(shown(&format!("{dateline} {story}")), [dateline, story]);
    }
    assert_eq!(shown("Tokyo (CNN) Police have closed the harbour for two weeks.")[0], "Tokyo (CNN)");
    assert_eq!(shown("World Bank (WB) President Lee has closed the harbour for two weeks.").len(), 1);
    assert_eq!(shown("Ada Finch (May 9, 1929 – June 3, 2014) was a painter of ships.").len(), 1);
    assert_eq!(shown("NASA — America's space agency — will launch it in June.").len(), 1);
}

#[test]
fn blocks_are_found_with_marks_and_without() {
    use BlockKind::*;
    let markdown =
        "Title\n=====\n\nSome text.\n\n## Part two?\n\n- one\n- two\n\n```js\nlet a. B\n\nc\n```\n\n| a | b |\n";
    assert_eq!(kinds(markdown), [Heading, Paragraph, Heading, Item, Item, Code, Other]);
    let plain = "Why bees dance\nA bee returns to the hive. She dances.\n2. What the dance means\nIt shows the way.";
    assert_eq!(kinds(plain), [Heading, Paragraph, Heading, Paragraph]);
    for heading in [
        "What we are looking for\n\n",
        "Where the money comes from\n",
        "Signing in\n",
        "Town Library To Close For Roof Repair.\n\n",
    ] {
        assert_eq!(kinds(format!("{heading}The city pays for most of it.")), [Heading, Paragraph], "{heading}");
    }
    let notes = "Meeting notes\nWe agreed to delay the launch\nAnn will find a supplier\nThanks all.";
    assert_eq!(kinds(notes), [Heading, Paragraph, Paragraph, Paragraph]);
    let bare_list = "The mayor of the town spoke for an hour at the school on Monday. He also said:\n\nTaxes will not rise\n\nThe bridge is safe\n\nSchools will open early\n\nHe then left.";
    assert_eq!(kinds(bare_list), [Paragraph, Item, Item, Item, Paragraph]);
}

#[test]
fn the_callers_blocks_are_used_and_checked() {
    let text = "A view of the bay.\nThe bay is deep. Ships like it.";
    let marked = |start, end| Document {
        blocks: Some(vec![MarkedBlock { span: Span::new(start, end), kind: BlockKind::Caption }]),
        ..text.into()
    };
    assert_eq!(kinds(marked(0, 18)), [BlockKind::Caption, BlockKind::Paragraph]);
    for (start, end) in [(5, 2), (0, 999)] {
        assert_eq!(Analysis::new(vec![marked(start, end)]).err().unwrap().code, ErrorCode::BadInput);
    }
}

#[test]
fn other_languages_are_refused() {
    for text in [
        "Le chat est sur la table.",
        "Das ist ein kleines Haus.",
        "El tren llega mañana por la tarde.",
        "Il treno arriva domani sera alla stazione.",
        "O comboio chega amanhã à tarde.",
        "De trein komt morgen in de middag aan op het station.",
        "Pociąg przyjeżdża jutro po południu.",
        "Juna saapuu asemalle huomenna iltapäivällä ja lähtee sitten takaisin.",
        "Tren yarın öğleden sonra istasyona varacak.",
        "Kereta tiba besok sore di stasiun kota.",
        "Die Polizei war in der Nacht am Bahnhof. Das Kind war in der Schule.",
        "No me gusta el café.",
        "Я использую Google Chrome и Microsoft Office.",
        "你好",
        "Поезд прибывает завтра днём.",
        "電車は明日の午後に着きます。",
        "기차는 내일 오후에 도착합니다.",
        "يصل القطار غدا بعد الظهر.",
        "รถไฟจะมาถึงบ่ายวันพรุ่งนี้",
        "LE TRAIN ARRIVE DEMAIN DANS LA SOIRÉE AVEC LES ENFANTS.",
    ] {
        assert_eq!(
            Analysis::new(vec![text.into()]).err().map(|error| error.code),
            Some(ErrorCode::NotEnglish),
            "{text}"
        );
    }
}

#[test]
fn odd_english_is_not_refused() {
    for text in [
        "Go.",
        "42",
        "kubectl restarts nginx pods via systemd.",
        "Phosphorylated STAT3 upregulates antiapoptotic Bcl-xL.",
        "Ludwig van Beethoven met Johann von Goethe.",
        "Juan de la Cruz visited Los Angeles and Rio de Janeiro.",
        "Nguyễn Thị Định led.",
        "She ordered crème brûlée à la mode.",
        "The word 图书馆 means library.",
        "Let α = β + γ.",
        "We ate coq au vin and crème brûlée.",
        "Tokyo (東京都) is big.",
        "jose garcia met juan de la cruz",
        "𝐓𝐡𝐢𝐬 𝐢𝐬 𝐚 𝐛𝐨𝐥𝐝 𝐩𝐨𝐬𝐭.",
        "Smith et al. (2004)",
        "lol ur gonna luv dis",
    ] {
        assert!(Analysis::new(vec![text.into()]).is_ok(), "{text}");
    }
}

#[test]
fn an_input_past_the_limit_is_refused() {
    let half = "a".repeat(5_000_001);
    assert_eq!(Analysis::new(vec![half.as_str().into(), half.into()]).err().unwrap().code, ErrorCode::TooLarge);
}

fn piece_text<'a>(shown: &'a Shown, piece: &Piece) -> &'a str {
    &shown.text[piece.from as usize..piece.to as usize]
}

/// The pieces tile the text, follow the source's order within the span, and are copies where they say so.
fn check_pieces(source: &str, span: Span, shown: &Shown) {
    let (mut to, mut end) = (0, span.start);
    for piece in &shown.pieces {
        assert!(piece.from == to && !piece_text(shown, piece).is_empty() && piece.start >= end, "{shown:?}");
        let written = &source[piece.start as usize..piece.end as usize];
        assert!(!piece.verbatim || piece_text(shown, piece) == written, "{shown:?}");
        (to, end) = (piece.to, piece.end);
    }
    assert!(to as usize == shown.text.len() && end <= span.end, "{shown:?}");
}

#[test]
fn a_sentence_is_edited_and_tidied_at_once() {
    let text = "The mayor,[3] who is  old, left the oﬃce and she\nwent home.";
    let edit = |old: &str, new: &'static str, kind| {
        let start = text.find(old).unwrap();
        Edit { kind, ..Edit::new(Span::new(start, start + old.len()), new) }
    };
    let edits = [
        edit(",[3] who is  old,", "", EditKind::Delete),
        edit(" and ", ". ", EditKind::Split),
        edit("she", "The mayor", EditKind::Name),
    ];
    let shown = read(text).edited(0, &edits);
    let pieces: Vec<_> = shown.pieces.iter().map(|piece| piece_text(&shown, piece)).collect();
    assert_eq!(pieces, ["The mayor", " left the o", "ffi", "ce", ". ", "The mayor", " ", "went home."]);
}

#[test]
fn a_word_keeps_its_clitic_and_its_break() {
    let text = "The U.S. team's well-known coach[2] didn't see the uni-\nversity, or its 4.7 acres.";
    let words: Vec<_> = read(text).word_spans(0).iter().map(|word| &text[word.range()]).collect();
    assert_eq!(words.join("|"), "The|U.S.|team's|well|known|coach|didn't|see|the|uni-\nversity|or|its|4.7|acres");
}

/// Arbitrary Unicode, mixed with the pieces that the rules look for.
fn awkward_text() -> impl Strategy<Value = String> {
    let pieces = "The|cat|Dr|U.S|n't|'s|.|.|?|...| | | |\n|\n\n|\r\n|-|-\n|—|\"|'|``|''|*|**|~~|_|`|[|]|[1]|](a/b)|(|)|1.|# |> |```|\
        \u{ad}|\u{feff}|\u{2028}|ﬁ|é|\u{301}|👩‍🔬|中|a@b.c|http://|¹|3|(AP)";
    let piece = prop_oneof![6 => prop::sample::select(pieces.split('|').map(String::from).collect::<Vec<_>>()), 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..60).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn spans_are_ordered_disjoint_and_slice_the_text(text in awkward_text()) {
        let corpus = read(text.as_str());
        let (mut done, mut next_token) = (0, 0);
        for (index, sentence) in corpus.sentences.iter().enumerate() {
            prop_assert!(sentence.span.start >= done && text.get(sentence.span.range()).is_some_and(|own| own.trim() == own));
            prop_assert!(indices(&sentence.tokens).start == next_token && !sentence.tokens.is_empty());
            done = sentence.span.start;
            for token in corpus.tokens_of(index) {
                prop_assert!(token.span.start >= done && text.get(token.span.range()).is_some_and(|own| !own.is_empty()));
                done = token.span.end;
            }
            prop_assert!(done <= sentence.span.end);
            prop_assert_eq!(corpus.shown(index).split_whitespace().count(), sentence.words as usize);
            (done, next_token) = (sentence.span.end, indices(&sentence.tokens).end);
        }
        prop_assert_eq!(next_token, corpus.tokens.len());
    }

    #[test]
    fn tidying_leaves_the_tokens_and_pieces_lead_back_to_them(text in awkward_text()) {
        let corpus = read(text.as_str());
        for (index, sentence) in corpus.sentences.iter().enumerate() {
            let shown = corpus.edited(index, &[]);
            check_pieces(&text, sentence.span, &shown);
            prop_assert!(shown.text != text[sentence.span.range()] || shown.pieces.len() == 1);
            for token in corpus.tokens_of(index).iter().filter(|token| !token.shape.contains(Shape::RESPELLED)) {
                let holds = |piece: &Piece| piece.verbatim && piece.start <= token.span.start && token.span.end <= piece.end;
                prop_assert!(shown.pieces.iter().any(holds));
            }
        }
    }

    #[test]
    fn edits_anywhere_are_made_whole(text in awkward_text(), cuts in prop::collection::vec(any::<prop::sample::Index>(), 0..9)) {
        let corpus = read(text.as_str());
        for (index, sentence) in corpus.sentences.iter().enumerate() {
            let places: Vec<u32> = (sentence.span.start..=sentence.span.end).filter(|&at| text.is_char_boundary(at as usize)).collect();
            let mut cuts: Vec<u32> = cuts.iter().map(|cut| *cut.get(&places)).collect();
            cuts.sort();
            let edit = |(cut, text): (&[u32], &'static str)| Edit::new(Span { start: cut[0], end: cut[1] }, text);
            let edits: Vec<Edit> = cuts.chunks_exact(2).zip(["new", "", "née 😀", ""]).map(edit).collect();
            let shown = corpus.edited(index, &edits);
            check_pieces(&text, sentence.span, &shown);
            for edit in &edits {
                let is_own = |piece: &Piece| (piece.start, piece.end) == (edit.start, edit.end) && piece_text(&shown, piece) == edit.text;
                prop_assert!(edit.text.is_empty() || shown.pieces.iter().any(is_own));
                prop_assert!(shown.pieces.iter().all(|piece| is_own(piece) || piece.end <= edit.start || edit.end <= piece.start));
            }
        }
    }

    #[test]
    fn a_word_is_the_same_word_wherever_it_stands(word in "[a-zA-Z]{1,30}") {
        // The first takes the fast path, and the last, with no bytes after it, the general one.
        let corpus = read(format!("({word}), then        ({word}"));
        let (first, last) = (corpus.tokens[1], corpus.tokens[corpus.tokens.len() - 1]);
        prop_assert_eq!((first.word, first.shape), (last.word, last.shape));
    }
}

#[test]
fn a_capital_after_an_abbreviation_starts_a_sentence_only_between_two_clauses() {
    for (text, sentences) in [
        ("He said that the U.S. Marshals arrested him.", 1),
        ("Members of the U.S. Marines landed at dawn.", 1),
        ("The virus has spread in the U.S. Doctors say it is mild.", 2),
        ("The vote ended at 9 p.m. London time.", 1),
        ("It began at 9 p.m. Moscow time on Friday, police said.", 1),
        ("The game starts at 8 p.m. Eastern and ends late.", 1),
        ("The vote ended at 9 p.m. London was quiet.", 2),
    ] {
        assert_eq!(Analysis::new(vec![text.into()]).unwrap().text().sentences.len(), sentences, "{text}");
    }
}

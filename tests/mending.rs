//! Transcripts, speech without punctuation, text pasted from a PDF, and what surrounds a book or an e-mail.
#![cfg(not(target_arch = "wasm32"))]

use easygist::internals::Inspect;
use easygist::internals::models::Models;
use easygist::internals::text::{Corpus, indices};
use easygist::{Analysis, BlockKind, Document, MarkedBlock, Span, SummarizeOptions};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn paragraphs(document: impl Into<Document>) -> Vec<String> {
    let corpus = Corpus::read(vec![document.into()], &Models::embedded()).unwrap();
    let shown = |sentence| corpus.shown(sentence);
    corpus.blocks.iter().map(|block| indices(&block.sentences).map(shown).collect::<Vec<_>>().join(" ")).collect()
}

fn prose(text: &str) -> String {
    let text = Analysis::new(vec![text.into()]).unwrap().into_text();
    text.prose().map(|sentence| text.shown(sentence)).collect::<Vec<_>>().join(" ")
}

#[test]
fn cues_are_joined_and_speakers_are_kept() {
    for transcript in [
        "1\r\n00:00:01,000 --> 00:00:02,000\r\n[engine starts]\r\n\r\n2\r\n00:00:02,000 --> 00:00:04,000\r\nAnn: The ferry <i>sails</i>\r\nat\r\n\r\n\
         3\r\n00:00:04,000 --> 00:00:06,000\r\n{\\an8}9:30 today.\r\n\r\n4\r\n00:00:06,000 --> 00:00:07,000\r\nBo: (laughs) That is late.\r\n",
        "WEBVTT\nKind: captions\n\nintro\n00:01.000 --> 00:02.000 align:start\n<v Ann>The ferry<00:01.500><c> sails at</c>\n\nNOTE check this\n\n\
         00:02.000 --> 00:03.000\nThe ferry sails at\n<v Ann>9:30 today.</v>\n\n00:03.000 --> 00:04.000\n<v.loud Bo>That is&nbsp;late.\n",
        "Ann  0:01\nThe ferry sails at 9:30\n\nAnn  0:04\ntoday.\n\nBo  0:06\nThat is late.",
        "[Ann] 10:01:15\nThe ferry sails\n\n[Ann] 10:01:19\nat 9:30 today.\n\n[Bo] 10:01:25\nThat is late.",
        "[00:01] Ann: The ferry sails\n[00:04] at 9:30 today.\n[00:06] Bo: That is late.",
        "[00:01.000 --> 00:04.000]  Ann: The ferry sails\n[00:04.000 --> 00:06.000]  at 9:30 today. (coughs)\n[00:06.000 --> 00:07.000]  Bo: That is late.",
        "00:00:01 - 00:00:04\nAnn: The ferry sails\n00:00:04 - 00:00:06\nat 9:30 today.\n00:00:06 - 00:00:07\nBo: That is late.",
        "0:011 secondAnn: The ferry sails\n0:044 secondsat 9:30 today.\n0:066 secondsBo: That is late.",
        "12:31\nAnn: The ferry sails\n12:34\nat 9:30 today.\n12:37\nBo: That is late.",
        "Ann: [00:00:01] The ferry sails (00:04) at 9:30 today. (Laughter)\n\nBo: [00:02:06] That is late.",
        "00:01.000 --> 00:02.000\nAnn: The ferry sails\n渡轮开航\n\nThe second cue\n00:02.000 --> 00:03.000\n...at 9:30 today.\n今天九点半。\n\n\
         00:03.000 --> 00:04.000\n*horn sounds*\nBo: That <I>is</I> late.\n太晚了。",
        "0:01\n1 second\nAnn: The ferry sails\n0:04\n4 seconds\nat 9:30 today.\n0:06\n6 seconds\nBo: That is late.",
    ] {
        assert_eq!(
            paragraphs(transcript),
            ["Ann: The ferry sails at 9:30 today.", "Bo: That is late."],
            "{transcript}"
        );
    }
}

#[test]
fn a_formatted_paste_of_a_transcript_is_joined_across_its_blocks() {
    let text = "0:00\n\nThe ferry\n\n0:02\n\nsails at\n\n0:04\n\nnoon.";
    let block = |part: &str| {
        let start = text.find(part).unwrap();
        MarkedBlock { span: Span::new(start, start + part.len()), kind: BlockKind::Paragraph }
    };
    let blocks = Some(text.split("\n\n").map(block).collect());
    assert_eq!(paragraphs(Document { text: text.into(), title: None, blocks }), ["The ferry sails at noon."]);
}

#[test]
fn what_only_looks_damaged_is_left_alone() {
    for text in [
        "9:00 The doors open.\n9:30 The talks begin.\n10:15 Coffee is served.\n10:45 The talks go on.",
        "0:00 The first part is about tides.\n4:10 The second is about wind.\n9:25 The last is about boats.",
        "9:00 - 9:30 The doors open.\n9:30 - 10:15 The talks begin.\n10:15 - 10:45 Coffee is served.",
        "He cites one verse (3:16), then a second (3:17) and a third (4:02), for his degree (Music).",
        "Me and my frend go evry day to scool, becuse we lern a lot and/or we eat on the rst day.",
        "1 egg\n2 cups of milk\n3 spoons of sugar\n4 apples\n5 plums",
        "McDonald bought an iPad on eBay, and set maxLen, toDo and isOn to 5mL at pH 7.",
        "We don´t know, and it´s O´Brien who said we´re late for the sci-fi show.",
    ] {
        assert_eq!(paragraphs(text).join(" "), text.replace('\n', " "));
    }
}

#[test]
fn words_from_a_pdf_are_mended() {
    for (pasted, mended) in [
        (
            "The SoHware came aHer the informaDon, in Dme for our aMenDon and a wriMen leMer.",
            "The Software came after the information, in time for our attention and a written letter.",
        ),
        (
            "Their e↵orts were di\u{fffd}cult at \u{fffd}rst for the sta↵.",
            "Their efforts were difficult at first for the staff.",
        ),
        (
            "Her prote´ge´ was na¨ıve about the fac¸ade and the cr`eme.",
            "Her protégé was naïve about the façade and the crème.",
        ),
        (
            "The informa)on and the ques)on came Þrst, from a signiÞcant source.",
            "The information and the question came first, from a significant source.",
        ),
        (
            "The e ect on the rst day was signi cant, and the benets were clear.",
            "The effect on the first day was significant, and the benefits were clear.",
        ),
        (
            "The informa on came a er the mee ng at the sta on.",
            "The information came after the meeting at the station.",
        ),
        ("Erd˝os met ´Emile, and had a sense of d´ej`a vu.", "Erdős met Émile, and had a sense of déjà vu."),
        ("T HE FERRY sailed at dawn.", "THE FERRY sailed at dawn."),
        ("“W\nhere is the boat?” she asked.", "“Where is the boat?” she asked."),
        ("The fi eld was full of ﬂ owers.", "The field was full of flowers."),
        ("A\nfter the storm the boats came home.", "After the storm the boats came home."),
        ("A\nlong time passed before the boats came home.", "A long time passed before the boats came home."),
        (
            "7 The council met in March and talked for a\n8 long time about the plans for a new har-\n9 bour, which will have room for two ferries\n\
             10 and for all of the boats that the people\n11 of the island own.",
            "The council met in March and talked for a long time about the plans for a new harbour, which will have room for two \
             ferries and for all of the boats that the people of the island own.",
        ),
    ] {
        assert_eq!(paragraphs(pasted).join(" "), mended);
    }
}

const TALK: &str = include_str!("texts/speech.txt");

#[test]
fn speech_gets_sentences_and_keeps_its_words() {
    let bare = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric() && !" \n'’".contains(c), " ");
    let spoken = bare(TALK).split_whitespace().collect::<Vec<_>>().join(" ");
    let text = Analysis::new(vec![format!("[Music] {spoken}").into()]).unwrap().into_text();
    let sentences: Vec<String> = (0..text.sentences.len()).map(|sentence| text.shown(sentence)).collect();
    assert!(bare(&sentences.join(" ")).split_whitespace().eq(spoken.split(' ')));
    assert!(sentences.iter().all(|sentence| !sentence.starts_with(char::is_lowercase) && sentence.ends_with('.')));

    let last_words = |sentence: &str| bare(sentence).split_whitespace().rev().take(2).collect::<String>();
    let true_ends: Vec<String> = TALK.split(['.', '?', '!']).map(last_words).collect();
    let right = sentences.iter().filter(|sentence| true_ends.contains(&last_words(sentence))).count();
    assert!(5 * right > 2 * sentences.len(), "{right} of {sentences:#?}");
}

#[test]
fn no_summary_is_far_over_its_length() {
    let unpunctuated = TALK.replace(['.', ',', '?', '!', ':', ';', '\n'], " ").to_lowercase();
    for text in [
        unpunctuated.repeat(5),
        TALK.replace(['.', '?', '!', '\n'], ",").repeat(5),
        "ferry harbour ticket ".repeat(500),
    ] {
        let options = SummarizeOptions { words: Some(40), ..SummarizeOptions::default() };
        let summary = Analysis::new(vec![text.into()]).unwrap().summarize(&options).unwrap();
        assert!(summary.text.split_whitespace().count() <= 40, "{}", summary.text);
    }
}

#[test]
fn the_matter_around_a_book_is_not_its_prose() {
    let story = include_str!("texts/story.txt");
    let book = format!(
        "Anyone may read this book at no cost.\n\n*** START OF THE PROJECT GUTENBERG EBOOK THE STORY ***\n\nProduced by a kind volunteer.\n\n\
         {story}\n\nAbout the Author\n\nShe grew up by the sea, and she has written nine books.\n\nEnd of Project Gutenberg's The Story\n\n\
         The foundation depends on gifts from the public."
    );
    assert_eq!(prose(&book), prose(story));
    let oldest = format!(
        "We hope that you like Project Gutenberg.\n\n*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*END*\n\n{story}"
    );
    assert_eq!(prose(&oldest), prose(story));
    let printed = format!(
        "All rights reserved.\n\nThis is a work of fiction, and its people never lived.\n\nFor my mother, who taught me to row.\n\n\
         Chapter One\n\n{story}\n\nAdam Levy contributed to this story."
    );
    assert_eq!(prose(&printed), prose(story));
}

#[test]
fn an_abbreviation_ends_a_sentence_only_where_a_clause_is_complete() {
    for sentences in [
        &["The firm sells most of its cars in the U.S.", "Turkey is its second market."][..],
        &["They live in Washington, D.C.", "John works there."],
        &["He said the size of the U.S. Army is a secret."],
        &["Life in the U.S. Navy is hard."],
        &["The temp. was low, and the book was trans. by a friend."],
    ] {
        let corpus = Corpus::read(vec![sentences.join(" ").into()], &Models::embedded()).unwrap();
        assert_eq!((0..corpus.sentences.len()).map(|sentence| corpus.shown(sentence)).collect::<Vec<_>>(), sentences);
    }
}

fn damaged_text() -> impl Strategy<Value = String> {
    let parts: Vec<&str> = "\n|\n\n|\r\n| | | |0:01\n|0:02 |\n00:01.000 --> 00:02.000\n|Ann 0:03\n|<v Ann>|<v é>|Bo: |<i>|&amp;|&nbsp;|&quot;|[Music]|(|)|♪|- |>> |\
        [0:04]|(00:05)|[0:06 --> 0:07] |0:088 seconds|(Laughter)|&lrm;|*|...|e ect |rst |signi cant |mee ng |ques)on|´E|T HE|\
        informaDon|staDon|D|e↵ort|↵|\u{1b}|caf´e|´|¨|ı|W\n|inter|fi |eld|har-\n|bour|n't|.|. . .|“|”4|é|渡|the ferry and the boat of the town |\
        and so we go on to the next one and then we see that it is not so hard to do if you want to |\
        \n1 a b c d e\n2 a b c d har-\n3 bour b c d e\n4 a b c d e\n5 a b c d e"
        .split('|')
        .collect();
    prop::collection::vec(prop::sample::select(parts), 0..30).prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn mended_text_still_points_into_the_callers_own(text in damaged_text(), split in any::<prop::sample::Index>(), is_marked: bool) {
        let middle = text.floor_char_boundary(split.index(text.len() + 1));
        let halves = [Span::new(0, middle), Span::new(middle, text.len())].map(|span| MarkedBlock { span, kind: BlockKind::Paragraph });
        let document = Document { text: text.clone(), title: None, blocks: is_marked.then(|| halves.to_vec()) };
        let Ok(corpus) = Corpus::read(vec![document], &Models::embedded()) else { return Ok(()) };
        let mut reached = 0;
        for (index, sentence) in corpus.sentences.iter().enumerate() {
            prop_assert!(reached <= sentence.span.start && sentence.span.start < sentence.span.end);
            reached = sentence.span.start;
            for token in corpus.tokens_of(index) {
                prop_assert!(reached <= token.span.start && text.get(token.span.range()).is_some());
                reached = token.span.end;
            }
            prop_assert!(reached <= sentence.span.end);
            reached = sentence.span.end;
            let shown = corpus.edited(index, &[]);
            prop_assert_eq!(shown.text.split(' ').count(), sentence.words as usize, "{}", &shown.text);
            for piece in shown.pieces.iter().filter(|piece| piece.verbatim) {
                prop_assert_eq!(&shown.text[piece.from as usize..piece.to as usize], &text[piece.start as usize..piece.end as usize]);
            }
        }
    }
}

#[test]
fn a_long_text_of_strange_words_is_not_mended_by_chance() {
    let damaged = "The informa on came a er the mee ng at the sta on. ";
    let after = |filler: &str| paragraphs((damaged.to_owned() + &filler.repeat(1000)).as_str()).remove(0);
    assert!(after("The boats came home in the dark. ").starts_with("The information came after"));
    assert!(after("The zorbax came home in the qwuv. ").starts_with(damaged));
}

//! What is never chosen for a summary, and what must not be mistaken for it.

use easygist::internals::Inspect;
use easygist::internals::text::Junk;
use easygist::{Analysis, BlockKind, Document, MarkedBlock, Span};

const ARTICLE: [&str; 8] = [
    "The island of Skerrow opened its first wind farm on Friday.",
    "The six turbines supply about 1,200 homes on the island.",
    "Storms have cut the cable to the mainland five times since 2015.",
    "Crews spent two summers raising the towers.",
    "The blades stop by themselves when the wind is too strong.",
    "Families hope that electricity will now cost less.",
    "Some fishermen fear that the turbines will frighten the seabirds away.",
    "The council has promised to count the birds for ten years.",
];

/// Each sentence's text, and why it is junk.
fn marks(document: impl Into<Document>) -> Vec<(String, Option<Junk>)> {
    let corpus = Analysis::new(vec![document.into()]).unwrap().into_text();
    corpus.sentences.iter().enumerate().map(|(index, sentence)| (corpus.shown(index), sentence.junk)).collect()
}

fn prose(document: impl Into<Document>) -> Vec<String> {
    marks(document).into_iter().filter(|(_, junk)| junk.is_none()).map(|(text, _)| text).collect()
}

/// Puts each line at the top, in the middle and at the end of the article, which alone must be left as prose.
fn assert_only_the_article_is_left(lines: &[&str]) {
    let mut faults = Vec::new();
    for line in lines {
        for place in [0, 4, ARTICLE.len()] {
            let left = prose([&ARTICLE[..place], &[line], &ARTICLE[place..]].concat().join("\n\n"));
            if left != ARTICLE {
                let kept: Vec<_> = left.iter().filter(|text| !ARTICLE.contains(&text.as_str())).collect();
                let lost: Vec<_> = ARTICLE.iter().filter(|&text| !left.iter().any(|own| own == text)).collect();
                faults.push(format!("at {place}, {line:?}: kept {kept:?}, lost {lost:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn assert_all_prose(texts: &[&str]) {
    let marked: Vec<_> = texts.iter().flat_map(|&text| marks(text)).filter(|(_, junk)| junk.is_some()).collect();
    assert!(marked.is_empty(), "{marked:#?}");
}

#[test]
fn captions_go_with_their_credits() {
    assert_only_the_article_is_left(&[
        "The new Skerrow wind farm and homes on the island. (Photo: Island Trust)",
        "Crews raise the last of the six turbines on Skerrow. Photograph: Ewan Blair/PA",
        "Image: The turbines of the Skerrow wind farm above the island's homes.",
        "Photo by Ewan Blair for the Skerrow Sentinel.",
        "Figure 1. The Skerrow wind farm and the cable to the mainland.",
        "Fig. 2: Turbines and homes on the island.",
        "Seabirds circle the turbines on Friday. (AP Photo/Ewan Blair)",
        "The wind farm on Skerrow, seen from the ferry. Credit: Skerrow Council",
        "The Skerrow wind farm at dusk.\nPhoto: Island Trust",
        "Image caption,\n\nThe turbines supply homes across the island of Skerrow.",
        "Caption: The wind farm supplies homes on the island of Skerrow.",
        "Above: the six turbines of the Skerrow wind farm.",
        "Wind turbines and homes on the island of Skerrow (Getty Images)",
        "The turbines supply the island's homes. Image courtesy of Skerrow Energy.",
        "Picture: Skerrow's wind farm, which supplies homes on the island.",
        "Mayor Ann Cole, left, inspects the turbines with crew chief Tom Ray, right.",
        "[Photo of the wind farm and homes on the island]",
    ]);
}

#[test]
fn bylines_and_notes_on_authors() {
    assert_only_the_article_is_left(&[
        "By Morag Innes, Energy Correspondent",
        "By Morag Innes, Skerrow wind farm reporter.",
        "By Morag Innes | Published 3 March 2024 | 4 min read",
        "Written by Morag Innes for the Skerrow Sentinel. Updated on March 3, 2024.",
        "Morag Innes writes about energy for the Sentinel. She lives on Skerrow. Follow her on Twitter @minnes.",
        "Reporting by Morag Innes; editing by Paul Adair.",
        "Paul Adair contributed to this report.",
        "Last updated: 3 March 2024, 09:15 GMT",
        "By Staff Writer, Skerrow Sentinel, 3 March 2024.",
    ]);
    // Inside an article, this could as well introduce a speaker.
    let note = "Morag Innes is a reporter who covers wind farms and island life.";
    assert_eq!(prose([&ARTICLE[..], &[note]].concat().join("\n\n")), ARTICLE);
}

#[test]
fn notices_and_promotions() {
    assert_only_the_article_is_left(&[
        "We use cookies to improve your experience on our site.",
        "This website uses cookies. By continuing to browse, you agree to our cookie policy. Accept all cookies.",
        "We use cookies to bring you news of the Skerrow wind farm and the island.",
        "Accept cookies to read more about the Skerrow wind farm.",
        "Our site uses cookies to count visits and to show you adverts. You can change this in Settings.",
        "Subscribe to our newsletter for more news about the Skerrow wind farm and homes on the island.",
        "Sign up for the Skerrow newsletter and get island news every morning.",
        "Get the Sentinel in your inbox. Sign up today!",
        "Like this story? Join our mailing list.",
        "Share this article on Facebook, Twitter or by email.",
        "Click here to read more about the wind farm.",
        "Read more: Skerrow wind farm will supply homes on the island",
        "Related: Storms cut the island's cable to the mainland again.",
        "Advertisement. Story continues below.",
        "Copyright 2024 Skerrow Sentinel. All rights reserved.",
        "This article was amended on 4 March to correct the number of turbines.",
        "This material may not be published, broadcast, rewritten or redistributed.",
        "Support independent journalism for just $1 a week.",
        "Comments are closed.",
        "Follow us for more wind farm news.",
        "Log in or subscribe to read the rest of this story.",
        "Home | News | Sport | Weather | Contact us",
        "Home\nNews\nSport\nIsland life\nSign in",
    ]);
}

#[test]
fn reference_lists() {
    assert_only_the_article_is_left(&[
        "References\n\nInnes, M. (2021). Wind farms and homes on the island of Skerrow. Island Studies, 12(3), 45-67.\n\n\
         Adair, P., & Blair, E. (2019). Turbines frighten seabirds. Northern Press.",
        "[1] M. Innes, \"The Skerrow wind farm and the island's homes,\" Energy Letters, vol. 4, pp. 1-9, 2022.\n\
         [2] P. Adair, Storms and the mainland cable. Glasgow: Firth Books, 2018.",
        "1. Innes M, Adair P. Wind turbines and seabirds on Skerrow. J Avian Biol. 2020;51:112-9.\n\
         2. Skerrow Council. The island wind farm: final report. 2023.",
        "12The turbines on the island were first planned in the winter after the great storm.",
        "Innes, Morag. The Wind Farm and the Island. Firth Books, 2020.",
        "Innes, M. 2021. The Skerrow wind farm supplies homes on the island. Journal of Wind Energy 12: 45-67.",
        "^ \"Skerrow opens its wind farm\". Skerrow Sentinel. 3 March 2024. Retrieved 9 May 2024.",
    ]);
}

#[test]
fn code_tables_and_formulas() {
    assert_only_the_article_is_left(&[
        "if (wind.speed > turbine.limit) { blades.stop(); island.homes.warn(); }",
        "def supply(island, turbines):\n    for home in island.homes:\n        home.power = turbines.output()\n    return island",
        "const farm = new WindFarm(\"Skerrow\");\nfarm.turbines.forEach((turbine) => turbine.start());",
        "SELECT homes FROM island WHERE wind_farm = 'Skerrow';",
        "```\nThe wind farm supplies the island.\n```",
        "<p class=\"farm\">Skerrow wind farm</p>",
        "for turbine in wind_farm: turbine.start()",
        "for home in island:\n    print(home.power)",
        "// Count the homes that the turbines supply on the island.",
        "Year Turbines Homes Output\n2023 2 400 3.1\n2024 6 1,200 9.4",
        "| Turbine | Homes | Output |\n| --- | --- | --- |\n| North | 200 | 1.6 |",
        "P = 0.5 × ρ × A × v^3 (2)",
    ]);
}

#[test]
fn headings_and_other_languages() {
    assert_only_the_article_is_left(&[
        "Skerrow opens wind farm to supply homes on the island",
        "## The turbines supply the island.",
        "Le parc éolien fournit de l'électricité à toutes les maisons de l'île.",
        "Die Windräder versorgen die Häuser auf der Insel mit Strom.",
        "Lorem ipsum dolor sit amet, consectetur adipiscing elit.",
        "Los molinos dan luz a las casas de la isla.",
        "岛上的风力发电场星期五开始运行。",
    ]);
}

#[test]
fn articles_about_the_subjects_of_junk_are_prose() {
    assert_all_prose(&[
        "Websites use cookies to recognize people who come back. A cookie holds a short code and little else.\n\n\
         Advertisers read these cookies to learn which pages you visit.\n\nNew rules make sites ask before they store \
         cookies on your device.\n\nMost visitors accept all cookies without a thought.\n\nYou can clear your cookies \
         whenever you like.",
        "Newsletters are the fastest growing part of the news business.\n\nMillions of readers subscribe to at least \
         one newsletter.\n\nA good newsletter reaches the inbox at the same time every day.\n\nEditors say that readers \
         who sign up for a newsletter are more likely to pay.\n\nFew of them ever unsubscribe.",
        "A photo of a sleeping polar bear has won this year's prize.\n\nThe picture was taken by Nils Berg, an amateur \
         from Tromsø.\n\nPhotographs from ninety countries were entered.\n\nBerg gave the credit to his guide.",
        "Copyright protects books, songs and films.\n\nThe owner holds all rights to the work for decades.\n\nNobody \
         may reproduce it without permission.\n\nCritics say that copyright now lasts too long.",
        "By noon the fire had reached the harbour.\n\nMorag Innes is the island's only doctor. She treated nine people.",
    ]);
}

#[test]
fn short_plain_and_spoken_texts_are_prose() {
    assert_all_prose(&[
        "Go home.",
        "The library closed on Friday.\n\nA fire destroyed many books.\n\nRepairs will take a year.",
        "Websites use cookies to remember visitors.\n\nA cookie is a small file.\n\nYou can delete cookies in your \
         browser settings.",
        "Many shops send a newsletter.\n\nA newsletter costs little to make.\n\nReaders of a newsletter buy more.\n\n\
         You can unsubscribe at any time.\n\nFew people do.",
        "This fish takes ten minutes.\n\n1. Dry the fillets.\n2. Dust them with flour.\n3. Melt the butter in a pan.\n\
         4. Fry for 2 min. on each side.\n5. Serve with lemon.",
        "[10:01] Ann: are we still meeting\n[10:02] Bob: yes at noon by the gate\n[10:04] Ann: good see you there",
        "Owls hunt mice. Copper conducts heat. Violins need tuning. Glaciers carve valleys.",
        "the ferry was late again today\n\nwe waited two hours in the rain\n\nnobody told us why",
        "\"Did you sign it?\" asked Tom.\n\n\"Not yet.\"\n\n\"Then read it again,\" he said. \"Please.\"",
        "The plan has three aims:\n\n- Every home gets a new meter\n- The old cable stays as a reserve\n- Bills fall by a \
         tenth\n\nThe council votes on it in May.",
        "Crew 17 repaired the river gate near farm 17. Crew 18 repaired the river gate near farm 18.",
    ]);
}

#[test]
fn a_dateline_takes_nothing_with_it() {
    let text = format!("(Sentinel) Things just got windier on Skerrow.\n\n{}", ARTICLE.join("\n\n"));
    assert_eq!(prose(text), [&["Things just got windier on Skerrow."], &ARTICLE[..]].concat());
}

#[test]
fn a_text_that_is_all_notice_is_its_own_subject() {
    let policy = "We use cookies to improve your experience. We share your data with our advertising partners.\n\n\
                  You can change your settings at any time. By using this site, you agree to our privacy policy.";
    assert_eq!(prose(policy).len(), 4);
}

#[test]
fn the_first_prose_copy_of_a_sentence_stays() {
    let text = "The lift is broken. (Photo: Ewan Blair)\n\nThe lift is broken. It fell to -5 overnight.\n\n\
                “The  lift is broken!” It fell to 5 overnight. It fell to 6 overnight.";
    let junk: Vec<_> = marks(text).into_iter().map(|(_, junk)| junk).collect();
    let caption = Some(Junk::Caption);
    assert_eq!(junk, [caption, caption, None, None, Some(Junk::Duplicate), None, None]);
}

#[test]
fn teasers_among_menus_go_with_them() {
    let teasers = ["A chef has opened a restaurant in a lighthouse.", "Doctors doubt that cold baths cure anything."];
    let footer = teasers
        .map(|teaser| format!("Most read\n\nLifestyle\n\nBy Paul Adair\n\n2 March 2024\n\nShare\n\nSave\n\n{teaser}"));
    assert_eq!(
        prose(format!(
            "{}\n\nAdvertisement\n\n{}\n\nContact us\n\nPrivacy Policy",
            ARTICLE.join(" "),
            footer.join("\n\n")
        )),
        ARTICLE
    );
}

#[test]
fn the_way_an_article_was_saved_makes_no_difference() {
    let paragraphs = [
        "By Morag Innes, Energy Correspondent",
        &ARTICLE[..4].join(" "),
        "Crews raise the last of the six turbines on Skerrow in August. (Photo: Ewan Blair/PA)",
        &ARTICLE[4..].join(" "),
        "Sign up for our newsletter to get the latest island news in your inbox every morning.",
    ];
    let wrap = |paragraph: &str| {
        let mut lines = vec![String::new()];
        for word in paragraph.split(' ') {
            if lines.last().unwrap().len() + word.len() > 50 {
                lines.push(String::new());
            }
            lines.last_mut().unwrap().extend([word, " "]);
        }
        lines.join("\n")
    };
    let markdown = paragraphs.map(|paragraph| paragraph.replace("Skerrow", "**Skerrow**"));
    let wrapped = paragraphs.map(wrap);
    for text in [
        paragraphs.join("\n\n"),
        paragraphs.join("\r\n"),
        markdown.join("\n\n"),
        wrapped.join("\n\n"),
        wrapped.join("\n"),
    ] {
        assert_eq!(prose(text.as_str()), ARTICLE, "{text}");
    }
}

#[test]
fn a_block_that_the_caller_sets_aside_is_junk_however_it_reads() {
    let text = [ARTICLE.join(" "), ARTICLE.join(" ").replace("Skerrow", "Harra")].join(" ");
    for kind in [BlockKind::Heading, BlockKind::Caption, BlockKind::Code, BlockKind::Other] {
        let blocks = Some(vec![MarkedBlock { span: Span::new(0, text.len()), kind }]);
        assert_eq!(prose(Document { text: text.clone(), title: None, blocks }), [""; 0], "{kind:?}");
    }
}

#[test]
fn blocks_take_the_kind_of_their_junk_and_keep_the_callers() {
    let parts =
        [ARTICLE[0], "Photo: Island Trust", "Map<String, Home> homes = new HashMap<>();", ARTICLE[1], ARTICLE[2]];
    let text = parts.join("\n\n");
    let last = MarkedBlock { span: Span::new(text.len() - parts[4].len(), text.len()), kind: BlockKind::Caption };
    let corpus = Analysis::new(vec![Document { text, title: None, blocks: Some(vec![last]) }]).unwrap().into_text();
    let kinds: Vec<_> = corpus.blocks.iter().map(|block| block.kind).collect();
    assert_eq!(
        kinds,
        [BlockKind::Paragraph, BlockKind::Caption, BlockKind::Code, BlockKind::Paragraph, BlockKind::Caption]
    );
    assert_eq!(corpus.prose().collect::<Vec<_>>(), [0, 3]);
}

#[test]
fn notes_that_name_the_subject() {
    assert_only_the_article_is_left(&["This story has been updated to correct the number of turbines on the island."]);
    let note = ["Jo Park is a reporter covering Skerrow and the island council."];
    assert_eq!(prose([&note, &ARTICLE[..]].concat().join("\n\n")), ARTICLE);
    assert_eq!(prose([&ARTICLE[..], &note].concat().join("\n\n")), ARTICLE);
    assert_all_prose(&[
        "Jo Park is a writer from the island of Skerrow.\n\nShe has published six novels about the sea.",
    ]);
}

#[test]
fn a_sentence_about_a_writer_in_mid_article_is_no_note_on_the_author() {
    let before = "The island has one small library. It was built by the fishermen in 1920. Its roof is made of slate.";
    let after = "Most of the books are novels. They are lent for a month at a time. The keeper is paid by the council.";
    let text = format!("{before}\n\nToni Morrison is a writer whom the islanders still read.\n\n{after}");
    assert!(Analysis::new(vec![text.into()]).unwrap().text().sentences[3].is_prose());
}

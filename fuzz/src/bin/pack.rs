//! Damages a pack behind its checksums. It must be refused, or else be usable.
#![no_main]

use easygist::{Analysis, CheckOptions, Dictionary, ErrorCode, ExplainOptions, Language, SimplifyOptions};
use easygist_fuzz::built_pack;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;
use std::sync::LazyLock;

const TEXT: &str = include_str!("../../../www/samples/rivers.md");
const HEADER: usize = 16;

struct Unpacked {
    header: Vec<u8>,
    sections: Vec<Vec<u8>>,
    /// The same as streams that are quick to read, made once.
    streams: Vec<Vec<u8>>,
}

static PACKS: LazyLock<[Unpacked; 2]> = LazyLock::new(|| ["en", "es"].map(|name| Unpacked::new(&built_pack(name))));

/// With its length before it.
fn stream_of(section: &[u8]) -> Vec<u8> {
    let stream = compress_to_vec_zlib(section, 0);
    [&(stream.len() as u32).to_le_bytes(), &stream[..]].concat()
}

impl Unpacked {
    fn new(pack: &[u8]) -> Self {
        let ((header, mut rest), mut sections) = (pack.split_at(HEADER), Vec::new());
        while let Some((length, body)) = rest.split_first_chunk() {
            let stream;
            (stream, rest) = body.split_at(u32::from_le_bytes(*length) as usize);
            sections.push(decompress_to_vec_zlib(stream).unwrap());
        }
        let streams = sections.iter().map(|section| stream_of(section)).collect();
        Self { header: header.to_vec(), sections, streams }
    }

    /// With one section changed by `damage`.
    fn pack(&self, damaged: Option<usize>, damage: &dyn Fn(&mut Vec<u8>)) -> Vec<u8> {
        let mut pack = self.header.clone();
        for (place, stream) in self.streams.iter().enumerate() {
            if damaged.is_some_and(|damaged| damaged % self.sections.len() == place) {
                let mut section = self.sections[place].clone();
                damage(&mut section);
                pack.extend(stream_of(&section));
            } else {
                pack.extend(stream);
            }
        }
        pack
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&[which, section, way, step], patch)) = bytes.split_first_chunk() else { return };
    // A patch is repeated all through its section, or the text would seldom meet it.
    let damage = |section: &mut Vec<u8>| match way % 8 {
        0 => section.truncate(patch.len()),
        1 => section.extend(patch),
        2 => section.reverse(),
        way => {
            let places = section.iter_mut().step_by(usize::from(step) + 1);
            let kept = |byte: &&mut u8| way < 5 || **byte != b'\n';
            places.filter(kept).zip(patch.iter().cycle()).for_each(|(byte, new)| *byte = *new);
        }
    };
    let damaged = |pack: usize| (usize::from(which.is_multiple_of(8)) == pack).then_some(section.into());
    let [english, spanish] = [0, 1].map(|pack| PACKS[pack].pack(damaged(pack), &damage));
    let read = Dictionary::read(&english).and_then(|mut dictionary| {
        dictionary.add_translations(Language::Es, &spanish)?;
        Ok(dictionary)
    });
    let dictionary = match read {
        Ok(dictionary) => dictionary,
        Err(error) => return assert_eq!(error.code, ErrorCode::BadPack),
    };
    let mut analysis = Analysis::new(vec![TEXT.into()]).unwrap();
    let options = ExplainOptions { all: true, language: Some(Language::Es), ..Default::default() };
    analysis.words_to_learn(&dictionary, &options).unwrap();
    analysis.simplify(&dictionary, &SimplifyOptions::default()).unwrap();
    analysis.check_summary(&dictionary, "Cities never dig up rivers in Spain.", &CheckOptions::default()).unwrap();
});

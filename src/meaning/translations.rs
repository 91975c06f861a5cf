//! A language's pack: a translation for each sense of the English pack.

use super::pack::{Lines, Sections, bad_pack};
use super::{Dictionary, MeaningSource};
use crate::error::{Error, ErrorCode, Result};
use crate::model_file::Format;
use serde::{Deserialize, Serialize};

/// Sections: the English pack's fingerprint; the language's place in [`Language::ALL`]; a line for each sense.
pub const FORMAT: Format = Format { kind: b"lang", version: 1 };

/// Spanish, Portuguese, French, Arabic, Russian, Turkish, Japanese, Korean, Vietnamese or Chinese.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Es,
    Pt,
    Fr,
    Ar,
    Ru,
    Tr,
    Ja,
    Ko,
    Vi,
    Zh,
}

impl Language {
    pub const ALL: [Self; 10] =
        [Self::Es, Self::Pt, Self::Fr, Self::Ar, Self::Ru, Self::Tr, Self::Ja, Self::Ko, Self::Vi, Self::Zh];

    /// Its ISO 639-1 code, which also names its pack.
    pub fn code(self) -> &'static str {
        ["es", "pt", "fr", "ar", "ru", "tr", "ja", "ko", "vi", "zh"][self as usize]
    }
}

pub struct Translations {
    language: Language,
    lines: Lines,
}

impl Translations {
    pub fn of(&self, dictionary: &Dictionary, sense: usize) -> Option<&str> {
        // The translation of "tidy" is no translation of "untidy".
        let borrowed = (dictionary.senses[sense].source != MeaningSource::Root).then(|| dictionary.lender(sense));
        [sense].into_iter().chain(borrowed).map(|sense| self.lines.get(sense)).find(|line| !line.is_empty())
    }
}

impl Dictionary {
    /// Reads the bytes of a language's pack, such as `es.pack`.
    pub fn add_translations(&mut self, language: Language, pack: &[u8]) -> Result<()> {
        let mut sections = Sections::open(pack, FORMAT, "language pack")?;
        if sections.numbers::<u64>(1)? != [self.fingerprint] {
            return Err(bad_pack("the language pack was made for another edition of the dictionary"));
        }
        if sections.bytes(1)? != [language as u8] {
            return Err(bad_pack(format!("the language pack is not the one for \"{}\"", language.code())));
        }
        let lines = sections.lines(Some(self.senses.len()))?;
        self.translations.retain(|translations| translations.language != language);
        self.translations.push(Translations { language, lines });
        Ok(())
    }

    pub(crate) fn translations(&self, language: Option<Language>) -> Result<Option<&Translations>> {
        let find = |language: Language| {
            self.translations.iter().find(|translations| translations.language == language).ok_or_else(|| {
                Error::new(
                    ErrorCode::NotLoaded,
                    format!("the translations into \"{}\" are not loaded", language.code()),
                )
            })
        };
        language.map(find).transpose()
    }
}

//! The trained models. This is the only place that embeds them: stages take them as values, so a trainer can run
//! the pipeline with one of its own, as in `Models { coverage: fresh, ..Models::embedded() }`.

use crate::model_file::Aligned;

#[derive(Clone, Copy)]
pub struct Models {
    pub lexicon: &'static [u8],
    pub speech: &'static [u8],
    pub junk: &'static [u8],
    pub tagger: &'static [u8],
    pub parser: &'static [u8],
    pub easiness: &'static [u8],
    pub hybhsum: &'static [u8],
    pub coverage: &'static [u8],
    pub key_points: &'static [u8],
    pub answers: &'static [u8],
    pub headings: &'static [u8],
    pub decomposition: &'static [u8],
    pub checking: &'static [u8],
}

macro_rules! embed {
    ($($name:ident),*) => {
        Models { $($name: {
            static FILE: &Aligned<[u8]> = &Aligned(*include_bytes!(concat!("../models/", stringify!($name), ".bin")));
            &FILE.0
        }),* }
    };
}

impl Models {
    pub fn embedded() -> Self {
        embed!(
            lexicon,
            speech,
            junk,
            tagger,
            parser,
            easiness,
            hybhsum,
            coverage,
            key_points,
            answers,
            headings,
            decomposition,
            checking
        )
    }
}

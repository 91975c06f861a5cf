//! The part-of-speech tagger and the constituency parser.

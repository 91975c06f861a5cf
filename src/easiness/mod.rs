//! How easy a word, a sentence or a text is for a non-native reader.

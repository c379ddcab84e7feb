"""Derive what a source lacks: word classes, lemmas, chunks and grammatical links."""

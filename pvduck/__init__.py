"""Find English prepositional and phrasal verbs in a corpus."""

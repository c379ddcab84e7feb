"""Results as terminal tables, files, plots and lexicon entries."""

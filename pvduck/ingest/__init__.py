"""From corpus files to annotated tokens: reading, parsing and annotating."""

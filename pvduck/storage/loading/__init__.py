"""Loads and merges: which documents are new, and where they go."""

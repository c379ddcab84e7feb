"""The small files that users bring: word lists, ratings, lexicons, metadata, decisions."""

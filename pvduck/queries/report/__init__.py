"""Gather what the HTML report shows."""

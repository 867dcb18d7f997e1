"""Serves a campaign's pages to a local browser, and updates them after each save."""

"""Defines the Markdown dialects of campaign text. It imports no build stage, so any may use it."""

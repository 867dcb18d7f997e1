"""Reads roll tables from YAML, CSV, text and Markdown, and validates them as `RollTable`s."""

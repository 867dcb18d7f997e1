"""Calls WeasyPrint, and interprets and verifies its output. See `docs/weasyprint.md`."""

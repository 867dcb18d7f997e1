"""Converts finished PDFs to files for a home printer, a print shop or a download."""

"""Renders sections in parallel, paginates the results, and assembles them into PDFs."""

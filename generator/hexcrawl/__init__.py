"""Generates a printed hexcrawl from one YAML file. See `docs/architecture.md` for the design."""

"""Converts another tool's map, or a hex key in notes or a spreadsheet, to a campaign file."""

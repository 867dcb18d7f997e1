"""Builds the travel pages: rules reference, tracking sheets, hex notebook and GM's screen."""

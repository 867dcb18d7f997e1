"""Renders sections as HTML and CSS. It reads only the campaign's files and the bundled ones."""

"""Builders and readers that the tests share."""

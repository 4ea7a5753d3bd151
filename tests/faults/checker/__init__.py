"""Judges the promises from what clients saw, the public log and the bundles.

It is written from the docs and uses the standard library alone, so that it cannot share a mistake
with the service.
"""

"""Anagrams of whole phrases. See docs/algorithm.md."""

"""Letters, the trie, word lists and definitions."""

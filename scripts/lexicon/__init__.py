"""The steps that turn the word sources into the files in data/."""

"""BBCode and Markdown: one parser that reads both into a tree, and the writers."""

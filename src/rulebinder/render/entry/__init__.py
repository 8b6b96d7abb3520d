"""One entry as an HTML fragment: the same on its page, in an embed and in print."""

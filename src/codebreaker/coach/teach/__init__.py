"""Which fact to tell and how to say it, and the review of a guess."""

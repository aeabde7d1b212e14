"""The long search of kernel/study/, and the book's pages that are made with it."""

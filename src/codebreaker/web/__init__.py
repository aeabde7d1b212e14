"""The page: Python views, the site builder and the static server."""

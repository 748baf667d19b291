"""The one reader of a site's files, for the check, pytest and the site alike."""

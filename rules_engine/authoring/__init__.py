"""Tools for contributors: starting a site, writing and importing pages, and reviewing a change."""

"""Proving that pages and engines agree. Never imports MkDocs."""

from .checker import Findings, Report, check
from .results import CheckedExample, CheckedPage, Status

__all__ = ["CheckedExample", "CheckedPage", "Findings", "Report", "Status", "check"]

"""The stacking limit, which the draft invokes three times and never states."""

from ...core import Basis, Rule

STACKING = Rule("22/stacking", Basis.INFERRED)
LIMIT = 2
THE_LIMIT = f"A sector holds {LIMIT} units at most: the draft gives no limit, but says that a third would break it."

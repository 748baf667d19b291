"""The dice that a step gives."""

from collections.abc import Sequence
from typing import Annotated

from ...core import Between, Unplayable, counted

DR = Annotated[int, Between(2, 12)]
"""The total of two dice."""

Rolls = Annotated[list[DR], Between(2, 2)]
"""The attacker's DR, then the defender's."""


class Cup:
    """Deals out a step's dice as the rules call for them."""

    def __init__(self, dice: Sequence[int] | None) -> None:
        self._dice = list(dice or ())

    def roll(self, purpose: str) -> int:
        """The next die."""
        if not self._dice:
            raise Unplayable(f"a die is needed for {purpose}. Add it to `dice`.")
        return self._dice.pop(0)

    def finish(self) -> None:
        """Object to dice that nothing called for."""
        if self._dice:
            raise Unplayable(f"`dice` has {counted(len(self._dice), 'die', 'dice')} too many. Remove the last.")

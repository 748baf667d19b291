"""Rules borrowed from later editions of the series. This game's may differ, so each is an assumption."""

from ...core import Basis, Rule

LATER_SEQUENCE = Rule("later-sequence", Basis.ASSUMED)
LATER_MOVEMENT = Rule("later-movement", Basis.ASSUMED)
LATER_OVERRUN = Rule("later-overrun", Basis.ASSUMED)
LATER_SUPPLY = Rule("later-supply", Basis.ASSUMED)
LATER_COMBAT = Rule("later-combat", Basis.ASSUMED)

"""Breakout: Normandy, as its 2018 FAQ reads the L2 edition, over the Avalon Hill rulebook.

It plays a day from dawn to regrouping on any map. It leaves out the set-up and reinforcement schedule, the opening
bombardments of D-Day, and the ports and Mulberries of the extended game.
"""

from ...core import Engine
from . import (
    activation,
    advantage,
    artillery,
    assault,
    attrition,
    bombardment,
    bridges,
    casualties,
    control,
    costs,
    crossing,
    depots,
    forts,
    impulses,
    interdiction,
    landings,
    movement,
    phases,
    refit,
    regroup,
    retreats,
    stacking,
    status,
    strength,
    supply,
    victory,
    weather,
)
from .defects import defects
from .position import Normandy
from .view import scene

ENGINE = Engine(
    position=Normandy,
    mechanisms=[
        control,
        stacking,
        status,
        impulses,
        activation,
        advantage,
        weather,
        phases,
        movement,
        crossing,
        costs,
        interdiction,
        landings,
        regroup,
        bridges,
        strength,
        artillery,
        assault,
        casualties,
        retreats,
        bombardment,
        attrition,
        forts,
        supply,
        depots,
        refit,
        victory,
    ],
    scene=scene,
    defects=defects,
)

# Two armies in one hex, each with a supply unit.
from: figures
map:
  land: [C3..C5]
units:
  Howe: {kind: br, sp: 12, at: C4}
  Wagons: {kind: supply, side: british, at: C4}
  Gates: {kind: ca, sp: 10, at: C4}
  Carts: {kind: supply, side: americans, at: C4}

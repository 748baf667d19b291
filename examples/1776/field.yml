# Six hexes of open country.
from: figures
map:
  land: [B2..B4, C3..C5]

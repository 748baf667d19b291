# The rulebook's figure for 10.7.7, rebuilt from the costs that the errata give for Cases 4 and 5.
map: 1010 to 1212
hexes:
  1111: {terrain: mountain, name: example hex}
  1110: {name: hex A}
  1212: {name: hex C}
  1012: {name: hex E}
  1011: {name: hex F}
rivers: [1110 / 1111]
roads:
  - {type: main-road, through: [1212, 1111, 1011, 1012]}
chart: {terrain: {mountain: 4}}
units:
  1 Panzer: {side: axis, type: armor, hex: 1212}

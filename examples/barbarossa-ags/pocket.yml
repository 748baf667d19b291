# A major city that is a supply source, ringed by enemy zones of control.
map: 1010 to 1312
phase: soviet-movement
hexes:
  1111: {terrain: major-city, supply: soviet, held-by: soviet}
  1310: {supply: soviet, map-edge: yes}
units:
  1 Inf: {side: axis, hex: 1011}
  2 Inf: {side: axis, hex: 1212}

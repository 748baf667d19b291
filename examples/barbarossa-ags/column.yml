# A long line of clear hexes, with an Axis supply source at its western end.
map: 1011 to 1811
hexes: {1011: {supply: axis}}

# The first turn of the campaign: one defender beside the border, and one further back.
map: 1010 to 1311
scenario: 5
turn: 1
phase: axis-combat
hexes:
  1010: {border: yes}
  1011: {border: yes, supply: axis}
units:
  1 Inf: {side: axis, hex: 1110}
  2 Inf: {side: axis, hex: 1210}
  1 Rifle: {side: soviet, hex: 1111}
  2 Rifle: {side: soviet, hex: 1211}

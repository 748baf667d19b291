# New England and Canada with two strategic towns each, all held by the British.
from: figures
month: july
phase: interphase
map:
  area: new-england
  land: [A2..A4, B2..B5, C3..C5]
  areas: {canada: [A2..A4]}
  towns:
    Montreal: {hex: A2, strategic: yes, garrison: 1}
    Quebec: {hex: A4, strategic: yes, garrison: 1}
    Hartford: {hex: C3, strategic: yes, garrison: 2}
    Boston: {hex: C5, strategic: yes, garrison: 5}
units:
  Fraser: {kind: br, sp: 2, at: A2}
  Carleton: {kind: br, sp: 3, at: A4}
  Percy: {kind: br, sp: 10, at: C3}
  Howe: {kind: br, sp: 10, at: C5}

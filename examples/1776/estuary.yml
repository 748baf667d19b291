# A port up a class 3 river, and one whose blue dot is on the last hexside of it.
from: figures
month: january
map:
  land: [B2..B4, C3..C4]
  sea: [C5]
  sea-lanes: [B5, C6]
  hexsides: {B2/C3: river, B3/C3: river, B3/C4: river, B4/C4: river, B4/C5: coast, C4/C5: coast}
  towns:
    Upriver: {hex: B2, dot: C3}
    Rivermouth: {hex: C4, dot: B4}

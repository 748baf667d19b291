# A class 3 river that runs from west to east between rows B and C.
from: field
map:
  hexsides: {B2/C3: river, B3/C3: river, B3/C4: river, B4/C4: river, B4/C5: river}

# The Americans have a foothold in the German village.
from: frontline
units:
  1st Inf: {area: Village}
  2nd Inf: {army: us, area: Farm}

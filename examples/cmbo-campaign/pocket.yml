# An Allied battalion behind the enemy's line. Give E4 to the Allies to put it back in supply.
from: front-line
front: 3
owners: {E5: allies}
units:
  1st Rifles: {side: allies, sector: E5}
  1st Jäger: {side: heer, sector: E6}

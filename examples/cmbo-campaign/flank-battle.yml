# Each side has started a battle on the flank, so both have met the duty to attack. It is the Allies' turn.
from: front-line
units:
  9th Rifles: {side: allies, sector: H5}
  10th Rifles: {side: allies, sector: I5}
  9th Jäger: {side: heer, sector: H6}
  10th Jäger: {side: heer, sector: I6}
orders:
  9th Rifles: {attack: H6}
  10th Jäger: {attack: I5}
  10th Rifles: {}
  9th Jäger: {}

# American guns face a German village with a mixed garrison.
from: frontline
units:
  V Corps: {army: us, type: corps-artillery, area: Farm}
  1st Arty: {army: us, type: artillery, area: Farm, division: 1st Infantry}
  Panzers: {army: wehrmacht, type: armor, area: Village}
markers:
  IX Air Force: {kind: air, nation: us, attack: 5}
  Western: {kind: naval, nation: us, attack: 8, targets: [Village]}

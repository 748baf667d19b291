# Five shattered units. An assault that wins by 5 eliminates them all, and earns the Allies three shifts.
areas:
  Farm: {control: us}
  Village: {kind: area}
boundaries: {Farm / Village: open}
units:
  1st Inf: {army: us, area: Farm}
  Bn 1: {army: wehrmacht, area: Village, state: d2}
  Bn 2: {army: wehrmacht, area: Village, state: d2}
  Bn 3: {army: wehrmacht, area: Village, state: d2}
  Bn 4: {army: wehrmacht, area: Village, state: d2}
  Bn 5: {army: wehrmacht, area: Village, state: d2}

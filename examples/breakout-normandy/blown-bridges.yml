# Two American areas, each with a destroyed bridge to an empty German village.
areas:
  Beach: {kind: beach, nation: us, control: us}
  Farm: {control: us}
  Village: {kind: area}
boundaries:
  Beach / Farm: open
  Beach / Village: {kind: river, bridge: destroyed}
  Farm / Village: {kind: river, bridge: destroyed}
units:
  1st Inf: {army: us, area: Beach}
  1st Tank: {army: us, type: armor, area: Farm}

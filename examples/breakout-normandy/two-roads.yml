# A German village that can be reached over its bridge, or round by an empty wood.
areas:
  Beach: {kind: beach, nation: us, control: us}
  Farm: us
  Village: germans
  Wood: germans
  Hill: germans
  Zone: {kind: zone}
boundaries:
  Beach / Farm: open
  Farm / Village: {kind: river, bridge: intact}
  Farm / Wood: open
  Wood / Village: open
  Village / Hill: {kind: river, bridge: intact}
  Hill / Zone: open
units:
  1st Inf: {army: us, area: Farm}
  2nd Inf: {army: us, area: Farm}
  1st Tank: {army: us, type: armor, area: Farm}
  7th Gren: {army: wehrmacht, area: Village}

# A German bridge between the two sides' sources of supply.
areas:
  Beach: {kind: beach, nation: us, control: us}
  Village: {kind: area}
  Zone: {kind: zone}
boundaries:
  Beach / Village: {kind: river, bridge: intact}
  Village / Zone: open
units:
  1st Inf: {army: us, area: Beach}
  7th Gren: {army: wehrmacht, area: Village}

# A contested village, with a German bridge beyond it.
areas:
  Beach: {kind: beach, nation: us, control: us}
  Village: {kind: area}
  Hill: {kind: area}
boundaries:
  Beach / Village: open
  Village / Hill: {kind: river, bridge: intact}
units:
  1st Inf: {army: us, area: Village}
  2nd Inf: {army: us, area: Village}
  7th Gren: {army: wehrmacht, area: Village}
  8th Gren: {army: wehrmacht, area: Hill}

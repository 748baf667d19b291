# Six regiments wait off a beach that the Americans have cleared.
areas:
  Offshore: {kind: offshore}
  Approach: {kind: approach}
  Beach: {kind: beach, nation: us, control: us}
  Cliff: {kind: area}
boundaries: {Approach / Beach: open, Beach / Cliff: open}
units:
  1st Inf: {army: us, area: Approach}
  2nd Inf: {army: us, area: Approach}
  3rd Inf: {army: us, area: Approach}
  4th Inf: {army: us, area: Approach}
  5th Inf: {army: us, area: Approach}
  6th Inf: {army: us, area: Approach}

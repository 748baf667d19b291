# The Allied refit phase, on a road that runs inland from an American beach.
phase: allied-refit
areas:
  Beach: {kind: beach, nation: us, control: us}
  Farm: {control: us}
  Wood: {control: us}
  Village: {kind: area}
  Zone: {kind: zone}
boundaries: {Beach / Farm: open, Farm / Wood: open, Wood / Village: open, Village / Zone: open}
units:
  1st Inf: {army: us, area: Wood, state: spent}

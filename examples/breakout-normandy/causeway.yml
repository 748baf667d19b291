# Six spent Germans, with one causeway behind them. The Americans attack at AV 5 against DV 3.
from: frontline
boundaries:
  Village / Hill: {kind: flooded, bridge: intact}
units:
  7th Gren: null
  Bn 1: {army: wehrmacht, area: Village, state: spent}
  Bn 2: {army: wehrmacht, area: Village, state: spent}
  Bn 3: {army: wehrmacht, area: Village, state: spent}
  Bn 4: {army: wehrmacht, area: Village, state: spent}
  Bn 5: {army: wehrmacht, area: Village, state: spent}
  Bn 6: {army: wehrmacht, area: Village, state: spent}

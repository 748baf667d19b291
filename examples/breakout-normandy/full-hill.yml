# The hill behind the German village is fully stacked.
from: frontline
units:
  Res 1: {army: wehrmacht, area: Hill}
  Res 2: {army: wehrmacht, area: Hill}
  Res 3: {army: wehrmacht, area: Hill}
  Res 4: {army: wehrmacht, area: Hill}
  Res 5: {army: wehrmacht, area: Hill}
  Res 6: {army: wehrmacht, area: Hill}
  Res 7: {army: wehrmacht, area: Hill}
  Res 8: {army: wehrmacht, area: Hill}
  Res 9: {army: wehrmacht, area: Hill}
  Res 10: {army: wehrmacht, area: Hill}

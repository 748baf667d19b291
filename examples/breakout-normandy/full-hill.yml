# The hill behind the German village is fully stacked.
from: frontline
units:
  Res A: {army: wehrmacht, area: Hill}
  Res B: {army: wehrmacht, area: Hill}
  Res C: {army: wehrmacht, area: Hill}
  Res D: {army: wehrmacht, area: Hill}
  Res E: {army: wehrmacht, area: Hill}
  Res F: {army: wehrmacht, area: Hill}
  Res G: {army: wehrmacht, area: Hill}
  Res H: {army: wehrmacht, area: Hill}
  Res I: {army: wehrmacht, area: Hill}
  Res J: {army: wehrmacht, area: Hill}

# Germans on the road in clear weather.
areas:
  Town: {kind: area}
  Wood: {kind: area}
  Village: {kind: area}
boundaries:
  Town / Wood: open
  Wood / Village: {kind: river, bridge: intact}
units:
  7th Gren: {army: wehrmacht, area: Town}
  8th Gren: {army: wehrmacht, area: Town}

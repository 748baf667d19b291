title: Toll Road
engine: toll.py
sources:
  notes: {title: Club notes, authority: house, date: 1998, entries: toll-001..003}
chapters:
  Driving:
    8.20:
      title: Roads
      clauses: {road: A cart needs a road., toll: It pays the toll.}
    9: Coins
options:
  holiday: {title: Holiday, about: No tolls are paid.}

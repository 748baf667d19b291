towns: [Ashford, Brill, Crewe]
roads: {Ashford / Brill: yes, Brill / Crewe: yes}
carts:
  Wagon: {town: Ashford}

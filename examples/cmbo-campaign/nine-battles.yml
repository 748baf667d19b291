# Nine battles are declared along a full front, and it is the Allies' turn. Both sides have a stack in column A.
front: 5
initiative: heer
units:
  1st Rifles: {side: allies, sector: A5}
  2nd Rifles: {side: allies, sector: B5}
  3rd Rifles: {side: allies, sector: C5}
  4th Rifles: {side: allies, sector: D5}
  5th Rifles: {side: allies, sector: E5}
  6th Rifles: {side: allies, sector: F5}
  7th Rifles: {side: allies, sector: G5}
  8th Rifles: {side: allies, sector: H5}
  9th Rifles: {side: allies, sector: I5}
  10th Rifles: {side: allies, sector: J5}
  11th Rifles: {side: allies, sector: A5}
  1st Jäger: {side: heer, sector: A6}
  2nd Jäger: {side: heer, sector: B6}
  3rd Jäger: {side: heer, sector: C6}
  4th Jäger: {side: heer, sector: D6}
  5th Jäger: {side: heer, sector: E6}
  6th Jäger: {side: heer, sector: F6}
  7th Jäger: {side: heer, sector: G6}
  8th Jäger: {side: heer, sector: H6}
  9th Jäger: {side: heer, sector: I6}
  10th Jäger: {side: heer, sector: J6}
  11th Jäger: {side: heer, sector: A6}
orders:
  3rd Jäger: {attack: C5}
  2nd Rifles: {attack: B6}
  5th Jäger: {attack: E5}
  4th Rifles: {attack: D6}
  7th Jäger: {attack: G5}
  6th Rifles: {attack: F6}
  9th Jäger: {attack: I5}
  8th Rifles: {attack: H6}
  10th Jäger: {attack: J5}

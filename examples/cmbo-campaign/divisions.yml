# Two complete divisions with all 22 players, set up on 45 sectors each, before round 1.
front: 4
owners: {A5: allies, B5: allies, C5: allies, D5: allies, E5: allies}
step: force-selection
units:
  Allied HQ: {side: allies, sector: E1, role: hq, heavy-weapons: 4}
  Allied Recon: {side: allies, role: recon}
  1st Guns: {side: allies, sector: C2, role: artillery}
  2nd Guns: {side: allies, sector: H1, role: artillery}
  1st Rifles: {side: allies, sector: A5}
  2nd Rifles: {side: allies, sector: B5}
  3rd Rifles: {side: allies, sector: C5}
  4th Rifles: {side: allies, sector: D5}
  5th Rifles: {side: allies, sector: E5}
  6th Rifles: {side: allies, sector: F4}
  7th Rifles: {side: allies, sector: G4}
  8th Rifles: {side: allies, sector: H4}
  9th Rifles: {side: allies, sector: I4}
  10th Rifles: {side: allies, sector: J4}
  11th Rifles: {side: allies, sector: B4}
  12th Rifles: {side: allies, sector: I3}
  1st Motor: {side: allies, sector: C3, infantry: 9, transport: 9}
  2nd Motor: {side: allies, sector: D3, infantry: 9, transport: 9}
  3rd Motor: {side: allies, sector: G2, infantry: 9, transport: 9}
  4th Motor: {side: allies, sector: H2, infantry: 9, transport: 9}
  1st Tanks: {side: allies, sector: D5, infantry: 6, transport: 6, tanks: 5}
  2nd Tanks: {side: allies, sector: D4, infantry: 6, transport: 6, tanks: 5}
  3rd Tanks: {side: allies, sector: E4, infantry: 6, transport: 6, tanks: 5}
  4th Tanks: {side: allies, sector: F3, infantry: 6, transport: 6, tanks: 5}
  Heer HQ: {side: heer, sector: F9, role: hq, heavy-weapons: 4}
  Heer Recon: {side: heer, role: recon}
  1st Artillerie: {side: heer, sector: H8, role: artillery}
  2nd Artillerie: {side: heer, sector: C9, role: artillery}
  1st Jäger: {side: heer, sector: J5}
  2nd Jäger: {side: heer, sector: I5}
  3rd Jäger: {side: heer, sector: H5}
  4th Jäger: {side: heer, sector: G5}
  5th Jäger: {side: heer, sector: F5}
  6th Jäger: {side: heer, sector: E6}
  7th Jäger: {side: heer, sector: D6}
  8th Jäger: {side: heer, sector: C6}
  9th Jäger: {side: heer, sector: B6}
  10th Jäger: {side: heer, sector: A6}
  11th Jäger: {side: heer, sector: I6}
  12th Jäger: {side: heer, sector: B7}
  1st Grenadiers: {side: heer, sector: H7, infantry: 9, transport: 9}
  2nd Grenadiers: {side: heer, sector: G7, infantry: 9, transport: 9}
  3rd Grenadiers: {side: heer, sector: D8, infantry: 9, transport: 9}
  4th Grenadiers: {side: heer, sector: C8, infantry: 9, transport: 9}
  1st Panzer: {side: heer, sector: G5, infantry: 6, transport: 6, tanks: 5}
  2nd Panzer: {side: heer, sector: G6, infantry: 6, transport: 6, tanks: 5}
  3rd Panzer: {side: heer, sector: F6, infantry: 6, transport: 6, tanks: 5}
  4th Panzer: {side: heer, sector: E7, infantry: 6, transport: 6, tanks: 5}
players:
  Allied CO: {side: allies, rank: co}
  Able: {side: allies}
  Baker: {side: allies}
  Charlie: {side: allies}
  Dog: {side: allies}
  Easy: {side: allies}
  Fox: {side: allies}
  George: {side: allies}
  How: {side: allies}
  Item: {side: allies}
  Jig: {side: allies}
  Heer CO: {side: heer, rank: co}
  Anton: {side: heer}
  Berta: {side: heer}
  Cäsar: {side: heer}
  Dora: {side: heer}
  Emil: {side: heer}
  Friedrich: {side: heer}
  Gustav: {side: heer}
  Heinrich: {side: heer}
  Ida: {side: heer}
  Julius: {side: heer}

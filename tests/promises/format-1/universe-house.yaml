game: universe
name: Long belts
dice:
  red:
  - asteroid_belt
  - nebula
  - nebula
  - black_hole
  - pulsar
  - comet
  source: custom
objects:
  star:
    scoring:
      points: 3
    source: custom
  asteroid_belt:
    scoring:
      per: 20.0
    source: custom
  nebula:
    scoring:
      within: 25.0
      most: 8
    source: custom
objectives:
  cloud_bank:
    count: 2
    points: 11
    source: custom

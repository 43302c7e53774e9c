game: universe
edition: 2
name: Kitchen table
dice:
  blue: [comet, asteroid_belt, quasar, black_hole, quasar, spiral_galaxy]
pictures:
  diamond: [[[0, -2], [1.6, 0], [0, 2], [-1.6, 0], [0, -2]]]
objects:
  star:
    scoring: {points: 3}
  quasar:
    name: Quasar
    plural: Quasars
    picture: diamond
    span: 18
    category: quasars
    scoring: {kind: near, points: 4, bonus: 3, of: star, within: 10, most: 8}

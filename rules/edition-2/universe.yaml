# The second edition. Saved games and rules files rest on it, so it never changes.
# Lengths are millimetres. docs/house-rules.md explains every key.
# source: published (the game's own description) or house (ours).
game: universe
name: Second edition
edition: 2

play: {source: published, most_players: 6, ends_with_face_up: 2, vote_points: 10}
length: {source: house, rounds: 22, quick_rounds: 8, solo_rounds: 15}
sheet: {source: house, size: 120, pen: 0.6, overlap_area: 0.1, edge_allowance: 0.5}

# Shares of an object's key span (least_area: of the key's disc; least_fill: of the key picture's own area).
sizes: {source: house, largest: 1.5, smallest: 0.88, least_area: 0.15, least_fill: 0.34, least_width: 0.25, gaps_per_span: 3}

paths:
  source: house
  ring_gap: 0.15
  belt_width: 9
  trail_width: 2
  trail_start: 3
  trail_length: 105
  end_zone: 6

curves:
  source: house
  round_rings: yes
  ring_oval: 0.6
  ring_wobble: 0.09
  ring_clearance: 2.5
  gentle_trails: yes
  trail_bow: 0.25
  trail_wobble: 0.05

dice:
  source: house
  white: star
  green: [rocky_planet, rocky_planet, gas_giant, gas_giant, ice_planet, living_world]
  blue: [comet, asteroid_belt, nebula, black_hole, pulsar, spiral_galaxy]
  red: [comet, asteroid_belt, nebula, black_hole, pulsar, spiral_galaxy]

# Each picture's strokes are in assets/key.json.
objects:
  star:
    source: house
    name: Star
    plural: Stars
    form: star
    picture: star
    looks: spiky
    colour: "#ffd76e"
    span: 14
    category: stars
    scoring: {kind: each, points: 2}
  rocky_planet:
    source: house
    name: Rocky planet
    plural: Rocky planets
    form: planet
    picture: rocky
    looks: round
    colour: "#f0a27e"
    span: 8
    category: planets
    scoring: {kind: orbit, by_orbit: [4, 3]}
  gas_giant:
    source: house
    name: Gas giant
    plural: Gas giants
    form: planet
    picture: banded
    looks: round
    colour: "#ffb85c"
    span: 12
    category: planets
    scoring: {kind: each, points: 4}
  ice_planet:
    source: house
    name: Ice planet
    plural: Ice planets
    form: planet
    picture: icy
    looks: round
    colour: "#a5e6ff"
    span: 8
    category: planets
    scoring: {kind: orbit, by_orbit: [3, 3, 6]}
  living_world:
    source: house
    name: Living world
    plural: Living worlds
    form: planet
    picture: living
    looks: round
    colour: "#7be3a4"
    span: 9
    category: planets
    scoring: {kind: zone, points: 3, bonus: 4, first: 2, last: 2}
  comet:
    source: house
    name: Comet
    plural: Comets
    form: comet
    picture: head
    looks: round
    colour: "#8ff0e6"
    span: 7
    category: comets
    scoring: {kind: crossing, points: 1, bonus: 1, most: 6, when_drawn: yes}
  asteroid_belt:
    source: house
    name: Asteroid belt
    plural: Asteroid belts
    form: belt
    picture: rock
    looks: anything
    colour: "#d3bfa4"
    span: 47
    category: belts
    scoring: {kind: between, points: 2, bonus: 6}
  nebula:
    source: house
    name: Nebula
    plural: Nebulae
    form: body
    picture: cloud
    looks: puffy
    colour: "#ff9ad5"
    span: 39
    category: nebulae
    scoring: {kind: company, points: 4, bonus: 1, of: star, most: 8}
  black_hole:
    source: house
    name: Black hole
    plural: Black holes
    form: body
    picture: rings
    looks: ringed
    colour: "#b79cff"
    span: 31
    category: black_holes
    scoring: {kind: neighbour, points: 3, bonus: 1, of: star, most: 7}
  pulsar:
    source: house
    name: Pulsar
    plural: Pulsars
    form: body
    picture: rays
    looks: rayed
    colour: "#e4f7a6"
    span: 28
    category: pulsars
    scoring: {kind: majority, points: 2, bonus: 5}
  spiral_galaxy:
    source: house
    name: Spiral galaxy
    plural: Spiral galaxies
    form: body
    picture: spiral
    looks: wound
    colour: "#8fb8ff"
    span: 37
    category: galaxies
    scoring: {kind: series, totals: [4, 9, 14, 20, 27], further: 8}

# For one star with 1, 2, 3 or 4 different kinds of planet.
variety: {source: house, category: planets, by_kinds: [0, 1, 3, 7]}

# The names of the two that are always dealt are published; what meets them is ours.
objectives:
  stellar_nursery:
    source: house
    name: Stellar Nursery
    dealt: always
    goal: in_one_quadrant
    of: [star]
    count: 3
    points: 5
  expanse:
    source: house
    name: Expanse
    dealt: always
    goal: in_every_quadrant
    of: [star, comet, asteroid_belt, nebula, black_hole, pulsar, spiral_galaxy]
    count: 3
    points: 8
  grand_system:
    source: house
    name: Grand System
    goal: around_one_star
    of: [rocky_planet, gas_giant, ice_planet, living_world]
    count: 6
    points: 7
  garden_worlds:
    source: house
    name: Garden Worlds
    goal: total
    of: [living_world]
    count: 3
    points: 6
  planetarium:
    source: house
    name: Planetarium
    goal: total
    of: [rocky_planet, gas_giant, ice_planet, living_world]
    count: 8
    points: 4
  many_suns:
    source: house
    name: Many Suns
    goal: stars_with
    of: [rocky_planet, gas_giant, ice_planet, living_world]
    count: 4
    points: 7
  even_light:
    source: house
    name: Even Light
    goal: in_every_quadrant
    of: [star]
    count: 2
    points: 9
  full_catalogue:
    source: house
    name: Full Catalogue
    goal: kinds
    of: [comet, asteroid_belt, nebula, black_hole, pulsar, spiral_galaxy]
    count: 6
    points: 3
  comet_shower:
    source: house
    name: Comet Shower
    goal: total
    of: [comet]
    count: 4
    points: 7
  rubble_field:
    source: house
    name: Rubble Field
    goal: total
    of: [asteroid_belt]
    count: 4
    points: 8
  cloud_bank:
    source: house
    name: Cloud Bank
    goal: total
    of: [nebula]
    count: 3
    points: 5
  dark_sky:
    source: house
    name: Dark Sky
    goal: total
    of: [black_hole]
    count: 4
    points: 7
  lighthouses:
    source: house
    name: Lighthouses
    goal: total
    of: [pulsar]
    count: 4
    points: 4
  local_group:
    source: house
    name: Local Group
    goal: total
    of: [spiral_galaxy]
    count: 4
    points: 6

solo:
  source: house
  rival_in_all: {pulsar: 3}
  rival_in_each_quadrant: {star: 1}
  # The least total for each rank in the fixed-length solo game.
  ranks: {stargazer: 0, navigator: 53, astronomer: 60, world_builder: 72, cosmic_architect: 82}

# Dice with the Universe. Lengths are millimetres. docs/house-rules.md explains every key.
# source: published (the game's own description) or house (ours).
game: universe
name: Standard
edition: 3

play: {source: published, most_players: 6, ends_with_face_up: 2, vote_points: 10}
length: {source: house, rounds: 22, quick_rounds: 8, solo_rounds: 15}
sheet: {source: house, size: 120, pen: 0.6, overlap_area: 0.1, edge_allowance: 0.5}

# Shares of an object's key span (least_area: of the key's disc; core: of the key picture's mean width).
sizes:
  source: house
  largest: 1.5
  smallest: 0.88
  least_area: 0.15
  least_width: 0.19
  gaps_per_span: 3
  core: 0.97
  dots_count: no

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

# A dealt key keeps the comet and the belt, and draws the other four faces from the pool.
key:
  source: house
  familiar: [comet, asteroid_belt, nebula, black_hole, pulsar, spiral_galaxy]
  pool: [nebula, black_hole, pulsar, spiral_galaxy, wormhole, supernova, binary_star, space_station, flying_saucer]

# Each picture's strokes are in assets/key.json or assets/key-3.json.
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
    scoring: {kind: zone, points: 2, bonus: 5, first: 2, last: 2}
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
    scoring: {kind: between, points: 2, bonus: 6, blocks: earned}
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
    span: 35
    category: galaxies
    scoring: {kind: series, totals: [4, 9, 14, 20, 27], further: 8}
  wormhole:
    source: house
    name: Wormhole
    plural: Wormholes
    form: body
    picture: throat
    looks: intricate
    colour: "#e58cff"
    span: 27
    category: wormholes
    scoring: {kind: sets, points: 1, bonus: 6, partners: [wormhole], where: different_quadrants}
  supernova:
    source: house
    name: Supernova
    plural: Supernovae
    form: body
    picture: burst
    looks: bursting
    colour: "#ff8468"
    span: 34
    category: supernovae
    scoring:
      kind: count
      of: [any_but_planets]
      where: quadrant
      table: [[0, 8], [1, 7], [2, 6], [3, 5], [4, 4], [5, 3]]
  binary_star:
    source: house
    name: Binary star
    plural: Binary stars
    form: star
    picture: twins
    looks: intricate
    colour: "#ffeec2"
    span: 22
    category: binary_stars
    counts_as: [star]
    scoring: {kind: count, of: [any_planet], where: system, table: [[0, 2], [1, 3], [2, 4], [3, 5], [4, 6]]}
  space_station:
    source: house
    name: Space station
    plural: Space stations
    form: body
    picture: station
    looks: intricate
    colour: "#6fd0ff"
    span: 30
    category: space_stations
    scoring: {kind: sets, points: 3, bonus: 3, partners: [living_world]}
  flying_saucer:
    source: house
    name: Flying saucer
    plural: Flying saucers
    form: body
    picture: saucer
    looks: intricate
    colour: "#a6f56f"
    span: 29
    category: flying_saucers
    scoring: {kind: count, of: [any_object], where: near, within: 7, table: [[0, 1], [1, 3], [2, 5], [3, 7]]}

# For one star with 1, 2, 3 or 4 different kinds of planet.
variety: {source: house, category: planets, by_kinds: [0, 1, 3, 7]}

# The names of the two that are always dealt are published; what meets them is ours.
# A duel ends with its second objective, so one or two players are dealt slower ones than larger tables.
objectives:
  stellar_nursery:
    source: house
    name: Stellar Nursery
    dealt: always
    goal: in_one_quadrant
    of: [star]
    count: 3
    points: 6
  expanse:
    source: house
    name: Expanse
    dealt: always
    goal: in_every_quadrant
    of: [any_but_planets]
    count: 3
    points: 8
  grand_system:
    source: house
    name: Grand System
    tables: larger
    goal: around_one_star
    of: [any_planet]
    count: 6
    points: 7
  garden_worlds:
    source: house
    name: Garden Worlds
    tables: larger
    goal: total
    of: [living_world]
    count: 3
    points: 6
  planetarium:
    source: house
    name: Planetarium
    tables: larger
    goal: total
    of: [any_planet]
    count: 9
    points: 6
  many_suns:
    source: house
    name: Many Suns
    tables: larger
    goal: stars_with
    of: [any_planet]
    count: 5
    points: 9
  even_light:
    source: house
    name: Even Light
    tables: larger
    goal: in_every_quadrant
    of: [star]
    count: 2
    points: 9
  full_catalogue:
    source: house
    name: Full Catalogue
    tables: larger
    goal: kinds
    of: [any_blue_or_red]
    count: 6
    also: [{goal: kinds, of: [any_planet], count: 4}]
    points: 5
  comet_shower:
    source: house
    name: Comet Shower
    tables: larger
    goal: total
    of: [comet]
    count: 4
    points: 7
  rubble_field:
    source: house
    name: Rubble Field
    tables: larger
    goal: total
    of: [asteroid_belt]
    count: 3
    points: 6
  cloud_bank:
    source: house
    name: Cloud Bank
    tables: larger
    goal: total
    of: [nebula]
    count: 3
    points: 5
  dark_sky:
    source: house
    name: Dark Sky
    tables: larger
    goal: total
    of: [black_hole]
    count: 4
    points: 7
  lighthouses:
    source: house
    name: Lighthouses
    tables: larger
    goal: total
    of: [pulsar]
    count: 4
    points: 4
  local_group:
    source: house
    name: Local Group
    tables: larger
    goal: total
    of: [spiral_galaxy]
    count: 3
    points: 4
  star_gates:
    source: house
    name: Star Gates
    tables: larger
    goal: total
    of: [wormhole]
    count: 5
    points: 8
  fireworks:
    source: house
    name: Fireworks
    tables: larger
    goal: quadrants
    of: [supernova]
    count: 3
    points: 6
  double_dawn:
    source: house
    name: Double Dawn
    tables: larger
    goal: total
    of: [binary_star]
    count: 4
    points: 6
  high_frontier:
    source: house
    name: High Frontier
    tables: larger
    goal: total
    of: [space_station]
    count: 4
    points: 4
  invasion:
    source: house
    name: Invasion
    tables: larger
    goal: total
    of: [flying_saucer]
    count: 3
    points: 5
  grand_tour:
    source: house
    name: Grand Tour
    tables: duel
    goal: kinds
    of: [any_blue_or_red]
    count: 5
    also: [{goal: kinds, of: [any_planet], count: 4}]
    points: 8
  deep_space:
    source: house
    name: Deep Space
    tables: duel
    goal: total
    of: [any_blue_or_red]
    count: 12
    points: 7
  orrery:
    source: house
    name: Orrery
    tables: duel
    goal: total
    of: [any_planet]
    count: 10
    points: 10
  empire:
    source: house
    name: Empire
    tables: duel
    goal: stars_with
    of: [any_planet]
    count: 4
    also: [{goal: total, of: [any_planet], count: 8}]
    points: 8
  milky_way:
    source: house
    name: Milky Way
    tables: duel
    goal: total
    of: [star]
    count: 6
    also: [{goal: total, of: [any_planet], count: 6}]
    points: 8
  clear_skies:
    source: house
    name: Clear Skies
    tables: duel
    goal: total
    of: [any_but_planets]
    count: 13
    also: [{goal: none, of: [comet]}]
    points: 7
  rock_and_ice:
    source: house
    name: Rock and Ice
    tables: duel
    goal: total
    of: [comet]
    count: 4
    also: [{goal: total, of: [asteroid_belt], count: 3}]
    points: 9
  cradle:
    source: house
    name: Cradle
    tables: duel
    goal: total
    of: [nebula]
    count: 2
    also: [{goal: total, of: [any_planet], count: 8}]
    points: 9
  abyss:
    source: house
    name: Abyss
    tables: duel
    goal: total
    of: [black_hole]
    count: 3
    also: [{goal: kinds, of: [any_blue_or_red], count: 6}]
    points: 8
  beacons:
    source: house
    name: Beacons
    tables: duel
    goal: quadrants
    of: [pulsar]
    count: 4
    points: 8
  island_universes:
    source: house
    name: Island Universes
    tables: duel
    goal: total
    of: [spiral_galaxy]
    count: 3
    also: [{goal: total, of: [any_planet], count: 7}]
    points: 9
  shortcuts:
    source: house
    name: Shortcuts
    tables: duel
    goal: quadrants
    of: [wormhole]
    count: 4
    points: 8
  stardust:
    source: house
    name: Stardust
    tables: duel
    goal: total
    of: [supernova]
    count: 2
    also: [{goal: total, of: [any_planet], count: 8}]
    points: 9
  twin_sunsets:
    source: house
    name: Twin Sunsets
    tables: duel
    goal: total
    of: [binary_star]
    count: 3
    also: [{goal: total, of: [any_planet], count: 7}]
    points: 9
  colonies:
    source: house
    name: Colonies
    tables: duel
    goal: total
    of: [space_station]
    count: 3
    also: [{goal: total, of: [any_planet], count: 7}]
    points: 9
  first_contact:
    source: house
    name: First Contact
    tables: duel
    goal: total
    of: [flying_saucer]
    count: 3
    also: [{goal: total, of: [living_world], count: 3}]
    points: 9

solo:
  source: house
  rival_in_all: {pulsar: 3}
  rival_in_each_quadrant: {star: 1}
  # The least total for each rank in the fixed-length solo game.
  ranks: {stargazer: 0, navigator: 53, astronomer: 60, world_builder: 72, cosmic_architect: 82}

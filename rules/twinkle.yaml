# Twinkle. docs/house-rules.md explains every key.
# source: published (the game's own description), reported (players' reviews) or house (ours).
# A rule that mixes sources carries the least certain one.
game: twinkle
name: Standard
edition: 2

play: {source: published, most_players: 4, rounds: 7, branches: 2, most_missions: 3}
options: {source: reported, catch_up: true, spare_colours: 2}

# How each colour scores. A row of a table is [count, points], and holds from that count up.
yellow: {source: published, scores: together, colour: same, where: sky, table: [[1, 1], [2, 3], [3, 6]]}
blue: {source: published, scores: together, colour: same, where: star, table: [[1, 1], [2, 4]], repeats: true}
# The idea is published, the numbers reported.
black:
  source: reported
  scores: together
  counts: sum
  colour: same
  where: constellation
  table: [[1, 1], [7, 3], [13, 5], [19, 7]]
# The idea is published, the details reported and house.
red: {source: house, colour: other, parity: better, where: line, table: [[1, 1]], repeats: true}
# The ideas are reported, the details house.
green: {source: house, shape: same, where: constellation, table: [[1, 1]], repeats: true}
purple: {source: house, where: neighbours, table: [[0, 0], [1, 1], [2, 3], [3, 4]]}
twinkle: {source: published, points: 2}

contest: {source: house, ties: all, most_needs_one: true}

# The box has ten easier missions and ten harder (reported). Every mission's tier, points and solo par are ours.
missions:
  highest_sum: {source: house, name: Blaze, measure: sum, best: most, points: 3, par: 43, tier: easier}
  most_colours: {source: house, name: Rainbow, measure: colours, best: most, points: 3, par: 6, tier: easier}
  most_types: {source: house, name: Collector, measure: types, best: most, points: 3, par: 5, tier: easier}
  most_tips: {source: house, name: Wide Crown, measure: tips, best: most, points: 3, par: 5, tier: easier}
  most_even: {source: house, name: Even Keel, measure: even, best: most, points: 3, par: 5, tier: easier}
  most_odd: {source: house, name: Odd Company, measure: odd, best: most, points: 3, par: 5, tier: easier}
  most_d4s: {source: house, name: Little Lights, measure: dice, sides: [4], best: most, points: 3, par: 3, tier: easier}
  most_d12s: {source: house, name: Giants, measure: dice, sides: [12], best: most, points: 3, par: 5, tier: easier}
  most_of_one_colour: {source: house, name: Star Cluster, measure: one_colour, best: most, points: 3, par: 4, tier: easier}
  most_top_faces: {source: house, name: Full Shine, measure: top_faces, best: most, points: 3, par: 3, tier: easier}
  lowest_sum: {source: published, name: Faint Glow, measure: sum, best: least, points: 3, par: 26, tier: harder}
  fewest_types: {source: published, name: Kindred Shapes, measure: types, best: least, points: 3, par: 2, tier: harder}
  fewest_colours: {source: published, name: Pure Light, measure: colours, best: least, points: 3, par: 2, tier: harder}
  longest_line: {source: house, name: Long Reach, measure: longest_line, best: most, points: 3, par: 5, tier: harder}
  most_twinkles: {source: house, name: Sparkler, measure: twinkles, best: most, points: 3, par: 4, tier: harder}
  most_of_one_value: {source: house, name: Echo, measure: one_value, best: most, points: 3, par: 3, tier: harder}
  most_steps: {source: house, name: Staircase, measure: steps, best: most, points: 3, par: 3, tier: harder}
  most_heirs: {source: house, name: Family Ties, measure: heirs, best: most, points: 3, par: 3, tier: harder}
  steepest_drop: {source: house, name: Falling Star, measure: drop, best: most, points: 3, par: 8, tier: harder}
  most_colours_on_a_line: {source: house, name: Aurora, measure: line_colours, best: most, points: 3, par: 4, tier: harder}

solo:
  source: house
  # The least total for each rank, with two missions.
  ranks: {stargazer: 0, navigator: 15, astronomer: 22, star_weaver: 27, keeper_of_the_sky: 31}

game: twinkle
name: Our box
yellow:
  by_count:
  - 2
  - 5
  source: custom
blue:
  pair: 6
  source: custom
black:
  sums:
  - 1
  - 10
  points:
  - 2
  - 9
  source: custom
red:
  points: 2
  source: custom
green:
  points: 2
  source: custom
purple:
  by_neighbours:
  - 1
  - 2
  - 2
  - 7
  source: custom
twinkle:
  points: 3
  source: custom
missions:
  lowest_sum:
    points: 5
    source: custom

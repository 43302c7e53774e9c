game: twinkle
name: Our box
green: {shape: any, value: lower, where: neighbours, table: [[1, 2], [2, 5]], repeats: false}
twinkle: {points: 3}

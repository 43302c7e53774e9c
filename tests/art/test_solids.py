import math

import pytest
from PySide6.QtGui import QVector3D

from cosmos_gui.art.solids import shapes, throws


@pytest.mark.parametrize("sides, corners", [(4, 3), (6, 4), (8, 3), (10, 4), (12, 5)])
def test_a_solid_is_closed_and_has_each_number_once(sides, corners):
    faces = shapes.solid(sides)
    assert [len(face.corners) for face in faces] == [corners] * sides
    points = [
        [c + x * r + y * d for c, r, d in zip(face.centre, face.right, face.down)]
        for face in faces
        for x, y in face.corners
    ]
    assert all(sum(math.dist(point, other) < 0.01 for other in points) >= 3 for point in points)
    for shown in range(1, sides + 1):
        assert sorted(shapes.numbers(sides, shown)) == list(range(1, sides + 1))


@pytest.mark.parametrize("mirrored", [False, True])
def test_every_throw_ends_on_the_rolled_face_inside_its_room_and_clear_of_the_others(mirrored):
    rests = [throws.pose(lane, throws.LANDED, mirrored) for lane in range(len(throws.paths()))]
    for rest in rests:
        assert rest.height == 0
        assert abs(rest.x) + 0.6 < throws.SPREAD[0] / 2 and abs(rest.y) + 0.6 < throws.SPREAD[1] / 2
        assert all(math.dist(rest[:2], other[:2]) > 1.3 for other in rests if other is not rest)
        for sides in shapes.SIDES:
            facing = [rest.turn.rotatedVector(QVector3D(*face.normal)).z() for face in shapes.solid(sides)]
            assert shapes.numbers(sides, 3)[facing.index(max(facing))] == 3
            assert max(facing) - sorted(facing)[-2] > 0.2

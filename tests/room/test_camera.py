from io import BytesIO
from itertools import product

import numpy as np
import pytest
from PIL import Image

from whoknows.room.agent import Look
from whoknows.room.camera import photograph
from whoknows.room.world import BOXES, EDGE, WALKS, Pose, towards

SEEKER = Pose((0, 4), (0, -1))
RED, MOUTH, FRAME = (232, 24, 40), (110, 16, 24), (36, 100, 214)
TOPS = {"dark": (44, 42, 46), "light": (255, 255, 250)}
OVERLAY = 215  # rows above this hold the close-up and the dial


def pixels(*arguments):
    return np.asarray(Image.open(BytesIO(photograph(*arguments))).convert("RGB"))


def where(image, colour):
    """Rows and columns."""
    return np.nonzero((image == colour).all(axis=2))


def test_a_frame_is_the_same_png_every_time():
    shot = (SEEKER, (1, -3), Look((0, 1), 0.4, 0.2))
    image = Image.open(BytesIO(photograph(*shot)))
    assert (image.format, image.size) == ("PNG", (512, 512))
    assert photograph(*shot) == photograph(*shot)


def test_an_agent_out_of_view_leaves_no_trace():
    assert photograph(SEEKER, (1, 5), None) == photograph(SEEKER, (-4, 4), None)
    assert where(pixels(SEEKER, (1, 5), None), RED)[0].size == 0


@pytest.mark.parametrize(("box", "way"), list(product(BOXES, WALKS.values())))
def test_a_box_fills_the_foreground_from_the_next_cell(box, way):
    cell = (BOXES[box][0] - way[0], BOXES[box][1] - way[1])
    rows, columns = where(pixels(Pose(cell, way), (5, 5), None), TOPS[box])
    assert rows.size > 4000
    assert columns.mean() == pytest.approx(256, abs=2)


@pytest.mark.parametrize(("box", "cell"), list(product(BOXES, [(0, -4), (0, 0), (0, 2)])))
def test_the_arrow_on_the_floor_reaches_the_box_that_is_looked_at(box, cell):
    image = pixels(SEEKER, cell, Look(towards(cell, BOXES[box]), 0, None))[OVERLAY:]
    arrow = np.transpose(where(image, RED))
    gaps = {
        name: np.linalg.norm(arrow - np.mean(where(image, top), axis=1), axis=1).min()
        for name, top in TOPS.items()
    }
    assert gaps.pop(box) < 60 < gaps.popitem()[1]


@pytest.mark.parametrize("box", BOXES)
def test_the_dial_shows_the_box_when_all_else_is_out_of_frame(box):
    pose = Pose((0, 3), (0, 1))
    image = pixels(pose, (5, 4), Look(towards((5, 4), BOXES[box]), 0, None))
    assert [name for name, top in TOPS.items() if where(image, top)[0].size] == [box]


@pytest.mark.parametrize(("face", "heading"), list(product((1, 0.3, -0.3, -1), [(0, 1), (0, -1)])))
def test_the_close_up_smiles_or_frowns_even_from_behind(face, heading):
    rows, columns = where(pixels(SEEKER, (0, -4), Look(heading, face, None))[:130], MOUTH)
    corner, middle = (rows[columns == c].mean() for c in (columns.min(), int(columns.mean())))
    assert middle - corner == pytest.approx(18 * face, abs=2)


def test_the_sign_is_drawn_only_when_given():
    none, calm, glad, sad = (
        photograph(SEEKER, (0, 0), Look((0, 1), 0, sign)) for sign in (None, 0, 0.2, -0.2)
    )
    assert none == calm
    assert len({calm, glad, sad}) == 3


def test_every_place_in_front_is_shown_on_its_own_side():
    pose = Pose((0, 1), (0, 1))
    for x, y in product((-EDGE, -3, -1, 1, 3, EDGE), (2, 3, EDGE)):
        image = pixels(pose, (x, y), Look((0, 1), 0, None))
        shirt = (33, 93, 199)
        _, columns = where(image, FRAME if abs(x) > y - 1 else shirt)
        assert np.sign(columns.mean() - 256) == np.sign(x), (x, y)

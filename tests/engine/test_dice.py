from collections import Counter
from hashlib import blake2b
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from astrolabio.engine import Dice, Refusal, SuppliedRoll
from astrolabio.engine.dice import seed_hash


def big(draw):
    return draw.between(0, 2**60)


def test_a_roll_is_blake2b_of_the_seed_and_its_key():
    secret = blake2b(b"7", digest_size=32).digest()
    block = int.from_bytes(blake2b(b"3|turn-2|1|attack|Nido|0|0", key=secret).digest())
    draw = Dice(7, epoch=3, phase="turn-2").draw("attack", 1, "Nido")
    assert [draw.die(), draw.die()] == [block % 6 + 1, block // 6 % 6 + 1]


def test_reordering_rolls_buys_no_new_one():
    one, other = Dice(1), Dice(1)
    first = [big(one.draw("trade", 0)), big(one.draw("spy", 0))]
    assert [big(other.draw("spy", 0)), big(other.draw("trade", 0))] == first[::-1]


def test_every_part_of_the_key_changes_the_roll():
    again = Dice(1)
    again.draw("a", 0, "x")
    draws = [Dice(1).draw(*key) for key in (("a", 0, "x"), ("b", 0, "x"), ("a", 1, "x"), ("a", 0, "y"))]
    draws += [dice.draw("a", 0, "x") for dice in (Dice(2), Dice(1, epoch=1), Dice(1, phase="later"), again)]
    assert len({big(draw) for draw in draws}) == 8


def test_counts_carry_a_phase_over_a_restart_and_end_with_it():
    dice = Dice(1, phase="turn-1")
    dice.draw("a")
    restored = Dice(1, phase="turn-1", counts=dice.counts)
    assert big(restored.draw("a")) == big(dice.draw("a"))
    dice.enter("turn-2")
    assert dice.counts == {}


def test_fudge_totals_follow_four_three_sided_dice():
    draw = Dice(1).draw("many")
    totals = Counter(sum(draw.fudge()) for _ in range(40_500))
    for total, ways in zip(range(-4, 5), (1, 4, 10, 16, 19, 16, 10, 4, 1), strict=True):
        assert totals[total] == pytest.approx(500 * ways, abs=4 * (500 * ways) ** 0.5)


def test_every_order_of_a_shuffle_is_as_likely():
    draw = Dice(1).draw("many")
    orders = Counter(tuple(draw.shuffled("abc")) for _ in range(6_000))
    assert all(orders[order] == pytest.approx(1_000, abs=120) for order in permutations("abc"))


def test_weights_and_chances_keep_their_proportions():
    draw = Dice(1).draw("many")
    picked = Counter(draw.weighted("abc", (1, 0, 3)) for _ in range(4_000))
    assert picked == {"a": pytest.approx(1_000, abs=110), "c": pytest.approx(3_000, abs=110)}
    assert not any(draw.chance(0) for _ in range(500))
    assert all(draw.chance(100) for _ in range(500))


@given(st.lists(st.integers(), unique=True, max_size=12), st.integers(0, 15))
def test_a_sample_never_repeats(items, count):
    sample = Dice(1).draw("sample").sample(items, count)
    assert len(set(sample)) == min(count, len(items))
    assert set(sample) <= set(items)


def test_supplied_dice_serve_only_their_own_roll():
    supplied = [SuppliedRoll(phase="setup", purpose="trade", seat=0, nth=1, values=(1, 1, 0, -1))]
    dice, unaided = Dice(1, supplied=supplied), Dice(1)
    assert big(dice.draw("trade", 0)) == big(unaided.draw("trade", 0))
    assert dice.draw("trade", 0).fudge() == (1, 1, 0, -1)


def test_a_supplied_die_cannot_show_a_face_that_it_lacks():
    dice = Dice(1, supplied=[SuppliedRoll(phase="setup", purpose="d6", values=(7,))])
    with pytest.raises(Refusal, match="impossible_die"):
        dice.draw("d6").die()


def test_the_published_hash_is_plain_sha256():
    assert seed_hash("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"

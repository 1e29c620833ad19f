"""Generated editions: small ones that run short of things, and ones at the kernel's limits."""

from random import Random

from paleolithic.bots.kernel import limits
from paleolithic.rules import GOODS, RESOURCES, Rules, build_edition
from tests.support import edition_data


def generated(seed, largest=False):
    """An edition, with rules and a number of players for it."""
    rng = Random(seed)

    def size(least, most, limit):
        return limit if largest else rng.randint(least, most)

    def goods(most, kinds=GOODS):
        return {good: rng.randint(0, most) for good in rng.sample(kinds, rng.randint(0, 3))}

    die = [rng.randint(0, 3) for _ in range(size(1, 6, limits.MAX_FACES))]
    if largest:
        die[0] = limits.MAX_FACE
    numbers = list(range(limits.MAX_SITES if largest else 2 * max(die) + 2))
    order = rng.sample(numbers, len(numbers))
    reach = size(1, 2, limits.MAX_PATHS // 2)
    cultures = [f"culture-{n}" for n in range(size(4, 6, limits.MAX_CULTURES))]
    legends = [f"legend-{n}" for n in range(size(1, 3, limits.MAX_LEGENDS))]
    tiles = size(0, 5, 27)
    most = 20 if largest else 3
    data = {
        "id": f"generated-{seed}",
        "name": "Generated",
        "die": die,
        "limits": {
            "goal": size(1, 6, 10),
            "full_goal": size(3, 9, 14),
            "resources": size(0, 9, 90),
            "cavemen": size(2, 5, limits.MAX_CAVEMEN),
            "huts": size(0, 3, limits.MAX_HUTS),
            "artifact_slots": size(0, 4, 8),
            "village_slots": size(0, 3, limits.MAX_SLOTS - 8),
            "village_points": rng.randint(0, 4),
            "idle_rounds": size(1, 4, 3),
        },
        "supply": dict(
            zip(
                GOODS,
                (127, 64, 32, 32, 127) if largest else rng.choices(range(12), k=5),
                strict=True,
            )
        ),
        "cultures": [
            {
                "id": name,
                **dict.fromkeys(("name", "animal", "colour"), name),
                "home": rng.choice(numbers),
                "own_points": rng.randint(0, 3),
                "set": goods(2, RESOURCES),
                "set_points": rng.randint(0, 5),
            }
            for name in cultures
        ],
        "sites": [
            {
                "number": number,
                "name": str(number),
                "at": [23, 121],
                "paths": sorted(
                    {order[(place + way) % len(order)] for way in range(-reach, reach + 1)}
                    - {number}
                ),
                "harvest": [
                    {"from": rng.randint(0, 6), **goods(most)} for _ in range(size(0, 4, 5))
                ],
            }
            for place, number in enumerate(order)
        ],
        "artifacts": [
            {
                "id": f"artifact-{n}",
                "name": str(n),
                "culture": rng.choice(cultures),
                "category": rng.choice(RESOURCES),
                "points": rng.randint(0, 6),
                "cost": goods(most - 1),
            }
            for n in range(size(0, 14, limits.MAX_CARDS - tiles))
        ],
        "villages": [
            {"id": f"tile-{n}", "name": str(n), "cost": goods(most)} for n in range(tiles)
        ],
        "legends": [
            {
                "id": name,
                "name": name,
                "figure": name,
                "back": rng.choice(legends),
                "uses": rng.randint(1, 3),
                "cubes": goods(2, RESOURCES),
                "pay": rng.random() < 0.5,
                "gain": goods(3),
                "recruit": largest or rng.random() < 0.8,
                "roll_for": rng.choice([None, "cube", *GOODS[2:]]),
            }
            for name in legends
        ],
    }
    rules = Rules(rng.random() < 0.5, rng.choice([None, *legends * 2]), rng.random() < 0.5)
    return build_edition(data), rules, rng.randint(2, 4)


def too_large():
    """The frozen edition with more food than the kernel can count."""
    data = edition_data()
    data["supply"]["food"] = limits.MAX_GOOD + 1
    return build_edition(data)

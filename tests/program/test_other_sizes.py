"""The trials, with their own bounds, at sizes, angles, densities and spacings that they do not use."""

import sys
import unittest
from unittest import mock

from support.program import ROOT, SLOSH

sys.path.insert(0, str(ROOT / "tests" / "trials"))
import harness  # noqa: E402
import liquid  # noqa: E402
import walls  # noqa: E402

# A tank under an eighth as deep as it is wide is left out. The nudge makes a bore in it, which takes the swing
# out of real water too.
LIQUID = {
    liquid.volume: [50, 130], liquid.depth: [60, 100, 200], liquid.front: [15, 20, 45],
    liquid.slosh: [(60, 15), (80, 12), (100, 15), (160, 20), (100, 25), (120, 30), (60, 20)],
    liquid.creep: [5, 20, -10], liquid.u_tube: [6, 10, 24, 32], liquid.hourglass: [3, 5, 8],
    liquid.floats: [0.2, 0.3, 0.7, 0.85], liquid.plank: [0.2, 0.7, 0.8], liquid.worm_pipe: [4, 8, 10, 12, 16],
    liquid.bowls: [((16, 20, 28),), ((32, 48, 360),)],
}
WALLS = {
    walls.thin_walls: [(0.002, 10), (0.005, 45), (0.03, 0)], walls.wedge: [2, 3, 10, 20],
    walls.paddle: [200, -1200, 2000], walls.piston: [0.3, 0.5, 0.85],
    walls.flask: [(0.01, 1), (0.02, 0.5), (0.08, 5)], walls.ball: [0.1, 0.2, 0.5],
}


def check(test, cases):
    for trial, variants in cases.items():
        for arguments in variants:
            with test.subTest(trial=trial.__name__, arguments=arguments):
                spread = arguments if isinstance(arguments, tuple) else [arguments]
                result = trial(harness.Engine(str(SLOSH)), *spread)
                test.assertTrue(result.holds, result.figure)


class SlowLiquidTrialsAtOtherSizes(unittest.TestCase):
    def test_hold(self):
        check(self, LIQUID)


class WallTrialsAtOtherSizes(unittest.TestCase):
    def test_hold(self):
        check(self, WALLS)


class SlowTrialsAtOtherSpacings(unittest.TestCase):
    def test_hold(self):
        # The paddle's board is in spacings and its blade in metres, so it fits at one spacing only.
        cases = {trial: [()] for trial in liquid.TRIALS + walls.TRIALS if trial is not walls.paddle}
        for spacing in (0.025, 0.05):
            with (self.subTest(spacing=spacing), mock.patch.object(harness, "S", spacing),
                  mock.patch.object(liquid, "S", spacing), mock.patch.object(walls, "S", spacing)):
                check(self, cases)


if __name__ == "__main__":
    unittest.main()

"""The page works out what the desktop program does."""
import csv
import math
import subprocess

from browser import ROOT, PageTest


def desktop(*arguments):
    return subprocess.run([ROOT / "build/ballrig", *arguments], check=True, capture_output=True, text=True).stdout


def agree(one, other):
    """The two C libraries round a sine differently, in its last bit."""
    return one == other or math.isclose(float(one), float(other), rel_tol=1e-6, abs_tol=1e-6)


class Numbers(PageTest):
    def test_every_preset_has_the_desktops_table(self):
        self.open()
        names = [line.split()[0] for line in desktop("presets").splitlines()]
        self.assertGreater(len(names), 60)
        for name in names:
            with self.subTest(name):
                wanted = list(csv.reader(desktop("bake", name).splitlines()))
                got = list(csv.reader(self.script("return ballrig.program.bake(arguments[0])", f"#preset={name}").splitlines()))
                self.assertEqual((got[0], len(got)), (wanted[0], len(wanted)))
                apart = [(row[0], column, one, other) for row, same in zip(got, wanted)
                         for column, one, other in zip(got[0], row, same) if not agree(one, other)]
                self.assertEqual(apart[:3], [])

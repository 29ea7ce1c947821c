"""The gridwalk command of a wheel: it becomes the program that lies in the package.

It is outside the package, so that it need not wait for NumPy to be imported.
"""

import os
import sys


def main() -> None:
    program = os.path.join(os.path.dirname(__file__), "gridwalk", "gridwalk")
    os.execv(program, [program, *sys.argv[1:]])

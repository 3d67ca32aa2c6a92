"""The examples in the docs print what they are said to."""

import doctest
from pathlib import Path

import make24


def test_the_researchers_page():
    page = Path(__file__).parents[3] / "docs/researchers.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 10) == (0, True)


def test_the_packages_docstring():
    failed, tried = doctest.testmod(make24)
    assert (failed, tried > 0) == (0, True)

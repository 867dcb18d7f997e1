"""Defines a locked, wholly generated campaign for the commands that edit one."""

import pytest

from helpers.projects import Project


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path, seed=3, map={"size": "12x10", "sea": "west"}).lock_world()

import asyncio

import pytest

from tests.classes.school import Device


@pytest.fixture
def devices(tmp_path):
    """Gives a new device at each call."""
    made = []

    def another():
        made.append(Device(tmp_path / str(len(made)), runner))
        return made[-1]

    with asyncio.Runner() as runner:
        yield another
        for device in made:
            runner.run(device.app.close())


@pytest.fixture
def teacher(devices):
    """Her class has Léa, Noé and Tom."""
    return devices().open_class()


@pytest.fixture
def empty(devices):
    return devices().open_class(names=())

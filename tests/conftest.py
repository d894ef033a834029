import os

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # so that no test reaches the desktop's power manager

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("thorough", settings.get_profile("seeded"), max_examples=900)
settings.load_profile("seeded")


@pytest.fixture
def battle_path(tmp_path):
    return tmp_path / "Partie é #1 100%.ocbattle"


@pytest.fixture(scope="session")
def qapp():
    from offcourse.ui.shell import app  # only the tests that ask for it need Qt

    return app.application()

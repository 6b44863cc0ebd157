import os

import pytest

import ashta


@pytest.fixture(scope="session", autouse=True)
def tables(tmp_path_factory):
    """The default folder, with KRvK and KPvK solved to mate, and KRvK under a rule of five moves."""
    folder = tmp_path_factory.mktemp("tables")
    os.environ["ASHTA_TABLES"] = str(folder)
    ashta.solve("KPvK")
    ashta.solve("KRvK")
    ashta.solve("KRvK", move_rule=5)
    return folder

from tests.pocket.building import built, site_url  # noqa: F401

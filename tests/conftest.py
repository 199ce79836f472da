from hypothesis import HealthCheck, settings

# The same examples at every run, and no clock: a test must never be flaky.
settings.register_profile(
    "steady",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("steady")

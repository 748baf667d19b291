import os

from hypothesis import HealthCheck, settings

# Seeded, so that a run that passes always passes. For a long search, set RULINGS_TRIES to some thousands.
settings.register_profile(
    "properties",
    max_examples=int(os.environ.get("RULINGS_TRIES", 100)),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("properties")

"""The names of a campaign's main file and of its lock."""

from pathlib import Path

CAMPAIGN_FILE_NAME = "campaign.yaml"
LOCK_SUFFIX = ".lock.yaml"


def get_lock_path(campaign_path: Path) -> Path:
    return campaign_path.with_name(campaign_path.stem + LOCK_SUFFIX)

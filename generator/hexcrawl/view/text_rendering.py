"""Words a text for the campaign's system. Every printed text passes through here once."""

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.world.text.legacy_text import convert_legacy_text, needs_legacy_conversion


def render_for_system(campaign: Campaign, text: str) -> str:
    """Return `text` with its mechanics worded, including those in text from an earlier release."""
    if needs_legacy_conversion(campaign):
        text = convert_legacy_text(text)
    return campaign.system.mechanics.render_text(text, campaign.file.language)

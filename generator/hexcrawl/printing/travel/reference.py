"""Builds the rules reference from data that the players may see. `gm_reference` extends it."""

from dataclasses import replace

from hexcrawl.printing.geometry import PageGeometry
from hexcrawl.printing.section import Section, TemplateContext
from hexcrawl.printing.travel import odds_tables
from hexcrawl.printing.travel.day_diagram import build_day_diagram
from hexcrawl.printing.travel.rules_view import RulesView, build_rules_view
from hexcrawl.printing.travel.worked_example import WorkedExample, build_sample_example
from hexcrawl.rules.party import get_party_pace
from hexcrawl.rules.points import format_points
from hexcrawl.translations import Translations
from hexcrawl.view.public_model import PlayerView, TravelView

TRAVEL_STYLE_SHEETS = ("travel.css",)


def create_rules_context(
    rules_view: RulesView, travel: TravelView, translations: Translations
) -> TemplateContext:
    """Return the variables of `travel/parts.html`, which the reference and the screen share."""
    push_on = travel.rules.get_activity("push")
    return {
        "book": rules_view,
        "pace": get_party_pace(travel.party, travel.rules),
        "push_name": push_on.name if push_on else "",
        "party": travel.party,
        "rolls": odds_tables.build_roll_odds_rows(travel, translations),
        "pushes": odds_tables.build_push_on_odds_rows(travel),
        "shortfalls": odds_tables.SHORTFALLS,
        "points": format_points,
    }


def build_reference_sections(
    rules_view: RulesView,
    travel: TravelView,
    example: WorkedExample,
    page: PageGeometry,
    **extra_context: object,
) -> list[Section]:
    """Return a section for the rules and a section for the worked example.

    They are separate because the example depends on the map, so more edits invalidate its cached
    render. `extra_context` adds or overrides template variables.
    """
    translations = example.view.look.words
    context = {
        "example": example,
        "sketch": build_day_diagram(example),
        "track": (),
        "distances": (),
    }
    rules_section = Section(
        "travel-rules",
        translations("travel_rules"),
        "travel/reference.html",
        {**create_rules_context(rules_view, travel, translations), **context, **extra_context},
        TRAVEL_STYLE_SHEETS,
        layout="flow",
        columns=2 if page.large else 1,
        starts_new_page=True,
    )
    return [rules_section, replace(rules_section, template="travel/worked.html")]


def build_player_reference_sections(view: PlayerView, page: PageGeometry) -> list[Section]:
    """Return the players' reference, whose worked example is on the sample map."""
    rules_view = build_rules_view(view.map, view.travel.rules, "players")
    example = build_sample_example(view.map, view.travel)
    return build_reference_sections(rules_view, view.travel, example, page)

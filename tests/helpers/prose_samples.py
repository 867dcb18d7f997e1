"""Generates ordinary game prose that resembles Markdown, and extracts the text of HTML."""

import html
import re

from hexcrawl.printing.templating.prose_html import ProseRenderer

PREFIXES = [
    *("", "", "", "# of ", "## ", "#3 ", "> ", ">", ">= ", "- 2 ", "+ 1 ", "-1 ", "+2 ", "- d6 "),
    *("1066. ", "3) ", "07. ", "1. - 2 ", "[Trap]: ", "```", "~~~ ", "=== ", "| ", "    "),
]
PHRASES = [
    *("guards", "pit", "silver", "to Notice", "the ford", "Öl", "12", "2d6", "d8+1", "1d4-1"),
    *("2d6*10", "1d4*100", "a*b", "(1d6)*(2d6)", "(1d4)*(3)", "3 * 4", "10'*20'", "2**3", "50%*2"),
    *("gp*", "(*)", '"*"', "____", "(___)", "old_map_2", "[Door](locked)", "[sic]", "[1][2]"),
    *("[x]", "<5", ">3", "<b>", "<ann@inn.example>", "<http://inn.example>", "&amp;", "&#35;"),
    *("R&D", "`key`", "`", "~20", "~~gone~~", "#4", "a|b", "C:\\maps", "1/2", "$5", "50%", "^2"),
    *("--", "...", "(c)", "=", "+/-", "@dawn", "it's", '"Halt!"', "×2", "−1", "½"),
]
SEPARATORS = [" ", " ", " ", ", ", ". ", ": ", "; "]
LITERAL_LINES = ["___", "* * *", "---", "- - -", "***", "===", "```", "~~~", "[Trap]: pit", "#"]


def generate_paragraph(random, max_phrase_count=8):
    if random.random() < 0.05:
        return random.choice(LITERAL_LINES)
    phrases = random.choices(PHRASES, k=random.randint(1, max_phrase_count))
    text = "".join(phrase + random.choice(SEPARATORS) for phrase in phrases[:-1]) + phrases[-1]
    return random.choice(PREFIXES) + text


def render_text(markdown, dialect="basic"):
    """Return the text that `markdown` prints."""
    markup = ProseRenderer(dialect=dialect).render_blocks(markdown)
    return html.unescape(re.sub("<[^>]*>", "", markup))


def remove_whitespace(text):
    return "".join(text.split())

"""End-to-end tests of the preview in Chromium."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
CHROMIUM_FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync"),
]
SERIALIZE_NODE_SCRIPT = """function serializeNode(node) {
  const attributes = [...node.attributes ?? []].map(a => `${a.namespaceURI} ${a.name}=${a.value}`);
  const content = node.nodeValue ?? [...node.childNodes].map(serializeNode);
  return `${node.nodeName}(${attributes.sort()})[${content}]`;
}"""
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=CHROMIUM_FLAGS)


@pytest.fixture
def page(browser):
    page, errors = browser.new_page(viewport={"width": 1200, "height": 500}), []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    page.close()
    assert not errors


def get_pane(page, name, audience="gm"):
    return page.frame_locator(f"#{name} iframe[data-audience={audience}]")


def test_a_click_opens_an_entry_that_keeps_its_position_through_edits_and_errors(
    page, server, edit_campaign
):
    page.goto(server.url)
    entry = get_pane(page, "book").locator("#place-The_Barrow")
    expect(page.locator("#status")).to_contain_text("Updated")
    expect(entry).not_to_be_in_viewport()
    get_pane(page, "map").locator('a[*|href="#place-The_Barrow"]').click()
    expect(entry).to_be_in_viewport()
    top = pytest.approx(entry.bounding_box()["y"], abs=2)

    edit_campaign("low green", "high brown")
    expect(entry).to_contain_text("high brown")
    assert entry.bounding_box()["y"] == top

    edit_campaign("hex: 0403", "hex: 0403: <b>")
    expect(page.locator("#errors")).to_contain_text("campaign.yaml:13")
    expect(page.locator("#errors samp").first).to_have_text("13 | hex: 0403: <b>")
    expect(entry).to_be_in_viewport()

    edit_campaign("0403: <b>", "0403\n  Aldgate:\n    hex: 0101\n    text: " + "Many words. " * 90)
    edit_campaign("    text: A high", "    hidden: A high")
    expect(get_pane(page, "map").locator('a[*|href="#place-Aldgate"]')).to_be_visible()
    expect(get_pane(page, "book").locator("#place-Aldgate")).to_contain_text("high brown")
    expect(page.locator("#errors")).to_be_hidden()
    assert entry.bounding_box()["y"] == top

    # Each patched document equals the same document after a reload.
    def serialize_pages():
        return [
            get_pane(page, name).locator("html").evaluate(SERIALIZE_NODE_SCRIPT)
            for name in ("map", "book")
        ]

    patched = serialize_pages()
    page.reload()
    expect(page.locator("#status")).to_contain_text("Updated")
    assert serialize_pages() == patched


def test_an_invalid_first_load_and_switching_audience_show_the_players_no_secret(
    page, server, edit_campaign
):
    edit_campaign("secret:", "secrit:")
    page.goto(server.url)
    expect(page.locator("#errors")).to_contain_text("is an eel")
    page.get_by_role("button", name="Players’ view").click()
    expect(page.locator("#errors")).to_contain_text("campaign.yaml:11")
    expect(page.locator("#errors")).not_to_contain_text("is an eel")

    edit_campaign("secrit:", "secret:")
    expect(page.get_by_text("Only what the players know")).to_be_visible()
    expect(page.locator("#status")).to_contain_text("Updated")
    get_pane(page, "map", "players").locator("a").click()
    expect(get_pane(page, "book", "players").get_by_text("on stilts")).to_be_in_viewport()

    page.get_by_role("button", name="GM’s view").click()
    expect(get_pane(page, "book").locator("body")).to_contain_text("is an eel")
    page.get_by_role("button", name="Players’ view").click()
    expect(page.locator("#book iframe[data-audience=gm]")).to_be_hidden()
    expect(page.locator("#book iframe[data-audience=players]")).to_be_visible()


def test_no_text_or_template_runs_as_script(page, server, campaign_path, edit_campaign):
    script_markup = "<img src='data:,' onerror='top.ran=1'>"
    template = campaign_path.parent / "templates" / "pages" / "colophon.html"
    template.parent.mkdir(parents=True)
    link = "<a id='own' href='javascript:top.ran=1' onclick='top.ran=1'>{}</a>"
    edit_campaign("The Fen", f'"{script_markup}"')
    template.write_text(script_markup + link.format("loaded"), "utf-8")
    page.goto(server.url)
    expect(page.locator("#title")).to_have_text(script_markup)
    template.write_text(f"<div>{script_markup}</div>" + link.format("patched"), "utf-8")
    get_pane(page, "book").get_by_text("patched", exact=True).click()
    assert page.evaluate("window.ran") is None


def test_the_zoom_buttons_scale_the_map(page, server):
    page.goto(server.url)
    expect(page.locator("#status")).to_contain_text("Updated")
    root = get_pane(page, "map").locator("html")
    page.get_by_role("button", name="Zoom in").click()
    expect(root).to_have_css("--zoom", "1.5")
    assert root.evaluate("() => scrollX / innerWidth") == pytest.approx(0.25, abs=0.02)
    page.get_by_role("button", name="Zoom out").click()
    expect(root).to_have_css("--zoom", "1")

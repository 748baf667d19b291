"""The way off Material: the generated folder, built by Zensical."""

from playwright.sync_api import expect
from support import Server, Site


def test_rulings_diagrams_search_and_what_if_work(campaign, page):
    assert campaign.run("build", "--generate-only", "plain").exit_code == 0
    result = Site(campaign.root / "plain").spawn("-m", "zensical", "build")
    assert result.returncode == 0, result.stdout + result.stderr
    with Server(campaign.root / "plain/site") as server:
        page.goto(f"{server.url}games/cmbo-campaign/")
        page.locator("header input[name=q]").tap()
        page.keyboard.type("pinned unit")
        page.locator("[data-query='pinned unit'] [data-ruling='cmbo-campaign/pinning'] a").tap()
        expect(page.locator(".rl-lead")).to_contain_text("No. A lone unit is pinned")
        expect(page.locator("svg.diagram").first).to_contain_text("Jäger")
        expect(page.locator("svg.diagram path.ink").first).to_have_css("fill", "none")
        page.get_by_role("link", name="Try it").first.tap()
        expect(page.locator("[data-agrees=true]").first).to_be_attached(timeout=120_000)

from playwright.sync_api import expect

START_UP = 120_000


class WhatIf:
    """The what-if page, used by touch."""

    def __init__(self, page):
        self.page = page
        self.sheet = page.locator("#wi-sheet")
        self.verdict = page.locator("#wi-verdict .rl-result")
        self.text = page.locator("textarea[name=position]")

    def open(self, url):
        self.page.goto(url)
        return self.settle()

    def settle(self):
        expect(self.page.locator("#what-if")).to_have_attribute("data-state", "ready", timeout=START_UP)
        return self

    def tap(self, thing):
        """Touch the screen where a shape is, whatever is drawn over it."""
        shape = self.page.locator(f'[data-thing="{thing}"]').last
        shape.evaluate("shape => scrollBy(0, shape.getBoundingClientRect().top - 150)")
        box = shape.bounding_box()
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.settle()

    def press(self, name):
        """A button of the open sheet, or else of the page."""
        in_sheet = self.sheet.get_by_role("button", name=name, exact=True)
        (in_sheet if in_sheet.count() else self.page.get_by_role("button", name=name, exact=True)).tap()
        self.settle()

    def choose(self, label, option):
        """Set a choice, whether it is drawn as buttons or as a menu."""
        control = (self.sheet if self.sheet.is_visible() else self.page).get_by_label(label, exact=True)
        if control.get_attribute("role") == "group":
            control.get_by_role("button", name=option, exact=True).tap()
        else:
            control.select_option(label=option)
        self.settle()

    def copied(self, button):
        self.page.get_by_role("button", name=button).tap()
        expect(self.page.locator("#wi-toast")).to_contain_text("opied")
        return self.page.evaluate("navigator.clipboard.readText()")

    def shown(self):
        parts = ("#wi-steps", "#wi-changes", "#wi-diagram desc")
        return [self.text.input_value(), *(self.page.locator(part).text_content() for part in parts)]

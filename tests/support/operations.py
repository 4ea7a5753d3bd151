"""A member of staff at the web app's Operations."""

from playwright.async_api import expect


async def unlock(visitor, token):
    await visitor.page.get_by_label("Staff key").fill(token)
    await visitor.page.keyboard.press("Enter")


async def agree(visitor, reason="A drill"):
    """Give the open action its reason, send it, and wait until it is done."""
    field = visitor.page.get_by_label("Reason")
    await field.fill(reason)
    await field.press("Enter")
    await expect(field).to_have_count(0)


async def press(target, name):
    await target.get_by_role("button", name=name, exact=True).click()


async def open_tab(visitor, tabs, name):
    strip = visitor.page.get_by_role("navigation", name=tabs)
    await strip.get_by_role("link", name=name, exact=True).click()


def row(visitor, text):
    return visitor.page.get_by_role("row").filter(has_text=text)

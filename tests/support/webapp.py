"""Somebody at the web app, in a real Chromium."""

import asyncio
import json
import os
import re
from functools import partial
from pathlib import Path
from types import SimpleNamespace

from flipledger.client import RecoveryCode
from tests.support.client import eventually
from tests.support.javascript import PROGRAMS
from tests.support.signing import SigningPlayer

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 360, "height": 740}
SMALL_PHONE = {"width": 375, "height": 553}
HOSTILE_NAME = "<img src=x onerror=alert(1)>"
WIDE_NAMES = {
    "letters": "\N{FULLWIDTH LATIN CAPITAL LETTER W}" * 40,
    "emoji": "\N{ZERO WIDTH JOINER}".join("\N{DOG FACE}" * 20),
}

# A test taps faster than anybody, which the app would take for double taps. This stamps each tap
# `tapGapMs` after the one before, however long it really took.
TAP_CLOCK = """{
    window.tapClockMs = 0;
    window.tapGapMs = 1000;
    addEventListener("pointerdown", () => (tapClockMs += tapGapMs), true);
    Object.defineProperty(PointerEvent.prototype, "timeStamp", { get: () => tapClockMs });
}"""

_FILL_STORAGE = """() => {
    let text = "";
    for (let size = 1 << 23; size > 0; size >>= 1) {
        try {
            localStorage.setItem("filler", text + "x".repeat(size));
            text += "x".repeat(size);
        } catch {}
    }
}"""
_AXE = PROGRAMS / "node_modules/axe-core/axe.min.js"
_FINDINGS = """async () => (await axe.run({ resultTypes: ["violations"], preload: false }))
    .violations.filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))
"""
_OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
_MOST_TABS = 80
_ON_SHOW = """(all) => all.filter((it) => {
    const { x, width, top, bottom } = it.getBoundingClientRect();
    const isHit = (y) => it.contains(document.elementFromPoint(x + width / 2, y));
    return isHit(top + 3) && isHit(bottom - 3);
}).length"""
_SCROLL = """async (share) => {
    scrollTo(0, share * (document.documentElement.scrollHeight - innerHeight));
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
}"""


def match_id(page):
    return page.url.rpartition("/")[2]


async def centre_of(target):
    box = await target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def _are_on_show(target, count):
    return await target.evaluate_all(_ON_SHOW) >= count


class Visitor:
    """Any console error, uncaught exception, CSP violation or alert fails the test at its end."""

    def __init__(self, page):
        self.page = page
        self._heard, self._excused = [], []
        page.on("console", lambda line: line.type == "error" and self._heard.append(line.text))
        page.on("pageerror", lambda error: self._heard.append(error.stack or error.message))
        page.on("dialog", lambda dialog: self._heard.append(f"a dialog: {dialog.message}"))

    @property
    def complaints(self):
        return [it for it in self._heard if not any(re.search(p, it) for p in self._excused)]

    def excuse(self, pattern):
        """Chromium logs each refused or broken request, which some tests cause."""
        self._excused.append(pattern)

    async def become(self, player, url):
        key, token = json.dumps(f"flipledger {url} token"), json.dumps(json.dumps(player.token))
        await self.page.add_init_script(f"localStorage.setItem({key}, {token})")

    async def signing(self, player):
        """The same player for a test's own requests, with the key that this browser gives them."""

        async def keys():
            return (await player.get("/v1/me"))["keys"]

        [key] = await eventually(keys)
        stored = "(key) => localStorage.getItem(`flipledger ${location.origin} codes/${key}`)"
        code = RecoveryCode(json.loads(await self.page.evaluate(stored, key)))
        signing = SigningPlayer(player.api, player.token, player.id)
        signing.key = SimpleNamespace(public=key, sign=code.sign)
        return signing

    async def fill_storage(self):
        await self.page.evaluate(_FILL_STORAGE)

    def button(self, name):
        """A button, or a link that looks like one."""
        main = self.page.locator("main, aside")
        found = main.get_by_role("button", name=name, exact=True)
        return found.or_(main.get_by_role("link", name=name, exact=True))

    def heading(self, name):
        return self.page.get_by_role("heading", name=name)

    async def reach(self, target, key="Enter"):
        """Tab to something, and press a key on it."""
        await target.wait_for()
        for _ in range(_MOST_TABS):
            if await target.evaluate("it => it === document.activeElement"):
                return await self.page.keyboard.press(key)
            await self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    async def drag_by_finger(self, source, target):
        """Playwright's own drag is a mouse's."""
        touch = await self.page.context.new_cdp_session(self.page)
        await source.hover(trial=True)
        points = [[dict(zip("xy", await centre_of(it), strict=True))] for it in (source, target)]
        for kind, at in zip(("touchStart", "touchMove", "touchEnd"), (*points, []), strict=True):
            await touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": at})
            # A finger that lifts at speed is a fling, and Chromium spends the next tap to stop it.
            await asyncio.sleep(0.15)

    async def tap_again(self, point, after_ms):
        """A tap that the app takes to come so long after the last one."""
        await self.page.evaluate("(ms) => (tapGapMs = ms)", after_ms)
        await self.page.touchscreen.tap(*point)
        await self.page.evaluate("tapGapMs = 1000")

    async def always_sees(self, target, count=1):
        """So many of these are on the screen and uncovered, wherever the page is scrolled."""
        await target.first.wait_for()
        for share in (0, 0.5, 1):
            await self.page.evaluate(_SCROLL, share)
            await eventually(partial(_are_on_show, target, count))
        assert await self.page.evaluate(_OVERFLOW) == 0

    async def inspect(self, screen):
        """No serious axe-core finding and no sideways scroll, on a phone."""
        page, size = self.page, self.page.viewport_size
        await page.set_viewport_size(PHONE)
        if not await page.evaluate("'axe' in window"):
            await page.evaluate(_AXE.read_text())
        findings, overflow = await page.evaluate(_FINDINGS), await page.evaluate(_OVERFLOW)
        if folder := os.environ.get("FLIPLEDGER_TEST_SCREENSHOTS"):
            for name, each in {"phone": PHONE, "desktop": DESKTOP}.items():
                await page.set_viewport_size(each)
                await page.screenshot(path=Path(folder, f"{screen}-{name}.png"), full_page=True)
        await page.set_viewport_size(size)
        assert (findings, overflow) == ([], 0), f"{screen}: {findings[:3]}"

"""How a node serves the web app."""

import re

import pytest

from flipledger.service.api import static_files
from flipledger.service.webapp import STATIC


async def test_the_root_is_a_page_only_to_those_who_prefer_html(api):
    for accept, expected in {
        "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8": "text/html",
        "application/json;q=0.5, TEXT/HTML": "text/html",
        "*/*": "application/json",
        "application/json": "application/json",
        "application/json, text/html": "application/json",
        "text/html;q=0": "application/json",
    }.items():
        headers = (await api.send("GET", "/", headers={"Accept": accept})).headers
        assert (headers["Content-Type"].partition(";")[0], headers["Vary"]) == (expected, "Accept")


async def test_each_of_the_apps_addresses_serves_the_page_under_the_policy(api):
    addresses = re.findall(r'^  "(/.*)":', (STATIC / "routes.js").read_text(), re.MULTILINE)
    assert {address.split("/")[1] for address in addresses} == {"", *static_files.SECTIONS}
    for address in addresses:
        path = re.sub(r":\w+\??", "x", address)
        page = await api.send("GET", path, headers={"Accept": "text/html"})
        assert page.ok() == (STATIC / "index.html").read_text().replace("$name", "flipledger")
        assert page.headers["Content-Security-Policy"].startswith("default-src 'none'")
        assert "unsafe" not in page.headers["Content-Security-Policy"]


@pytest.mark.parametrize("path", ["/app/main.js", "/audit/js/verify.js"])
async def test_a_file_that_has_not_changed_is_not_sent_again(api, path):
    first = await api.send("GET", path)
    again = await api.send("GET", path, headers={"If-None-Match": first.headers["ETag"]})
    assert (first.status, again.status, again.text) == (200, 304, "")


async def test_only_the_apps_own_files_are_served(api):
    for path in (
        "/app/nothing.js",
        "/app/shell",
        "/app/..%2F__init__.py",
        "/audit/js/package.json",
    ):
        assert await api.refusal("GET", path) == (404, "not_found")

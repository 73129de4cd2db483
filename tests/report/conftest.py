import os
import shutil

import pytest


@pytest.fixture(scope="module")
def browser():
    """Not kept for the session: Playwright's event loop would be in the way of async tests."""
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser):
    """Opens a file. The test fails on any console error, and on any request for something else."""
    problems, contexts = [], []

    def opened(path, fragment="", *, script=None, **options):
        def requested(request):
            if not request.url.startswith((path.as_uri(), "blob:", "data:")):
                problems.append(request.url)

        contexts.append(browser.new_context(offline=True, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("console", lambda m: m.type in ("error", "warning") and problems.append(m.text))
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("request", requested)
        if script:
            page.add_init_script(script)
        page.goto(path.as_uri() + fragment)
        page.wait_for_selector("main > *")
        return page

    yield opened
    for context in contexts:
        context.close()
    assert problems == []

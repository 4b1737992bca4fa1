"""Starting: the first visit, the offline cache, the snapshot and updates."""

import re
import shutil
from collections import Counter

import pytest

from pwa.pack import build_site
from pwa.runtime import RENDERERS
from tests.browser.conftest import PROBE
from tests.browser.driver import WITHOUT_SKWASM
from tests.browser.economy import WHOLE
from tests.browser.host import Host
from tests.browser.imposed import on_a_hotspot
from tests.browser.steps import SNAPSHOT_FILE

WIPE = """async (path) => {
  const cache = await caches.open((await caches.keys())[0]);
  const response = await cache.match(path);
  const { byteLength } = await response.arrayBuffer();
  await cache.put(path, new Response(new Uint8Array(byteLength), response));
}"""
DAMAGE_THE_SNAPSHOT = f"""async () => {{
  const handle = {SNAPSHOT_FILE};
  const bytes = await (await handle.getFile()).bytes();
  bytes[bytes.length >> 1] ^= 1;
  const stream = await handle.createWritable();
  await stream.write(bytes);
  await stream.close();
}}"""
SNAPSHOT_DATE = f"async () => (await {SNAPSHOT_FILE}.getFile()).lastModified"
CHECK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 20));
  return Boolean(registration.waiting);
}"""


def build_variant(folder, old, new):
    source = (PROBE / "runtime" / "main.py").read_text(encoding="utf-8")
    assert old in source
    (folder / "app" / "runtime").mkdir(parents=True)
    (folder / "app" / "runtime" / "main.py").write_text(source.replace(old, new), encoding="utf-8")
    return build_site(folder / "site", app=folder / "app", codings=())


@pytest.fixture(scope="module")
def next_site(tmp_path_factory):
    return build_variant(tmp_path_factory.mktemp("next"), '"Forget"', '"Forget all"')


@pytest.fixture
def app(new_app):
    """Its offline cache is its own, to damage or to update."""
    return new_app(installed=True, alone=True).launch()


def chance(app):
    return app.wait_for(re.compile(r"chance=(.+);"))[1]


@pytest.mark.parametrize(
    ("renderer", "other", "script"),
    [("skwasm", "canvaskit", ""), ("canvaskit", "skwasm", WITHOUT_SKWASM)],
    ids=["skwasm", "canvaskit"],
)
def test_one_visit_is_enough_to_play_with_the_server_gone(new_app, host, renderer, other, script):
    app = new_app(init_script=script, **WHOLE).launch()
    app.wait_for("offline=ready;")
    assert [name for name, times in Counter(host.sent).items() if times > 1] == []
    assert set(RENDERERS[renderer]) <= set(host.sent)
    assert not set(RENDERERS[other]) & set(host.sent)

    app.context.new_cdp_session(app.page).send("Network.clearBrowserCache")
    host.stop()
    app.relaunch().tap("Draw")
    app.wait_for("count=1;")
    app.wait_for("offline=ready;")
    assert app.errors == []


def test_chromium_finds_it_installable_at_the_root_of_a_host(new_app, site):
    host = Host(site).start()
    app = new_app(host.url, **WHOLE).launch()
    app.wait_for("offline=ready;")
    app.wait_for(f"address={host.url};")
    report = app.context.new_cdp_session(app.page).send("Page.getInstallabilityErrors")
    host.stop()
    assert report["installabilityErrors"] == []


def test_over_plain_http_it_saves_and_a_snapshot_serves_its_own_version_alone(
    new_app, host, next_site
):
    app = new_app(**on_a_hotspot(host), snapshot=True).launch()
    app.wait_for("offline=impossible;")
    app.wait_for("snapshot=False;")
    app.tap("Wake")
    app.tap("Draw")
    app.wait_for("count=1;")
    app.tap("Scan")
    app.wait_for("note=no camera;")
    app.wait_until_cached()
    app.relaunch().wait_for("count=1;")
    app.wait_for("snapshot=True;")
    assert app.errors == []

    host.publish(next_site)
    app.context.new_cdp_session(app.page).send("Network.clearBrowserCache")
    app.reload().wait_for("Forget all")
    assert "snapshot=False;" in app.text()


def test_it_is_not_called_ready_while_a_file_is_missing(new_app, host):
    host.broken = {"scanner.js"}
    app = new_app().launch()
    app.until(lambda: "scanner.js" in host.refused)
    app.until(lambda: not app.page.evaluate("navigator.serviceWorker.getRegistration()"))
    assert "offline=preparing;" in app.text()
    host.broken = set()
    app.page.evaluate("dispatchEvent(new Event('online'))")
    app.wait_for("offline=ready;")


@pytest.mark.parametrize(
    ("locale", "words", "retry"),
    [("it-IT", "non è riuscita ad avviarsi", "Riprova"), ("de-DE", "could not start", "Try again")],
)
def test_a_failed_download_shows_how_far_it_got_and_a_way_on(new_app, host, locale, words, retry):
    host.broken = {"python/stdlib.bin"}
    app = new_app(locale=locale).start_browser()
    app.page.goto(host.url)
    app.wait_for(words)
    app.until(lambda: 0.5 < app.page.evaluate("document.querySelector('progress').position") < 1)
    host.broken = set()
    app.tap_to_restart(retry).wait_for(f"language={locale};")


def test_a_version_that_cannot_start_says_so_and_takes_its_cure(new_app, host, site, tmp_path):
    host.publish(build_variant(tmp_path, "page.render(Probe, device)", "raise KeyError('typo')"))
    app = new_app().start_browser()
    app.page.goto(host.url)
    app.wait_for("KeyError: 'typo'")
    app.until(lambda: app.page.evaluate("Boolean(navigator.serviceWorker.controller)"))
    host.publish(site)
    app.until(lambda: app.page.evaluate(CHECK_FOR_UPDATE))
    app.tap_to_restart("Riprova").wait_for("count=0;")


def test_a_dead_interpreter_is_reported_and_the_app_resumes(installed_app):
    app = installed_app
    app.tap("Draw")
    app.wait_for("count=1;")
    app.tap("Abort")
    app.wait_for("si è fermata")
    app.tap_to_restart("Riprova").wait_for("count=1;")


def test_a_damaged_file_is_downloaded_again(app):
    app.page.evaluate(WIPE, "pyodide/pyodide.asm.wasm")
    app.page.reload()
    app.tap_to_restart("Riprova").wait_for("count=0;")


def test_launches_from_the_snapshot_never_share_their_chance(installed_app):
    app = installed_app
    app.wait_for("snapshot=True;")
    first = chance(app)
    app.reload().wait_for("snapshot=True;")
    assert chance(app) != first


def test_a_damaged_snapshot_gives_way_to_a_normal_start_and_is_made_again(app):
    app.page.evaluate(DAMAGE_THE_SNAPSHOT)
    damaged = app.page.evaluate(SNAPSHOT_DATE)
    app.reload().wait_for("snapshot=False;")
    app.until(lambda: app.page.evaluate(SNAPSHOT_DATE) != damaged, every_ms=200)
    app.wait_until_cached()
    app.reload().wait_for("snapshot=True;")


def test_an_update_downloads_what_changed_and_waits_to_be_asked_for(app, host, next_site):
    app.tap("Draw")
    before = chance(app)
    host.publish(next_site)
    host.sent.clear()
    app.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    app.wait_for("update_ready=True;")
    assert set(host.sent) == {"sw.js", "index.html", "python/app.bin"}
    assert chance(app) == before

    host.stop()
    app.tap_to_restart("Restart").wait_for("Forget all")
    assert {"count=1;", "snapshot=False;", "update_ready=False;"} <= set(app.text().split())
    assert len(app.page.evaluate("caches.keys()")) == 1


def test_an_update_with_a_cut_file_leaves_the_old_version_whole(app, host, next_site, tmp_path):
    host.publish(shutil.copytree(next_site, tmp_path / "cut"))
    archive = host.folder / "python" / "app.bin"
    archive.write_bytes(archive.read_bytes()[:-100])
    host.sent.clear()
    assert not app.page.evaluate(CHECK_FOR_UPDATE)
    assert "python/app.bin" in host.sent

    host.stop()
    app.relaunch().wait_for("offline=ready;")
    assert "Forget all" not in app.text()
    assert "update_ready=False;" in app.text()

    host.publish(next_site)
    host.start()
    app.reload().wait_for("update_ready=True;")

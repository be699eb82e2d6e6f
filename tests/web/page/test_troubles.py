"""Long work, a course site, and a browser that lacks or loses something."""
import functools
import http.server
import shutil
import threading

from browser import PAGE, Keys, PageTest, link_to, only_chromium


class Troubles(PageTest):
    def keyed(self):
        self.open()
        self.press(Keys.RIGHT * 10 + "k")
        self.assertIn("*", self.driver.title)

    def test_a_long_bake_leaves_the_tab_alive_and_can_be_cancelled(self):
        self.open()
        title = self.driver.title
        self.script("location.hash = arguments[0]", link_to(driver="free", surface="0.1*(x^2 + y^2)", start=[2, 0], duration=3600))
        self.centre("ui.cancel#slow")
        painted = self.script("return ballrig.painted")
        self.until(lambda: self.script("return ballrig.painted") > painted + 3)
        self.click("ui.cancel#slow")
        self.assertNotIn("ui.please_wait", self.state()["widgets"])
        self.assertEqual(self.driver.title, title)

    def test_a_lost_context_gets_a_message_and_comes_back_with_the_same_picture(self):
        self.keyed()
        before = self.screenshot()
        self.script("window.loser = ballrig.canvas.getContext('webgl2').getExtension('WEBGL_lose_context'); loser.loseContext()")
        self.until(lambda: "work is kept" in self.page_message())
        self.script("loser.restoreContext()")
        self.until(lambda: self.page_message() == "")
        self.settle()
        self.assertTrue(self.screenshot() == before)

    def test_a_lack_of_memory_gets_a_message_and_the_work_stays(self):
        self.keyed()
        numbers = self.state()["numbers"]
        # In Firefox a test's script has globals of its own, so it must name the page's.
        self.script("""window.WebAssembly.Memory.prototype.grow = () => { throw new RangeError(); };
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(2e8)], 'large.bvh'));
            dispatchEvent(new DragEvent('drop', {dataTransfer}));""")
        self.until(lambda: "not enough memory" in self.state()["message"])
        self.assertEqual(self.state()["numbers"], numbers)

    def test_after_a_crash_the_work_can_be_downloaded_and_a_reload_has_it(self):
        self.keyed()
        self.script("ballrig.call(() => { throw new WebAssembly.RuntimeError(); })")
        self.assertIn("has stopped", self.page_message())
        self.driver.find_elements("css selector", "#message button")[1].click()
        self.assertIn("position", self.downloaded("unsaved-scene.json").read_text())
        self.reload()
        self.assertIn("*", self.driver.title)

    @only_chromium
    def test_no_webgl_gets_a_message(self):
        self.start(arguments=["--disable-3d-apis"])
        self.driver.get(PAGE.as_uri())
        self.until(lambda: "needs WebGL 2" in self.page_message())

    def test_it_works_in_a_sandboxed_iframe_and_asks_the_site_for_nothing_more(self):
        asked = []

        class Site(http.server.SimpleHTTPRequestHandler):
            def log_message(self, *_):
                asked.append(self.path)

        shutil.copy(PAGE, self.folder)
        (self.folder / "index.html").write_text(
            '<link rel="icon" href="data:,"><body style="margin: 0">'
            '<iframe src="ballrig.html#preset=circle" sandbox="allow-scripts" width="1000" height="600" frameborder="0"></iframe>')
        site = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Site, directory=self.folder))
        threading.Thread(target=site.serve_forever).start()
        self.addCleanup(site.server_close)
        self.addCleanup(site.shutdown)
        self.start()
        self.driver.get(f"http://127.0.0.1:{site.server_port}/")
        self.driver.switch_to.frame(0)
        self.settle()
        self.click("timeline")
        self.press(Keys.RIGHT + "k")
        self.until(lambda: "keep nothing" in self.state()["message"])
        self.assertEqual(asked, ["/", "/ballrig.html"])

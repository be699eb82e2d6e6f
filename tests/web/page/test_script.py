"""A student's script, in the page."""
import math

from browser import Keys, PageTest, link_to


class Scripts(PageTest):
    def error_deg(self):
        return self.state()["difference"][0]

    def test_a_typed_script_turns_the_ball_and_survives_a_reload_while_broken(self):
        self.open("#preset=exercise", language="es")
        self.click("parameter.left_method#script", "editor.text")
        self.press("quat 40 z_axis")
        self.until(lambda: math.isclose(self.error_deg(), 40))
        self.press(Keys.ENTER + "cuat")
        self.centre("mistake#script")
        self.reload()
        self.centre("mistake#script")

    def test_the_deepest_and_the_endless_scripts_get_an_answer(self):
        self.open(link_to(left_method="script", script="(" * 200 + "quat 40 z_axis" + ")" * 200))
        self.until(lambda: math.isclose(self.error_deg(), 40))
        for script, word in [("(" * 3000, "nested"), ("while true do ()", "never ends"), ("fn f n = f n\nf 0", "calls deep")]:
            self.open(link_to(left_method="script", script=script))
            self.until(lambda: word in self.state()["message"])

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

    def test_the_ladder_is_climbed_in_spanish_through_the_classic_mistakes(self):
        def advice(name):
            self.until(lambda: "ladder.advice#advice." + name in self.state()["widgets"], 20)

        def write(turn):
            self.click("editor.text")
            self.press("a", Keys.CONTROL)
            self.press(Keys.ENTER.join([
                "fn giro f = if f <= 0 then quat 0 0 0 1 else (",
                "d = (at time f $Ball.pos) - (at time (f-1) $Ball.pos); d.z = 0",
                "r = ((at time f $Ball.radius) + (at time (f-1) $Ball.radius)) / 2",
                "q = if length d == 0 then quat 0 0 0 1 else quat (radToDeg (length d / r)) (normalize (cross d z_axis))",
                turn + ")", "giro currentTime.frame"]))

        self.open("#preset=exercise", language="es")
        advice("no_rotation")
        self.fill("parameter.expression_y", "degToRad(posX/radio)")
        advice("degrees_expression")
        self.fill("parameter.expression_y", "posX/radio")
        self.click("ladder.next")
        self.fill("parameter.expression_x", "posY/radio")
        advice("backwards")
        self.fill("parameter.expression_x", "-posY/radio")
        self.click("ladder.next")
        advice("euler_expressions")
        self.click("parameter.left_method#script")
        write("q * (giro (f-1))")
        self.click("ladder.next")
        advice("wrong_side")
        write("(giro (f-1)) * q")
        advice("rolls")
        self.assertNotIn("ladder.next", self.state()["widgets"])

"""Someone using the pages without JavaScript: he sends a form as it was drawn, with his changes."""

from urllib.parse import urljoin

from bs4 import BeautifulSoup
from jinja2 import BytecodeCache

from ratings.web.app import create_app

SAMPLE = "1975-76-SAMPLE"
BAY = f"/rosters/{SAMPLE}/BAY"


class _Compiled(BytecodeCache):
    """Each test has its own application, and compiling the templates is most of its cost."""

    def __init__(self):
        self.code = {}

    def load_bytecode(self, bucket):
        bucket.code = self.code.get(bucket.key)

    def dump_bytecode(self, bucket):
        self.code[bucket.key] = bucket.code


_COMPILED = _Compiled()


class Visitor:
    def __init__(self, out):
        self.app = create_app(out)
        self.app.jinja_env.bytecode_cache = _COMPILED
        self.client = self.app.test_client()

    def get(self, address):
        return self._arrive(self.client.get(address, follow_redirects=True))

    def post(self, address, fields=None):
        return self._arrive(self.client.post(address, data=fields or {}, follow_redirects=True))

    def _arrive(self, response):
        while response.status_code == 202:
            self.client.get(f"{response.request.path}/progress")
            response = self.client.get(response.request.path, follow_redirects=True)
        return Page(self, response)


class Page:
    def __init__(self, visitor, response):
        self.visitor, self.response = visitor, response
        self.status, self.path = response.status_code, response.request.path
        self.html = BeautifulSoup(response.data if response.mimetype == "text/html" else "", "lxml")

    def texts(self, selector):
        return [" ".join(one.get_text(" ").split()) for one in self.html.select(selector)]

    def text(self, selector="main"):
        return " ".join(self.texts(selector))

    @property
    def problem(self):
        return self.text(".message.bad")

    def follow(self, words):
        link = next(one for one in self.html.select("main a") if words in one.text)
        return self.visitor.get(urljoin(self.path, link["href"]))

    def press(self, words, changes=None):
        """A change to None unticks a box."""
        button = next((one for one in self.html.select("button") if words in one.text), None)
        assert button, f"no button '{words}' on {self.path}: {self.problem}"
        form, fields = button.find_parent("form"), {}
        for field in [*form.select("input[name], select, textarea"), button]:
            if field.name == "select":
                value = field.select_one("[selected]") or field.option
                value = value.get("value", value.text)
            else:
                value = field.get("value", field.text if field.name == "textarea" else "")
            unticked = field.get("type") in ("checkbox", "radio") and not field.has_attr("checked")
            if field.get("name") and not unticked and field.get("type") != "file":
                fields.setdefault(field["name"], []).append(value)
        fields = {name: one for name, one in (fields | (changes or {})).items() if one is not None}
        return self.visitor.post(
            button.get("formaction") or form.get("action") or self.response.request.full_path,
            fields,
        )


def new_game(visitor, **changes):
    return visitor.get("/play?away=IRN&home=BAY").press("Drop the puck", {"seed": "1"} | changes)


def new_league(visitor, **changes):
    fields = {"name": "Winter", "mine": f"{SAMPLE}:BAY", "games": "4", "seed": "1"}
    return visitor.get("/new-league").press("Start the league", fields | changes)

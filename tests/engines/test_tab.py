"""A page's errors are heard: without that, the other tests would prove less."""

import pytest

from tests.engines.drivers import until
from tests.engines.tab import STAND_IN, Tab

FAULTY = """<!doctype html><meta charset="utf-8"><button>Fail</button><p id="app"></p>
<script>
document.querySelector("button").onclick = () => {
  document.getElementById("app").append("NOTICE");
  console.error("logged");
  Promise.reject(new Error("rejected"));
  new Worker(URL.createObjectURL(new Blob(["throw new Error('apart')"])));
  throw new Error("thrown");
};
</script>
"""


@pytest.mark.slow
def test_every_kind_of_error_is_heard_and_outlives_a_reload(driver, tmp_path):
    page = tmp_path / "faulty.html"
    page.write_text(FAULTY.replace("NOTICE", STAND_IN), "utf-8")
    tab = Tab(driver).visit(page.as_uri())
    tab.press("Fail")
    until(lambda: len(tab.errors()) >= 5, "five errors")
    assert len(tab.reload().errors()) == 5

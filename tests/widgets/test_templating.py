import pytest
from markupsafe import Markup

from astrolabio.widgets.templating import environment


@pytest.mark.parametrize(
    ("value", "written"),
    [
        *[("a<", "a&lt;"), ("a>", "a&gt;"), ("a&", "a&amp;"), ('a"', "a&#34;"), ("a'", "a&#39;")],
        *[("plain", "plain"), (Markup("<b>"), "<b>"), (7, "7"), (["<"], "[&#39;&lt;&#39;]")],
    ],
)
def test_only_markup_is_written_unescaped(value, written):
    source = "{% macro show(it) %}{{ it }}{% endmacro %}{{ value }} {{ show(value) }}"
    assert environment().from_string(source).render(value=value) == f"{written} {written}"

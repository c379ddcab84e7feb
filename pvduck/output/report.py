"""One HTML page that needs nothing else. Its template, style and scripts are in report_page/."""

import base64
import hashlib
from datetime import date
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pvduck.atomic import replacing
from pvduck.text import counted, json_value, plain

PAGE_FOLDER = Path(__file__).parent / "report_page"
STYLES = ("base", "list", "entry")
SCRIPTS = (
    *("elements", "dictionary", "address", "search", "export"),
    *("list", "entry", "charts", "main"),
)
DECIMALS = 3


def write_report(content: dict[str, Any], path: Path) -> None:
    environment = Environment(
        loader=FileSystemLoader(PAGE_FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: plain(value) if type(value) is str else value,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.filters |= {"figure": _figure, "counted": counted}
    style, script = _joined(STYLES, "css"), _joined(SCRIPTS, "js")
    page = environment.get_template("page.html.j2").render(
        content,
        data=_compact(content["data"]),
        style=style,
        script=script,
        policy=f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}; "
        "img-src data:; base-uri 'none'; form-action 'none'",
        today=date.today().isoformat(),
    )
    with replacing(path) as draft:
        draft.write_bytes(page.encode())


def _joined(names: tuple[str, ...], suffix: str) -> str:
    return "\n".join((PAGE_FOLDER / f"{name}.{suffix}").read_text("utf-8") for name in names)


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _figure(value: float | None, spec: str = ",") -> str:
    return "" if value is None else format(value, spec).replace("-", "−")


def _compact(value: Any) -> Any:
    """Short numbers, and rows without their trailing nulls, which halves the size of the page."""
    if isinstance(value, dict):
        return {key: _compact(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        items = [_compact(item) for item in value]
        while items and items[-1] is None:
            items.pop()
        return items
    if isinstance(value, float):
        return int(value) if value.is_integer() else json_value(round(value, DECIMALS))
    return value

"""Makes one file of a page and all that it needs. Usage: assemble.py TEMPLATE PROGRAM.js PROGRAM.wasm LICENCES OUTPUT

In the template, {{NAME}} stands for one of the parts below, or for the file NAME beside the template.
"""
import base64
import gzip
import json
import re
import sys
from pathlib import Path

MOST_BYTES = 8_000_000

template, script, binary, licences, output = map(Path, sys.argv[1:])


def page_texts():
    """What the page says by itself, before the program runs or after it has stopped."""
    files = sorted((Path(__file__).parents[2] / "assets/text").glob("*/main.json"))
    return {file.parent.name: {key.removeprefix("page."): text for key, text in json.loads(file.read_bytes()).items()
                        if key.startswith("page.")} for file in files}


parts = {
    "program": script.read_text("utf-8"),
    "binary": base64.b64encode(gzip.compress(binary.read_bytes(), mtime=0)).decode(),
    "icon": base64.b64encode((Path(__file__).parents[1] / "ballrig.svg").read_bytes()).decode(),
    "texts": json.dumps(page_texts(), ensure_ascii=False),
    "licences": licences.read_text("utf-8"),
}


def part(match):
    text = parts.get(match[1]) or (template.parent / match[1]).read_text("utf-8")
    if re.search("</script|<!--", text, re.IGNORECASE):
        sys.exit(f"{match[1]} holds text that would end its element.")
    return text


page = re.sub(r"\{\{([\w./]+)\}\}", part, template.read_text("utf-8")).encode()
if len(page) > MOST_BYTES:
    sys.exit(f"{output} would have {len(page)} bytes, and may have {MOST_BYTES}.")
output.write_bytes(page)

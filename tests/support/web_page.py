"""Reading the data that `replay --html` packs into a page."""

import base64
import gzip
import json
import re


def data_of(page):
    packed = re.search(r'<script id="data"[^>]*>(.*?)</script>', page.read_text("utf-8"))[1]
    return json.loads(gzip.decompress(base64.b64decode(packed)))

#!/usr/bin/env python3
"""Prints docs/peers.svg, which is drawn from the first table of docs/performance.md."""

from __future__ import annotations

import math
import re
from html import escape
from pathlib import Path

PAGE = Path(__file__).resolve().parent.parent / "docs/performance.md"
WIDTH, ROW, TOP = 800, 28, 40
LABELS_END, EVEN, DOUBLING = 400, 440, 52  # In pixels; a bar starts where both are equally fast.
TICKS = (1, 2, 4, 8, 16, 32, 64)


def comparisons(page: str) -> list[tuple[str, str]]:
    """Each row's label, and its speed-up as the page writes it."""
    table = re.findall(r"(?m)(?:^\|.*\n)+", page)[0].replace("`", "")
    head, _, *body = [re.split(r" *\| *", line) for line in table.splitlines()]
    rows = [dict(zip(head, cells)) for cells in body]
    return [(f"{row['What']}, against {row['Peer']}", row["Speed-up"]) for row in rows]


def x_of(speed_up: float) -> int:
    return round(EVEN + DOUBLING * math.log2(speed_up))


def text(x: int, y: int, anchor: str, words: str) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{escape(words)}</text>'


def chart(rows: list[tuple[str, str]]) -> str:
    bottom = TOP + ROW * len(rows)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {bottom + 28}"'
        ' font-family="sans-serif" font-size="13" fill="#222">',
        '<rect width="100%" height="100%" fill="#fff"/>',
        text(WIDTH // 2, 22, "middle", "Times as fast as the peer, on an H100 (logarithmic scale)"),
    ]
    for tick in TICKS:
        colour = "#555" if tick == 1 else "#ddd"
        parts.append(f'<path d="M{x_of(tick)} {TOP}V{bottom}" stroke="{colour}"/>')
        parts.append(text(x_of(tick), bottom + 18, "middle", str(tick)))
    for index, (label, figure) in enumerate(rows):
        middle, end = TOP + ROW * index + ROW // 2, x_of(float(figure))
        parts.append(text(LABELS_END, middle + 4, "end", label))
        parts.append(f'<path d="M{EVEN} {middle}H{end}" stroke="#c2500f" stroke-width="16"/>')
        parts.append(text(max(end, EVEN) + 6, middle + 4, "start", figure))
    return "\n".join([*parts, "</svg>"])


if __name__ == "__main__":
    print(chart(comparisons(PAGE.read_text())))

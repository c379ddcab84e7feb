"""Wide or long results, condensed to fit a terminal."""

from dataclasses import dataclass
from itertools import groupby

from pvduck.output.cells import Row
from pvduck.output.entry import pattern
from pvduck.output.write import Table

LISTED_VALUES = 8


@dataclass
class Summary:
    columns: list[str]
    lines: list[Row]

    def __len__(self) -> int:
        return len(self.lines)

    def head(self, n: int) -> "Summary":
        return Summary(self.columns, self.lines[:n])

    def rows(self) -> list[Row]:
        return self.lines


def keyness_table(keys: Table) -> Summary:
    """The result of `compare`, with the frame written into the verb."""
    lines = []
    for row in keys.rows():
        key = dict(zip(keys.columns, row, strict=True))
        lines.append(
            (
                pattern(key["frame"], key["verb"], key["particle"], key["preposition"]),
                *(round(key[name], 1) for name in ("per_million_a", "per_million_b", "log_ratio")),
                f"±{key['log_ratio_high'] - key['log_ratio']:.1f}",
                round(key["llr"], 1),
                key["range_a"],
                key["range_b"],
            )
        )
    rates = ["A per million", "B per million"]
    return Summary(["verb", *rates, "log ratio", "95%", "LLR", "A range", "B range"], lines)


def neighbour_table(lists: Table) -> Summary:
    """Two lists of neighbours, with a dash for one that is not shared."""
    lines = []
    for row in lists.rows():
        cells = dict(zip(lists.columns, row, strict=True))
        for side in ("", "other_"):
            if cells[f"{side}neighbour"] and not cells[f"{side}shared"]:
                cells[f"{side}shared"] = "-"
        lines.append(tuple(cells.values()))
    return Summary(lists.columns, lines)


def attribute_table(values: Table) -> Summary:
    """A row for each attribute, with its commonest values."""
    lines = []
    for attribute, rows in groupby(values.rows(), key=lambda row: row[0]):
        listed = [f"{value} ({documents:,})" for _, value, documents, _ in rows]
        more = len(listed) - LISTED_VALUES
        lines.append(
            (attribute, ", ".join(listed[:LISTED_VALUES]) + f" and {more:,} more" * (more > 0))
        )
    return Summary(["attribute", "values (documents)"], lines)

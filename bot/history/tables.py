"""Split a CSV file into rows of text, also after a spreadsheet has saved it."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice, tee
from operator import eq

from solver.errors import InputError

Row = dict[str, str]
Numbered = tuple[int, Row | str]  # a line's number, and its row or what is wrong with it

_SEPARATORS = ",;\t|"
_MOST_LINES_ABOVE_HEADER = 20


def table_rows(
    lines: Iterator[str], fields: Sequence[str], required: Sequence[str], *, has_prose: bool = False
) -> Iterator[Numbered] | None:
    """None if no line near the top is a header of these fields. Prose can look like rows."""
    above: list[str] = []
    for line in islice(lines, _MOST_LINES_ABOVE_HEADER):
        for separator in _SEPARATORS:
            header = [field_name(cell) for cell in line.split(separator)]
            if len(set(header) & set(fields)) >= len(required):
                _check_header(header, fields, required)
                table = _Table(separator, header, has_prose)
                below = table.rows(lines, len(above) + 2)
                return chain(table.rows_above(above, len(required)), below)
        above.append(line)
    return None


def field_name(heading: str) -> str:
    return "_".join(re.findall("[a-z]+", heading.lower()))


def _check_header(header: list[str], fields: Sequence[str], required: Sequence[str]) -> None:
    for name in fields:
        if header.count(name) > 1:
            raise InputError(f"The table has two columns named {name!r}.")
        if name in required and name not in header:
            raise InputError(f"The table has no column named {name!r}.")


@dataclass(frozen=True)
class _Table:
    separator: str
    header: list[str]
    has_prose: bool

    @cached_property
    def width(self) -> int:
        return max(column for column, name in enumerate(self.header, start=1) if name)

    def rows_above(self, lines: list[str], least_cells: int) -> Iterator[Numbered]:
        """Sorting can put rows above the header. A title has too few cells to be one."""
        for number, line in enumerate(lines, start=1):
            if sum(bool(cell.strip()) for cell in line.split(self.separator)) >= least_cells:
                yield from self.rows([line], number)

    def rows(self, lines: Iterable[str], top: int) -> Iterator[Numbered]:
        parsed, unparsed = tee(lines)
        reader = csv.reader(parsed, delimiter=self.separator, skipinitialspace=True, strict=False)
        lines_read = 0
        try:
            for cells in reader:
                number = top + lines_read
                its_lines = list(islice(unparsed, reader.line_num - lines_read))
                lines_read = reader.line_num
                if any(map(self._is_swallowed_row, its_lines[1:])):
                    for offset, line in enumerate(its_lines):
                        yield from self.rows([line], number + offset)
                elif row := self._row([cell.strip() for cell in cells]):
                    yield number, row
        except csv.Error as error:
            raise InputError(f"Line {top + lines_read} is not CSV: {error}.") from None

    def _is_swallowed_row(self, line: str) -> bool:
        """A quotation mark that is left open takes the lines below it into its cell."""
        return not self.has_prose and line.count(self.separator) >= self.width * 3 // 4

    def _row(self, cells: list[str]) -> Row | str | None:
        """None for an empty row, or the header of a second table pasted below."""
        if not any(cells) or (cells[1:] and all(map(eq, map(field_name, cells), self.header))):
            return None
        if len(cells) < self.width or any(cells[len(self.header) :]):
            return f"It has {len(cells)} cells, not {self.width}."
        return dict(zip(self.header, cells, strict=False))

"""Help and usage messages that are plainer than Typer's own."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup

from pvduck.cli.options import GIVEN, OWN_OPTIONS, OutputPath
from pvduck.errors import UsageError


def _limits(
    memory_limit: Annotated[
        str | None,
        typer.Option(
            metavar="SIZE", help="DuckDB's memory, such as 4GB. Past it, work goes to disk."
        ),
    ] = None,
    spill_limit: Annotated[
        str | None,
        typer.Option(metavar="SIZE", help="The disk space that this work may take, such as 50GB."),
    ] = None,
) -> None:
    """Any query can run out of memory or disk, so every command on a database has these."""


def _table(
    top: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="Keep the first N rows; 0 keeps all.")
    ] = None,
    output: OutputPath = None,
    format: Annotated[
        str | None,
        typer.Option(
            metavar="F",
            help="table, csv, tsv, json, markdown, parquet or xlsx. By default, the file's suffix.",
        ),
    ] = None,
) -> None:
    """Every command that writes a table has these."""


@cache
def _options_of(function: Callable[..., None]) -> list[Any]:
    holder = typer.Typer(add_completion=False)
    holder.command()(function)
    return typer.main.get_command(holder).params


class Command(TyperCommand):
    """Arguments go by their names alone, without braces or Python types."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._added = [*_options_of(_table)] if isinstance(self, TableCommand) else []
        if any(one.name == "database" for one in self.params):
            self._added += _options_of(_limits)
        self.params += self._added

    def invoke(self, ctx: Any) -> Any:
        GIVEN.update(ctx.params)
        for one in self._added:
            del ctx.params[one.name]
        options = (one.name for one in self.params if not isinstance(one, TyperArgument))
        OWN_OPTIONS[:] = [name for name in options if name in ctx.params]
        return super().invoke(ctx)

    def get_short_help_str(self, limit: int = 0) -> str:
        """The whole first sentence: the list of commands wraps it."""
        return super().get_short_help_str(len(self.help or ""))

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        arguments = [one for one in self.params if isinstance(one, TyperArgument)]
        return ["[OPTIONS]", *(str(one.metavar) for one in arguments)]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        sections: dict[str, list[tuple[str, str]]] = {}
        for one in self.get_params(ctx):
            if record := one.get_help_record(ctx):
                if isinstance(one, TyperArgument):
                    sections.setdefault("Arguments", []).append((str(one.metavar), record[1]))
                else:
                    sections.setdefault("Options", []).append(record)
        for title, records in sections.items():
            with formatter.section(title):
                formatter.write_dl(records)


class TableCommand(Command):
    """A command that also has the options that `Output` reads."""


class Subcommands(TyperGroup):
    """Names the choices when the word after `rank` or `evaluate` is left out."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in self.commands:
            *others, last = self.commands
            raise UsageError(
                f"`{self.name}` is followed by {', '.join(others)} or {last}, but found "
                f"{args[0]!r}. Example: pvduck {self.name} {others[0]} my.duckdb"
            )
        return super().resolve_command(ctx, args)

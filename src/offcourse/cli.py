"""The entry point. Qt is imported only when it is needed."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NoReturn

from offcourse import __version__
from offcourse.rules.model import limits
from offcourse.rules.model.errors import Refusal

_COMMANDS = ("new", "do", "show", "serve", "scenario")


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console's code page may not have every ship's name
    try:
        return _run_command(arguments) if arguments and arguments[0] in _COMMANDS else _run_window(arguments)
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 2
    except BrokenPipeError:  # as in `offcourse show battle | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


class _Parser(argparse.ArgumentParser):
    def __init__(self, program: str, description: str) -> None:
        super().__init__(prog=program, description=description)

    def error(self, message: str) -> NoReturn:
        raise Refusal(f"{self.prog}: {message}. See {self.prog} --help.")


def _run_window(arguments: list[str]) -> int:
    parser = _Parser(
        "offcourse",
        "A turn tracker for Full Thrust. Also: offcourse new, do, show, serve and scenario.",
    )
    parser.add_argument("files", nargs="*", metavar="FILE", help="a battle to open, or fleets to add")
    parser.add_argument("--version", action="version", version=f"Off Course {__version__}")
    parser.add_argument(
        "--self-test", action="store_true", help="play a short battle through the window, and exit"
    )
    parser.add_argument(
        "--screenshot", type=Path, metavar="PNG", help="with --self-test, save a picture of the window"
    )
    options = parser.parse_args(arguments)
    if options.self_test:
        from offcourse.ui.shell.self_test import self_test

        return self_test(options.screenshot)
    if options.screenshot:
        parser.error("--screenshot goes with --self-test")
    gc.disable()  # until the window is open: looking for garbage among the imports is a tenth of the launch
    from offcourse.ui.shell.app import run

    return run([Path(argument) for argument in options.files])


def _run_command(arguments: list[str]) -> int:
    from offcourse.play import scripting

    command, *rest = arguments
    if command == "serve":
        return _serve(rest)
    if command == "new":
        parser = _Parser(
            "offcourse new", "Start a scenario, or a battle with one side for each fleet. Never overwrites."
        )
        parser.add_argument("battle", type=Path)
        parser.add_argument("fleets", type=Path, nargs="*", metavar="fleet")
        parser.add_argument("--after", type=Path, metavar="EARLIER", help="take the survivors of that battle")
        parser.add_argument(
            "--rule", action="append", default=[], metavar="NAME=VALUE", help="such as movement=vector"
        )
        options = parser.parse_intermixed_args(rest)
        if not options.after and not options.fleets:
            parser.error("the following arguments are required: fleet")
        if options.after and (options.fleets or options.rule):
            parser.error(
                "--after takes its ships and rules from the earlier battle, so give no fleet or rule"
            )
        if options.after:
            output = scripting.new_after(options.battle, options.after)
        else:
            output = scripting.new(options.battle, options.fleets, options.rule, _own_fleet_files())
    elif command == "scenario":
        parser = _Parser("offcourse scenario", "Save a battle's position as a scenario. Never overwrites.")
        parser.add_argument("file", type=Path)
        parser.add_argument("--from", type=Path, required=True, dest="source", metavar="BATTLE")
        options = parser.parse_args(rest)
        output = scripting.scenario(options.file, options.source)
    elif command == "do":
        parser = _Parser("offcourse do", 'Apply quick entries, such as "3 7", each as an action of its own.')
        parser.add_argument("battle", type=Path)
        parser.add_argument("entries", nargs="+", metavar="entry")
        parser.add_argument("--dice", metavar="FACES", help='faces in the order asked, such as "6 2 5"')
        options = parser.parse_intermixed_args(rest)
        output = scripting.do(options.battle, options.entries, options.dice)
    else:
        parser = _Parser("offcourse show", "Print a battle, or any fleet file that Off Course reads.")
        parser.add_argument("file", type=Path)
        parser.add_argument("--json", action="store_true")
        parser.add_argument("--log", action="store_true", help="list the battle's steps")
        parser.add_argument(
            "--at", type=int, metavar="N", help="the battle as it was after step N; 0 is its start"
        )
        options = parser.parse_args(rest)
        output = scripting.show(options.file, options.json, options.log, options.at, _own_fleet_files())
    for warning in output.warnings:
        print(f"Warning: {warning}", file=sys.stderr)
    print(output.text, flush=True)
    return 0


def _serve(arguments: list[str]) -> int:
    from offcourse.phones.serving import serve

    parser = _Parser(
        "offcourse serve", "Serve a battle to players' phones, without the window, until interrupted."
    )
    parser.add_argument("battle", type=Path)
    parser.add_argument(
        "--host", default="127.0.0.1", metavar="ADDRESS", help="this laptop's, on the phones' network"
    )
    parser.add_argument(
        "--port", type=int, default=0, metavar="N", help="0, the default, is any that is free"
    )
    options = parser.parse_args(arguments)
    serve(options.battle, options.host, limits.within(options.port, "The port", 0, 65_535))
    return 0


def _own_fleet_files() -> Iterator[Path]:
    """Only Qt knows where Documents is, so this does nothing until a file is asked for."""
    from offcourse.files import disk
    from offcourse.ui.desk.folders import LIBRARY, likely_homes

    libraries = (disk.files_in(home / LIBRARY) for home in likely_homes())
    yield from sorted(next(filter(None, libraries), []))

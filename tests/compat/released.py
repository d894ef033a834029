"""Lists the names and signatures that a release promises to keep.

To record a release, run this with that release first on the path, and keep the output in tests/fixtures:
python -m tests.compat.released > tests/fixtures/names-VERSION.json
"""

import ast
import dataclasses
import importlib
import inspect
import json
import pkgutil

import offcourse

# Outside `ui` every class keeps its methods and fields. Inside it, only these do.
KEPT_WHOLE = ("Desk", "MainWindow", "ShipTableModel", "Compass", "DamageDialog")


def parameters(function):
    """Each as `name`, with `=` if it may be left out, and `*` or `**` if it gathers or is keyword-only."""
    marks = {inspect.Parameter.VAR_POSITIONAL: "*", inspect.Parameter.VAR_KEYWORD: "**"}
    return [
        marks.get(each.kind, "") + each.name + ("" if each.default is each.empty else "=")
        for each in inspect.signature(function).parameters.values()
    ]


def constructor(kind):
    """None for a class that takes whatever Qt's or Python's own base class takes."""
    if inspect.isfunction(kind.__init__):
        return parameters(kind.__init__)[1:]
    return parameters(kind) if hasattr(kind, "_fields") or hasattr(kind, "__struct_fields__") else None


def defined_in(body):
    """The public names that some statements define, as opposed to import."""
    for statement in body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            names = [statement.name]
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            targets = getattr(statement, "targets", None) or [statement.target]
            names = [each.id for target in targets for each in ast.walk(target) if isinstance(each, ast.Name)]
        else:
            names = []
        yield from ((name, statement) for name in names if not name.startswith("_"))


def fields_set_by(kind):
    """The public attributes that an instance has and its class may lack."""
    if dataclasses.is_dataclass(kind):
        return {field.name for field in dataclasses.fields(kind)}
    if hasattr(kind, "_fields"):
        return set()
    return {
        node.attr
        for node in ast.walk(ast.parse(inspect.getsource(kind)))
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and getattr(node.value, "id", "") == "self"
        and not node.attr.startswith("_")
    }


def members(kind, definition):
    found = dict.fromkeys(sorted(fields_set_by(kind)))
    for name, _ in defined_in(definition.body):
        member = getattr(kind, name, None)
        found[name] = parameters(member) if inspect.isfunction(member) or inspect.ismethod(member) else None
    return found


def names_in(module):
    """Each name, with its parameters if it has any."""
    in_ui = module.__name__.startswith("offcourse.ui")
    for name, definition in defined_in(ast.parse(inspect.getsource(module)).body):
        value = getattr(module, name)
        if isinstance(definition, ast.ClassDef):
            yield name, None if getattr(value, "_is_protocol", False) else constructor(value)
            if not in_ui or name in KEPT_WHOLE:
                yield from ((f"{name}.{each}", given) for each, given in members(value, definition).items())
        elif isinstance(definition, ast.FunctionDef):
            yield name, parameters(value)
        elif len(name) > 1 and not in_ui:  # a constant: a single letter is a type variable
            yield name, None


if __name__ == "__main__":
    paths = [each.name for each in pkgutil.walk_packages(offcourse.__path__, "offcourse.")]
    modules = [importlib.import_module(path) for path in paths if path != "offcourse.__main__"]
    lines = (f"{json.dumps(module.__name__)}: {json.dumps(dict(names_in(module)))}" for module in modules)
    print("{\n" + ",\n".join(lines) + "\n}")

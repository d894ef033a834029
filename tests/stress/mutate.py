"""Make each small change to the threshold and house-rule code in a copy, and list those that no test notices.

python -m tests.stress.mutate
"""

import ast
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
MODULES = ("thresholds", "checks", "knocked")
TESTS = ("tests/rules/test_knocked.py", "tests/rules/test_checks.py")
SWAPS = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Add,
    ast.Pow: ast.Mult,
    ast.And: ast.Or,
    ast.Or: ast.And,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.In: ast.NotIn,
    ast.USub: ast.UAdd,
    ast.UAdd: ast.USub,
}


def mutate(node):
    """Change a node in place, and say whether there was a way to."""
    if isinstance(node, ast.Compare) and type(node.ops[0]) in SWAPS:
        node.ops[0] = SWAPS[type(node.ops[0])]()
    elif type(getattr(node, "op", None)) in SWAPS:
        node.op = SWAPS[type(node.op)]()
    elif isinstance(node, ast.Constant) and type(node.value) in (int, float):
        node.value += 1
    elif isinstance(node, ast.If | ast.IfExp):
        node.test = ast.UnaryOp(ast.Not(), node.test)
    elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        node.value = ast.Constant(None)
    else:
        return False
    return True


def mutants(source):
    for place in range(len(list(ast.walk(ast.parse(source))))):
        tree = ast.parse(source)
        node = list(ast.walk(tree))[place]
        if mutate(node):
            yield (
                f"line {node.lineno}, column {node.col_offset}: {ast.unparse(node).splitlines()[0]}",
                ast.unparse(tree),
            )


def passes(copy):
    environment = os.environ | {
        "PYTHONPATH": str(copy),
        "PYTHONDONTWRITEBYTECODE": "1",
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    }
    return not subprocess.run(
        [sys.executable, "-m", "pytest", "-x", "--assert=plain", *TESTS],
        cwd=ROOT,
        env=environment,
        capture_output=True,
    ).returncode


if __name__ == "__main__":
    tried = survived = 0
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "src" / "offcourse", Path(folder, "offcourse"))
        assert passes(folder), "the tests fail before any change"
        for module in MODULES:
            path = Path(folder, "offcourse", "rules", f"{module}.py")
            source = path.read_text("utf-8")
            for change, mutant in mutants(source):
                path.write_text(mutant, "utf-8")
                tried += 1
                if passes(folder):
                    survived += 1
                    print(f"Unnoticed in {module}.py, {change}", flush=True)
            path.write_text(source, "utf-8")
    print(f"{tried} changes, {survived} unnoticed.")
    sys.exit(bool(survived))

"""Gathers the package's own Python files for MicroPython.

The logic is untouched. What MicroPython would only skip (docstrings, annotations) is dropped
to save bytes, and each dataclass is told its field names.
"""

import ast
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
_STANDINS = Path(__file__).parent / "standins"


def bundle(*modules: str) -> dict[str, str]:
    """Sources by path: `modules` and all of the package that they import.

    An import inside a function is not followed: that is how a module keeps CPython-only
    code, or a part that loads later, out of the bundle.
    """
    sources = {path.name: _translate(path)[0] for path in sorted(_STANDINS.glob("*.py"))}
    waiting = list(modules)
    while waiting:
        module = waiting.pop()
        path = _find(module)
        if path is None or (name := path.relative_to(_PACKAGE.parent).as_posix()) in sources:
            continue
        if path.name == "__init__.py":
            # A package's front door serves library users, and may need CPython.
            sources[name] = ""
        else:
            sources[name], imported = _translate(path)
            waiting += imported
        waiting.append(module.rpartition(".")[0])
    return dict(sorted(sources.items()))


def _find(module: str) -> Path | None:
    root, *parts = module.split(".")
    if root != _PACKAGE.name:
        return None
    base = _PACKAGE.joinpath(*parts)
    # Listing the folder keeps `Game` from finding game.py where file names ignore case.
    if not base.parent.is_dir():
        return None
    siblings = {path.name for path in base.parent.iterdir()}
    if f"{base.name}.py" in siblings:
        return base.with_suffix(".py")
    return base / "__init__.py" if base.name in siblings else None


def _translate(path: Path) -> tuple[str, list[str]]:
    tree = _Translator().visit(ast.parse(path.read_text(encoding="utf-8")))
    imported = []
    for node in tree.body:
        if isinstance(node, ast.Import):
            imported += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            imported += [str(node.module), *(f"{node.module}.{a.name}" for a in node.names)]
    return ast.unparse(ast.fix_missing_locations(tree)), imported


class _Translator(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        is_docstring = isinstance(node.value, ast.Constant)
        return ast.Pass() if is_docstring else self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        return ast.Pass() if node.module in ("collections.abc", "__future__") else node

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        self.generic_visit(node)
        node.body = [line for line in node.body if not isinstance(line, ast.Pass)] or [ast.Pass()]
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        if node.value is None:
            return ast.Pass()
        is_alias = ast.unparse(node.annotation) == "TypeAlias"
        return ast.Assign([node.target], ast.Constant(None) if is_alias else self.visit(node.value))

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        if any(ast.unparse(call).startswith("dataclass") for call in node.decorator_list):
            names = tuple(ast.unparse(f.target) for f in node.body if isinstance(f, ast.AnnAssign))
            node.body += ast.parse(f"_fields = {names!r}").body
        self.generic_visit(node)
        node.body = [line for line in node.body if not isinstance(line, ast.Pass)] or [ast.Pass()]
        return node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """Newer CPythons write f-strings that MicroPython cannot read; `format` suits all."""
        values: list[ast.expr] = []
        template = self._template(node, values)
        return ast.Call(ast.Attribute(ast.Constant(template), "format"), values, [])

    def _template(self, node: ast.JoinedStr, values: list[ast.expr]) -> str:
        template = ""
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                values.append(self.visit(part.value))
                template += "{" if part.conversion < 0 else "{!" + chr(part.conversion)
                if isinstance(part.format_spec, ast.JoinedStr):
                    template += ":" + self._template(part.format_spec, values)
                template += "}"
            else:
                template += ast.literal_eval(part).replace("{", "{{").replace("}", "}}")
        return template

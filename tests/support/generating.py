from importlib import import_module

import pytest

from tests.support.commands import run


def generate_client(folder, name, document, *flags):
    """For a fixture. Gives a function that imports a module of the generated Python client."""
    config = folder / "config.json"
    config.write_text('{"post_hooks": []}')  # they only format the code
    options = ["--path", document, "--meta", "none", "--output-path", folder / name]
    run("openapi-python-client", "generate", "--config", config, *flags, *options)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield lambda module: import_module(f"{name}.{module}")

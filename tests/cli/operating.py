"""Running the operator's commands."""

from click.testing import CliRunner

from gofish.cli import gofish


def says(*words):
    result = CliRunner().invoke(gofish, words, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def refuses(*words):
    result = CliRunner().invoke(gofish, words, catch_exceptions=False)
    assert result.exit_code == 1
    [line] = result.output.splitlines()
    return line

"""`gofish openapi`"""

import click


@click.command()
def openapi() -> None:
    """Print the OpenAPI document."""
    from gofish.web.openapi.document import document_text  # see server/application.py

    click.echo(document_text().encode(), nl=False)

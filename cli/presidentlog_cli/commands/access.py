import click

from presidentlog.answers.access import PhoneView
from presidentlog.service.caller import LOCAL_OWNER
from presidentlog_cli.inputs import db_option, json_option, open_service, warn_of_a_first_key
from presidentlog_cli.output import print_answer, print_json, print_table, say


@click.command()
@click.argument("game", required=False)
@click.option("--renew", is_flag=True, help="Revoke the owner's token, and print a new one. Phones stay signed in.")
@click.option("--new-key", is_flag=True, help="Replace the key file. That revokes every token and phone.")
@click.option(
    "--sending", is_flag=True, help="The code with which a phone alone sends games here, in place of the owner's."
)
@db_option
def token(game: str | None, renew: bool, new_key: bool, sending: bool, db: str | None) -> None:
    """Print the owner's token, or a game's tokens.

    \b
    curl -H "Authorization: Bearer $(presidentlog token)" localhost:8000/api/v1/games
    """
    if game and (renew or new_key or sending):
        raise click.UsageError("--renew, --new-key and --sending take no game. Revoke a game's links from its menu.")
    service = open_service(db, create=True)
    if new_key:
        service.commands.links.replace_key(LOCAL_OWNER)
        click.echo("The key is new. Restart any server that is running.", err=True)
    warn_of_a_first_key(service)
    if sending:
        if renew:
            service.commands.links.renew_sending_code(LOCAL_OWNER)
        return click.echo(service.views.access.sending_code(LOCAL_OWNER))
    if renew:
        service.commands.links.renew_owner_link(LOCAL_OWNER)
    if not game:
        return click.echo(service.tokens.owner_token)
    tokens = service.commands.links.show(LOCAL_OWNER, service.views.games.resolve(game))
    for holder, each in [*tokens.players.items(), ("host", tokens.host), ("spectator", tokens.spectator)]:
        say(f"{each}  {holder}")
    return None


@click.command()
@click.argument("game", required=False)
@click.option("--sign-out", "lost", metavar="PHONE", help="Sign this phone out, and leave the others as they are.")
@db_option
@json_option
def phones(game: str | None, lost: str | None, db: str | None, as_json: bool) -> None:
    """List the owner's and members' phones, or a game's, or sign one out.

    \b
    presidentlog phones
    presidentlog phones --sign-out 5d41402abc4b
    """
    service = open_service(db)
    if lost:
        service.commands.phones.sign_out(LOCAL_OWNER, lost)
        return print_json({"signed_out": lost}) if as_json else say(f"Phone {lost} is signed out.")
    if game:
        found = service.views.access.phones(LOCAL_OWNER, service.views.games.resolve(game))
    else:
        found = service.views.access.clubs_phones(LOCAL_OWNER)
    if as_json:
        for phone in found:
            print_answer(phone)
    elif found:
        rows = [(each.id, each.name, _whose(each), each.since[:16]) for each in found]
        print_table(("Id", "Phone", "For", "Signed in (UTC)"), rows)
    else:
        say("No phone is signed in.")
    return None


def _whose(phone: PhoneView) -> str:
    name = phone.player or phone.member
    return f"{name} ({phone.role})" if name else phone.role

from dataclasses import replace

import pytest

from app.link import invitations
from app.link.invitations import Directions, Handshake, NotAnInvitationError, VersionError
from app.link.wire import Address, Contact
from pwa import relay

KEY = "0123456789abcdef" * 2
CONTACT = Contact("u+/4", "p" * 24, "ab" * 32, (Address("10.0.0.2", 5000), Address("fe80::1", 9)))
OFFER = Handshake(KEY, "0badcafe", CONTACT)


@pytest.mark.parametrize(
    "invitation",
    [
        Directions("http://192.168.1.2:8622/", KEY),
        Directions("https://tavolo.test/gioco/", KEY, "f" * 32),
        OFFER,
        replace(OFFER, is_answer=True, contact=replace(CONTACT, addresses=())),
    ],
)
def test_a_code_reads_back_even_when_a_chat_has_wrapped_it(invitation):
    code = str(invitation)
    assert invitations.read(f" {code[:30]}\n{code[30:]}\n") == invitation


def test_a_handshake_with_any_character_changed_or_missing_is_refused():
    code = str(OFFER)
    for index in range(len(code)):
        for damaged in (code[:index], f"{code[:index]}Z{code[index + 1 :]}"):
            with pytest.raises(NotAnInvitationError):
                invitations.read(damaged)


@pytest.mark.parametrize(
    "text",
    [
        "ciao",
        "\ud800",
        f"ftp://tavolo.test/#tavolo={KEY}",
        "http://tavolo.test/#tavolo=corta",
        f"http://tavolo.test/{'x' * 600}#tavolo={KEY}",
        str(replace(OFFER, contact=replace(CONTACT, username="user\r\na=setup:passive"))),
    ],
)
def test_other_text_is_refused(text):
    with pytest.raises(NotAnInvitationError):
        invitations.read(text)


@pytest.mark.parametrize(("version", "is_newer"), [(0, False), (2, True)])
def test_a_code_of_another_version_tells_which_side_is_behind(version, is_newer):
    with pytest.raises(VersionError) as caught:
        invitations.read(f"SRT{version}O,anything")
    assert caught.value.is_newer is is_newer


def test_the_app_and_the_relay_work_out_the_same_key():
    secret = invitations.new_secret()
    assert invitations.table_key(secret) == relay.table_key(secret) != secret

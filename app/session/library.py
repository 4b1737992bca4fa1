"""Actions on characters, parties and fights that also move the user somewhere."""

from dataclasses import replace

from app.game import characters, fights, parties, scenarios, sheets
from app.game.editing import unused_name
from app.i18n import _
from app.model import routes
from app.model.library import Party, SheetRef, new_id
from app.model.navigation import Role
from app.model.scenario import Scenario
from app.session.session import Session
from app.storage.input_checks import MAX_MEMBERS, check_name
from app.text import examples, labels
from core import commands as c
from core.cards import Major
from core.play.draws import for_a_new_hand
from core.sheet import Character, Kind, Weapon


def take_role(session: Session, role: Role) -> None:
    home = replace(session.navigator.home, role=role)
    if role is Role.CARTOMANTE:
        home = replace(home, fight=fights.provide(session.game, home.fight))
    elif session.saved.character(home.character) is None:
        # The table's own characters stay the table's: a player starts from an example.
        sheet = examples.character()
        characters.provide(session.game, sheet)
        home = replace(home, character=sheet.id)
    session.navigator.go(home)


def deleted(name: str) -> str:
    return _("{name} non c’è più. Annulla per tornare indietro.").format(name=name)


def choose_name(session: Session, field: str, name: str) -> None:
    """For a name that is only a choice on the open screen, and may be empty."""
    session.navigator.choose(**{field: name.strip() and check_name(name.strip())})


# Characters


def use_character(session: Session, character_id: str) -> None:
    session.navigator.go(replace(session.navigator.home, character=character_id))


def _add_character(session: Session, sheet: Character) -> None:
    characters.create(session.game, sheet)
    if session.navigator.home.role is Role.PLAYER:
        use_character(session, sheet.id)
    session.navigator.open(routes.Editor(SheetRef.character(sheet.id)))


def create_character(session: Session) -> None:
    _add_character(session, Character(new_id(), labels.blank_name()))


def duplicate_character(session: Session, sheet: Character) -> None:
    _add_character(session, characters.copy_of(session.game, sheet))


def delete_character(session: Session, sheet: Character) -> None:
    characters.delete(session.game, sheet.id)
    home = session.navigator.home
    if home.character == sheet.id:
        heir = next((other.id for other in session.saved.characters()), "")
        session.navigator.go_beneath(replace(home, character=heir))
    session.feedback.say(deleted(sheet.name))


def invent_weapon(session: Session, ref: SheetRef) -> None:
    weapon = Weapon(_("Arma"), id=new_id())
    sheets.add_weapon(session.game, ref, weapon)
    session.navigator.swap(routes.Weapon(ref, weapon.id))


def create_party(session: Session) -> None:
    """It starts as the characters in the open fight, the likeliest party, and saves them."""
    saved = session.saved
    kept = fights.keep_characters(session.game, session.navigator.home.fight_id)
    members = tuple(sheet.id for sheet in kept[:MAX_MEMBERS])
    party = Party(new_id(), unused_name(_("Gruppo"), (p.name for p in saved.parties())), members)
    parties.store(session.game, party)
    session.navigator.open(routes.Party(party.id))


# Fights


def example_fight(session: Session) -> None:
    crowd = ((Kind.PUTREFATTO, 3), (Kind.MUMMIFICATO, 2), (Kind.HUMAN, 2))
    session.play(c.Join(examples.party()), *(c.Spawn(examples.enemy(k), n) for k, n in crowd))


def resume_fight(session: Session, fight_id: str) -> None:
    session.navigator.go(replace(session.navigator.home, fight=fight_id))


def _free_name(session: Session, wanted: str) -> str:
    saved = session.saved
    return unused_name(wanted, (labels.fight(saved.fight_head(e)) for e in saved.table_fights()))


def create_fight(session: Session) -> None:
    resume_fight(session, fights.create(session.game, _free_name(session, _("Scontro"))))
    session.navigator.open(routes.Add())


def duplicate_fight(session: Session, fight_id: str, name: str) -> None:
    copy = fights.duplicate(session.game, fight_id, _free_name(session, name))
    session.navigator.go_beneath(replace(session.navigator.home, fight=copy))


def go_on_to(session: Session, fight_id: str | None) -> None:
    """With the party of the open fight. `None` is a new fight."""
    ended = session.navigator.home.fight
    if fight_id:
        resume_fight(session, fight_id)
    else:
        create_fight(session)
    fights.carry_party(session.game, ended, session.navigator.home.fight)


def create_scenario(session: Session) -> None:
    name = unused_name(_("Scenario"), (other.name for other in session.saved.scenarios()))
    session.navigator.open(routes.Scenario(scenarios.create(session.game, name)))


def reset_scenario(session: Session, scenario: Scenario) -> None:
    scenarios.reset(session.game, scenario)
    first = scenario.fights[0].fight.id if scenario.fights else session.navigator.home.fight
    resume_fight(session, first)
    session.feedback.say(_("{name}: pronto per un nuovo tavolo.").format(name=scenario.name))


def delete_fight(session: Session, fight_id: str, name: str) -> None:
    fights.delete(session.game, fight_id, name)
    home = session.navigator.home
    if home.fight == fight_id:
        session.navigator.go_beneath(replace(home, fight=fights.provide(session.game)))
    session.feedback.say(deleted(name))


def spawn(session: Session, sheet: Character, count: int) -> None:
    session.play(c.Spawn(sheet, count))
    session.navigator.choose(count=1)
    session.feedback.say(_("In campo: {name} × {count}").format(name=sheet.name, count=count))


def save_template(session: Session, sheet: Character) -> None:
    characters.save_template(session.game, sheet)
    session.feedback.say(_("Modello salvato: {name}").format(name=sheet.name))


def enter_destino(session: Session, who: str, card: Major) -> None:
    # A linked phone has the new hand only later, so the count starts from the old one.
    holder = session.fight.find(who)
    session.play(c.EnterDestino(who, card))
    holder = for_a_new_hand(holder) if holder else None
    if holder is None or len(holder.hand) + 1 >= holder.destino_cards:
        session.navigator.close()
    else:
        session.feedback.say(_("{card}. Ora la prossima carta.").format(card=labels.major(card)))

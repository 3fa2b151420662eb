"""Who is in the class: their names, their cards and the devices that they share."""

import hmac
from base64 import urlsafe_b64encode
from collections.abc import Sequence
from random import Random

from gofish.refusals import Refusal, bad_field
from gofish.rooms.lessons import looks, names
from gofish.rooms.lessons.lesson import HERE_SECONDS, MAX_PUPILS, Lesson, Pupil
from gofish.tables.keys import hash_token
from gofish.tables.seats import Person

MAX_DEVICES = 6  # of one pupil, besides those that have scanned their card


def join(lesson: Lesson, person: Person, token: str, language: str, chance: Random) -> Pupil:
    if lesson.is_teacher(token):
        raise bad_field("token", "This is the teacher's token. A pupil needs one of their own.")
    if person.name and not lesson.own_names:
        raise bad_field("name", "This lesson gives everyone a made-up name. Leave it out.")
    if lesson.locked:
        detail = "The teacher has locked this lesson. Ask them to unlock it."
        raise Refusal("lesson_locked", detail)
    pupil = _enrol(lesson, person.avatar)
    pupil.token_hashes, pupil.language = (hash_token(token),), language
    rename(lesson, pupil, person.name, chance)
    return pupil


def add(lesson: Lesson, pasted: Sequence[str]) -> None:
    """A name that is on the roll already is passed over, so a list may be pasted again."""
    wanted: list[str] = []
    for name in filter(None, pasted):
        wanted.append(names.distinct(name, wanted))
    known = {pupil.name.casefold() for pupil in lesson.members}
    for name in wanted:
        if name.casefold() not in known:
            pupil = _enrol(lesson, None)
            pupil.name, pupil.practice = name, True
            lesson.note_change(only_for=pupil)


def _enrol(lesson: Lesson, avatar: str | None) -> Pupil:
    if len(lesson.members) >= MAX_PUPILS:
        raise Refusal("lesson_full", f"A lesson takes {MAX_PUPILS} pupils. Remove one first.")
    look = looks.choose(avatar, lesson.members)
    pupil = Pupil(lesson.next_member_id(), "", (), look.avatar, colour=look.colour)
    lesson.members.append(pupil)
    return pupil


def give_card(lesson: Lesson, pupil: Pupil, teacher_token: str) -> str:
    """The pupil's card token. It is derived from the teacher's, so only its hash is stored."""
    which = f"card {lesson.id} {pupil.id} {pupil.lost_cards}"
    digest = hmac.digest(teacher_token.encode(), which.encode(), "sha256")
    card = urlsafe_b64encode(digest[:24]).decode()
    if (hashed := hash_token(card)) not in pupil.token_hashes:
        pupil.token_hashes = (hashed, *pupil.token_hashes)
        lesson.note_change(only_for=pupil)
    return card


def cancel_card(lesson: Lesson, pupil: Pupil, now: float) -> None:
    """Their devices lose their tokens too, since one of them may be the finder's."""
    share(lesson, [pupil], now)
    pupil.token_hashes, pupil.seen_at = (), 0
    pupil.lost_cards += 1


def rename(lesson: Lesson, pupil: Pupil, name: str | None, chance: Random) -> None:
    """With no name, they get a new made-up one."""
    others = [other.name for other in lesson.members if other is not pupil]
    if name:
        pupil.name = names.distinct(name, others)
    else:
        pupil.name = names.made_up(pupil.language, [*others, pupil.name], chance)
    lesson.note_change(only_for=pupil)


def see(lesson: Lesson, pupils: Sequence[Pupil], now: float) -> None:
    """Their device has been heard from. That is saved only now and then."""
    for pupil in pupils:
        if pupil.seen_at < now - HERE_SECONDS / 3:
            pupil.seen_at = int(now)
            lesson.note_change(only_for=pupil)


def share(lesson: Lesson, party: Sequence[Pupil], now: float) -> None:
    """Record that exactly these pupils are on one device now."""
    ids = sorted([pupil.id for pupil in party])
    for pupil in lesson.members:
        before = pupil.shares_with
        if pupil.id in ids:
            pupil.shares_with = [each for each in ids if each != pupil.id]
        else:
            pupil.shares_with = [each for each in before if each not in ids]
        if pupil.shares_with != before:
            if pupil.id not in ids:  # here again as soon as a device speaks for them
                pupil.seen_at = min(pupil.seen_at, int(now) - HERE_SECONDS)
            lesson.note_change(only_for=pupil)


def hand_over(lesson: Lesson, newcomer: Pupil, pupil: Pupil, now: float) -> None:
    """Give the newcomer's tokens to this pupil. The pupil's first token, their card, stays."""
    first, *others = *pupil.token_hashes, *newcomer.token_hashes
    pupil.token_hashes = (first, *others[-MAX_DEVICES:])
    pupil.practice, pupil.away = newcomer.practice, newcomer.away
    pupil.seen_at = max(pupil.seen_at, newcomer.seen_at)
    party = {each.id: each for each in (*lesson.party_of(newcomer), pupil) if each is not newcomer}
    share(lesson, list(party.values()), now)
    lesson.note_change(only_for=pupil)


def remove(lesson: Lesson, pupil: Pupil) -> None:
    if team := lesson.team_of(pupil):
        team.pupils.remove(pupil.id)
    for other in lesson.party_of(pupil):
        other.shares_with = [each for each in other.shares_with if each != pupil.id]
        lesson.note_change(only_for=other)
    lesson.members.remove(pupil)

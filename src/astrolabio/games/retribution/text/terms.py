"""An incident's or a mission's terms, put into words from its card, so that they are always true."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import asdict

from astrolabio.engine import Voice
from astrolabio.engine.codec import tag_of
from astrolabio.games.retribution.content import effects, trials
from astrolabio.games.retribution.content.cards import Choice, IncidentCard, MissionCard, PlanCard
from astrolabio.games.retribution.content.effects import Effect
from astrolabio.games.retribution.terms import Side

# Whom a success and a failure concern, where it is not everybody aboard.
_CONCERNED: dict[type, tuple[str, str]] = {
    trials.Auction: ("buyers", "aboard"),
    trials.Outbreak: ("patients", "uncured"),
    trials.Sweep: ("occupants", "occupants"),
}


def sentences(parts: Iterable[str]) -> str:
    """A name such as "¡Peligro!", or a máster's text, may bring its own last sign."""
    said = (part.strip() for part in parts)
    return " ".join(part + "." * (part[-1] not in '.!?…»”"') for part in said if part)


def incident_rules(voice: Voice, card: IncidentCard) -> str:
    """Its terms on any day, before lots or rooms are drawn."""
    return sentences([*_choices(voice, card), *_trial(voice, card.trial), *incident_effects(voice, card)])


def _choices(voice: Voice, card: IncidentCard) -> Iterator[str]:
    secret = [choice for choice in card.choices if choice.secret]
    scored = isinstance(card.trial, trials.Scored | trials.Veto)
    if declared := [choice for choice in card.choices if not choice.secret]:
        counts_heads = card.put_to_vote and all(abs(choice.points) == 1 for choice in declared)
        shown = not counts_heads if card.put_to_vote else scored
        listed = _either(voice, [_choice(voice, one, shown) for one in declared])
        if counts_heads:
            in_favour = _either(voice, [one.name.in_(voice.language) for one in declared if one.points > 0])
            yield voice.say("terms.vote", choices=listed, in_favour=in_favour)
        else:
            yield voice.say("terms.vote.weighted" if card.put_to_vote else "terms.open", choices=listed)
    if secret:
        listed = _either(voice, [_choice(voice, one, scored) for one in secret])
        key = "terms.secret.post" if card.post else "terms.secret"
        yield voice.say(key, choices=listed, room=card.post, usual=secret[0].name)


def _choice(voice: Voice, choice: Choice, scored: bool) -> str:
    notes = {
        "hits" if choice.rolls else "points": scored and choice.points,
        "armed": scored and choice.armed_points is not None,
        "room": scored and choice.room,
        "rests": choice.rests,
    }
    said = [voice.say(f"terms.choice.{note}", **asdict(choice)) for note, applies in notes.items() if applies]
    return _annotated(choice.name.in_(voice.language), [*said, *_effects(voice, choice.effects, "chooser")])


def _trial(voice: Voice, trial: trials.Trial) -> Iterator[str]:
    figures, key = asdict(trial), f"terms.trial.{tag_of(trial)}"
    if isinstance(trial, trials.Scored):
        yield voice.say("terms.per_piece", **figures) if trial.per_piece else ""
        yield voice.say("terms.manned", **figures) if trial.manned and trial.manned_points else ""
    match trial:
        case trials.Contest(needed=needed, per_head=per_head) if per_head:
            yield voice.say(
                f"{key}.{'less' if needed < 0 else 'more' if needed else 'heads'}", **figures, n=abs(needed)
            )
        case trials.ByHand(takes_pieces=True):
            yield voice.say(f"{key}.pieces")
        case trials.Auction():
            yield voice.say(key, lots=min(trial.lots, len(trial.wares)))
        case _ if voice.knows(key):
            yield voice.say(key, **figures)


def incident_effects(voice: Voice, card: IncidentCard) -> Iterator[str]:
    trial, (winners, losers) = card.trial, _CONCERNED.get(type(card.trial), ("aboard", "aboard"))
    for_each = for_each_short = ""
    if isinstance(trial, trials.Headcount):
        for_each = voice.say("terms.for_every", every=trial.every)
    if isinstance(trial, trials.Contest) and trial.most_times != 1:
        is_bound = trial.per_head or trial.most_times < trial.needed + max(0, trial.for_xeno, trial.for_crew)
        for_each_short = voice.say(f"terms.for_each_short{'.most' * bool(is_bound)}", most=trial.most_times)
    if card.success:
        key = "terms.success.sure" if isinstance(trial, trials.Sure | trials.Headcount) else "terms.success"
        yield voice.say(key, effects=_effects(voice, card.success, winners, for_each))
    if card.failure and not isinstance(trial, trials.Sure):
        yield voice.say("terms.failure", effects=_effects(voice, card.failure, losers, for_each_short))


def twist(voice: Voice, card: IncidentCard, side: Side) -> str:
    """The rule that the Afortunado would change."""
    trial = card.trial
    if isinstance(trial, trials.ByHand):
        rule = trial.rule_for_crew if side is Side.CREW else trial.rule_for_xeno
        return sentences([rule.in_(voice.language)]) or voice.say("twist.by_hand")
    if isinstance(trial, trials.Contest | trials.Roll):
        shift = trial.for_crew if side is Side.CREW else trial.for_xeno
        return voice.say(f"twist.{tag_of(trial)}.{'less' if shift < 0 else 'more'}", n=abs(shift))
    return voice.say(
        "twist.sure" if isinstance(trial, trials.Sure) else f"twist.{tag_of(trial)}.{side}", **asdict(trial)
    )


def mission_stakes(voice: Voice, card: MissionCard) -> str:
    by_hand = voice.say("terms.mission.by_hand") if card.by_hand else ""
    return sentences([by_hand, *mission_effects(voice, card)])


def mission_effects(voice: Voice, card: MissionCard) -> Iterator[str]:
    if card.fee:
        yield voice.say("terms.mission.fee", fee=card.fee)
    if card.plans:
        yield voice.say(
            "terms.mission.plans", plans=_either(voice, [_plan(voice, card, one) for one in card.plans])
        )
    if card.failure:
        yield voice.say("terms.failure", effects=_effects(voice, card.failure, "team"))


def _plan(voice: Voice, card: MissionCard, plan: PlanCard) -> str:
    penalty = 0 if card.by_hand else (plan.level - 1) * card.per_level
    harder = [voice.say("terms.mission.harder", penalty=penalty)] if penalty else []
    return _annotated(plan.name.in_(voice.language), [*_effects(voice, plan.effects, "team"), *harder])


def _effects(voice: Voice, listed: Sequence[Effect], concerned: str, for_each: str = "") -> list[str]:
    said = []
    for effect in listed:
        words = _effect(voice, effect, concerned)
        words += f" {for_each}" if for_each and isinstance(effect, effects.Measured) else ""
        said.append(
            words if effect.chance == 100 else voice.say("effect.maybe", what=words, chance=effect.chance)
        )
    return said


def _effect(voice: Voice, effect: Effect, concerned: str) -> str:
    key, figures = f"effect.{tag_of(effect)}", asdict(effect)
    match effect:
        case (
            effects.Hull(n)
            | effects.Travel(n)
            | effects.Engines(n)
            | effects.Pieces(n)
            | effects.VoteValue(n)
        ):
            key, figures = f"{key}.{'loss' if n < 0 else 'gain'}", {"n": abs(n)}
        case effects.Gate(locked=True) | effects.Prize(each=True):
            key += ".locked" if isinstance(effect, effects.Gate) else ".each"
    return voice.say(
        key, **figures, each_one=voice.say(f"each.{concerned}"), one=voice.say(f"one.{concerned}")
    )


def _annotated(name: str, notes: Sequence[str]) -> str:
    return f"{name} ({'; '.join(notes)})" if notes else name


def _either(voice: Voice, items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    begins_with_o = items[-1].lower().removeprefix("h").startswith(("o", "ó"))
    return voice.say(
        f"terms.either{'.before_o' * begins_with_o}", first=", ".join(items[:-1]), last=items[-1]
    )

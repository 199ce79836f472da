"""Centim's events in words."""

from collections.abc import Sequence

from tablee.core.events import Event
from tablee.games.centim import events
from tablee.locales import Phrase
from tablee.narration.teller import Teller


def narrate(event: Event, names: Sequence[str]) -> list[Phrase]:
    teller = Teller("centim", event, names)
    solo = len(names) == 1
    match event:
        case events.RoundBegan() if solo:
            return [teller.phrase("turn_began", round=event.round)]
        case events.Started() | events.RoundBegan():
            return teller.tell(name=teller.name(event.first))
        case events.Bartered():
            return teller.tell(rival=teller.name(event.rival))
        case events.Advanced():
            return teller.tell(_sum_wording(event))
        case events.DiscardsAdded(count=count, before=before, score=score):
            return teller.tell({0: "none", count: "all"}.get(score - before, "some"))
        case events.BidsShown():
            bids = [
                teller.phrase("bid", name=name, card=bid)
                for name, bid in zip(names, event.bids, strict=True)
                if bid
            ]
            wording = "keeps" if event.first == event.holder else "takes"
            return teller.tell(wording, bids=bids, name=teller.name(event.first))
        case events.Won():
            return teller.tell("solo" if solo else "race", count=event.round)
    return teller.tell()


def _sum_wording(event: events.Advanced) -> str:
    if event.borrowed:
        return "tapping_borrowing" if event.tapped else "borrowing"
    if event.tapped:
        return "tapping"
    return "sum" if len(event.terms) > 1 else "single"

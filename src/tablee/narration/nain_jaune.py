"""Nain Jaune's events in words."""

from collections.abc import Sequence

from tablee.core.events import Event
from tablee.games.nain_jaune import events
from tablee.locales import Phrase
from tablee.narration.teller import Teller


def narrate(event: Event, names: Sequence[str]) -> list[Phrase]:
    teller = Teller("nain_jaune", event, names)
    match event:
        case events.DealBegan():
            wording = "ace" if event.need else "free"
            stake = sum(event.stakes.values())
            return teller.tell(wording, name=teller.name(event.opener), stake=stake)
        case events.Laid():
            return teller.tell(cards=[event.card])
        case events.FreeLead():
            return teller.tell(event.reason)
        case events.BoxPaid():
            return teller.tell("full" if event.paid == event.owed else "short")
        case events.WinnerPaid():
            return teller.tell(_payment_wording(event), winner=teller.name(event.winner))
        case events.DealSettled():
            purses = [
                teller.phrase("purse", name=name, chips=chips)
                for name, chips in zip(names, event.chips, strict=True)
            ]
            return teller.tell(purses=purses)
        case events.GameEnded():
            return _ending(teller, event)
    return teller.tell()


def _payment_wording(event: events.WinnerPaid) -> str:
    if len(event.terms) > 1:
        return "sum" if event.paid == event.owed else "short"
    return "single" if event.paid == event.owed else "single_short"


def _ending(teller: Teller, event: events.GameEnded) -> list[Phrase]:
    ruined = [teller.name(seat) for seat in event.ruined]
    winners = [teller.name(seat) for seat in event.winners]
    return [
        teller.phrase("ruined" if ruined else "last_deal", names=ruined, count=len(ruined)),
        teller.phrase("won", names=winners, count=len(winners), chips=max(event.chips)),
    ]

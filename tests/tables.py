"""Ways to set up a game for a test."""

from dataclasses import replace

import tablee
from tablee.core.options import Choice, Number, NumberPerSeat, Switch
from tablee.games.centim import CENTIM
from tablee.games.centim.cards import cards_showing, full_deck, merged, without
from tablee.games.nain_jaune.cards import DECK, USUAL_HANDS

NAMES = ["Léa", "Noé", "Inès", "Sami", "Zoé", "Malo", "Jade", "Élio"]


def random_rules(game, players, random):
    """Each house rule is left alone two times in five, and else takes any value allowed."""
    rules, limited = {}, game.limits(players, {})
    for rule in sorted(game.house_rules, key=lambda rule: rule.name in limited):
        if random.random() < 0.4:
            continue
        if isinstance(rule, Switch | Choice):
            rules[rule.name] = isinstance(rule, Switch) or random.choice(rule.choices)
            continue
        free = {name: value for name, value in rules.items() if name not in limited}
        within = game.limits(players, free).get(rule.name, rule)
        values = range(within.lowest, within.highest + 1, getattr(rule, "step", 1))
        if isinstance(rule, Number):
            rules[rule.name] = random.choice(values)
        else:
            count = players if isinstance(rule, NumberPerSeat) else len(rule.cards)
            rules[rule.name] = random.choices(values, k=count)
    return rules


def centim_record(scores, hands, then=(), **rules):
    """The pile begins with `hands`, one after the other, and goes on with `then`."""
    top = [*(card for hand in hands for card in hand), *then]
    rest = without(full_deck(len(scores)), merged(top, *map(cards_showing, scores)))
    return {
        "format": 1,
        "game": "centim",
        "players": NAMES[: len(scores)],
        "rules": {"start": list(scores), **rules},
        "shuffles": [[*top, *rest]],
        "moves": [],
    }


def centim(scores, hands, then=(), **rules):
    return tablee.load(centim_record(scores, hands, then, **rules))


def nain_jaune_record(players, hands, **rules):
    """`hands` are whole or begun, as text; the rest is filled with the highest cards left."""
    given = [hand.split() for hand in hands] + [[] for _ in range(players - len(hands))]
    rest = [card for card in DECK if not any(card in hand for hand in given)]
    for hand in given:
        hand += [rest.pop() for _ in range(rules.get("hand", USUAL_HANDS[players]) - len(hand))]
    return {
        "format": 1,
        "game": "nain-jaune",
        "players": NAMES[:players],
        "rules": rules,
        "shuffles": [[card for hand in given for card in hand] + rest],
        "moves": [],
    }


def nain_jaune(players, hands, **rules):
    return tablee.load(nain_jaune_record(players, hands, **rules))


def play(match, *moves):
    for move in moves:
        match.play(move)
    return match


def play_out(match, level="yardstick"):
    while not match.is_over:
        match.play(tablee.bot_move(match, level))
    return match


def with_other_hidden_cards(game, state, seat, random):
    """`state`, with all that `seat` cannot see dealt again."""
    others = [index for index in range(len(state.hands)) if index + 1 != seat]
    if game is CENTIM:
        known, stock = state.pile[: state.tens_on_top], state.pile[state.tens_on_top :]
        bids = [state.bids[index] for index in others if state.bids[index]]
    else:
        known, stock, bids = (), state.talon, []
    hidden = [*stock, *bids, *(card for index in others for card in state.hands[index])]
    random.shuffle(hidden)
    hands = tuple(
        tuple(sorted(hidden.pop() for _ in hand)) if index in others else hand
        for index, hand in enumerate(state.hands)
    )
    if game is not CENTIM:
        return replace(state, hands=hands, talon=tuple(hidden))
    bids = tuple(hidden.pop() if bid and i in others else bid for i, bid in enumerate(state.bids))
    return replace(state, hands=hands, bids=bids, pile=(*known, *hidden))


def yardstick(match):
    return tablee.bot_move(match, "yardstick")


def whole_hand(match):
    """A Centim turn that soon brings a reshuffle."""
    return f"discard {' '.join(map(str, match.view(match.to_move).hand))}"

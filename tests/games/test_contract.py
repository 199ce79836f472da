"""What every game must do, at every table size, under random house rules."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

import tablee
from tablee.bots import choose_move
from tablee.core.errors import Refusal
from tablee.core.plain import to_plain
from tablee.core.shuffles import Shuffler
from tablee.games import GAMES
from tablee.games.centim.cards import cards_showing, full_deck, merged
from tablee.games.centim.moves import Barter
from tablee.games.centim.moves import Move as Turn
from tablee.games.centim.turn import count_tens
from tablee.games.nain_jaune.cards import DECK, in_order
from tablee.games.nain_jaune.moves import Move
from tablee.locales import LANGUAGES
from tablee.narration import narrate
from tests.tables import NAMES, random_rules, with_other_hidden_cards

MOST_MOVES = {"centim": 40, "nain-jaune": 250}
MOST_LISTED = 3000
# These events show what was hidden, by rule: C10, C11 and N14. A draw may reach a reshuffle.
REVEALING = {"tens_returned", "bids_shown", "went_out"}


def centim_is_whole(state):
    players = len(state.scores)
    bids = [bid for bid in state.bids if bid]
    cards = merged(state.pile, state.discard, bids, *state.hands, *map(cards_showing, state.scores))
    assert cards == full_deck(players)
    assert set(state.pile[: state.tens_on_top]) <= {10}
    for seat in range(players):
        assert count_tens(state.hands[seat], state.scores[seat], state.bids[seat]) <= 2
        assert len(state.hands[seat]) == state.options.hand or state.winners == (seat + 1,)


def nain_jaune_is_whole(state):
    held = [card for hand in state.hands for card in hand]
    assert in_order([*held, *state.talon, *state.laid]) == DECK
    assert sum(state.chips) + sum(state.board.values()) == state.options.chips * len(state.chips)
    assert min(*state.chips, *state.board.values()) >= 0


def centim_attempt(view, random):
    """A turn that is nearly right, as a child's would be."""

    def some(cards, most):
        return tuple(sorted(random.sample(cards, random.randint(0, min(most, len(cards))))))

    def sometimes(value):
        return value if random.random() < 0.25 else None

    cards = [*view.hand, random.randint(1, 10)]
    return Turn(
        barter=sometimes(Barter(random.randint(1, 5), random.choice(cards))),
        add=some(cards, 3),
        tap=some([*view.score_cards[view.seat - 1], 10], 2),
        borrow=sometimes(some(range(1, 11), 2)) or (),
        bid=sometimes(random.choice(cards)),
        discard=some(cards, 1),
        take=sometimes(random.randint(1, 10)),
    )


def nain_jaune_attempt(view, random):
    card = random.choice([*view.hand, random.choice(DECK), None, None])
    return Move(card, announced=card is not None and random.random() < 0.3)


IS_WHOLE = {"centim": centim_is_whole, "nain-jaune": nain_jaune_is_whole}
ATTEMPT = {"centim": centim_attempt, "nain-jaune": nain_jaune_attempt}


def tables(seeds, *marks):
    return [
        pytest.param(game, players, seed, id=f"{game.name}-{players}-{seed}", marks=marks)
        for game in GAMES.values()
        for players in game.players
        for seed in seeds
    ]


def fresh_shuffler(game):
    return Shuffler(game.read_card, (), seed=0)


def check_moves(match, state, random):
    game, view = match.game, match.view(match.to_move)
    listed = list(islice(game.legal_moves(view), MOST_LISTED))
    assert listed
    assert max(Counter(listed).values()) == 1
    for move in random.sample(listed, min(len(listed), 10)):
        assert game.parse_move(game.format_move(move)) == move
        IS_WHOLE[game.name](game.apply(state, move, fresh_shuffler(game))[0])

    before = match.position(), match.record()
    allowed = set(listed)
    for _ in range(12):
        move = ATTEMPT[game.name](view, random)
        refusal = match.check(game.format_move(move))
        if len(listed) < MOST_LISTED:
            assert (refusal is None) == (move in allowed), move
        if refusal:
            assert refusal.code
            assert refusal.clause
            assert all(refusal.message(language) for language in LANGUAGES)
            with pytest.raises(Refusal):
                match.play(game.format_move(move))
    assert (match.position(), match.record()) == before


def check_secrecy(game, state, move, random):
    seat = random.choice([None, *range(1, len(state.hands) + 1)])
    other = with_other_hidden_cards(game, state, seat, random)
    assert to_plain(game.view(other, seat)) == to_plain(game.view(state, seat))
    if seat == state.to_move:
        return
    # The mover keeps the cards that they play; what they draw and all else is dealt again.
    other = with_other_hidden_cards(game, state, state.to_move, random)
    seen = [
        [event for event in game.apply(s, move, fresh_shuffler(game))[1] if event.visible_to(seat)]
        for s in (state, other)
    ]
    if not any(event.kind in REVEALING for events in seen for event in events):
        assert seen[0] == seen[1]


@pytest.mark.parametrize(
    ("game", "players", "seed"), tables(range(2)) + tables(range(2, 30), pytest.mark.slow)
)
def test_a_random_game_keeps_the_contract(game, players, seed):
    random = Random(f"{game.name} {players} {seed}")
    match = tablee.new_match(game.name, NAMES[:players], random_rules(game, players, random), seed)
    shuffler = Shuffler(game.read_card, (), seed)
    state, _ = game.start(players, match.rules, shuffler)
    while not match.is_over and match.move_count < MOST_MOVES[game.name]:
        IS_WHOLE[game.name](state)
        check_moves(match, state, random)
        level = random.choice(["random", "random", "easy", "yardstick"])
        text = choose_move(game, level, match.view(match.to_move), (), seed)
        check_secrecy(game, state, game.parse_move(text), random)
        match.play(text)
        state, events = game.apply(state, game.parse_move(text), shuffler)
        assert match.position() == game.position(state)
        for event in events:
            for phrase in narrate(game, event, match.names):
                assert phrase.text("fr") != phrase.text("en")

    IS_WHOLE[game.name](state)
    again = tablee.load(match.record().to_json())
    assert again.position() == match.position()
    assert again.events(1) == match.events(1)

"""The lessons are games that the rules allow, and say what is true of them."""

import pytest

from tablee.coach import lessons
from tablee.games import GAMES
from tablee.locales import LANGUAGES
from tests.server.visitors import Visitor, accepted, eventually, refusal

SCENES = [
    (game.name, number, scene)
    for game in GAMES.values()
    for number, scene in enumerate(lessons.scenes(game), 1)
]


def played(scene):
    match = scene.start("Léa", seed=1)
    for cue in scene.cues:
        assert bool(cue.prompts) == (match.to_move == lessons.LEARNER), cue
        match.play(cue.move)
    return match


def begin(client, game, number):
    made = accepted(client.post(f"api/lessons/{game}/{number}", json={"name": "Léa"}), 201)
    return Visitor(client, **made, seat=lessons.LEARNER)


def test_centim_s_lesson_is_the_author_s_three_examples():
    first, _, last = lessons.scenes(GAMES["centim"])
    own = [cue.move for scene in (first, last) for cue in scene.cues if cue.prompts]
    assert own == ["add 6 8 10 discard 7", "add 1 6 6 9 tap 2 bid 5", "add 8"]
    view = played(first).view(1)
    assert (view.scores[0], view.first, view.to_move) == (48, 1, 1)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_lesson_ends_on_the_learner_s_win(client, game):
    scenes = lessons.scenes(game)
    assert played(scenes[-1]).winners == (lessons.LEARNER,)
    told = [accepted(client.get(f"api/lessons/{game.name}/{n + 1}")) for n in range(len(scenes))]
    assert [scene["has_next"] for scene in told] == [True] * (len(scenes) - 1) + [False]


def test_nain_jaune_s_lesson_shows_the_learner_each_thing_that_it_teaches():
    scene, _ = lessons.scenes(GAMES["nain-jaune"])
    events = [event for move in played(scene).events(1) for event in move]
    own = {event.kind for event in events if getattr(event, "seat", None) == 1}
    assert {"laid", "said_sans", "box_taken", "free_lead", "winner_paid"} <= own
    assert "box_paid" in {event.kind for event in events}


def test_nain_jaune_s_lesson_leaves_a_choice_of_suit_only_where_its_prompt_names_one():
    scene, _ = lessons.scenes(GAMES["nain-jaune"])
    ranks = [card[:-1] for card in scene.deck[:12]]
    assert {rank for rank in ranks if ranks.count(rank) > 1} == {"3", "K"}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_lesson_has_little_to_read(game, language):
    phrases = [
        phrase
        for scene in lessons.scenes(game)
        for cue in scene.cues
        for phrase in (*cue.prompts.values(), *(note.phrase for note in cue.notes))
    ]
    lengths = [len(phrase.text(language).split()) for phrase in phrases]
    assert max(lengths) <= 30
    assert sum(lengths) <= 350


@pytest.mark.parametrize(("game", "number", "scene"), SCENES)
def test_the_rivals_follow_the_scene_over_http(client, game, number, scene):
    learner = begin(client, game, number)
    told = accepted(client.get(f"api/lessons/{game}/{number}"))
    assert [cue is not None for cue in told["cues"]] == [bool(cue.prompts) for cue in scene.cues]

    def has_reached(count):
        accepted(learner.post("/ready"))
        return learner.table["moves"] == count

    for count, cue in enumerate(scene.cues):
        if cue.prompts:
            eventually(lambda count=count: has_reached(count))
            accepted(learner.move(cue.move))
    eventually(lambda: has_reached(len(scene.cues)))
    assert learner.sight()["view"]["hand"] == list(played(scene).view(1).hand)


def test_a_lesson_refuses_other_moves_and_leaves_no_trace(client):
    learner = begin(client, "centim", 1)
    assert refusal(learner.move("add 2")) == (422, "cannot_lay")
    assert refusal(learner.move("add 6 8 10")) == (422, "off_script")
    accepted(learner.post("/draft", seat=1, move="add 6 8 10", total=14))
    sums = accepted(client.get("api/progress", params={"name": "Léa"}))["sums"]
    assert sum(tally["tried"] for tally in sums) == 0
    assert accepted(client.get("api/local/tables", headers=client.local))["tables"] == []
    assert refusal(client.get("api/lessons/centim/4")) == (422, "no_such_scene")


def test_the_turn_to_find_alone_has_one_answer():
    (scene,) = (scene for scene in lessons.scenes(GAMES["centim"]) if scene.cues[0].unaided)
    match = scene.start("Léa", seed=1)

    def score_after(move):
        (played := match.fork()).play(move)
        return played.view(1).scores[0]

    sums = [move for move in match.legal_moves() if not {"bid", "discard"} & set(move.split())]
    assert [move for move in sums if score_after(move) == 57] == [scene.cues[0].move]

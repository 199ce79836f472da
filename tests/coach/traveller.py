"""A player on a journey, through the application."""

from tablee.app.operations import journey as journeys
from tablee.app.operations import lessons, play, players, puzzles
from tablee.app.tables.challenges import attempt_at
from tablee.coach import journey
from tablee.coach.lessons import scenes
from tablee.coach.puzzles import solve
from tests.app.people import at_rest, move, with_token

TOKEN = "0f1e2d3c4b5a69788796a5b4c3d2e1f0"


class Traveller:
    def __init__(self, call, game):
        self.call, self.game = call, game

    @classmethod
    async def new(cls, call, game, token=TOKEN):
        await players.save_player(call, token, "lion", "Léa")
        return cls(with_token(call, token), game)

    async def sight(self):
        return await journeys.see_journeys(self.call)

    async def states(self):
        steps = (await self.sight())["journeys"][self.game.name]["steps"]
        return {step["id"]: step["state"] for step in steps}

    async def sit(self, step):
        made = await journeys.start_challenge(self.call, self.game.name, step, "Léa")
        return with_token(self.call, made["token"]), made["code"]

    async def attempt(self, step, choose):
        """Plays until the application says how it went."""
        seated, code = await self.sit(step)
        while not (outcome := attempt_at(await ready(seated, code))["outcome"]):
            await move(seated, code, choose)
        return outcome

    async def take_lesson(self):
        for number, scene in enumerate(scenes(self.game), 1):
            made = await lessons.start_scene(self.call, self.game.name, number, "Léa")
            seated, code = with_token(self.call, made["token"]), made["code"]
            while (count := (await ready(seated, code)).move_count) < len(scene.cues):
                await move(seated, code, in_turn([scene.cues[count].move]))

    async def solve(self, wanted):
        asked = {"kind": wanted.kind, "level": wanted.level}
        for _ in range(wanted.count):
            puzzle = (await puzzles.set_next_puzzle(self.call, **asked, graded=True))["puzzle"]
            answer = {"seed": puzzle.seed, "answer": solve(puzzle).answer, "keeps_level": True}
            await puzzles.judge_answer(self.call, **asked, **answer)

    async def pass_step(self, step):
        if step.kind == "lesson":
            await self.take_lesson()
        elif step.kind == "puzzles":
            await self.solve(step.puzzles)
        else:
            assert await self.attempt(step.id, in_turn(step.challenge.solution)) == "won", step.id

    async def walk_to(self, id):
        for step in journey.steps(self.game):
            if step.id == id:
                return
            await self.pass_step(step)


async def ready(call, code):
    """The table, once it waits for the player's move or for nothing."""
    while (table := await at_rest(call, code)).waiting:
        await play.say_ready(call, code)
    return table


def in_turn(moves):
    left = iter(moves)
    return lambda match: next(left)

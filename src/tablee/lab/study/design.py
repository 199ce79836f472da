"""What a study asks: which rule sets, played by whom, how many times."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any

from tablee.bots import find_level
from tablee.core.errors import InvalidSetup
from tablee.core.game import AnyGame
from tablee.core.options import Choice, Number, NumberPerCard, Switch, whole_number
from tablee.core.text import quote
from tablee.games import GAMES, find_game
from tablee.lab.own_bot import known_bot
from tablee.lab.shell import shell_word
from tablee.lab.study.figures import (
    EXPERT,
    Figure,
    StudyProtocol,
    Trial,
    common_figures,
    common_trials,
    protocols_of,
)

Settings = Mapping[str, Any]  # house rules, and perhaps `players`

PLAYERS = "players"
DEFAULT_PLAYERS = 4
DEFAULT_SEED = 1
MIN_GAMES, MAX_GAMES = 50, 10**10  # with fewer, the intervals could not be trusted
MAX_RULE_SETS = 12
_NOTHING = "none"
SEARCHING_GAMES = 100  # by default, for bots that the kernel cannot play by itself


@dataclass(frozen=True, slots=True)
class RuleSet:
    players: int
    rules: Settings  # those that differ from the game's defaults

    @property
    def text(self) -> str:
        return " ".join(_written(*setting) for setting in self.rules.items())

    def setting(self, game: AnyGame, name: str) -> Any:
        defaults = {rule.name: rule.default for rule in game.house_rules}
        return self.players if name == PLAYERS else self.rules.get(name, defaults[name])


@dataclass(frozen=True, slots=True)
class Study:
    """Plain data. The first of `rule_sets` is the reference, which the others are compared with."""

    game_name: str
    rule_sets: tuple[RuleSet, ...]
    bot: str
    games: int
    expert_games: int
    seed: int

    @classmethod
    def read(
        cls,
        game: str,
        reference: Settings,
        changes: Sequence[Settings] | None = None,
        *,
        bot: str | None = None,
        games: int | None = None,
        expert_games: int = 0,
        seed: int = DEFAULT_SEED,
    ) -> "Study":
        """A study from what a person typed, or a refusal. With no `changes`, the usual ones."""
        found = find_game(game)
        protocol = protocols_of(found)
        if find_spec("numba") is None:
            raise InvalidSetup("lab.error.needs_numba")
        level = known_bot(found, bot or protocol.default_bot)
        if expert_games:
            find_level(found, "expert")
        if len(changes or ()) >= MAX_RULE_SETS:
            raise InvalidSetup("lab.error.too_many_sets", limit=MAX_RULE_SETS)
        first = rule_set_of(found, reference)
        others = [rule_set_of(found, reference, change) for change in changes or ()]
        if changes is None:
            usual = [rule_set_of(found, reference, change) for change in protocol.usual_changes]
            others = [rule_set for rule_set in usual if rule_set != first]
        if games is None:
            games = protocol.default_games.get(level, SEARCHING_GAMES)
        for count in (games, expert_games or MIN_GAMES):
            if not MIN_GAMES <= count <= MAX_GAMES:
                raise InvalidSetup("lab.error.game_count", lowest=MIN_GAMES, highest=MAX_GAMES)
        return cls(found.name, (first, *others), level, games, expert_games, seed)

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_name]

    @property
    def protocol(self) -> StudyProtocol:
        return protocols_of(self.game)

    def trials(self, rule_set: RuleSet) -> dict[str, Trial]:
        common = common_trials(self.bot, rule_set.players, self.expert_games > 0)
        own = self.protocol.trials(self.bot, rule_set.players)
        return {trial.name: trial for trial in (*common, *own)}

    def figures(self, rule_set: RuleSet) -> list[Figure]:
        players, trials = rule_set.players, self.trials(rule_set)
        figures = (*common_figures(players), *self.protocol.figures(self.bot, players))
        return [figure for figure in figures if figure.trial in trials]

    def games_in(self, trial: str) -> int:
        return self.expert_games if trial == EXPERT else self.games

    @property
    def total_games(self) -> int:
        return sum(self.games_in(name) for each in self.rule_sets for name in self.trials(each))

    def changes(self, rule_set: RuleSet) -> dict[str, Any]:
        """How `rule_set` differs from the reference."""
        game, reference = self.game, self.rule_sets[0]
        names = (PLAYERS, *(rule.name for rule in game.house_rules))
        values = {name: rule_set.setting(game, name) for name in names}
        return {n: value for n, value in values.items() if value != reference.setting(game, n)}

    def ignored_rules(self, rule_set: RuleSet, bot: str | None = None) -> list[str]:
        """The rules under test that `bot`, or else this study's bots, never make use of."""
        ignored = self.protocol.ignored_rules.get(bot or self.bot, ())
        tested = rule_set.rules if rule_set is self.rule_sets[0] else self.changes(rule_set)
        return [name for name in tested if name in ignored]

    @property
    def command(self) -> str:
        """Only the path of a bot may need quotes."""
        reference = self.rule_sets[0]
        words = ["tablee lab", self.game_name, f"--players {reference.players}"]
        words += [f"--rule {_written(*setting)}" for setting in reference.rules.items()]
        changes = [self.changes(each) or {PLAYERS: each.players} for each in self.rule_sets[1:]]
        written = ["+".join(_written(*setting) for setting in each.items()) for each in changes]
        words += [f"--compare {text}" for text in written or [_NOTHING]]
        words += [f"--bot {shell_word(self.bot)}", f"--games {self.games}"]
        words += [f"--expert {self.expert_games}"] if self.expert_games else []
        return " ".join([*words, f"--seed {self.seed}"])


def read_comparisons(texts: Sequence[str]) -> list[Settings]:
    """Each is `barter=true+salvage=true`; a rule's bare name turns it on."""
    return [
        dict(_setting(part) for part in re.split(r"\+|,(?=\s*[^\W\d])", text))
        for text in texts
        if text.strip().lower() != _NOTHING
    ]


def read_sweep(game: str, text: str, reference: Settings | None = None) -> list[Settings]:
    name, values = read_values(game, text, reference or {}, MAX_RULE_SETS)
    if len(values) < 2:
        raise InvalidSetup("lab.error.short_sweep", text=quote(text))
    if len(values) > MAX_RULE_SETS:
        raise InvalidSetup("lab.error.too_many_sets", limit=MAX_RULE_SETS)
    return [{name: value} for value in values]


def read_values(
    game: str, text: str, reference: Settings, most: int
) -> tuple[str, Sequence[object]]:
    """`chips=60,120`, `goal=20..100`, `start=0/0,24/0`, or a bare name for all of a rule's values.

    The `reference` may narrow a rule's range. A bare name gives none if there are over `most`.
    """
    found = find_game(game)
    name, equals, listed = (part.strip() for part in text.lower().partition("="))
    rule = next((rule for rule in found.house_rules if rule.name == name), None)
    values: Sequence[object] = re.findall(r"\[[^\[\]]*\]|[^,\s][^,]*", listed)
    if span := re.fullmatch(r"(\d{1,6})\s*\.\.\s*(\d{1,6})", listed):
        first, last = map(int, span.groups())
        for end in (first, last):  # so that the range is the reason given, and no end is dropped
            rule_set_of(found, reference, {name: end})
        step = (rule.step if isinstance(rule, Number) else 1) * (1 if first <= last else -1)
        values = range(first, last + step, step)
    elif not equals:
        values = _every_value(found, name, reference, most)
    if isinstance(rule, NumberPerCard) and any(whole_number(each) is not None for each in values):
        raise InvalidSetup("lab.error.sweep_of_lists", rule=name)
    return name, values


def _every_value(game: AnyGame, name: str, reference: Settings, most: int) -> Sequence[object]:
    rules = {rule.name: rule for rule in game.house_rules}
    if name == PLAYERS:
        return game.players
    match rules.get(name):
        case None:
            raise InvalidSetup("common.error.unknown_rule", rule=quote(name), known=list(rules))
        case Switch():
            return (False, True)
        case Choice(choices=choices):
            return choices
        case Number() as rule:
            table = rule_set_of(game, reference, {name: rule.default})
            within = game.limits(table.players, table.rules).get(name, rule)
            values = range(within.lowest, within.highest + 1, rule.step)
            usual = within.highest if rule.default is None else rule.default
            if len(values) <= most:
                return sorted(values, key=lambda value: value != usual)
    return ()


def _setting(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    return name, value if equals else "true"


def _written(name: str, value: object) -> str:
    if isinstance(value, tuple):
        return f"{name}={','.join(map(str, value))}"
    return f"{name}={str(value).lower()}"


def rule_set_of(game: AnyGame, *layers: Settings) -> RuleSet:
    rules = {name.strip().lower(): value for layer in layers for name, value in layer.items()}
    for rule in game.house_rules:
        if rule.default is None and str(rules.get(rule.name)).strip().lower() == _NOTHING:
            rules.pop(rule.name, None)  # `hand=none` undoes the reference's
    given = rules.pop(PLAYERS, DEFAULT_PLAYERS)
    players = whole_number(given)
    if players is None:
        players = Number(PLAYERS, 0, game.players[0], game.players[-1]).read(given, 0) or 0
    return RuleSet(players, game.read_rules(rules, players))

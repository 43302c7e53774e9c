"""What a game and a score pad both show: dice, stars, each colour's rule and the missions."""

from collections.abc import Collection, Mapping

from cosmos_gui.core.game import Score
from cosmos_gui.core.phrases import die_name, phrase
from cosmos_gui.core.words import Phrase, label, listed, tr, tr_count
from cosmos_gui.present.screen import Goal, Goals, KeyLine, Picture, ScreenPart
from cosmos_gui.present.twinkle.diagrams import diagram
from cosmos_gui.twinkle.editor.score_pad import ScorePad
from cosmos_gui.twinkle.engine import missions, outlook, wording
from cosmos_gui.twinkle.engine.game import Twinkle
from cosmos_gui.twinkle.engine.kinds import COLOURS
from cosmos_gui.twinkle.engine.rules import Rules
from cosmos_gui.twinkle.engine.sky import DICE, Sky

Skies = Twinkle | ScorePad
_MOST_LETTERS = 22  # Of the names on a mission's card.


class OfferedDie(ScreenPart, frozen=True):
    """In the supply or the tray."""

    id: str
    name: str
    value: int | None
    picture: Picture
    there: bool = True  # Not once it is taken, or when it fits nowhere.
    loose: bool = False  # Whether it can be dragged to the sky as it lies.


class NamedStar(ScreenPart, frozen=True):
    id: str
    name: str
    about: str
    earnings: str = ""


class Branch(ScreenPart, frozen=True):
    """A star's free branch, and what the die in hand would do there."""

    star: str
    name: str
    about: str = ""
    legal: bool | None = None  # None with no die in hand.
    points: str = ""
    missions: str = ""


class MissionChoice(ScreenPart, frozen=True):
    id: str
    name: str
    goal: str
    points: int
    about: str
    chosen: bool


class MissionGroup(ScreenPart, frozen=True):
    title: str  # Empty for a deck that is all of one tier.
    missions: tuple[MissionChoice, ...]


class MissionDeck(ScreenPart, frozen=True):
    title: str
    hint: str
    groups: tuple[MissionGroup, ...]


def offered(die: str, value: int | None = None, there: bool = True, loose: bool = False) -> OfferedDie:
    name = f"{die_name(die)}, {value}" if value else str(die_name(die))
    return OfferedDie(die, name, value, Picture("die", die, value), there, loose)


def supply(
    there: Collection[str], values: Mapping[str, int], colours: Collection[str] = COLOURS
) -> tuple[OfferedDie, ...]:
    """Every die of the colours in play. One that shows a value can be taken as it lies."""
    return tuple(
        offered(die, values.get(die), loose=die in values)
        if die in there
        else OfferedDie(die, tr("{die} (taken)", die=die_name(die)), None, Picture("die", die, None), False)
        for die, (colour, _) in DICE.items()
        if colour in colours
    )


def called(sky: Sky, name: str) -> Phrase:
    if star := sky.stars.get(name):
        return phrase("die", "{die}, {value}", die=die_name(star.die), value=star.value)
    return phrase("die", "left starting star" if name == "left" else "right starting star")


def stars(state: Skies, seat: int) -> tuple[NamedStar, ...]:
    """The starting stars too."""
    sky, score = state.skies[seat], state.score(seat)

    def named(name: str) -> NamedStar:
        if name not in sky.stars:
            return NamedStar(name, str(called(sky, name)), about_a_starting_star())
        earned = (
            f"{label(award.category)} {award.points}" for award in score.awards if name in award.earners
        )
        about = wording.about_star(state.rules, sky.stars[name], score, sky)
        return NamedStar(name, str(called(sky, name)), about, " · ".join(earned))

    return tuple(map(named, sky.lines))


def about_a_starting_star() -> str:
    return tr("A starting star takes any die.")


def about_category(rules: Rules, category: str) -> str:
    return tr("{colour}: {rule}.", colour=label(category), rule=wording.scoring(rules, category))


def key(rules: Rules, score: Score | None = None) -> tuple[KeyLine, ...]:
    """A line for each colour and one for twinkles. Where dice show the points, the words leave them out."""

    def line(category: str) -> KeyLine:
        shown, rows = diagram(rules, category), wording.table(rules, category).rows
        return KeyLine(
            label(category),
            (wording.rule if shown and len(shown) >= len(rows) else wording.scoring)(rules, category),
            points=str(score.points[category]) if score else "",
            diagram=Picture("diagram", category) if shown else None,
            about=about_category(rules, category),
        )

    return tuple(map(line, rules.categories[:-1]))


def tally(state: Skies, seat: int) -> outlook.Totals:
    """A score pad's missions are as good as settled, since its game is over."""
    totals = outlook.tally(state, seat)
    return totals if isinstance(state, Twinkle) else outlook.Totals(sum(totals), 0)


def goals(state: Skies, seat: int) -> Goals:
    """The missions, by the names that the results use, as one seat stands in them."""
    found = [_goal(state, name, seat) for name in state.missions]
    for number, own in enumerate(state.layout.own_missions if isinstance(state, ScorePad) else ()):
        winners = listed(state.players[winner].name for winner in own.winners) or tr("No winner yet")
        share = float(seat in own.winners)
        found.append(
            Goal(
                own.name,
                tr("A mission of our own"),
                own.points,
                "",
                share,
                standing=winners,
                key=f"own {number}",
            )
        )
    return Goals(tr("Missions"), tuple(found))


def _goal(state: Skies, name: str, seat: int) -> Goal:
    mission, skies = state.rules.missions[name], state.skies
    measures, leaders, each = missions.standing(state.rules, name, skies)
    if len(skies) == 1:
        standing = tr("Par is {par}", par=mission.par)
    elif not leaders:
        standing = tr("Nobody leads yet")
    else:
        names, best = listed(state.players[leader].name for leader in leaders), measures[leaders[0]]
        if len(leaders) > 1 and len(names) > _MOST_LETTERS:
            names = tr_count("1 player", "{count} players", len(leaders))
        if len(leaders) == 1:
            standing = tr("{name} leads with {best}", name=names, best=best)
        elif each == mission.points:
            standing = tr("{names} tie with {best}", names=names, best=best)
        else:
            standing = tr("{names} tie with {best}, for {each} each", names=names, best=best, each=each)
    return Goal(
        mission.title,
        wording.goal(mission),
        mission.points,
        tr("Yours: {measure}", measure=measures[seat]),
        float(seat in leaders),
        standing=standing,
        key=name,
        about=wording.about_mission(mission, state.rules.contest),
    )


def deck(rules: Rules, chosen: Collection[str]) -> MissionDeck:
    def choice(name: str) -> MissionChoice:
        mission = rules.missions[name]
        about = wording.about_mission(mission, rules.contest)
        return MissionChoice(
            name, mission.title, wording.goal(mission), mission.points, about, name in chosen
        )

    tiers = {
        title: names
        for tier, title in wording.tiers().items()
        if (names := [name for name, mission in rules.missions.items() if mission.tier == tier])
    }
    groups = (
        MissionGroup(title * (len(tiers) > 1), tuple(map(choice, names))) for title, names in tiers.items()
    )
    hint = tr("Tap up to {most} to put them on the table.", most=rules.play.most_missions)
    return MissionDeck(tr("Missions"), hint, tuple(groups))


def with_mission(rules: Rules, chosen: tuple[str, ...], name: str, on: bool) -> tuple[str, ...]:
    """One too many takes the place of the first."""
    others = tuple(other for other in chosen if other != name)
    if not on or name not in rules.missions:
        return others
    return (*others, name)[max(len(others) + 1 - rules.play.most_missions, 0) :]


def about_die(rules: Rules, die: str) -> str:
    return wording.about_die(rules, die)

"""What `cosmos replay` says about a saved game."""

from pathlib import Path
from typing import Any

from cosmos_gui.core.game import winners
from cosmos_gui.storage.files import BadFile
from cosmos_gui.table import record
from cosmos_gui.table.score_pad_table import table_for
from cosmos_gui.table.table import Table


def report(path: Path) -> dict[str, Any]:
    try:
        table = table_for(record.read(path))
    except BadFile as error:
        return {"error": str(error)}
    if isinstance(table, Table) and table.refusal:
        refusal = table.refusal
        return {"refused": {"move": len(table.moves), "reason": refusal.reason, "message": refusal.message}}
    scores = [table.state.score(seat) for seat in range(len(table.players))]
    return {
        "over": table.state.over,
        "winners": winners(table.state),
        "hints": _hints(table) if isinstance(table, Table) else [],
        "players": [
            {"name": player.name, "total": score.total, "points": score.points}
            for player, score in zip(table.players, scores)
        ],
    }


def _hints(table: Table) -> list[dict[str, Any]]:
    return [
        {"move": number, "hint": hint}
        for number, (move, state) in enumerate(zip(table.moves, table.states[1:]))
        if (hint := table.game.hint(move, state))
    ]


def as_text(result: dict[str, Any]) -> str:
    if "error" in result:
        return f"cannot be read: {result['error']}"
    if "refused" in result:
        return "move {move} is refused ({reason}). {message}".format(**result["refused"])
    lines = ["finished" if result["over"] else "not finished"]
    for seat, player in enumerate(result["players"]):
        points = ", ".join(f"{name} {points}" for name, points in player["points"].items() if points)
        name = "".join(letter if letter.isprintable() else " " for letter in player["name"])
        crown = ", wins" if seat in result["winners"] else ""
        lines.append(f"  {name}: {player['total']}{crown}" + (f" ({points})" if points else ""))
    lines += [f"  move {hint['move']} does not look much like the key" for hint in result["hints"]]
    return "\n".join(lines)

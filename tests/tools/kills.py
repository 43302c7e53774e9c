"""Kills the host again and again while three scripted phones play and paint, and reports what was lost.

Run on Linux: python -m tests.tools.kills [KILLS] [SEED]

Each host is the real `cosmos host`, forked from a process that has its modules loaded, and ends by SIGKILL.
The phones repeat an unanswered event, as the page does.
"""

import http.client
import json
import os
import random
import secrets
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path
from urllib.parse import urlsplit

from cosmos_gui.cli import main as cosmos
from cosmos_gui.table import record
from cosmos_gui.table.table import Table
from cosmos_gui.web.client import ScriptedPhone
from tests.web.scripted import next_event

NAMES = ("Red", "Blue", "Green")
FAULTS = (
    "moves lost",
    "moves doubled",
    "drawings lost",
    "strokes doubled",
    "paint lost",
    "paint doubled",
    "seats lost",
    "games damaged",
    "stuck",
)
# The events that are moves, and what each is called in the file. A pass in Twinkle is the table's.
MOVES = {
    "universe": {"done": "draw", "pass": "pass", "roll": "roll"},
    "twinkle": {"put": "place", "roll": "roll"},
}


def fork_hosts():
    """For each line of arguments: forks a host, prints its first line, and kills it at the next line."""
    import cosmos_gui.cli.hosting  # noqa: F401

    for line in sys.stdin:
        reading, writing = os.pipe()
        if not (child := os.fork()):
            os.dup2(writing, 1)
            os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
            os._exit(cosmos(["host", *json.loads(line), "--address", "127.0.0.1", "--json"]))
        os.close(writing)
        with os.fdopen(reading) as output:
            print(output.readline().strip(), flush=True)
            sys.stdin.readline()
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
        print(flush=True)


class Phone(threading.Thread):
    def __init__(self, url, name, game, tally, answered, seed):
        super().__init__(daemon=True)
        self.client, self.game, self.tally, self.answered = ScriptedPhone(url), game, tally, answered
        self.chance, self.made, self.over = random.Random(seed), Counter(), False
        self.painted = []
        assert self.client.join(name)[0] == 200

    def brush_stroke(self):
        """Now and then, while the table does not wait for this phone."""
        if not self.client.parts.get("studioWays") or self.chance.random() < 0.5:
            return None
        points = [[round(self.chance.uniform(5, 115), 1) for _ in "xy"] for _ in range(4)]
        brush = {"tool": self.chance.choice(["pen", "pencil", "glow", "stardust"])}
        return {"do": "paint_line", "id": secrets.token_hex(5), "brush": brush, "points": points}

    def insist(self, request):
        tries = 0
        while not self.over:
            try:
                return *request(), tries
            except (OSError, http.client.HTTPException, ValueError):
                tries += 1
                time.sleep(0.03)
        raise SystemExit

    def run(self):
        try:
            self.play()
        except Exception:
            self.tally["stuck"] += 1
            raise

    def play(self):
        client, in_hand, last = self.client, (None, 0), None
        while client.parts.get("table", {}).get("screen") != "results":
            event = self.brush_stroke() or next_event(client.parts, self.chance)
            event_id = secrets.token_hex(8)
            if event is None:
                code, _, tries = self.insist(client.poll)
            else:
                code, answer, tries = self.insist(lambda: client.send(event, event_id))  # noqa: B023
                self.tally.update({"events": 1, "events repeated": tries > 0})
                self.answered.release()
                if code != 200:
                    self.tally[f"refused as {answer['refusal']['reason']}"] += 1
                    self.insist(lambda: client.poll(wait=False))
                # A repeat is refused if the first went through. Either way the move must be in the file.
                # A roll that waits for the reveal to be seen is pressed again, under the same prompt.
                again = event["do"] == "roll" and event == last
                if event["do"] == "paint_line":
                    self.painted += [event["id"]] * (code == 200)
                else:
                    last = event
                if event["do"] in MOVES[self.game] and (code == 200 or tries) and not again:
                    self.made[MOVES[self.game][event["do"]]] += 1
                if event["do"] == "sketch":
                    in_hand = (event["prompt"], in_hand[1] * (in_hand[0] == event["prompt"]) + 1)
            if code == 401:
                self.tally["seats lost"] += 1
                return
            same_turn = "hand/big" in client.parts and client.parts["table"]["prompt"] == in_hand[0]
            if same_turn and (missing := in_hand[1] - len(client.parts["hand/big"])):
                self.tally["drawings lost" if missing > 0 else "strokes doubled"] += 1
                in_hand = (in_hand[0], len(client.parts["hand/big"]))


def play(game, forker, kills, tally, chance):
    """One whole game, with at most so many kills."""

    def ask(line=""):
        print(line, file=forker.stdin, flush=True)
        return forker.stdout.readline()

    first = json.loads(ask(json.dumps([game, "--seats", str(len(NAMES)), "--port", "0"])))
    file, answered, kept = Path(first["file"]), threading.Semaphore(0), ()
    phones = [Phone(first["url"], name, game, tally, answered, chance.random()) for name in NAMES]
    for phone in phones:
        phone.start()
    heard = time.monotonic()
    while any(phone.is_alive() for phone in phones):
        if time.monotonic() - heard > 300 or tally["refused as fault"] or tally["stuck"]:
            tally["stuck"] += 1
            break
        if not answered.acquire(timeout=0.2):
            continue
        heard = time.monotonic()
        if tally["kills"] < kills and chance.random() < 0.4:
            time.sleep(chance.expovariate(1 / 0.01))
            ask()
            tally["kills"] += 1
            while answered.acquire(blocking=False):
                pass
            moves = record.read(file).moves
            tally["games damaged"] += moves[: len(kept)] != kept
            kept = moves
            ask(json.dumps([str(file), "--port", str(urlsplit(first["url"]).port)]))
    ask()
    table = Table(record.read(file))
    tally.update({"games": 1, "moves": len(table.moves), "games damaged": not table.state.over})
    for seat, phone in enumerate(phones):
        phone.over, saved = True, Counter()
        sent, kept = Counter(phone.painted), Counter(each.id for each in table.players[seat].paint.strokes)
        tally.update(
            {
                "painted": sent.total(),
                "paint lost": (sent - kept).total(),
                "paint doubled": (kept - sent).total(),
            }
        )
        for index, move in enumerate(table.moves):
            mover = table.game.roller(table.states[index]) if move.faces else table.mover(index)
            if mover == seat and move.__struct_config__.tag in MOVES[game].values():
                saved[move.__struct_config__.tag] += 1
        tally.update(
            {"moves lost": (phone.made - saved).total(), "moves doubled": (saved - phone.made).total()}
        )


def run(kills, seed=0, games=("universe", "twinkle")):
    tally, chance = Counter(), random.Random(seed)
    command = [sys.executable, "-c", "from tests.tools.kills import fork_hosts; fork_hosts()"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"COSMOS_HOME": home, "OPENBLAS_NUM_THREADS": "1"}
        with subprocess.Popen(command, cwd=Path(__file__).parents[2], env=environment, **pipes) as forker:
            while tally["kills"] < kills and not tally["stuck"]:
                play(games[tally["games"] % len(games)], forker, kills, tally, chance)
                print(dict(tally), file=sys.stderr, flush=True)
    return tally


if __name__ == "__main__":
    result = run(*map(int, sys.argv[1:] or [1000]))
    for name in ("kills", "games", "moves", "painted", "events", "events repeated", *FAULTS):
        print(f"{name}: {result[name]}")
    sys.exit(any(result[name] for name in FAULTS))

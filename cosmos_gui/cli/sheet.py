"""`cosmos sheet`."""

import argparse
import sys
from pathlib import Path

from cosmos_gui.cli.language import declare_language
from cosmos_gui.cli.status import OK, Commands, fail


def _deal_number(text: str) -> int:
    if not text.strip().isdecimal() or len(text.strip()) > 9:
        raise argparse.ArgumentTypeError("give a whole number of up to nine digits")
    return int(text)


def _word(text: str) -> str:
    return text.strip().lower()


def declare(commands: Commands) -> None:
    sheet = commands.add_parser("sheet", help="write a print-and-play kit")
    sheet.add_argument("file", metavar="FILE", type=Path, nargs="?", help="a saved game, for its own kit")
    sheet.add_argument("-o", "--output", metavar="OUT", type=Path, required=True, help="a .pdf")
    sheet.add_argument("--paper", type=_word, choices=("a4", "letter", "a5"), default="a4")
    sheet.add_argument("--rules", metavar="FILE", type=Path, help="house rules (default: the standard ones)")
    sheet.add_argument("--game", type=_word, choices=("universe", "twinkle"), help="default: universe")
    sheet.add_argument("--key", type=_word, choices=("familiar", "dealt"), help="default: familiar")
    sheet.add_argument("--deal", type=_deal_number, metavar="N", help="the key of this deal number")
    declare_language(sheet, "of the kit")
    sheet.set_defaults(run=_run, misused=sheet.error)


def _run(arguments: argparse.Namespace) -> int:
    from cosmos_gui.art import export
    from cosmos_gui.art.printables import parts
    from cosmos_gui.core.dice import fresh_deal
    from cosmos_gui.core.words import tr
    from cosmos_gui.storage.files import BadFile
    from cosmos_gui.table import record, rulebook, soundness
    from cosmos_gui.universe.engine.rules import Rules
    from cosmos_gui.universe.paper.printed_rules import which_key

    given = [name for name in ("key", "deal", "rules", "game") if getattr(arguments, name) is not None]
    keyed = arguments.key or arguments.deal is not None
    if arguments.file and given:
        arguments.misused(f"argument --{given[0]}: a saved game has its own rules and key")
    if arguments.key == "familiar" and arguments.deal is not None:
        arguments.misused("argument --deal: the familiar key is not dealt")
    if arguments.output.suffix.lower() != ".pdf":
        return fail(arguments.output, "the kit's name must end in .pdf")
    try:
        if arguments.file:
            rules = record.read(arguments.file).rules
        elif arguments.rules:
            rules = rulebook.load(arguments.rules, arguments.game or "universe")
        else:
            rules = rulebook.standard(arguments.game or "universe")
    except BadFile as error:
        return fail(arguments.file or arguments.rules, error)
    if keyed and not isinstance(rules, Rules):
        arguments.misused(f"argument --{given[0]}: {rules.game} has no object key")
    for caution in soundness.cautions(rules) if arguments.rules else ():
        print(f"{arguments.rules}: warning: {caution}", file=sys.stderr)
    said = ""
    if isinstance(rules, Rules) and keyed and arguments.key != "familiar":
        deal = fresh_deal() if arguments.deal is None else arguments.deal
        rules = rules.with_key(deal)
        if rules.deals_key:
            again = tr("Deal number {deal} gives the same key, with --deal or in New game.", deal=deal)
            said = f"{which_key(rules)}. {again}"
        else:
            print(
                f"{arguments.rules}: warning: these rules deal no key, so their dice stand", file=sys.stderr
            )
    export.start_without_display()
    try:
        export.write_pages(parts.whole(rules), arguments.output, arguments.paper)
    except (OSError, BadFile) as error:
        return fail(arguments.output, error)
    if said:
        print(said)
    return OK

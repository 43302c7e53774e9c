#!/bin/sh
# Installs Cosmos for this user, or removes it with --remove. Neither touches saved games.
set -eu

here=$(cd "$(dirname "$0")" && pwd -P)
app=$HOME/.local/lib/cosmos
command=$HOME/.local/bin/cosmos
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/cosmos.desktop
icon=$data/icons/hicolor/256x256/apps/cosmos.png
type=$data/mime/packages/cosmos.xml

case ${LC_ALL:-${LC_MESSAGES:-${LANG-}}} in
de*)
    installed="Cosmos ist jetzt im Menü. So entfernst du es:"
    removed="Cosmos wurde entfernt. Deine gespeicherten Partien bleiben erhalten."
    ;;
es*)
    installed="Cosmos ya está en tu menú. Para quitarlo, ejecuta:"
    removed="Se ha quitado Cosmos. Tus partidas guardadas se conservan."
    ;;
fr*)
    installed="Cosmos est dans ton menu. Pour le supprimer, lance :"
    removed="Cosmos est supprimé. Tes parties enregistrées sont conservées."
    ;;
*)
    installed="Cosmos is in your menu. To remove it, run:"
    removed="Cosmos is removed. Your saved games are kept."
    ;;
esac

case ${1-} in
"")
    for file in "$app" "$command" "$entry" "$icon" "$type"; do mkdir -p "$(dirname "$file")"; done
    # Copying first keeps the old version if the disk is full, and lets the installed script run too.
    rm -rf "$app.new"
    cp -RP "$here" "$app.new"
    rm -rf "$app"
    mv "$app.new" "$app"
    ln -sf "$app/cosmos" "$command"
    cp "$app/cosmos.png" "$icon"
    cp "$app/cosmos.xml" "$type"
    # The menu may not have ~/.local/bin on its path.
    quoted=$(printf '%s' "$app/cosmos" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    { grep -v '^Exec=' "$app/cosmos.desktop"; printf 'Exec="%s" %%f\n' "$quoted"; } >"$entry"
    echo "$installed $app/install.sh --remove"
    ;;
--remove)
    rm -rf "$app"
    rm -f "$command" "$entry" "$icon" "$type"
    echo "$removed"
    ;;
*)
    echo "usage: install.sh [--remove]" >&2
    exit 2
    ;;
esac

# A desktop without these tools has no such database.
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true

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
    echo "Cosmos is in your menu. To remove it, run: $app/install.sh --remove"
    ;;
--remove)
    rm -rf "$app"
    rm -f "$command" "$entry" "$icon" "$type"
    echo "Cosmos is removed. Your saved games are kept."
    ;;
*)
    echo "usage: install.sh [--remove]" >&2
    exit 2
    ;;
esac

# A desktop without these tools has no such database.
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true

<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cosmos-game">
    <comment>Cosmos saved game</comment>
    <comment xml:lang="de">Gespeicherte Cosmos-Partie</comment>
    <comment xml:lang="es">Partida guardada de Cosmos</comment>
    <comment xml:lang="fr">Partie enregistrée de Cosmos</comment>
    <sub-class-of type="text/plain"/>
    <icon name="cosmos"/>
    <glob pattern="*.cosmos"/>
  </mime-type>
</mime-info>

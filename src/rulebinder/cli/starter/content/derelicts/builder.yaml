# The game's character sheet. An open sheet fills in every roller of the game.
title: Crew member
values:
  hard: {name: Hard, default: 0}
sections:
  - name: Stats
    ask: [sharp, hard]
    array: [2, 1]
  - name: Training
    choose:
      feats: {name: Feats, kind: feat, count: 2}
  - name: Kit
    in_play: true
    rows:
      kit:
        columns:
          name: {text: true}
          load: {default: 1, min: 0}
limits:
  - {holds: sum(kit.load) <= 3 + hard, message: You carry too much.}
trackers:
  health: {name: Health, max: 4 + hard, as: boxes, per: rest}
rolls: [move]

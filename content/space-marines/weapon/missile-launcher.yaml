name: Missile Launcher
summary: Fires frag, krak or melta missiles.
requires: [Heavy Weapons]
category: Heavy
range: Rifle
shots: 10
fires: Missile
load: 7
text: |
  Each missile has its own effect:

  - **[[Frag Missile|Frag]]:** [[=Frag Missile: damage]] Wounds to everyone in an arena.
  - **[[Krak Missile|Krak]]:** [[=Krak Missile: damage]] Wounds to one target, ignoring
    [[=Krak Missile: soak]] soak.
  - **[[Melta Missile|Melta]]:** a blast of [[=Melta Missile: damage]] Wounds, which melts armour and
    keeps burning.
procedure: attack
examples:
  - given: {payload: Krak Missile}
    expect: {damage: 10}

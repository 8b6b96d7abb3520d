name: Missile Launcher
summary: Fires frag, krak or melta missiles.
requires: [Heavy Weapons]
category: Heavy
range: Rifle
shots: 10
fires: Missile
load: 7
text: Its rack takes [[Frag Missile|frag]], [[Krak Missile|krak]] and [[Melta Missile|melta]] missiles, which set the damage.
procedure: attack
examples:
  - text: It fires a krak missile.
    given: {payload: Krak Missile}
    expect: {damage: 10}

name: Ranged Combat
aliases: [Firearms, Aim, Reloading, Move and Shoot]
topic: Shooting
summary: Rolling to hit with a gun, and what helps.
text: |
  A firearm rolls [[=dice]] to hit, changed by [[Gun Ranges|range]] and the bonuses below. Any ranged
  weapon reaches its own [[Arenas|arena]] and the next. A target is *in the open* when its
  arena is an open one, whatever cover it has.

  - **On the move,** pay [[=moving_price]] [[Awesome Points|Awesome Point]] to shoot, and roll only
    [[=moving_dice]].
  - **The Face Die.** On a 10, a firearm's Wounds are doubled, where another weapon's rise by 1.
  - **Reloading** is a [[Actions|focus action]]. You are issued [[=reloads]] reloads, or
    [[=heavy_reloads]] for a heavy weapon.
  - **In melee,** most ranged weapons are hand weapons, rifles and SMGs among them. A pistol is
    light, a longbow can be a reach weapon, and a heavy rifle is heavy, as a heavy crossbow may be.
numbers: {dice: 2d10, moving_price: 1, moving_dice: 1d10, reloads: 4, heavy_reloads: 2, next_arena: 1}
columns: [Bonus, To hit]
rows:
  Target in the open: "+2"
  Aimed, as a focus action: "+2"
  Laser sight: "+2"
  Both hands: "+1"
  Rifle stock: "+1"
notes:
  - id: face_die
    text: The draft does not say which die is the Face Die, so rolls and odds leave it out.
  - id: explosives
    text: >-
      The draft gives grenades and missiles no roll of their own. Here they roll as firearms do, and a
      thrown grenade reaches the next arena.

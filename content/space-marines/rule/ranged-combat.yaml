name: Ranged Combat
aliases: [Firearms, Aim, Reloading, Move and Shoot]
topic: Shooting
summary: Roll [[=dice]] to hit, and add range and bonuses.
text: |
  Roll [[=dice]] to hit with a firearm or grenade,[^explosives] plus [[Gun Ranges|range]] and the
  bonuses below. Any ranged weapon reaches your [[Arenas|arena]] and the next. An open arena gives its
  bonus even if the target has cover.[^open] A thrown grenade can take only that bonus and aiming.

  - **Move and shoot:** spend [[=moving_price]] [[Awesome Points|Awesome Point]], and roll only
    [[=moving_dice]].
  - **A 10 on the [[Base Game|Face Die]]**[^face_die] doubles a firearm's Wounds, instead of adding 1.
  - **Reloading** is a [[Actions|focus action]]. You are issued [[=reloads]] reloads, or
    [[=heavy_reloads]] for a heavy weapon.
  - **In melee,** most ranged weapons, such as rifles and SMGs, are hand weapons. A pistol is light and
    a heavy rifle is heavy. A longbow can be reach, and a heavy crossbow heavy.
numbers: {dice: 2d10, moving_price: 1, moving_dice: 1d10, reloads: 4, heavy_reloads: 2, next_arena: 1}
columns: [Bonus, To hit]
rows:
  Target in an open arena: "+2"
  Aimed, as a focus action: "+2"
  Laser sight: "+2"
  Both hands: "+1"
  Rifle stock: "+1"
notes:
  - id: explosives
    text: >-
      The draft gives grenades and missiles no roll, and a thrown grenade no range.
  - id: open
    text: >-
      The draft gives the bonus for the arena, and makes no exception for cover.
  - id: face_die
    text: >-
      The draft does not say which die this is, so rolls and odds leave it out.

name: Fitting Components
aliases: [Ship Points, SP, Power and Space, Supplemental Components]
summary: Components must suit the hull and fit its power, space and ship points.
core: true
text: |
  Every component here is a supplemental one, paid for from three budgets.

  - **Power.** Components cannot draw more than the ship has. Power that a component supplies, as
    the [[Flux Generator]] does, adds to the budget.
  - **Space.** The same goes for space, which the [[Dorsal Castellum]] supplies.
  - **Ship points (SP).** Each component has a price.

  A component fits every hull unless it lists some. Its costs can depend on the hull, and it can
  rule out another part: the [[Pneumatic Arterial]] does both.
notes:
  - id: figures
    text: A ship's own power, space and ship points come from the core book, so the builder asks you for them.
  - id: copies
    text: >-
      The source does not say whether a component can be fitted twice. The builder allows it, and
      counts the costs and effects of each copy.
examples:
  - text: >-
      A frigate with 10 power, 12 space and 6 ship points fits a Fighter Bay, a Flux Generator
      and a Pneumatic Arterial.
    of: builder
    given:
      hull: hull/frigate
      power: 10
      space: 12
      ship_points: 6
      components:
        - component/fighter-bay
        - component/flux-generator
        - component/pneumatic-arterial
    expect: {power_left: 11, space_left: 3, ship_points_left: 1, turrets: "+1", faults: []}
  - text: On a cruiser, a Pneumatic Arterial takes 4 space, which a Dorsal Castellum helps to find.
    of: builder
    given:
      hull: hull/cruiser
      power: 3
      space: 2
      ship_points: 3
      components:
        - component/pneumatic-arterial
        - component/dorsal-castellum
    expect: {power_left: 0, space_left: 0, ship_points_left: 0, integrity: -3, faults: []}
  - text: A Promenade, a Void Cathedral and Cryo-Vaults change Morale by 3 + 5 - 2.
    of: builder
    given:
      hull: hull/transport
      components:
        - component/promenade
        - component/void-cathedral
        - component/cryo-vaults
    expect: {morale: "+6", population: "+3", achievement_creed: "+200", achievement_trade: "+100"}
  - text: A raider cannot take a Heavy Lifter Bay.
    of: builder
    given:
      hull: hull/raider
      components: [component/heavy-lifter-bay]
    expect: {faults: [component/heavy-lifter-bay]}

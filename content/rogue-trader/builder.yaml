# procedures/rogue-trader/builder.py adds the costs that depend on the hull, and conflicts.
title: Ship builder
values:
  power: {min: 0, starts: hull.power}
  space: {min: 0, starts: hull.space}
  ship_points: {min: 0, starts: hull.ship_points}
  morale: {min: 0}
  population: {min: 0}
  integrity: {min: 0, starts: hull.integrity}
  turrets: {min: 0, starts: hull.turrets}
  manoeuvrability: {starts: hull.manoeuvrability}
  crew_skill: {min: 0}
  skill: {formula: "max(0, crew_skill)"}
  least_morale_loss: {formula: "[[Void Cathedral#least_loss]]"}
  power_used: {formula: sum(components.power_drawn) + sum(parts.power_drawn)}
  power_supplied: {formula: sum(components.power_supplied) + sum(parts.power_supplied)}
  space_used: {formula: sum(components.space_used) + sum(parts.space_used)}
  space_supplied: {formula: sum(components.space_supplied) + sum(parts.space_supplied)}
  ship_points_used: {formula: sum(components.ship_points) + sum(parts.ship_points)}
  power_left: {formula: power + power_supplied - power_used}
  space_left: {formula: space + space_supplied - space_used}
  ship_points_left: {formula: ship_points - ship_points_used}

sections:
  - name: Hull
    choose:
      hull: {name: Hull class, kind: hull}
    ask: [power, space, ship_points]
    lines:
      - note: Fitting Components#figures

  - name: Components
    choose:
      components: {kind: component, count: any, repeat: true}
    show:
      - {value: power_left, when: filled(power), text: "[[=power_used]] of [[=power + power_supplied]] used"}
      - {value: power_used, when: not filled(power), text: "[[=power_supplied]] supplied"}
      - {value: space_left, when: filled(space), text: "[[=space_used]] of [[=space + space_supplied]] used"}
      - {value: space_used, when: not filled(space), text: "[[=space_supplied]] supplied"}
      - {value: ship_points_left, when: filled(ship_points), text: "[[=ship_points_used]] of [[=ship_points]] used"}
      - {value: ship_points_used, when: not filled(ship_points)}
    lines:
      - text: Choose a hull class to check what fits, and what it costs there.
        when: (components or parts) and not hull
      - text: "[[=components]] cuts losses only to a minimum of [[=components.least_loss]]."
        each: components
        when: components.least_loss

  - name: Core-book parts
    rows:
      parts:
        help: Anything not in the list above.
        columns:
          name: {text: true}
          power_drawn: {min: 0}
          power_supplied: {min: 0}
          space_used: {min: 0}
          space_supplied: {min: 0}
          ship_points: {min: 0}
      part_effects:
        name: Their effects
        effects: [morale, population, integrity, turrets, manoeuvrability, crew_skill, lance_damage,
          void_time, test, achievement, morale_loss, population_loss]

  - name: The ship
    ask: [morale, population, integrity, turrets, manoeuvrability, crew_skill, piloting]
    show:
      - morale
      - population
      - integrity
      - turrets
      - manoeuvrability
      - crew_skill
      - value: morale_loss
        when: components has [[Void Cathedral]]
        text: to a minimum of [[=least_morale_loss]]

limits:
  - name: Power
    holds: power_left >= 0
    message: "Power: the parts need [[=power_used]], and the ship has [[=power + power_supplied]]."
    see: Fitting Components
  - name: Space
    holds: space_left >= 0
    message: "Space: the parts need [[=space_used]], and the ship has [[=space + space_supplied]]."
    see: Fitting Components
  - name: Ship points
    holds: ship_points_left >= 0
    message: "Ship points: the parts need [[=ship_points_used]], and the ship has [[=ship_points]]."
    see: Fitting Components
  - name: Hulls
    each: components
    holds: components.hulls has hull
    when: hull and filled(components.hulls)
    message: "[[=components]] does not fit this hull ([[=hull]]), only: [[=components.hulls]]."

trackers:
  integrity: {}
  population: {}
  morale: {}

rolls:
  - action
  - components
  - {name: Crew test, of: Tests, when: filled(crew_skill), with: {modifier: 0}}
  - name: "[[=test]] [[=test.add]]"
    of: Tests
    each: test
    when: filled(crew_skill)
    with: {modifier: test.add}

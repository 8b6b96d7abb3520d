title: Soldier's sheet
values:
  hindrance:
    name: Action points gained or lost
    default: 0
    help: Every turn, from armour, wounds or an ambush, as the GM rules.
  action_points:
    formula: max(0, [[Action Points#Action points]] + armour.action_modifier + hindrance)
  initiative_tn: {name: Initiative TN, formula: "[[Initiative]]"}
  move: {formula: "[[Movement]]"}
  sprint: {formula: "[[Sprint]]"}
  scratch: {formula: "[[Wound Capacity#Scratch]]"}
  light: {formula: "[[Wound Capacity#Light]]"}
  severe: {formula: "[[Wound Capacity#Severe]]"}
  deadly_room: {name: Deadly, formula: "[[Wound Capacity#Deadly]]"}
  # The source's cards are lost, so the GM gives these.
  armour_soak: {name: Soak, min: 0, starts: armour.soak}
  armour_threshold: {name: Threshold, min: 0, starts: armour.threshold}

sections:
  - name: In a turn
    ask: [speed, hindrance]
    show:
      - {value: action_points, text: a turn}
      - initiative_tn
      - {value: move, text: squares}
      - {value: sprint, text: squares}

  - name: Wound capacity
    ask: [endurance]
    show: [scratch, light, severe, deadly_room]

  - name: Weapons
    choose:
      weapons: {kind: weapon, count: any}
    rows:
      cards:
        name: Weapon cards
        help: The GM sets each weapon's figures.
        columns:
          name: {name: Weapon, text: true}
          weapongence: {name: Weapongence TN}
          damage: {name: Damage level, min: 1}
          edge: {min: 0}
    lines:
      - note: Weapon Cards#lost

  - name: Armour
    choose:
      armour: {kind: armour}
    ask:
      - {value: armour_soak, when: armour}
      - {value: armour_threshold, when: armour}

trackers:
  action_points: {as: boxes, per: turn}
  scratch: {as: boxes, start: 0, lasting: true}
  light: {as: boxes, start: 0, lasting: true}
  severe: {as: boxes, start: 0, lasting: true}
  # A Deadly wound is taken even where there is no room for it, so this has no maximum.
  deadly: {lasting: true, text: "room for [[=deadly_room]]"}

rolls:
  - {of: action, when: action.cost, spends: {action_points: action.cost}}
  - {name: Take a wound, of: Wounds#wound_track}
  - {name: "[[=weapons]] hit", of: weapons#damage}
  - name: "[[=cards]] hit"
    of: Damage#damage
    each: cards
    when: cards.damage
    with: {level: cards.damage}
  - {name: Unarmed hit, of: Unarmed Combat#unarmed}

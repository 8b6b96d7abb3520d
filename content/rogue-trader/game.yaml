name: Rogue Trader
summary: New components for voidships, and the rules for fitting them.
text: |
  Fan-made hangars, facilities and augments for the ships of *Rogue Trader*. They add to the core
  book, which you still need for a hull's own figures and its essential parts. Start with
  [[Fitting Components]].
colour: "#6b3fa0"
credit: Fan components posted at rocketpropelledgame.blogspot.com, January 2010.
licence: CC BY-NC-SA 4.0
values:
  skill: {name: Skill, default: 40, min: 0, help: "The number to roll at or under, before modifiers."}
  piloting: {name: Piloting, default: 40, min: 0}
effects:
  morale: Crew Morale
  population: Crew Population
  integrity: Hull Integrity
  turrets: Turret rating in combat
  manoeuvrability: Manoeuvrability
  crew_skill: Crew skill
  lance_damage: Lance damage
  void_time: Time at void (%)
  test: Test bonus
  achievement: Achievement Points
  morale_loss: Morale losses
  population_loss: Population losses
contents:
  - name: Building a ship
    text: What components cost, and which hulls can take them.
    entries: [Fitting Components, Transport, Raider, Frigate, Light Cruiser, Cruiser, hull]
  - name: Torpedo and hangar bays
    text: Room for small craft.
    entries: [Fighter Bay, Heavy Lifter Bay]
  - name: Additional facilities
    text: Places to trade, heal, pray and study.
    entries:
      - Apothecarium
      - Aqua-Reservoir
      - Astropathic Relay
      - Cryo-Vaults
      - Flux Generator
      - Hexagrammatic Cells
      - Promenade
      - Scholarium
      - Techno-Shrine to the Omnissiah
      - Vivarium
      - Void Cathedral
  - name: Augments and enhancements
    text: Changes to the fabric of the ship.
    entries: [Dorsal Castellum, Pneumatic Arterial]
  - name: In play
    text: The rolls that components call for.
    entries: [Tests, Turret Suppression]
screen:
  - name: Tests and battle
    entries:
      - Tests
      - Fighter Bay
      - Heavy Lifter Bay
      - Flux Generator
      - Pneumatic Arterial
      - Aqua-Reservoir
  - name: The crew
    entries: [Void Cathedral, Apothecarium, Promenade, Scholarium, Cryo-Vaults]
  - name: Voyages and refits
    entries:
      - Fitting Components
      - Hexagrammatic Cells
      - Astropathic Relay
      - Techno-Shrine to the Omnissiah
      - Vivarium
      - Dorsal Castellum
  - name: Components at a glance
    text: The [[Pneumatic Arterial]]'s costs here are for a transport, raider or frigate.
    table: component
    columns: [power_drawn, space_used, ship_points, hulls, summary]

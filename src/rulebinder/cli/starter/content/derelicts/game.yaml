# An example game. Change it, or delete its folder once you have your own.
name: Derelicts
summary: Salvage crews on dead ships.
colour: "#2f6f5e"
values:
  sharp: {name: Sharp, default: 0}

name: Village
generates: "[[?Village#start]][[?Village#end]]"
rolls:
  start: {rows: [Ash, Crow, Mill, Thorn]}
  end: {rows: [ford, wick, mere, holt]}
